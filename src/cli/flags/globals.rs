//! The options that every command takes.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::serve_variables::{read, switch};
use super::values::{not_empty, positive_duration};
use crate::client::{Profile, Selection, urls_without_credentials};
use crate::error::{Error, Result};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(5);

// The variables are read by `client`, not by clap: a flag outranks any variable, not just its own.
#[derive(Clone, Default, clap::Args)]
#[command(next_help_heading = "Global options")]
pub struct Globals {
    /// Use this NATS server, or several with commas [env: NATS_URL]
    #[arg(global = true, short, long, value_name = "URL", value_parser = not_empty)]
    server: Option<String>,
    /// Use the server of this `nats` context [env: NATS_CONTEXT]
    #[arg(global = true, long, value_name = "NAME", value_parser = not_empty)]
    context: Option<String>,
    /// Pass over the selected context
    #[arg(global = true, hide_short_help = true, long)]
    no_context: bool,
    /// Use the local store, even if a context or NATS_URL names a server
    #[arg(global = true, long)]
    local: bool,
    /// Use the local store in this folder [env: NATSY_STORE]
    #[arg(global = true, long, value_name = "DIR")]
    pub store: Option<PathBuf>,
    /// Print results, notes and errors as JSON
    #[arg(global = true, short, long)]
    pub json: bool,
    /// How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]
    #[arg(global = true, long, value_name = "DURATION", value_parser = positive_duration)]
    timeout: Option<Duration>,
    /// User name, or a token [env: NATS_USER]
    #[arg(global = true, hide_short_help = true, long, value_parser = not_empty)]
    user: Option<String>,
    /// Password [env: NATS_PASSWORD]
    #[arg(global = true, hide_short_help = true, long, allow_hyphen_values = true, value_parser = not_empty)]
    password: Option<String>,
    /// Token [env: NATS_TOKEN]
    #[arg(global = true, hide_short_help = true, long, allow_hyphen_values = true, value_parser = not_empty)]
    token: Option<String>,
    /// Credentials file [env: NATS_CREDS]
    #[arg(global = true, hide_short_help = true, long, value_name = "FILE", value_parser = not_empty)]
    creds: Option<String>,
    /// File with a user's nkey seed [env: NATS_NKEY]
    #[arg(global = true, hide_short_help = true, long, value_name = "FILE", value_parser = not_empty)]
    nkey: Option<String>,
    /// A user's JWT [env: NATS_JWT]
    #[arg(global = true, hide_short_help = true, long, value_parser = not_empty)]
    jwt: Option<String>,
    /// The seed that goes with --jwt [env: NATS_SEED]
    #[arg(global = true, hide_short_help = true, long, value_parser = not_empty)]
    seed: Option<String>,
    /// Client certificate [env: NATS_CERT]
    #[arg(global = true, hide_short_help = true, long, value_name = "FILE", value_parser = not_empty)]
    tlscert: Option<String>,
    /// The client certificate's key [env: NATS_KEY]
    #[arg(global = true, hide_short_help = true, long, value_name = "FILE", value_parser = not_empty)]
    tlskey: Option<String>,
    /// Certificate authority to trust [env: NATS_CA]
    #[arg(global = true, hide_short_help = true, long, value_name = "FILE", value_parser = not_empty)]
    tlsca: Option<String>,
    /// Start TLS before the server's greeting; --no-tlsfirst overrides a context
    #[arg(global = true, hide_short_help = true, long, alias = "tls-first")]
    tlsfirst: bool,
    #[arg(global = true, hide = true, long, alias = "no-tls-first")]
    no_tlsfirst: bool,
    /// JetStream domain
    #[arg(global = true, hide_short_help = true, long, alias = "domain", value_name = "NAME", value_parser = not_empty)]
    js_domain: Option<String>,
    /// Subject prefix of the JetStream API
    #[arg(global = true, hide_short_help = true, long, value_name = "PREFIX", value_parser = not_empty)]
    js_api_prefix: Option<String>,
    /// Subject prefix of JetStream's events
    #[arg(global = true, hide_short_help = true, long, value_name = "PREFIX", value_parser = not_empty)]
    js_event_prefix: Option<String>,
    // Taken only to be refused with the reason.
    #[arg(global = true, hide = true, long, value_parser = not_empty)]
    socks_proxy: Option<String>,
    /// Subject prefix for replies
    #[arg(global = true, hide_short_help = true, long, value_name = "PREFIX", value_parser = not_empty)]
    inbox_prefix: Option<String>,
    /// The name that the server shows for this connection
    #[arg(global = true, hide_short_help = true, long, value_name = "NAME", value_parser = not_empty)]
    connection_name: Option<String>,
    /// Never offer a list for a missing name
    #[arg(global = true, hide_short_help = true, long)]
    pub no_select: bool,
    /// Show JetStream API requests and their answers
    #[arg(global = true, hide_short_help = true, long)]
    trace: bool,
}

