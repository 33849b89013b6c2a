//! Tells the ways in which connecting fails apart, since each has its own remedy.

use std::io;

use super::Validity;
use super::login::Login;
use super::remote::Remote;
use crate::error::{Error, Kind};
use crate::protocol::api::Time;

const CHECK_ADDRESS: &str =
    "check the address and that the server is running; --local needs no server";

#[derive(Debug, PartialEq, Eq)]
pub enum ConnectFailure {
    /// Nothing listens there.
    Refused,
    TimedOut,
    Dns(String),
    LoginRejected,
    /// TLS was asked for, and the server has none.
    NoTls,
    /// async-nats could not read all of the system's certificates.
    SystemCertificates,
    Other(String),
}

impl ConnectFailure {
    /// From what the server or the TLS library said.
    pub fn from_text(text: String) -> Self {
        let lower = text.to_lowercase();
        let about_login = ["authorization violation", "authentication expired", "revoked"];
        let is_rejection = about_login.iter().any(|words| lower.contains(words));
        if is_rejection && !lower.contains("cert") {
            Self::LoginRejected
        } else {
            Self::Other(text)
        }
    }
}

impl From<io::Error> for ConnectFailure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::ConnectionRefused => Self::Refused,
            _ => Self::Other(error.to_string()),
        }
    }
}

impl Remote {
    pub(super) fn explain(&self, failure: &ConnectFailure, login: &Login) -> Error {
        let (cause, hint) = match failure {
            ConnectFailure::Refused => ("the connection was refused".into(), CHECK_ADDRESS),
            ConnectFailure::TimedOut => (
                "timed out before the server's greeting".into(),
                "--timeout allows longer; a server that starts with TLS needs --tlsfirst",
            ),
            ConnectFailure::Dns(cause) => {
                (format!("the host name does not resolve: {cause}"), "check the address")
            }
            ConnectFailure::LoginRejected => rejection(login),
            ConnectFailure::NoTls => (
                "TLS was asked for, and the server does not offer it".into(),
                "leave out tls://, --tlsca and --tlscert, or give the server a certificate",
            ),
            ConnectFailure::SystemCertificates => (
                "the system's certificates cannot be read".into(),
                "check SSL_CERT_FILE and SSL_CERT_DIR",
            ),
            ConnectFailure::Other(cause) => self.explain_text(cause),
        };
        Error::new(Kind::Connection, format!("cannot connect to {self}: {cause}")).hint(hint)
    }

    fn explain_text(&self, cause: &str) -> (String, &'static str) {
        let lower = cause.to_lowercase();
        match () {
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
                "--tlsca names a private authority, which must be in date; the URL's host must be \
                 among the certificate's subject alternative names",
            ),
            _ if lower.contains("corrupt message") => {
                (format!("the server does not start with TLS ({cause})"), "leave out --tlsfirst")
            }
            _ if lower.contains("maximum") && lower.contains("connections") => (
                format!("the server has no room for another connection ({cause})"),
                "close another client, or raise the server's or the account's limit",
            ),
            _ if lower.contains("received fatal alert") => {
                (format!("TLS failed: {cause}"), "check --tlsca, --tlscert and --tlskey")
            }
            _ => (cause.into(), CHECK_ADDRESS),
        }
    }
}

/// The server gives one answer to every bad login, so the cause is worked out from ours.
fn rejection(login: &Login) -> (String, &'static str) {
    let expiry = login.jwt.as_deref().and_then(Validity::of_jwt).map(|it| it.until);
    if let Some(expiry) = expiry.filter(|expiry| !expiry.is_never() && *expiry <= Time::now()) {
        return (format!("the credentials expired at {expiry}"), "get new credentials");
    }
    let (why, hint) = match login {
        Login { jwt: Some(_), key: None, .. } => {
            ("the server does not accept this JWT alone", "only a bearer JWT works without --seed")
        }
        Login { jwt: Some(_), .. } => (
            "the server does not accept these credentials",
            "are they revoked, or for another operator?",
        ),
        Login { key: Some(_), .. } => ("the server does not know this nkey", "check --nkey"),
        Login { password: Some(_), .. } => {
            ("wrong user or password", "check --user and --password")
        }
        Login { token: Some(_), .. } => ("wrong token", "check --token"),
        Login { user: Some(_), .. } => {
            ("wrong token, or a user without its password", "check --token, or add --password")
        }
        _ => (
            "the server wants credentials",
            "add --user and --password, --token, --nkey or --creds",
        ),
    };
    (format!("authorization failed: {why}"), hint)
}
