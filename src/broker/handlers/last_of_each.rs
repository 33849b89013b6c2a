//! The search of a direct get with `multi_last`: the last message of each subject that is wanted.

use std::collections::BTreeSet;

use crate::broker::context::Turn;
use crate::broker::limits::{MAX_DIRECT_SUBJECTS, SLICE};
use crate::protocol::subject;
use crate::store::Log;

/// It goes a slice of subjects at a time, since a wildcard may have millions to look at.
#[derive(Default)]
pub struct LastOfEach {
    /// Messages that are stored after this one, also while it searches, are passed over.
    pub up_to: u64,
    pub seqs: BTreeSet<u64>,
    /// How many filters have been searched, and how far the next one has.
    filters_done: usize,
    next: Vec<u8>,
}

impl LastOfEach {
    pub fn up_to(up_to: u64) -> Self {
        Self { up_to, ..Self::default() }
    }

    pub fn has_too_many(&self) -> bool {
        self.seqs.len() > MAX_DIRECT_SUBJECTS
    }

    /// Goes on until the turn is over. True once it has found them all, or too many.
    pub fn search(&mut self, log: &mut Log, filters: &[String], turn: &mut Turn) -> bool {
        while let Some(filter) = filters.get(self.filters_done).filter(|_| !self.has_too_many()) {
            if subject::is_literal(filter) {
                let state = log.subject_state(filter);
                self.seqs.extend(state.and_then(|it| log.last_up_to(filter, it, self.up_to)));
                turn.spend(1);
            } else {
                let slice = log.list_slice(filter, &self.next, SLICE);
                for (name, state) in slice.subjects {
                    self.seqs.extend(log.last_up_to(&name, state, self.up_to));
                }
                self.next = slice.next.unwrap_or_default();
                turn.spend(SLICE);
            }
            self.filters_done += usize::from(self.next.is_empty());
            if turn.is_over() {
                return false;
            }
        }
        true
    }
}
