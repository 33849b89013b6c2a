//! A server's clients and their subscriptions.

use serde::{Deserialize, Serialize};

use super::{Request, Transfer, is_default};
use crate::protocol::api::Time;

/// A number on the wire.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(into = "u8", from = "u8")]
pub enum ConnState {
    #[default]
    Open,
    Closed,
    All,
}

impl From<ConnState> for u8 {
    fn from(state: ConnState) -> Self {
        state as u8
    }
}

impl From<u8> for ConnState {
    fn from(number: u8) -> Self {
        match number {
            1 => Self::Closed,
            2 => Self::All,
            _ => Self::Open,
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ConnzRequest {
    /// Such as `cid`, `subs`, `pending`, `msgs_to` or `bytes_from`.
    #[serde(skip_serializing_if = "is_default")]
    pub sort: String,
    /// Adds each client's user and account.
    #[serde(skip_serializing_if = "is_default")]
    pub auth: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub subscriptions: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub subscriptions_detail: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub offset: u64,
    /// Zero is 1,024.
    #[serde(skip_serializing_if = "is_default")]
    pub limit: u64,
    #[serde(skip_serializing_if = "is_default")]
    pub cid: u64,
    #[serde(skip_serializing_if = "is_default")]
    pub state: ConnState,
    #[serde(skip_serializing_if = "is_default")]
    pub user: String,
    #[serde(rename = "acc", skip_serializing_if = "is_default")]
    pub account: String,
    /// Needs `account`.
    #[serde(skip_serializing_if = "is_default")]
    pub filter_subject: String,
    #[serde(skip_serializing_if = "is_default")]
    pub mqtt_client: String,
}

impl Request for ConnzRequest {
    const ENDPOINT: &str = "CONNZ";
    type Answer = Connz;
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Connz {
    pub server_id: String,
    pub now: Time,
    pub num_connections: u64,
    pub total: u64,
    pub offset: u64,
    pub limit: u64,
    pub connections: Vec<ConnInfo>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ConnInfo {
    pub cid: u64,
    /// `Client` or `Leafnode`.
    #[serde(skip_serializing_if = "is_default")]
    pub kind: String,
    /// `nats`, `websocket` or `mqtt`.
    #[serde(rename = "type", skip_serializing_if = "is_default")]
    pub protocol: String,
    pub ip: String,
    pub port: u64,
    pub start: Time,
    pub last_activity: Time,
    #[serde(skip_serializing_if = "is_default")]
    pub stop: Time,
    /// Why it was closed.
    #[serde(skip_serializing_if = "is_default")]
    pub reason: String,
    /// These three are text, such as `153µs` or `2m5s`.
    #[serde(skip_serializing_if = "is_default")]
    pub rtt: String,
    pub uptime: String,
    pub idle: String,
    pub pending_bytes: u64,
    #[serde(flatten)]
    pub transfer: Transfer,
    #[serde(skip_serializing_if = "is_default")]
    pub stalls: u64,
    pub subscriptions: u64,
    #[serde(skip_serializing_if = "is_default")]
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub lang: String,
    #[serde(skip_serializing_if = "is_default")]
    pub version: String,
    #[serde(skip_serializing_if = "is_default")]
    pub authorized_user: String,
    #[serde(skip_serializing_if = "is_default")]
    pub account: String,
    /// With JWTs, the account's name, since `account` is then its key.
    #[serde(skip_serializing_if = "is_default")]
    pub name_tag: String,
    #[serde(skip_serializing_if = "is_default")]
    pub subscriptions_list: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub subscriptions_list_detail: Vec<SubDetail>,
}

impl ConnInfo {
    pub fn account_name(&self) -> &str {
        if self.name_tag.is_empty() { &self.account } else { &self.name_tag }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SubszRequest {
    #[serde(skip_serializing_if = "is_default")]
    pub offset: u64,
    #[serde(skip_serializing_if = "is_default")]
    pub limit: u64,
    #[serde(skip_serializing_if = "is_default")]
    pub subscriptions: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub account: String,
    /// Only the subscriptions that this subject would reach.
    #[serde(skip_serializing_if = "is_default")]
    pub test: String,
}

impl Request for SubszRequest {
    const ENDPOINT: &str = "SUBSZ";
    type Answer = Subsz;
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Subsz {
    pub server_id: String,
    pub now: Time,
    pub num_subscriptions: u64,
    pub total: u64,
    pub offset: u64,
    pub limit: u64,
    #[serde(skip_serializing_if = "is_default")]
    pub subscriptions_list: Vec<SubDetail>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SubDetail {
    #[serde(skip_serializing_if = "is_default")]
    pub account: String,
    pub subject: String,
    #[serde(rename = "qgroup", skip_serializing_if = "is_default")]
    pub queue: String,
    pub sid: String,
    pub msgs: u64,
    /// It ends after this many messages.
    #[serde(skip_serializing_if = "is_default")]
    pub max: u64,
    pub cid: u64,
}
