use std::path::PathBuf;

use serde_json::json;

use crate::cli::app::App;
use crate::cli::flags::switches::ProgressChoice;
use crate::error::{Error, Kind, Result};
use crate::jobs::backup::Backup;
use crate::jobs::backup::survey::{Subjects, Survey};
use crate::output::{Report, units};

/// Check that a stream's backup is whole
///
/// It reads every message and needs no broker. A backup that is damaged is exit 7.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy backup validate backups/orders")]
pub struct Args {
    /// The backup's folder
    source: PathBuf,
    #[command(flatten)]
    progress: ProgressChoice,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let backup = Backup::open(&self.source)?;
        backup.check_readable()?;
        let survey = Survey::of(&backup, Subjects::Ignored, &app.ui, self.progress.is_wanted());
        let Survey { totals, consumers, .. } =
            survey.await.map_err(|error| Error { kind: Kind::Check, ..error })?;
        let (name, consumers) = (backup.name(), consumers.len() as u64);
        let report = json!({"ok": true, "stream": name, "messages": totals.messages, "consumers": consumers});
        let [messages, consumers] =
            [units::counted(totals.messages, "message"), units::counted(consumers, "consumer")];
        Ok(Report::new(report)
            .line(format!("OK: the backup of stream {name} holds {messages} and {consumers}")))
    }
}
