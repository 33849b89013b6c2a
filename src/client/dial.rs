//! Making one async-nats client, and keeping what it tells only through callbacks.
//!
//! async-nats never reconnects here. It would send queued messages to the next broker unasked, and
//! keep trying a local broker's old port. A command that goes on builds a new client.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use async_nats::{
    Auth, AuthError, Client, ConnectError, ConnectOptions, Event, ReconnectToServer, Server,
    ServerAddr, ServerError,
};
use tokio::sync::watch;

use super::Target;
use super::round_trip::PROBE_TOKEN;
use crate::local::Endpoint;

/// What async-nats only reports as events.
#[derive(Default)]
pub struct Health {
    pub lost: bool,
    pub dropped: bool,
    pub refusal: Option<String>,
    /// The cluster's other servers, as known when the connection was lost.
    pub peers: Vec<ServerAddr>,
}

/// Gives the token only to the broker that wrote the endpoint, not to a later user of its port.
pub fn local_options(endpoint: &Endpoint) -> ConnectOptions {
    let endpoint = endpoint.clone();
    ConnectOptions::with_auth_callback(move |nonce| {
        let mut auth = Auth::new();
        auth.token = Some(endpoint.token.clone());
        let is_ours = nonce == endpoint.nonce.as_bytes();
        async move { is_ours.then_some(auth).ok_or_else(|| AuthError::new("another program")) }
    })
}

pub async fn connect(
    target: &Target,
    options: ConnectOptions,
    servers: &[ServerAddr],
) -> Result<(Client, watch::Sender<Health>), ConnectError> {
    let health = watch::Sender::new(Health::default());
    let (recorder, peer_recorder) = (health.clone(), health.clone());
    let tried = AtomicBool::new(false);
    let choose_server = move |pool: Vec<Server>, _| {
        let is_reconnect = tried.swap(true, Ordering::Relaxed);
        if is_reconnect {
            let peers = pool.iter().filter(|server| server.is_discovered);
            let peers = peers.map(|server| server.addr.clone()).collect();
            peer_recorder.send_modify(|health| health.peers = peers);
        }
        async move {
            if is_reconnect {
                std::future::pending::<()>().await;
            }
            // Naming the only server skips a timer, which costs a millisecond even when zero.
            let [only] = pool.as_slice() else { return None };
            Some(ReconnectToServer { addr: only.addr.clone(), delay: Some(Duration::ZERO) })
        }
    };
    let client = options
        .name(&target.connection_name)
        .custom_inbox_prefix(&target.inbox_prefix)
        .connection_timeout(target.timeout)
        .request_timeout(None)
        .reconnect_to_server_callback(choose_server)
        .event_callback(move |event| {
            recorder.send_modify(|health| health.record(event));
            async {}
        })
        .connect(servers)
        .await?;
    Ok((client, health))
}

impl Health {
    fn record(&mut self, event: Event) {
        match event {
            Event::Disconnected | Event::Closed => self.lost = true,
            Event::SlowConsumer(_) => self.dropped = true,
            Event::ServerError(ServerError::Other(text)) => match text.to_lowercase() {
                lower if lower.contains("slow consumer") => self.dropped = true,
                // The connection closes next, and a new one may well work.
                lower if lower.contains("stale connection") => {}
                _ if text.contains(PROBE_TOKEN) => {}
                _ => self.refusal = self.refusal.take().or(Some(text)),
            },
            Event::ServerError(error) => self.refusal = Some(error.to_string()),
            _ => {}
        }
    }
}
