use std::collections::BTreeMap;
use std::time::Duration;

use serde_json::json;

use crate::cli::app::App;
use crate::cli::commands::server::survey;
use crate::cli::flags::values;
use crate::cli::flows::clients::ALL_CLIENTS;
use crate::client::ServerAnswer;
use crate::error::{Error, Result};
use crate::output::{Report, units};
use crate::protocol::api::Time;
use crate::protocol::monitor::{ConnInfo, Connz, ConnzRequest, ServerFilter, ServerId};

/// Even out the clients of each cluster, by closing connections on its busier servers
///
/// A client that reconnects picks a server at random, and what it had in flight may be lost.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy server cluster balance 30s --account APP --idle 1m")]
pub struct Args {
    /// Spread the work over this long
    #[arg(default_value = "2m", value_parser = units::parse_duration)]
    duration: Duration,
    /// Close connections only on this server
    #[arg(long, value_name = "NAME", value_parser = values::not_empty)]
    server_name: Option<String>,
    /// Only the servers of this cluster
    #[arg(long, value_name = "NAME", value_parser = values::not_empty)]
    cluster: Option<String>,
    /// Count only the connections that have been idle for this long
    #[arg(long, value_name = "DURATION", value_parser = values::positive_duration)]
    idle: Option<Duration>,
    /// Count only this account's connections
    #[arg(long, value_name = "NAME", value_parser = values::not_empty)]
    account: Option<String>,
    /// Count only those subscribed to this subject
    #[arg(long, value_name = "SUBJECT", value_parser = values::filter, requires = "account")]
    subject: Option<String>,
    /// Count connections of this kind; Leafnode needs --account [repeatable]
    #[arg(long, default_value = "Client", value_parser = ["Client", "Leafnode"])]
    kind: Vec<String>,
    /// Do not ask
    #[arg(short, long)]
    force: bool,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        if self.account.is_none() && self.kind.iter().any(|kind| kind == "Leafnode") {
            return Err(Error::usage("a server lists leaf nodes only by account")
                .hint("add --account NAME"));
        }
        let connection = survey::connect(app).await?;
        let filter = ServerFilter {
            cluster: self.cluster.clone().unwrap_or_default(),
            ..Default::default()
        };
        let servers = connection.ping_servers(&filter, None).await?;
        servers.require(10, "balancing")?;
        let only = self.server_name.as_ref().map(|name| servers.named(name)).transpose()?;
        let request = ConnzRequest {
            limit: ALL_CLIENTS,
            account: survey::account_id(&connection, &servers, &self.account).await?,
            filter_subject: self.subject.clone().unwrap_or_default(),
            ..Default::default()
        };
        let mut all = survey::ask(app, &connection, &servers, &request).await?.answers;
        let own = connection.server();
        for ServerAnswer { server, data, .. } in &mut all {
            let is_own = |it: &ConnInfo| server.id == own.server_id && it.cid == own.client_id;
            data.connections.retain(|it| self.counts(it, data.now) && !is_own(it));
        }
        let mut surplus = surplus(&all);
        surplus.retain(|(server, _)| only.is_none_or(|only| only.server.id == server.id));
        if !self.force && !surplus.is_empty() {
            let count = units::counted(surplus.len() as u64, "connection");
            app.confirm(&format!("close {count} {}", connection.target.within()))?;
        }
        let (pause, mut closed) = (self.duration / surplus.len().max(1) as u32, Vec::new());
        for (index, (server, client)) in surplus.iter().enumerate() {
            if index > 0 {
                tokio::time::sleep(pause).await;
            }
            match connection.order_server(&server.id, "KICK", &json!({"cid": client.cid})).await {
                Ok(()) => closed.push(json!({"server": server.name, "cid": client.cid})),
                // It left by itself meanwhile.
                Err(error) if error.message.contains("no such client") => {}
                Err(error) => return Err(error.at(format!("after closing {}", closed.len()))),
            }
        }
        app.note_done(format!("Closed {}", units::counted(closed.len() as u64, "connection")))?;
        Ok(Report::new(json!({ "closed": closed })))
    }

    fn counts(&self, client: &ConnInfo, now: Time) -> bool {
        let idle = Duration::from_nanos((now.0 - client.last_activity.0).max(0) as u64);
        self.kind.contains(&client.kind) && self.idle.is_none_or(|least| idle >= least)
    }
}

/// The connections that each server has beyond an even share of its cluster's.
fn surplus(all: &[ServerAnswer<Connz>]) -> Vec<(&ServerId, &ConnInfo)> {
    let mut clusters = BTreeMap::<_, (usize, usize)>::new();
    for answer in all {
        let (clients, servers) = clusters.entry(&answer.server.cluster).or_default();
        *clients += answer.data.connections.len();
        *servers += 1;
    }
    // A server outside any cluster has no other to send its clients to.
    let clustered = all.iter().filter(|it| !it.server.cluster.is_empty());
    let beyond = clustered.flat_map(|ServerAnswer { server, data, .. }| {
        let (clients, servers) = clusters[&server.cluster];
        data.connections.iter().skip(clients.div_ceil(servers)).map(move |client| (server, client))
    });
    beyond.collect()
}
