pub mod account;
mod edit;
mod info;
pub mod restore_account;
mod validate;

use super::stream;
use crate::cli::app::App;
use crate::error::Result;
use crate::output::Report;

/// Back streams up and restore them; inspect and edit backups
///
/// A backup is the same on the local store and on nats-server 2.15, and the same as the `nats` CLI's.
#[derive(clap::Subcommand)]
#[command(
    defer = true,
    after_help = "\
Examples:
  natsy backup stream ORDERS backups/orders
  natsy backup info backups/orders
  natsy backup account backups/all
  natsy backup restore account backups/all --replicas 3 --context prod"
)]
pub enum Command {
    Stream(stream::backup::Args),
    Account(account::Args),
    #[command(subcommand)]
    Restore(Restore),
    Info(info::Args),
    Validate(validate::Args),
    Edit(edit::Args),
    #[command(hide = true)]
    Lookup {
        values: Vec<String>,
    },
}

/// Create one stream, or all, from a backup
#[derive(clap::Subcommand)]
#[command(
    defer = true,
    after_help = "\
Examples:
  natsy backup restore stream backups/orders
  natsy backup restore account backups/all"
)]
pub enum Restore {
    Stream(stream::restore::Args),
    Account(restore_account::Args),
}

impl Command {
    pub async fn run(self, app: &App) -> Result<Report> {
        match self {
            Self::Stream(args) => args.run(app).await,
            Self::Account(args) => args.run(app).await,
            Self::Restore(Restore::Stream(args)) => args.run(app).await,
            Self::Restore(Restore::Account(args)) => args.run(app).await,
            Self::Info(args) => args.run(app).await,
            Self::Validate(args) => args.run(app).await,
            Self::Edit(args) => args.run(app).await,
            Self::Lookup { .. } => Err(edit::no_obfuscation("`backup lookup`")),
        }
    }
}
