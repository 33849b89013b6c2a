use std::time::Duration;

use super::{Check, count};
use crate::cli::app::App;
use crate::client::Document;
use crate::error::Result;
use crate::jobs::diagnose::measures::{TierUsage, Tolerance, Usage, account_usage};
use crate::jobs::diagnose::probe::{Figure, Probe, Status, Thresholds};
use crate::output::units::parse_duration;
use crate::protocol::api::StreamInfo;

/// Check the account's use of its limits, and the replicas of all its streams
///
/// A threshold of -1 is none.
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:\n  natsy server check jetstream --store-warn 60 --store-critical 80"
)]
pub struct Args {
    /// Warn above this share of the limit on memory storage
    #[arg(long, value_name = "PERCENT", default_value = "75", value_parser = count)]
    mem_warn: i64,
    /// Critical above this share of the limit on memory storage
    #[arg(long, value_name = "PERCENT", default_value = "90", value_parser = count)]
    mem_critical: i64,
    /// Warn above this share of the limit on file storage
    #[arg(long, value_name = "PERCENT", default_value = "75", value_parser = count)]
    store_warn: i64,
    /// Critical above this share of the limit on file storage
    #[arg(long, value_name = "PERCENT", default_value = "90", value_parser = count)]
    store_critical: i64,
    /// Warn above this share of the limit on streams
    #[arg(long, value_name = "PERCENT", default_value = "-1", value_parser = count)]
    streams_warn: i64,
    /// Critical above this share of the limit on streams
    #[arg(long, value_name = "PERCENT", default_value = "-1", value_parser = count)]
    streams_critical: i64,
    /// Warn above this share of the limit on consumers
    #[arg(long, value_name = "PERCENT", default_value = "-1", value_parser = count)]
    consumers_warn: i64,
    /// Critical above this share of the limit on consumers
    #[arg(long, value_name = "PERCENT", default_value = "-1", value_parser = count)]
    consumers_critical: i64,
    /// Leave the streams' replicas out
    #[arg(long)]
    no_replicas: bool,
    #[arg(long, hide = true, conflicts_with = "no_replicas")]
    replicas: bool,
    /// Critical if a replica has been silent for longer
    #[arg(long, value_name = "DURATION", default_value = "5s", value_parser = parse_duration)]
    replica_seen_critical: Duration,
    /// Critical if a replica is more operations behind
    #[arg(long, value_name = "N", default_value = "200", value_parser = count)]
    replica_lag_critical: i64,
}

impl Check for Args {
    fn probe(&self) -> Probe {
        Probe::new("jetstream", "JetStream")
    }

    async fn run(&self, app: &App, probe: &mut Probe) -> Result<()> {
        let checked = app.lengthy().run(async |connection| {
            self.limits(probe, &account_usage(&connection.account_info().await?));
            if !self.no_replicas {
                self.replicas(probe, &connection.streams(None).await?);
            }
            Ok(())
        });
        checked.await
    }
}

impl Args {
    fn limits(&self, probe: &mut Probe, tiers: &[TierUsage]) {
        let of = |resource: fn(&TierUsage) -> Usage| Vec::from_iter(tiers.iter().map(resource));
        #[rustfmt::skip]
        let resources = [
            ("memory", "memory_pct", "B", of(|it| it.memory), self.mem_warn, self.mem_critical),
            ("storage", "storage_pct", "B", of(|it| it.storage), self.store_warn, self.store_critical),
            ("streams", "streams_pct", "", of(|it| it.streams), self.streams_warn, self.streams_critical),
            ("consumers", "consumers_pct", "", of(|it| it.consumers), self.consumers_warn, self.consumers_critical),
        ];
        for (name, share_name, unit, usages, warn, critical) in resources {
            let used: u64 = usages.iter().map(|it| it.used).sum();
            let percent = usages.iter().map(|it| it.percent()).max().unwrap_or(0) as f64;
            let thresholds = Thresholds::counts_from_zero(warn, critical);
            probe.record(
                Figure(name, unit, "What the account uses"),
                used as f64,
                Thresholds::NONE,
            );
            probe.record(
                Figure(share_name, "%", "The share of its limit that it uses"),
                percent,
                thresholds,
            );
            if (0..=warn).contains(&critical) {
                probe.say(Status::Critical, format!("{name}: invalid thresholds"));
            } else {
                // The limit on consumers is for each stream, so all of them may well exceed it.
                let is_over = Status::critical_if(percent > 100.0 && name != "consumers");
                probe
                    .complain(thresholds.above(percent).max(is_over), format!("{percent}% {name}"));
            }
        }
    }

    fn replicas(&self, probe: &mut Probe, streams: &[Document<StreamInfo>]) {
        let tolerance =
            Tolerance::new(Some(self.replica_lag_critical), Some(self.replica_seen_critical));
        let state = |stream: &Document<StreamInfo>| {
            let Some(cluster) = &stream.cluster else {
                return if stream.is_offline { "replicas_fail" } else { "replicas_ok" };
            };
            match tolerance.count_faults(&cluster.replicas) {
                _ if stream.is_offline && stream.config.num_replicas > 1 => "replicas_no_leader",
                _ if stream.is_offline => "replicas_fail",
                _ if cluster.replicas.len() as i64 + 1 < stream.config.num_replicas => {
                    "replicas_missing_replicas"
                }
                [(1..), _, _] => "replicas_fail",
                [_, _, (1..)] => "replicas_not_seen",
                [_, (1..), _] => "replicas_lagged",
                _ => "replicas_ok",
            }
        };
        let states: Vec<_> = streams.iter().map(state).collect();
        let lag = Thresholds::counts(None, Some(self.replica_lag_critical));
        let seen = Thresholds::times(None, Some(self.replica_seen_critical));
        for (figure, thresholds) in [
            (Figure("replicas_ok", "", "The streams whose replicas are well"), Thresholds::NONE),
            (Figure("replicas_no_leader", "", "The streams with no leader"), Thresholds::NONE),
            (
                Figure("replicas_missing_replicas", "", "The streams with too few replicas"),
                Thresholds::NONE,
            ),
            (
                Figure("replicas_lagged", "", "The streams with a replica that is too far behind"),
                lag,
            ),
            (Figure("replicas_not_seen", "s", "The streams with a replica that is silent"), seen),
            (
                Figure("replicas_fail", "", "The streams with a replica that is offline"),
                Thresholds::NONE,
            ),
        ] {
            let streams = states.iter().filter(|state| **state == figure.0).count();
            probe.record(figure, streams as f64, thresholds);
        }
        let unhealthy = states.iter().filter(|state| **state != "replicas_ok").count();
        probe
            .complain(Status::critical_if(unhealthy > 0), format!("{unhealthy} unhealthy streams"));
    }
}
