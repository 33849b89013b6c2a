//! How messages leave a stream: by limits, by retention, by a purge and by a delete.

use super::cleanup::{Cleanup, CleanupId, PurgeProgress};
use super::followers::Selection;
use super::{Stream, limit};
use crate::broker::consumer::Removal;
use crate::broker::context::Context;
use crate::broker::limits::SLICE;
use crate::protocol::api::{Discard, Retention};

/// With more unacknowledged messages than this, forgetting them all is too much for one turn.
const MOST_FORGOTTEN_AT_ONCE: usize = 64 * SLICE;

/// Which messages to purge. The default is all of them.
#[derive(Default)]
pub struct Purge<'a> {
    pub filter: Option<&'a str>,
    pub before: Option<u64>,
    /// How many of the newest to keep.
    pub keep: Option<u64>,
}

impl Stream {
    /// False if there is no such message.
    pub fn remove(&mut self, seq: u64, removal: Removal, cx: &mut Context) -> bool {
        cx.turn.spend(3);
        if !self.consumers.is_empty() || !self.cleanups.is_empty() {
            let Some(message) = self.log.summary(seq) else { return false };
            self.consumers.note_removed(seq, &message.subject, removal, cx);
            self.cleanups.note_removed(seq, &message.subject);
        }
        self.log.remove(seq)
    }

    /// Gives how many messages it removed. If one slice was not enough, it gives instead what to
    /// ask [`Self::take_purge_count`] for.
    pub fn purge(&mut self, purge: Purge, cx: &mut Context) -> Result<u64, CleanupId> {
        self.start_purge(purge, true, cx)
    }

    pub(super) fn start_purge(
        &mut self,
        purge: Purge,
        is_reported: bool,
        cx: &mut Context,
    ) -> Result<u64, CleanupId> {
        let filters =
            Vec::from_iter(purge.filter.filter(|filter| *filter != ">").map(String::from));
        let totals = self.log.totals();
        let last = purge.before.map_or(totals.last_seq, |before| totals.last_seq.min(before - 1));
        if filters.is_empty() && purge.keep.is_none() && last == totals.last_seq {
            if purge.before.map_or(totals.first_seq == 0, |before| before > last + 1) {
                self.log.skip_to(purge.before.map_or(0, |before| before - 1), 0, &[]);
            }
            let unacknowledged: usize = self.consumers.cursors().map(|it| it.pending().len()).sum();
            if unacknowledged <= MOST_FORGOTTEN_AT_ONCE {
                let purged = self.log.purge_all();
                self.recount_consumers();
                return Ok(purged);
            }
        }
        let allowance =
            purge.keep.map(|keep| self.log.count_from(0, &filters).saturating_sub(keep));
        let rest = Selection { first: 0, last, filters };
        let mut cleanup = Cleanup::Purge(PurgeProgress { rest, allowance, purged: 0, is_reported });
        match (self.run_slice(&mut cleanup, cx), cleanup) {
            (true, Cleanup::Purge(done)) => Ok(done.purged),
            (_, rest) => Err(self.queue_cleanup(rest)),
        }
    }

    /// Empties a memory stream, as the end of a server would.
    pub fn forget_messages(&mut self) {
        self.log.purge_all();
        // Whatever a reboot did to files that were never synced is no damage.
        self.log.repair();
        self.log.take_notices();
        std::mem::take(&mut self.consumers.unreadable)
            .keys()
            .for_each(|name| self.log.forget_cursor(name));
        self.recount_consumers();
    }

    /// Catches the consumers up with messages that went without their being told of each.
    pub(super) fn recount_consumers(&mut self) {
        self.consumers.for_each(|consumer| {
            consumer.recount(&mut self.log);
            consumer.move_past_purge(&mut self.log, &[]);
        });
    }

    pub(super) fn move_consumers_past_purge(&mut self, purged: &[String]) {
        for key in self.consumers.overlapping(purged) {
            if let Some(consumer) = self.consumers.get_mut(key) {
                consumer.move_past_purge(&mut self.log, purged);
            }
        }
    }

    /// Has polling apply the limits to the stored messages.
    pub(super) fn queue_trimming(&mut self, each_subject: bool) {
        self.queue_cleanup(Cleanup::Trim);
        if each_subject {
            self.queue_cleanup(Cleanup::TrimSubjects(None));
        }
    }

