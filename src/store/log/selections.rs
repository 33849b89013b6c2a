//! Which messages of one segment some filters select. A reader asks for that again and again, so
//! what the index answers is kept. That also lets a long search stop, and go on later from there.

use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::{HashMap, HashSet};

use super::Log;
use crate::protocol::subject;
use crate::store::record::FileId;
use crate::store::search::{Filters, Found, ReadError};
use crate::store::segment::Live;

/// Messages that are simply tried, since filters often select most of them.
pub(super) const TRIED_FIRST: usize = 16;
/// Asking the index costs about as much as trying this many.
const LEAST_COST: usize = 64;
/// Bytes of all the selections, at which they are forgotten.
const MOST_BYTES: usize = 2 << 20;

pub(super) struct Selection {
    filters: Vec<String>,
    /// A bit for each selected slot within `range`: the number of each word that has any, and its bits.
    words: Vec<(usize, u64)>,
    range: Range<usize>,
    /// How many names the index looked at.
    cost: usize,
}

impl Selection {
    /// The words that have a live, selected slot at or after `slot`.
    fn live_words(
        &self,
        live: &Live,
        slot: usize,
    ) -> impl DoubleEndedIterator<Item = (usize, u64)> {
        let later = &self.words[self.words.partition_point(|(at, _)| *at < slot / 64)..];
        let words = later.iter().map(move |&(at, bits)| {
            let from_slot = if at == slot / 64 { u64::MAX << (slot % 64) } else { u64::MAX };
            (at, bits & from_slot & !live.removed_word(at))
        });
        words.filter(|(_, bits)| *bits != 0)
    }

    fn first_from(&self, live: &Live, slot: usize) -> Option<usize> {
        self.live_words(live, slot)
            .next()
            .map(|(at, bits)| at * 64 + bits.trailing_zeros() as usize)
    }

    pub fn last(&self, live: &Live) -> Option<usize> {
        self.live_words(live, 0).next_back().map(|(at, bits)| at * 64 + bits.ilog2() as usize)
    }

