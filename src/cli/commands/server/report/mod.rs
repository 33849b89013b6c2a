mod connections;
mod jetstream;

use serde_json::{Value, json};

use crate::cli::app::App;
use crate::cli::flags::values;
use crate::error::Result;
use crate::output::Report;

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

/// Which servers and account to ask about.
#[derive(clap::Args)]
struct Scope {
    /// Stop after this many servers have answered
    #[arg(value_parser = values::positive)]
    limit: Option<u64>,
    /// Only this account
    #[arg(long, value_name = "NAME", value_parser = values::not_empty)]
    account: Option<String>,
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
    /// Each server's `{"server", "data"}`. The request names the account under `account_key`.
    async fn ask(
        &self,
        app: &App,
        endpoint: &str,
        account_key: &str,
        mut request: Value,
    ) -> Result<Vec<Value>> {
        let servers = json!({"server_name": self.host, "cluster": self.cluster, "tags": self.tags});
        // Every account may ask for its own connections, so a ping is what proves a system user. It
        // also counts the servers, some of which take long over a report.
        let count = super::ask(app, "", &servers, self.limit).await?.len();
        if let Some(name) = &self.account {
            request[account_key] =
                json!(app.bounded(async |it| it.account_id(name, count as u64).await).await?);
        }
        crate::protocol::api::merge(&mut request, servers);
        let answers = super::ask(app, endpoint, &request, Some(count as u64)).await?;
        if answers.len() < count {
            app.ui.note(format!("Only {} of {count} servers reported in time", answers.len()));
        }
        Ok(answers.into_iter().map(|answer| answer.json).collect())
    }
}
