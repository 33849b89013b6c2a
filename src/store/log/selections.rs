//! The next message of one segment that some filters select. A reader asks for that again and again,
//! so what the index answers is kept.

use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::HashMap;

use super::Log;
use crate::protocol::subject;
use crate::store::record::FileId;
use crate::store::search::{Filters, Found};

/// Messages that are simply tried, since filters often select most of them.
pub(super) const TRIED_FIRST: usize = 16;
/// Asking the index costs about as much as trying this many.
const LEAST_COST: usize = 64;
/// Bytes of all the selections, at which they are forgotten.
const MOST_BYTES: usize = 1 << 20;

struct Selection {
    filters: Vec<String>,
    /// The slots within `range` that were live and selected.
    slots: Vec<u32>,
    range: Range<usize>,
    /// How many names the index looked at.
    cost: usize,
}

#[derive(Default)]
pub(super) struct Selections {
    by_key: HashMap<(FileId, u64), Selection>,
    bytes: usize,
}

impl Selections {
    fn key(&self, file: FileId, filters: &[String]) -> (FileId, u64) {
        (file, self.by_key.hasher().hash_one(filters))
    }

    fn get(&self, file: FileId, filters: &[String]) -> Option<&Selection> {
        self.by_key.get(&self.key(file, filters)).filter(|known| known.filters == filters)
    }

    fn insert(&mut self, file: FileId, selection: Selection) {
        let texts = selection.filters.iter().map(|filter| filter.len() + size_of::<String>());
        let bytes = size_of::<Selection>() + selection.slots.len() * 4 + texts.sum::<usize>();
        if self.bytes > MOST_BYTES {
            *self = Self::default();
        }
        self.bytes += bytes;
        self.by_key.insert(self.key(file, &selection.filters), selection);
    }
}

impl Log {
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
            let later =
                &known.slots[known.slots.partition_point(|other| (*other as usize) < slot)..];
            if let Some(found) = later.iter().find(|slot| live.contains(**slot as usize)) {
                return Ok(Some(*found as usize));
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
        let mut slots = Vec::new();
        let cost = segment.index.visit(files, &Filters::new(filters), |own| {
            let later = own.split_at(start).1.iter();
            slots.extend(later.filter(|slot| live.contains(*slot)).map(|slot| slot as u32));
        })?;
        slots.sort_unstable();
        let first = slots.first().map(|slot| *slot as usize);
        if first.is_some() || cost > filters.len() * 2 {
            let selection = Selection { filters: filters.into(), slots, range: start..end, cost };
            self.selections.insert(segment.file, selection);
        }
        Ok(first)
    }
}
