use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::cli::app::App;
use crate::cli::flags::switches::ProgressChoice;
use crate::cli::flags::values;
use crate::cli::signals::Signals;
use crate::error::Result;
use crate::jobs::backup::{self, Options, Summary};
use crate::output::{Report, units};

/// Save a stream and its consumers to a folder
///
/// The backup can be restored to the local store or to nats-server 2.15, with natsy or `nats`. An
/// earlier backup of the stream in that folder is replaced, but only once the new one is whole.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy stream backup ORDERS backups/orders
  natsy backup stream ORDERS backups/orders --check --no-consumers")]
pub struct Args {
    /// The stream's name
    #[arg(value_parser = values::name)]
    stream: String,
    /// The folder, which is created if need be
    target: PathBuf,
    #[command(flatten)]
    contents: Contents,
    /// How much the broker sends in one message
    #[arg(long, hide_short_help = true, value_name = "SIZE", value_parser = units::parse_size)]
    chunk_size: Option<i64>,
    /// How much the broker sends before it waits
    #[arg(long, hide_short_help = true, value_name = "SIZE", value_parser = units::parse_size)]
    window_size: Option<i64>,
}

#[derive(clap::Args)]
pub struct Contents {
    /// Verify the stored messages first
    #[arg(long)]
    check: bool,
    /// Leave the consumers out
    #[arg(long)]
    no_consumers: bool,
    #[arg(long, hide = true, conflicts_with = "no_consumers")]
    consumers: bool,
    #[command(flatten)]
    progress: ProgressChoice,
}

impl Contents {
    pub fn options(&self) -> Options {
        Options {
            with_consumers: !self.no_consumers,
            check: self.check,
            shows_progress: self.progress.is_wanted(),
            ..Options::default()
        }
    }
}

pub fn summary_json(stream: &str, path: &Path, saved: &Summary) -> Value {
    let path = path.display().to_string();
    json!({"stream": stream, "messages": saved.messages, "bytes": saved.bytes, "path": path})
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let Self { chunk_size, window_size, .. } = self;
        let options = Options { chunk_size, window_size, ..self.contents.options() };
        let (name, path) = (&self.stream, &self.target);
        let save =
            async { backup::save(&app.waiting().await?, &app.ui, name, path, &options).await };
        // A signal then removes the unfinished files.
        let saved = Signals::listen()?.unless_signalled(save).await?;
        let (messages, size) =
            (units::counted(saved.messages, "message"), units::size(saved.bytes));
        Ok(Report::new(summary_json(name, path, &saved))
            .line(format!("Backed up {messages} of stream {name} to {} ({size})", path.display())))
    }
}
