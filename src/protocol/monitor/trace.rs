//! What one server did with a traced message.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{ServerId, is_default};
use crate::protocol::api::Time;

/// The header that names the subject for the reports.
pub const TRACE_DESTINATION: &str = "Nats-Trace-Dest";
/// The header that keeps the message from every subscriber and stream.
pub const TRACE_ONLY: &str = "Nats-Trace-Only";

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TraceReport {
    pub server: ServerId,
    pub request: TracedMessage,
    pub events: Vec<TraceEvent>,
}

impl TraceReport {
    /// The `hop` of the egress that brought the message here. Empty on the first server.
    pub fn hop(&self) -> &str {
        let hops = self.request.header.get("Nats-Trace-Hop");
        hops.and_then(|hops| hops.first()).map_or("", |hop| hop)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TracedMessage {
    #[serde(skip_serializing_if = "is_default")]
    pub header: BTreeMap<String, Vec<String>>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum TraceStep {
    #[serde(rename = "in")]
    Ingress,
    #[serde(rename = "sm")]
    Mapping,
    #[serde(rename = "se")]
    StreamExport,
    #[serde(rename = "si")]
    ServiceImport,
    #[serde(rename = "js")]
    JetStream,
    #[serde(rename = "eg")]
    Egress,
    #[default]
    #[serde(other)]
    Unknown,
}

/// One step. Each kind of step sets only some of the fields.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TraceEvent {
    #[serde(rename = "type")]
    pub step: TraceStep,
    pub ts: Time,
    /// The connection that the message came or left by.
    pub kind: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub cid: u64,
    #[serde(skip_serializing_if = "is_default")]
    pub name: String,
    /// On an egress, only if it is not that of the ingress.
    #[serde(rename = "acc", skip_serializing_if = "is_default")]
    pub account: String,
    #[serde(rename = "subj", skip_serializing_if = "is_default")]
    pub subject_in: String,
    /// The subject after a mapping, an export or an import.
    #[serde(skip_serializing_if = "is_default")]
    pub to: String,
    #[serde(skip_serializing_if = "is_default")]
    pub stream: String,
    /// The subject in the stream, if a transform changed it.
    #[serde(skip_serializing_if = "is_default")]
    pub subject: String,
    /// An interest stream has no consumer for it.
    #[serde(skip_serializing_if = "is_default")]
    pub nointerest: bool,
    /// Set on an egress to another server, whose report names it.
    #[serde(skip_serializing_if = "is_default")]
    pub hop: String,
    #[serde(rename = "sub", skip_serializing_if = "is_default")]
    pub subscription: String,
    #[serde(skip_serializing_if = "is_default")]
    pub queue: String,
    #[serde(skip_serializing_if = "is_default")]
    pub error: String,
}

impl TraceEvent {
    pub fn connection_kind(&self) -> &'static str {
        match self.kind {
            0 => "client",
            1 => "route",
            2 => "gateway",
            4 => "leaf node",
            _ => "internal client",
        }
    }
}
