mod accounts;
mod api;
mod jetstream;
mod servers;

use std::time::Duration;

use super::survey;
use crate::cli::app::App;
use crate::cli::flags::values;
use crate::cli::flows::refresh;
use crate::client::{Connection, ServerAnswer, Servers};
use crate::error::Result;
use crate::jobs::dashboard::Pace;
use crate::output::Report;
use crate::output::columns::Columns;
use crate::protocol::monitor::{ServerFilter, Statsz};

/// Watch the servers' figures change
#[derive(clap::Subcommand)]
#[command(
    defer = true,
    after_help = "\
Examples:
  natsy server watch servers --sort cpu
  natsy server watch api requests"
)]
pub enum Command {
    #[command(aliases = ["server", "srv"])]
    Servers(servers::Args),
    #[command(aliases = ["js", "jsz"])]
    Jetstream(jetstream::Args),
    #[command(aliases = ["account", "acct"])]
    Accounts(accounts::Args),
    #[command(subcommand)]
    Api(api::Command),
}

impl Command {
    pub async fn run(self, app: &App) -> Result<Report> {
        match self {
            Self::Servers(args) => args.run(app).await,
            Self::Jetstream(args) => args.run(app).await,
            Self::Accounts(args) => args.run(app).await,
            Self::Api(command) => command.run(app).await,
        }
    }
}

#[derive(clap::Args)]
struct Watching {
    /// Show only the first so many
    #[arg(short, long, value_name = "N", value_parser = values::positive)]
    number: Option<u64>,
    /// The time between samples
    #[arg(short = 'd', long, value_name = "DURATION", default_value = "2s", value_parser = values::positive_duration)]
    interval: Duration,
    /// End after this many samples
    #[arg(long, value_name = "N", value_parser = values::positive)]
    count: Option<u64>,
}

impl Watching {
    async fn run(
        &self,
        app: &App,
        report: impl AsyncFn(&Connection, Servers) -> Result<Report>,
    ) -> Result<Report> {
        let sample = async |connection: &Connection| {
            report(connection, connection.ping_servers(&ServerFilter::default(), None).await?).await
        };
        let pace = Pace { interval: self.interval, count: self.count };
        refresh::poll(app, survey::connect(app).await?, pace, sample).await
    }

    fn keep_first<Row>(&self, rows: &mut Vec<Row>) {
        rows.truncate(self.number.map_or(usize::MAX, |it| it as usize));
    }

    /// A row for each server, from its answer to the ping.
    fn table(
        &self,
        columns: &Columns<ServerAnswer<Statsz>>,
        sort: &str,
        mut servers: Servers,
    ) -> Report {
        servers.answers.sort_by(|a, b| a.server.name.cmp(&b.server.name));
        columns.sort(&mut servers.answers, sort, false);
        self.keep_first(&mut servers.answers);
        let documents = servers.answers.iter().map(|it| it.json.clone());
        let report = Report::new(survey::with_offline(documents, &servers.offline));
        columns.table(report, &servers.answers, &servers.offline)
    }
}
