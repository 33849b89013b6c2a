//! A server's connections to other servers: routes, gateways and leaf nodes.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{ConnInfo, Request, Transfer, is_default};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RoutezRequest {
    #[serde(skip_serializing_if = "is_default")]
    pub subscriptions: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub subscriptions_detail: bool,
}

impl Request for RoutezRequest {
    const ENDPOINT: &str = "ROUTEZ";
    type Answer = Routez;
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Routez {
    pub routes: Vec<Route>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Route {
    pub rid: u64,
    pub remote_id: String,
    /// Empty before nats-server 2.10.
    pub remote_name: String,
    pub ip: String,
    pub port: u64,
    #[serde(skip_serializing_if = "is_default")]
    pub rtt: String,
    pub uptime: String,
    pub pending_size: u64,
    #[serde(flatten)]
    pub transfer: Transfer,
    pub subscriptions: u64,
    /// Set on a route that serves one account alone.
    #[serde(skip_serializing_if = "is_default")]
    pub account: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct GatewayzRequest {
    #[serde(skip_serializing_if = "is_default")]
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub accounts: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub account_name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub subscriptions: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub subscriptions_detail: bool,
}

impl Request for GatewayzRequest {
    const ENDPOINT: &str = "GATEWAYZ";
    type Answer = Gatewayz;
}

/// The gateways, by the name of the cluster at their other end.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Gatewayz {
    #[serde(skip_serializing_if = "is_default")]
    pub name: String,
    pub outbound_gateways: BTreeMap<String, Gateway>,
    pub inbound_gateways: BTreeMap<String, Vec<Gateway>>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Gateway {
    pub configured: bool,
    pub connection: ConnInfo,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LeafzRequest {
    #[serde(skip_serializing_if = "is_default")]
    pub subscriptions: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub account: String,
}

impl Request for LeafzRequest {
    const ENDPOINT: &str = "LEAFZ";
    type Answer = Leafz;
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Leafz {
    pub leafs: Vec<Leaf>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Leaf {
    pub name: String,
    /// Whether this server made the connection.
    pub is_spoke: bool,
    pub account: String,
    pub ip: String,
    pub port: u64,
    #[serde(skip_serializing_if = "is_default")]
    pub rtt: String,
    #[serde(flatten)]
    pub transfer: Transfer,
    pub subscriptions: u64,
}
