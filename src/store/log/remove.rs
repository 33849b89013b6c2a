//! Removing messages. Their bytes stay in the file until compaction.

use super::Log;
use super::read::Spot;
use crate::store::codec::{Put, Reader};
use crate::store::subjects::Subjects;

/// The sequences removed since the last commit, as runs.
#[derive(Default)]
pub(super) struct Runs {
    encoded: Vec<u8>,
    previous: u64,
    open: Option<(u64, u64)>,
}

impl Runs {
    fn add(&mut self, first: u64, last: u64) {
        match &mut self.open {
            Some((_, end)) if *end + 1 == first => *end = last,
            _ => {
                self.close();
                self.open = Some((first, last));
            }
        }
    }

    fn close(&mut self) {
        if let Some((first, last)) = self.open.take() {
            self.encoded.put_step(&mut self.previous, first);
            self.encoded.put(last - first);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.open.is_none()
    }

    pub fn take(&mut self) -> Vec<u8> {
        self.close();
        std::mem::take(self).encoded
    }
}

impl Log {
    /// False if there is no such message.
    pub fn remove(&mut self, seq: u64) -> bool {
        let Some(spot) = self.spot(seq) else { return false };
        self.removals.add(seq, seq);
        self.discard(spot);
        true
    }

    /// Makes the commit that removes `seq` also rewrite its file without it.
    pub fn erase_on_removal(&mut self, seq: u64) {
        if let Some(spot) = self.spot(seq) {
            self.segments[spot.segment].condemned = true;
            self.must_checkpoint = true;
        }
    }

    /// Removes the oldest messages before `end` that `filters` select, `most` at most.
    pub fn purge(&mut self, filters: &[String], end: u64, most: u64) -> u64 {
        let (before, last_seq) = (self.totals.messages, self.totals.last_seq);
        if filters.is_empty() && end > last_seq && most >= before && before > 0 {
            self.removals.add(0, last_seq);
            self.discard_all();
            return before;
        }
        let (mut from, mut purged) = (0, 0);
        while purged < most
            && let Some(seq) = self.next(from, filters).filter(|seq| *seq < end)
        {
            purged += u64::from(self.remove(seq));
            from = seq + 1;
        }
        purged
    }

    pub(super) fn replay_removals(&mut self, runs: &[u8]) {
        let (mut reader, mut previous) = (Reader(runs), 0);
        while let (Some(first), Some(more)) = (reader.step(&mut previous), reader.number()) {
            let last = first.saturating_add(more);
            if first <= self.totals.first_seq && last >= self.totals.last_seq {
                self.discard_all();
            }
            let mut from = first;
            while from <= last
                && let Some(spot) =
                    self.spot_from(from).filter(|spot| self.entry(*spot).seq <= last)
            {
                from = self.entry(spot).seq + 1;
                self.discard(spot);
            }
        }
    }

    /// Takes a message out of the state in memory.
    pub(super) fn discard(&mut self, spot: Spot) {
        let entry = self.entry(spot);
        self.segments[spot.segment].remove(spot.slot);
        self.totals.messages -= 1;
        self.totals.bytes -= u64::from(entry.size);
        self.removed_since_checkpoint += 1;
        if let Some(expires) = self.expiry_of.remove(&entry.seq) {
            self.expiry_order.remove(&(expires, entry.seq));
        }
        if self.subjects.subtract(entry.subject, entry.seq) {
            let last = self.previous_on(entry.subject, entry.seq).unwrap_or_default();
            self.subjects.get_mut(entry.subject).last = last;
        }
        if entry.seq == self.totals.first_seq {
            let first = self.spot_from(entry.seq + 1).map(|spot| self.entry(spot));
            self.totals.first_seq = first.map_or(self.totals.last_seq + 1, |first| first.seq);
            self.totals.first_time = first.map_or(0, |first| first.time);
        }
    }

    fn discard_all(&mut self) {
        self.segments.iter_mut().for_each(|segment| segment.remove_all());
        self.removed_since_checkpoint += 1;
        self.subjects = Subjects::default();
        self.expiry_of.clear();
        self.expiry_order.clear();
        (self.totals.messages, self.totals.bytes) = (0, 0);
        (self.totals.first_seq, self.totals.first_time) = (self.totals.last_seq + 1, 0);
    }
}
