use std::path::PathBuf;

use serde_json::json;

use crate::cli::app::App;
use crate::cli::commands::stream::backup::{Contents, summary_json};
use crate::cli::signals::Signals;
use crate::error::Result;
use crate::jobs::backup::account;
use crate::output::{Report, units};

/// Save every stream and bucket to a folder
///
/// Each stream gets a folder of its name. They are backed up one after another, so the backups are
/// not of the same moment. If any stream cannot be backed up, the command fails and names it.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy backup account backups/all
  natsy account backup backups/all --no-consumers")]
pub struct Args {
    /// The folder, which is created if need be
    target: PathBuf,
    #[command(flatten)]
    contents: Contents,
    // From `nats`. natsy never asks before a backup, and a stream that is left out is always a failure.
    #[arg(short, long, hide = true)]
    force: bool,
    #[arg(short = 'w', long, hide = true)]
    critical_warnings: bool,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let (path, options) = (&self.target, self.contents.options());
        let save = async { account::save(&app.waiting().await?, &app.ui, path, &options).await };
        // A signal then removes the unfinished files.
        let saved = Signals::listen()?.unless_signalled(save).await?;
        let streams = saved.iter().map(|(name, it)| summary_json(name, &path.join(name), it));
        let folder = path.display().to_string();
        let rows = saved.iter().map(|(name, summary)| {
            vec![name.clone(), units::count(summary.messages), units::size(summary.bytes)]
        });
        Ok(Report::new(json!({"path": folder, "streams": Vec::from_iter(streams)}))
            .line(format!("Backed up {} to {folder}", units::counted(saved.len() as u64, "stream")))
            .table(&["Stream", "Messages", "Size"], rows.collect()))
    }
}
