use std::convert::Infallible;
use std::net::{IpAddr, SocketAddr};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::json;

use super::app::App;
use super::signals::Signals;
use crate::client::{Connection, Profile, Selection, Target};
use crate::error::{Error, Result, quoted};
use crate::local::{self, Access, Credentials, Serving};
use crate::output::{Report, units};
use crate::plan::{Manifest, Plan};
use crate::subject;
use crate::transfer::Links;

/// As in nats-server.
const LARGEST_PAYLOAD: i64 = 64 << 20;

/// Open the local store to any NATS client
///
/// Prints its URL when it is ready, and stops cleanly on Ctrl-C or SIGTERM. Other natsy commands
/// on the store go through it meanwhile, and its mirrors and sources of other servers follow them.
///
/// --token, or --user with --password, say what clients must show; so do NATSY_SERVE_TOKEN,
/// NATSY_SERVE_USER and NATSY_SERVE_PASSWORD. --tlscert with --tlskey, or NATSY_SERVE_TLSCERT with
/// NATSY_SERVE_TLSKEY, turn on TLS. --domain sets a JetStream domain.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy serve
  natsy serve --port 0 --store ./data --http-port 8222
  natsy serve --apply nats.yaml
  natsy serve --addr 0.0.0.0 --token s3cret --tlscert server.pem --tlskey server.key")]
pub struct Args {
    /// The address to listen on; any but loopback needs credentials or --no-auth
    #[arg(short, long, default_value = "127.0.0.1", value_parser = address)]
    addr: IpAddr,
    /// The port to listen on; 0 picks a free one
    #[arg(short, long, default_value_t = 4222)]
    port: u16,
    /// Let anyone who can reach the address in
    #[arg(long)]
    no_auth: bool,
    #[command(flatten)]
    broker: BrokerFlags,
}

/// The flags that `serve` and `run` share.
#[derive(clap::Args)]
pub struct BrokerFlags {
    /// Answer /healthz and /varz over HTTP on this port; 0 picks a free one
    #[arg(short = 'm', long, value_name = "PORT")]
    http_port: Option<u16>,
    /// The largest message, headers included, up to 64MiB [default: 1MiB]
    #[arg(long, value_name = "SIZE", value_parser = payload_size)]
    max_payload: Option<usize>,
    /// Before it is ready, create the streams, consumers and buckets of this file, as `apply` does
    #[arg(long, value_name = "FILE")]
    apply: Option<PathBuf>,
}

fn address(text: &str) -> Result<IpAddr, &'static str> {
    let text = if text == "localhost" { "127.0.0.1" } else { text };
    text.parse().map_err(|_| "expected an IP address of this machine, such as 127.0.0.1 or 0.0.0.0")
}

fn payload_size(text: &str) -> Result<usize, String> {
    let size =
        Some(units::parse_size(text)?).filter(|size| (1024..=LARGEST_PAYLOAD).contains(size));
    size.map(|size| size as usize).ok_or("expected a size from 1KiB to 64MiB".into())
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let selection = app.globals.selection()?;
        let serving =
            self.broker.serving(app, &selection, SocketAddr::new(self.addr, self.port))?;
        match (&serving.credentials, self.no_auth) {
            (Credentials::None, false) if !self.addr.is_loopback() => {
                let exposed = format!(
                    "on {} anyone on the network could read and delete the store",
                    self.addr
                );
                return Err(Error::usage(exposed)
                    .hint("add --token, or --user and --password; --no-auth goes ahead without"));
            }
            (Credentials::None, _) | (_, false) => {}
            (_, true) => return Err(Error::usage("--no-auth does not go with credentials")),
        }
        let manifest = self.broker.manifest()?;
        let (mut signals, store) = (Signals::listen()?, selection.local_store()?);
        let opening = async { Ok(local::serve(&store, serving, selection.timeout).await?) };
        let broker = signals.unless_signalled(opening).await?;
        let (url, monitor) =
            (broker.url(), broker.monitor_address().map(|address| format!("http://{address}")));
        let ready =
            if app.ui.is_json() { json!({"url": url, "http": monitor}).to_string() } else { url };
        let watched =
            monitor.map(|url| format!(", with its health at {url}/healthz")).unwrap_or_default();
        let own = Target::of_store(store.clone(), selection.timeout);
        let work = async {
            load(app, &own, manifest.as_ref()).await?;
            app.ui.print(format!("{ready}\n").as_bytes())?;
            app.ui.note(format!("Serving the local store {}{watched}", store.display()));
            match follow_origins(app, &own).await {}
        };
        let mut outcome: Result<()> = Ok(());
        let until_stopped = async {
            tokio::select! {
                failed = work => outcome = failed,
                _ = signals.next() => {}
            }
        };
        broker.run(until_stopped).await?;
        outcome.map(|()| Report::nothing())
    }
}

