//! Laying a command's flags over a file's addresses, credentials and certificate.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use super::Settings;
use super::listening::Endpoint;
use super::section::Result;
use crate::server::auth::Credentials;
use crate::server::conf::Position;
use crate::server::config::{Config, WebSocket};
use crate::server::tls::{Tls, TlsOptions};

const LOOPBACK: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);
const DEFAULT_PORT: u16 = 4222;

#[derive(Clone, Copy)]
pub enum Listen {
    /// Where the flags say, and else where the file does.
    Flags { addr: Option<IpAddr>, port: Option<u16> },
    /// On free ports of loopback, whatever the file says.
    Scratch,
}

impl Settings {
    /// In place of all the file's tokens and users, on every port.
    pub fn replace_credentials(&mut self, credentials: Credentials) {
        let own = self.websocket.as_mut().and_then(|websocket| websocket.credentials.take());
        if self.config.credentials.are_required() || own.is_some() {
            self.unused.push("its users and tokens (the flags replace them)".into());
        }
        // With its users gone, nobody could ask what only the system account may.
        self.config.account.system_name = None;
        self.config.credentials = credentials;
    }

    /// The rest of the file's `tls` block still holds.
    pub fn replace_certificate(
        &mut self,
        certificate: String,
        key: String,
    ) -> std::result::Result<(), String> {
        let rest = self.tls.take().map(|(options, _)| options).unwrap_or_default();
        self.config.tls = Some(TlsOptions { certificate, key, ..rest }.load()?);
        Ok(())
    }

    /// Looks up the hosts and reads the certificates.
    pub fn resolve(self, listen: Listen, http_port: Option<u16>) -> Result<Config> {
        let Self { client, tls, monitor, websocket, mut config, .. } = self;
        let (addr, port, others_port) = match listen {
            Listen::Flags { addr, port } => (addr, port, None),
            Listen::Scratch => (Some(LOOPBACK), Some(0), Some(0)),
        };
        // Unlike nats-server, natsy keeps to loopback unless it is told otherwise.
        let host =
            addr.map_or_else(|| client.resolve(), |addr| Ok(Some(addr)))?.unwrap_or(LOOPBACK);
        config.address = SocketAddr::new(host, port.or(client.port).unwrap_or(DEFAULT_PORT));
        // A flag can draw the other ports in to loopback, but cannot open one that the file keeps there.
        let address_of = |other: &Endpoint, port: Option<u16>| -> Result<SocketAddr> {
            let own =
                if addr.is_some_and(|it| it.is_loopback()) { None } else { other.resolve()? };
            let port = port.or(others_port).or(other.port).unwrap_or_default();
            Ok(SocketAddr::new(own.unwrap_or(host), port))
        };
        if monitor.is_some() || http_port.is_some() {
            config.monitor = Some(address_of(&monitor.unwrap_or_default(), http_port)?);
        }
        config.tls = load(tls)?.or(config.tls);
        if let Some(websocket) = websocket {
            config.websocket = Some(WebSocket {
                address: address_of(&websocket.endpoint, None)?,
                credentials: websocket.credentials.unwrap_or_else(|| config.credentials.clone()),
                tls: load(websocket.tls)?,
                upgrade: websocket.upgrade,
            });
        }
        Ok(config)
    }
}

fn load(tls: Option<(TlsOptions, Position)>) -> Result<Option<Tls>> {
    tls.map(|(options, at)| options.load().map_err(|why| at.error(why))).transpose()
}
