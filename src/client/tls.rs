//! TLS settings: the client's certificate, and which servers' certificates are trusted.
//!
//! Trust follows Go's rules, which `nats` has, and is never wider. rustls alone would take an
//! expired authority or one that may not sign, and refuse a self-signed server certificate.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use async_nats::ServerAddr;
use tokio_rustls::rustls::client::danger::{
    HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier,
};
use tokio_rustls::rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use tokio_rustls::rustls::crypto::{self, CryptoProvider, WebPkiSupportedAlgorithms};
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName, UnixTime};
use tokio_rustls::rustls::server::ParsedCertificate;
use tokio_rustls::rustls::sign::{CertifiedKey, SingleCertAndKey};
use tokio_rustls::rustls::{
    self, CertificateError, ClientConfig, DigitallySignedStruct, RootCertStore, SignatureScheme,
};
use x509_cert::der::Decode;
use x509_cert::der::oid::db::rfc5280::{ANY_EXTENDED_KEY_USAGE, ID_KP_SERVER_AUTH};
use x509_cert::ext::pkix::{BasicConstraints, ExtendedKeyUsage, KeyUsage};
use x509_cert::{Certificate, Version};

use super::profile::{Profile, read_file};
use crate::error::{Error, Result};

pub struct Tls {
    pub config: ClientConfig,
    /// TLS starts before the server's greeting.
    pub is_first: bool,
    /// The user gave a TLS option or URL, so no server is used without it.
    is_required: bool,
}

impl Tls {
    pub fn new(profile: &Profile, servers: &[ServerAddr]) -> Result<Self> {
        let Profile { cert, key, ca, .. } = profile;
        #[expect(deprecated, reason = "it is the provider that async-nats brings")]
        let provider = Arc::new(crypto::ring::default_provider());
        let verifier = Verifier {
            algorithms: provider.signature_verification_algorithms,
            trusted: if ca.is_empty() {
                OnceLock::new()
            } else {
                certificates("--tlsca", ca)?.into()
            },
        };
        let builder = ClientConfig::builder_with_provider(provider.clone())
            .with_safe_default_protocol_versions()
            .map_err(|error| Error::failed(format!("cannot set up TLS: {error}")))?
            .dangerous()
            .with_custom_certificate_verifier(Arc::new(verifier));
        let config = match (cert.is_empty(), key.is_empty()) {
            (true, true) => builder.with_no_client_auth(),
            (false, false) => builder.with_client_cert_resolver(identity(cert, key, &provider)?),
            _ => return Err(Error::usage("--tlscert and --tlskey go together")),
        };
        let is_first = profile.tls_first == Some(true);
        let is_required =
            is_first || !cert.is_empty() || !ca.is_empty() || servers.iter().any(names_tls);
        if is_required && servers.iter().any(|server| server.scheme() == "ws") {
            let error =
                Error::new(crate::error::Kind::Connection, "TLS does not go with a ws:// URL");
            return Err(error.hint("use wss://"));
        }
        Ok(Self { config, is_first, is_required })
    }

    pub fn is_required_by(&self, server: &ServerAddr) -> bool {
        self.is_required || names_tls(server)
    }
}

pub fn names_tls(server: &ServerAddr) -> bool {
    matches!(server.scheme(), "tls" | "wss")
}

pub(super) fn certificates(flag: &str, location: &str) -> Result<Vec<CertificateDer<'static>>> {
    let text = read_file(flag, location)?;
    let parsed = CertificateDer::pem_slice_iter(text.as_bytes()).collect::<Result<Vec<_>, _>>();
    let found = parsed.ok().filter(|certificates| !certificates.is_empty());
    found.ok_or_else(|| Error::usage(format!("the {flag} file holds no certificate as PEM")))
}

fn identity(cert: &str, key: &str, provider: &CryptoProvider) -> Result<Arc<SingleCertAndKey>> {
    let chain = certificates("--tlscert", cert)?;
    let key = PrivateKeyDer::from_pem_slice(read_file("--tlskey", key)?.as_bytes())
        .map_err(|_| Error::usage("the --tlskey file holds no unencrypted private key as PEM"))?;
    let key = provider.key_provider.load_private_key(key);
    let key = key.map_err(|error| Error::usage(format!("cannot use the --tlskey key: {error}")))?;
    let identity = CertifiedKey::new(chain, key);
    // Any other error only says that rustls cannot read the certificate, as with X.509 version 1.
    // It is the server that has to.
    if let Err(rustls::Error::InconsistentKeys(rustls::InconsistentKeys::KeyMismatch)) =
        identity.keys_match()
    {
        return Err(Error::usage("the --tlskey key is not the one of the --tlscert certificate"));
    }
    Ok(Arc::new(identity.into()))
}

