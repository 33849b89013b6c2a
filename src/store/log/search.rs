//! Finding and counting messages through the indexes, without reading them.

use std::iter::successors;
use std::ops::{ControlFlow, RangeInclusive};
use std::sync::Arc;

use super::Log;
use super::read::Spot;
use crate::protocol::subject;
use crate::store::index::Entry;
use crate::store::subjects::SubjectId;

/// Up to this many subjects are searched for by name, which passes over most indexes unloaded.
const FEW_SUBJECTS: usize = 8;
/// Loading and matching a message costs about as much as matching this many subjects.
const SUBJECTS_PER_ENTRY: u64 = 16;

/// What the index knows of a message.
pub struct Summary {
    pub subject: Arc<str>,
    pub time: i64,
    pub size: u32,
}

impl Log {
    pub fn summary(&mut self, seq: u64) -> Option<Summary> {
        let spot = self.spot(seq)?;
        let entry = self.entry(spot);
        let subject = self.subjects.get(entry.subject).name.clone();
        Some(Summary { subject, time: entry.time, size: entry.size })
    }

    pub fn contains(&mut self, seq: u64) -> bool {
        self.spot(seq).is_some()
    }

    /// The first message at or after `from` that `filters` select.
    pub fn next(&mut self, from: u64, filters: &[String]) -> Option<u64> {
        match filters {
            [] => self.spot_from(from).map(|spot| self.entry(spot).seq),
            [only] if subject::is_literal(only) => self.next_on(self.subjects.id(only)?, from),
            _ => {
                // A pass over the subjects bounds the search, and pays once that has cost as much.
                let near =
                    from.saturating_add(self.subjects.len() as u64 / SUBJECTS_PER_ENTRY + 64);
                self.first_in(from..=near, filters).or_else(|| {
                    let later = self.subjects_from(near, filters);
                    match later.len() {
                        ..=FEW_SUBJECTS => self.next_among(&later, near),
                        _ => self.first_in(self.bounds_of_next(&later, near)?, filters),
                    }
                })
            }
        }
    }

    /// The oldest message on a subject.
    pub fn first_on(&mut self, subject: &str) -> Option<u64> {
        self.next_on(self.subjects.id(subject)?, 0)
    }

    pub fn last(&self, filters: &[String]) -> Option<u64> {
        self.subjects.matching(filters).map(|tally| tally.last).max()
    }

    /// The last message, up to `limit`, of each subject that `filters` select, in order.
    pub fn last_per_subject(&mut self, filters: &[String], limit: u64) -> Vec<u64> {
        let (mut found, mut moved_on) = (Vec::new(), Vec::new());
        for tally in self.subjects.matching(filters).filter(|tally| tally.not_before <= limit) {
            if tally.last <= limit {
                found.push(tally.last);
            } else {
                moved_on.extend(self.subjects.id(&tally.name));
            }
        }
        found.extend(moved_on.into_iter().filter_map(|id| self.previous_on(id, limit)));
        found.sort_unstable();
        found
    }

    /// The first message stored at or after `time`, or the sequence that the next one will get.
    pub fn seq_at_time(&mut self, time: i64) -> u64 {
        let first = self.segments.partition_point(|segment| segment.last_time < time);
        let found = (first..self.segments.len()).find_map(|at| {
            self.load_if_live(at)?;
            let segment = &self.segments[at];
            let entries = &segment.index.entries;
            let slot = segment.live_from(entries.partition_point(|entry| entry.time < time))?;
            Some(entries[slot].seq)
        });
        found.unwrap_or(self.totals.last_seq + 1)
    }

    /// How many messages at or after `from` are selected by `filters`.
    pub fn count_from(&mut self, from: u64, filters: &[String]) -> u64 {
        let (first, last) = (self.totals.first_seq, self.totals.last_seq);
        if filters.is_empty() {
            return match from {
                _ if from <= first => self.totals.messages,
                _ => self.spot_from(from).map_or(0, |Spot { segment, slot }| {
                    let later =
                        self.segments[segment + 1..].iter().map(|later| u64::from(later.live));
                    self.segments[segment].live_slots(slot).count() as u64 + later.sum::<u64>()
                }),
            };
        }
        let (mut all, mut whole, mut straddled) = (0, 0, false);
        for tally in self.subjects.matching(filters) {
            all += tally.messages;
            if from <= first.max(tally.not_before) {
                whole += tally.messages;
            } else {
                straddled |= tally.last >= from;
            }
        }
        let later = if straddled { self.subjects_from(from, filters) } else { Vec::new() };
        match straddled {
            false => whole,
            true if later.len() <= FEW_SUBJECTS && all < (last - first) / SUBJECTS_PER_ENTRY => {
                let first = self.next_among(&later, from);
                successors(first, |seq| self.next_among(&later, seq + 1)).count() as u64
            }
            true if from - first < last - from => {
                all.saturating_sub(self.count_in(first..=from - 1, filters))
            }
            true => self.count_in(from..=last, filters),
        }
    }

