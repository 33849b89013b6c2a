//! A server's JetStream: its limits, its use, and the meta group that runs a cluster.

use serde::{Deserialize, Serialize};

use super::{Request, is_default};
use crate::protocol::api::{
    Cluster, ConsumerInfo, Replica, SourceInfo, StreamConfig, StreamState, Time,
};

/// Empty on a server without JetStream.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct JetStreamVarz {
    #[serde(skip_serializing_if = "is_default")]
    pub config: Option<JetStreamConfig>,
    #[serde(skip_serializing_if = "is_default")]
    pub stats: JetStreamUsage,
    #[serde(skip_serializing_if = "is_default")]
    pub meta: Option<MetaGroup>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct JetStreamConfig {
    pub max_memory: i64,
    pub max_storage: i64,
    #[serde(skip_serializing_if = "is_default")]
    pub store_dir: String,
    #[serde(skip_serializing_if = "is_default")]
    pub domain: String,
    #[serde(skip_serializing_if = "is_default")]
    pub sync_always: bool,
}

/// What a server, or one account on it, uses.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct JetStreamUsage {
    pub memory: u64,
    pub storage: u64,
    pub reserved_memory: u64,
    pub reserved_storage: u64,
    pub accounts: u64,
    /// The replicated streams and consumers.
    pub ha_assets: u64,
    pub api: ApiUsage,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ApiUsage {
    pub level: u64,
    pub total: u64,
    pub errors: u64,
    #[serde(skip_serializing_if = "is_default")]
    pub inflight: u64,
}

/// One member's view of the meta group. Only the leader's `replicas` are up to date.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MetaGroup {
    #[serde(skip_serializing_if = "is_default")]
    pub name: String,
    /// Empty while there is none.
    #[serde(skip_serializing_if = "is_default")]
    pub leader: String,
    /// The leader's peer id.
    #[serde(skip_serializing_if = "is_default")]
    pub peer: String,
    #[serde(skip_serializing_if = "is_default")]
    pub replicas: Vec<MetaPeer>,
    pub cluster_size: u64,
    /// The API requests that wait.
    pub pending: u64,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MetaPeer {
    #[serde(flatten)]
    pub replica: Replica,
    pub peer: String,
}

impl MetaGroup {
    /// The group in the form that a stream's or a consumer's has.
    pub fn cluster(&self) -> Cluster {
        let replicas = self.replicas.iter().map(|peer| peer.replica.clone()).collect();
        Cluster { name: self.name.clone(), leader: self.leader.clone(), replicas }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct JszRequest {
    #[serde(skip_serializing_if = "is_default")]
    pub account: String,
    #[serde(skip_serializing_if = "is_default")]
    pub accounts: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub streams: bool,
    #[serde(rename = "consumer", skip_serializing_if = "is_default")]
    pub consumers: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub config: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub raft: bool,
    /// Only the meta group's leader answers.
    #[serde(skip_serializing_if = "is_default")]
    pub leader_only: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub stream_leader_only: bool,
    /// These two page the accounts. Zero is a limit of 1,024.
    #[serde(skip_serializing_if = "is_default")]
    pub offset: u64,
    #[serde(skip_serializing_if = "is_default")]
    pub limit: u64,
}

impl Request for JszRequest {
    const ENDPOINT: &str = "JSZ";
    type Answer = Jsz;
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Jsz {
    pub server_id: String,
    pub now: Time,
    #[serde(skip_serializing_if = "is_default")]
    pub disabled: bool,
    pub config: JetStreamConfig,
    #[serde(flatten)]
    pub usage: JetStreamUsage,
    pub streams: u64,
    #[serde(skip_serializing_if = "is_default")]
    pub streams_leader: u64,
    pub consumers: u64,
    #[serde(skip_serializing_if = "is_default")]
    pub consumers_leader: u64,
    pub messages: u64,
    pub bytes: u64,
    #[serde(skip_serializing_if = "is_default")]
    pub meta_cluster: Option<MetaGroup>,
    #[serde(skip_serializing_if = "is_default")]
    pub account_details: Vec<AccountDetail>,
    /// How many accounts have JetStream.
    pub total: u64,
    /// natsy's own: the streams and consumers that cannot be read, and are not in the figures.
    #[serde(skip_serializing_if = "is_default")]
    pub missing: Vec<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct AccountDetail {
    pub name: String,
    pub id: String,
    #[serde(flatten)]
    pub usage: JetStreamUsage,
    #[serde(rename = "stream_detail", skip_serializing_if = "is_default")]
    pub streams: Vec<StreamDetail>,
}

/// One server's copy of a stream.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct StreamDetail {
    pub name: String,
    pub created: Time,
    #[serde(skip_serializing_if = "is_default")]
    pub cluster: Option<Cluster>,
    #[serde(skip_serializing_if = "is_default")]
    pub config: Option<StreamConfig>,
    pub state: StreamState,
    #[serde(rename = "consumer_detail", skip_serializing_if = "is_default")]
    pub consumers: Vec<ConsumerInfo>,
    #[serde(skip_serializing_if = "is_default")]
    pub mirror: Option<SourceInfo>,
    #[serde(skip_serializing_if = "is_default")]
    pub sources: Vec<SourceInfo>,
}
