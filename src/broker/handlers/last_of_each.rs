//! The search of a direct get with `multi_last`: the last message of each subject that is wanted.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::broker::context::Turn;
use crate::broker::limits::{MAX_DIRECT_SUBJECTS, SLICE};
use crate::protocol::subject;
use crate::store::{Log, SubjectState};

/// It goes a slice of subjects at a time, since a wildcard may have millions to look at.
#[derive(Default)]
pub struct LastOfEach {
    pub up_to: u64,
    /// The request set no limit. So if a key is rewritten before it is sent, and its old message is
    /// gone, the new one is sent in its place.
    takes_replacements: bool,
    /// Sequences, with their subjects.
    pub found: BTreeMap<u64, Arc<str>>,
    /// How many filters have been searched, and how far the next one has.
    filters_done: usize,
    next: Vec<u8>,
}

impl LastOfEach {
    pub fn up_to(up_to: u64) -> Self {
        Self { up_to, ..Self::default() }
    }

    pub fn newest(log: &Log) -> Self {
        Self { up_to: log.totals().last_seq, takes_replacements: true, ..Self::default() }
    }

    pub fn has_too_many(&self) -> bool {
        self.found.len() > MAX_DIRECT_SUBJECTS
    }

    /// Goes on until the turn is over. True once it has found them all, or too many.
    pub fn search(&mut self, log: &mut Log, filters: &[String], turn: &mut Turn) -> bool {
        while let Some(filter) = filters.get(self.filters_done).filter(|_| !self.has_too_many()) {
            if subject::is_literal(filter) {
                let seq = log.subject_state(filter).and_then(|it| self.last_on(log, filter, it));
                self.found.extend(seq.map(|seq| (seq, filter.as_str().into())));
                turn.spend(1);
            } else {
                let slice = log.list_slice(filter, &self.next, SLICE);
                for (name, state) in slice.subjects {
                    self.found.extend(self.last_on(log, &name, state).map(|seq| (seq, name)));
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

    /// The next sequence to send.
    pub fn take_first(&mut self, log: &mut Log) -> Option<u64> {
        loop {
            let (seq, name) = self.found.pop_first()?;
            if !self.takes_replacements || log.totals().last_seq == self.up_to {
                return Some(seq);
            }
            match log.subject_state(&name).and_then(|state| self.last_on(log, &name, state)) {
                Some(newer) if newer > seq => self.found.insert(newer, name),
                _ => return Some(seq),
            };
        }
    }

    fn last_on(&self, log: &mut Log, name: &str, state: SubjectState) -> Option<u64> {
        log.last_up_to(name, state, self.up_to).or(self.takes_replacements.then_some(state.last))
    }
}
