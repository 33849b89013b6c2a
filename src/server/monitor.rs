//! The two HTTP pages that test harnesses wait on: `/healthz` and `/varz`.

use std::io;
use std::rc::Rc;
use std::time::Duration;

use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;

use super::Shared;
use super::listener::{Listener, accept};
use crate::protocol::api::Time;

const LONGEST_REQUEST: u64 = 16 * 1024;
const REQUEST_TIME: Duration = Duration::from_secs(3);
const MOST_AT_ONCE: usize = 8;

pub(super) async fn answer(server: Rc<Shared>, port: TcpListener, listener: Rc<Listener>) {
    let mut requests = JoinSet::new();
    loop {
        if requests.len() == MOST_AT_ONCE {
            requests.join_next().await;
        }
        let (socket, server, listener) = (accept(&port).await, server.clone(), listener.clone());
        requests.spawn_local(async move {
            tokio::time::timeout(REQUEST_TIME, answer_one(socket, &server, &listener)).await
        });
    }
}

async fn answer_one(mut socket: TcpStream, server: &Shared, listener: &Listener) -> io::Result<()> {
    let mut lines = BufReader::new((&mut socket).take(LONGEST_REQUEST)).lines();
    let request = lines.next_line().await?.unwrap_or_default();
    while lines.next_line().await?.is_some_and(|header| !header.is_empty()) {}
    let mut words = request.split([' ', '?']);
    let (method, path) = (words.next(), words.next());
    let (status, body) = match (method, path) {
        (Some("GET" | "HEAD"), Some("/healthz")) => ("200 OK", json!({"status": "ok"})),
        (Some("GET" | "HEAD"), Some("/varz")) => ("200 OK", variables(server, listener)),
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

fn variables(server: &Shared, listener: &Listener) -> Value {
    let mut page = listener.describe(server);
    let mut broker = server.broker.borrow_mut();
    let router = broker.router();
    let counters = json!({
        "jetstream": {"config": {"sync_always": true}},
        "start": Time(server.started),
        "now": Time(server.clock.now()),
        "max_connections": server.max_connections,
        "connections": router.client_count(),
        "total_connections": server.total_connections.get(),
        "subscriptions": router.subscription_count(),
        "slow_consumers": router.traffic.slow_consumers,
        "in_msgs": router.traffic.received_messages,
        "in_bytes": router.traffic.received_bytes,
        "out_msgs": router.traffic.sent_messages,
        "out_bytes": router.traffic.sent_bytes,
    });
    crate::protocol::api::merge(&mut page, counters);
    page
}
