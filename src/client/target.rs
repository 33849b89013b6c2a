//! Which broker a command talks to. It is decided once, by rule: nothing is probed.

use std::fmt;
use std::path::PathBuf;
use std::time::Duration;

use super::Profile;
use super::context;
use super::login::Login;
use super::remote::Remote;
use super::transport::Dial;
use crate::error::{Error, Result, quoted};
use crate::protocol::subject;

/// What the command line says about the target.
pub struct Selection {
    pub profile: Profile,
    pub context: Option<String>,
    pub no_context: bool,
    pub local: bool,
    pub store: Option<PathBuf>,
    pub connection_name: Option<String>,
    pub timeout: Duration,
    pub trace: bool,
}

impl Selection {
    pub fn named_store(&self) -> Option<PathBuf> {
        self.store.clone().or(std::env::var_os("NATSY_STORE").map(Into::into))
    }

    /// The store that is meant, if a local one is.
    pub fn local_store(&self) -> Result<PathBuf> {
        match self.named_store() {
            Some(store) if store.as_os_str().is_empty() => {
                Err(Error::usage("NATSY_STORE is set but empty").hint("name a folder in it"))
            }
            named => named.map_or_else(default_store, Ok),
        }
    }
}

#[derive(Clone)]
pub enum Location {
    Local {
        store: PathBuf,
        /// False when nothing named a target, and the user may have meant a server.
        chosen: bool,
    },
    Remote(Box<Remote>),
}

#[derive(Clone)]
pub struct Target {
    pub location: Location,
    pub timeout: Duration,
    pub(super) api_prefix: String,
    pub(super) inbox_prefix: String,
    pub(super) connection_name: String,
    pub(super) trace: bool,
}

impl Target {
    pub fn resolve(selection: Selection) -> Result<Self> {
        let (location, profile) = choose(&selection)?;
        let [api_prefix, _, inbox_prefix] = prefixes(&profile)?;
        Ok(Self {
            location,
            timeout: selection.timeout,
            api_prefix,
            inbox_prefix,
            connection_name: selection.connection_name.unwrap_or_else(|| "natsy".into()),
            trace: selection.trace,
        })
    }

    /// What comes before `ADVISORY` and `METRIC` in the subjects of JetStream's events.
    pub fn event_prefix(&self) -> Result<String> {
        let [_, prefix, _] = match &self.location {
            Location::Remote(remote) => prefixes(&remote.profile)?,
            Location::Local { .. } => prefixes(&Profile::default())?,
        };
        Ok(prefix)
    }

    /// How to reach `server` with no credentials and no TLS.
    pub(super) fn dial<'a>(&'a self, server: &'a async_nats::ServerAddr) -> Dial<'a> {
        Dial {
            server,
            login: Login::default(),
            tls: None,
            tls_name: server.host(),
            connection_name: &self.connection_name,
            inbox_prefix: &self.inbox_prefix,
            timeout: self.timeout,
        }
    }

    /// A target for each of the URLs.
    pub fn each_server(&self) -> Vec<Self> {
        let Location::Remote(remote) = &self.location else { return vec![self.clone()] };
        let lone = remote.servers.iter().map(|server| {
            let remote = Remote { servers: vec![server.clone()], ..*remote.clone() };
            Self { location: Location::Remote(Box::new(remote)), ..self.clone() }
        });
        lone.collect()
    }

    /// Other servers, reached with this target's credentials.
    pub fn with_servers(&self, urls: &str) -> Result<Self> {
        let Location::Remote(remote) = &self.location else {
            return Err(Error::usage("a second server is named, but no first").hint("add -s URL"));
        };
        let remote = Remote::new(Profile { url: urls.into(), ..remote.profile.clone() }, None)?;
        Ok(Self { location: Location::Remote(Box::new(remote)), ..self.clone() })
    }

    /// Whether JetStream is that of the server and account connected to.
    pub(super) fn has_own_api(&self) -> bool {
        self.api_prefix == "$JS.API"
    }

    /// The JetStream domain, if one was named.
    pub fn domain(&self) -> Option<&str> {
        self.api_prefix.strip_prefix("$JS.")?.strip_suffix(".API")
    }

    /// Whether JetStream is another account's, whose other subjects need imports of their own.
    pub fn has_imported_api(&self) -> bool {
        !self.api_prefix.starts_with("$JS.")
    }

