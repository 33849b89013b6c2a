//! A consumer whose reader is a source or a mirror in the same store (ADR-60). The follower takes
//! its messages straight from the log, and they are acknowledged once the copies are on disk.

use super::Consumer;
use super::deliver::Stop;
use crate::broker::context::Context;
use crate::protocol::api::AckPolicy;
use crate::store::{Log, Unacked};

impl Consumer {
    /// While it has a follower it counts as bound, and pushes nothing to subscribers.
    pub fn set_followed(&mut self, is_named: bool) {
        self.is_followed = is_named && self.config().ack_policy == AckPolicy::FlowControl;
    }

    /// The next message for a follower that has those through `copied`. After a reset it can be
    /// one of them. It gives nothing at all if the search needs another slice.
    pub fn next_to_copy(
        &mut self,
        copied: u64,
        log: &mut Log,
        cx: &mut Context,
    ) -> Option<Option<u64>> {
        if self.paused_until(cx.now).is_some() {
            return Some(None);
        }
        // A crash can come between the delivery's sync and the copy's.
        if let Some((owed, _)) = self.cursor.pending().range(copied + 1..).next() {
            return Some(Some(*owed));
        }
        let next = self.search_unread(log, cx).then(|| self.next_unread(log, cx))?;
        self.is_caught_up = false;
        match next {
            Err(Stop::Until(_)) => None,
            next => Some(next.ok()),
        }
    }

    /// How many messages it has yet to deliver, unless counting them needs another slice.
    pub fn count_unread(&mut self, log: &mut Log) -> Option<u64> {
        self.count_slice(log);
        self.unread
    }

    /// Notes that the follower has the message that [`Self::next_to_copy`] gave.
    pub fn note_copied(&mut self, seq: u64, now: i64) {
        if !self.cursor.pending().contains_key(&seq) {
            self.pass(seq);
            let progress = &mut self.cursor.progress;
            let consumer_seq = progress.delivered_consumer + 1;
            (progress.delivered_consumer, progress.delivered_stream) = (consumer_seq, seq);
            progress.last_delivery = Some(now);
            self.await_ack(seq, Unacked { consumer_seq, deliveries: 1, since: now, delay: None });
        }
    }

    /// Acknowledges a slice of the messages through `seq`. True once none is left.
    pub fn acknowledge_through(
        &mut self,
        seq: u64,
        acknowledged: &mut Vec<u64>,
        cx: &mut Context,
    ) -> bool {
        if self.bulk_ack.is_some() || self.first_unacknowledged().is_some_and(|first| first <= seq)
        {
            self.accept(seq.min(self.cursor.progress.next_seq - 1), acknowledged, cx);
        }
        self.bulk_ack.is_none()
    }
}
