//! Tells the ways in which connecting fails apart, since each has its own remedy.

use std::io;

use async_nats::{ConnectError, ConnectErrorKind};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use serde_json::Value;

use super::remote::Remote;
use crate::error::{Error, Kind};
use crate::protocol::api::{SECOND, Time};

const CHECK_ADDRESS: &str =
    "check the address and that the server is running; --local needs no server";

impl Remote {
    pub(super) fn explain(&self, error: &ConnectError) -> Error {
        let source = std::error::Error::source(error);
        let cause = source.map_or(error.to_string(), |it| it.to_string());
        let cause = cause.trim_start_matches("nats: ");
        let io_kind = source.and_then(|it| it.downcast_ref::<io::Error>()).map(io::Error::kind);
        let lower = cause.to_lowercase();
        let (cause, hint) = match error.kind() {
            ConnectErrorKind::AuthorizationViolation => self.rejection(),
            _ if lower.contains("authentication expired") => self.rejection(),
            ConnectErrorKind::Authentication => {
                ("the nkey seed cannot sign".into(), "check --nkey, --seed or --creds")
            }
            ConnectErrorKind::TimedOut => (
                "timed out before the server's greeting".into(),
                "--timeout allows longer; a server that starts with TLS needs --tlsfirst",
            ),
            ConnectErrorKind::Dns => {
                (format!("the host name does not resolve: {cause}"), "check the address")
            }
            ConnectErrorKind::Configuration => {
                ("TLS options do not go with a ws:// URL".into(), "use wss://")
            }
            _ if io_kind == Some(io::ErrorKind::ConnectionRefused) => {
                ("the connection was refused".into(), CHECK_ADDRESS)
            }
            _ if lower.contains("received fatal alert") && lower.contains("cert")
                || lower.contains("unknownca") =>
            {
                let what = match self.profile.cert.is_empty() {
                    true => "the server demands a client certificate",
                    false => "the server does not accept the client certificate",
                };
                (format!("{what} ({cause})"), "check --tlscert and --tlskey")
            }
            _ if lower.contains("invalid peer certificate") || lower.contains("not valid for") => (
                format!("the server's certificate is not trusted ({cause})"),
                "--tlsca names a private authority; the URL's host must be in the certificate",
            ),
            _ if lower.contains("corrupt message") => {
                (format!("the server does not start with TLS ({cause})"), "leave out --tlsfirst")
            }
            ConnectErrorKind::Tls => {
                (format!("TLS failed: {cause}"), "check --tlsca, --tlscert and --tlskey")
            }
            _ => (cause.into(), CHECK_ADDRESS),
        };
        Error::new(Kind::Connection, format!("cannot connect to {self}: {cause}")).hint(hint)
    }

    /// The server gives one answer to every bad login, so the cause is worked out from ours.
    fn rejection(&self) -> (String, &'static str) {
        if let Some(expiry) = self.jwt_expiry().filter(|expiry| *expiry <= Time::now()) {
            return (format!("the credentials expired at {expiry}"), "get new credentials");
        }
        let profile = &self.profile;
        let (why, hint) = if !profile.creds.is_empty() || !profile.user_jwt.is_empty() {
            (
                "the server does not accept these credentials",
                "are they revoked, or for another operator?",
            )
        } else if !profile.nkey.is_empty() {
            ("the server does not know this nkey", "check --nkey")
        } else if !profile.password.is_empty() {
            ("wrong user or password", "check --user and --password")
        } else if !profile.token.is_empty() || !profile.user.is_empty() {
            ("wrong token", "check --token; a user without a password is sent as a token")
        } else {
            (
                "the server wants credentials",
                "add --user and --password, --token, --nkey or --creds",
            )
        };
        (format!("authorization failed: {why}"), hint)
    }

    fn jwt_expiry(&self) -> Option<Time> {
        let credentials = self.credentials().ok()??;
        let jwt = credentials.lines().find(|line| line.starts_with("ey"))?;
        let claims = BASE64_URL_SAFE_NO_PAD.decode(jwt.split('.').nth(1)?).ok()?;
        let seconds = serde_json::from_slice::<Value>(&claims).ok()?["exp"].as_i64()?;
        (seconds > 0).then(|| Time(seconds.saturating_mul(SECOND)))
    }
}
