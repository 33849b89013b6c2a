//! Workers, files of streams, and checks.

use super::{apply, check, dlq, dump, work};
use crate::cli::app::App;
use crate::error::Result;
use crate::output::Report;

#[derive(clap::Subcommand)]
pub enum Command {
    Work(work::Args),
    #[command(subcommand)]
    Dlq(dlq::Command),
    Apply(apply::Args),
    Dump(dump::Args),
    #[command(subcommand)]
    Check(check::Command),
}

impl Command {
    pub async fn run(self, app: &App) -> Result<Report> {
        match self {
            Self::Work(args) => args.run(app).await,
            Self::Dlq(command) => command.run(app).await,
            Self::Apply(args) => args.run(app).await,
            Self::Dump(args) => args.run(app).await,
            Self::Check(command) => command.run(app).await,
        }
    }
}
