//! The messages that a consumer has yet to deliver: finding the next, and keeping count of them.

use super::Consumer;
use super::deliver::Stop;
use crate::broker::context::Context;
use crate::broker::limits::{SLICE, STEPS_PER_TURN};
use crate::protocol::subject;
use crate::store::{Log, Progress};

impl Consumer {
    /// Does a slice of finding out what it has to deliver. True once that is known.
    pub(super) fn search_unread(&mut self, log: &mut Log, cx: &mut Context) -> bool {
        if !self.search_snapshot_slice(log) {
            cx.turn.spend(SLICE);
            return false;
        }
        let is_counted = self.count_slice(log);
        cx.turn.spend(if is_counted { 0 } else { STEPS_PER_TURN });
        is_counted
    }

    /// Does a slice of counting its unread messages. True once they are counted.
    pub fn count_slice(&mut self, log: &mut Log) -> bool {
        if self.unread.is_none() && self.search_snapshot_slice(log) {
            let later =
                log.in_slice(|log| log.count_from(self.after_snapshot(), self.config().filters()));
            self.unread = later.map(|later| later + self.snapshot.seqs.len() as u64);
        }
        self.unread.is_some()
    }

    pub(super) fn search_snapshot_slice(&mut self, log: &mut Log) -> bool {
        let is_whole =
            self.snapshot.search_slice(log, self.settings.config.filters(), &self.cursor.progress);
        if is_whole && std::mem::take(&mut self.is_starting) {
            let first = self.snapshot.seqs.first().copied();
            self.start_at(first.unwrap_or(self.cursor.progress.snapshot_seq), log);
        }
        is_whole
    }

    /// True, once, when it has moved past its snapshot, and so past the older messages that it skipped.
    pub fn end_snapshot_if_passed(&mut self) -> bool {
        let progress = &mut self.cursor.progress;
        let is_passed =
            (1..progress.next_seq).contains(&progress.snapshot_seq) && !self.is_starting;
        if is_passed {
            progress.snapshot_seq = 0;
        }
        is_passed
    }

    fn after_snapshot(&self) -> u64 {
        self.cursor.progress.next_seq.max(self.cursor.progress.snapshot_seq + 1)
    }

    pub(super) fn unread(&mut self, log: &mut Log) -> u64 {
        while self.unread.is_none() && !self.count_slice(log) {}
        self.unread.unwrap_or_default()
    }

    /// The next message that it has not delivered yet.
    pub(super) fn next_unread(&mut self, log: &mut Log, cx: &mut Context) -> Result<u64, Stop> {
        if self.unread(log) == 0 {
            self.cursor.progress.next_seq =
                self.cursor.progress.next_seq.max(log.totals().last_seq + 1);
            self.is_caught_up = true;
            return Err(Stop::Empty);
        }
        let next = match self.snapshot.seqs.first() {
            Some(seq) => Some(Some(*seq)),
            None => log.in_slice(|log| log.next(self.after_snapshot(), self.config().filters())),
        };
        match next {
            Some(Some(seq)) => {
                // Resting here saves searching again, if the message cannot go out yet.
                self.cursor.progress.next_seq = seq;
                Ok(seq)
            }
            // Only damage or a failed read gets here, and both are followed by a recount.
            Some(None) => {
                self.unread = None;
                Err(Stop::Empty)
            }
            None => {
                cx.turn.spend(STEPS_PER_TURN);
                Err(Stop::Until(cx.now))
            }
        }
    }

    /// Moves past the messages that came, and were not for it, while a reader was waiting.
    pub(super) fn skip_what_was_passed_over(&mut self, log: &Log) {
        if std::mem::take(&mut self.is_caught_up) {
            self.cursor.progress.next_seq =
                self.cursor.progress.next_seq.max(log.totals().last_seq + 1);
        }
    }

    /// Moves past the message that [`Self::next_unread`] gave.
    pub(super) fn pass(&mut self, seq: u64) {
        self.discount(seq);
        self.cursor.progress.next_seq = seq + 1;
    }

