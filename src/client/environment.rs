//! Targets beyond the command's own: the same one as a child's variables, and a second one.

use std::ffi::OsString;
use std::path::{self, PathBuf};

use super::context_files::Contexts;
use super::login::credentials_in;
use super::profile::{FILE_KEYS, SERVER_ONLY};
use super::remote::Remote;
use super::target::prefixes;
use super::tls::names_tls;
use super::{Location, Profile, Target, context};
use crate::error::Result;

fn absolute(path: PathBuf) -> OsString {
    path::absolute(&path).unwrap_or(path).into()
}

impl Target {
    /// What to set, and with `None` to unset, so that a natsy started from here reaches this target.
    pub fn variables(&self) -> Vec<(&'static str, Option<OsString>)> {
        let (store, context, mut profile) = match &self.location {
            Location::Local { store, .. } => {
                (Some(absolute(store.clone())), None, Profile::default())
            }
            Location::Remote(remote) => {
                let mut profile = remote.profile.clone();
                let shared = (profile.user.clone(), profile.password.clone());
                let has_own = |it: &async_nats::ServerAddr| {
                    it.has_user_pass() && credentials_in(it) != shared
                };
                if !remote.servers.iter().any(has_own) {
                    profile.url = remote.urls();
                }
                (None, remote.context.clone().map(Into::into), profile)
            }
        };
        let mut variables = vec![("NATSY_STORE", store), ("NATS_CONTEXT", context)];
        for (key, text) in profile.texts() {
            let value = match text.as_str() {
                "" => None,
                file if FILE_KEYS.contains(&key) && !file.starts_with("~/") => {
                    Some(absolute(file.into()))
                }
                text => Some(text.into()),
            };
            let known = SERVER_ONLY.iter().find(|(name, ..)| *name == key);
            variables.extend(known.map(|(.., variable)| (*variable, value)));
        }
        variables
    }

    /// The flags in force that no variable can pass on.
    pub fn flags_without_variables(&self) -> Vec<&'static str> {
        let Location::Remote(remote) = &self.location else { return Vec::new() };
        let saved = remote.context.as_deref().and_then(|name| context::load(name).ok());
        let (used, saved) = (&remote.profile, saved.unwrap_or_default());
        let flags = [
            ("--js-domain", used.jetstream_domain != saved.jetstream_domain),
            ("--js-api-prefix", used.jetstream_api_prefix != saved.jetstream_api_prefix),
            ("--inbox-prefix", used.inbox_prefix != saved.inbox_prefix),
            ("--tlsfirst", used.tls_first.unwrap_or(false) != saved.tls_first.unwrap_or(false)),
        ];
        flags.into_iter().filter_map(|(flag, differs)| differs.then_some(flag)).collect()
    }

    /// A second server, which is never shown this one's credentials or those of the environment.
    pub fn at_server(&self, url: &str) -> Result<Self> {
        self.at(Remote::new(Profile { url: url.into(), ..Profile::default() }, None)?)
    }

    /// A second server, as its context alone describes it.
    pub fn at_context(&self, name: &str) -> Result<Self> {
        self.at(Remote::new(context::load(name)?, Some(name.into()))?)
    }

    /// The server at `url`, with the credentials of the context that names it, if one does.
    pub fn at_known_server(&self, url: &str) -> Result<Self> {
        let bare = Remote::new(Profile { url: url.into(), ..Profile::default() }, None)?;
        let names_it = |remote: &Remote| {
            remote.servers.iter().any(|saved| {
                let is_same = |it: &async_nats::ServerAddr| {
                    (it.host(), it.port()) == (saved.host(), saved.port())
                };
                // Credentials meant for TLS are not sent without it.
                bare.servers.iter().all(|it| is_same(it) && names_tls(it) >= names_tls(saved))
            })
        };
        let saved = context_names().into_iter().find_map(|name| {
            Remote::new(context::load(&name).ok()?, Some(name)).ok().filter(names_it)
        });
        match saved {
            Some(mut remote) => {
                let named =
                    bare.servers.iter().map(|it| (it.host(), it.port())).collect::<Vec<_>>();
                let own = remote.servers.iter().find(|it| named.contains(&(it.host(), it.port())));
                if let Some(own) = own.filter(|it| it.has_user_pass()) {
                    (remote.profile.user, remote.profile.password) = credentials_in(own);
                }
                self.at(Remote { servers: bare.servers, ..remote })
            }
            None => self.at(bare),
        }
    }

    pub fn of_store(store: PathBuf, timeout: std::time::Duration) -> Self {
        Self {
            location: Location::Local { store, chosen: true },
            timeout,
            api_prefix: "$JS.API".into(),
            inbox_prefix: "_INBOX".into(),
            connection_name: "natsy".into(),
            trace: false,
        }
    }

    /// The store that this process serves.
    pub fn of_own_store(store: PathBuf, timeout: std::time::Duration) -> Self {
        let connection_name = crate::protocol::api::OWN_CONNECTION.into();
        Self { connection_name, ..Self::of_store(store, timeout) }
    }

    /// A server that this process has started. The environment and the contexts have no say.
    pub fn of_server(profile: Profile, timeout: std::time::Duration) -> Result<Self> {
        Self::of_store(PathBuf::new(), timeout).at(Remote::new(profile, None)?)
    }

    fn at(&self, remote: Remote) -> Result<Self> {
        let [api_prefix, _, inbox_prefix] =
            prefixes(&remote.profile).map_err(|it| it.at(&remote))?;
        Ok(Self {
            location: Location::Remote(Box::new(remote)),
            api_prefix,
            inbox_prefix,
            ..self.clone()
        })
    }
}

/// The selected context, and then all of them by name.
fn context_names() -> Vec<String> {
    let names = Contexts::locate().and_then(|contexts| contexts.names()).unwrap_or_default();
    context::selected().ok().flatten().into_iter().chain(names).collect()
}
