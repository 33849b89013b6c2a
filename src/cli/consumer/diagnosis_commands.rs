//! Finding out what is wrong with a consumer.

use super::explain;
use crate::cli::app::App;
use crate::error::Result;
use crate::output::Report;

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(alias = "why")]
    Explain(explain::Args),
}

impl Command {
    pub async fn run(self, app: &App) -> Result<Report> {
        match self {
            Self::Explain(args) => args.run(app).await,
        }
    }
}
