use std::ffi::OsString;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

use rustix::process::{Pid, Signal, getpgrp, kill_process};
use tokio::process::{Child, Command};
use tokio::signal::unix::{SignalKind, signal};

use crate::cli::app::App;
use crate::cli::flags::chaos::ChaosFlags;
use crate::cli::flows::hosting::{BrokerFlags, follow_origins, load};
use crate::client::{Profile, Target};
use crate::error::{Error, Kind, Result};
use crate::local::{self, Credentials, Listen, is_hash};
use crate::output::Report;

const FORWARDED: [Signal; 6] =
    [Signal::INT, Signal::QUIT, Signal::TERM, Signal::HUP, Signal::USR1, Signal::USR2];

/// Run a command against a throw-away broker
///
/// The broker gets a free port and an empty store, and both are gone afterwards. The command finds
/// them in NATS_URL and NATSY_STORE. Signals are passed on to it, and its exit status is natsy's.
/// Credentials, TLS and --domain are as for `natsy serve`. `natsy clock advance` moves its time.
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  natsy run -- pytest\n  natsy run --apply nats.yaml -- npm test\n  natsy run --chaos redeliver,lose-acks -- pytest\n  natsy run --max-payload 8MiB -- go test ./..."
)]
pub struct Args {
    #[command(flatten)]
    broker: BrokerFlags,
    #[command(flatten)]
    chaos: ChaosFlags,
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
        let serving = self.broker.serving(app, &selection, Listen::Scratch)?;
        let manifest = self.broker.manifest()?;
        let mut command = Command::new(&self.command[0]);
        Profile::variables().fold(&mut command, Command::env_remove).args(&self.command[1..]);
        match &serving.credentials {
            Credentials::Token(token) if !is_hash(token) => _ = command.env("NATS_TOKEN", token),
            Credentials::Password { user, password } if !is_hash(password) => {
                command.env("NATS_USER", user).env("NATS_PASSWORD", password);
            }
            _ => {}
        }
        let cannot =
            |what: &'static str| move |error| Error::failed(format!("cannot {what}: {error}"));
        let mut signals = Vec::new();
        for forwarded in FORWARDED {
            signals.push((
                forwarded,
                signal(SignalKind::from_raw(forwarded.as_raw()))
                    .map_err(cannot("handle signals"))?,
            ));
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
            load(app, &own, manifest.as_ref()).await?;
            let child = command.spawn().map_err(|error| {
                // As in a shell.
                let code = if error.kind() == std::io::ErrorKind::NotFound { 127 } else { 126 };
                let message = format!("cannot run {}: {error}", self.command[0].display());
                Error::new(Kind::Child(code), message)
            })?;
            tokio::select! {
                status = supervise(child, signals) => status.map_err(cannot("wait for the command")),
                never = follow_origins(app, &own) => match never {},
            }
        };
        let mut status = None;
        let served = broker.run(async { status = Some(work.await) }).await;
        chaos_report.inspect(|report| report.note(&app.ui));
        let status = status.transpose()?;
        match status.and_then(|status| status.code().or(status.signal().map(|signal| 128 + signal)))
        {
            Some(code @ 1..) => Err(Error::silent(Kind::Child(code as u8))),
            _ => Ok(served.map(|()| Report::nothing())?),
        }
    }
}

async fn supervise(
    mut child: Child,
    mut signals: Vec<(Signal, tokio::signal::unix::Signal)>,
) -> std::io::Result<ExitStatus> {
    loop {
        let next = std::future::poll_fn(|context| {
            let mut arrived = signals
                .iter_mut()
                .filter_map(|(kind, stream)| stream.poll_recv(context).is_ready().then_some(*kind));
            arrived.next().map_or(std::task::Poll::Pending, std::task::Poll::Ready)
        });
        let signal = tokio::select! {
            status = child.wait() => return status,
            signal = next => signal,
        };
        let pid = child.id().and_then(|id| Pid::from_raw(id as i32));
        if let Some(pid) = pid.filter(|_| !came_from_keyboard(signal)) {
            kill_process(pid, signal)?;
        }
    }
}

/// A terminal sends Ctrl-C to the command too, and many programs take a second one as "stop now".
fn came_from_keyboard(signal: Signal) -> bool {
    let foreground = || rustix::termios::tcgetpgrp(std::fs::File::open("/dev/tty").ok()?).ok();
    [Signal::INT, Signal::QUIT].contains(&signal) && foreground() == Some(getpgrp())
}
