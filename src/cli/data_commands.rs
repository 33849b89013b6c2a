//! Buckets, requests, services and benchmarks.

use super::bench;
use crate::cli::app::App;
use crate::error::Result;
use crate::output::Report;

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(subcommand)]
    Bench(bench::Command),
}

impl Command {
    pub async fn run(self, app: &App) -> Result<Report> {
        match self {
            Self::Bench(command) => command.run(app).await,
        }
    }
}
