//! Messages that are due at a time. The broker works the times out, and the log keeps them in its
//! timetable. Each change is a record, so it is on disk together with the rest of its batch.

use super::Log;
use super::schedule::Urgency;
use crate::store::record::Record;
use crate::store::search::{Found, ReadError};
use crate::store::timetable::{Change, Due};

impl Log {
    /// False for a new stream, and after damage. The caller then calls [`Self::reset_timetable`],
    /// adds every schedule, and calls [`Self::complete_timetable`].
    pub fn has_timetable(&self) -> bool {
        self.timetable.is_complete
    }

    pub fn reset_timetable(&mut self) {
        self.change_timetable(Change::Reset);
    }

    pub fn complete_timetable(&mut self) {
        self.change_timetable(Change::Complete);
    }

    /// Gives a time to a message that has none.
    pub fn add_due(&mut self, due: Due) {
        self.change_timetable(Change::Add(due));
    }

    /// Gives the first entry another time.
    pub fn postpone_due(&mut self, first: Due, next: i64) {
        self.change_timetable(Change::Postpone(first, next));
    }

    pub fn cancel_due(&mut self, seq: u64) {
        if !self.timetable.cancelled.contains(&seq) {
            self.change_timetable(Change::Cancel(seq));
        }
    }

    /// False if no message on `subject` has a time.
    pub fn may_have_due(&self, subject: &str) -> bool {
        self.timetable.may_have(subject)
    }

    /// The entry that is due first. It may be stale: see [`Self::drop_if_stale`].
    pub fn first_due(&self) -> Option<Due> {
        self.timetable.first()
    }

    /// Takes out the first entry if its message was removed or cancelled.
    pub fn drop_if_stale(&mut self, first: Due) -> bool {
        let is_stale = !self.is_pending(first.1);
        if is_stale {
            // No record says so, and until a checkpoint every open has to find it out again.
            self.schedule.removals += 1;
            self.take_due_through(first);
        }
        is_stale
    }

    /// Whether the disk has room for messages, which it has not while the reserve is spent.
    pub fn has_room(&mut self) -> bool {
        self.files.reserve.claim().is_ok()
    }

    fn is_pending(&mut self, seq: u64) -> bool {
        !self.timetable.cancelled.contains(&seq) && self.contains(seq)
    }

    fn change_timetable(&mut self, change: Change) {
        self.write(&Record::Timetable(change));
        self.apply_to_timetable(change);
    }

    pub(super) fn apply_to_timetable(&mut self, change: Change) {
        match change {
            Change::Add(due) => {
                if let Some(message) = self.summary(due.1) {
                    self.timetable.note_subject(&message.subject);
                    self.timetable.insert(due);
                }
            }
            Change::Postpone(first, next) => {
                self.take_due_through(first);
                self.timetable.insert((next, first.1));
            }
            Change::Cancel(seq) => drop(self.timetable.cancelled.insert(seq)),
            Change::Reset => self.lose_timetable(),
            Change::Complete => self.timetable.is_complete = true,
        }
    }

    fn take_due_through(&mut self, due: Due) {
        let taken = self.timetable.take_through(&mut self.files, due);
        self.check_timetable(taken);
    }

    pub(super) fn lose_timetable(&mut self) {
        self.timetable.clear(&mut self.files);
        self.timetable.is_complete = false;
    }

    fn check_timetable<T>(&mut self, result: Found<T>) -> Option<T> {
        match result {
            Ok(value) => return Some(value),
            Err(ReadError::Damaged(_)) => {
                let notice = "the timetable was damaged and is rebuilt; a repeating schedule may be off its beat";
                self.health.notices.push(notice.into());
                self.schedule.ask(Urgency::Soon);
            }
            Err(error) => drop(self.health.check::<()>(Err(error.into()))),
        }
        self.lose_timetable();
        None
    }

    pub(super) fn verify_timetable(&mut self) {
        let verified = self.timetable.files().try_for_each(|file| file.verify(&self.files));
        self.check_timetable(verified);
    }

    /// A checkpoint's share: drops stale entries, and moves the others to a file if they are many.
    pub(super) fn save_timetable(&mut self) {
        let mut cancelled = std::mem::take(&mut self.timetable.cancelled);
        cancelled.retain(|seq| self.contains(*seq));
        self.timetable.cancelled = cancelled;
        let is_mostly_stale = self.timetable.len() as u64 > self.totals.messages * 2;
        let sweeps = is_mostly_stale && self.files.reserve.is_held();
        let gathered = self.timetable.gather(&mut self.files, sweeps);
        let Some(mut entries) = self.check_timetable(gathered) else { return };
        // In this order the indexes are read once each.
        entries.sort_unstable_by_key(|(_, seq)| *seq);
        entries.retain(|(_, seq)| self.is_pending(*seq));
        self.timetable.put_back(&mut self.files, entries);
    }
}
