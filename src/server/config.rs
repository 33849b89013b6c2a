//! How a server is set up.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::time::Duration;

use super::auth::Credentials;
use super::conf;
use super::tls::{ClientCertificate, Tls};
use super::websocket::Upgrade;
use crate::broker::Account;
use crate::protocol::log::Entry;
use crate::protocol::wire::MAX_CONTROL_LINE;

// These are nats-server's.
pub const LARGEST_PAYLOAD: usize = 64 << 20;
pub(super) const PING_INTERVAL: Duration = Duration::from_secs(120);
pub(super) const MAX_PINGS: u64 = 2;

pub struct Config {
    pub name: String,
    /// Where clients connect. Port 0 picks a free one.
    pub address: SocketAddr,
    pub credentials: Credentials,
    /// How long a client has to show them.
    pub auth_timeout: Option<Duration>,
    pub tls: Option<Tls>,
    pub websocket: Option<WebSocket>,
    /// Where to answer the monitoring pages.
    pub monitor: Option<SocketAddr>,
    /// The folder that a configuration file names for the store.
    pub store: Option<PathBuf>,
    /// Of that file. As in nats-server, they fail a test of it, and do not stop a start.
    pub warnings: Vec<conf::Error>,
    /// The JetStream domain, or nothing.
    pub domain: String,
    pub account: Account,
    /// `None` for nats-server's default.
    pub max_payload: Option<usize>,
    pub max_control_line: usize,
    /// The store's owner counts for neither of these two.
    pub max_connections: Option<u64>,
    pub max_account_connections: Option<usize>,
    pub ping_interval: Duration,
    /// A client that leaves this many unanswered is dropped.
    pub max_pings: u64,
    pub log: Box<dyn Fn(Entry) + Send>,
}

/// A second port for the same clients.
pub struct WebSocket {
    pub address: SocketAddr,
    pub credentials: Credentials,
    pub tls: Option<Tls>,
    pub upgrade: Upgrade,
}

impl Config {
    /// A free port on loopback, and nats-server's defaults for all else.
    pub fn on_loopback(credentials: Credentials) -> Self {
        Self {
            name: "natsy".into(),
            address: (Ipv4Addr::LOCALHOST, 0).into(),
            credentials,
            auth_timeout: None,
            tls: None,
            websocket: None,
            monitor: None,
            store: None,
            warnings: Vec::new(),
            domain: String::new(),
            account: Account::default(),
            max_payload: None,
            max_control_line: MAX_CONTROL_LINE,
            max_connections: None,
            max_account_connections: None,
            ping_interval: PING_INTERVAL,
            max_pings: MAX_PINGS,
            log: Box::new(|_| {}),
        }
    }

    pub(super) fn max_payload(&self) -> usize {
        self.max_payload.unwrap_or(1 << 20)
    }

    fn client_ports(&self) -> impl Iterator<Item = (SocketAddr, &Credentials, &Option<Tls>)> {
        let websocket = self.websocket.iter().map(|it| (it.address, &it.credentials, &it.tls));
        [(self.address, &self.credentials, &self.tls)].into_iter().chain(websocket)
    }

    /// Whether some port lets in a client that shows no password, token or nkey.
    pub fn admits_anonymous(&self) -> bool {
        self.client_ports().any(|(_, credentials, _)| credentials.anonymous_login().is_some())
    }

    /// An address other than loopback on which strangers could do as they like.
    pub fn exposed_address(&self) -> Option<IpAddr> {
        let open = self.client_ports().filter(|(_, credentials, tls)| {
            let needs_certificate = tls.as_ref().is_some_and(|Tls { rules, .. }| {
                rules.client_certificate == ClientCertificate::Required && !rules.is_optional
            });
            let login = credentials.anonymous_login().filter(|_| !needs_certificate);
            login
                .is_some_and(|login| login.permissions.is_none_or(|it| it.allow_deleting_streams()))
        });
        let open: Vec<SocketAddr> = open.map(|(address, ..)| address).collect();
        // The monitoring pages never ask for credentials, so they go with the clients' port.
        let monitor = self.monitor.filter(|_| open.contains(&self.address));
        open.into_iter().chain(monitor).map(|address| address.ip()).find(|ip| !ip.is_loopback())
    }
}
