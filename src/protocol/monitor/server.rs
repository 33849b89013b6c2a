//! A server's settings and load.

use serde::{Deserialize, Serialize};

use super::{JetStreamVarz, Request, Transfer, Volume, is_default};
use crate::protocol::api::Time;

/// What a server answers to a ping.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Statsz {
    pub start: Time,
    pub mem: u64,
    pub cores: u64,
    /// Percent of one core.
    pub cpu: f64,
    pub connections: u64,
    pub total_connections: u64,
    pub active_accounts: u64,
    pub subscriptions: u64,
    pub sent: Volume,
    pub received: Volume,
    pub slow_consumers: u64,
    #[serde(skip_serializing_if = "is_default")]
    pub slow_consumer_stats: Option<ByConnectionKind>,
    #[serde(skip_serializing_if = "is_default")]
    pub stale_connections: u64,
    #[serde(skip_serializing_if = "is_default")]
    pub stalled_clients: u64,
    #[serde(skip_serializing_if = "is_default")]
    pub routes: Vec<LinkStats>,
    #[serde(skip_serializing_if = "is_default")]
    pub gateways: Vec<LinkStats>,
    /// How many servers this one has heard from lately, itself included.
    #[serde(skip_serializing_if = "is_default")]
    pub active_servers: u64,
    #[serde(skip_serializing_if = "is_default")]
    pub jetstream: JetStreamVarz,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ByConnectionKind {
    pub clients: u64,
    pub routes: u64,
    pub gateways: u64,
    pub leafs: u64,
}

/// A route or a gateway.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LinkStats {
    pub name: String,
    pub sent: Volume,
    pub received: Volume,
    #[serde(skip_serializing_if = "is_default")]
    pub pending: u64,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct VarzRequest {}

impl Request for VarzRequest {
    const ENDPOINT: &str = "VARZ";
    type Answer = Varz;
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Varz {
    pub server_id: String,
    pub server_name: String,
    pub version: String,
    pub host: String,
    pub port: i64,
    #[serde(skip_serializing_if = "is_default")]
    pub auth_required: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub tls_required: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub tls_verify: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub tls_cert_not_after: Time,
    pub max_connections: i64,
    #[serde(skip_serializing_if = "is_default")]
    pub max_subscriptions: i64,
    pub max_payload: i64,
    /// The bytes that may wait for a client before it is cut off as a slow consumer.
    pub max_pending: i64,
    pub write_deadline: i64,
    pub cluster: Listener,
    pub gateway: Listener,
    pub leaf: Listener,
    pub mqtt: Listener,
    pub websocket: Listener,
    pub jetstream: JetStreamVarz,
    pub start: Time,
    pub now: Time,
    pub uptime: String,
    pub mem: u64,
    pub cores: u64,
    /// Percent of one core.
    pub cpu: f64,
    pub connections: u64,
    pub total_connections: u64,
    pub routes: u64,
    pub remotes: u64,
    pub leafnodes: u64,
    #[serde(flatten)]
    pub transfer: Transfer,
    pub slow_consumers: u64,
    #[serde(skip_serializing_if = "is_default")]
    pub slow_consumer_stats: Option<ByConnectionKind>,
    pub stale_connections: u64,
    pub stalled_clients: u64,
    pub subscriptions: u64,
    pub config_load_time: Time,
    #[serde(skip_serializing_if = "is_default")]
    pub config_digest: String,
    #[serde(skip_serializing_if = "is_default")]
    pub tags: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub system_account: String,
}

/// A port for other servers, or for clients of another protocol.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Listener {
    #[serde(skip_serializing_if = "is_default")]
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub tls_required: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub tls_cert_not_after: Time,
}
