//! The first steps of every `server` command: connecting, and finding the servers.

use serde_json::{Value, json};

use crate::cli::app::App;
use crate::client::{Answers, Connection, Servers};
use crate::error::{Error, Kind, Result};
use crate::output::Report;
use crate::protocol::monitor::ServerFilter;

pub async fn connect(app: &App) -> Result<Connection> {
    if app.target()?.is_local() {
        return Err(Error::usage("the server commands need a nats-server, and none is named")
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
