//! What a log knows of its subjects.

use std::ops::Range;
use std::sync::Arc;

use super::Log;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct SubjectState {
    pub messages: u64,
    pub last: u64,
}

/// Subjects with more messages than a limit allows.
#[derive(Debug, Default)]
pub struct Crowded {
    pub subjects: Vec<Arc<str>>,
    /// The last subject looked at, unless that was the last of all.
    pub resume: Option<Arc<str>>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Purged {
    pub count: u64,
    /// Where to go on, unless nothing is left.
    pub resume: Option<u64>,
}

impl Log {
    pub fn subject_state(&mut self, name: &str) -> Option<SubjectState> {
        self.subject(name).map(|it| SubjectState { messages: it.messages, last: it.last })
    }

    pub fn last_matching(&mut self, filters: &[String]) -> Option<u64> {
        self.last(filters)
    }

    pub fn count_subjects(&mut self, filters: &[String]) -> u64 {
        self.subjects(filters).count() as u64
    }

    /// The first `most` subjects after `after` that `filter` selects, in order of name.
    pub fn list_subjects(
        &mut self,
        filter: &str,
        after: Option<&str>,
        most: usize,
    ) -> Vec<(Arc<str>, SubjectState)> {
        let filters = [filter.to_owned()];
        let later = self.subjects(&filters).filter(|it| Some(&*it.name) > after);
        let mut found: Vec<_> = later
            .map(|it| (it.name.clone(), SubjectState { messages: it.messages, last: it.last }))
            .collect();
        found.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        found.truncate(most);
        found
    }

    /// Looks at `most` subjects after `after`, for those with over `limit` messages.
    pub fn crowded_subjects(&mut self, limit: u64, after: Option<&str>, most: usize) -> Crowded {
        let seen = self.list_subjects(">", after, most);
        let resume = seen.last().filter(|_| seen.len() == most).map(|(name, _)| name.clone());
        let crowded = seen.into_iter().filter(|(_, state)| state.messages > limit);
        Crowded { subjects: crowded.map(|(name, _)| name).collect(), resume }
    }

    /// Whether the message exists, and its subject has no later one up to `limit`.
    pub fn is_last_up_to(&mut self, seq: u64, limit: u64) -> bool {
        let Some(spot) = self.spot(seq) else { return false };
        let id = self.entry(spot).subject;
        match self.subjects.get(id).last {
            last if last <= limit => last == seq,
            _ => self.previous_on(id, limit) == Some(seq),
        }
    }

    /// Removes the oldest messages in `seqs` that `filters` select, `most` at most.
    pub fn purge_slice(&mut self, filters: &[String], seqs: Range<u64>, most: u64) -> Purged {
        let (mut from, mut count) = (seqs.start, 0);
        while let Some(seq) = self.next(from, filters).filter(|seq| *seq < seqs.end) {
            if count == most {
                return Purged { count, resume: Some(seq) };
            }
            count += u64::from(self.remove(seq));
            from = seq + 1;
        }
        Purged { count, resume: None }
    }

    /// Removes every message, and gives how many that was.
    pub fn purge_all(&mut self) -> u64 {
        self.purge(&[], u64::MAX, u64::MAX)
    }
}
