mod info;
mod ls;
mod ping;
mod report;
mod survey;

use crate::cli::app::App;
use crate::error::Result;
use crate::output::Report;

/// Inspect a deployment's servers, as a user of its system account
#[derive(clap::Subcommand)]
#[command(
    defer = true,
    after_help = "\
Examples:
  natsy server ls --context sys
  natsy server report jetstream --context sys"
)]
pub enum Command {
    #[command(alias = "list")]
    Ls(ls::Args),
    #[command(alias = "i")]
    Info(info::Args),
    Ping(ping::Args),
    #[command(subcommand, alias = "rep")]
    Report(Box<report::Command>),
}

impl Command {
    pub async fn run(self, app: &App) -> Result<Report> {
        match self {
            Self::Ls(args) => args.run(app).await,
            Self::Info(args) => args.run(app).await,
            Self::Ping(args) => args.run(app).await,
            Self::Report(command) => command.run(app).await,
        }
    }
}
