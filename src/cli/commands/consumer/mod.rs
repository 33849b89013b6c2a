mod add;
mod backoff;
mod cluster;
mod copy;
mod edit;
mod explain;
mod find;
mod flags;
mod graph;
mod info;
mod ls;
mod next;
mod pause;
mod pending;
mod report;
mod reset;
mod resume;
mod rm;
mod state;
mod sub;
mod unpin;

use crate::cli::app::App;
use crate::cli::flags::values;
use crate::error::Result;
use crate::output::Report;

/// Create, inspect and move consumers, which keep a reader's place
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy consumer add ORDERS worker --ack-wait 30s --max-deliver 5
  natsy consumer next ORDERS worker
  natsy consumer info ORDERS worker")]
pub struct Noun {
    /// Offer the streams behind buckets too, as natsy always does
    #[arg(short, long, hide = true)]
    all: bool,
    #[command(subcommand)]
    pub command: Command,
}

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    #[command(aliases = ["create", "new"])]
    Add(Box<add::Args>),
    #[command(alias = "list")]
    Ls(ls::Args),
    #[command(alias = "nfo")]
    Info(info::Args),
    #[command(alias = "update")]
    Edit(Box<edit::Args>),
    #[command(alias = "cp")]
    Copy(Box<copy::Args>),
    #[command(aliases = ["delete", "del"])]
    Rm(rm::Args),
    Next(next::Args),
    #[command(hide = true)]
    Sub(sub::Args),
    Reset(reset::Args),
    Pause(pause::Args),
    Resume(resume::Args),
    Unpin(unpin::Args),
    #[command(alias = "why")]
    Explain(explain::Args),
    Pending(pending::Args),
    State(state::Args),
    Report(report::Args),
    #[command(alias = "query")]
    Find(find::Args),
    Graph(graph::Args),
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
            Self::Next(args) => args.run(app).await,
            Self::Sub(args) => args.run(app).await,
            Self::Reset(args) => args.run(app).await,
            Self::Pause(args) => args.run(app).await,
            Self::Resume(args) => args.run(app).await,
            Self::Unpin(args) => args.run(app).await,
            Self::Explain(args) => args.run(app).await,
            Self::Pending(args) => args.run(app).await,
            Self::State(args) => args.run(app).await,
            Self::Report(args) => args.run(app).await,
            Self::Find(args) => args.run(app).await,
            Self::Graph(args) => args.run(app).await,
            Self::Cluster(command) => command.run(app).await,
        }
    }
}

#[derive(clap::Args)]
struct ConsumerRef {
    /// The stream's name
    #[arg(value_parser = values::name)]
    stream: String,
    /// The consumer's name
    #[arg(value_parser = values::name)]
    consumer: String,
}
