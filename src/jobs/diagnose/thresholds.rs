//! Whether a stream or a consumer is within the limits that a smoke check sets.

use std::time::Duration;

use super::Finding;
use super::explain::no_leader;
use super::measures::between;
use crate::output::units::{self, counted};
use crate::protocol::api::{Cluster, ConsumerInfo, StreamInfo, Time};

pub fn min_messages(held: u64, least: u64) -> Finding {
    let message =
        format!("It holds {} (at least {})", counted(held, "message"), units::count(least));
    Finding::new("min_messages", held >= least, message)
}

/// `what` is that which happened at `time`, as in "The newest message".
pub fn max_age(what: &str, time: Option<Time>, most: Duration) -> Finding {
    let limit = units::duration(most);
    let Some(time) = time.filter(|time| !time.is_never()) else {
        return Finding::new("max_age", false, format!("{what} is missing (at most {limit} old)"));
    };
    let age = between(time, Time::now());
    let message = format!("{what} came {} (at most {limit})", units::ago(age));
    Finding::new("max_age", age <= most, message)
}

pub fn max_unread(consumer: &ConsumerInfo, most: u64) -> Finding {
    at_most("max_unread", "unread", consumer.num_pending, most)
}

pub fn max_unacked(consumer: &ConsumerInfo, most: u64) -> Finding {
    at_most("max_unacked", "unacknowledged", consumer.num_ack_pending, most)
}

fn at_most(id: &'static str, state: &str, found: u64, most: u64) -> Finding {
    let message = format!("{} {state} (at most {})", counted(found, "message"), units::count(most));
    Finding::new(id, found <= most, message)
}

pub fn leader(what: &str, cluster: Option<&Cluster>) -> Option<Finding> {
    cluster.filter(|cluster| cluster.leader.is_empty()).map(|_| no_leader(what))
}

/// Counts the copies that are up to date, whatever number the settings ask for.
pub fn replicas(cluster: Option<&Cluster>, least: u64) -> Finding {
    let current = cluster.map_or(1, |cluster| {
        let followers = cluster.replicas.iter().filter(|it| it.current && !it.offline);
        followers.count() as u64 + u64::from(!cluster.leader.is_empty())
    });
    let message = format!("{} up to date (at least {least})", counted(current, "replica"));
    Finding::new("replicas", current >= least, message)
}

/// A finding for each origin that the stream copies, and for each replica.
pub fn max_lag(stream: &StreamInfo, most: u64) -> Vec<Finding> {
    let origins = stream.origins().map(|origin| {
        let (name, lag) = (&origin.name, origin.lag);
        match origin.failure() {
            Some(why) => {
                Finding::new("max_lag", false, format!("It is not following {name}: {why}"))
            }
            None => at_most("max_lag", &format!("behind {name}"), lag, most),
        }
    });
    let replicas = stream.cluster.iter().flat_map(|cluster| &cluster.replicas).map(|replica| {
        match replica.offline {
            true => Finding::new("max_lag", false, format!("Replica {} is offline", replica.name)),
            false => at_most("max_lag", &format!("behind on {}", replica.name), replica.lag, most),
        }
    });
    let mut findings: Vec<_> = origins.chain(replicas).collect();
    if findings.is_empty() {
        findings.push(Finding::new("max_lag", false, "It has no mirror, source or replica to lag"));
    }
    findings
}
