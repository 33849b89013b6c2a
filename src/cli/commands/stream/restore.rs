use std::path::PathBuf;

use serde_json::{Value, json};

use crate::cli::app::App;
use crate::cli::flags::switches::ProgressChoice;
use crate::cli::flags::values;
use crate::cli::signals::Signals;
use crate::error::Result;
use crate::jobs::backup::{Backup, Restore};
use crate::jobs::settings::stream::{SETTINGS, edited};
use crate::jobs::settings::{self, Patch};
use crate::output::{Report, units};

/// Create a stream from a backup, with its sequences, times and consumers
///
/// The stream must not exist. A restore that fails leaves none behind.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy stream restore backups/orders
  natsy backup restore stream backups/orders --replicas 3 --context standby")]
pub struct Args {
    /// The backup's folder
    folder: PathBuf,
    /// Change settings from a YAML or JSON file; flags override it
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(flatten)]
    placement: Placement,
    #[command(flatten)]
    progress: ProgressChoice,
}

#[derive(clap::Args)]
pub struct Placement {
    /// Place the stream in this cluster
    #[arg(long, value_name = "NAME", value_parser = values::not_empty)]
    cluster: Option<String>,
    /// Place the stream on servers with this tag [repeatable]
    #[arg(long, value_parser = values::not_empty)]
    tag: Vec<String>,
    /// Copies to keep in a cluster
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=5))]
    replicas: Option<u8>,
}

impl Placement {
    /// The `saved` settings with `patch`, and then these flags.
    pub fn apply(&self, saved: &Value, mut patch: Patch) -> Value {
        let flags = [
            ("placement.cluster", json!(self.cluster)),
            ("placement.tags", json!(Some(&self.tag).filter(|tags| !tags.is_empty()))),
            ("num_replicas", json!(self.replicas)),
        ];
        flags
            .into_iter()
            .filter(|(_, value)| !value.is_null())
            .for_each(|(key, value)| patch.push(key, value));
        edited(saved, &patch)
    }
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let backup = Backup::open(&self.folder)?;
        let patch = settings::load_optional(SETTINGS, self.config.as_deref())?;
        let config = self.placement.apply(backup.config(), patch);
        let mut restore = Restore::new(backup, config, self.progress.is_wanted());
        let connection = app.waiting().await?;
        restore.check(&connection).await?;
        let stream = restore.run(&connection, &app.ui, Signals::listen()?.next()).await?;
        connection.close().await?;
        app.note_done(format!("Stream {} was restored", restore.name()))?;
        let (messages, consumers) = (stream.state.messages, stream.state.consumer_count);
        let [messages, consumers] =
            [units::counted(messages, "message"), units::counted(consumers, "consumer")];
        Ok(Report::new(stream.json.clone()).line(format!("Restored {messages} and {consumers}")))
    }
}
