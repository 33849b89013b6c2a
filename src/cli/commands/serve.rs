use std::net::IpAddr;

use serde_json::json;

use crate::cli::app::App;
use crate::cli::flags::logging::LogFlags;
use crate::cli::flags::serve_variables;
use crate::cli::flows::hosting::{BrokerFlags, follow_origins, load};
use crate::cli::signals::Signals;
use crate::client::Target;
use crate::error::{Error, Result};
use crate::local::{self, Listen};
use crate::output::Report;
use crate::protocol::log::Entry;

/// Open the local store to any NATS client
///
/// Prints its URL when it is ready, and stops cleanly on Ctrl-C or SIGTERM. Other natsy commands
/// on the store go through it meanwhile, and its mirrors and sources of other servers follow them.
///
/// --token, or --user with --password, say what clients must show; so do NATSY_SERVE_TOKEN,
/// NATSY_SERVE_USER and NATSY_SERVE_PASSWORD. --tlscert with --tlskey, or NATSY_SERVE_TLSCERT with
/// NATSY_SERVE_TLSKEY, turn on TLS. --domain sets a JetStream domain.
///
/// Each flag has a variable, such as NATSY_SERVE_STORE for --store. The flag outranks it.
#[derive(clap::Args)]
#[command(mut_args(serve_variables::attach))]
#[command(after_help = "\
Examples:
  natsy serve
  natsy serve --port 0 --store ./data --http-port 8222
  natsy serve --apply nats.yaml
  natsy serve -c nats-server.conf
  natsy serve --addr 0.0.0.0 --token s3cret --tlscert server.pem --tlskey server.key")]
pub struct Args {
    /// The address to listen on; any but loopback needs credentials or --no-auth [default: 127.0.0.1]
    #[arg(short, long, value_parser = address)]
    addr: Option<IpAddr>,
    /// The port to listen on; 0 picks a free one [default: 4222]
    #[arg(short, long)]
    port: Option<u16>,
    /// Only check the configuration file, and start nothing
    #[arg(short, long, requires = "config")]
    test: bool,
    /// Let anyone who can reach the address in
    #[arg(long)]
    no_auth: bool,
    #[command(flatten)]
    broker: BrokerFlags,
    #[command(flatten)]
    log: LogFlags,
}

fn address(text: &str) -> Result<IpAddr, &'static str> {
    let text = if text == "localhost" { "127.0.0.1" } else { text };
    text.parse().map_err(|_| "expected an IP address of this machine, such as 127.0.0.1 or 0.0.0.0")
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        if !self.test {
            self.log.start(&app.ui)?;
        }
        let flags = <Self as clap::Args>::augment_args(clap::Command::default());
        serve_variables::strays(&flags).into_iter().for_each(|stray| app.ui.note(stray));
        let selection = app.globals.selection()?;
        let listen = Listen::Flags { addr: self.addr, port: self.port };
        let mut serving = self.broker.serving(app, &selection, listen)?;
        for warning in serving.warnings.drain(..) {
            if self.test {
                return Err(warning.into());
            }
            app.ui.note(warning.to_string());
        }
        if self.no_auth && !serving.admits_anonymous() {
            return Err(Error::usage("--no-auth does not go with credentials"));
        }
        let exposed = serving.exposed_address().filter(|_| !self.no_auth);
        let manifest = self.broker.manifest()?;
        if let Some(file) = self.broker.config.as_ref().filter(|_| self.test) {
            if let Some(address) = exposed {
                app.ui.note(format!(
                    "Anyone could connect on {address}, so serving it needs --no-auth"
                ));
            }
            let report = Report::new(json!({"ok": true, "file": file.to_string_lossy()}));
            return Ok(report.line(format!("{} is valid", file.display())));
        }
        if let Some(address) = exposed {
            let exposed =
                format!("on {address} anyone on the network could read and delete the store");
            return Err(Error::usage(exposed).hint(match self.broker.config {
                Some(_) => "add --addr 127.0.0.1, or have every client log in; --no-auth goes ahead without",
                None => "add --token, or --user and --password; --no-auth goes ahead without",
            }));
        }
        let store = match serving.store.take().filter(|_| selection.named_store().is_none()) {
            Some(from_file) => from_file,
            None => selection.local_store()?,
        };
        let mut signals = Signals::listen()?;
        let opening = async { Ok(local::serve(&store, serving, selection.timeout).await?) };
        let broker = signals.unless_signalled(opening).await?;
        let (url, monitor) =
            (broker.url(), broker.monitor_address().map(|address| format!("http://{address}")));
        let websocket = broker.websocket_url();
        let started =
            Entry::info("started", format!("Serving the local store {}", store.display()))
                .with("url", url.as_str())
                .with("websocket", websocket.clone())
                .with("http", monitor.clone())
                .with("version", env!("CARGO_PKG_VERSION"))
                .with("pid", std::process::id());
        let ready = match app.ui.is_json() {
            true => json!({"url": url, "http": monitor, "websocket": websocket}).to_string(),
            false => url,
        };
        let own = Target::of_own_store(store.clone(), selection.timeout);
        let work = async {
            load(app, &own, manifest.as_ref()).await?;
            app.ui.print(format!("{ready}\n").as_bytes())?;
            app.ui.log(started);
            match follow_origins(app, &own).await {}
        };
        let mut outcome: Result<()> = Ok(());
        let until_stopped = async {
            tokio::select! {
                failed = work => outcome = failed,
                _ = signals.next() => app.ui.log(Entry::info("stopping", "Stopping on a signal")),
            }
        };
        broker.run(Box::pin(until_stopped)).await?;
        outcome?;
        app.ui.log(Entry::info("stopped", "Stopped, with everything on disk"));
        Ok(Report::nothing())
    }
}
