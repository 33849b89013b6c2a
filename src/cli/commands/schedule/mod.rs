mod ls;
mod rm;

use crate::cli::app::App;
use crate::error::Result;
use crate::output::Report;

/// List and cancel the schedules that `pub --schedule-*` makes
#[derive(clap::Subcommand)]
#[command(
    defer = true,
    after_help = "\
Examples:
  natsy pub jobs.later.42 'order 42' --schedule-after 1h --schedule-dest jobs.remind
  natsy schedule ls JOBS
  natsy schedule rm JOBS jobs.later.42"
)]
pub enum Command {
    #[command(alias = "list")]
    Ls(ls::Args),
    #[command(aliases = ["cancel", "del", "delete"])]
    Rm(rm::Args),
}

impl Command {
    pub async fn run(self, app: &App) -> Result<Report> {
        match self {
            Self::Ls(args) => args.run(app).await,
            Self::Rm(args) => args.run(app).await,
        }
    }
}
