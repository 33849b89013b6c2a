mod info;
mod purge;

use crate::cli::app::App;
use crate::error::Result;
use crate::output::Report;

/// Inspect or purge any account
#[derive(clap::Subcommand)]
#[command(
    defer = true,
    after_help = "\
Examples:
  natsy server account info APP"
)]
pub enum Command {
    #[command(alias = "i")]
    Info(info::Args),
    Purge(purge::Args),
}

impl Command {
    pub async fn run(self, app: &App) -> Result<Report> {
        match self {
            Self::Info(args) => args.run(app).await,
            Self::Purge(args) => args.run(app).await,
        }
    }
}
