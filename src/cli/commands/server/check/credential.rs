use std::time::Duration;

use super::{Check, Needs};
use crate::cli::app::App;
use crate::client::Validity;
use crate::error::Result;
use crate::jobs::diagnose::probe::{Figure, Probe, Status, Thresholds};
use crate::output::units::{self, parse_duration};
use crate::protocol::api::{SECOND, Time};

/// Check when a credentials file expires, without connecting
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy server check credential --credential app.creds --validity-warn 30d --validity-critical 7d")]
pub struct Args {
    /// The credentials file
    #[arg(long, value_name = "FILE")]
    credential: String,
    /// Warn if it expires this soon
    #[arg(long, value_name = "DURATION", value_parser = parse_duration)]
    validity_warn: Option<Duration>,
    /// Critical if it expires this soon
    #[arg(long, value_name = "DURATION", value_parser = parse_duration)]
    validity_critical: Option<Duration>,
    /// Allow credentials that never expire, which are otherwise critical
    #[arg(long)]
    no_require_expiry: bool,
    #[arg(long, hide = true, conflicts_with = "no_require_expiry")]
    require_expiry: bool,
}

impl Check for Args {
    const NEEDS: Needs = Needs::Nothing;

    fn probe(&self) -> Probe {
        Probe::new("credential", "Credential")
    }

    async fn run(&self, _: &App, probe: &mut Probe) -> Result<()> {
        let until = Validity::of_credentials(&self.credential)?.until;
        if until.is_never() {
            probe.say(Status::critical_if(!self.no_require_expiry), "never expires");
            return Ok(());
        }
        let left = ((until.0 - Time::now().0) / SECOND) as f64;
        let thresholds = Thresholds::times(self.validity_warn, self.validity_critical);
        probe.record(Figure("expiry", "s", "The time until it expires"), left, thresholds);
        match left > 0.0 {
            true => probe
                .say(thresholds.at_or_below(left), format!("expires at {}", units::time(until))),
            false => probe.say(Status::Critical, format!("expired at {}", units::time(until))),
        }
        Ok(())
    }
}
