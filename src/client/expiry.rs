//! When the credentials and certificates of a connection stop working.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use nkeys::KeyPair;
use serde::Deserialize;
use tokio_rustls::rustls::pki_types::CertificateDer;
use x509_cert::der::Decode;
use x509_cert::{Certificate, TbsCertificate};

use super::login::{Login, find_line};
use super::profile::read_file;
use super::tls::certificates;
use super::{Connection, Location};
use crate::error::{Error, Result};
use crate::protocol::api::{SECOND, Time};

#[derive(Clone, Copy)]
pub struct Validity {
    /// "Never" if it is not known.
    pub from: Time,
    /// "Never" if it does not expire.
    pub until: Time,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Credential {
    UserJwt,
    ClientCertificate,
    /// The server's own, or an intermediate one that it showed.
    ServerCertificate,
    /// The certificate of `--tlsca` that vouches for the server.
    Authority,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Claims {
    iat: i64,
    exp: i64,
    iss: String,
}

impl Claims {
    fn of(jwt: &str) -> Option<Self> {
        serde_json::from_slice(&BASE64_URL_SAFE_NO_PAD.decode(jwt.split('.').nth(1)?).ok()?).ok()
    }
}

/// Version 1 of NATS's JWTs signs only the claims, and version 2 the header too.
fn is_signed_by_issuer(jwt: &str) -> Option<bool> {
    let issuer = KeyPair::from_public_key(&Claims::of(jwt)?.iss).ok()?;
    let (both, signature) = jwt.rsplit_once('.')?;
    let (signature, claims) =
        (BASE64_URL_SAFE_NO_PAD.decode(signature).ok()?, both.split_once('.')?.1);
    Some([both, claims].iter().any(|signed| issuer.verify(signed.as_bytes(), &signature).is_ok()))
}

impl Validity {
    fn of_seconds(from: i64, until: i64) -> Self {
        let time = |seconds: i64| Time(seconds.max(0).saturating_mul(SECOND));
        Self { from: time(from), until: time(until) }
    }

    pub(super) fn of_jwt(jwt: &str) -> Option<Self> {
        Claims::of(jwt).map(|claims| Self::of_seconds(claims.iat, claims.exp))
    }

    /// Of the JWT in a credentials file, or in a file of its own.
    pub fn of_credentials(path: &str) -> Result<Self> {
        let jwt = find_line(&read_file("credentials", path)?, "ey");
        jwt.filter(|jwt| is_signed_by_issuer(jwt) == Some(true))
            .and_then(|jwt| Self::of_jwt(&jwt))
            .ok_or_else(|| Error::usage("the credentials file holds no valid JWT"))
    }

    fn of_certificate(certificate: &TbsCertificate) -> Self {
        let [from, until] = [certificate.validity.not_before, certificate.validity.not_after]
            .map(|time| time.to_unix_duration().as_secs() as i64);
        Self::of_seconds(from, until)
    }
}

fn parsed(chain: &[CertificateDer]) -> Vec<TbsCertificate> {
    chain.iter().filter_map(|it| Some(Certificate::from_der(it).ok()?.tbs_certificate)).collect()
}

impl Connection {
    /// What this connection rests on that will expire. The server's certificate is known only for
    /// [`super::Traffic::Messages`].
    pub fn expiries(&self) -> Result<Vec<(Credential, Validity)>> {
        let Location::Remote(remote) = &self.target.location else { return Ok(Vec::new()) };
        let in_file = |flag, path: &str| match path {
            "" => Ok(Vec::new()),
            path => certificates(flag, path).map(|chain| parsed(&chain)),
        };
        // A chain may carry an expired certificate that it does not need.
        let soonest = |chain: &[TbsCertificate]| {
            let validities = chain.iter().map(Validity::of_certificate);
            validities.filter(|it| it.until > Time::now()).min_by_key(|it| it.until)
        };
        let shown = parsed(self.transport.server_certificates());
        let vouches = |authority: &&TbsCertificate| {
            !shown.contains(authority) && shown.iter().any(|it| it.issuer == authority.subject)
        };
        let authorities = in_file("--tlsca", &remote.profile.ca)?;
        let authorities = authorities.iter().filter(vouches).map(Validity::of_certificate);
        let jwt = Login::new(&remote.profile)?.jwt;
        let found = [
            (Credential::UserJwt, jwt.as_deref().and_then(Validity::of_jwt)),
            (Credential::ClientCertificate, soonest(&in_file("--tlscert", &remote.profile.cert)?)),
            (Credential::ServerCertificate, soonest(&shown)),
            (Credential::Authority, authorities.max_by_key(|it| it.until)),
        ];
        let expiring = |(what, validity): (_, Option<Validity>)| {
            Some((what, validity.filter(|it| !it.until.is_never())?))
        };
        Ok(found.into_iter().filter_map(expiring).collect())
    }
}
