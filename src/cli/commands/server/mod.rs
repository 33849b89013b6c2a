mod figures;
mod info;
mod ls;
mod ping;
mod report;

use serde_json::Value;

use crate::cli::app::App;
use crate::client::ServerAnswer;
use crate::error::{Error, Kind, Result};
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

async fn ask(
    app: &App,
    endpoint: &str,
    body: &Value,
    expected: Option<u64>,
) -> Result<Vec<ServerAnswer>> {
    if app.target()?.is_local() {
        return Err(Error::usage("the server commands need a nats-server, and none is named")
            .hint("add -s URL or --context NAME; `natsy store info` describes the local store"));
    }
    app.bounded(async |connection| connection.ask_servers(endpoint, body, expected).await).await
}

/// Fails, after showing what came, if fewer servers answered than were expected.
fn judge(app: &App, report: Report, answered: usize, expected: Option<u64>) -> Result<Report> {
    let Some(expected) = expected.filter(|it| *it > answered as u64) else { return Ok(report) };
    app.report_before_failing(&report)?;
    Err(Error::new(Kind::Timeout, format!("only {answered} of {expected} servers answered")))
}
