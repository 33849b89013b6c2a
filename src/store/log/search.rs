//! Finding and counting messages through the indexes, without reading them.

use std::ops::Range;
use std::sync::Arc;

use super::selections::TRIED_FIRST;
use super::{Location, Log};
use crate::protocol::subject;
use crate::store::record::FileId;
use crate::store::search::{Filters, Found, partition_point};
use crate::store::subjects::SubjectState;
use crate::store::work;

/// Asking one segment's index costs about as much as this many names of the subject table.
const NAMES_PER_SEGMENT: usize = 32;
/// A search goes through this many segments before it asks the subject table where to look.
const NEARBY_SEGMENTS: usize = 2;
/// Up to this many of the newest messages are counted one by one.
const COUNTED_SINGLY: u64 = 64;

/// What the index knows of a message.
pub struct Summary {
    pub subject: Arc<str>,
    pub time: i64,
    pub size: u32,
}

/// What the subject table knows of the selected messages from some sequence on.
struct Outlook {
    /// The segments that they are in.
    segments: Range<usize>,
    /// How many they are, unless a subject has messages on both sides of that sequence.
    count: Option<u64>,
}

impl Log {
    pub fn summary(&mut self, seq: u64) -> Option<Summary> {
        self.mending(|log| {
            let Some(found) = log.locate(seq)? else { return Ok(None) };
            let (time, size) = (found.row.time, found.row.size);
            Ok(Some(Summary { subject: log.subject_at(&found)?, time, size }))
        })?
    }

    pub fn contains(&mut self, seq: u64) -> bool {
        self.mending(|log| log.locate(seq)).flatten().is_some()
    }

    /// The first message at or after `from` that `filters` select.
    pub fn next(&mut self, from: u64, filters: &[String]) -> Option<u64> {
        if from > self.totals.last_seq {
            return None;
        }
        self.mending(|log| match filters {
            _ if log.subjects.are_all_selected_by(filters) => {
                let found = log.live_slot_from(from)?;
                found.map(|(at, slot)| log.seq_in(at, slot)).transpose()
            }
            [only] if subject::is_literal(only) => log.next_on(only, from),
            _ => log.next_among(filters, from.max(log.totals.first_seq)),
        })?
    }

    /// How many messages at or after `from` are selected by `filters`.
    pub fn count_from(&mut self, from: u64, filters: &[String]) -> u64 {
        let is_all = self.subjects.are_all_selected_by(filters);
        let count = match from {
            _ if from > self.totals.last_seq => Some(0),
            _ if is_all && from <= self.totals.first_seq => Some(self.totals.messages),
            _ if is_all => self.mending(|log| log.count_all_from(from)),
            _ => self.mending(|log| log.count_selected_from(from, filters)),
        };
        count.unwrap_or(0)
    }

    /// The first message stored at or after `time`, or the sequence that the next one will get.
    pub fn seq_at_time(&mut self, time: i64) -> u64 {
        let found = self.mending(|log| {
            let first = log.segments.partition_point(|segment| segment.last_time < time);
            for segment in log.segments[first..].iter().filter(|segment| segment.live.count > 0) {
                let is_before = |slot| Ok(segment.index.row(&mut log.files, slot)?.time < time);
                let slot = partition_point(0..segment.live.slots as usize, is_before)?;
                if let Some(slot) = segment.live.first_from(slot) {
                    return segment.seq_in(&mut log.files, slot).map(Some);
                }
            }
            Ok(None)
        });
        found.flatten().unwrap_or(self.totals.last_seq + 1)
    }

    fn count_all_from(&mut self, from: u64) -> Found<u64> {
        let Some(Location { segment, slot, .. }) = self.locate_from(from)? else { return Ok(0) };
        let later = self.segments[segment + 1..].iter().map(|later| u64::from(later.live.count));
        Ok(self.segments[segment].live.count_from(slot) + later.sum::<u64>())
    }

