//! Searching and moving a stream's messages.

use super::{export, import, search, sync};
use crate::cli::app::App;
use crate::error::Result;
use crate::output::Report;

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(alias = "grep")]
    Search(search::Args),
    Export(export::Args),
    Import(import::Args),
    Sync(sync::Args),
}

impl Command {
    pub async fn run(self, app: &App) -> Result<Report> {
        match self {
            Self::Search(args) => args.run(app).await,
            Self::Export(args) => args.run(app).await,
            Self::Import(args) => args.run(app).await,
            Self::Sync(args) => args.run(app).await,
        }
    }
}
