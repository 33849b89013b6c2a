//! The documents in which the server describes itself, over HTTP and under `$SYS.REQ.`.
//!
//! A long list is gathered a few milliseconds at a time, and written out on another thread. So other
//! clients are served meanwhile, and its items are not all of one instant.

mod accounts;
mod clients;
mod connections;
mod health;
pub(super) mod http;
mod jetstream;
mod load;
mod metrics;
pub(super) mod system;

use std::cell::{Cell, RefCell};
use std::net::SocketAddr;
use std::rc::Rc;
use std::time::{Duration, Instant};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::sync::{Notify, Semaphore, SemaphorePermit};

use super::Shared;
use super::listener::{Listener, Socket};
use crate::protocol::api::{self, SECOND, Time};

/// How long a list may keep the thread at a time.
const SLICE_TIME: Duration = Duration::from_millis(2);
/// Further lists wait their turn, which bounds their memory and their share of the thread.
const LISTS_AT_ONCE: usize = 3;
/// As in nats-server.
const USUAL_LIMIT: u64 = 1024;

pub(super) struct Monitor {
    /// Tells that the broker has requests under `$SYS.REQ.`.
    pub requests: Notify,
    /// The port that the server is known by.
    listener: Rc<Listener>,
    websocket: Option<Rc<Listener>>,
    http_address: Option<SocketAddr>,
    clients: RefCell<clients::Clients>,
    cpu: load::CpuMeter,
    lists: Semaphore,
    answers_sent: Cell<u64>,
}

impl Monitor {
    pub fn new(listeners: &[(Socket, Rc<Listener>)], http_address: Option<SocketAddr>) -> Self {
        Self {
            requests: Notify::new(),
            listener: listeners[0].1.clone(),
            websocket: listeners
                .iter()
                .map(|(_, it)| it)
                .find(|it| it.websocket.is_some())
                .cloned(),
            http_address,
            clients: RefCell::default(),
            cpu: load::CpuMeter::start(),
            lists: Semaphore::new(LISTS_AT_ONCE),
            answers_sent: Cell::new(0),
        }
    }

    /// Waits for a list's turn, which lasts until the permit is dropped.
    async fn begin_list(&self) -> Option<SemaphorePermit<'_>> {
        self.lists.acquire().await.ok()
    }
}

/// Why a request gets no document.
enum Refusal {
    /// Its options cannot be read.
    Unreadable(String),
    /// They can, and are wrong.
    Invalid(String),
    NoSuchEndpoint,
    Failed(String),
}

/// A document as JSON text.
type Answer = Result<String, Refusal>;

/// `endpoint` is the last word of a request's subject, such as `VARZ`.
async fn answer(server: &Shared, endpoint: &str, options: Value) -> Answer {
    let (server_id, now) = (&server.id, Time(server.clock.now()));
    let document = match endpoint {
        "CONNZ" => return connections::connz(server, parse(options)?).await,
        "SUBSZ" => return connections::subsz(server, parse(options)?).await,
        "JSZ" => return jetstream::jsz(server, parse(options)?).await,
        "HEALTHZ" => json!(health::check(server, parse(options)?).await),
        "VARZ" => load::varz(server).await,
        "STATSZ" => json!(load::statsz(server).await),
        "ACCOUNTZ" => accounts::accountz(server, parse(options)?)?,
        "STATZ" => accounts::statz(server, parse(options)?),
        // One server by itself has none of these.
        "ROUTEZ" => json!({"server_id": server_id, "now": now, "num_routes": 0, "routes": []}),
        "LEAFZ" => json!({"server_id": server_id, "now": now, "leafnodes": 0, "leafs": []}),
        "GATEWAYZ" => json!({
            "server_id": server_id, "now": now, "outbound_gateways": {}, "inbound_gateways": {},
        }),
        _ => return Err(Refusal::NoSuchEndpoint),
    };
    Ok(document.to_string())
}

fn parse<T: DeserializeOwned>(mut options: Value) -> Result<T, Refusal> {
    // As in nats-server, a negative offset or limit is none.
    if let Some(fields) = options.as_object_mut() {
        fields.retain(|_, value| value.as_i64().is_none_or(|number| number >= 0));
    }
    api::from_value(options).map_err(|error| Refusal::Unreadable(error.to_string()))
}

/// Runs `write` on another thread, which also frees what it was given.
async fn write_elsewhere(write: impl FnOnce() -> Answer + Send + 'static) -> Answer {
    let written = tokio::task::spawn_blocking(write).await;
    written.map_err(|error| Refusal::Failed(error.to_string()))?
}

fn to_json(document: &impl Serialize) -> Answer {
    serde_json::to_string(document).map_err(|error| Refusal::Failed(error.to_string()))
}

/// Shares the thread between one long job and everything else.
struct Pace<'a> {
    server: &'a Shared,
    since: Instant,
}

impl<'a> Pace<'a> {
    fn new(server: &'a Shared) -> Self {
        Self { server, since: Instant::now() }
    }

    /// Call it after each short step.
    async fn step(&mut self) {
        if self.since.elapsed() >= SLICE_TIME {
            self.server.work.notify_one();
            tokio::task::yield_now().await;
            self.since = Instant::now();
        }
    }
}

impl Drop for Pace<'_> {
    /// Looking at a stream may have opened it, and a list of clients pings some.
    fn drop(&mut self) {
        self.server.work.notify_one();
    }
}

/// Such as `2m5s` or `1d0h3m0s`, as nats-server writes how long something has lasted.
fn span(from: Time, to: Time) -> String {
    let seconds = to.0.saturating_sub(from.0).max(0) / SECOND;
    let (minutes, hours, days) = (seconds / 60, seconds / 3600, seconds / 86_400);
    let larger = [(days / 365, "y"), (days % 365, "d"), (hours % 24, "h"), (minutes % 60, "m")];
    let larger = larger.into_iter().skip_while(|(count, _)| *count == 0);
    larger.chain([(seconds % 60, "s")]).map(|(count, unit)| format!("{count}{unit}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_span_begins_with_its_largest_unit() {
        for (seconds, text) in
            [(-1, "0s"), (59, "59s"), (3600, "1h0m0s"), (366 * 86_400 + 61, "1y1d0h1m1s")]
        {
            assert_eq!(span(Time(0), Time(seconds * SECOND)), text);
        }
    }
}
