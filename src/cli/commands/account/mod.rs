mod info;

use crate::cli::app::App;
use crate::error::Result;
use crate::output::Report;

/// Inspect the account that this connection is in
#[derive(clap::Subcommand)]
#[command(defer = true, after_help = "Examples:\n  natsy account info")]
pub enum Command {
    #[command(alias = "nfo")]
    Info(info::Args),
}

impl Command {
    pub async fn run(self, app: &App) -> Result<Report> {
        let Self::Info(args) = self;
        args.run(app).await
    }
}
