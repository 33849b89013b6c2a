mod requests;

use crate::cli::app::App;
use crate::error::Result;
use crate::output::Report;

/// Watch the use of the JetStream API
#[derive(clap::Subcommand)]
#[command(
    defer = true,
    after_help = "\
Examples:
  natsy server watch api requests"
)]
pub enum Command {
    #[command(alias = "req")]
    Requests(requests::Args),
}

impl Command {
    pub async fn run(self, app: &App) -> Result<Report> {
        match self {
            Self::Requests(args) => args.run(app).await,
        }
    }
}
