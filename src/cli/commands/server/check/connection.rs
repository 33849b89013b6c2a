use std::time::{Duration, Instant};

use super::Check;
use crate::cli::app::App;
use crate::error::Result;
use crate::jobs::diagnose::probe::{Figure, Probe, Thresholds};
use crate::jobs::diagnose::timing;
use crate::output::units::{self, parse_duration};

/// Check how long it takes to connect, to ping, and to get a message back
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  natsy server check connection --rtt-warn 50ms --rtt-critical 200ms"
)]
pub struct Args {
    /// Warn if connecting takes this long
    #[arg(long, value_name = "DURATION", default_value = "500ms", value_parser = parse_duration)]
    connect_warn: Duration,
    /// Critical if connecting takes this long
    #[arg(long, value_name = "DURATION", default_value = "1s", value_parser = parse_duration)]
    connect_critical: Duration,
    /// Warn if a ping takes this long
    #[arg(long, value_name = "DURATION", default_value = "500ms", value_parser = parse_duration)]
    rtt_warn: Duration,
    /// Critical if a ping takes this long
    #[arg(long, value_name = "DURATION", default_value = "1s", value_parser = parse_duration)]
    rtt_critical: Duration,
    /// Warn if a message takes this long to come back
    #[arg(long, value_name = "DURATION", default_value = "500ms", value_parser = parse_duration)]
    req_warn: Duration,
    /// Critical if a message takes this long to come back
    #[arg(long, value_name = "DURATION", default_value = "1s", value_parser = parse_duration)]
    req_critical: Duration,
}

impl Check for Args {
    fn probe(&self) -> Probe {
        Probe::new("connections", "Connection")
    }

    async fn run(&self, app: &App, probe: &mut Probe) -> Result<()> {
        let mut judge = |what: &str, figure, time: Duration, [warn, critical]: [Duration; 2]| {
            let (thresholds, seconds) =
                (Thresholds::times(Some(warn), Some(critical)), time.as_secs_f64());
            probe.say(
                thresholds.at_or_above(seconds),
                format!("{what} {}", units::milliseconds(time)),
            );
            probe.record(figure, seconds, thresholds);
        };
        let started = Instant::now();
        let timed = app.with_messages().run(async |connection| {
            let figure = Figure("connect_time", "s", "The time that connecting took");
            let connected = format!("connected to {} in", connection.target);
            judge(
                &connected,
                figure,
                started.elapsed(),
                [self.connect_warn, self.connect_critical],
            );
            let figure = Figure("rtt", "s", "The time that a ping took");
            judge(
                "rtt time",
                figure,
                timing::ping(connection).await?,
                [self.rtt_warn, self.rtt_critical],
            );
            let time = timing::echo(connection, &connection.new_inbox()).await?;
            let figure = Figure("request_time", "s", "The time that a message took to come back");
            judge("round trip took", figure, time, [self.req_warn, self.req_critical]);
            Ok(())
        });
        timed.await
    }
}
