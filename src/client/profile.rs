//! The settings of a connection, as flags, the environment and contexts give them.

use std::io::Read;
use std::path::PathBuf;

use crate::error::{Error, Result};

const MAX_SECRET_FILE_SIZE: u64 = 1 << 20;

/// Connection settings from one source: flags, the environment or a context. Empty means unset.
/// The fields are named as in a context file. No `Debug`, since it holds secrets.
#[derive(Clone, Default)]
pub struct Profile {
    pub url: String,
    pub user: String,
    pub password: String,
    pub token: String,
    pub creds: String,
    pub nkey: String,
    pub user_jwt: String,
    pub user_seed: String,
    pub cert: String,
    pub key: String,
    pub ca: String,
    pub socks_proxy: String,
    pub jetstream_domain: String,
    pub jetstream_api_prefix: String,
    pub jetstream_event_prefix: String,
    pub inbox_prefix: String,
    pub tls_first: Option<bool>,
}

/// The context key, the flag and the variable of each setting that only a server can use.
pub(super) const SERVER_ONLY: [(&str, &str, &str); 12] = [
    ("url", "--server", "NATS_URL"),
    ("user", "--user", "NATS_USER"),
    ("password", "--password", "NATS_PASSWORD"),
    ("token", "--token", "NATS_TOKEN"),
    ("creds", "--creds", "NATS_CREDS"),
    ("nkey", "--nkey", "NATS_NKEY"),
    ("user_jwt", "--jwt", "NATS_JWT"),
    ("user_seed", "--seed", "NATS_SEED"),
    ("cert", "--tlscert", "NATS_CERT"),
    ("key", "--tlskey", "NATS_KEY"),
    ("ca", "--tlsca", "NATS_CA"),
    ("socks_proxy", "--socks-proxy", "NATS_SOCKS_PROXY"),
];

/// The settings that name a file.
pub(super) const FILE_KEYS: [&str; 5] = ["creds", "nkey", "cert", "key", "ca"];

impl Profile {
    /// The variables that name a server, or hold its credentials.
    pub fn variables() -> impl Iterator<Item = &'static str> {
        SERVER_ONLY.iter().map(|(.., variable)| *variable).chain(["NATS_CONTEXT"])
    }

    /// The text settings, by their keys in a context file.
    pub(super) fn texts(&mut self) -> [(&'static str, &mut String); 16] {
        [
            ("url", &mut self.url),
            ("user", &mut self.user),
            ("password", &mut self.password),
            ("token", &mut self.token),
            ("creds", &mut self.creds),
            ("nkey", &mut self.nkey),
            ("user_jwt", &mut self.user_jwt),
            ("user_seed", &mut self.user_seed),
            ("cert", &mut self.cert),
            ("key", &mut self.key),
            ("ca", &mut self.ca),
            ("socks_proxy", &mut self.socks_proxy),
            ("jetstream_domain", &mut self.jetstream_domain),
            ("jetstream_api_prefix", &mut self.jetstream_api_prefix),
            ("jetstream_event_prefix", &mut self.jetstream_event_prefix),
            ("inbox_prefix", &mut self.inbox_prefix),
        ]
    }

    pub(super) fn from_environment() -> Self {
        let mut profile = Self::default();
        for (key, slot) in profile.texts() {
            if let Some((.., variable)) = SERVER_ONLY.iter().find(|(name, ..)| *name == key) {
                *slot = std::env::var_os(variable).unwrap_or_default().to_string_lossy().into();
            }
        }
        profile
    }

    /// Fills what is unset from `weaker`.
    pub(super) fn over(mut self, mut weaker: Self) -> Self {
        for ((_, slot), (_, fallback)) in self.texts().into_iter().zip(weaker.texts()) {
            if slot.is_empty() {
                *slot = std::mem::take(fallback);
            }
        }
        Self { tls_first: self.tls_first.or(weaker.tls_first), ..self }
    }

    /// Names a setting here that makes no sense without a server.
    pub(super) fn server_only(&self) -> Option<String> {
        let mut profile = self.clone();
        let mut set = profile.texts().into_iter().filter(|(_, text)| !text.is_empty());
        let found = set.find_map(|(key, _)| SERVER_ONLY.iter().find(|(name, ..)| *name == key));
        let named = found.map(|(_, flag, variable)| format!("{flag} (or {variable})"));
        named
            .or((self.tls_first == Some(true)).then(|| "--tlsfirst".into()))
            .or((!self.jetstream_event_prefix.is_empty()).then(|| "--js-event-prefix".into()))
    }
}

/// Contexts keep paths as they were typed, `~` included.
pub(super) fn path(text: &str) -> PathBuf {
    let home = text.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    home.unwrap_or_else(|| text.into())
}

/// The error leaves the path out, in case the secret itself was given in its place.
pub(super) fn read_file(what: &str, location: &str) -> Result<String> {
    std::fs::File::open(path(location))
        .and_then(|file| std::io::read_to_string(file.take(MAX_SECRET_FILE_SIZE)))
        .map_err(|error| Error::usage(format!("cannot read the {what} file: {error}")))
}