    fn count_in(&mut self, seqs: RangeInclusive<u64>, filters: &[String]) -> u64 {
        let mut count = 0;
        self.walk(seqs, filters, |_| {
            count += 1;
            ControlFlow::Continue(())
        });
        count
    }

    fn first_in(&mut self, seqs: RangeInclusive<u64>, filters: &[String]) -> Option<u64> {
        self.walk(seqs, filters, |entry| ControlFlow::Break(entry.seq))
    }

    /// Visits the selected messages in order, until `visit` breaks with a sequence.
    fn walk(
        &mut self,
        seqs: RangeInclusive<u64>,
        filters: &[String],
        mut visit: impl FnMut(&Entry) -> ControlFlow<u64>,
    ) -> Option<u64> {
        let mut from = *seqs.start();
        while let Some(spot) = self.spot_from(from) {
            let segment = &self.segments[spot.segment];
            for entry in segment.live_slots(spot.slot).map(|slot| &segment.index.entries[slot]) {
                if entry.seq > *seqs.end() {
                    return None;
                }
                if subject::selects(filters, &self.subjects.get(entry.subject).name)
                    && let ControlFlow::Break(seq) = visit(entry)
                {
                    return Some(seq);
                }
            }
            from = segment.last_seq + 1;
        }
        None
    }

    /// The subjects that `filters` select, and that have a message at or after `from`.
    fn subjects_from(&self, from: u64, filters: &[String]) -> Vec<SubjectId> {
        let later = self.subjects.matching_ids(filters);
        later.filter(|id| self.subjects.get(*id).last >= from).collect()
    }

    /// Where the first message on any of `subjects`, at or after `from`, must lie.
    fn bounds_of_next(&self, subjects: &[SubjectId], from: u64) -> Option<RangeInclusive<u64>> {
        let tallies = subjects.iter().map(|id| self.subjects.get(*id));
        let bounds = tallies.filter(|it| it.last >= from).map(|it| (it.not_before, it.last));
        let (first, last) = bounds.reduce(|a, b| (a.0.min(b.0), a.1.min(b.1)))?;
        Some(first.max(from)..=last)
    }

    fn next_among(&mut self, subjects: &[SubjectId], from: u64) -> Option<u64> {
        let (start, end) = self.bounds_of_next(subjects, from)?.into_inner();
        for at in self.segment_from(start)..=self.segment_from(end).min(self.segments.len() - 1) {
            if self.load_if_on(at, subjects)? {
                let segment = &mut self.segments[at];
                let found = subjects.iter().filter_map(|id| segment.next_on(*id, start)).min();
                if found.is_some() {
                    return found;
                }
            }
        }
        None
    }

    fn next_on(&mut self, id: SubjectId, from: u64) -> Option<u64> {
        let tally = self.subjects.get(id);
        let (not_before, last) = (tally.not_before, tally.last);
        if from >= last || tally.messages == 1 {
            return (from <= last).then_some(last);
        }
        let seq = self.next_among(&[id], from)?;
        if from <= not_before {
            self.subjects.get_mut(id).not_before = seq;
        }
        Some(seq)
    }

    /// The last message on a subject at or before `limit`.
    pub(super) fn previous_on(&mut self, id: SubjectId, limit: u64) -> Option<u64> {
        let oldest = self.segment_from(self.subjects.get(id).not_before);
        (oldest..=self.segment_from(limit).min(self.segments.len() - 1)).rev().find_map(|at| {
            self.load_if_on(at, &[id])?.then(|| self.segments[at].previous_on(id, limit))?
        })
    }

    fn load_if_live(&mut self, at: usize) -> Option<()> {
        (self.segments[at].live > 0).then(|| self.load(at))?
    }

    /// The place of the first segment that reaches `seq`.
    fn segment_from(&self, seq: u64) -> usize {
        self.segments.partition_point(|segment| segment.last_seq < seq)
    }

    pub(super) fn spot(&mut self, seq: u64) -> Option<Spot> {
        let at = self.segment_from(seq);
        self.segments.get(at).filter(|segment| segment.first_seq <= seq)?;
        self.load_if_live(at)?;
        let segment = &self.segments[at];
        let slot = segment.index.slot_from(seq);
        let found = segment.is_live(slot) && segment.index.entries[slot].seq == seq;
        found.then_some(Spot { segment: at, slot })
    }

    /// The first live message at or after `seq`.
    pub(super) fn spot_from(&mut self, seq: u64) -> Option<Spot> {
        let seq = seq.max(self.totals.first_seq);
        for at in self.segment_from(seq)..self.segments.len() {
            if self.segments[at].live > 0 {
                self.load(at)?;
                let segment = &self.segments[at];
                if let Some(slot) = segment.live_from(segment.index.slot_from(seq)) {
                    return Some(Spot { segment: at, slot });
                }
            }
        }
        None
    }
}
