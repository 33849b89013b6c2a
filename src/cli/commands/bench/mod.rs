mod flags;
mod js;
mod kv;
mod messaging;
mod results;

use crate::cli::app::App;
use crate::cli::session::Session;
use crate::cli::signals::Signals;
use crate::error::Result;
use crate::jobs::bench::{Bench, Plan};
use crate::output::Report;

/// Measure a broker's throughput and latency
///
/// A run makes its own stream or bucket, under a new name, and removes it afterwards. Those that
/// read fill it first, untimed.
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
    #[command(alias = "req")]
    Request(messaging::Request),
    #[command(subcommand)]
    Js(js::Command),
    #[command(subcommand)]
    Kv(kv::Command),
}

/// A benchmark, as its command line describes it.
struct Run {
    title: &'static str,
    plan: Plan,
    shows_progress: bool,
}

impl Command {
    pub async fn run(self, app: &App) -> Result<Report> {
        let Run { title, plan, shows_progress } = match self {
            Self::Pub(args) => args.into_run(),
            Self::Sub(args) => args.into_run(),
            Self::Request(args) => args.into_run(),
            Self::Js(command) => command.into_run(),
            Self::Kv(command) => command.into_run(),
        };
        let mut connections = Vec::new();
        for _ in 0..plan.connections() {
            connections.push(Session { traffic: plan.traffic(), ..app.lengthy() }.connect().await?);
        }
        let bench = Bench { plan: &plan, connections: &connections, ui: &app.ui, shows_progress };
        let measured = Signals::listen()?.unless_signalled(bench.run()).await;
        let cleaned = bench.clean_up(app.waiting()).await;
        if let (Err(_), Err(leftover)) = (&measured, &cleaned) {
            app.ui.note(leftover.to_string());
        }
        let measured = measured?;
        cleaned.map(|()| results::report(title, &plan, &bench.control().target, &measured))
    }
}