    /// Counts a new message that its filters select.
    pub fn note_stored(&mut self, seq: u64) {
        crate::store::work::count(1);
        if seq < self.cursor.progress.next_seq {
            self.first_skipped.get_or_insert(seq);
            return;
        }
        if std::mem::take(&mut self.is_caught_up) {
            self.cursor.progress.next_seq = seq;
        }
        self.unread = self.unread.map(|unread| unread + 1);
    }

    /// Stops counting a message that its filters select, if it was unread.
    pub fn discount(&mut self, seq: u64) {
        let Progress { next_seq, snapshot_seq, .. } = self.cursor.progress;
        let was_counted =
            seq >= next_seq && (seq > snapshot_seq || self.snapshot.seqs.remove(&seq));
        self.unread = self.unread.map(|unread| unread.saturating_sub(was_counted.into()));
    }

    /// Catches up with messages that left the stream without its being told of each.
    pub fn recount(&mut self, log: &mut Log) {
        self.skip_what_was_passed_over(log);
        let is_empty = log.totals().messages == 0;
        // What was skipped as not the last of its subject stays skipped.
        let rest = &mut self.snapshot.seqs;
        if is_empty {
            rest.clear()
        } else {
            rest.retain(|seq| log.contains(*seq))
        }
        self.stop_awaiting_where(|seq| is_empty || !log.contains(seq));
        self.unread = None;
    }

    fn stop_awaiting_where(&mut self, mut is_gone: impl FnMut(u64) -> bool) {
        let known = self.cursor.pending().keys().chain(self.cursor.exhausted().keys());
        for seq in known.copied().filter(|seq| is_gone(*seq)).collect::<Vec<_>>() {
            self.stop_awaiting(seq);
        }
    }

    /// Moves its position and its ack floor as nats-server does, once a purge by the filter in
    /// `purged`, or of any subject, has ended. It passes over no message that it would deliver.
    pub fn move_past_purge(&mut self, log: &mut Log, purged: &[String]) {
        self.skip_what_was_passed_over(log);
        let (own, totals) = (self.settings.config.filters(), log.totals());
        let is_nested =
            |a: &String| own.iter().any(|b| subject::covers(a, b) || subject::covers(b, a));
        // nats-server leaves a consumer where it is when the two filters merely cross.
        if !own.is_empty() && !purged.iter().all(is_nested) {
            return;
        }
        // If the purge covers all that it wants, it can skip to what the purge left.
        let is_covered = !own.is_empty()
            && own.iter().all(|own| purged.iter().any(|it| subject::covers(it, own)));
        let start =
            log.next(0, if is_covered { purged } else { &[] }).unwrap_or(totals.last_seq + 1);
        let first_unacked = self.cursor.pending().keys().next().copied().unwrap_or(start);
        let progress = &mut self.cursor.progress;
        // A memory stream can come back from a reboot shorter than it was.
        if progress.delivered_consumer > 0
            && progress.delivered_stream > totals.last_seq
            && totals.messages == 0
        {
            progress.next_seq = totals.last_seq + 1;
        }
        progress.next_seq = progress.next_seq.max(start);
        progress.delivered_stream = progress.next_seq - 1;
        progress.floor_stream = progress.floor_stream.max(start.min(first_unacked) - 1);
        self.raise_floor_if_clear();
    }

    /// Whether it tracks so many messages that freeing it would hold other clients up.
    pub fn is_large(&self) -> bool {
        let Self { cursor, snapshot, .. } = self;
        cursor.pending().len() + cursor.exhausted().len() + snapshot.seqs.len() > 4 * STEPS_PER_TURN
    }

    /// The first sequence, and the filters, of what an interest stream may be keeping for it.
    pub fn wanted(&self) -> (u64, Vec<String>) {
        let Progress { next_seq, snapshot_seq, .. } = self.cursor.progress;
        let earlier =
            [self.first_unacknowledged(), self.first_skipped, (snapshot_seq > 0).then_some(0)];
        (earlier.into_iter().flatten().fold(next_seq, u64::min), self.config().filters().to_vec())
    }
}
