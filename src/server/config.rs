//! How a server is set up.

use std::net::{Ipv4Addr, SocketAddr};

use tokio_rustls::TlsAcceptor;

use super::auth::Credentials;

pub struct Config {
    /// Where clients connect. Port 0 picks a free one.
    pub address: SocketAddr,
    pub credentials: Credentials,
    pub tls: Option<TlsAcceptor>,
    /// Where to answer `/healthz` and `/varz`, on the same host.
    pub http_port: Option<u16>,
    /// The JetStream domain, or nothing.
    pub domain: String,
    /// `None` for nats-server's default.
    pub max_payload: Option<usize>,
    pub log: Box<dyn Fn(&str) + Send>,
}

impl Config {
    /// A free port on loopback, and the defaults for all else.
    pub fn on_loopback(credentials: Credentials) -> Self {
        Self {
            address: (Ipv4Addr::LOCALHOST, 0).into(),
            credentials,
            tls: None,
            http_port: None,
            domain: String::new(),
            max_payload: None,
            log: Box::new(|_| {}),
        }
    }

    pub(super) fn max_payload(&self) -> usize {
        self.max_payload.unwrap_or(1 << 20)
    }
}