    /// Whether a server stands behind it: a remote one, or `natsy serve` on the local store.
    pub fn has_server(&self) -> bool {
        match &self.location {
            Location::Local { store, .. } => crate::local::is_served(store),
            Location::Remote(_) => true,
        }
    }

    pub fn is_local(&self) -> bool {
        matches!(self.location, Location::Local { .. })
    }

    /// For someone who runs a server, and has not noticed that natsy is not using it.
    pub fn localhost_hint(&self) -> Option<&'static str> {
        matches!(self.location, Location::Local { chosen: false, .. })
            .then_some("for a nats-server on this machine, add -s localhost")
    }

    /// Rewords a "not found" error so that it names this target.
    pub fn not_found(&self, error: Error, what: impl fmt::Display) -> Error {
        let hint = match (&error.hint, self.localhost_hint()) {
            (Some(first), Some(second)) => Some(format!("{first}\n      {second}")),
            (first, second) => first.clone().or(second.map(Into::into)),
        };
        Error { hint, ..error.reworded(format!("{what} {}", self.within())) }
    }

    /// "in the local store ..." or "on nats://...".
    pub fn within(&self) -> String {
        format!("{} {self}", if self.is_local() { "in" } else { "on" })
    }
}

/// Never shows credentials.
impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.location {
            Location::Local { store, .. } => write!(f, "the local store {}", store.display()),
            Location::Remote(remote) => remote.fmt(f),
        }
    }
}

/// The prefixes of the JetStream API, of its events, and of replies.
pub(super) fn prefixes(profile: &Profile) -> Result<[String; 3]> {
    let api = match (&*profile.jetstream_domain, &*profile.jetstream_api_prefix) {
        ("", prefix) => prefix.into(),
        (domain, "") => format!("$JS.{domain}.API"),
        _ => return Err(Error::usage("give a JetStream domain or an API prefix, not both")),
    };
    let checked = |what: &str, given: &str, default: &str| {
        let prefix = if given.is_empty() { default } else { given.trim_end_matches('.') };
        subject::check_literal(prefix)
            .map(|()| prefix.to_owned())
            .map_err(|why| Error::usage(format!("the {what} prefix {} {why}", quoted(prefix))))
    };
    Ok([
        checked("JetStream API", &api, "$JS.API")?,
        checked("JetStream event", &profile.jetstream_event_prefix, "$JS.EVENT")?,
        checked("inbox", &profile.inbox_prefix, "_INBOX")?,
    ])
}

fn choose(selection: &Selection) -> Result<(Location, Profile)> {
    let flags = &selection.profile;
    let remote = |context: Option<String>, environment: Profile| {
        let saved = context.as_deref().map(context::load).transpose()?.unwrap_or_default();
        let profile = flags.clone().over(environment).over(saved);
        Ok((Location::Remote(Box::new(Remote::new(profile.clone(), context)?)), profile))
    };
    let local = |store: PathBuf, chosen: bool, profile: Profile| match profile.server_only() {
        None => Ok((Location::Local { store, chosen }, profile)),
        Some(option) => Err(Error::usage(format!("{option} is for a server, and none is named"))
            .hint("add -s URL; the local store needs no credentials")),
    };
    let environment = Profile::from_environment();

    if !flags.url.is_empty() || selection.context.is_some() {
        if selection.local || selection.store.is_some() {
            return Err(Error::usage("--server and --context do not go with --local or --store")
                .hint("name either a server or a local store"));
        }
        return remote(selection.context.clone(), Profile { url: String::new(), ..environment });
    }
    if selection.local || selection.named_store().is_some() {
        return local(selection.local_store()?, true, flags.clone());
    }
    let named = std::env::var("NATS_CONTEXT").ok().filter(|name| !name.is_empty());
    if named.is_some() || !environment.url.is_empty() {
        return remote(named, environment);
    }
    if !selection.no_context
        && let Some(selected) = context::selected()?
    {
        return remote(Some(selected), environment);
    }
    local(default_store()?, false, flags.clone().over(environment))
}

fn default_store() -> Result<PathBuf> {
    let folder = context::user_folder("XDG_DATA_HOME", ".local/share").ok_or_else(|| {
        Error::usage("there is no home folder to keep the local store in").hint("add --store DIR")
    })?;
    Ok(folder.join("natsy"))
}
