//! A stream's configuration and state.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{ApiError, Metadata, OtherFields, Time, is_default};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct StreamConfig {
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub description: String,
    #[serde(skip_serializing_if = "is_default")]
    pub subjects: Vec<String>,
    pub retention: Retention,
    pub max_consumers: i64,
    pub max_msgs: i64,
    pub max_bytes: i64,
    pub max_age: i64,
    pub max_msgs_per_subject: i64,
    pub max_msg_size: i32,
    pub discard: Discard,
    pub storage: Storage,
    pub num_replicas: i64,
    #[serde(skip_serializing_if = "is_default")]
    pub no_ack: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub duplicate_window: i64,
    #[serde(skip_serializing_if = "is_default")]
    pub placement: Option<Placement>,
    #[serde(skip_serializing_if = "is_default")]
    pub mirror: Option<Source>,
    #[serde(skip_serializing_if = "is_default")]
    pub sources: Vec<Source>,
    pub compression: Compression,
    #[serde(skip_serializing_if = "is_default")]
    pub first_seq: u64,
    #[serde(skip_serializing_if = "is_default")]
    pub subject_transform: Option<SubjectTransform>,
    #[serde(skip_serializing_if = "is_default")]
    pub republish: Option<Republish>,
    pub allow_direct: bool,
    pub mirror_direct: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub discard_new_per_subject: bool,
    pub sealed: bool,
    pub deny_delete: bool,
    pub deny_purge: bool,
    pub allow_rollup_hdrs: bool,
    pub consumer_limits: ConsumerLimits,
    pub allow_msg_ttl: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub subject_delete_marker_ttl: i64,
    #[serde(skip_serializing_if = "is_default")]
    pub allow_msg_counter: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub allow_atomic: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub allow_msg_schedules: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub persist_mode: PersistMode,
    #[serde(skip_serializing_if = "is_default")]
    pub allow_batched: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub metadata: Metadata,
    #[serde(flatten)]
    pub other: OtherFields,
}

impl StreamConfig {
    /// The streams that this one copies from: its mirror's origin, or its sources.
    pub fn origins(&self) -> impl Iterator<Item = &Source> {
        self.mirror.iter().chain(&self.sources)
    }

    /// Whether it asks for what only a deployment of nats-server can give.
    pub fn is_for_deployment(&self) -> bool {
        self.num_replicas > 1 || self.placement.is_some() || self.compression != Compression::None
    }

