//! What `serve` and `run` share: a broker's settings, and the work that goes on beside it.

use std::convert::Infallible;
use std::path::PathBuf;
use std::sync::Arc;

use crate::cli::app::App;
use crate::client::{Connection, Profile, Selection, Target, Traffic};
use crate::error::{Error, Result, quoted};
use crate::jobs::apply::{Manifest, Plan};
use crate::jobs::transfer::Links;
use crate::local::{Access, Credentials, LARGEST_PAYLOAD, Listen, Serving, Settings, conf};
use crate::output::units;
use crate::protocol::subject;

#[derive(clap::Args)]
pub struct BrokerFlags {
    /// Take users, permissions, ports and limits from a nats-server's configuration file
    #[arg(short, long, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// Answer /healthz, /metrics and the other monitoring pages on this port; 0 picks a free one
    #[arg(short = 'm', long, value_name = "PORT")]
    pub http_port: Option<u16>,
    /// The largest message, headers included, up to 64MiB [default: 1MiB]
    #[arg(long, value_name = "SIZE", value_parser = payload_size)]
    pub max_payload: Option<usize>,
    /// Before it is ready, create the streams, consumers and buckets of this file, as `apply` does
    #[arg(long, value_name = "FILE")]
    apply: Option<PathBuf>,
}

fn payload_size(text: &str) -> Result<usize, String> {
    let size = Some(units::parse_size(text)?)
        .filter(|size| (1024..=LARGEST_PAYLOAD as i64).contains(size));
    size.map(|size| size as usize).ok_or("expected a size from 1KiB to 64MiB".into())
}

/// Applies `--apply`'s file to the store that this process serves. Nobody is there to confirm a loss.
pub async fn load(app: &App, store: &Target, manifest: Option<&Manifest>) -> Result<()> {
    let Some(manifest) = manifest else { return Ok(()) };
    manifest.notes.iter().for_each(|note| app.ui.note(note));
    let connection = app.connect(store, Access::Waiting, Traffic::Messages).await?;
    let plan = Plan::new(&connection, manifest, false).await?;
    plan.check_allowed()?;
    if let Some((action, _)) = plan.loss() {
        return Err(Error::usage(format!("--apply would {action}"))
            .hint("run `natsy apply FILE` first, which asks"));
    }
    plan.execute(&connection, manifest).await
}

/// Feeds the store's mirrors and sources of other servers.
pub async fn follow_origins(app: &App, store: &Target) -> Infallible {
    // A link reports its own troubles, once each, so the connections' notes are dropped.
    let connect = async |target: &Target| {
        Connection::open(target, Access::Waiting, Traffic::Messages, Arc::new(drop)).await
    };
    Links { store, connect, ui: &app.ui }.run().await
}

impl BrokerFlags {
    pub fn manifest(&self) -> Result<Option<Manifest>> {
        self.apply.as_deref().map(Manifest::load).transpose()
    }

    /// The broker's settings. They come from flags and NATSY_SERVE_*, and then from the file, never
    /// from a client's settings.
    pub fn serving(&self, app: &App, selection: &Selection, listen: Listen) -> Result<Serving> {
        let Overrides { credentials, certificate, domain } = Overrides::read(selection)?;
        let mut settings =
            self.config.as_deref().map(Settings::load).transpose()?.unwrap_or_default();
        if credentials.are_required() {
            settings.replace_credentials(credentials);
        }
        if let Some((certificate, key)) = certificate {
            settings.replace_certificate(certificate, key).map_err(Error::usage)?;
        }
        let unused = settings.unused.join(", ");
        let file = settings.resolve(listen, self.http_port)?;
        if let Some(path) = self.config.as_ref().filter(|_| !unused.is_empty()) {
            app.ui.note(format!(
                "These settings of {} have no effect here: {unused}",
                path.display()
            ));
        }
        let ui = app.ui.clone();
        let log = Box::new(move |entry| ui.log(entry));
        let domain = if domain.is_empty() { file.domain.clone() } else { domain };
        Ok(Serving { domain, max_payload: self.max_payload.or(file.max_payload), log, ..file })
    }
}

