//! Whether the server can do its job: its streams open, and their disk takes writes.

use super::Pace;
use super::accounts::application_account;
use crate::protocol::monitor::{HealthFault, Healthz, HealthzRequest};
use crate::server::Shared;

const BAD_REQUEST: u16 = 400;
const NOT_FOUND: u16 = 404;
const UNAVAILABLE: u16 = 503;

pub(super) async fn check(server: &Shared, request: HealthzRequest) -> Healthz {
    let (status_code, errors) = match mistake(server, &request) {
        Some((status_code, fault)) => (status_code, vec![fault]),
        None if request.is_shallow() => (200, Vec::new()),
        None => (UNAVAILABLE, faults(server, &request.stream).await),
    };
    let Some(first) = errors.first() else {
        return Healthz { status: "ok".into(), status_code: 200, ..Healthz::default() };
    };
    let is_error = request.details || status_code == BAD_REQUEST;
    let status = if is_error { "error" } else { "unavailable" }.into();
    match request.details {
        true => Healthz { status, status_code, errors, ..Healthz::default() },
        false => Healthz { status, status_code, error: first.error.clone(), ..Healthz::default() },
    }
}

/// What the request leaves out, or names and is not there.
fn mistake(server: &Shared, request: &HealthzRequest) -> Option<(u16, HealthFault)> {
    let HealthzRequest { account, stream, consumer, .. } = request;
    let fault = |kind: &str, error| HealthFault { kind: kind.into(), error, ..Default::default() };
    let needs = |wider, narrower| {
        let error = format!("\"{wider}\" must not be empty when checking {narrower} health");
        Some((BAD_REQUEST, fault("BAD_REQUEST", error)))
    };
    if account.is_empty() && !stream.is_empty() {
        return needs("account", "stream");
    } else if stream.is_empty() && !consumer.is_empty() {
        return needs("stream", "consumer");
    } else if account.is_empty() || request.is_shallow() {
        return None;
    }
    let mut missing = if account != application_account(server) {
        fault("ACCOUNT", format!("JetStream account {account:?} not found"))
    } else if stream.is_empty() {
        return None;
    } else if server.take_turn(|broker| broker.stream_figures(stream)).is_none() {
        let error = format!("JetStream stream {stream:?} not found on account {account:?}");
        HealthFault { stream: stream.clone(), ..fault("STREAM", error) }
    } else if consumer.is_empty()
        || server.broker.borrow().consumer_names(stream).contains(consumer)
    {
        return None;
    } else {
        let error = format!(
            "JetStream consumer {consumer:?} not found for stream {stream:?} on account {account:?}"
        );
        HealthFault {
            stream: stream.clone(),
            consumer: consumer.clone(),
            ..fault("CONSUMER", error)
        }
    };
    missing.account = account.clone();
    Some((NOT_FOUND, missing))
}

/// Of the disk, and of the stream that is named or of all.
async fn faults(server: &Shared, named: &str) -> Vec<HealthFault> {
    let (mut pace, account) = (Pace::new(server), application_account(server));
    let no_room = server.take_turn(|broker| broker.check_room()).err().map(|error| HealthFault {
        kind: "JETSTREAM".into(),
        error: error.to_string(),
        ..HealthFault::default()
    });
    let mut faults = Vec::from_iter(no_room);
    let names = match named {
        "" => server.take_turn(|broker| broker.stream_names()),
        name => vec![name.into()],
    };
    for stream in names {
        pace.step().await;
        let trouble = match server.take_turn(|broker| broker.stream_figures(&stream)) {
            Some(Ok(figures)) => figures.write_error.map(|error| format!("write error: {error}")),
            Some(Err(error)) => Some(format!("could not be recovered: {error}")),
            None => None,
        };
        faults.extend(trouble.map(|trouble| HealthFault {
            kind: "STREAM".into(),
            error: format!("JetStream stream '{account} > {stream}' {trouble}"),
            account: account.into(),
            stream,
            consumer: String::new(),
        }));
    }
    faults
}
