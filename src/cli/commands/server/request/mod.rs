mod connections;
mod documents;
mod jetstream;
mod kick;
mod profile;

use serde_json::Value;

use super::survey;
use crate::cli::app::App;
use crate::cli::flags::values;
use crate::client::{Connection, ServerAnswer, Servers};
use crate::error::Result;
use crate::output::{Report, event};
use crate::protocol::monitor::{Request, ServerFilter};

/// Print the servers' own monitoring documents, as a line of JSON for each server
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy server request variables --name n1 | jq .data.max_payload
  natsy server request jetstream --leader")]
pub struct Noun {
    /// Only the servers whose name has this text
    #[arg(global = true, long, value_parser = values::not_empty)]
    name: Option<String>,
    /// Only the servers whose host has this text
    #[arg(global = true, long, value_parser = values::not_empty)]
    host: Option<String>,
    /// Only the servers of this cluster
    #[arg(global = true, long, value_name = "NAME", value_parser = values::not_empty)]
    cluster: Option<String>,
    /// Only the servers with this tag [repeatable]
    #[arg(global = true, long, value_name = "TAG", value_parser = values::not_empty)]
    tags: Vec<String>,
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
#[command(defer = true)]
enum Command {
    #[command(aliases = ["conn", "connz"])]
    Connections(connections::Args),
    #[command(aliases = ["jsz", "js"])]
    Jetstream(jetstream::Args),
    #[command(flatten)]
    Document(documents::Command),
    Profile(profile::Args),
    Kick(kick::Args),
}

impl Noun {
    pub async fn run(self, app: &App) -> Result<Report> {
        let filter = ServerFilter {
            server_name: self.name.unwrap_or_default(),
            host: self.host.unwrap_or_default(),
            cluster: self.cluster.unwrap_or_default(),
            tags: self.tags,
        };
        let limit = match &self.command {
            Command::Connections(args) => args.wait.servers,
            Command::Jetstream(args) => args.wait.servers,
            Command::Document(command) => command.wait(),
            Command::Profile(_) | Command::Kick(_) => None,
        };
        let connection = survey::connect(app).await?;
        let servers = connection.ping_servers(&filter, limit).await?;
        let asking = Asking { app, connection, servers };
        match self.command {
            Command::Connections(args) => args.run(asking).await,
            Command::Jetstream(args) => args.run(asking).await,
            Command::Document(command) => command.run(asking).await,
            Command::Profile(args) => args.run(asking).await,
            Command::Kick(args) => args.run(asking).await,
        }
    }
}

#[derive(clap::Args)]
pub struct Wait {
    /// Stop after this many servers have answered
    #[arg(value_parser = values::positive)]
    servers: Option<u64>,
}

#[derive(clap::Args)]
pub struct Page {
    /// How many entries each server lists
    #[arg(long, value_name = "N", default_value_t = 2048, value_parser = values::positive)]
    limit: u64,
    /// How many entries each server passes over first
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u64).range(..=u64::from(u32::MAX)))]
    offset: u64,
}

/// The servers that the flags chose.
pub struct Asking<'a> {
    app: &'a App,
    connection: Connection,
    servers: Servers,
}

impl Asking<'_> {
    async fn account_id(&self, name: &Option<String>) -> Result<String> {
        survey::account_id(&self.connection, &self.servers, name).await
    }

    async fn ask<R: Request>(&self, request: &R) -> Result<Vec<ServerAnswer<R::Answer>>> {
        Ok(survey::ask(self.app, &self.connection, &self.servers, request).await?.answers)
    }

    async fn print<R: Request>(&self, request: &R) -> Result<Report> {
        self.ask(request).await.map(lines)
    }
}

fn lines<T>(answers: Vec<ServerAnswer<T>>) -> Report {
    let documents: Vec<Value> = answers.into_iter().map(|it| it.json).collect();
    let text = documents.iter().map(event::as_json_line).collect();
    Report::new(documents.into()).verbatim(text)
}
