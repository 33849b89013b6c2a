mod info;
mod report;
mod tls;

use super::backup;
use crate::cli::app::App;
use crate::error::Result;
use crate::output::Report;

/// Inspect the account that this connection is in
#[derive(clap::Subcommand)]
#[command(defer = true, after_help = "Examples:\n  natsy account info")]
pub enum Command {
    #[command(alias = "nfo")]
    Info(info::Args),
    #[command(subcommand, alias = "rep")]
    Report(report::Command),
    Tls(tls::Args),
    #[command(alias = "snapshot")]
    Backup(backup::account::Args),
    Restore(backup::restore_account::Args),
}

impl Command {
    pub async fn run(self, app: &App) -> Result<Report> {
        match self {
            Self::Info(args) => args.run(app).await,
            Self::Report(command) => command.run(app).await,
            Self::Tls(args) => args.run(app).await,
            Self::Backup(args) => args.run(app).await,
            Self::Restore(args) => args.run(app).await,
        }
    }
}
