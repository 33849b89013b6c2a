//! The bundled broker's own API, under `$NATSY.`, which only the store's owner can reach.

use serde::{Deserialize, Serialize};

use super::{SequenceInfo, Source, Time};

/// Where the broker tells, in a line of text, of damage that it found.
pub const NOTICE_SUBJECT: &str = "$NATSY.NOTICE";
/// Asks a shared broker to make way for `natsy serve`.
pub const RETIRE_SUBJECT: &str = "$NATSY.RETIRE";
/// The name of the connections that `natsy serve` makes to itself, which monitoring leaves out.
pub const OWN_CONNECTION: &str = "natsy serve";

/// Moves the clock of a throw-away broker. Unlike the rest of this API, any client may ask.
pub const CLOCK_SUBJECT: &str = "$NATSY.CLOCK.ADVANCE";

/// The answer on [`CLOCK_SUBJECT`].
#[derive(Debug, Serialize, Deserialize)]
pub struct ClockReading {
    pub now: Time,
    /// Nanoseconds by which it is ahead of the real time.
    pub ahead: i64,
}

/// A stored message, as the body of `COPY.STREAM.N` (from the stream's Nth origin). In the body, no
/// limit on a control line or on headers applies to it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Envelope<'a> {
    pub seq: u64,
    pub time: Time,
    pub subject: &'a str,
    /// The whole header block, whatever its bytes, or nothing.
    pub headers: &'a [u8],
    pub body: &'a [u8],
}

impl<'a> Envelope<'a> {
    /// The largest message that a nats-server can hold, with room for its subject and for the
    /// headers that a server adds.
    pub const MAX_SIZE: usize = 65 << 20;

    /// Four big-endian 64-bit numbers (sequence, time, the subject's length, the headers' length),
    /// then the subject, the headers and the body.
    pub fn encode(&self) -> Vec<u8> {
        let Self { seq, time, subject, headers, body } = *self;
        let numbers = [seq, time.0 as u64, subject.len() as u64, headers.len() as u64];
        [numbers.map(u64::to_be_bytes).as_flattened(), subject.as_bytes(), headers, body].concat()
    }

    pub fn decode(bytes: &'a [u8]) -> Option<Self> {
        let (numbers, rest) = bytes.split_at_checked(32)?;
        let [seq, time, subject_length, headers_length] =
            std::array::from_fn(|at| u64::from_be_bytes(numbers.as_chunks().0[at]));
        let (subject, rest) = rest.split_at_checked(subject_length.try_into().ok()?)?;
        let (headers, body) = rest.split_at_checked(headers_length.try_into().ok()?)?;
        let subject = str::from_utf8(subject).ok()?;
        Some(Self { seq, time: Time(time as i64), subject, headers, body })
    }

    /// Whether messages on `subject` carry one.
    pub fn travels_on(subject: &str) -> bool {
        subject.starts_with("$NATSY.COPY.")
    }
}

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

/// Where a consumer stands, whole. A `stream.natsy` backup has it in this shape.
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

/// An origin on another server. `STORE.LINKS` answers `{"links"}` with all of them, and
/// `STORE.LINKS.STREAM` with those of one stream.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Link {
    pub stream: String,
    pub created: Time,
    /// Its place among the stream's origins.
    pub number: usize,
    pub url: String,
    pub source: Source,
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

/// For `CONSUMER.PENDING.STREAM.CONSUMER`, which only the bundled broker answers, but to any client.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct PendingRequest {
    /// The first sequence to list.
    pub from: u64,
    pub limit: usize,
}

/// It may hold fewer than were asked for, and is empty at the end.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct PendingPage {
    pub messages: Vec<PendingMessage>,
}

/// A message that was delivered and is not acknowledged.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct PendingMessage {
    pub seq: u64,
    pub deliveries: u64,
    /// When its ack wait ends. `None` once it has had all its deliveries.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub due: Option<Time>,
}
