//! A server's addresses, and the credentials to show it.

use std::fmt;
use std::io::Read;
use std::path::PathBuf;

use async_nats::{ConnectOptions, ServerAddr};
use percent_encoding::percent_decode_str;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};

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

#[derive(Clone)]
pub struct Remote {
    pub(super) servers: Vec<ServerAddr>,
    pub(super) context: Option<String>,
    pub(super) profile: Profile,
}

impl Remote {
    pub(super) fn new(mut profile: Profile, context: Option<String>) -> Result<Self> {
        if !profile.socks_proxy.is_empty() {
            return Err(Error::usage("natsy cannot connect through a SOCKS proxy")
                .hint("leave out --socks-proxy, NATS_SOCKS_PROXY and the context's socks_proxy"));
        }
        // A context without a URL means this machine, as in `nats`.
        let urls = if profile.url.is_empty() { "127.0.0.1" } else { &profile.url };
        let servers: Vec<_> = urls.split(',').map(parse_url).collect::<Result<_>>()?;
        // async-nats parses the credentials in a URL but does not send them.
        if let Some(server) = servers.iter().find(|server| server.has_user_pass()) {
            let decode = |text: Option<&str>| {
                percent_decode_str(text.unwrap_or_default()).decode_utf8_lossy().into_owned()
            };
            (profile.user, profile.password) =
                (decode(server.username()), decode(server.password()));
        }
        Ok(Self { servers, context, profile })
    }

    /// The addresses, without their credentials.
    pub fn urls(&self) -> String {
        let urls = self.servers.iter().map(|server| {
            let url = server.clone().into_inner();
            format!("{}://{}:{}", server.scheme(), url.host_str().unwrap_or(""), server.port())
        });
        urls.collect::<Vec<_>>().join(",")
    }

    pub(super) fn options(&self) -> Result<ConnectOptions> {
        let Profile { user, password, token, nkey, cert, key, ca, .. } = &self.profile;
        let mut options = ConnectOptions::new();
        match (user.is_empty(), password.is_empty()) {
            (false, false) => options = options.user_and_password(user.clone(), password.clone()),
            // As in `nats`, a user without a password is a token.
            (false, true) => options = options.token(user.clone()),
            (true, false) => return Err(Error::usage("a password needs a user").hint("add --user")),
            (true, true) => {}
        }
        if !token.is_empty() {
            options = options.token(token.clone());
        }
        if !nkey.is_empty() {
            let text = read_secret("nkey", nkey)?;
            let seed = text.lines().find(|line| line.starts_with("SU"));
            let seed = seed.ok_or_else(|| Error::usage("the nkey file holds no user seed"))?;
            options = options.nkey(seed.into());
        }
        if let Some(credentials) = self.credentials()? {
            let invalid = |_| Error::usage("the credentials do not hold a user JWT and its seed");
            options = options.credentials(&credentials).map_err(invalid)?;
        }
        match (cert.is_empty(), key.is_empty()) {
            (false, false) => {
                check_pem::<CertificateDer>("--tlscert", cert, "certificate")?;
                check_pem::<PrivateKeyDer>("--tlskey", key, "unencrypted private key")?;
                options = options.add_client_certificate(path(cert), path(key));
            }
            (true, true) => {}
            _ => return Err(Error::usage("--tlscert and --tlskey go together")),
        }
        if !ca.is_empty() {
            check_pem::<CertificateDer>("--tlsca", ca, "certificate")?;
            options = options.add_root_certificates(path(ca));
        }
        Ok(if self.profile.tls_first == Some(true) { options.tls_first() } else { options })
    }

    /// The options for a server that the cluster told of. Such a server is mostly known by its IP
    /// address, so its certificate is checked against the host name that the user gave.
    pub(super) fn options_for_peer(&self, peer: &ServerAddr) -> Result<ConnectOptions> {
        let is_ip = |host: &str| host.trim_matches(['[', ']']).parse::<std::net::IpAddr>().is_ok();
        let name = self.servers.iter().map(ServerAddr::host).find(|host| !is_ip(host));
        let options = self.options()?;
        Ok(match name.filter(|_| is_ip(peer.host()) && matches!(peer.scheme(), "tls" | "wss")) {
            Some(name) => options.tls_server_name(name),
            None => options,
        })
    }

    /// A user's JWT and seed, in the form of a credentials file.
    pub(super) fn credentials(&self) -> Result<Option<String>> {
        let Profile { creds, user_jwt, user_seed, .. } = &self.profile;
        match (creds.is_empty(), user_jwt.is_empty(), user_seed.is_empty()) {
            (true, true, true) => Ok(None),
            (false, true, true) => read_secret("credentials", creds).map(Some),
            (true, false, false) => Ok(Some(format!(
                "-----BEGIN NATS USER JWT-----\n{user_jwt}\n------END NATS USER JWT------\n\n\
                 -----BEGIN USER NKEY SEED-----\n{user_seed}\n------END USER NKEY SEED------\n"
            ))),
            _ => Err(Error::usage("give either --creds, or --jwt together with --seed")),
        }
    }
}

impl fmt::Display for Remote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.urls())?;
        self.context.as_ref().map_or(Ok(()), |name| write!(f, " (context {name})"))
    }
}

/// The error leaves the URL out, since it may hold a password.
fn parse_url(url: &str) -> Result<ServerAddr> {
    let invalid = |cause: &str| {
        Error::usage(format!("the server URL is not valid: {cause}"))
            .hint("write HOST, HOST:PORT or nats://HOST:PORT, and percent-encode a password")
    };
    let server: ServerAddr = url.trim().parse().map_err(|error: std::io::Error| {
        invalid(error.to_string().trim_start_matches("NATS server URL is invalid: "))
    })?;
    let parsed = server.clone().into_inner();
    // A `/`, `?` or `#` in a secret ends the host early, and the secret would be shown as one.
    let rest = [parsed.path(), parsed.query().unwrap_or(""), parsed.fragment().unwrap_or("")];
    if server.host().is_empty() || rest.iter().any(|part| part.contains('@')) {
        return Err(invalid("it has no host"));
    }
    Ok(server)
}

/// Contexts keep paths as they were typed, `~` included.
pub(super) fn path(text: &str) -> PathBuf {
    let home = text.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    home.unwrap_or_else(|| text.into())
}

/// async-nats reads these files during the handshake, where a bad one looks like a bad server.
fn check_pem<T: PemObject>(flag: &str, location: &str, what: &str) -> Result<()> {
    let parsed = T::from_pem_slice(read_file(flag, location)?.as_bytes());
    parsed.map(drop).map_err(|_| Error::usage(format!("the {flag} file holds no {what} as PEM")))
}

/// Trims each line and ends the last, since async-nats finds nothing in a file that is less tidy.
fn read_secret(what: &str, location: &str) -> Result<String> {
    let text = read_file(what, location)?;
    let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
    Ok(lines.filter(|line| !line.is_empty()).flat_map(|line| [line, "\n"]).collect())
}

/// The error leaves the path out, in case the secret itself was given in its place.
fn read_file(what: &str, location: &str) -> Result<String> {
    std::fs::File::open(path(location))
        .and_then(|file| std::io::read_to_string(file.take(MAX_SECRET_FILE_SIZE)))
        .map_err(|error| Error::usage(format!("cannot read the {what} file: {error}")))
}
