//! Spreading leaders evenly over the servers that could hold them.

use std::collections::HashMap;

use crate::protocol::api::Cluster;

/// The server that should lead each of `groups`. A leader moves only to a replica that is up to
/// date, and only while that narrows the gap between two servers.
pub fn leaders<'a>(groups: &[&'a Cluster]) -> Vec<&'a str> {
    let mut leaders: Vec<&str> = groups.iter().map(|group| &*group.leader).collect();
    let mut load = HashMap::<&str, usize>::new();
    leaders.iter().for_each(|leader| *load.entry(leader).or_default() += 1);
    // Each move lowers the sum of the loads' squares, so this ends.
    let mut has_moved = true;
    while std::mem::take(&mut has_moved) {
        for (group, leader) in groups.iter().zip(&mut leaders).filter(|it| !it.1.is_empty()) {
            let load_of = |server: &str| load.get(server).copied().unwrap_or(0);
            let current = group.replicas.iter().filter(|it| it.current && !it.offline);
            let candidates = current.map(|it| &*it.name).chain([&*group.leader]);
            let lightest = candidates.min_by_key(|server| load_of(server));
            if let Some(next) = lightest.filter(|it| load_of(it) + 1 < load_of(leader)) {
                load.entry(leader).and_modify(|count| *count -= 1);
                *load.entry(next).or_default() += 1;
                (*leader, has_moved) = (next, true);
            }
        }
    }
    leaders
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::protocol::api::Replica;

    fn group(leader: &str, replicas: &[(&str, bool)]) -> Cluster {
        let replica = |&(name, current): &(&str, bool)| Replica {
            name: name.into(),
            current,
            ..Default::default()
        };
        Cluster {
            leader: leader.into(),
            replicas: replicas.iter().map(replica).collect(),
            ..Default::default()
        }
    }

    #[test]
    fn leaders_spread_over_current_replicas_with_few_moves() {
        let even = group("a", &[("b", true), ("c", true)]);
        let planned = leaders(&[&even; 9]);
        assert_eq!(
            ["a", "b", "c"].map(|it| planned.iter().filter(|led| **led == it).count()),
            [3; 3]
        );

        let lagging = group("a", &[("b", false), ("c", true)]);
        assert_eq!(leaders(&[&lagging; 4]), ["c", "c", "a", "a"]);
        assert_eq!(leaders(&[&even, &group("b", &[("a", true)])]), ["a", "b"]);
        assert_eq!(leaders(&[&group("", &[("a", true)]); 3]), [""; 3]);
    }
}
