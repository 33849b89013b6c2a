//! When a consumer that has no reader is deleted.

use super::{Consumer, redelivery};
use crate::broker::context::Context;
use crate::broker::limits::MILLISECOND;

/// Added to a pull consumer's inactivity threshold, so that a reader that pulls exactly that often
/// keeps it. nats-server adds between 100 ms and a second.
const PULL_GRACE: i64 = 500 * MILLISECOND;

impl Consumer {
    /// Notes since when it has had no reader, and gives when to look again.
    pub(super) fn track_inactivity(&mut self, cx: &Context) -> Option<i64> {
        let threshold = self.config().inactive_threshold;
        if threshold > 0 {
            self.pulls.drop_first_if_unheard(cx);
        }
        let has_readers = self.has_readers() || self.is_followed;
        let idle_since = &mut self.cursor.progress.idle_since;
        if has_readers || threshold == 0 {
            *idle_since = None;
        } else if idle_since.is_none() {
            *idle_since = Some(cx.clock.after_jump());
        }
        // Nothing says when the reader of a waiting pull leaves, so that is checked now and then.
        let has_pulls = threshold > 0 && !self.pulls.queue.is_empty();
        let check = has_pulls
            .then(|| cx.clock.after_jump().saturating_add((threshold / 8).max(PULL_GRACE / 5)));
        check.or(self.abandoned_at(cx.now))
    }

    /// Notes a pull or an acknowledgement, which keeps a pull consumer alive.
    pub(super) fn note_activity(&mut self, cx: &Context) {
        if self.cursor.progress.idle_since.is_some() && !self.config().is_push() {
            self.cursor.progress.idle_since = Some(cx.clock.after_jump());
        }
    }

    fn abandoned_at(&self, now: i64) -> Option<i64> {
        let idle_since = self.cursor.progress.idle_since?;
        let threshold = self.config().inactive_threshold;
        if self.config().is_push() {
            return Some(idle_since.saturating_add(threshold));
        }
        let after = |time: i64| time.saturating_add(threshold).saturating_add(PULL_GRACE);
        if after(idle_since) > now {
            return Some(after(idle_since));
        }
        // A reader may still be working on what it was given.
        let due =
            self.cursor.pending().values().map(|unacked| redelivery::due(self.config(), unacked));
        Some(after(due.fold(idle_since, i64::max)))
    }

    pub fn is_abandoned(&self, now: i64) -> bool {
        self.abandoned_at(now).is_some_and(|time| time <= now)
    }
}
