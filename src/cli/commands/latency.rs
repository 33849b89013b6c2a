use std::path::PathBuf;
use std::time::Duration;

use super::bench::results;
use crate::cli::app::App;
use crate::cli::flags::values;
use crate::cli::signals::Signals;
use crate::client::Traffic;
use crate::error::Result;
use crate::jobs::bench::{Bench, Latencies, Plan, Work};
use crate::local::Access;
use crate::output::{Report, units};
use crate::protocol::subject::unique_id;

/// Time messages from one server's publisher to another's subscriber
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy latency -s a.example.com --server-b b.example.com --duration 10s")]
pub struct Args {
    /// The subscriber's server, which gets the same credentials [default: the publisher's]
    #[arg(long, value_name = "URL", value_parser = values::not_empty)]
    server_b: Option<String>,
    /// The size of each message, at least 8
    #[arg(long, default_value = "8", value_parser = parse_size)]
    size: u64,
    /// Messages a second
    #[arg(long, value_name = "N", default_value = "1000", value_parser = values::positive)]
    rate: u64,
    /// How long to send for
    #[arg(long, default_value = "5s", value_parser = values::positive_duration)]
    duration: Duration,
    /// Write the percentiles in milliseconds to FILE.histogram, as HdrHistogram's plotter reads them
    #[arg(long, value_name = "FILE")]
    histogram: Option<PathBuf>,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let first = app.target()?;
        let second =
            self.server_b.as_ref().map_or(Ok(first.clone()), |urls| first.with_servers(urls))?;
        let mut connections = Vec::new();
        for target in [first, &second] {
            connections.push(app.connect(target, Access::Waiting, Traffic::Api).await?);
        }
        let (work, subject) =
            (Work::Publish { subscribers: 1 }, format!("latency-{}", unique_id()));
        let mut plan =
            Plan { work, subject, subjects: 1, size: self.size, clients: 1, ..Plan::default() };
        plan.pace(self.rate, Some(self.duration));
        let bench =
            Bench { plan: &plan, connections: &connections, ui: &app.ui, shows_progress: true };
        let measured = Signals::listen()?.unless_signalled(bench.run()).await?;
        let (_, report) = results::report("latency", &plan, first, &measured);
        let Some(mut path) = self.histogram else { return Ok(report) };
        path.as_mut_os_string().push(".histogram");
        results::save(app, &path, &percentiles(&measured.latencies), report)
    }
}

/// A message carries the time at which it was sent.
fn parse_size(text: &str) -> Result<u64, String> {
    let size = units::parse_size(text)?.unsigned_abs();
    if size < 8 { Err("it must be at least 8".into()) } else { Ok(size) }
}

fn percentiles(latencies: &Latencies) -> String {
    let rows =
        [0.1, 0.25, 0.5, 0.75, 0.9, 0.99, 0.999, 0.9999, 0.99999, 1.0].map(|fraction: f64| {
            let milliseconds = latencies.percentile(fraction) as f64 / 1e6;
            let count = (latencies.samples as f64 * fraction).ceil();
            format!(
                "{milliseconds:12.3} {fraction:12.6} {count:12} {:12.2}\n",
                1.0 / (1.0 - fraction)
            )
        });
    format!("       Value   Percentile   TotalCount 1/(1-Percentile)\n\n{}", rows.concat())
}
