mod step_down;

use crate::cli::app::App;
use crate::error::Result;
use crate::output::Report;

/// Move a replicated consumer's leader
#[derive(clap::Subcommand)]
#[command(defer = true, after_help = "Examples:\n  natsy consumer cluster step-down ORDERS worker")]
pub enum Command {
    #[command(aliases = ["elect", "down", "d"])]
    StepDown(step_down::Args),
}

impl Command {
    pub async fn run(self, app: &App) -> Result<Report> {
        let Self::StepDown(args) = self;
        args.run(app).await
    }
}
