//! Removing messages that reach the stream's age limit or their own time to live.

use super::{IngestKind, Stream};
use crate::broker::consumer::Removal;
use crate::broker::context::Context;
use crate::broker::limits::{DISK_RETRY, MILLISECOND, SECOND, SLICE};
use crate::protocol::go_duration;
use crate::protocol::wire::Message;
use crate::protocol::wire::headers::{self, Builder};
use crate::store::NEVER_EXPIRES;

const MARKER_HEADER: &str = "Nats-Marker-Reason";
/// Messages that fall due within this long of the last ones go together, in one commit.
const EXPIRY_SPACING: i64 = 10 * MILLISECOND;

impl Stream {
    /// Removes a slice of what is past its time, and gives when to go on.
    pub(super) fn expire(&mut self, cx: &mut Context) -> Option<i64> {
        if self.followers.block_removals() || self.config.sealed {
            return None;
        }
        for expired in 0..SLICE {
            let (time, seq) =
                self.next_to_age().into_iter().chain(self.log.first_expiry()).min()?;
            if time > cx.now {
                return Some(if expired > 0 { time.max(cx.now + EXPIRY_SPACING) } else { time });
            }
            if !self.leave_marker(seq, cx) && !self.remove(seq, Removal::Single, cx) {
                return Some(cx.now + DISK_RETRY);
            }
        }
        Some(cx.now)
    }

    /// The time and sequence of the next message to reach the age limit.
    fn next_to_age(&mut self) -> Option<(i64, u64)> {
        let totals = self.log.totals();
        if self.config.max_age == 0 || totals.messages == 0 {
            return None;
        }
        let mut seq = totals.first_seq;
        while seq < self.aging_from || self.log.expiry_of(seq) == Some(NEVER_EXPIRES) {
            if seq >= self.aging_from {
                self.aging_from = seq + 1;
            }
            seq = self.log.next(self.aging_from, &[])?;
            self.aging_from = seq;
        }
        let time =
            if seq == totals.first_seq { totals.first_time } else { self.log.summary(seq)?.time };
        Some((time.saturating_add(self.config.max_age), seq))
    }

    /// Replaces the last message of a subject by a marker that says why it went, if the stream asks.
    fn leave_marker(&mut self, seq: u64, cx: &mut Context) -> bool {
        let ttl = self.config.subject_delete_marker_ttl / SECOND * SECOND;
        let Some(message) = (ttl > 0).then(|| self.log.read(seq)).flatten() else { return false };
        let is_marker = headers::get(message.headers, MARKER_HEADER).is_some()
            || headers::get(message.headers, "KV-Operation") == Some(b"PURGE");
        let subject = message.subject.to_owned();
        if is_marker || self.log.subject_state(&subject).is_some_and(|state| state.messages > 1) {
            return false;
        }
        let marker =
            Builder::new().with(MARKER_HEADER, "MaxAge").with("Nats-TTL", go_duration::format(ttl));
        let marker = marker.with("Nats-Rollup", "sub").finish();
        self.ingest(&Message::new(&subject, &marker, &[]), IngestKind::Marker, cx).is_ok()
            && !self.log.contains(seq)
    }
}
