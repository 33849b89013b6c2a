mod connections;
mod jetstream;

use super::survey;
use crate::cli::app::App;
use crate::cli::flags::values;
use crate::client::{Connection, Servers};
use crate::error::Result;
use crate::output::Report;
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
}

impl Command {
    pub async fn run(self, app: &App) -> Result<Report> {
        match self {
            Self::Jetstream(args) => args.run(app).await,
            Self::Connections(args) => args.run(app).await,
        }
    }
}

/// Which servers to ask.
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
        report(&connection, &connection.ping_servers(&filter, self.limit).await?).await
    }
}

/// The id of the account that `--account` names, or nothing for all accounts.
async fn account_id(
    connection: &Connection,
    servers: &Servers,
    name: &Option<String>,
) -> Result<String> {
    match name {
        Some(name) => connection.account_id(servers, name).await,
        None => Ok(String::new()),
    }
}
