//! For "last per subject": the last message that each subject had when the consumer started.

use std::collections::BTreeSet;

use crate::broker::limits::SLICE;
use crate::store::{Log, Progress};

/// It is looked up a slice of subjects at a time, since there can be millions.
#[derive(Default)]
pub(super) struct Snapshot {
    /// Those that are still to be delivered.
    pub seqs: BTreeSet<u64>,
    /// How many of the consumer's filters have been searched, and how far the next one has.
    filters_done: usize,
    next: Vec<u8>,
    is_whole: bool,
}

/// The sequence up to which a consumer that starts now passes over older messages, or 0 if there
/// are none. That is so in any bucket without history, where a watcher then costs nothing per key.
pub(super) fn end_of_snapshot(log: &Log) -> u64 {
    let totals = log.totals();
    if totals.messages == log.subject_count() as u64 { 0 } else { totals.last_seq }
}

impl Snapshot {
    /// Looks at the next slice of subjects. True once it is whole.
    pub fn search_slice(&mut self, log: &mut Log, filters: &[String], progress: &Progress) -> bool {
        self.is_whole |= progress.snapshot_seq < progress.next_seq.max(1);
        let mut allowance = SLICE;
        while !self.is_whole && allowance > 0 {
            let filter = filters.get(self.filters_done).map_or(">", String::as_str);
            let slice = log.list_slice(filter, &self.next, allowance);
            allowance = if slice.next.is_some() { 0 } else { allowance - slice.subjects.len() };
            for (name, state) in slice.subjects {
                let last = log.last_up_to(&name, state, progress.snapshot_seq);
                self.seqs.extend(last.filter(|seq| *seq >= progress.next_seq));
            }
            self.filters_done += usize::from(slice.next.is_none());
            self.next = slice.next.unwrap_or_default();
            self.is_whole = self.filters_done >= filters.len().max(1);
        }
        self.is_whole
    }
}
