mod add;
mod edit;
mod export;
mod get;
mod import;
mod info;
mod ls;
mod purge;
mod refusal;
mod rm;
mod search;
mod sync;
mod transfer_commands;
mod view;

use super::app::App;
use crate::error::Result;
use crate::output::Report;

/// Create, inspect and change streams, which store messages
#[derive(clap::Subcommand)]
#[command(after_help = "\
Examples:
  natsy stream add ORDERS --subjects 'orders.>' --max-age 30d
  natsy stream ls
  natsy stream view ORDERS")]
pub enum Command {
    #[command(aliases = ["create", "new"])]
    Add(add::Args),
    #[command(aliases = ["list", "l"])]
    Ls(ls::Args),
    #[command(aliases = ["nfo", "i"])]
    Info(info::Args),
    #[command(alias = "update")]
    Edit(edit::Args),
    #[command(aliases = ["delete", "del"])]
    Rm(rm::Args),
    Purge(purge::Args),
    Get(get::Args),
    View(view::Args),
    #[command(flatten)]
    Transfer(transfer_commands::Command),
}

impl Command {
    pub async fn run(self, app: &App) -> Result<Report> {
        match self {
            Self::Add(args) => args.run(app).await,
            Self::Ls(args) => args.run(app).await,
            Self::Info(args) => args.run(app).await,
            Self::Edit(args) => args.run(app).await,
            Self::Rm(args) => args.run(app).await,
            Self::Purge(args) => args.run(app).await,
            Self::Get(args) => args.run(app).await,
            Self::Transfer(command) => command.run(app).await,
            Self::View(args) => args.run(app).await,
        }
    }
}