#[derive(Debug)]
struct Verifier {
    algorithms: WebPkiSupportedAlgorithms,
    /// Those of --tlsca, or else the system's, which are read only once a server needs them.
    trusted: OnceLock<Vec<CertificateDer<'static>>>,
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        own: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        _ocsp_response: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        let trusted = self.trusted.get_or_init(|| rustls_native_certs::load_native_certs().certs);
        let parsed = ParsedCertificate::try_from(own)?;
        if trusted.contains(own) {
            let usage = CertificateUse::of(own, now).ok_or(CertificateError::BadEncoding)?;
            usage.objection.map_or(Ok(()), Err)?;
        } else {
            self.verify_chain(&parsed, intermediates, trusted, now)?;
        }
        verify_server_name(&parsed, name).map(|()| ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        crypto::verify_tls12_signature(message, certificate, signature, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        crypto::verify_tls13_signature(message, certificate, signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}

impl Verifier {
    fn verify_chain(
        &self,
        own: &ParsedCertificate,
        intermediates: &[CertificateDer],
        trusted: &[CertificateDer],
        now: UnixTime,
    ) -> Result<(), rustls::Error> {
        let as_authority = |certificate: &CertificateDer| {
            CertificateUse::of(certificate, now)
                .filter(|usage| usage.can_sign && usage.objection.is_none())
        };
        let mut intermediates = intermediates.to_vec();
        intermediates.retain(|certificate| as_authority(certificate).is_some());
        // rustls overlooks a root's limit on the length of a chain, so each gets only that many.
        let mut roots = BTreeMap::new();
        for (root, usage) in trusted.iter().filter_map(|it| Some((it, as_authority(it)?))) {
            let depth = usage.max_intermediates.min(intermediates.len());
            let store = roots.entry(depth).or_insert_with(RootCertStore::empty);
            store.add_parsable_certificates([root.clone()]);
        }
        let mut outcome = Err(CertificateError::UnknownIssuer.into());
        for (depth, roots) in roots {
            let (allowed, algorithms) = (&intermediates[..depth], self.algorithms.all);
            outcome = outcome.or_else(|_| {
                verify_server_cert_signed_by_trust_anchor(own, &roots, allowed, now, algorithms)
            });
        }
        outcome
    }
}

/// What a certificate says of its own use.
struct CertificateUse {
    /// Why it cannot stand for a server, or vouch for one, now.
    objection: Option<CertificateError>,
    can_sign: bool,
    max_intermediates: usize,
}

impl CertificateUse {
    fn of(certificate: &CertificateDer, now: UnixTime) -> Option<Self> {
        let fields = Certificate::from_der(certificate).ok()?.tbs_certificate;
        let (validity, now) = (fields.validity, Duration::from_secs(now.as_secs()));
        let serves = fields.get::<ExtendedKeyUsage>().ok()?.is_none_or(|(_, uses)| {
            uses.0.iter().any(|it| [ID_KP_SERVER_AUTH, ANY_EXTENDED_KEY_USAGE].contains(it))
        });
        let objection = if now < validity.not_before.to_unix_duration() {
            Some(CertificateError::NotValidYet)
        } else if now > validity.not_after.to_unix_duration() {
            Some(CertificateError::Expired)
        } else {
            (!serves).then_some(CertificateError::InvalidPurpose)
        };
        let constraints = fields.get::<BasicConstraints>().ok()?.map(|(_, it)| it);
        let is_authority = constraints.as_ref().map_or(fields.version != Version::V3, |it| it.ca);
        let may_sign = fields.get::<KeyUsage>().ok()?.is_none_or(|(_, it)| it.key_cert_sign());
        let depth = constraints.and_then(|it| it.path_len_constraint);
        let max_intermediates = depth.map_or(usize::MAX, usize::from);
        Some(Self { objection, can_sign: is_authority && may_sign, max_intermediates })
    }
}
