//! Buckets, requests, services and benchmarks.

use super::{bench, kv, object, reply, request, service};
use crate::cli::app::App;
use crate::error::Result;
use crate::output::Report;

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(visible_alias = "req")]
    Request(request::Args),
    Reply(reply::Args),
    #[command(subcommand)]
    Kv(Box<kv::Command>),
    #[command(subcommand, visible_alias = "obj")]
    Object(Box<object::Command>),
    #[command(subcommand, alias = "micro")]
    Service(service::Command),
    #[command(subcommand)]
    Bench(bench::Command),
}

impl Command {
    pub async fn run(self, app: &App) -> Result<Report> {
        match self {
            Self::Request(args) => args.run(app).await,
            Self::Reply(args) => args.run(app).await,
            Self::Kv(command) => command.run(app).await,
            Self::Object(command) => command.run(app).await,
            Self::Service(command) => command.run(app).await,
            Self::Bench(command) => command.run(app).await,
        }
    }
}
