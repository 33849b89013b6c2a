use crate::cli::app::App;
use crate::error::Result;
use crate::jobs::scratch_cluster::janitor;
use crate::output::Report;

/// What `run --cluster` starts to clean up after it.
#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self, app: &App) -> Result<Report> {
        janitor::run(&app.ui).map(|()| Report::nothing())
    }
}
