//! The first steps of every `server` command: connecting, and finding the servers.

use serde_json::{Value, json};

use crate::cli::app::App;
use crate::client::{Answers, Connection, ServerAnswer, Servers};
use crate::error::{Error, Kind, Result};
use crate::output::Report;
use crate::protocol::monitor::{Request, ServerFilter};

pub async fn connect(app: &App) -> Result<Connection> {
    if !app.target()?.has_server() {
        return Err(Error::usage(
            "the commands about servers need a nats-server, and none is named",
        )
        .hint("add -s URL or --context NAME; `natsy store info` describes the local store"));
    }
    app.waiting().await
}

/// Connects, and finds every server or the first `limit`.
pub async fn all(app: &App, limit: Option<u64>) -> Result<(Connection, Servers)> {
    let connection = connect(app).await?;
    let servers = connection.ping_servers(&ServerFilter::default(), limit).await?;
    Ok((connection, servers))
}

/// The id of the account that `name` names, or nothing for all accounts.
pub async fn account_id(
    connection: &Connection,
    servers: &Servers,
    name: &Option<String>,
) -> Result<String> {
    match name {
        Some(name) => connection.account_id(servers, name).await,
        None => Ok(String::new()),
    }
}

/// Asks the servers, and says so if some did not answer.
pub async fn ask<R: Request>(
    app: &App,
    connection: &Connection,
    servers: &Servers,
    request: &R,
) -> Result<Answers<R::Answer>> {
    let all = connection.ask_servers(servers, request).await?;
    note_missing(app, &all);
    Ok(all)
}

/// Says so if some servers did not answer.
pub fn note_missing<T>(app: &App, answers: &Answers<T>) {
    answers.shortfall().into_iter().for_each(|shortfall| app.ui.note(shortfall));
}

/// The documents of the servers that answered, and then one for each that is offline.
pub fn with_offline(documents: impl IntoIterator<Item = Value>, offline: &[String]) -> Value {
    let offline = offline.iter().map(|name| json!({"server": {"name": name}, "offline": true}));
    documents.into_iter().chain(offline).collect()
}

/// Fails, after showing what came, if fewer servers answered than were expected.
pub fn judge<T>(
    app: &App,
    report: Report,
    answers: &Answers<T>,
    expected: Option<u64>,
) -> Result<Report> {
    let answered = answers.answers.len() as u64;
    let Some(expected) = expected.filter(|it| *it > answered) else {
        note_missing(app, answers);
        return Ok(report);
    };
    app.report_before_failing(&report)?;
    Err(Error::new(Kind::Timeout, format!("only {answered} of {expected} servers answered")))
}

#[derive(clap::Args)]
pub struct CompactChoice {
    /// Leave out the domain that all the servers' names end in
    #[arg(long)]
    compact: bool,
    #[arg(long, hide = true, conflicts_with = "compact")]
    no_compact: bool,
}

impl CompactChoice {
    /// Changes the names that a table shows, and not those in the JSON.
    pub fn shorten<T>(&self, answers: &mut [ServerAnswer<T>]) {
        let Some(first) = answers.first().filter(|_| self.compact) else { return };
        let name = first.server.name.clone();
        let mut endings = name.match_indices('.').map(|(dot, _)| &name[dot..]);
        let shared = endings.find(|it| answers.iter().all(|other| other.server.name.ends_with(it)));
        for ServerAnswer { server, .. } in answers {
            server.name.truncate(server.name.len() - shared.map_or(0, str::len));
        }
    }
}
