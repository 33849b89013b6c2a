use std::path::PathBuf;

use crate::cli::app::App;
use crate::cli::signals::Signals;
use crate::error::{Error, Kind, Result};
use crate::local;
use crate::output::Report;

/// The broker that commands which wait or stream start for themselves.
#[derive(clap::Args)]
pub struct Args {
    folder: PathBuf,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let mut signals = Signals::listen()?;
        match local::run_shared_broker(&self.folder, async { drop(signals.next().await) }).await {
            Ok(()) => Ok(Report::nothing()),
            // The command that started it puts this reason in an error of its own.
            Err(local::Error::Unusable { reason, .. }) => {
                app.ui.note(reason);
                Err(Error::silent(Kind::Failed))
            }
            Err(other) => Err(other.into()),
        }
    }
}