impl Globals {
    /// The flags that chose the target and the way to it, without any secret.
    pub fn target_flags(&self) -> Vec<String> {
        // What names no file may be the secret itself, and a user without a password is a token.
        let file = |flag: &Option<String>| flag.clone().filter(|path| Path::new(path).exists());
        let with_values = [
            ("--context", self.context.clone()),
            ("-s", self.server.as_deref().and_then(urls_without_credentials)),
            ("--store", self.store.as_ref().map(|store| store.display().to_string())),
            ("--user", self.user.clone().filter(|_| self.password.is_some())),
            ("--creds", file(&self.creds)),
            ("--nkey", file(&self.nkey)),
            ("--tlscert", file(&self.tlscert)),
            ("--tlskey", file(&self.tlskey)),
            ("--tlsca", file(&self.tlsca)),
            ("--js-domain", self.js_domain.clone()),
            ("--js-api-prefix", self.js_api_prefix.clone()),
            ("--js-event-prefix", self.js_event_prefix.clone()),
            ("--inbox-prefix", self.inbox_prefix.clone()),
        ];
        let switches = [
            ("--local", self.local),
            ("--no-context", self.no_context),
            ("--tlsfirst", self.tlsfirst),
            ("--no-tlsfirst", self.no_tlsfirst),
        ];
        let with_values =
            with_values.into_iter().filter_map(|(flag, value)| Some([flag.into(), value?]));
        let switches =
            switches.into_iter().filter(|(_, is_on)| *is_on).map(|(flag, _)| flag.into());
        with_values.flatten().chain(switches).collect()
    }

    /// Another context's server gets none of this one's credentials.
    pub fn in_context(&self, name: &str) -> Self {
        let (json, timeout, trace) = (self.json, self.timeout, self.trace);
        match name {
            "" => self.clone(),
            name => Self { context: Some(name.into()), json, timeout, trace, ..Self::default() },
        }
    }

    /// Fills in from NATSY_SERVE_* what the flags left open. The credentials are not among these,
    /// since `run` takes them too.
    pub fn add_serve_variables(&mut self) -> Result<()> {
        let text = |flag| read(flag, |text| Ok(text.to_owned()));
        self.json = self.json || read("json", switch)?.unwrap_or(false);
        if self.store.is_none() && !self.local {
            self.store = text("store")?.map(PathBuf::from);
        }
        if self.timeout.is_none() {
            self.timeout = read("timeout", positive_duration)?;
        }
        if self.js_domain.is_none() {
            self.js_domain = text("domain")?.or(text("js-domain")?);
        }
        Ok(())
    }

    /// How far the target's clock is ahead, if it is that of the `natsy run` around this command.
    pub fn clock_lead(&self) -> Option<i64> {
        let store = PathBuf::from(std::env::var_os("NATSY_STORE")?);
        let is_target = self.context.is_none()
            && self.store.as_ref().is_none_or(|named| *named == store)
            && self.server.as_ref().is_none_or(|url| std::env::var("NATS_URL").as_ref() == Ok(url));
        is_target.then(|| crate::local::clock_lead(&store)).flatten()
    }

    pub fn selection(&self) -> Result<Selection> {
        // clap sees no conflict between a flag before a subcommand and one after it.
        if self.no_context && self.context.is_some() {
            return Err(Error::usage("--no-context cannot be used with --context"));
        }
        if self.tlsfirst && self.no_tlsfirst {
            return Err(Error::usage("--no-tlsfirst cannot be used with --tlsfirst"));
        }
        let text = |flag: &Option<String>| flag.clone().unwrap_or_default();
        let profile = Profile {
            url: text(&self.server),
            user: text(&self.user),
            password: text(&self.password),
            token: text(&self.token),
            creds: text(&self.creds),
            nkey: text(&self.nkey),
            user_jwt: text(&self.jwt),
            user_seed: text(&self.seed),
            cert: text(&self.tlscert),
            key: text(&self.tlskey),
            ca: text(&self.tlsca),
            socks_proxy: text(&self.socks_proxy),
            jetstream_domain: text(&self.js_domain),
            jetstream_api_prefix: text(&self.js_api_prefix),
            jetstream_event_prefix: text(&self.js_event_prefix),
            inbox_prefix: text(&self.inbox_prefix),
            tls_first: (self.tlsfirst || self.no_tlsfirst).then_some(self.tlsfirst),
        };
        let timeout = match (self.timeout, std::env::var("NATS_TIMEOUT").unwrap_or_default()) {
            (Some(timeout), _) => timeout,
            (None, text) if text.is_empty() => DEFAULT_TIMEOUT,
            (None, text) => {
                positive_duration(&text).map_err(|why| Error::usage(why).at("NATS_TIMEOUT"))?
            }
        };
        Ok(Selection {
            profile,
            context: self.context.clone(),
            no_context: self.no_context,
            local: self.local,
            store: self.store.clone(),
            connection_name: self.connection_name.clone(),
            timeout,
            trace: self.trace,
        })
    }
}
