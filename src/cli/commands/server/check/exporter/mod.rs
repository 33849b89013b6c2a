mod properties;

use std::fs::File;
use std::io::{self, Read};
use std::net::{IpAddr, SocketAddr};
use std::path::{Path, PathBuf};

use clap::Parser;
use futures_util::future::join_all;
use serde::Deserialize;
use serde_json::{Map, Value};
use tokio::net::TcpListener;

use super::Command;
use super::output::Output;
use crate::cli::app::App;
use crate::cli::signals::Signals;
use crate::error::{Error, Result, quoted};
use crate::jobs::metrics;
use crate::jobs::settings;
use crate::local;
use crate::output::Report;
use crate::protocol::api;
use crate::protocol::metrics::Gauges;
use properties::Kind;

const MAX_FILE_SIZE: usize = 1 << 20;
const MAX_DEPTH: usize = 8;
/// Each has a connection of its own.
const CHECKS_AT_ONCE: usize = 16;

/// Serve the results of several checks to Prometheus
///
/// The file is that of `nats server check exporter`: a `context`, and `checks` that each have a
/// `name`, a `kind` and `properties`. Every check runs at each request for /metrics.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy server check exporter --config checks.yaml --port 8080")]
pub struct Args {
    /// The checks, as YAML or JSON
    #[arg(long, value_name = "FILE")]
    config: PathBuf,
    /// The address to listen on; anyone who can reach it gets the results
    #[arg(long, default_value = "0.0.0.0")]
    addr: IpAddr,
    /// The port to listen on; 0 picks a free one
    #[arg(long, default_value_t = 8080)]
    port: u16,
    /// Serve HTTPS with this certificate
    #[arg(long, value_name = "FILE", requires = "https_key")]
    https_certificate: Option<String>,
    /// The certificate's key
    #[arg(long, value_name = "FILE", requires = "https_certificate")]
    https_key: Option<String>,
    #[command(flatten)]
    output: Output,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Config {
    #[serde(default)]
    context: String,
    checks: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    name: Value,
    kind: String,
    #[serde(default)]
    context: String,
    #[serde(default)]
    reuse_connection: bool,
    #[serde(default)]
    properties: Map<String, Value>,
}

#[derive(Parser)]
#[command(no_binary_name = true)]
struct CheckLine {
    #[command(subcommand)]
    command: Command,
}

struct Planned {
    name: String,
    kind: &'static str,
    command: Command,
    /// Empty for the broker that this command was given.
    context: String,
}

impl Args {
    pub async fn run(self, app: &App, outer: Output) -> Result<Report> {
        let namespace = self.output.namespace_alone(outer)?;
        let checks = load(app, &self.config).map_err(|error| error.at(self.config.display()))?;
        let tls = self.https_certificate.zip(self.https_key);
        let tls = tls.map(|(cert, key)| local::load_tls(&cert, &key)).transpose();
        let (tls, mut signals) = (tls.map_err(Error::usage)?, Signals::listen()?);
        let address = SocketAddr::new(self.addr, self.port);
        let bound = TcpListener::bind(address).await.and_then(|it| Ok((it.local_addr()?, it)));
        let (address, listener) =
            bound.map_err(|why| Error::failed(format!("cannot listen on {address}: {why}")))?;
        let scheme = if tls.is_some() { "https" } else { "http" };
        app.ui.note(format!("Serving the checks at {scheme}://{address}/metrics"));
        let measure = async || {
            let mut gauges = Gauges::default();
            for group in checks.chunks(CHECKS_AT_ONCE) {
                let probes = group.iter().map(async |Planned { name, kind, command, context }| {
                    let probe = command.measure(&app.in_context(context)).await;
                    probe.map(|probe| probe.renamed(kind, name))
                });
                let probes = join_all(probes).await.into_iter().flatten();
                probes.for_each(|probe| probe.add_to(&mut gauges, &namespace));
            }
            Ok(gauges)
        };
        let served = async {
            metrics::serve(listener, tls, measure).await;
            Ok(Report::nothing())
        };
        signals.unless_signalled(served).await
    }
}

fn load(app: &App, path: &Path) -> Result<Vec<Planned>> {
    let text =
        File::open(path).and_then(|it| io::read_to_string(it.take(MAX_FILE_SIZE as u64 + 1)));
    let text = text.map_err(|why| Error::usage(format!("cannot read it: {why}")))?;
    if text.len() > MAX_FILE_SIZE {
        return Err(Error::usage("the file is larger than the limit of 1 MiB"));
    }
    let config: Config = api::from_value(settings::parse_as_typed(&text, MAX_DEPTH)?)
        .map_err(|error| Error::usage(error.to_string()))?;
    if config.checks.is_empty() {
        return Err(Error::usage("it has no checks"));
    }
    if config.checks.iter().any(|check| check.reuse_connection) {
        app.ui.note("reuse_connection has no effect: each check connects anew");
    }
    let mut checks = Vec::<Planned>::new();
    for Entry { name, kind, context, properties, .. } in config.checks {
        let name = name.as_str().map_or_else(|| name.to_string(), String::from);
        let place = format!("the check {}", quoted(&name));
        let (kind, command) = parse(&kind, &properties).map_err(|error| error.at(&place))?;
        // Prometheus could not tell their figures apart.
        if checks.iter().any(|other| other.kind == kind && other.name == name) {
            return Err(Error::usage(format!("{place} is there twice")));
        }
        let context = if context.is_empty() { config.context.clone() } else { context };
        checks.push(Planned { name, kind, command, context });
    }
    Ok(checks)
}

fn parse(kind: &str, properties: &Map<String, Value>) -> Result<(&'static str, Command)> {
    let kind = Kind::named(kind)?;
    let words = [vec![kind.name.into()], kind.flags(properties)?].concat();
    let line = CheckLine::try_parse_from(words).map_err(|refusal| {
        let text = refusal.to_string();
        let cause = text.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
        Error::usage(kind.reword(cause))
    })?;
    Ok((kind.name, line.command))
}
