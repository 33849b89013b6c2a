//! `server check`: the monitoring plugin of `nats`, with its flags, formats and exit codes.

mod connection;
mod consumer;
mod credential;
mod exporter;
mod jetstream;
mod kv;
mod message;
mod meta;
mod output;
mod request;
mod server;
mod stream;

use crate::cli::app::App;
use crate::error::{Error, Result};
use crate::jobs::diagnose::probe::{Probe, Status};
use crate::output::{Report, units};
use crate::protocol::api::Metadata;
use output::Output;

/// Check something for a monitoring system, as `nats` does
///
/// It exits 0 for OK, 1 for WARNING, 2 for CRITICAL and 3 for UNKNOWN. A broker that cannot be
/// reached is CRITICAL, and a mistake in the command is UNKNOWN. With --format prometheus the
/// status is a metric, and the exit code is 0.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy server check connection -s nats.example.com
  natsy server check consumer --stream ORDERS --consumer billing --unprocessed-critical 1000
  natsy server check jetstream --format prometheus --outfile jetstream.prom")]
pub struct Args {
    #[command(flatten)]
    output: Output,
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
#[command(defer = true)]
enum Command {
    #[command(alias = "conn")]
    Connection(WithOutput<connection::Args>),
    Stream(WithOutput<stream::Args>),
    Consumer(WithOutput<consumer::Args>),
    Message(WithOutput<message::Args>),
    #[command(alias = "raft")]
    Meta(WithOutput<meta::Args>),
    #[command(alias = "req")]
    Request(WithOutput<request::Args>),
    #[command(alias = "js")]
    Jetstream(WithOutput<jetstream::Args>),
    Server(WithOutput<server::Args>),
    Kv(WithOutput<kv::Args>),
    Credential(WithOutput<credential::Args>),
    Exporter(exporter::Args),
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        if let Command::Exporter(args) = self.command {
            // A signal keeps its own exit code.
            let blame = |error: Error| {
                if error.message.is_empty() { error } else { output::unknown(error) }
            };
            return args.run(app, self.output).await.map_err(blame);
        }
        let output = self.command.output().cloned().unwrap_or_default().or(self.output, app)?;
        match self.command.measure(app).await {
            Some(probe) => output.conclude(app, &probe),
            None => Ok(Report::nothing()),
        }
    }
}

/// Evaluates `$with` for whichever check `$command` is, and gives `None` for the exporter.
macro_rules! for_check {
    ($command:expr, $check:ident => $with:expr) => {
        match $command {
            Command::Connection($check) => Some($with),
            Command::Stream($check) => Some($with),
            Command::Consumer($check) => Some($with),
            Command::Message($check) => Some($with),
            Command::Meta($check) => Some($with),
            Command::Request($check) => Some($with),
            Command::Jetstream($check) => Some($with),
            Command::Server($check) => Some($with),
            Command::Kv($check) => Some($with),
            Command::Credential($check) => Some($with),
            Command::Exporter(_) => None,
        }
    };
}

impl Command {
    fn output(&self) -> Option<&Output> {
        for_check!(self, check => &check.output)
    }

    async fn measure(&self, app: &App) -> Option<Probe> {
        for_check!(self, check => check.measure(app).await)
    }
}

/// What a check must be able to reach.
#[derive(PartialEq)]
enum Needs {
    Nothing,
    Broker,
    NatsServer,
}

trait Check: clap::Args {
    const NEEDS: Needs = Needs::Broker;

    /// An empty result, with the names that `nats` gives this check.
    fn probe(&self) -> Probe;

    /// An error is critical.
    async fn run(&self, app: &App, probe: &mut Probe) -> Result<()>;
}

// As in `nats`, the output's flags may come before or after the check's name.
#[derive(clap::Args)]
#[group(skip)]
struct WithOutput<C: Check> {
    #[command(flatten)]
    check: C,
    #[command(flatten)]
    output: Output,
}

impl<C: Check> WithOutput<C> {
    async fn measure(&self, app: &App) -> Probe {
        let mut probe = self.check.probe();
        match (C::NEEDS != Needs::Nothing).then(|| app.existing_target()) {
            Some(Err(error)) => probe.say(Status::Unknown, error.message),
            Some(Ok(target)) if C::NEEDS == Needs::NatsServer && !target.has_server() => {
                probe.say(Status::Unknown, "this check needs a nats-server: add -s URL");
            }
            _ => {
                if let Err(error) = self.check.run(app, &mut probe).await {
                    probe.say(Status::Critical, error.message);
                }
            }
        }
        probe
    }
}

/// A number, or -1 for no threshold.
fn count(text: &str) -> Result<i64, String> {
    if text == "-1" { Ok(-1) } else { units::parse_count(text) }
}

/// The flag's value, or else that of the same name in a stream's or a consumer's metadata.
fn or_metadata<T>(
    flag: Option<T>,
    metadata: &Metadata,
    name: &str,
    parse: fn(&str) -> Result<T, String>,
) -> Result<Option<T>> {
    let key = format!("io.nats.monitor.{name}");
    let stored = metadata.get(&key).filter(|_| flag.is_none()).map(|text| parse(text)).transpose();
    Ok(flag.or(stored.map_err(|why| Error::failed(why).at(format!("the metadata {key}")))?))
}
