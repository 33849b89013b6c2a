mod nkey;

use crate::cli::app::App;
use crate::error::Result;
use crate::output::Report;

/// Make and use nkeys
#[derive(clap::Subcommand)]
#[command(
    defer = true,
    after_help = "\
Examples:
  natsy auth nkey gen user --public"
)]
pub enum Command {
    #[command(subcommand, alias = "nk")]
    Nkey(nkey::Command),
}

impl Command {
    pub fn run(self, app: &App) -> Result<Report> {
        match self {
            Self::Nkey(command) => command.run(app),
        }
    }
}
