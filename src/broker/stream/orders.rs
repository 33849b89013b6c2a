//! The headers that tell a stream what to do with a message.

use crate::broker::go_duration;
use crate::broker::limits::SECOND;
use crate::broker::refusal::Refusable;
use crate::protocol::api::ApiError;
use crate::protocol::wire::headers;

/// Each is empty when absent.
#[derive(Default)]
pub struct Orders<'a> {
    pub id: &'a [u8],
    pub stream: &'a [u8],
    pub last_seq: &'a [u8],
    pub last_subject_seq: &'a [u8],
    pub last_subject: &'a [u8],
    pub last_id: &'a [u8],
    pub rollup: &'a [u8],
    pub ttl: &'a [u8],
    pub source: &'a [u8],
    /// The name of a header for a feature that this broker lacks.
    pub unsupported: &'a [u8],
}

impl<'a> Orders<'a> {
    pub fn read(block: &'a [u8]) -> Self {
        let mut orders = Self::default();
        for (name, value) in headers::fields(block) {
            let (order, value) = match name.strip_prefix(b"Nats-").unwrap_or_default() {
                b"Msg-Id" => (&mut orders.id, value),
                b"Expected-Stream" => (&mut orders.stream, value),
                b"Expected-Last-Sequence" => (&mut orders.last_seq, value),
                b"Expected-Last-Subject-Sequence" => (&mut orders.last_subject_seq, value),
                b"Expected-Last-Subject-Sequence-Subject" => (&mut orders.last_subject, value),
                b"Expected-Last-Msg-Id" => (&mut orders.last_id, value),
                b"Rollup" => (&mut orders.rollup, value),
                b"TTL" => (&mut orders.ttl, value),
                b"Stream-Source" => (&mut orders.source, value),
                b"Incr" | b"Batch-Id" | b"Schedule" | b"Schedule-Next" | b"Scheduler" => {
                    (&mut orders.unsupported, name)
                }
                _ => continue,
            };
            if order.is_empty() {
                *order = value;
            }
        }
        orders
    }

    /// The time to live in whole seconds: 0 for none, and -1 for "never".
    pub fn ttl_seconds(&self) -> Refusable<i64> {
        let text = String::from_utf8_lossy(self.ttl);
        let seconds = match go_duration::parse(&text) {
            _ if text.is_empty() => Some(0),
            _ if text.eq_ignore_ascii_case("never") => Some(-1),
            Some(duration) => (duration >= SECOND).then_some(duration / SECOND),
            None => text.parse().ok().filter(|seconds| *seconds >= 0),
        };
        seconds.ok_or_else(|| ApiError::new(400, 10165, "invalid per-message TTL"))
    }
}
