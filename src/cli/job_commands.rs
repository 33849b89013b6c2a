//! Workers, files of streams, and checks.

use super::{check, dlq, work};
use crate::cli::app::App;
use crate::error::Result;
use crate::output::Report;

#[derive(clap::Subcommand)]
pub enum Command {
    Work(work::Args),
    #[command(subcommand)]
    Dlq(dlq::Command),
    #[command(subcommand)]
    Check(check::Command),
}

impl Command {
    pub async fn run(self, app: &App) -> Result<Report> {
        match self {
            Self::Work(args) => args.run(app).await,
            Self::Dlq(command) => command.run(app).await,
            Self::Check(command) => command.run(app).await,
        }
    }
}
