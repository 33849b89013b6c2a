//! `natsy clock`: the time of a throw-away broker.

mod advance;

use crate::cli::app::App;
use crate::error::Result;
use crate::output::Report;

/// Move the time of the broker of `natsy run`
#[derive(clap::Subcommand)]
#[command(defer = true, after_help = "Examples:\n  natsy clock advance 1h")]
pub enum Command {
    Advance(advance::Args),
}

impl Command {
    pub async fn run(self, app: &App) -> Result<Report> {
        match self {
            Self::Advance(args) => args.run(app).await,
        }
    }
}
