use std::path::PathBuf;

use serde_json::json;

use crate::cli::app::App;
use crate::cli::commands::stream::restore::Placement;
use crate::cli::flags::switches::ProgressChoice;
use crate::cli::signals::Signals;
use crate::error::Result;
use crate::jobs::backup::{Restore, account};
use crate::jobs::settings::Patch;
use crate::output::{Report, units};

/// Create every stream and bucket of an account's backup
///
/// None of the streams may exist. All the backups are checked before any is restored.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy backup restore account backups/all
  natsy account restore backups/all --replicas 3 --context prod")]
pub struct Args {
    /// The folder that holds a folder for each stream
    folder: PathBuf,
    #[command(flatten)]
    placement: Placement,
    #[command(flatten)]
    progress: ProgressChoice,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let mut restores = Vec::from_iter(account::open(&self.folder)?.into_iter().map(|backup| {
            let config = self.placement.apply(backup.config(), Patch::default());
            Restore::new(backup, config, self.progress.is_wanted())
        }));
        let connection = app.waiting().await?;
        Restore::prepare_all(&mut restores, &connection, &app.ui).await?;
        let (mut signals, mut streams, mut rows) = (Signals::listen()?, Vec::new(), Vec::new());
        let names = Vec::from_iter(restores.iter().map(|restore| restore.name().to_owned()));
        for (done, restore) in restores.iter_mut().enumerate() {
            let stream =
                restore.run(&connection, &app.ui, signals.next()).await.map_err(|error| {
                    let error = error.at(format!("stream {}", names[done]));
                    if done > 0 {
                        app.ui.note(format!(
                            "Restored before the failure: {}",
                            names[..done].join(", ")
                        ));
                        app.ui.note("`natsy backup restore stream` restores each of the others");
                    }
                    error
                })?;
            let counts = [stream.state.messages, stream.state.consumer_count].map(units::count);
            rows.push([&names[done..=done], &counts].concat());
            streams.push(stream.json);
        }
        connection.close().await?;
        app.note_done(format!("Restored {}", units::counted(streams.len() as u64, "stream")))?;
        Ok(Report::new(json!({"streams": streams}))
            .table(&["Stream", "Messages", "Consumers"], rows))
    }
}
