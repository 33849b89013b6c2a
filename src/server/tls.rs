//! The certificate that a port shows, and the one that it asks of clients.

use std::sync::Arc;
use std::time::Duration;

use ring::digest::{SHA256, digest};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::crypto::CryptoProvider;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tokio_rustls::rustls::server::WebPkiClientVerifier;
use tokio_rustls::rustls::{
    ALL_VERSIONS, RootCertStore, ServerConfig, SupportedCipherSuite, version,
};
use x509_cert::Certificate;
use x509_cert::der::{Decode, Encode};
use x509_cert::ext::pkix::SubjectAltName;
use x509_cert::ext::pkix::name::GeneralName;

use super::auth::User;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum ClientCertificate {
    #[default]
    NotAsked,
    Optional,
    Required,
}

#[derive(Debug, Clone, Copy, Default)]
pub enum TlsStart {
    #[default]
    AfterInfo,
    First,
    /// First if the client begins within this time, and else after INFO.
    FirstWithin(Duration),
}

#[derive(Clone, Default)]
pub struct TlsRules {
    pub client_certificate: ClientCertificate,
    /// A client is the user that its certificate names.
    pub maps_users: bool,
    /// If there are any, a client's public key must have one of these SHA-256 digests, in hexadecimal.
    pub pinned_keys: Vec<String>,
    pub start: TlsStart,
    /// Clients may also do without TLS.
    pub is_optional: bool,
    pub timeout: Option<Duration>,
}

/// The first three are paths of PEM files.
#[derive(Default)]
pub struct TlsOptions {
    pub certificate: String,
    pub key: String,
    /// Who signs clients' certificates. If it is empty, the system's authorities do.
    pub authority: String,
    /// For TLS 1.2, by their standard names.
    pub cipher_suites: Option<Vec<String>>,
    /// By Go's names.
    pub curves: Option<Vec<String>>,
    /// TLS 1.3, and not 1.2.
    pub is_newest_only: bool,
    pub rules: TlsRules,
}

#[derive(Clone)]
pub struct Tls {
    pub(super) acceptor: TlsAcceptor,
    pub rules: TlsRules,
}

fn read_certificates(path: &str) -> Result<Vec<CertificateDer<'static>>, String> {
    match CertificateDer::pem_file_iter(path).and_then(Iterator::collect::<Result<Vec<_>, _>>) {
        Ok(none) if none.is_empty() => {
            Err(format!("cannot read the certificate {path}: it holds none in PEM"))
        }
        read => read.map_err(|error| format!("cannot read the certificate {path}: {error}")),
    }
}

impl TlsOptions {
    pub fn load(self) -> Result<Tls, String> {
        let Self { certificate, key, .. } = &self;
        if certificate.is_empty() || key.is_empty() {
            return Err("tls needs both cert_file and key_file".into());
        }
        // An error shows the path, so it must not be the key itself.
        if [certificate, key, &self.authority].iter().any(|path| path.contains("-----BEGIN")) {
            return Err(
                "a certificate or a key must be given as the path of its file, not as its text"
                    .into(),
            );
        }
        let chain = read_certificates(certificate)?;
        let secret = PrivateKeyDer::from_pem_file(key)
            .map_err(|error| format!("cannot read the key {key}: {error}"))?;
        let (provider, roots) = (Arc::new(self.provider()?), Arc::new(self.roots()?));
        let verifier = WebPkiClientVerifier::builder_with_provider(roots, provider.clone());
        let verifier = match self.rules.client_certificate {
            ClientCertificate::NotAsked => Ok(WebPkiClientVerifier::no_client_auth()),
            ClientCertificate::Optional => verifier.allow_unauthenticated().build(),
            ClientCertificate::Required => verifier.build(),
        };
        let verifier = verifier.map_err(|error| format!("cannot verify clients: {error}"))?;
        let versions = if self.is_newest_only { &[&version::TLS13] } else { ALL_VERSIONS };
        let config = ServerConfig::builder_with_provider(provider)
            .with_protocol_versions(versions)
            .and_then(|it| it.with_client_cert_verifier(verifier).with_single_cert(chain, secret))
            .map_err(|error| format!("cannot use {certificate} with {key}: {error}"))?;
        Ok(Tls { acceptor: Arc::new(config).into(), rules: self.rules })
    }

    fn roots(&self) -> Result<RootCertStore, String> {
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(match (&*self.authority, self.rules.client_certificate) {
            ("", ClientCertificate::NotAsked) => Vec::new(),
            ("", _) => rustls_native_certs::load_native_certs().certs,
            (path, _) => read_certificates(path)?,
        });
        Ok(roots)
    }

