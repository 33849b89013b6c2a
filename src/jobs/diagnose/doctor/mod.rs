//! What is wrong anywhere. It only reads.
//!
//! A busy deployment often looks stuck at one instant: a reader is between two pulls, or a replica
//! is one batch behind. Such a symptom counts only if a second look finds no progress.

mod account;
mod consumers;
mod expiry;
mod replicas;
mod servers;
mod store;
mod streams;
mod symptom;

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use futures_util::{StreamExt, stream};
use tokio::time::sleep;

use super::survey::{self, AT_ONCE, Standing, StreamSurvey};
use super::{Finding, Severity};
use crate::client::{Connection, Servers, is_passing};
use crate::error::{Error, Kind, Result};
use crate::output::units::counted;
use symptom::Symptom;

const SECOND_LOOK: Duration = Duration::from_secs(1);

/// What one look at the broker found.
#[derive(Default)]
struct Look {
    symptoms: Vec<Symptom>,
    /// Such as "3 streams".
    examined: Vec<String>,
}

impl Look {
    /// Without a connection to the streams' account, what needs their messages is left out.
    async fn add_streams(&mut self, connection: Option<&Connection>, streams: &[StreamSurvey]) {
        let examine = async |survey| {
            let mut found = streams::examine(survey);
            found.extend(consumers::examine(connection, survey, &found).await);
            found
        };
        let found = stream::iter(streams).map(examine).buffered(AT_ONCE).concat().await;
        self.symptoms.extend(found);
        let consumers = streams.iter().flat_map(|it| it.consumers.iter().flatten()).count();
        self.examined.push(counted(streams.len() as u64, "stream"));
        self.examined.push(counted(consumers as u64, "consumer"));
    }

    /// Drops the symptoms that have gone or made progress by the `later` look.
    fn confirm(&mut self, later: &Self, was_seen_again: impl Fn(&Finding) -> bool) {
        let key = |it: &Symptom| (it.finding.id, it.finding.about.clone());
        let mut remaining = BTreeMap::<_, Vec<_>>::new();
        later
            .symptoms
            .iter()
            .for_each(|it| remaining.entry(key(it)).or_default().push(it.progress));
        self.symptoms.retain(|symptom| {
            let Some(before) = symptom.progress else { return true };
            let mut now = remaining.get(&key(symptom)).into_iter().flatten();
            !was_seen_again(&symptom.finding)
                || now.any(|it| it.is_none_or(|it| !before.is_made_by(it)))
        });
    }
}

/// The findings, worst first. The last says what was examined.
pub async fn examine(connection: &Connection) -> Result<Vec<Finding>> {
    let Look { symptoms, mut examined } = match survey::standing(connection).await? {
        Standing::System(servers) => as_system_user(connection, &servers).await?,
        Standing::Account(servers) => as_account_user(connection, servers).await?,
    };
    let mut findings: Vec<_> = symptoms.into_iter().map(|it| it.finding).collect();
    expiry::add_own(connection, &mut findings)?;
    let mut first_places = BTreeMap::new();
    for (place, finding) in findings.iter().enumerate() {
        first_places.entry(finding.id).or_insert(place);
    }
    findings.sort_by_key(|it| (it.severity, first_places[it.id]));
    let last = examined.pop().unwrap_or("the connection".into());
    let all =
        if examined.is_empty() { last } else { format!("{} and {last}", examined.join(", ")) };
    let verdict = match findings.iter().filter(|it| !it.ok).count() {
        0 => "nothing wrong".into(),
        faults => counted(faults as u64, "fault"),
    };
    let summary = format!("Examined {all} {}, and found {verdict}", connection.target.within());
    findings.push(Finding::new(super::SUMMARY, true, summary));
    Ok(findings)
}