    /// The origins that are on the same server.
    pub fn local_origins(&self) -> impl Iterator<Item = &Source> {
        self.origins().filter(|origin| origin.external.is_none())
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Retention {
    #[default]
    Limits,
    Interest,
    WorkQueue,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Discard {
    #[default]
    Old,
    New,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Storage {
    #[default]
    File,
    Memory,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Compression {
    #[default]
    None,
    S2,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PersistMode {
    #[default]
    #[serde(alias = "")]
    Default,
    /// A publish is acknowledged before it is on disk.
    Async,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Placement {
    #[serde(skip_serializing_if = "is_default")]
    pub cluster: String,
    #[serde(skip_serializing_if = "is_default")]
    pub tags: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub preferred: String,
}

/// Where a mirror or a source copies from.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Source {
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub opt_start_seq: u64,
    #[serde(skip_serializing_if = "is_default")]
    pub opt_start_time: Option<Time>,
    #[serde(skip_serializing_if = "is_default")]
    pub filter_subject: String,
    #[serde(skip_serializing_if = "is_default")]
    pub subject_transforms: Vec<SubjectTransform>,
    #[serde(skip_serializing_if = "is_default")]
    pub external: Option<External>,
    #[serde(skip_serializing_if = "is_default")]
    pub consumer: Option<SourceConsumer>,
    #[serde(flatten)]
    pub other: OtherFields,
}

impl Source {
    /// What it copies. None means every subject.
    pub fn filters(&self) -> Vec<String> {
        let own = Some(self.filter_subject.as_str()).filter(|filter| !filter.is_empty());
        let transformed = self.subject_transforms.iter().map(|transform| or_all(&transform.src));
        own.into_iter().chain(transformed).map(String::from).collect()
    }

    /// Where it is, if that is on another server that only natsy's broker can follow.
    pub fn url(&self) -> Option<&str> {
        self.external.as_ref().map(|external| &*external.api).filter(|api| api.contains("://"))
    }

    /// Tells one source of a stream from another: "NAME FILTERS DESTINATIONS".
    pub fn key(&self) -> String {
        let destinations: Vec<_> =
            self.subject_transforms.iter().map(|t| or_all(&t.dest)).collect();
        let (filters, destinations) = (self.filters().join("\x0c"), destinations.join("\x0c"));
        let elsewhere = self
            .external
            .as_ref()
            .map(|external| format!(":{:08x}", crc32fast::hash(external.api.as_bytes())));
        let through = self
            .consumer
            .as_ref()
            .map(|consumer| format!(":C={:08x}", crc32fast::hash(consumer.name.as_bytes())));
        format!(
            "{}{}{} {} {}",
            self.name,
            elsewhere.unwrap_or_default(),
            through.unwrap_or_default(),
            or_all(&filters),
            or_all(&destinations)
        )
    }
}

fn or_all(filter: &str) -> &str {
    if filter.is_empty() { ">" } else { filter }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct External {
    pub api: String,
    pub deliver: String,
}

/// A consumer on the origin that the user has made, and that a mirror or a source reads.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SourceConsumer {
    pub name: String,
    pub deliver_subject: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SubjectTransform {
    pub src: String,
    pub dest: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Republish {
    #[serde(skip_serializing_if = "is_default")]
    pub src: String,
    pub dest: String,
    #[serde(skip_serializing_if = "is_default")]
    pub headers_only: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ConsumerLimits {
    #[serde(skip_serializing_if = "is_default")]
    pub inactive_threshold: i64,
    #[serde(skip_serializing_if = "is_default")]
    pub max_ack_pending: i64,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct StreamInfo {
    pub config: StreamConfig,
    pub created: Time,
    pub state: StreamState,
    #[serde(skip_serializing_if = "is_default")]
    pub domain: String,
    #[serde(skip_serializing_if = "is_default")]
    pub cluster: Option<Cluster>,
    #[serde(skip_serializing_if = "is_default")]
    pub mirror: Option<SourceInfo>,
    #[serde(skip_serializing_if = "is_default")]
    pub sources: Vec<SourceInfo>,
    pub ts: Time,
}

impl StreamInfo {
    /// How its mirror, or each of its sources, is doing.
    pub fn origins(&self) -> impl Iterator<Item = &SourceInfo> {
        self.mirror.iter().chain(&self.sources)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct StreamState {
    pub messages: u64,
    pub bytes: u64,
    pub first_seq: u64,
    pub first_ts: Time,
    pub last_seq: u64,
    pub last_ts: Time,
    #[serde(skip_serializing_if = "is_default")]
    pub num_subjects: u64,
    #[serde(skip_serializing_if = "is_default")]
    pub subjects: BTreeMap<String, u64>,
    #[serde(skip_serializing_if = "is_default")]
    pub num_deleted: u64,
    #[serde(skip_serializing_if = "is_default")]
    pub deleted: Vec<u64>,
    #[serde(skip_serializing_if = "is_default")]
    pub lost: Option<Lost>,
    pub consumer_count: u64,
}

/// Messages that damage to the store has cost.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Lost {
    pub msgs: Vec<u64>,
    pub bytes: u64,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SourceInfo {
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub external: Option<External>,
    pub lag: u64,
    /// Time since the last contact with the origin, or -1 if there has been none.
    pub active: i64,
    #[serde(skip_serializing_if = "is_default")]
    pub error: Option<ApiError>,
    #[serde(skip_serializing_if = "is_default")]
    pub filter_subject: String,
    #[serde(skip_serializing_if = "is_default")]
    pub subject_transforms: Vec<SubjectTransform>,
}

impl SourceInfo {
    /// Why nothing is copied from the origin, whose lag then reads as zero.
    pub fn failure(&self) -> Option<&str> {
        let error = self.error.as_ref().map(|error| error.description.as_str());
        error.or((self.active < 0).then_some("it has never been reached"))
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Cluster {
    #[serde(skip_serializing_if = "is_default")]
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub leader: String,
    #[serde(skip_serializing_if = "is_default")]
    pub replicas: Vec<Replica>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Replica {
    pub name: String,
    pub current: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub offline: bool,
    pub active: i64,
    #[serde(skip_serializing_if = "is_default")]
    pub lag: u64,
}

/// The answer to `STREAM.MSG.GET`. Headers and body are base64.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredMessage {
    pub subject: String,
    pub seq: u64,
    #[serde(skip_serializing_if = "is_default")]
    pub hdrs: String,
    #[serde(skip_serializing_if = "is_default")]
    pub data: String,
    pub time: Time,
}
