mod add;
mod del;
mod destination;
mod edit;
mod get;
mod info;
mod ls;
mod put;
mod seal;
mod watch;

use crate::cli::app::App;
use crate::error::Result;
use crate::output::Report;

/// Store files of any size in buckets
#[derive(clap::Subcommand)]
#[command(
    defer = true,
    after_help = "\
Examples:
  natsy object add backups
  natsy object put backups db.tar
  natsy object get backups db.tar -O - | tar x"
)]
pub enum Command {
    Add(add::Args),
    Edit(edit::Args),
    #[command(alias = "list")]
    Ls(ls::Args),
    #[command(aliases = ["show", "i", "status"])]
    Info(info::Args),
    Put(put::Args),
    Get(get::Args),
    #[command(visible_alias = "rm")]
    Del(del::Args),
    Seal(seal::Args),
    Watch(watch::Args),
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
            Self::Del(args) => args.run(app).await,
            Self::Seal(args) => args.run(app).await,
            Self::Watch(args) => args.run(app).await,
        }
    }
}
