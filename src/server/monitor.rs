//! The two HTTP pages that test harnesses wait on: `/healthz` and `/varz`.

use std::io;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;

use super::Hub;
use super::door::Gate;
use crate::protocol::api::Time;

const LONGEST_REQUEST: u64 = 16 * 1024;
const REQUEST_TIME: Duration = Duration::from_secs(3);
const MOST_AT_ONCE: usize = 8;

pub(super) async fn answer(hub: Rc<Hub>, listener: TcpListener, gate: Arc<Gate>) {
    let mut requests = JoinSet::new();
    loop {
        if requests.len() == MOST_AT_ONCE {
            requests.join_next().await;
        }
        let (socket, hub, gate) = (super::accept(&listener).await, hub.clone(), gate.clone());
        requests.spawn_local(async move {
            tokio::time::timeout(REQUEST_TIME, answer_one(socket, &hub, &gate)).await
        });
    }
}

async fn answer_one(mut socket: TcpStream, hub: &Hub, gate: &Gate) -> io::Result<()> {
    let mut lines = BufReader::new((&mut socket).take(LONGEST_REQUEST)).lines();
    let request = lines.next_line().await?.unwrap_or_default();
    while lines.next_line().await?.is_some_and(|header| !header.is_empty()) {}
    let mut words = request.split([' ', '?']);
    let (method, path) = (words.next(), words.next());
    let (status, body) = match (method, path) {
        (Some("GET" | "HEAD"), Some("/healthz")) => ("200 OK", json!({"status": "ok"})),
        (Some("GET" | "HEAD"), Some("/varz")) => ("200 OK", variables(hub, gate)),
        _ => ("404 Not Found", json!({"error": "natsy answers GET /healthz and GET /varz"})),
    };
    let body = body.to_string();
    let headers = format!(
        "Content-Type: application/json\r\nContent-Length: {}\r\nConnection: close",
        body.len()
    );
    let body = if method == Some("HEAD") { "" } else { &body };
    socket.write_all(format!("HTTP/1.1 {status}\r\n{headers}\r\n\r\n{body}").as_bytes()).await
}

fn variables(hub: &Hub, gate: &Gate) -> Value {
    let mut page = gate.describe(hub);
    let mut broker = hub.broker.borrow_mut();
    let (in_msgs, in_bytes) = (broker.counters.received_messages, broker.counters.received_bytes);
    let router = broker.router();
    let counters = json!({
        "jetstream": {"config": {"sync_always": true}},
        "start": Time(hub.started),
        "now": Time(hub.clock.now()),
        "max_connections": hub.max_connections,
        "connections": router.client_count(),
        "total_connections": hub.total_connections.get(),
        "subscriptions": router.subscription_count(),
        "slow_consumers": router.slow_consumers,
        "in_msgs": in_msgs,
        "in_bytes": in_bytes,
        "out_msgs": router.sent_messages,
        "out_bytes": router.sent_bytes,
    });
    crate::protocol::api::merge(&mut page, counters);
    page
}
