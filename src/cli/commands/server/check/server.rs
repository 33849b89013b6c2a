use std::time::Duration;

use super::{Check, Needs, count};
use crate::cli::app::App;
use crate::cli::flags::values;
use crate::error::Result;
use crate::jobs::diagnose::measures::{between, certificate_expiries};
use crate::jobs::diagnose::probe::{Figure, Probe, Status, Thresholds};
use crate::output::units::{self, parse_duration, parse_size};
use crate::protocol::monitor::{ServerFilter, Varz, VarzRequest};

/// Check one server's load, uptime, settings and certificates, as a system user
///
/// For connections and subscriptions, a warning threshold that is alone or above the critical one
/// makes too few the fault, instead of too many. A threshold of 0 is none.
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  natsy server check server --name n1 --js-required --cpu-warn 70 --cpu-critical 90 --context sys"
)]
pub struct Args {
    /// The server's name
    #[arg(long, value_parser = values::not_empty)]
    name: String,
    /// Warn at this much of one core
    #[arg(long, value_name = "PERCENT", value_parser = count)]
    cpu_warn: Option<i64>,
    /// Critical at this much of one core
    #[arg(long, value_name = "PERCENT", value_parser = count)]
    cpu_critical: Option<i64>,
    /// Warn at this much memory
    #[arg(long, value_name = "SIZE", value_parser = parse_size)]
    mem_warn: Option<i64>,
    /// Critical at this much memory
    #[arg(long, value_name = "SIZE", value_parser = parse_size)]
    mem_critical: Option<i64>,
    /// Warn at this many connections
    #[arg(long, value_name = "N", value_parser = count)]
    conn_warn: Option<i64>,
    /// Critical at this many connections
    #[arg(long, value_name = "N", value_parser = count)]
    conn_critical: Option<i64>,
    /// Warn at this many subscriptions
    #[arg(long, value_name = "N", value_parser = count)]
    subs_warn: Option<i64>,
    /// Critical at this many subscriptions
    #[arg(long, value_name = "N", value_parser = count)]
    subs_critical: Option<i64>,
    /// Warn if it has been up for no longer
    #[arg(long, value_name = "DURATION", value_parser = parse_duration)]
    uptime_warn: Option<Duration>,
    /// Critical if it has been up for no longer
    #[arg(long, value_name = "DURATION", value_parser = parse_duration)]
    uptime_critical: Option<Duration>,
    /// Critical unless it demands a login
    #[arg(long)]
    auth_required: bool,
    /// Critical unless it demands TLS
    #[arg(long)]
    tls_required: bool,
    /// Critical unless it has JetStream
    #[arg(long)]
    js_required: bool,
    /// Warn if one of its certificates expires this soon
    #[arg(long, value_name = "DURATION", value_parser = parse_duration)]
    tls_cert_warn: Option<Duration>,
    /// Critical if one of its certificates expires this soon
    #[arg(long, value_name = "DURATION", value_parser = parse_duration)]
    tls_cert_crit: Option<Duration>,
}

impl Check for Args {
    const NEEDS: Needs = Needs::NatsServer;

    fn probe(&self) -> Probe {
        Probe::new("server", &self.name)
    }

    async fn run(&self, app: &App, probe: &mut Probe) -> Result<()> {
        let connection = app.waiting().await?;
        let servers = connection.ping_servers(&ServerFilter::default(), None).await?;
        let id = &servers.named(&self.name)?.server.id;
        let varz = connection.ask_server(id, &VarzRequest {}).await?.data;
        for (is_demanded, is_so, what, state) in [
            (self.js_required, varz.jetstream.config.is_some(), "JetStream", "enabled"),
            (self.tls_required, varz.tls_required, "TLS", "required"),
            (self.auth_required, varz.auth_required, "Authentication", "required"),
        ] {
            if is_demanded {
                let not = if is_so { "" } else { "not " };
                probe.say(Status::critical_if(!is_so), format!("{what} {not}{state}"));
            }
        }
        self.certificates(probe, &varz);
        self.load(probe, &varz);
        Ok(())
    }
}

impl Args {
    fn certificates(&self, probe: &mut Probe, varz: &Varz) {
        let thresholds = Thresholds::times(self.tls_cert_warn, self.tls_cert_crit);
        if !thresholds.is_set() {
            return;
        }
        let has_none = certificate_expiries(varz).next().is_none();
        probe.complain(Status::critical_if(has_none), "it tells of no TLS certificate");
        for (port, expiry) in certificate_expiries(varz) {
            let left = between(varz.now, expiry);
            let status =
                thresholds.at_or_below(left.as_secs_f64()).max(Status::critical_if(left.is_zero()));
            probe
                .say(status, format!("{port} TLS certificate lasts until {}", units::time(expiry)));
        }
    }

    fn load(&self, probe: &mut Probe, varz: &Varz) {
        type Judge = fn(Thresholds, f64) -> Status;
        let (counts, uptime) = (Thresholds::counts, between(varz.start, varz.now).as_secs_f64());
        let (low, high, either): (Judge, Judge, Judge) =
            (Thresholds::at_or_below, Thresholds::at_or_above, Thresholds::either_way);
        #[rustfmt::skip]
        let figures = [
            ("uptime", "s", "Up", uptime, Thresholds::times(self.uptime_warn, self.uptime_critical), low),
            ("cpu", "%", "CPU", varz.cpu, counts(self.cpu_warn, self.cpu_critical), high),
            ("mem", "", "Memory", varz.mem as f64, counts(self.mem_warn, self.mem_critical), high),
            ("connections", "", "Connections", varz.connections as f64, counts(self.conn_warn, self.conn_critical), either),
            ("subscriptions", "", "Subscriptions", varz.subscriptions as f64, counts(self.subs_warn, self.subs_critical), either),
        ];
        for (name, unit, label, value, thresholds, judge) in figures {
            probe.record(Figure(name, unit, label), value, thresholds);
            let can_warn = |warn| {
                thresholds.critical == Some(warn) || judge(thresholds, warn) == Status::Warning
            };
            if !thresholds.warn.is_none_or(can_warn) {
                probe.say(Status::Critical, format!("{label} invalid thresholds"));
            } else if thresholds.is_set() {
                probe.say(judge(thresholds, value), format!("{label} {value:.0}{unit}"));
            }
        }
    }
}
