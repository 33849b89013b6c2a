mod balance;
mod cancel_move;
mod evacuate;
mod peer_remove;
mod step_down;

use crate::cli::app::App;
use crate::error::Result;
use crate::output::Report;

/// Move a replicated stream's leader or copies
#[derive(clap::Subcommand)]
#[command(
    defer = true,
    after_help = "\
Examples:
  natsy stream cluster step-down ORDERS
  natsy stream cluster peer-remove ORDERS n3"
)]
pub enum Command {
    #[command(aliases = ["stepdown", "sd", "elect", "down", "d"])]
    StepDown(step_down::Args),
    Balance(Box<balance::Args>),
    Evacuate(evacuate::Args),
    #[command(alias = "pr")]
    PeerRemove(peer_remove::Args),
    CancelMove(cancel_move::Args),
}

impl Command {
    /// Takes the `--all` that came before the verb.
    pub fn include_all(&mut self, all: bool) {
        if let Self::Balance(args) = self {
            args.choice.listing.all |= all;
        }
    }

    pub async fn run(self, app: &App) -> Result<Report> {
        match self {
            Self::StepDown(args) => args.run(app).await,
            Self::Balance(args) => args.run(app).await,
            Self::Evacuate(args) => args.run(app).await,
            Self::PeerRemove(args) => args.run(app).await,
            Self::CancelMove(args) => args.run(app).await,
        }
    }
}
