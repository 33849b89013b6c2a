//! A port that clients connect to, and how the server introduces itself there.

use std::io;
use std::net::SocketAddr;
use std::time::Duration;

use serde_json::{Value, json};
use tokio::net::{TcpListener, TcpStream};

use super::Shared;
use super::auth::{Anonymous, Credentials};
use super::tls::{ClientCertificate, Tls};
use super::websocket::Upgrade;
use crate::broker::{API_LEVEL, JetStream, SERVER_VERSION};

/// Connections that may wait to be accepted, so that hundreds of commands can start at once.
const BACKLOG: i32 = 4096;

#[derive(Debug)]
pub struct ListenError {
    pub address: SocketAddr,
    pub cause: io::Error,
}

/// A bound socket. It needs no runtime until it starts to accept.
pub(super) struct Socket {
    inner: std::net::TcpListener,
    pub address: SocketAddr,
}

impl Socket {
    pub fn bind(address: SocketAddr) -> Result<Self, ListenError> {
        let bind = || {
            let inner = std::net::TcpListener::bind(address)?;
            rustix::net::listen(&inner, BACKLOG)?;
            inner.set_nonblocking(true)?;
            Ok(Self { address: inner.local_addr()?, inner })
        };
        bind().map_err(|cause| ListenError { address, cause })
    }

    pub fn start(self) -> io::Result<TcpListener> {
        TcpListener::from_std(self.inner)
    }
}

pub(super) async fn accept(socket: &TcpListener) -> TcpStream {
    loop {
        match socket.accept().await {
            Ok((connection, _)) => return connection,
            // Out of descriptors, or a client that left already.
            Err(_) => tokio::time::sleep(Duration::from_millis(20)).await,
        }
    }
}

/// What holds for every client of one port.
pub(super) struct Listener {
    pub address: SocketAddr,
    pub credentials: Credentials,
    pub auth_timeout: Option<Duration>,
    pub tls: Option<Tls>,
    pub websocket: Option<Upgrade>,
}

impl Listener {
    pub fn url(&self) -> String {
        let scheme = match (&self.websocket, &self.tls) {
            (Some(_), Some(_)) => "wss",
            (Some(_), None) => "ws",
            (None, Some(tls)) if !tls.rules.is_optional => "tls",
            (None, _) => "nats",
        };
        format!("{scheme}://{}", self.address)
    }

    pub fn is_for_owner(&self) -> bool {
        matches!(self.credentials, Credentials::Owner { .. })
    }

    /// What the server says of itself, in INFO and in `/varz`.
    pub fn describe(&self, server: &Shared) -> Value {
        let mut info = json!({
            "server_id": server.id,
            "server_name": server.config.name,
            "version": SERVER_VERSION,
            "proto": 1,
            "go": concat!("natsy-", env!("CARGO_PKG_VERSION")),
            "host": self.address.ip(),
            "port": self.address.port(),
            "headers": true,
            "max_payload": server.config.max_payload(),
            "jetstream": self.is_for_owner() || server.config.account.jetstream != JetStream::Off,
            "api_lvl": API_LEVEL,
        });
        // As in nats-server, a `no_auth_user` hides this on the plain port only.
        let has_default_user = matches!(self.credentials, Credentials::Users(_, Anonymous::As(_)));
        if self.credentials.are_required() && (!has_default_user || self.websocket.is_some()) {
            info["auth_required"] = true.into();
        }
        if let Some(Tls { rules, .. }) = &self.tls {
            info[if rules.is_optional { "tls_available" } else { "tls_required" }] = true.into();
            if rules.client_certificate == ClientCertificate::Required {
                info["tls_verify"] = true.into();
            }
        }
        if let Credentials::Owner { nonce, .. } = &self.credentials {
            info["nonce"] = nonce.as_str().into();
        }
        if !server.config.domain.is_empty() {
            info["domain"] = server.config.domain.as_str().into();
        }
        info
    }
}
