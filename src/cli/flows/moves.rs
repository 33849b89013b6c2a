//! What `evacuate` and `balance` do alike for streams and consumers.

use futures_util::{StreamExt, stream};
use serde_json::json;

use crate::cli::app::App;
use crate::cli::session::Loss;
use crate::client::Connection;
use crate::error::{Error, Result};
use crate::jobs::cluster::{Group, balance, clustered};
use crate::output::{Report, units};
use crate::protocol::api::Cluster;

/// Each election pauses its stream or consumer for a moment, so only so many run at once.
const ELECTIONS_AT_ONCE: usize = 16;

pub async fn evacuate(app: &App, group: Group<'_>, peer: &str, force: bool) -> Result<Report> {
    let check = async |connection: &Connection| {
        connection.require(15, "evacuating")?;
        group.check_peer(connection, peer).await.map(|(_, created)| created)
    };
    let assess = async |connection: &Connection| {
        Ok(Some(Loss {
            action: format!("move {group} off {peer}"),
            created: check(connection).await?,
        }))
    };
    let change = async |connection: &Connection| {
        check(connection).await?;
        group.evacuate(connection, peer).await
    };
    let mut peers = app.destructive(force, assess, change).await?;
    peers.sort();
    Ok(Report::new(json!({"evacuated": peer, "peers": peers}))
        .line(format!("The copies of {group} are now on {}", peers.join(", "))))
}

/// Moves leaders until no server leads more of `groups` than it must.
pub async fn balance(app: &App, groups: &[(Group<'_>, &Option<Cluster>)]) -> Result<Report> {
    let groups = groups.iter().filter_map(|(group, cluster)| Some((group, clustered(cluster)?)));
    let (groups, clusters): (Vec<&Group>, Vec<_>) = groups.unzip();
    let planned = groups.iter().zip(&clusters).zip(balance::leaders(&clusters));
    let moves = planned.filter(|((_, now), next)| now.leader != *next);
    let outcomes = app.bounded(async |connection| {
        let connection = &*connection;
        if !clusters.is_empty() {
            connection.require(11, "balancing")?;
        }
        let elections = stream::iter(moves).map(async |((group, _), next)| {
            (group, group.elect(connection, Some(next), false).await)
        });
        Ok(elections.buffered(ELECTIONS_AT_ONCE).collect::<Vec<_>>().await)
    });
    let (mut documents, mut rows, mut failures) = (Vec::new(), Vec::new(), Vec::new());
    for (group, outcome) in outcomes.await? {
        let name = group.consumer.unwrap_or(group.stream);
        match outcome {
            Ok([old, new]) => {
                documents.push(json!({"name": name, "previous_leader": old, "leader": new}));
                rows.push(vec![name.into(), old, new]);
            }
            Err(error) => failures.push(error.at(group)),
        }
    }
    let moved = units::counted(rows.len() as u64, "leader");
    let report = Report::new(json!(documents)).table(&["Name", "Led by", "Now led by"], rows);
    let Some(first) = failures.first() else {
        return app.note_done(format!("Moved {moved} of {}", groups.len())).map(|()| report);
    };
    app.report_before_failing(&report)?;
    let failed = units::counted(failures.len() as u64, "leader");
    Err(Error::new(first.kind, format!("{failed} did not move as planned; {first}"))
        .hint("run it again to go on from here"))
}