    fn count_selected_from(&mut self, mut from: u64, filters: &[String]) -> Found<u64> {
        let mut count = 0;
        if self.totals.last_seq - from < COUNTED_SINGLY {
            while let Some(found) = self.locate_from(from)? {
                count += u64::from(subject::selects(filters, &self.subject_at(&found)?));
                from = found.row.seq + 1;
            }
            return Ok(count);
        }
        let all = self.segment_from(from)..self.segments.len();
        // From the start, the table has the whole answer.
        let steps =
            if from <= self.totals.first_seq { usize::MAX } else { all.len() * NAMES_PER_SEGMENT };
        let (segments, is_narrow) = match self.outlook(filters, from, steps)? {
            Some(Outlook { count: Some(count), .. }) => return Ok(count),
            Some(outlook) => (outlook.segments, true),
            None => (all, false),
        };
        let arranged = Filters::new(filters);
        for at in segments {
            let segment = &mut self.segments[at];
            if segment.live.count > 0 {
                let slot = segment.slot_from(&mut self.files, from)?;
                count += match is_narrow {
                    true => segment.count_selected(&mut self.files, &arranged, slot)?,
                    false => self
                        .with_selection(at, slot, filters, |it, live| it.count_from(live, slot))?,
                };
            }
        }
        Ok(count)
    }

    /// Nothing, if it would take more than `steps` names.
    fn outlook(&mut self, filters: &[String], from: u64, steps: usize) -> Found<Option<Outlook>> {
        let (mut start, mut end, mut count) = (u64::MAX, 0, Some(0));
        let first_seq = self.totals.first_seq;
        let is_whole = self.visit_unless_wide(filters, steps, |state| {
            if state.last >= from {
                let first = state.not_before.max(first_seq);
                (start, end) = (start.min(first.max(from)), end.max(state.last));
                count = count.filter(|_| first >= from).map(|count| count + state.messages);
            }
        })?;
        Ok(is_whole.then(|| Outlook { segments: self.segments_between(start, end), count }))
    }

    fn next_among(&mut self, filters: &[String], from: u64) -> Found<Option<u64>> {
        let first = self.segment_from(from);
        let (mut rest, mut tries) = (first..self.segments.len(), TRIED_FIRST);
        while let Some(at) = rest.next() {
            work::count(1);
            if self.segments[at].live.count > 0 {
                let slot = self.segments[at].slot_from(&mut self.files, from)?;
                if let Some(slot) =
                    self.next_selected(at, slot, filters, std::mem::take(&mut tries))?
                {
                    return self.segments[at].seq_in(&mut self.files, slot).map(Some);
                }
            }
            if at + 1 == first + NEARBY_SEGMENTS && rest.len() > NEARBY_SEGMENTS {
                let (from, steps) =
                    (self.segments[at].last_seq + 1, rest.len() * NAMES_PER_SEGMENT);
                rest = self.outlook(filters, from, steps)?.map_or(rest, |it| it.segments);
            }
        }
        Ok(None)
    }

    /// The first message on a subject at or after `from`.
    pub(super) fn next_on(&mut self, name: &str, from: u64) -> Found<Option<u64>> {
        let Some(state) = self.subjects.get(&mut self.files, name)? else { return Ok(None) };
        if from >= state.last || state.messages == 1 {
            return Ok((from <= state.last).then_some(state.last));
        }
        let start = from.max(state.not_before).max(self.totals.first_seq);
        let between = self.segments_between(start, state.last);
        for segment in &mut self.segments[between] {
            if segment.live.count == 0 {
                continue;
            }
            let slot = segment.slot_from(&mut self.files, start)?;
            let found = segment.index.with_slots(&mut self.files, name, |slots| {
                slots.split_at(slot).1.iter().find(|slot| segment.live.contains(*slot))
            })?;
            if let Some(slot) = found {
                let seq = segment.seq_in(&mut self.files, slot)?;
                if from <= state.not_before {
                    self.subjects.note_oldest(name, seq);
                }
                return Ok(Some(seq));
            }
        }
        Ok(None)
    }

