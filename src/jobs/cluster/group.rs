//! The servers that hold one stream or consumer.

use std::fmt;

use serde_json::{Value, json};

use super::{MOVE_TIMEOUTS, next_leader, wait_for};
use crate::client::Connection;
use crate::error::{Error, Kind, Result, quoted};
use crate::protocol::api::{Cluster, Time};

const NO_OTHER_PEER: u16 = 10075;

/// A lone server also names itself as leader, but names no cluster.
pub fn clustered(cluster: &Option<Cluster>) -> Option<&Cluster> {
    cluster.as_ref().filter(|it| !it.name.is_empty() || !it.replicas.is_empty())
}

#[derive(Clone, Copy)]
pub struct Group<'a> {
    pub stream: &'a str,
    /// `None` for the stream's own.
    pub consumer: Option<&'a str>,
}

impl fmt::Display for Group<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.consumer {
            Some(name) => write!(f, "consumer {name}"),
            None => write!(f, "stream {}", self.stream),
        }
    }
}

fn members(cluster: &Cluster) -> Vec<&str> {
    // While a copy moves, a server may list its leader among the replicas too.
    let replicas = cluster.replicas.iter().map(|it| &*it.name).filter(|it| *it != cluster.leader);
    let names = replicas.chain([&*cluster.leader]);
    names.filter(|name| !name.is_empty()).collect()
}

impl Group<'_> {
    /// Its servers, and when it was created.
    async fn look(&self, connection: &Connection) -> Result<(Option<Cluster>, Time)> {
        Ok(match self.consumer {
            Some(name) => {
                let consumer = connection.consumer(self.stream, name).await?;
                (consumer.cluster.clone(), consumer.created)
            }
            None => {
                let stream = connection.stream(self.stream).await?;
                (stream.cluster.clone(), stream.created)
            }
        })
    }

    async fn request(&self, connection: &Connection, verb: &str, body: &Value) -> Result<()> {
        let operation = match self.consumer {
            Some(name) => format!("CONSUMER.{verb}.{}.{name}", self.stream),
            None => format!("STREAM.{verb}.{}", self.stream),
        };
        connection.api(&operation, body).await.map(drop)
    }

    /// Fails unless `peer` has a copy. Gives how many copies there are, and when it was created.
    pub async fn check_peer(&self, connection: &Connection, peer: &str) -> Result<(usize, Time)> {
        let (cluster, created) = self.look(connection).await?;
        let Some(peers) = clustered(&cluster).map(members) else {
            return Err(Error::usage(format!(
                "{self} has only one copy {}, and no cluster",
                connection.target.within()
            )));
        };
        if !peers.contains(&peer) {
            return Err(Error::new(
                Kind::NotFound,
                format!("{self} has no copy on {}", quoted(peer)),
            )
            .hint(format!("its copies are on {}", peers.join(", "))));
        }
        Ok((peers.len(), created))
    }

    /// Moves the copy on `peer` to another server, and gives the servers that then have one.
    pub async fn evacuate(&self, connection: &Connection, peer: &str) -> Result<Vec<String>> {
        let asked = self.request(connection, "PEER.EVACUATE", &json!({ "peer": peer })).await;
        asked.map_err(|error| match error.code {
            Some(NO_OTHER_PEER) => error
                .reworded(format!("no other server can take a copy of {self}"))
                .hint("it needs one that has no copy yet, has room, and fits its placement"),
            _ => error,
        })?;
        let look = async || {
            let cluster = self.look(connection).await?.0.unwrap_or_default();
            let peers = members(&cluster);
            let has_left = !cluster.leader.is_empty() && !peers.contains(&peer);
            Ok(has_left.then(|| peers.into_iter().map(String::from).collect()))
        };
        wait_for(connection, MOVE_TIMEOUTS, format!("{self} did not leave {peer}"), look).await
    }

    /// Asks the leader to step down, and waits for the next. Gives the old one and the new. With
    /// `force`, it asks even if no leader or no replica is known.
    pub async fn elect(
        &self,
        connection: &Connection,
        preferred: Option<&str>,
        force: bool,
    ) -> Result<[String; 2]> {
        let (before, _) = self.look(connection).await?;
        let Some(before) = clustered(&before).filter(|it| force || !it.replicas.is_empty()) else {
            let within = connection.target.within();
            return Err(Error::usage(format!(
                "{self} has one copy {within}, so no other can lead"
            )));
        };
        if before.leader.is_empty() && !force {
            return Err(Error::failed(format!("{self} has no leader")).hint("--force asks anyway"));
        }
        let mut request = Value::Null;
        if let Some(server) = preferred {
            connection.require(11, "--preferred")?;
            request = json!({"placement": {"preferred": server}});
        }
        self.request(connection, "LEADER.STEPDOWN", &request).await?;
        let leader = async || Ok(self.look(connection).await?.0.unwrap_or_default().leader);
        let new = next_leader(connection, self, &before.leader, preferred, leader).await?;
        Ok([before.leader.clone(), new])
    }
}
