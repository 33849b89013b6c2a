//! What a client must show, and the certificate that the server shows.

use std::path::Path;
use std::sync::Arc;

use ring::digest::{SHA256, digest};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};

use crate::broker::Privilege;
use crate::protocol::wire::Connect;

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

/// Comparing digests takes no longer for a nearly right guess than for a wrong one.
fn is_same_secret(given: &Option<String>, expected: &str) -> bool {
    let hash = |text: &str| digest(&SHA256, text.as_bytes());
    given.as_deref().is_some_and(|given| hash(given).as_ref() == hash(expected).as_ref())
}

impl Credentials {
    pub(super) fn are_required(&self) -> bool {
        !matches!(self, Self::None)
    }

    /// What the client may do, or `None` if it has not shown these credentials.
    pub(super) fn authenticate(&self, client: &Connect) -> Option<Privilege> {
        let (is_admitted, privilege) = match self {
            Self::None => (true, Privilege::Application),
            Self::Token(token) => {
                (is_same_secret(&client.auth_token, token), Privilege::Application)
            }
            Self::Password { user, password } => (
                is_same_secret(&client.user, user) & is_same_secret(&client.pass, password),
                Privilege::Application,
            ),
            Self::Owner { token, .. } => {
                (is_same_secret(&client.auth_token, token), Privilege::Owner)
            }
        };
        is_admitted.then_some(privilege)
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