/// The global flags that set a broker up, and outrank its configuration file.
pub struct Overrides {
    pub credentials: Credentials,
    /// The files of a certificate and its key.
    pub certificate: Option<(String, String)>,
    pub domain: String,
}

impl Overrides {
    pub fn read(selection: &Selection) -> Result<Self> {
        refuse_client_options(selection)?;
        let flags = &selection.profile;
        let setting =
            |flag: &str, name: &str| match (flag, std::env::var(format!("NATSY_SERVE_{name}"))) {
                ("", Ok(value)) if value.is_empty() => {
                    Err(Error::usage(format!("NATSY_SERVE_{name} is set but empty")))
                }
                ("", variable) => Ok(variable.ok()),
                _ => Ok(Some(flag.to_owned())),
            };
        let [token, user, password] =
            [(&flags.token, "TOKEN"), (&flags.user, "USER"), (&flags.password, "PASSWORD")]
                .map(|(flag, name)| setting(flag, name));
        // A flag for one kind of login outranks the variables for the other. clap may have filled a
        // flag in from its variable.
        let is_typed = |flag: &str, name| {
            !flag.is_empty() && setting("", name).ok().flatten().as_deref() != Some(flag)
        };
        let has_user_flags = is_typed(&flags.user, "USER") || is_typed(&flags.password, "PASSWORD");
        let given = match (is_typed(&flags.token, "TOKEN"), has_user_flags) {
            (false, true) => (None, user?, password?),
            (true, false) => (token?, None, None),
            _ => (token?, user?, password?),
        };
        let credentials =
            match given {
                (None, None, None) => Credentials::None,
                (Some(token), None, None) => Credentials::Token(token),
                (None, Some(user), Some(password)) => Credentials::Password { user, password },
                _ => return Err(Error::usage(
                    "give either --token, or both --user and --password",
                )
                .hint("NATSY_SERVE_TOKEN, NATSY_SERVE_USER and NATSY_SERVE_PASSWORD count too")),
            };
        let certificate = match (setting(&flags.cert, "TLSCERT")?, setting(&flags.key, "TLSKEY")?) {
            (None, None) => None,
            (Some(certificate), Some(key)) => Some((certificate, key)),
            _ => return Err(Error::usage("give both --tlscert and --tlskey")),
        };
        let domain = flags.jetstream_domain.clone();
        if let Some(why) = subject::check_name(&domain).err().filter(|_| !domain.is_empty()) {
            return Err(Error::usage(format!("the domain {} {why}", quoted(&domain))));
        }
        Ok(Self { credentials, certificate, domain })
    }
}

impl From<conf::Error> for Error {
    fn from(error: conf::Error) -> Self {
        Self { hint: error.hint.clone(), ..Self::usage(error.to_string()) }
    }
}

fn refuse_client_options(selection: &Selection) -> Result<()> {
    let Profile {
        url,
        creds,
        nkey,
        user_jwt,
        user_seed,
        ca,
        jetstream_api_prefix,
        jetstream_event_prefix,
        inbox_prefix,
        tls_first,
        ..
    } = &selection.profile;
    let given = [
        ("--server", !url.is_empty()),
        ("--context", selection.context.is_some()),
        ("--creds", !creds.is_empty()),
        ("--nkey", !nkey.is_empty()),
        ("--jwt", !user_jwt.is_empty()),
        ("--seed", !user_seed.is_empty()),
        ("--tlsca", !ca.is_empty()),
        ("--tlsfirst", *tls_first == Some(true)),
        ("--js-api-prefix", !jetstream_api_prefix.is_empty()),
        ("--js-event-prefix", !jetstream_event_prefix.is_empty()),
        ("--inbox-prefix", !inbox_prefix.is_empty()),
        ("--connection-name", selection.connection_name.is_some()),
        ("--trace", selection.trace),
    ];
    match given.into_iter().find(|(_, is_given)| *is_given) {
        Some((flag, _)) => Err(Error::usage(format!(
            "{flag} is for connecting to a server, and this command starts one"
        ))),
        None => Ok(()),
    }
}
