mod add;
pub mod backup;
mod cluster;
mod copy;
mod edit;
mod export;
mod find;
mod gaps;
mod get;
mod graph;
mod import;
mod info;
mod listing;
mod ls;
mod purge;
mod report;
pub mod restore;
mod rm;
mod rmm;
mod seal;
mod search;
mod state;
mod subjects;
mod sync;
mod view;

use crate::cli::app::App;
use crate::error::Result;
use crate::output::Report;

/// Create, inspect and change streams, which store messages
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy stream add ORDERS --subjects 'orders.>' --max-age 30d
  natsy stream ls
  natsy stream view ORDERS")]
pub struct Noun {
    /// In lists, also the streams behind buckets and MQTT
    #[arg(short, long, hide_short_help = true)]
    all: bool,
    #[command(subcommand)]
    command: Command,
}

impl Noun {
    pub async fn run(mut self, app: &App) -> Result<Report> {
        match &mut self.command {
            Command::Ls(ls::Args { listing, .. })
            | Command::Report(report::Args { listing, .. })
            | Command::Find(find::Args { choice: find::Choice { listing, .. }, .. }) => {
                listing.all |= self.all
            }
            Command::Cluster(command) => command.include_all(self.all),
            _ => {}
        }
        self.command.run(app).await
    }
}

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    #[command(aliases = ["create", "new"])]
    Add(add::Args),
    #[command(aliases = ["list", "l"])]
    Ls(ls::Args),
    #[command(aliases = ["nfo", "i"])]
    Info(info::Args),
    #[command(alias = "update")]
    Edit(edit::Args),
    #[command(alias = "cp")]
    Copy(copy::Args),
    #[command(aliases = ["delete", "del"])]
    Rm(rm::Args),
    View(view::Args),
    Get(get::Args),
    #[command(alias = "grep")]
    Search(search::Args),
    #[command(alias = "subj")]
    Subjects(subjects::Args),
    State(state::Args),
    Gaps(gaps::Args),
    Report(report::Args),
    #[command(alias = "query")]
    Find(find::Args),
    Graph(graph::Args),
    Purge(purge::Args),
    Rmm(rmm::Args),
    Seal(seal::Args),
    Export(export::Args),
    Import(import::Args),
    Sync(sync::Args),
    #[command(alias = "snapshot")]
    Backup(backup::Args),
    Restore(restore::Args),
    #[command(subcommand, alias = "c")]
    Cluster(Box<cluster::Command>),
}

impl Command {
    pub async fn run(self, app: &App) -> Result<Report> {
        match self {
            Self::Add(args) => args.run(app).await,
            Self::Ls(args) => args.run(app).await,
            Self::Info(args) => args.run(app).await,
            Self::Edit(args) => args.run(app).await,
            Self::Copy(args) => args.run(app).await,
            Self::Rm(args) => args.run(app).await,
            Self::View(args) => args.run(app).await,
            Self::Get(args) => args.run(app).await,
            Self::Search(args) => args.run(app).await,
            Self::Subjects(args) => args.run(app).await,
            Self::State(args) => args.run(app).await,
            Self::Gaps(args) => args.run(app).await,
            Self::Report(args) => args.run(app).await,
            Self::Find(args) => args.run(app).await,
            Self::Graph(args) => args.run(app).await,
            Self::Purge(args) => args.run(app).await,
            Self::Rmm(args) => args.run(app).await,
            Self::Seal(args) => args.run(app).await,
            Self::Export(args) => args.run(app).await,
            Self::Import(args) => args.run(app).await,
            Self::Sync(args) => args.run(app).await,
            Self::Backup(args) => args.run(app).await,
            Self::Restore(args) => args.run(app).await,
            Self::Cluster(command) => command.run(app).await,
        }
    }
}
