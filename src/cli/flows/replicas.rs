//! Showing how a stream's or a consumer's copies stand in a cluster.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::client::{Document, Listed};
use crate::jobs::cluster::clustered;
use crate::output::{Report, units};
use crate::protocol::api::{Cluster, Replica};

fn describe_state(replica: &Replica) -> String {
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
        (format!("Replica {}", replica.name), format!("{}, {seen}", describe_state(replica)))
    });
    let own = [("Name".into(), cluster.name.clone()), ("Leader".into(), leader(cluster))];
    own.into_iter().chain(replicas).collect()
}

/// A row of a list. If the item is offline, the cells from `first_count` on say so instead.
pub fn row<T: Listed>(
    item: &Document<T>,
    first_count: usize,
    mut cells: Vec<String>,
) -> Vec<String> {
    if item.is_offline {
        // A server that is only slow to answer gives the name and nothing else.
        let first_count = if item.json["created"].is_null() { 1 } else { first_count };
        cells[first_count..].fill("?".into());
        cells[first_count] = item.offline_label();
    }
    cells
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
    let replicas =
        cluster.replicas.iter().map(|it| format!(", {} ({})", it.name, describe_state(it)));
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
