mod child;
mod cluster;
mod cluster_config;

use std::ffi::OsString;

use child::Child;

use crate::cli::app::App;
use crate::cli::flags::chaos::ChaosFlags;
use crate::cli::flows::hosting::{BrokerFlags, follow_origins, load};
use crate::client::{Selection, Target};
use crate::error::{Error, Result, cannot};
use crate::local::{self, Credentials, Listen, is_hash};
use crate::output::Report;

/// Run a command against a throw-away broker
///
/// The broker gets a free port and an empty store, and both are gone afterwards. The command finds
/// them in NATS_URL and NATSY_STORE. Signals are passed on to it, and its exit status is natsy's.
/// Credentials, TLS and --domain are as for `natsy serve`. `natsy clock advance` moves its time.
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  natsy run -- pytest\n  natsy run --apply nats.yaml -- npm test\n  natsy run --chaos redeliver,lose-acks -- pytest\n  natsy run --cluster 3 -- pytest\n  natsy run --max-payload 8MiB -- go test ./..."
)]
pub struct Args {
    #[command(flatten)]
    broker: BrokerFlags,
    #[command(flatten)]
    chaos: ChaosFlags,
    /// Start this many real nats-servers, from PATH, in place of the bundled broker
    #[arg(long, value_name = "N", conflicts_with = "chaos", value_parser = clap::value_parser!(u8).range(1..=9))]
    cluster: Option<u8>,
    /// The command and its arguments; no shell is involved
    #[arg(required = true, last = true)]
    command: Vec<OsString>,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let selection = app.globals.selection()?;
        if selection.store.is_some() {
            return Err(Error::usage("run makes a store of its own")
                .hint("natsy serve --store DIR serves yours"));
        }
        let child = Child::prepare(&self.command)?;
        match self.cluster {
            Some(size) => cluster::run(app, size.into(), &self.broker, selection, child).await?,
            None => self.with_bundled_broker(app, &selection, child).await?,
        }
        Ok(Report::nothing())
    }

    async fn with_bundled_broker(
        &self,
        app: &App,
        selection: &Selection,
        mut child: Child,
    ) -> Result<()> {
        let serving = self.broker.serving(app, selection, Listen::Scratch)?;
        let (manifest, command) = (self.broker.manifest()?, &mut child.command);
        match &serving.credentials {
            Credentials::Token(token) if !is_hash(token) => _ = command.env("NATS_TOKEN", token),
            Credentials::Password { user, password } if !is_hash(password) => {
                command.env("NATS_USER", user).env("NATS_PASSWORD", password);
            }
            _ => {}
        }
        let store = tempfile::Builder::new()
            .prefix("natsy-run-")
            .tempdir()
            .map_err(cannot("make a store"))?;
        let mut broker = local::serve(store.path(), serving, selection.timeout).await?;
        let (chaos, chaos_report) = self.chaos.start(&app.ui).unzip();
        broker.make_scratch(chaos);
        command.env("NATS_URL", broker.url()).env("NATSY_STORE", store.path());
        command.envs(broker.websocket_url().map(|url| ("NATS_WEBSOCKET_URL", url)));
        if let Some(address) = broker.monitor_address() {
            command.env("NATS_MONITOR_URL", format!("http://{address}"));
        }
        let own = Target::of_own_store(store.path().into(), selection.timeout);
        let work = async {
            child.unless_signalled(load(app, &own, manifest.as_ref())).await?;
            tokio::select! {
                outcome = child.run() => outcome,
                never = follow_origins(app, &own) => match never {},
            }
        };
        let mut outcome = Ok(());
        let served = broker.run(Box::pin(async { outcome = work.await })).await;
        chaos_report.inspect(|report| report.note(&app.ui));
        outcome.and(served.map_err(Error::from))
    }
}
