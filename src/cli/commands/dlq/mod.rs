mod collect;
mod ls;
mod retry;

use crate::cli::app::App;
use crate::error::Result;
use crate::output::Report;

/// Show, retry and collect dead letters, which a consumer gave up on
#[derive(clap::Subcommand)]
#[command(
    defer = true,
    after_help = "\
Examples:
  natsy dlq ls DEAD
  natsy dlq retry DEAD --seq 4
  natsy dlq collect ORDERS billing --to dead.billing"
)]
pub enum Command {
    #[command(alias = "list")]
    Ls(ls::Args),
    Retry(retry::Args),
    Collect(collect::Args),
}

impl Command {
    pub async fn run(self, app: &App) -> Result<Report> {
        match self {
            Self::Ls(args) => args.run(app).await,
            Self::Retry(args) => args.run(app).await,
            Self::Collect(args) => args.run(app).await,
        }
    }
}