/// Applies `--apply`'s file to the store that this process serves. Nobody is there to confirm a loss.
pub async fn load(app: &App, store: &Target, manifest: Option<&Manifest>) -> Result<()> {
    let Some(manifest) = manifest else { return Ok(()) };
    let ui = app.ui.clone();
    let notify = Arc::new(move |note| ui.note(note));
    let connection = Connection::open(store, Access::Waiting, notify).await?;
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
    let connect =
        async |target: &Target| Connection::open(target, Access::Waiting, Arc::new(drop)).await;
    Links { store, connect, ui: &app.ui }.run().await
}

impl BrokerFlags {
    pub fn manifest(&self) -> Result<Option<Manifest>> {
        self.apply.as_deref().map(Manifest::load).transpose()
    }

    /// The broker's settings. They come from flags and NATSY_SERVE_*, never from a client's settings.
    pub fn serving(
        &self,
        app: &App,
        selection: &Selection,
        address: SocketAddr,
    ) -> Result<Serving> {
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
        let credentials = match (
            setting(&flags.token, "TOKEN")?,
            setting(&flags.user, "USER")?,
            setting(&flags.password, "PASSWORD")?,
        ) {
            (None, None, None) => Credentials::None,
            (Some(token), None, None) => Credentials::Token(token),
            (None, Some(user), Some(password)) => Credentials::Password { user, password },
            _ => return Err(Error::usage("give either --token, or both --user and --password")),
        };
        let tls = match (setting(&flags.cert, "TLSCERT")?, setting(&flags.key, "TLSKEY")?) {
            (None, None) => None,
            (Some(cert), Some(key)) => {
                Some(local::load_tls(Path::new(&cert), Path::new(&key)).map_err(Error::usage)?)
            }
            _ => return Err(Error::usage("give both --tlscert and --tlskey")),
        };
        let domain = flags.jetstream_domain.clone();
        if let Some(why) = subject::check_name(&domain).err().filter(|_| !domain.is_empty()) {
            return Err(Error::usage(format!("the domain {} {why}", quoted(&domain))));
        }
        let ui = app.ui.clone();
        let log = Box::new(move |line: &str| ui.note(line));
        Ok(Serving {
            address,
            credentials,
            tls,
            http_port: self.http_port,
            domain,
            max_payload: self.max_payload,
            log,
        })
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

/// The broker that commands which wait or stream start for themselves.
#[derive(clap::Args)]
pub struct SharedArgs {
    folder: PathBuf,
}

impl SharedArgs {
    pub async fn run(self, app: &App) -> Result<Report> {
        let mut signals = Signals::listen()?;
        match local::run_shared_broker(&self.folder, async { drop(signals.next().await) }).await {
            Ok(()) => Ok(Report::nothing()),
            // The command that started it puts this reason in an error of its own.
            Err(local::Error::Unusable { reason, .. }) => {
                app.ui.note(reason);
                Err(Error::silent(crate::error::Kind::Failed))
            }
            Err(other) => Err(other.into()),
        }
    }
}