    fn provider(&self) -> Result<CryptoProvider, String> {
        #[expect(
            deprecated,
            reason = "no post-quantum key exchange, but it is the provider that async-nats brings"
        )]
        let mut provider = tokio_rustls::rustls::crypto::ring::default_provider();
        if let Some(names) = &self.cipher_suites {
            // Go also spells the ChaCha suites without their hash.
            let is_named = |own: &str| {
                names.iter().any(|name| *name == own || format!("{name}_SHA256") == own)
            };
            provider.cipher_suites.retain(|suite| {
                matches!(suite, SupportedCipherSuite::Tls13(_))
                    || suite.suite().as_str().is_some_and(is_named)
            });
            if !provider.cipher_suites.iter().any(|it| matches!(it, SupportedCipherSuite::Tls12(_)))
            {
                return Err(
                    "natsy has none of these cipher_suites, only ECDHE with GCM or ChaCha20".into(),
                );
            }
        }
        if let Some(names) = &self.curves {
            provider.kx_groups.retain(|group| {
                let own = group.name().as_str().unwrap_or_default();
                names.contains(&own.replace("secp", "CurveP").replace("r1", ""))
            });
            if provider.kx_groups.is_empty() {
                return Err("natsy has none of these curve_preferences, only X25519, CurveP256 and CurveP384".into());
            }
        }
        Ok(provider)
    }
}

/// For a server that asks nothing of its clients.
pub fn load_tls(certificate: &str, key: &str) -> Result<TlsAcceptor, String> {
    let options =
        TlsOptions { certificate: certificate.into(), key: key.into(), ..TlsOptions::default() };
    Ok(options.load()?.acceptor)
}

impl TlsRules {
    pub(super) fn accept_key(&self, certificate: Option<&CertificateDer>) -> bool {
        let pin = || {
            let key =
                Certificate::from_der(certificate?).ok()?.tbs_certificate.subject_public_key_info;
            let digest = digest(&SHA256, &key.to_der().ok()?);
            Some(digest.as_ref().iter().map(|byte| format!("{byte:02x}")).collect::<String>())
        };
        self.pinned_keys.is_empty() || pin().is_some_and(|pin| self.pinned_keys.contains(&pin))
    }
}

/// The names by which a certificate can stand for a user.
#[derive(Default)]
pub(super) struct CertificateNames {
    /// Email addresses, then host names, then URIs.
    alternative: Vec<String>,
    subject: Vec<String>,
}

impl CertificateNames {
    pub fn read(der: &CertificateDer) -> Option<Self> {
        let fields = Certificate::from_der(der).ok()?.tbs_certificate;
        let names = fields.get::<SubjectAltName>().ok()?.map(|(_, names)| names.0);
        let mut ranked = Vec::from_iter(names.iter().flatten().filter_map(|name| match name {
            GeneralName::Rfc822Name(name) => Some((0, name.to_string())),
            GeneralName::DnsName(name) => Some((1, name.to_string())),
            GeneralName::UniformResourceIdentifier(name) => Some((2, name.to_string())),
            _ => None,
        }));
        ranked.sort_by_key(|(rank, _)| *rank);
        let alternative = ranked.into_iter().map(|(_, name)| name).collect();
        Some(Self { alternative, subject: attributes(&fields.subject.to_string()) })
    }

    /// The user with one of its alternative names, or else with its subject, in any order.
    pub fn find<'a>(
        &self,
        by_name: impl Fn(&str) -> Option<&'a User>,
        all: impl Iterator<Item = &'a User>,
    ) -> Option<&'a User> {
        let named = self.alternative.iter().find_map(|name| by_name(name));
        let is_subject =
            |user: &&User| !self.subject.is_empty() && attributes(&user.name) == self.subject;
        named.or_else(|| all.filter(is_subject).min_by_key(|user| &user.name))
    }
}

/// The parts of a name such as `CN=ada, O=Example\, Inc.`, sorted, and with their types in capitals.
fn attributes(name: &str) -> Vec<String> {
    let name = name.replace(r"\\", r"\5c").replace(r"\,", r"\2c").replace(r"\+", r"\2b");
    let parts = name.split([',', '+']).map(|part| {
        let (kind, value) = part.split_once('=')?;
        Some(format!("{}={}", kind.trim().to_ascii_uppercase(), value.trim()))
    });
    let mut parts: Vec<String> = parts.collect::<Option<_>>().unwrap_or_default();
    parts.sort();
    parts
}
