mod account;
mod check;
mod cluster;
mod config;
mod health;
mod info;
mod ls;
mod mappings;
mod passwd;
mod ping;
mod report;
mod request;
pub mod survey;
mod watch;

use crate::cli::app::App;
use crate::error::Result;
use crate::output::Report;

/// Inspect and manage servers, as a user of the system account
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
    Check(Box<check::Args>),
    #[command(subcommand, alias = "rep")]
    Report(Box<report::Command>),
    #[command(alias = "req")]
    Request(Box<request::Noun>),
    #[command(subcommand)]
    Watch(watch::Command),
    #[command(subcommand, alias = "acct")]
    Account(account::Command),
    #[command(subcommand, aliases = ["r", "raft"])]
    Cluster(cluster::Command),
    #[command(subcommand)]
    Config(config::Command),
    #[command(alias = "mapping")]
    Mappings(mappings::Args),
    #[command(aliases = ["mkpasswd", "pass", "password"])]
    Passwd(passwd::Args),
}

impl Command {
    pub async fn run(self, app: &App) -> Result<Report> {
        match self {
            Self::Ls(args) => args.run(app).await,
            Self::Info(args) => args.run(app).await,
            Self::Ping(args) => args.run(app).await,
            Self::Check(args) => args.run(app).await,
            Self::Report(command) => command.run(app).await,
            Self::Request(noun) => noun.run(app).await,
            Self::Watch(command) => command.run(app).await,
            Self::Account(command) => command.run(app).await,
            Self::Cluster(command) => command.run(app).await,
            Self::Config(command) => command.run(app).await,
            Self::Mappings(args) => args.run(app).await,
            Self::Passwd(args) => args.run(app).await,
        }
    }
}
