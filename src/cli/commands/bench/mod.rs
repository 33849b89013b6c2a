mod flags;
mod js;
mod js_pub;
mod kv;
mod messaging;
pub mod results;

use std::path::PathBuf;

use crate::cli::app::App;
use crate::cli::session::Session;
use crate::cli::signals::Signals;
use crate::client::Traffic;
use crate::error::Result;
use crate::jobs::bench::{Bench, Plan};
use crate::output::Report;

/// Measure a broker's throughput and latency
///
/// A run makes its own stream or bucket, under a new name, and removes it afterwards. Those that
/// read fill it first, untimed. With --stream, --bucket, --create or --purge it uses one that stays.
#[derive(clap::Subcommand)]
#[command(
    defer = true,
    after_help = "\
Examples:
  natsy bench pub --subscribers 4
  natsy bench js pub async --msgs 1,000,000 --subjects 1000
  natsy -s localhost bench js consume --workqueue --json"
)]
pub enum Command {
    Pub(messaging::Pub),
    Sub(messaging::Sub),
    /// Send requests and wait for their replies
    #[command(
        alias = "req",
        after_help = "\
Examples:
  natsy bench request --clients 8
  natsy bench request prices.lookup --msgs 10000"
    )]
    Request(messaging::Request),
    #[command(subcommand)]
    Service(messaging::Service),
    #[command(subcommand)]
    Js(js::Command),
    #[command(subcommand)]
    Kv(kv::Command),
}

/// A benchmark, as its command line describes it.
pub struct Run {
    title: &'static str,
    plan: Plan,
    shows_progress: bool,
    csv: Option<PathBuf>,
    force: bool,
}

impl Command {
    pub async fn run(self, app: &App) -> Result<Report> {
        let Run { title, plan, shows_progress, csv, force } = match self {
            Self::Pub(args) => args.into_run(),
            Self::Sub(args) => args.into_run(),
            Self::Request(args) => args.into_run(),
            Self::Service(command) => command.into_run(),
            Self::Js(command) => command.into_run(),
            Self::Kv(command) => command.into_run(),
        }?;
        if let Some(kept) =
            plan.kept.as_ref().filter(|it| it.purge && !it.is_for_benchmarks() && !force)
        {
            app.confirm(&format!(
                "delete every message of {} {}",
                kept.name,
                app.target()?.within()
            ))?;
        }
        let mut connections = Vec::new();
        for _ in 0..plan.connections() {
            // async-nats costs more for each message than the bundled broker, and would be the limit.
            connections
                .push(Session { traffic: Traffic::Messages, ..app.lengthy() }.connect().await?);
        }
        let bench = Bench { plan: &plan, connections: &connections, ui: &app.ui, shows_progress };
        let measured = Signals::listen()?.unless_signalled(bench.run()).await;
        let cleaned = bench.clean_up(app.waiting()).await;
        if let (Err(_), Err(leftover)) = (&measured, &cleaned) {
            app.ui.note(leftover.to_string());
        }
        let measured = measured?;
        cleaned?;
        let (document, report) = results::report(title, &plan, &bench.control().target, &measured);
        match csv {
            Some(path) => results::save(app, &path, &results::csv(&document), report),
            None => Ok(report),
        }
    }
}
