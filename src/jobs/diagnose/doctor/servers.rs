//! What only a system user can see: the servers, their meta group and their clients.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use super::expiry::{RENEW_ON_SERVER, certificate_of, expiring};
use super::replicas::behind;
use super::symptom::{Progress, Show, Symptom, nearness, share};
use crate::client::{Connection, ServerAnswer, Servers, Validity};
use crate::error::{Kind, Result, shell_word};
use crate::jobs::diagnose::Severity;
use crate::jobs::diagnose::measures::{Usage, between, certificate_expiries};
use crate::output::units;
use crate::protocol::api::Time;
use crate::protocol::monitor::{
    ConnInfo, ConnState, Connz, ConnzRequest, HealthFault, Healthz, HealthzRequest, Request, Varz,
    VarzRequest,
};

/// This much waits in the server only once the socket's own buffers are full.
const SLOW_CLIENT_BYTES: u64 = 1 << 20;
/// How long a client that was cut off stays news.
const CUT_OFF_MEMORY: Duration = Duration::from_secs(600);
/// A server remembers this many closed connections by default.
const CONNECTIONS_ASKED: u64 = 10_000;

pub async fn examine(connection: &Connection, servers: &Servers) -> Result<Vec<Symptom>> {
    let mut found = missing(servers);
    found.extend(meta_group(servers));
    let has_no_leader = found.iter().any(|it| it.finding.id == "meta_no_leader");
    found.extend(mixed_versions(servers));
    let mut asking = Asking { connection, servers, found };
    // Without a meta leader, every server calls itself unhealthy for that reason.
    let health =
        HealthzRequest { js_enabled_only: has_no_leader, details: true, ..Default::default() };
    asking.each("health", &health, |it| unhealthy(&it.data, &it.server.name)).await?;
    asking.each("limits", &VarzRequest {}, |it| limits_and_certificates(&it.data)).await?;
    // A client that was cut off is listed as open too, until the server gives up writing to it.
    let mut known = BTreeSet::new();
    for (state, sort) in [(ConnState::Closed, "stop"), (ConnState::Open, "pending")] {
        let (sort, limit) = (sort.into(), CONNECTIONS_ASKED);
        let request = ConnzRequest { state, sort, limit, auth: true, ..Default::default() };
        asking.each("clients", &request, |it| slow_clients(it, &mut known)).await?;
    }
    Ok(asking.found)
}

struct Asking<'a> {
    connection: &'a Connection,
    servers: &'a Servers,
    found: Vec<Symptom>,
}

impl Asking<'_> {
    /// Judges each server's answer, and says which of those that are up gave none.
    async fn each<R: Request>(
        &mut self,
        topic: &str,
        request: &R,
        mut judge: impl FnMut(&ServerAnswer<R::Answer>) -> Vec<Symptom>,
    ) -> Result<()> {
        let why = match self.connection.ask_servers(self.servers, request).await {
            Err(error) if error.kind == Kind::Connection => return Err(error),
            Err(error) => Some(error.message),
            Ok(all) => {
                for answer in &all.answers {
                    let symptoms = judge(answer).into_iter();
                    self.found.extend(symptoms.map(|it| it.on_server(&answer.server.name)));
                }
                all.shortfall().filter(|_| all.answers.len() < self.servers.answers.len())
            }
        };
        let message = why.map(|why| format!("Some servers' {topic} could not be examined: {why}"));
        self.found.extend(message.map(|it| Symptom::unseen("servers_unseen", it)));
        Ok(())
    }
}

fn missing(servers: &Servers) -> Vec<Symptom> {
    let offline = |message| Symptom::new("server_offline", Severity::Critical, message);
    let named = servers.offline.iter().map(|name| {
        let hint = format!(
            "start it, or if it is gone for good: natsy server cluster peer-remove {}",
            shell_word(name)
        );
        offline(format!("Server {name} does not answer")).hint(hint).on_server(name)
    });
    let (answered, total) = (servers.answers.len(), servers.total);
    let unnamed = (answered + servers.offline.len() < total).then(|| {
        offline(format!("Only {answered} of {total} servers answer"))
            .hint("start those that this does not list: natsy server ls")
    });
    named.chain(unnamed).collect()
}

/// The group that runs a JetStream cluster. Only its leader knows how the members are doing.
fn meta_group(servers: &Servers) -> Vec<Symptom> {
    if servers.answers.iter().all(|it| it.data.jetstream.meta.is_none()) {
        return Vec::new();
    }
    let Some(group) = servers.meta_group().filter(|group| !group.leader.is_empty()) else {
        let message =
            "The meta group has no leader, so no stream or consumer can be made or listed";
        let hint = "more than half of the cluster's servers must be up and joined: start the rest";
        return vec![Symptom::new("meta_no_leader", Severity::Critical, message).hint(hint)];
    };
    let members = group.replicas.iter().map(|peer| &peer.replica);
    let late = members.filter(|it| !servers.offline.contains(&it.name)).filter_map(|member| {
        let symptom =
            behind("meta_behind", &format!("In the meta group, {}", member.name), member)?;
        let hint =
            "check its disk and network, or restart it; for all: natsy server report jetstream";
        Some(symptom.hint(hint).on_server(&member.name))
    });
    late.collect()
}

