//! Removing messages. Their bytes stay in the file until compaction.

use super::Log;
use crate::store::codec::Reader;
use crate::store::search::Found;

impl Log {
    /// False if there is no such message.
    pub fn remove(&mut self, seq: u64) -> bool {
        let is_removed = self.discard(seq);
        if is_removed {
            self.batch.removals.add(seq, seq);
        }
        is_removed
    }

    /// Removes every message without looking at any, and gives how many that was.
    pub fn purge_all(&mut self) -> u64 {
        let count = self.totals.messages;
        if count > 0 {
            self.batch.removals.add(0, self.totals.last_seq);
            self.discard_all();
        }
        count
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
                && let Some(seq) = self.next(from, &[]).filter(|seq| *seq <= last)
            {
                self.discard(seq);
                from = seq + 1;
            }
        }
    }

    /// Takes a message out of the state in memory. False if there is no such message.
    pub(super) fn discard(&mut self, seq: u64) -> bool {
        self.mending(|log| log.try_discard(seq)) == Some(true)
    }

    /// It changes nothing until all is read, so that it can be tried again.
    fn try_discard(&mut self, seq: u64) -> Found<bool> {
        let Some(found) = self.locate(seq)? else { return Ok(false) };
        let name = self.subject_at(&found)?;
        let subject = self.subjects.load(&mut self.files, &name)?;
        let state = self.subjects.state(subject);
        let last = match state.last == seq && state.messages > 1 {
            true => self.previous_on(&name, state, seq - 1)?.unwrap_or_default(),
            false => state.last,
        };
        if seq == self.totals.first_seq {
            let first = self.locate_from(seq + 1)?.map(|next| next.row);
            self.totals.first_seq = first.map_or(self.totals.last_seq + 1, |row| row.seq);
            self.totals.first_time = first.map_or(0, |row| row.time);
        }
        self.subjects.subtract(subject, seq, last);
        self.totals.messages -= 1;
        self.totals.bytes -= u64::from(found.row.size);
        self.schedule.removals += 1;
        let is_sealed = found.segment < self.sealed().len();
        let segment = &mut self.segments[found.segment];
        segment.live.remove(found.slot, found.row.length);
        if is_sealed && segment.live.count == 0 {
            self.schedule.dead_bytes += u64::from(segment.length);
        }
        Ok(true)
    }

    fn discard_all(&mut self) {
        self.segments.iter_mut().for_each(|segment| segment.live.remove_all());
        self.schedule.removals += 1;
        self.schedule.dead_bytes = self.sealed().iter().map(|it| u64::from(it.length)).sum();
        self.subjects.clear(&mut self.files);
        self.timetable.clear(&mut self.files);
        (self.totals.messages, self.totals.bytes) = (0, 0);
        (self.totals.first_seq, self.totals.first_time) = (self.totals.last_seq + 1, 0);
    }
}
