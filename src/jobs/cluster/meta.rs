//! The meta group: the JetStream servers of a cluster, whose leader places streams on them.

use serde_json::{Value, json};

use super::next_leader;
use crate::client::{Connection, ServerAnswer, Servers};
use crate::error::{Error, Kind, Result, quoted};
use crate::protocol::monitor::{JszRequest, MetaGroup, MetaPeer, Statsz};

/// The group that this connection's JetStream requests reach, as one member sees it.
pub struct Meta<'a> {
    connection: &'a Connection,
    /// The leader, if there is one.
    pub member: &'a ServerAnswer<Statsz>,
    view: &'a MetaGroup,
}

impl<'a> Meta<'a> {
    pub fn find(connection: &'a Connection, servers: &'a Servers) -> Result<Self> {
        // Leaf nodes that share the system account answer too, and have groups of their own.
        let own = servers.named(&connection.server().server_id).ok().map(|it| &it.server);
        let domain =
            connection.target.domain().or(own.filter(|it| it.jetstream).map(|it| &*it.domain));
        let members = servers.answers.iter().filter_map(|member| {
            let is_reached = domain.is_none_or(|it| it == member.server.domain);
            let view = member.data.jetstream.meta.as_ref().filter(|_| is_reached)?;
            Some(Self { connection, member, view })
        });
        members.max_by_key(Self::has_leader).ok_or_else(|| {
            Error::usage(format!("there is no JetStream cluster {}", connection.target.within()))
        })
    }

    fn has_leader(&self) -> bool {
        self.view.leader == self.member.server.name
    }

    pub fn require_leader(&self) -> Result<()> {
        if self.has_leader() {
            return Ok(());
        }
        Err(Error::new(Kind::Timeout, "the JetStream cluster has no leader")
            .hint("more than half of its servers must be up; `natsy server ls` lists them"))
    }

    /// The member with this name or peer id.
    pub fn peer(&self, name: &str) -> Result<MetaPeer> {
        self.require_leader()?;
        let mut leader = MetaPeer { peer: self.view.peer.clone(), ..Default::default() };
        leader.replica.name.clone_from(&self.view.leader);
        let peers = self.view.replicas.iter().chain([&leader]);
        let found: Vec<_> =
            peers.clone().filter(|it| it.replica.name == name || it.peer == name).collect();
        match found[..] {
            [peer] => Ok(peer.clone()),
            [] => {
                let names: Vec<_> = peers.map(|it| &*it.replica.name).collect();
                let message = format!("the JetStream cluster has no server {}", quoted(name));
                Err(Error::new(Kind::NotFound, message)
                    .hint(format!("it has {}", names.join(", "))))
            }
            _ => {
                let ids: Vec<_> = found.iter().map(|it| &*it.peer).collect();
                Err(Error::usage(format!("several servers are called {}", quoted(name)))
                    .hint(format!("name one by its peer id: {}", ids.join(", "))))
            }
        }
    }

    /// Sends `operation`, which is about one member.
    pub async fn request(&self, operation: &str, peer: &MetaPeer) -> Result<()> {
        let body = match &*peer.peer {
            "" => json!({"peer": peer.replica.name}),
            id => json!({ "peer_id": id }),
        };
        self.connection.api(operation, &body).await.map(drop)
    }

    /// Asks the leader to step down, and waits for the next. Gives the old one and the new.
    pub async fn elect(&self, placement: Value) -> Result<[String; 2]> {
        let body =
            if placement.is_null() { Value::Null } else { json!({ "placement": placement }) };
        self.connection.api("META.LEADER.STEPDOWN", &body).await?;
        let leader = async || {
            let (id, request) = (&self.member.server.id, JszRequest::default());
            let jsz = self.connection.ask_server(id, &request).await?.data;
            Ok(jsz.meta_cluster.unwrap_or_default().leader)
        };
        let (old, preferred) = (&self.view.leader, placement["preferred"].as_str());
        let new = next_leader(self.connection, "the JetStream cluster", old, preferred, leader);
        Ok([old.clone(), new.await?])
    }
}