/// Only advice, since an upgrade goes one server at a time.
fn mixed_versions(servers: &Servers) -> Option<Symptom> {
    let mut names = BTreeMap::<_, BTreeSet<_>>::new();
    for ServerAnswer { server, .. } in &servers.answers {
        names.entry(&server.version).or_default().insert(&*server.name);
    }
    let each = names.iter().map(|(version, names)| {
        format!("{version} on {}", Vec::from_iter(names.iter().copied()).join(", "))
    });
    let message = format!("The servers' versions differ: {}", Vec::from_iter(each).join("; "));
    let hint = "upgrade the older ones, one at a time; to follow it: natsy server ls";
    (names.len() > 1).then(|| Symptom::new("mixed_versions", Severity::Advice, message).hint(hint))
}

/// One symptom for the server, or one for each stream if only streams are at fault.
fn unhealthy(health: &Healthz, name: &str) -> Vec<Symptom> {
    let mut by_stream = BTreeMap::<_, Vec<&str>>::new();
    for HealthFault { account, stream, error, .. } in &health.errors {
        let key = (!stream.is_empty()).then_some((account, stream));
        by_stream.entry(key).or_default().push(error);
    }
    if !health.is_ok() && (by_stream.is_empty() || by_stream.contains_key(&None)) {
        by_stream = [(None, by_stream.remove(&None).unwrap_or_else(|| health.faults()))].into();
    }
    let symptoms = by_stream.into_iter().map(|(stream, faults)| {
        let message = format!("Server {name} is not healthy: {}", faults.join("; "));
        let mut symptom = Symptom::new("server_unhealthy", Severity::Critical, message)
            .hint("its log has the cause; mend that, and restart it");
        symptom.finding.about.stream = stream.map(|(_, stream)| stream.clone());
        symptom.unless(Progress::Gone)
    });
    symptoms.collect()
}

fn limits_and_certificates(varz: &Varz) -> Vec<Symptom> {
    let (name, used) = (&varz.server_name, &varz.jetstream.stats);
    let config = varz.jetstream.config.clone().unwrap_or_default();
    let limits: [(_, _, Show); 3] = [
        ("max_file_store", Usage::new(used.storage, config.max_storage), units::size),
        ("max_memory_store", Usage::new(used.memory, config.max_memory), units::size),
        ("max_connections", Usage::new(varz.connections, varz.max_connections), units::count),
    ];
    let limits = limits.into_iter().filter_map(|(setting, usage, show)| {
        let message = format!("Server {name} is near its {setting}, at {}", share(usage, show));
        let hint = format!("raise {setting} in its configuration, or move load to another server");
        Some(Symptom::new("server_limit", nearness(usage)?, message).hint(hint))
    });
    let certificates = certificate_expiries(varz).filter_map(|(port, until)| {
        let validity = Validity { from: Time::default(), until };
        let symptom = expiring("certificate_expiring", &certificate_of(name, port), validity)?;
        Some(symptom.hint(RENEW_ON_SERVER))
    });
    limits.chain(certificates).collect()
}

fn slow_clients(
    ServerAnswer { server, data, .. }: &ServerAnswer<Connz>,
    known: &mut BTreeSet<(String, u64)>,
) -> Vec<Symptom> {
    let judge = |client: &ConnInfo| {
        let name = Some(&client.name).filter(|it| !it.is_empty()).map(|it| format!(" ({it})"));
        let (name, ConnInfo { cid, ip, .. }) = (name.unwrap_or_default(), client);
        let who = format!("Client {cid}{name} from {ip} on {}", server.name);
        let mut symptom = if client.stop.is_never() && client.pending_bytes >= SLOW_CLIENT_BYTES {
            let message =
                format!("{who} is slow: {} wait for it", units::size(client.pending_bytes));
            Symptom::new("slow_client", Severity::Problem, message)
                .unless(Progress::Backlog(client.pending_bytes))
        } else {
            let age = between(client.stop, data.now);
            let message = format!("{who} was cut off as a slow consumer {}", units::ago(age));
            (client.reason.contains("Slow Consumer") && age < CUT_OFF_MEMORY)
                .then(|| Symptom::new("slow_client_cut_off", Severity::Problem, message))?
        };
        symptom.finding.about.account =
            Some(client.account_name().to_owned()).filter(|it| !it.is_empty());
        Some(
            symptom
                .hint("make it read faster, share its load in a queue group, or give it a stream"),
        )
    };
    let is_new = |client: &&ConnInfo| known.insert((server.id.clone(), client.cid));
    data.connections.iter().filter(is_new).filter_map(judge).collect()
}

/// Keeps the causes, and drops what follows from them. A server that is down has no working
/// replicas, and one with a replica that is behind fails its health check.
pub fn absorb_replicas(symptoms: &mut Vec<Symptom>) {
    let offline = symptoms.iter().filter(|it| it.finding.id == "server_offline");
    let offline: Vec<_> = offline.map(|it| it.finding.about.server.clone()).collect();
    let place = |it: &Symptom| (it.finding.about.server.clone(), it.finding.about.stream.clone());
    let behind = symptoms.iter().filter(|it| it.finding.id == "replica_behind");
    let behind: BTreeSet<_> = behind.map(place).collect();
    symptoms.retain(|symptom| match symptom.finding.id {
        "replica_offline" | "replica_behind" => !offline.contains(&symptom.finding.about.server),
        "server_unhealthy" => !behind.contains(&place(symptom)),
        _ => true,
    });
}
