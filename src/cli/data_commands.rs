//! Buckets, requests, services and benchmarks.

use crate::cli::app::App;
use crate::error::Result;
use crate::output::Report;

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub async fn run(self, _app: &App) -> Result<Report> {
        match self {}
    }
}