    /// The last message on a subject at or before `limit`.
    pub(super) fn previous_on(
        &mut self,
        name: &str,
        state: SubjectState,
        limit: u64,
    ) -> Found<Option<u64>> {
        if state.last <= limit {
            return Ok(Some(state.last));
        }
        let between = self.segments_between(state.not_before, limit);
        for segment in
            self.segments[between].iter_mut().rev().filter(|segment| segment.live.count > 0)
        {
            let end = segment.slot_from(&mut self.files, limit + 1)?;
            let found = segment.index.with_slots(&mut self.files, name, |slots| {
                slots.split_at(end).0.iter().rfind(|slot| segment.live.contains(*slot))
            })?;
            if let Some(slot) = found {
                return segment.seq_in(&mut self.files, slot).map(Some);
            }
        }
        Ok(None)
    }

    /// The place of the first segment that reaches `seq`.
    fn segment_from(&self, seq: u64) -> usize {
        self.segments.partition_point(|segment| segment.last_seq < seq)
    }

    /// The places of the segments that may have sequences from `first` through `last`.
    fn segments_between(&self, first: u64, last: u64) -> Range<usize> {
        match first <= last {
            true => self.segment_from(first)..self.segments.len().min(self.segment_from(last) + 1),
            false => 0..0,
        }
    }

    pub(super) fn segment_in(&self, file: FileId) -> Option<usize> {
        self.segments.binary_search_by_key(&file, |segment| segment.file).ok()
    }

    pub(super) fn subject_at(&mut self, found: &Location) -> Found<Arc<str>> {
        if let Some((_, name)) = self.last_subject.as_ref().filter(|(seq, _)| *seq == found.row.seq)
        {
            return Ok(name.clone());
        }
        let name = self.segments[found.segment].index.subject(&mut self.files, &found.row)?;
        self.last_subject = Some((found.row.seq, name.clone()));
        Ok(name)
    }

    /// The segment and the slot of the first message, live or not, at or after `seq`.
    #[inline(always)]
    fn slot_from(&mut self, seq: u64) -> Found<(usize, usize)> {
        let at = match self.last_found {
            Some(last) if last.row.seq == seq => return Ok((last.segment, last.slot)),
            Some(last)
                if last.row.seq + 1 == seq && seq <= self.segments[last.segment].last_seq =>
            {
                return Ok((last.segment, last.slot + 1));
            }
            _ => self.segment_from(seq),
        };
        let segment = self.segments.get(at).filter(|segment| segment.live.count > 0);
        Ok((at, segment.map_or(Ok(0), |segment| segment.slot_from(&mut self.files, seq))?))
    }

    #[inline]
    fn seq_in(&mut self, at: usize, slot: usize) -> Found<u64> {
        match self.segments[at].is_dense() {
            true => Ok(self.segments[at].first_seq + slot as u64),
            false => Ok(self.location(at, slot)?.row.seq),
        }
    }

    #[inline(always)]
    fn location(&mut self, segment: usize, slot: usize) -> Found<Location> {
        if let Some(last) = self.last_found.filter(|it| (it.segment, it.slot) == (segment, slot)) {
            return Ok(last);
        }
        let row =
            self.segments[segment].index.row_near(&mut self.files, slot, &mut self.last_rows)?;
        Ok(*self.last_found.insert(Location { segment, slot, row }))
    }

    #[inline]
    pub(super) fn locate(&mut self, seq: u64) -> Found<Option<Location>> {
        let (at, slot) = self.slot_from(seq)?;
        if !self.segments.get(at).is_some_and(|it| it.first_seq <= seq && it.live.contains(slot)) {
            return Ok(None);
        }
        Ok(Some(self.location(at, slot)?).filter(|found| found.row.seq == seq))
    }

    /// The first live message at or after `seq`.
    #[inline]
    pub(super) fn locate_from(&mut self, seq: u64) -> Found<Option<Location>> {
        self.live_slot_from(seq)?.map(|(at, slot)| self.location(at, slot)).transpose()
    }

    /// Its segment and its slot.
    #[inline]
    fn live_slot_from(&mut self, seq: u64) -> Found<Option<(usize, usize)>> {
        let (first, mut slot) = self.slot_from(seq.max(self.totals.first_seq))?;
        for at in first..self.segments.len() {
            let live = &self.segments[at].live;
            if let Some(slot) = (live.count > 0).then(|| live.first_from(slot)).flatten() {
                return Ok(Some((at, slot)));
            }
            slot = 0;
        }
        Ok(None)
    }
}
