//! The certificates that a server showed when the connection was made.

use std::net::IpAddr;
use std::time::{Duration, UNIX_EPOCH};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::Serialize;
use x509_cert::der::{self, Decode};
use x509_cert::ext::pkix::name::GeneralName;
use x509_cert::ext::pkix::{BasicConstraints, SubjectAltName};

use super::Connection;
use crate::error::{Error, Result};

#[derive(Serialize)]
pub struct Certificate {
    pub subject: String,
    pub issuer: String,
    /// The subject alternative names.
    pub names: Vec<String>,
    pub serial: String,
    pub is_ca: bool,
    /// These two are RFC 3339, and may be centuries away.
    pub not_before: String,
    pub not_after: String,
    /// How long from now it is still valid.
    #[serde(skip)]
    pub time_left: Duration,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub pem: String,
}

impl Certificate {
    fn parse(der: &[u8]) -> der::Result<Self> {
        let fields = x509_cert::Certificate::from_der(der)?.tbs_certificate;
        let now = UNIX_EPOCH.elapsed().unwrap_or_default();
        let names = fields.get::<SubjectAltName>()?.map(|(_, names)| names.0).unwrap_or_default();
        let lines: String = der.chunks(48).map(|it| BASE64_STANDARD.encode(it) + "\n").collect();
        Ok(Self {
            subject: fields.subject.to_string(),
            issuer: fields.issuer.to_string(),
            names: names.iter().filter_map(name_as_text).collect(),
            serial: fields.serial_number.to_string(),
            is_ca: fields.get::<BasicConstraints>()?.is_some_and(|(_, it)| it.ca),
            not_before: fields.validity.not_before.to_date_time().to_string(),
            not_after: fields.validity.not_after.to_date_time().to_string(),
            time_left: fields.validity.not_after.to_unix_duration().saturating_sub(now),
            pem: format!("-----BEGIN CERTIFICATE-----\n{lines}-----END CERTIFICATE-----\n"),
        })
    }
}

fn name_as_text(name: &GeneralName) -> Option<String> {
    match name {
        GeneralName::DnsName(text)
        | GeneralName::Rfc822Name(text)
        | GeneralName::UniformResourceIdentifier(text) => Some(text.to_string()),
        GeneralName::IpAddress(octets) => {
            let v4 = <[u8; 4]>::try_from(octets.as_bytes()).map(IpAddr::from);
            let v6 = <[u8; 16]>::try_from(octets.as_bytes()).map(IpAddr::from);
            v4.or(v6).ok().map(|address| address.to_string())
        }
        _ => None,
    }
}

impl Connection {
    /// The server's own first. Empty without TLS, and on a connection for [`super::Traffic::Api`],
    /// whose library does not tell them.
    pub fn certificates(&self) -> Result<Vec<Certificate>> {
        let parsed = self.transport.server_certificates().iter().map(|der| Certificate::parse(der));
        parsed.collect::<der::Result<_>>().map_err(|error| {
            Error::failed(format!("cannot read a certificate of {}: {error}", self.target))
        })
    }
}
