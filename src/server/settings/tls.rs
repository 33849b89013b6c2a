//! A `tls` block.

use std::time::Duration;

use super::section::{Field, Result, Section};
use crate::server::conf::{Position, Value};
use crate::server::tls::{ClientCertificate, TlsOptions, TlsStart};

/// How long `handshake_first: auto` waits for a client to begin, as in nats-server.
const FALLBACK_DELAY: Duration = Duration::from_millis(50);

pub fn read(field: Field) -> Result<(TlsOptions, Position)> {
    let (mut section, mut tls) = (field.section()?, TlsOptions::default());
    section.refuse(
        "cert_store cert_match cert_match_by ca_certs_match",
        "Windows's certificate store",
    )?;
    section.refuse("ocsp_peer", "OCSP checks")?;
    section.refuse("connection_rate_limit", "a limit on the rate of connections")?;
    section.refuse("verify_cert_and_check_known_urls", "a cluster")?;
    section.skip("insecure allow_insecure_cipher_suites cert_match_skip_invalid", Field::flag)?;
    read_pair(&mut section, &mut tls)?;
    if let Some(list) = section.take("certs certificates")? {
        for pair in list.list()? {
            if !tls.certificate.is_empty() {
                return Err(list.lacking("a choice between certificates"));
            }
            let mut pair = pair.section()?;
            read_pair(&mut pair, &mut tls)?;
            pair.finish()?;
        }
    }
    tls.authority = section.text("ca_file")?.into();
    let verify = section.read("verify", |field| match &field.item.value {
        Value::Text(text) if text.eq_ignore_ascii_case("optional") => {
            Ok(ClientCertificate::Optional)
        }
        _ if field.flag()? => Ok(ClientCertificate::Required),
        _ => Ok(ClientCertificate::NotAsked),
    })?;
    let rules = &mut tls.rules;
    rules.maps_users = section.flag("verify_and_map")?;
    rules.client_certificate =
        if rules.maps_users { ClientCertificate::Required } else { verify.unwrap_or_default() };
    rules.timeout = section.read("timeout", Field::timeout)?.flatten();
    rules.start = section.read("handshake_first first immediate", read_start)?.unwrap_or_default();
    rules.pinned_keys = section.read("pinned_certs", read_pins)?.unwrap_or_default();
    let names = |field: Field| field.list()?.map(|it| Ok(it.text()?.to_owned())).collect();
    tls.cipher_suites = section.read("cipher_suites", names)?;
    tls.curves = section.read("curve_preferences", names)?;
    let is_newest_only = section.read("min_version", |field| match field.text() {
        Ok("1.2") => Ok(false),
        Ok("1.3") => Ok(true),
        _ => Err(field.expected(r#""1.2" or "1.3", in quotes"#)),
    })?;
    tls.is_newest_only = is_newest_only.unwrap_or(false);
    section.finish()?;
    Ok((tls, field.item.at.clone()))
}

fn read_pair(section: &mut Section, tls: &mut TlsOptions) -> Result<()> {
    tls.certificate = section.text("cert_file")?.into();
    tls.key = section.text("key_file")?.into();
    Ok(())
}

fn read_start(field: Field) -> Result<TlsStart> {
    let word = field.text().unwrap_or_default().to_ascii_lowercase();
    Ok(match (&field.item.value, word.as_str()) {
        (Value::Bool(true), _) | (_, "true" | "on") => TlsStart::First,
        (Value::Bool(false), _) | (_, "false" | "off") => TlsStart::AfterInfo,
        (_, "auto" | "auto_fallback") => TlsStart::FirstWithin(FALLBACK_DELAY),
        _ => field
            .duration_text()
            .and(field.duration())?
            .map_or(TlsStart::First, TlsStart::FirstWithin),
    })
}

fn read_pins(field: Field) -> Result<Vec<String>> {
    let pins = field.list()?.map(|pin| match pin.text()? {
        hex if hex.len() == 64 && hex.bytes().all(|it| it.is_ascii_hexdigit()) => {
            Ok(hex.to_ascii_lowercase())
        }
        _ => Err(pin.expected("SHA-256 digests of public keys, in hexadecimal")),
    });
    pins.collect()
}
