use std::time::Duration;

use super::{Check, Needs, count};
use crate::cli::app::App;
use crate::error::{Error, Kind, Result};
use crate::jobs::diagnose::measures::Tolerance;
use crate::jobs::diagnose::probe::{Figure, Probe, Status, Thresholds};
use crate::output::units::parse_duration;
use crate::protocol::monitor::JszRequest;

/// Check the meta group of a JetStream cluster, as a system user
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    override_usage = "natsy server check meta [OPTIONS] --expect <N> --lag-critical <N>\n       --seen-critical <DURATION>",
    after_help = "\
Examples:
  natsy server check meta --expect 3 --lag-critical 100 --seen-critical 10s --context sys"
)]
pub struct Args {
    /// Critical unless it has this many servers
    #[arg(long, value_name = "N", value_parser = count)]
    expect: i64,
    /// Critical if a server is more operations behind
    #[arg(long, value_name = "N", value_parser = count)]
    lag_critical: i64,
    /// Critical if a server has been silent for longer
    #[arg(long, value_name = "DURATION", value_parser = parse_duration)]
    seen_critical: Duration,
}

impl Check for Args {
    const NEEDS: Needs = Needs::NatsServer;

    fn probe(&self) -> Probe {
        Probe::new("meta", "JetStream Meta Cluster")
    }

    async fn run(&self, app: &App, probe: &mut Probe) -> Result<()> {
        let request = JszRequest { leader_only: true, ..JszRequest::default() };
        let leaders = match app.waiting().await?.ask_any_servers(&request).await {
            Err(error) if error.kind == Kind::Timeout => return Err(error.at("No leader")),
            answered => answered?.answers,
        };
        let group = leaders.iter().find_map(|it| it.data.meta_cluster.as_ref());
        let group = group.ok_or(Error::failed("JetStream is not clustered"))?.cluster();
        let (peers, expect) = (group.replicas.len() as i64 + 1, self.expect);
        let thresholds = Thresholds::counts(Some(expect), Some(expect));
        probe.record(Figure("peers", "", "The servers of the group"), peers as f64, thresholds);
        probe.complain(
            Status::critical_if(expect > 0 && peers != expect),
            format!("{peers} peers of expected {expect}"),
        );
        let tolerance = Tolerance::new(Some(self.lag_critical), Some(self.seen_critical));
        let [offline, lagged, inactive] = tolerance.count_faults(&group.replicas);
        let not_current = group.replicas.iter().filter(|it| !it.current).count();
        for (faulty, how, figure) in [
            (offline, "offline", Figure("peer_offline", "", "The servers that are offline")),
            (
                not_current,
                "not current",
                Figure("peer_not_current", "", "The servers that are not up to date"),
            ),
            (
                inactive,
                "inactive",
                Figure("peer_inactive", "", "The servers that are silent for too long"),
            ),
            (lagged, "lagged", Figure("peer_lagged", "", "The servers that are too far behind")),
        ] {
            probe.record(figure, faulty as f64, Thresholds::NONE);
            probe.complain(Status::critical_if(faulty > 0), format!("{faulty} {how}"));
        }
        probe.approve(format!("{peers} peers led by {}", group.leader));
        Ok(())
    }
}
