use std::path::PathBuf;

use serde_json::{Value, json};

use crate::cli::app::App;
use crate::cli::flags::switches::ProgressChoice;
use crate::cli::flags::values;
use crate::cli::signals::Signals;
use crate::error::{Kind, Result};
use crate::jobs::backup::Backup;
use crate::jobs::manage::{self, refusal, warnings};
use crate::jobs::settings;
use crate::jobs::settings::stream::{SETTINGS, edited};
use crate::output::{Report, units};

/// Create a stream from a backup, with its sequences, times and consumers
///
/// A server's backup goes to a server, and a local one to a local store. The stream must not exist.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy stream restore backups/orders
  natsy stream restore backups/orders --replicas 3 --context standby")]
pub struct Args {
    /// The backup's folder
    folder: PathBuf,
    /// Change settings from a YAML or JSON file; flags override it
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Place the stream in this cluster
    #[arg(long, value_name = "NAME", value_parser = values::not_empty)]
    cluster: Option<String>,
    /// Place the stream on servers with this tag [repeatable]
    #[arg(long, value_parser = values::not_empty)]
    tag: Vec<String>,
    /// Copies to keep in a cluster
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=5))]
    replicas: Option<u8>,
    #[command(flatten)]
    progress: ProgressChoice,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let backup = Backup::open(&self.folder, app.target()?)?;
        let config = self.config(&backup.description["config"])?;
        let name = config["name"].as_str().unwrap_or_default();
        let connection = app.waiting().await?;
        connection.require_settings(&settings::keys_set(SETTINGS, &config))?;
        let restore =
            backup.restore(&connection, &app.ui, (name, &config), self.progress.is_wanted());
        let stream = match Signals::listen()?.unless_signalled(restore).await {
            Ok(stream) => stream,
            Err(error) if matches!(error.kind, Kind::Interrupted | Kind::Terminated) => {
                return Err(error
                    .reworded(format!("stopped by a signal before stream {name} was restored")));
            }
            Err(error) => return Err(refusal::explain(&connection, error, &config).await),
        };
        let configs = [&backup.description["config"], &config, &stream.json["config"]];
        manage::check_made(&connection, SETTINGS, configs)
            .map_err(|error| error.at(format!("stream {name} was restored, but")))?;
        warnings::note_one_copy(&connection, &stream.config);
        connection.close().await?;
        app.note_done(format!("Stream {name} was restored"))?;
        let (messages, consumers) = (stream.state.messages, stream.state.consumer_count);
        let [messages, consumers] =
            [units::counted(messages, "message"), units::counted(consumers, "consumer")];
        Ok(Report::new(stream.json.clone()).line(format!("Restored {messages} and {consumers}")))
    }

    fn config(&self, saved: &Value) -> Result<Value> {
        let mut patch = settings::load_optional(SETTINGS, self.config.as_deref())?;
        let flags = [
            ("placement.cluster", json!(self.cluster)),
            ("placement.tags", json!(Some(&self.tag).filter(|tags| !tags.is_empty()))),
            ("num_replicas", json!(self.replicas)),
        ];
        flags
            .into_iter()
            .filter(|(_, value)| !value.is_null())
            .for_each(|(key, value)| patch.push(key, value));
        Ok(edited(saved, &patch))
    }
}
