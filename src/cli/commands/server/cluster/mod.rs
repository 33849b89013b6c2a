mod balance;
mod evacuate;
mod peer_remove;
mod step_down;

use crate::cli::app::App;
use crate::error::Result;
use crate::output::Report;

/// Change a cluster's leader, members and spread of clients
#[derive(clap::Subcommand)]
#[command(
    defer = true,
    after_help = "\
Examples:
  natsy server cluster step-down
  natsy server cluster peer-remove n3"
)]
pub enum Command {
    #[command(aliases = ["stepdown", "sd", "elect", "down", "d"])]
    StepDown(step_down::Args),
    Evacuate(evacuate::Args),
    #[command(aliases = ["rm", "pr"])]
    PeerRemove(peer_remove::Args),
    Balance(balance::Args),
}

impl Command {
    pub async fn run(self, app: &App) -> Result<Report> {
        match self {
            Self::StepDown(args) => args.run(app).await,
            Self::Evacuate(args) => args.run(app).await,
            Self::PeerRemove(args) => args.run(app).await,
            Self::Balance(args) => args.run(app).await,
        }
    }
}