async fn as_system_user(connection: &Connection, servers: &Servers) -> Result<Look> {
    let look = async || {
        let mut look = examine_servers(connection, servers).await?;
        let deployment = survey::all_accounts(connection, servers).await?;
        look.symptoms.extend(account::examine_all(&deployment.accounts));
        look.add_streams(None, &deployment.streams).await;
        servers::absorb_replicas(&mut look.symptoms);
        look.symptoms.extend(deployment.shortfall.map(|shortfall| {
            let message =
                format!("What only the missing servers hold was not examined. {shortfall}");
            Symptom::unseen("streams_unseen", message)
                .hint("as a user of each account, `natsy doctor` names its offline streams")
        }));
        if !deployment.streams.is_empty() {
            let message = "A system user sees no messages, and only the storage limits of accounts";
            let hint = "as a user of each account, `natsy doctor` also checks filters and ages";
            look.symptoms.push(Symptom::unseen("messages_unseen", message).hint(hint));
        }
        Ok(look)
    };
    confirmed(look).await
}

async fn examine_servers(connection: &Connection, servers: &Servers) -> Result<Look> {
    let examined = vec![counted(servers.answers.len() as u64, "server")];
    Ok(Look { symptoms: servers::examine(connection, servers).await?, examined })
}

/// Looks, and looks again if some symptom may pass.
async fn confirmed(look: impl AsyncFn() -> Result<Look>) -> Result<Look> {
    let mut first = look().await?;
    if first.symptoms.iter().any(|it| it.progress.is_some()) {
        sleep(SECOND_LOOK).await;
        first.confirm(&look().await?, |_| true);
    }
    Ok(first)
}

/// `servers` is the bundled broker, if this user may examine that too.
async fn as_account_user(connection: &Connection, servers: Option<Servers>) -> Result<Look> {
    let mut look = Look::default();
    if let Some(servers) = &servers {
        look = confirmed(async || examine_servers(connection, servers).await).await?;
        // The second look at the streams must not be taken for one at these.
        look.symptoms.iter_mut().for_each(|it| it.progress = None);
    } else if connection.target.has_server() {
        let message = "The servers and their clients were not examined";
        let hint = "run `natsy doctor` as a user of the system account too";
        look.symptoms.push(Symptom::unseen("servers_unseen", message).hint(hint));
    }
    let streams = match survey::own_account(connection).await {
        Ok(streams) => streams,
        Err(error) => {
            look.symptoms.push(unlisted(connection, error).await?);
            return Ok(look);
        }
    };
    // After the list, which has opened the local store's streams a page at a time.
    look.symptoms.extend(account::examine_own(connection.account_info().await, &streams));
    look.add_streams(Some(connection), &streams).await;
    let doubted = look.symptoms.iter().filter(|it| it.progress.is_some());
    let doubted: BTreeSet<_> =
        doubted.filter_map(|it| it.finding.about.stream.as_deref()).collect();
    if !doubted.is_empty() {
        sleep(SECOND_LOOK).await;
        let again = survey::named_streams(connection, &Vec::from_iter(doubted)).await?;
        let mut later = Look::default();
        later.add_streams(Some(connection), &again).await;
        let answered = again.iter().filter(|it| it.consumers.is_ok());
        let answered: BTreeSet<_> = answered.map(|it| it.about().stream).collect();
        look.confirm(&later, |finding| answered.contains(&finding.about.stream));
    }
    store::examine(connection, &streams, &mut look.symptoms).await;
    Ok(look)
}

/// Why there is no list of streams.
async fn unlisted(connection: &Connection, error: Error) -> Result<Symptom> {
    // The server itself must be there, or the error says nothing of JetStream.
    connection.confirm_published().await?;
    if connection.means_no_jetstream(&error) {
        return Ok(Symptom::unseen("streams_unseen", format!("There are no streams: {error}")));
    }
    if is_passing(&error) && connection.server().cluster.is_some() {
        let message = format!("JetStream does not answer, so no stream was examined: {error}");
        let hint = "more than half of the cluster's servers must be up and joined: start the rest";
        return Ok(Symptom::new("meta_no_leader", Severity::Critical, message).hint(hint));
    }
    let severity = if error.kind == Kind::Denied { Severity::Problem } else { Severity::Critical };
    Ok(Finding::of_error("streams_unseen", error.at("No stream was examined"))
        .graded(severity)
        .into())
}
