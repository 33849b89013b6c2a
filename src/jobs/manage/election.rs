//! Having another replica lead a stream or a consumer.

use std::fmt;
use std::time::Duration;

use serde_json::{Value, json};
use tokio::time::{Instant, sleep};

use crate::client::Connection;
use crate::error::{Error, Kind, Result};
use crate::output::units;
use crate::protocol::api::Cluster;

/// How many times `--timeout` an election may take.
const ELECTION_TIMEOUTS: u32 = 4;

/// A lone server also names itself as leader, but names no cluster.
pub fn clustered(cluster: &Option<Cluster>) -> Option<&Cluster> {
    cluster.as_ref().filter(|it| !it.name.is_empty() || !it.replicas.is_empty())
}

pub struct Election<'a> {
    pub stream: &'a str,
    /// `None` for the stream's own leader.
    pub consumer: Option<&'a str>,
    pub preferred: Option<&'a str>,
    /// Ask even if no leader or no replica is known.
    pub force: bool,
}

impl fmt::Display for Election<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.consumer {
            Some(name) => write!(f, "consumer {name}"),
            None => write!(f, "stream {}", self.stream),
        }
    }
}

impl Election<'_> {
    async fn look(&self, connection: &Connection) -> Result<Option<Cluster>> {
        Ok(match self.consumer {
            Some(name) => connection.consumer(self.stream, name).await?.cluster.clone(),
            None => connection.stream(self.stream).await?.cluster.clone(),
        })
    }

    /// Asks the leader to step down, and waits for the next. Gives the old one and the new.
    pub async fn run(&self, connection: &Connection) -> Result<[String; 2]> {
        let operation = match self.consumer {
            Some(name) => format!("CONSUMER.LEADER.STEPDOWN.{}.{name}", self.stream),
            None => format!("STREAM.LEADER.STEPDOWN.{}", self.stream),
        };
        let before = self.look(connection).await?;
        let Some(before) = clustered(&before).filter(|it| self.force || !it.replicas.is_empty())
        else {
            let within = connection.target.within();
            return Err(Error::usage(format!(
                "{self} has one copy {within}, so no other can lead"
            )));
        };
        if before.leader.is_empty() && !self.force {
            return Err(Error::failed(format!("{self} has no leader")).hint("--force asks anyway"));
        }
        let mut request = Value::Null;
        if let Some(server) = self.preferred {
            connection.require(11, "--preferred")?;
            request = json!({"placement": {"preferred": server}});
        }
        connection.api(&operation, &request).await?;
        let (started, old) = (Instant::now(), &before.leader);
        let max_wait = connection.target.timeout.saturating_mul(ELECTION_TIMEOUTS);
        while started.elapsed() < max_wait {
            sleep(Duration::from_millis(100)).await;
            let new = match self.look(connection).await {
                Err(error) if error.kind == Kind::Timeout => continue,
                seen => seen?.unwrap_or_default().leader,
            };
            if new.is_empty() || new == *old {
                continue;
            }
            if let Some(preferred) = self.preferred.filter(|it| *it != new) {
                return Err(Error::failed(format!("{new} was elected, not {preferred}")));
            }
            return Ok([old.clone(), new]);
        }
        let waited = units::duration(max_wait);
        Err(Error::new(Kind::Timeout, format!("no other server led {self} within {waited}")))
    }
}
