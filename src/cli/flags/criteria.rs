//! What `stream find` and `consumer find` both ask.

use std::time::Duration;

use serde_json::Value;

use super::values;
use crate::error::Result;
use crate::jobs::expression::Expression;
use crate::protocol::api::{Cluster, Metadata, Time};

#[derive(clap::Args)]
pub struct Criteria {
    /// Without activity for this long
    #[arg(long, value_name = "DURATION", value_parser = values::positive_duration)]
    idle: Option<Duration>,
    /// Created longer ago than this
    #[arg(long, value_name = "DURATION", value_parser = values::positive_duration)]
    created: Option<Duration>,
    /// With at most this many replicas
    #[arg(long, value_name = "N")]
    replicas: Option<u8>,
    /// Led by this server
    #[arg(long, value_name = "SERVER", value_parser = values::not_empty)]
    leader: Option<String>,
    /// Needing at least this JetStream API level
    #[arg(long, value_name = "LEVEL")]
    api_level: Option<u32>,
    /// For which this holds, over config, state and info as `info --json` shows them
    #[arg(long, value_parser = Expression::parse)]
    expression: Option<Expression>,
    /// Turn each criterion round
    #[arg(long)]
    invert: bool,
    #[arg(long, hide = true, conflicts_with = "invert")]
    no_invert: bool,
}

pub struct Candidate<'a> {
    pub json: &'a Value,
    pub created: Time,
    pub last_active: Time,
    pub cluster: &'a Option<Cluster>,
    pub replicas: i64,
    pub metadata: &'a Metadata,
}

impl Criteria {
    /// Whether it meets these criteria and the noun's `own`, of which `None` was not asked.
    pub fn admit(&self, candidate: &Candidate, own: &[Option<bool>]) -> Result<bool> {
        let is_older = |time: Time, age: Duration| {
            i128::from(Time::now().0) - i128::from(time.0) > age.as_nanos() as i128
        };
        let level = candidate.metadata.get("_nats.req.level").and_then(|it| it.parse().ok());
        let leader = candidate.cluster.as_ref().map(|cluster| &cluster.leader);
        let shared = [
            self.idle.map(|age| is_older(candidate.last_active.max(candidate.created), age)),
            self.created.map(|age| is_older(candidate.created, age)),
            self.replicas.map(|most| candidate.replicas <= most.into()),
            self.leader.as_ref().map(|name| leader == Some(name)),
            self.api_level.map(|least| level.unwrap_or(0) >= least),
            self.expression.as_ref().map(|it| it.holds(candidate.json)).transpose()?,
        ];
        Ok(shared.iter().chain(own).flatten().all(|met| *met != self.invert))
    }
}
