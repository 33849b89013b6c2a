//! The two HTTP pages that test harnesses wait on: `/healthz` and `/varz`.

use std::io;
use std::rc::Rc;

use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;

use super::Shared;
use super::listener::{Listener, accept};
use crate::protocol::api::Time;
use crate::protocol::http::{LONGEST_REQUEST, REQUEST_TIME, Request};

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
    let request = Request(lines.next_line().await?.unwrap_or_default());
    while lines.next_line().await?.is_some_and(|header| !header.is_empty()) {}
    let (status, body) = match request.path() {
        Some("/healthz") => ("200 OK", json!({"status": "ok"})),
        Some("/varz") => ("200 OK", variables(server, listener)),
        _ => ("404 Not Found", json!({"error": "natsy answers GET /healthz and GET /varz"})),
    };
    socket
        .write_all(request.response(status, "application/json", &body.to_string()).as_bytes())
        .await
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
