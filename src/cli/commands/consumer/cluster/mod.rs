mod balance;
mod evacuate;
mod step_down;

use crate::cli::app::App;
use crate::error::Result;
use crate::output::Report;

/// Move a replicated consumer's leader or copies
#[derive(clap::Subcommand)]
#[command(
    defer = true,
    after_help = "\
Examples:
  natsy consumer cluster step-down ORDERS worker"
)]
pub enum Command {
    #[command(aliases = ["elect", "down", "d"])]
    StepDown(step_down::Args),
    Balance(balance::Args),
    Evacuate(evacuate::Args),
}

impl Command {
    pub async fn run(self, app: &App) -> Result<Report> {
        match self {
            Self::StepDown(args) => args.run(app).await,
            Self::Balance(args) => args.run(app).await,
            Self::Evacuate(args) => args.run(app).await,
        }
    }
}
