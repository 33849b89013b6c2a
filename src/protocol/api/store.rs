//! The bundled broker's own API, under `$NATSY.`, which only the store's owner can reach.

use serde::{Deserialize, Serialize};

use super::{SequenceInfo, Time};

/// Where the broker tells, in a line of text, of damage that it found.
pub const NOTICE_SUBJECT: &str = "$NATSY.NOTICE";
/// Asks a shared broker to make way for `natsy serve`.
pub const RETIRE_SUBJECT: &str = "$NATSY.RETIRE";

/// For `STORE.VERIFY.STREAM`.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct VerifyRequest {
    /// 0, and then each step's `next`.
    pub from: u64,
    pub repair: bool,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct VerifyStep {
    /// `None` in the last step, which carries the other fields.
    pub next: Option<u64>,
    pub messages: u64,
    pub damage: Vec<DamageReport>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct DamageReport {
    pub file: String,
    /// First and last sequence of each run of lost messages.
    pub lost: Vec<(u64, u64)>,
    pub message: String,
}

/// For `STORE.SKIP.STREAM`, which uses up the sequences through `seq`.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SkipRequest {
    pub seq: u64,
    pub time: Time,
}

/// For `STORE.CURSOR.STREAM.CONSUMER`: where a consumer stands, whole.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ConsumerPosition {
    pub next_seq: u64,
    /// Up to here, only the last message of each subject is wanted.
    pub snapshot_seq: u64,
    pub delivered: SequenceInfo,
    pub ack_floor: SequenceInfo,
    pub unacked: Vec<UnackedMessage>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct UnackedMessage {
    pub seq: u64,
    pub consumer_seq: u64,
    pub deliveries: u64,
    pub since: Time,
    /// The delay that a nak asked for.
    pub delay: Option<i64>,
    /// Its deliveries are used up.
    pub exhausted: bool,
}

/// For `STORE.LINK.STREAM.N`: how the stream's Nth origin, on another server, is doing. The answer
/// is `{"seq"}`, the last of its sequences that has been copied.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct LinkReport {
    /// Tells the origin from a later stream of its name. Needed before anything is copied.
    pub origin_created: Option<Time>,
    pub lag: u64,
    pub error: Option<String>,
}