    pub fn count_from(&self, live: &Live, slot: usize) -> u64 {
        self.live_words(live, slot).map(|(_, bits)| u64::from(bits.count_ones())).sum()
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Slice {
    /// Searches run to their end.
    #[default]
    None,
    Running,
    Stopped,
}

#[derive(Default)]
pub(super) struct Selections {
    by_key: HashMap<(FileId, u64), Selection>,
    /// The hashes of filters that have too many subjects to look at in one step.
    wide: HashSet<u64>,
    bytes: usize,
    /// Bytes allowed beyond [`MOST_BYTES`], because an unfinished search needs what it has found.
    extra_bytes: usize,
    has_unfinished: bool,
    slice: Slice,
    /// Names that indexes have looked at since a search was last stopped.
    names_seen: usize,
}

impl Selections {
    fn hash(&self, filters: &[String]) -> u64 {
        self.by_key.hasher().hash_one(filters)
    }

    fn get(&self, file: FileId, filters: &[String]) -> Option<&Selection> {
        self.by_key.get(&(file, self.hash(filters))).filter(|known| known.filters == filters)
    }

    fn insert(&mut self, file: FileId, selection: Selection) {
        let texts = selection.filters.iter().map(|filter| filter.len() + size_of::<String>());
        self.make_room(
            size_of::<Selection>() + size_of_val(&*selection.words) + texts.sum::<usize>(),
        );
        self.by_key.insert((file, self.hash(&selection.filters)), selection);
    }

    fn make_room(&mut self, bytes: usize) {
        if self.bytes > MOST_BYTES + self.extra_bytes {
            match std::mem::take(&mut self.has_unfinished) {
                true => self.extra_bytes = self.bytes * 2,
                false => *self = Self { slice: self.slice, ..Self::default() },
            }
        }
        self.bytes += bytes;
    }

    pub fn are_wide(&self, filters: &[String]) -> bool {
        !self.wide.is_empty() && self.wide.contains(&self.hash(filters))
    }

    pub fn note_wide(&mut self, filters: &[String]) {
        self.make_room(size_of::<u64>());
        self.wide.insert(self.hash(filters));
    }
}

impl Log {
    /// Runs a search that changes nothing, unless it takes more than a few milliseconds. Then it
    /// gives nothing, and the same search gets further the next time.
    #[inline]
    pub fn in_slice<T>(&mut self, search: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.selections.slice = Slice::Running;
        let found = search(self);
        (std::mem::take(&mut self.selections.slice) != Slice::Stopped).then_some(found)
    }

    /// The first selected slot at or after `slot`. Up to `tries` messages are tried before the index.
    pub(super) fn next_selected(
        &mut self,
        at: usize,
        mut slot: usize,
        filters: &[String],
        mut tries: usize,
    ) -> Found<Option<usize>> {
        let (segment, files) = (&mut self.segments[at], &mut self.files);
        let (live, end, mut cost) = (&segment.live, segment.live.slots as usize, LEAST_COST);
        if let Some(known) =
            self.selections.get(segment.file, filters).filter(|it| it.range.start <= slot)
        {
            if let Some(found) = known.first_from(live, slot) {
                return Ok(Some(found));
            }
            (slot, cost) = (slot.max(known.range.end), cost.max(known.cost));
        }
        // The tail has grown a little since the last look.
        if tries > 0 && end.saturating_sub(slot) <= cost {
            tries = cost;
        }
        let start = loop {
            let Some(next) = live.first_from(slot) else { return Ok(None) };
            let Some(left) = tries.checked_sub(1) else { break next };
            let row = segment.index.row(files, next)?;
            if subject::selects(filters, segment.index.subject_name(files, &row)?) {
                return Ok(Some(next));
            }
            (slot, tries) = (next + 1, left);
        };
        self.with_selection(at, start, filters, |selection, live| selection.first_from(live, start))
    }

    /// Hands `take` what `filters` select in a segment, from the slot `start` on or earlier.
    pub(super) fn with_selection<T>(
        &mut self,
        at: usize,
        start: usize,
        filters: &[String],
        take: impl FnOnce(&Selection, &Live) -> T,
    ) -> Found<T> {
        // The tail is searched again whenever it grows, so stopping for it could go on for ever.
        let is_sealed = at < self.sealed().len();
        let (segment, selections) = (&mut self.segments[at], &mut self.selections);
        let range = start..segment.live.slots as usize;
        let covers =
            |known: &&Selection| known.range.start <= start && known.range.end == range.end;
        if let Some(known) = selections.get(segment.file, filters).filter(covers) {
            return Ok(take(known, &segment.live));
        }
        let is_used_up = is_sealed && selections.names_seen >= self.files.sizes.names_per_slice();
        if selections.slice == Slice::Stopped || selections.slice == Slice::Running && is_used_up {
            (selections.slice, selections.has_unfinished) = (Slice::Stopped, true);
            selections.names_seen = 0;
            return Err(ReadError::Unfinished);
        }
        let mut words = Vec::new();
        let cost = segment.index.visit(&mut self.files, &Filters::new(filters), |slots| {
            for slot in slots.split_at(start).1.iter() {
                words.resize(words.len().max(slot / 64 + 1), 0);
                words[slot / 64] |= 1 << (slot % 64);
            }
        })?;
        let words = words.into_iter().enumerate().filter(|(_, bits)| *bits != 0).collect();
        let selection = Selection { filters: filters.into(), words, range, cost };
        let found = take(&selection, &segment.live);
        if !selection.words.is_empty() || cost > filters.len() * 2 {
            selections.names_seen += if is_sealed { cost } else { 0 };
            selections.insert(segment.file, selection);
        }
        Ok(found)
    }
}
