//! A stream's or consumer's copies in a cluster: how they stand, and electing another leader.

use std::collections::BTreeMap;
use std::time::Duration;

use serde_json::{Value, json};
use tokio::time::{Instant, sleep};

use crate::cli::flags::values;
use crate::client::Connection;
use crate::error::{Error, Kind, Result};
use crate::output::{Report, units};
use crate::protocol::api::{Cluster, Replica};

/// How many times `--timeout` an election may take.
const ELECTION_TIMEOUTS: u32 = 4;

/// A lone server also names itself as leader, but names no cluster.
pub fn clustered(cluster: &Option<Cluster>) -> Option<&Cluster> {
    cluster.as_ref().filter(|it| !it.name.is_empty() || !it.replicas.is_empty())
}

fn standing(replica: &Replica) -> String {
    let state = match (replica.offline, replica.current) {
        (true, _) => "offline",
        (false, true) => "current",
        (false, false) => "outdated",
    };
    format!("{state}, lag {}", units::count(replica.lag))
}

fn leader(cluster: &Cluster) -> String {
    if cluster.leader.is_empty() { "no leader".into() } else { cluster.leader.clone() }
}

pub fn facts(cluster: &Option<Cluster>) -> Vec<(String, String)> {
    let Some(cluster) = clustered(cluster) else { return Vec::new() };
    let replicas = cluster.replicas.iter().map(|replica| {
        let seen = match replica.active {
            ..=0 => "not seen".into(),
            nanos => format!("seen {}", units::ago(Duration::from_nanos(nanos.unsigned_abs()))),
        };
        (format!("Replica {}", replica.name), format!("{}, {seen}", standing(replica)))
    });
    let own = [("Name".into(), cluster.name.clone()), ("Leader".into(), leader(cluster))];
    own.into_iter().chain(replicas).collect()
}

/// Adds a table with a last column for each row's copies, unless no row is in a cluster.
pub fn table<'a>(
    report: Report,
    header: &[&str],
    rows: impl Iterator<Item = (Vec<String>, &'a Option<Cluster>)> + Clone,
) -> Report {
    let has_copies = rows.clone().any(|(_, cluster)| clustered(cluster).is_some());
    let header = [header, has_copies.then_some("Replicas").as_slice()].concat();
    let rows = rows.map(|(mut cells, cluster)| {
        cells.extend(has_copies.then(|| summary(cluster)));
        cells
    });
    report.table(&header, rows.collect())
}

fn summary(cluster: &Option<Cluster>) -> String {
    let Some(cluster) = clustered(cluster) else { return "1".into() };
    let role = if cluster.leader.is_empty() { "" } else { " (leader)" };
    let replicas = cluster.replicas.iter().map(|it| format!(", {} ({})", it.name, standing(it)));
    format!("{}{role}{}", leader(cluster), replicas.collect::<String>())
}

/// Adds a table of how many each server leads.
pub fn with_leaders<'a>(report: Report, all: impl Iterator<Item = &'a Option<Cluster>>) -> Report {
    let mut counts = BTreeMap::<_, u64>::new();
    for cluster in all.filter_map(clustered) {
        *counts.entry((leader(cluster), cluster.name.clone())).or_default() += 1;
    }
    let rows =
        counts.into_iter().map(|((server, cluster), n)| vec![server, cluster, units::count(n)]);
    report.table(&["Server", "Cluster", "Leads"], rows.collect())
}

#[derive(clap::Args)]
pub struct Election {
    /// Hand over to this server
    #[arg(long, value_name = "SERVER", value_parser = values::not_empty)]
    preferred: Option<String>,
    /// Go ahead even if no leader or no replica is known
    #[arg(short, long)]
    force: bool,
}

impl Election {
    /// Calls `operation`, and waits until `look` shows a new leader of `what`.
    pub async fn run(
        &self,
        connection: &Connection,
        what: &str,
        operation: &str,
        look: impl AsyncFn() -> Result<Option<Cluster>>,
    ) -> Result<Report> {
        let before = look().await?;
        let Some(before) = clustered(&before).filter(|it| self.force || !it.replicas.is_empty())
        else {
            let within = connection.target.within();
            return Err(Error::usage(format!(
                "{what} has one copy {within}, so no other can lead"
            )));
        };
        if before.leader.is_empty() && !self.force {
            return Err(Error::failed(format!("{what} has no leader")).hint("--force asks anyway"));
        }
        let mut request = Value::Null;
        if let Some(server) = &self.preferred {
            connection.require(11, "--preferred")?;
            request = json!({"placement": {"preferred": server}});
        }
        connection.api(operation, &request).await?;
        let (started, old) = (Instant::now(), &before.leader);
        let patience = connection.target.timeout.saturating_mul(ELECTION_TIMEOUTS);
        while started.elapsed() < patience {
            sleep(Duration::from_millis(100)).await;
            let new = match look().await {
                Err(error) if error.kind == Kind::Timeout => continue,
                seen => seen?.unwrap_or_default().leader,
            };
            if new.is_empty() || new == *old {
                continue;
            }
            if let Some(preferred) = self.preferred.as_ref().filter(|it| **it != new) {
                return Err(Error::failed(format!("{new} was elected, not {preferred}")));
            }
            let report = Report::new(json!({"previous_leader": old, "leader": new}));
            return Ok(report.line(format!("{new} leads {what} in place of {old}")));
        }
        let waited = units::duration(patience);
        Err(Error::new(Kind::Timeout, format!("no other server led {what} within {waited}")))
    }
}
