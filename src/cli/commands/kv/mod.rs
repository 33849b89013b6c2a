mod add;
mod compact;
mod create;
mod del;
mod edit;
mod get;
mod history;
mod info;
mod key_ref;
mod ls;
mod purge;
mod put;
mod revert;
mod update;
mod watch;

use crate::cli::app::App;
use crate::error::Result;
use crate::output::Report;

/// Keep values under keys, with history and watches
#[derive(clap::Subcommand)]
#[command(
    defer = true,
    after_help = "\
Examples:
  natsy kv add config --history 10
  natsy kv put config log.level debug
  natsy kv get config log.level --raw
  natsy kv watch config 'log.>'"
)]
pub enum Command {
    #[command(alias = "new")]
    Add(add::Args),
    Edit(edit::Args),
    #[command(alias = "list")]
    Ls(ls::Args),
    #[command(aliases = ["view", "status"])]
    Info(info::Args),
    #[command(alias = "set")]
    Put(put::Args),
    Get(get::Args),
    Create(create::Args),
    Update(update::Args),
    #[command(visible_alias = "rm")]
    Del(del::Args),
    Purge(purge::Args),
    History(history::Args),
    Revert(revert::Args),
    Watch(watch::Args),
    Compact(compact::Args),
}

impl Command {
    pub async fn run(self, app: &App) -> Result<Report> {
        match self {
            Self::Add(args) => args.run(app).await,
            Self::Edit(args) => args.run(app).await,
            Self::Ls(args) => args.run(app).await,
            Self::Info(args) => args.run(app).await,
            Self::Put(args) => args.run(app).await,
            Self::Get(args) => args.run(app).await,
            Self::Create(args) => args.run(app).await,
            Self::Update(args) => args.run(app).await,
            Self::Del(args) => args.run(app).await,
            Self::Purge(args) => args.run(app).await,
            Self::History(args) => args.run(app).await,
            Self::Revert(args) => args.run(app).await,
            Self::Watch(args) => args.run(app).await,
            Self::Compact(args) => args.run(app).await,
        }
    }
}
