use std::net::{IpAddr, SocketAddr};

use serde_json::json;

use crate::cli::app::App;
use crate::cli::flows::hosting::{BrokerFlags, follow_origins, load};
use crate::cli::signals::Signals;
use crate::client::Target;
use crate::error::{Error, Result};
use crate::local::{self, Credentials};
use crate::output::Report;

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

fn address(text: &str) -> Result<IpAddr, &'static str> {
    let text = if text == "localhost" { "127.0.0.1" } else { text };
    text.parse().map_err(|_| "expected an IP address of this machine, such as 127.0.0.1 or 0.0.0.0")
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
