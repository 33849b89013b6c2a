//! The ports: for clients, for monitoring and for WebSocket.

use std::net::{IpAddr, Ipv4Addr, ToSocketAddrs};

use super::section::{Field, Result, Section};
use super::{Settings, tls};
use crate::server::auth::Credentials;
use crate::server::conf::{Position, Value};
use crate::server::tls::TlsOptions;
use crate::server::websocket::{Origin, Upgrade};

/// What a file says of an address.
#[derive(Default)]
pub struct Endpoint {
    host: Option<(String, Position)>,
    /// 0 picks a free one.
    pub port: Option<u16>,
}

impl Endpoint {
    /// The address of its host, if it names one.
    pub fn resolve(&self) -> Result<Option<IpAddr>> {
        let Some((host, at)) = &self.host else { return Ok(None) };
        if host == "localhost" {
            return Ok(Some(Ipv4Addr::LOCALHOST.into()));
        }
        match (host.as_str(), 0).to_socket_addrs() {
            Ok(mut found) => Ok(found.next().map(|address| address.ip())),
            Err(error) => Err(at.error(format_args!("cannot find the host {host:?}: {error}"))),
        }
    }

    fn set_host(&mut self, host: &str, field: Field) {
        let host = host.trim_matches(['[', ']']);
        self.host = (!host.is_empty()).then(|| (host.into(), field.item.at.clone()));
    }

    fn set_port(&mut self, port: i64, field: Field) -> Result<()> {
        self.port = match port {
            0 => None,
            -1 => Some(0),
            _ => Some(
                u16::try_from(port)
                    .map_err(|_| field.expected("a port up to 65535, or -1 for a free one"))?,
            ),
        };
        Ok(())
    }

    /// From a setting for both host and port, and one for each.
    fn read(section: &mut Section, [both, host, port]: [&'static str; 3]) -> Result<Self> {
        let mut endpoint = Self::default();
        if let Some(field) = section.take(both)? {
            let parts = match &field.item.value {
                Value::Integer(port) => Some(("", *port)),
                Value::Text(text) => text
                    .rsplit_once(':')
                    .filter(|(host, _)| host.starts_with('[') || !host.contains(':'))
                    .and_then(|(host, port)| Some((host, port.parse().ok()?))),
                _ => None,
            };
            let (host, port) = parts.ok_or_else(|| field.expected("a port, or HOST:PORT"))?;
            endpoint.set_host(host, field);
            endpoint.set_port(port, field)?;
        }
        if let Some(field) = section.take(host)? {
            endpoint.set_host(field.text()?, field);
        }
        if let Some(field) = section.take(port)? {
            endpoint.set_port(field.integer()?, field)?;
        }
        Ok(endpoint)
    }
}

pub struct WebSocketSettings {
    pub endpoint: Endpoint,
    pub tls: Option<(TlsOptions, Position)>,
    pub upgrade: Upgrade,
    /// In place of the server's.
    pub credentials: Option<Credentials>,
    pub no_auth_user: Option<(String, Position)>,
    pub at: Position,
}

const LISTEN: [&str; 3] = ["listen", "host net", "port"];

pub fn read(top: &mut Section, settings: &mut Settings) -> Result<()> {
    settings.client = Endpoint::read(top, LISTEN)?;
    settings.tls = top.read("tls", tls::read)?;
    let is_optional = top.flag("allow_non_tls")?;
    settings.tls.iter_mut().for_each(|(tls, _)| tls.rules.is_optional = is_optional);
    let monitor = Endpoint::read(top, ["http", "", "http_port monitor_port"])?;
    settings.monitor = monitor.port.is_some().then_some(monitor);
    top.skip("https", Field::anything)?;
    top.skip("https_port", Field::integer)?;
    top.skip("http_base_path", Field::text)?;
    settings.websocket = top.read("websocket ws", read_websocket)?.flatten();
    Ok(())
}

/// `None` if it has no port, and so is off.
fn read_websocket(field: Field) -> Result<Option<WebSocketSettings>> {
    let mut section = field.section()?;
    let (endpoint, tls) = (Endpoint::read(&mut section, LISTEN)?, section.read("tls", tls::read)?);
    if !section.flag("no_tls")? && tls.is_none() && endpoint.port.is_some() {
        return Err(field.error("needs a tls block, or no_tls: true"));
    }
    let origins = "allowed_origins allowed_origin allow_origins allow_origin origins origin";
    let origins = section.take(origins)?.map(Field::one_or_many).unwrap_or_default();
    let origins = origins.into_iter().map(|field| {
        let origin = Origin::parse(field.text()?);
        origin.ok_or_else(|| field.expected(r#"URLs such as "https://app.example.com""#))
    });
    let mut upgrade = Upgrade {
        origins: origins.collect::<Result<_>>()?,
        is_same_origin_only: section.flag("same_origin")?,
        timeout: section.read("handshake_timeout", Field::duration)?.flatten(),
        headers: section.read("headers", read_headers)?.unwrap_or_default(),
        user_cookie: section.text("user_cookie")?.into(),
        password_cookie: section.text("pass_cookie")?.into(),
        token_cookie: section.text("token_cookie")?.into(),
        auth_timeout: None,
    };
    let mut credentials = None;
    if let Some(field) = section.take("authorization authentication")? {
        let mut section = field.section()?;
        credentials = super::users::read_single(&mut section, field)?;
        upgrade.auth_timeout = section.read("timeout", Field::timeout)?.flatten();
        section.finish()?;
    }
    let no_auth_user = section.read("no_auth_user", super::users::read_name)?.flatten();
    section.refuse("jwt_cookie", "an operator and its JWTs")?;
    section.skip("advertise", Field::text)?;
    section.skip("compress compression", Field::flag)?;
    section.skip("ping_interval", Field::interval)?;
    section.finish()?;
    let (is_on, at) = (endpoint.port.is_some(), field.item.at.clone());
    Ok(is_on.then_some(WebSocketSettings { endpoint, tls, upgrade, credentials, no_auth_user, at }))
}

/// As lines of an HTTP response.
fn read_headers(field: Field) -> Result<String> {
    let lines = field.entries()?.map(|header| {
        let (name, value) = (header.key.to_ascii_lowercase(), header.text()?);
        let reserved = ["host", "content-length", "connection", "upgrade", "nats-no-masking"];
        if reserved.contains(&&*name) || name.starts_with("sec-websocket-") {
            return Err(header.error("is a header that only the server may set"));
        }
        let is_name =
            !name.is_empty() && name.bytes().all(|it| it.is_ascii_graphic() && it != b':');
        match is_name && !value.contains(char::is_control) {
            true => Ok(format!("{}: {value}\r\n", header.key)),
            false => Err(header.error("cannot be sent as an HTTP header")),
        }
    });
    lines.collect()
}
