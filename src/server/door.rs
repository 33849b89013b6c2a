//! A port that clients come in by, and what they must show there.

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::path::Path;
use std::sync::Arc;

use ring::digest::{SHA256, digest};
use serde_json::{Value, json};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};

use super::Hub;
use crate::broker::{API_LEVEL, SERVER_VERSION};
use crate::protocol::wire::Connect;

/// Connections that may wait to be accepted, so that hundreds of commands can start at once.
const BACKLOG: i32 = 4096;

#[derive(Clone)]
pub enum Credentials {
    None,
    Token(String),
    Password {
        user: String,
        password: String,
    },
    /// The store's own token. The nonce shows a client that this is the broker that wrote it down.
    Owner {
        token: String,
        nonce: String,
    },
}

pub struct Door {
    pub(super) listener: TcpListener,
    pub(super) gate: Arc<Gate>,
}

pub(super) struct Gate {
    address: SocketAddr,
    pub credentials: Credentials,
    pub tls: Option<TlsAcceptor>,
}

impl Door {
    pub fn open(
        address: SocketAddr,
        credentials: Credentials,
        tls: Option<TlsAcceptor>,
    ) -> io::Result<Self> {
        let listener = TcpListener::bind(address)?;
        rustix::net::listen(&listener, BACKLOG)?;
        Ok(Self {
            gate: Arc::new(Gate { address: listener.local_addr()?, credentials, tls }),
            listener,
        })
    }

    pub fn address(&self) -> SocketAddr {
        self.gate.address
    }

    pub fn url(&self) -> String {
        format!("{}://{}", if self.gate.tls.is_some() { "tls" } else { "nats" }, self.address())
    }
}

/// Comparing digests takes no longer for a nearly right guess than for a wrong one.
fn is_same_secret(given: &Option<String>, expected: &str) -> bool {
    let hash = |text: &str| digest(&SHA256, text.as_bytes());
    given.as_deref().is_some_and(|given| hash(given).as_ref() == hash(expected).as_ref())
}

impl Gate {
    pub fn is_open(&self) -> bool {
        matches!(self.credentials, Credentials::None)
    }

    pub fn admits(&self, client: &Connect) -> bool {
        match &self.credentials {
            Credentials::None => true,
            Credentials::Token(token) | Credentials::Owner { token, .. } => {
                is_same_secret(&client.auth_token, token)
            }
            Credentials::Password { user, password } => {
                is_same_secret(&client.user, user) & is_same_secret(&client.pass, password)
            }
        }
    }

    /// What the server says of itself, in INFO and in `/varz`.
    pub fn describe(&self, hub: &Hub) -> Value {
        let mut broker = hub.broker.borrow_mut();
        let mut info = json!({
            "server_id": hub.id,
            "server_name": "natsy",
            "version": SERVER_VERSION,
            "proto": 1,
            "go": concat!("natsy-", env!("CARGO_PKG_VERSION")),
            "host": self.address.ip(),
            "port": self.address.port(),
            "headers": true,
            "max_payload": broker.router().max_payload,
            "jetstream": true,
            "api_lvl": API_LEVEL,
        });
        if !self.is_open() {
            info["auth_required"] = true.into();
        }
        if self.tls.is_some() {
            info["tls_required"] = true.into();
        }
        if let Credentials::Owner { nonce, .. } = &self.credentials {
            info["nonce"] = nonce.as_str().into();
        }
        if !broker.domain().is_empty() {
            info["domain"] = broker.domain().into();
        }
        info
    }
}

/// Reads a certificate chain and its key, both PEM.
pub fn load_tls(certificate: &Path, key: &Path) -> Result<TlsAcceptor, String> {
    let chain =
        CertificateDer::pem_file_iter(certificate).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let chain = chain.map_err(|error| {
        format!("cannot read the certificate {}: {error}", certificate.display())
    })?;
    let secret = PrivateKeyDer::from_pem_file(key)
        .map_err(|error| format!("cannot read the key {}: {error}", key.display()))?;
    #[expect(
        deprecated,
        reason = "no post-quantum key exchange, but it is the provider that async-nats brings"
    )]
    let provider = tokio_rustls::rustls::crypto::ring::default_provider();
    let config = ServerConfig::builder_with_provider(Arc::new(provider))
        .with_safe_default_protocol_versions();
    let config =
        config.and_then(|config| config.with_no_client_auth().with_single_cert(chain, secret));
    let config = config.map_err(|error| {
        format!("cannot use {} with {}: {error}", certificate.display(), key.display())
    })?;
    Ok(Arc::new(config).into())
}