    /// Applies the limits after a message has been stored on `subject`.
    pub(super) fn make_room(&mut self, subject: &str, cx: &mut Context) {
        // A subject can be further over its limit only while a cleanup is on its way to it.
        if self.config.max_msgs_per_subject > 0 {
            self.trim_subject(subject, &mut { SLICE }, cx);
        }
        if !self.trim(cx) && !self.cleanups.is_trimming() {
            self.queue_cleanup(Cleanup::Trim);
        }
    }

    /// False if the allowance ran out first.
    pub(super) fn trim_subject(
        &mut self,
        subject: &str,
        allowance: &mut usize,
        cx: &mut Context,
    ) -> bool {
        let Some(most) = limit(self.config.max_msgs_per_subject) else { return true };
        let excess =
            self.log.subject_state(subject).map_or(0, |state| state.messages.saturating_sub(most));
        for _ in 0..excess {
            let Some(rest) = allowance.checked_sub(1) else { return false };
            *allowance = rest;
            let oldest = self.log.first_on(subject);
            oldest.map(|seq| self.remove(seq, Removal::Single, cx));
        }
        true
    }

    /// Applies the limits on the whole stream. False if one slice was not enough.
    pub(super) fn trim(&mut self, cx: &mut Context) -> bool {
        // As in nats-server, "discard new" keeps what is there, even over a limit that was lowered.
        self.config.discard == Discard::New
            || (0..SLICE).any(|_| {
                let totals = self.log.totals();
                let is_over = limit(self.config.max_msgs)
                    .is_some_and(|most| totals.messages > most)
                    || limit(self.config.max_bytes).is_some_and(|most| totals.bytes > most);
                !is_over || !self.remove(totals.first_seq, Removal::Single, cx)
            })
    }

    /// Whether the filter of any consumer or follower selects the subject, wherever they stand.
    pub(super) fn has_interest_in(&self, subject: &str) -> bool {
        self.consumers.have_interest_in(subject) || self.followers.need(u64::MAX, subject)
    }

    /// Someone is done with a message. It goes once everyone is, unless limits decide.
    pub(super) fn release(&mut self, seq: u64, cx: &mut Context) {
        cx.turn.spend(1);
        if self.config.retention != Retention::Limits
            && let Some(message) = self.log.summary(seq)
            && !self.consumers.need(seq, &message.subject)
            && !self.followers.need(seq, &message.subject)
        {
            self.remove(seq, Removal::Single, cx);
        }
    }

    pub(super) fn release_acknowledged(&mut self, cx: &mut Context) {
        match self.acknowledged[..] {
            _ if self.config.retention == Retention::Limits => {}
            [] => {}
            [only] => self.release(only, cx),
            _ => {
                let seqs = std::mem::take(&mut self.acknowledged);
                self.start_cleanup(Cleanup::ReleaseEach(seqs), cx);
            }
        }
        self.acknowledged.clear();
    }

    /// Lets go of what the followers newly have on disk. False once they have nothing more to copy.
    pub fn release_copied(&mut self, cx: &mut Context) -> bool {
        for copied in self.followers.end_commit() {
            if self.config.retention != Retention::Limits {
                self.start_cleanup(Cleanup::Release(copied), cx);
            }
        }
        !self.followers.is_idle()
    }

    /// Removes what an interest stream kept only for a consumer that no longer wants it: messages
    /// from a sequence on, that some filters select.
    pub(super) fn lose_interest(
        &mut self,
        given_up: (u64, Vec<String>),
        cx: &mut Context,
    ) -> Option<CleanupId> {
        let release = self.release_from(given_up)?;
        if self.consumers.is_empty() && self.followers.is_empty() {
            return self.start_purge(Purge::default(), false, cx).err();
        }
        self.start_cleanup(release, cx)
    }

    /// Like [`Self::lose_interest`], but left to polling.
    pub fn queue_release(&mut self, given_up: (u64, Vec<String>)) {
        if let Some(release) = self.release_from(given_up) {
            self.queue_cleanup(release);
        }
    }

    fn release_from(&self, (first, filters): (u64, Vec<String>)) -> Option<Cleanup> {
        let selection = Selection { first, last: self.log.totals().last_seq, filters };
        (self.config.retention == Retention::Interest).then_some(Cleanup::Release(selection))
    }
}
