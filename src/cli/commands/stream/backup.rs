use std::path::PathBuf;

use serde_json::json;

use crate::cli::app::App;
use crate::cli::flags::switches::ProgressChoice;
use crate::cli::flags::values;
use crate::cli::signals::Signals;
use crate::error::Result;
use crate::jobs::backup::{self, Options};
use crate::output::{Report, units};

/// Save a stream and its consumers to a folder
///
/// A server's backup is the same as the `nats` CLI's. An earlier backup of the stream in that
/// folder is replaced, but only once the new one is whole.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy stream backup ORDERS backups/orders
  natsy stream backup ORDERS backups/orders --check --no-consumers")]
pub struct Args {
    /// The stream's name
    #[arg(value_parser = values::name)]
    stream: String,
    /// The folder, which is created if need be
    target: PathBuf,
    /// Verify the stored messages first
    #[arg(long)]
    check: bool,
    /// Leave the consumers out
    #[arg(long)]
    no_consumers: bool,
    #[arg(long, hide = true, conflicts_with = "no_consumers")]
    consumers: bool,
    /// How much the server sends in one message
    #[arg(long, hide_short_help = true, value_name = "SIZE", value_parser = units::parse_size)]
    chunk_size: Option<i64>,
    /// How much the server sends before it waits
    #[arg(long, hide_short_help = true, value_name = "SIZE", value_parser = units::parse_size)]
    window_size: Option<i64>,
    #[command(flatten)]
    progress: ProgressChoice,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let options = Options {
            with_consumers: !self.no_consumers,
            check: self.check,
            chunk_size: self.chunk_size,
            window_size: self.window_size,
            shows_progress: self.progress.is_wanted(),
        };
        let (name, path) = (&self.stream, &self.target);
        let save =
            async { backup::save(app.waiting().await?, &app.ui, name, path, &options).await };
        // A signal then removes the unfinished files.
        let saved = Signals::listen()?.unless_signalled(save).await?;
        let (messages, folder) =
            (units::counted(saved.messages, "message"), path.display().to_string());
        let report = json!({"stream": name, "messages": saved.messages, "bytes": saved.bytes, "path": folder});
        let size = units::size(saved.bytes);
        Ok(Report::new(report)
            .line(format!("Backed up {messages} of stream {name} to {folder} ({size})")))
    }
}
