mod accounts;
mod connections;
mod gateways;
mod health;
mod jetstream;
mod leafnodes;
mod links;
mod load;
mod routes;

use std::time::Duration;

use super::survey;
use crate::cli::app::App;
use crate::cli::flags::values;
use crate::cli::flows::refresh;
use crate::client::{Connection, Servers};
use crate::error::Result;
use crate::jobs::dashboard::Pace;
use crate::output::{Report, units};
use crate::protocol::monitor::ServerFilter;

/// Compare what the servers are doing
#[derive(clap::Subcommand)]
#[command(
    defer = true,
    after_help = "\
Examples:
  natsy server report jetstream
  natsy server report connections --sort in-msgs --top 10"
)]
pub enum Command {
    #[command(aliases = ["jsz", "js"])]
    Jetstream(jetstream::Args),
    #[command(aliases = ["conn", "connz", "conns"])]
    Connections(connections::Args),
    #[command(alias = "acct")]
    Accounts(accounts::Args),
    Health(health::Args),
    /// Compare the servers' use of CPU
    #[command(after_help = "Examples:\n  natsy server report cpu --watch 5")]
    Cpu(load::Args),
    /// Compare the servers' use of memory
    #[command(after_help = "Examples:\n  natsy server report mem --cluster east")]
    Mem(load::Args),
    #[command(alias = "route")]
    Routes(routes::Args),
    #[command(aliases = ["super", "gateway"])]
    Gateways(gateways::Args),
    #[command(aliases = ["leaf", "leafz"])]
    Leafnodes(leafnodes::Args),
}

impl Command {
    pub async fn run(self, app: &App) -> Result<Report> {
        match self {
            Self::Jetstream(args) => args.run(app).await,
            Self::Connections(args) => args.run(app).await,
            Self::Accounts(args) => args.run(app).await,
            Self::Cpu(args) => args.run(app, load::Figure::Cpu).await,
            Self::Mem(args) => args.run(app, load::Figure::Memory).await,
            Self::Health(args) => args.run(app).await,
            Self::Routes(args) => args.run(app).await,
            Self::Gateways(args) => args.run(app).await,
            Self::Leafnodes(args) => args.run(app).await,
        }
    }
}

// Which servers to ask. A doc comment would become the help of the commands that have none.
#[derive(clap::Args)]
struct Scope {
    /// Stop after this many servers have answered
    #[arg(value_parser = values::positive)]
    limit: Option<u64>,
    /// Only the servers whose name has this text
    #[arg(long, value_name = "NAME", value_parser = values::not_empty)]
    host: Option<String>,
    /// Only the servers of this cluster
    #[arg(long, value_name = "NAME", value_parser = values::not_empty)]
    cluster: Option<String>,
    /// Only the servers with this tag [repeatable]
    #[arg(long, value_name = "TAG", value_parser = values::not_empty)]
    tags: Vec<String>,
    /// Turn the order round
    #[arg(short = 'R', long)]
    reverse: bool,
    /// Show it again at this interval, which may be a number of seconds
    #[arg(long, value_name = "INTERVAL", value_parser = parse_interval)]
    watch: Option<Duration>,
}

impl Scope {
    async fn run(
        &self,
        app: &App,
        report: impl AsyncFn(&Connection, &Servers) -> Result<Report>,
    ) -> Result<Report> {
        let filter = ServerFilter {
            server_name: self.host.clone().unwrap_or_default(),
            cluster: self.cluster.clone().unwrap_or_default(),
            tags: self.tags.clone(),
            ..Default::default()
        };
        let connection = survey::connect(app).await?;
        let sample = async |connection: &Connection| {
            report(connection, &connection.ping_servers(&filter, self.limit).await?).await
        };
        match self.watch {
            Some(interval) => {
                refresh::poll(app, connection, Pace { interval, count: None }, sample).await
            }
            None => sample(&connection).await,
        }
    }
}

fn parse_interval(text: &str) -> Result<Duration, String> {
    match units::parse_count(text) {
        Ok(_) => values::positive(text).map(Duration::from_secs),
        Err(_) => values::positive_duration(text),
    }
}
