mod reload;

use crate::cli::app::App;
use crate::error::Result;
use crate::output::Report;

/// Act on a server's configuration
#[derive(clap::Subcommand)]
#[command(
    defer = true,
    after_help = "\
Examples:
  natsy server config reload n1"
)]
pub enum Command {
    Reload(reload::Args),
}

impl Command {
    pub async fn run(self, app: &App) -> Result<Report> {
        match self {
            Self::Reload(args) => args.run(app).await,
        }
    }
}
