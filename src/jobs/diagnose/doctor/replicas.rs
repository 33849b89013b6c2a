//! The servers that hold a stream or a consumer.

use super::symptom::{Progress, Symptom};
use crate::error::shell_word;
use crate::jobs::diagnose::Severity;
use crate::jobs::diagnose::measures::{Tolerance, duration};
use crate::output::units::{self, counted};
use crate::protocol::api::{Cluster, Replica};

/// For a stream or a consumer that no leader answers for.
pub fn unanswered(cluster: Option<&Cluster>) -> Symptom {
    let replicas = cluster.map_or(&[][..], |cluster| &cluster.replicas);
    let down: Vec<_> = replicas.iter().filter(|it| it.offline).map(|it| &*it.name).collect();
    let servers = if down.is_empty() { "its missing servers".into() } else { down.join(", ") };
    let symptom = match down.len() < replicas.len() {
        true => {
            Symptom::new("no_leader", Severity::Critical, "It has no leader, so it does nothing")
                .hint(format!(
                    "start {servers}: more than half of its servers must be up and joined"
                ))
        }
        false => {
            Symptom::new("offline", Severity::Critical, "It is offline, and its counts are unknown")
                .hint(format!("start {servers}"))
        }
    };
    if let [only] = down[..] { symptom.on_server(only) } else { symptom }
}

/// A symptom for each replica of `stream`, or of one of its consumers, that does not keep up.
pub fn examine<'a>(
    cluster: Option<&'a Cluster>,
    stream: &'a str,
) -> impl Iterator<Item = Symptom> + 'a {
    cluster.into_iter().flat_map(|cluster| &cluster.replicas).filter_map(move |replica| {
        let name = &replica.name;
        let symptom = match replica.offline {
            true => {
                let message = format!("Its replica on {name} is offline");
                Symptom::new("replica_offline", Severity::Problem, message)
            }
            false => behind("replica_behind", &format!("Its replica on {name}"), replica)?,
        };
        let hint = format!(
            "{} {name}, or move the replica to a spare server: natsy stream cluster peer-remove {} {}",
            if replica.offline { "start" } else { "check the disk and network of" },
            shell_word(stream),
            shell_word(name)
        );
        Some(symptom.on_server(name).hint(hint))
    })
}

pub fn behind(id: &'static str, what: &str, replica: &Replica) -> Option<Symptom> {
    let symptom = |how| Symptom::new(id, Severity::Problem, format!("{what} {how}"));
    if Tolerance::USUAL.is_silent(replica) {
        Some(symptom(format!("last answered {}", units::ago(duration(replica.active)))))
    } else if Tolerance::USUAL.is_lagging(replica) {
        let how = format!("is {} behind, and not catching up", counted(replica.lag, "operation"));
        Some(symptom(how).unless(Progress::Backlog(replica.lag)))
    } else {
        None
    }
}
