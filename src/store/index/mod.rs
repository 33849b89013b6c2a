//! Where each message of a segment lies, which ones each subject has, and the order in which they
//! expire. A message's place in its segment is its *slot*. An index can be made again from its log.

mod rows;
mod sealed;

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

pub use rows::Row;
pub use sealed::{LastRows, SealedIndex};

use super::search::{Files, Filters, Found, NameMap};
use super::work;

/// The slots of one subject's messages in order, removed ones included.
#[derive(Clone, Copy, Default)]
pub struct Slots<'a>(&'a [[u8; 4]]);

impl<'a> Slots<'a> {
    pub fn split_at(self, slot: usize) -> (Self, Self) {
        let at = self.0.partition_point(|other| (u32::from_le_bytes(*other) as usize) < slot);
        (Self(&self.0[..at]), Self(&self.0[at..]))
    }

    pub fn len(self) -> usize {
        self.0.len()
    }

    pub fn iter(self) -> impl DoubleEndedIterator<Item = usize> + 'a {
        self.0.iter().map(|slot| u32::from_le_bytes(*slot) as usize)
    }
}

/// The index of a segment that is still being written.
pub struct OpenIndex {
    /// Tells it from every other one.
    serial: u64,
    rows: Vec<Row>,
    /// The slots of each subject, among the first `listed` rows. They are listed only when they are
    /// asked for, since doing it for each publish costs a cache miss or two.
    subjects: NameMap<Vec<[u8; 4]>>,
    listed: usize,
    expiring: BinaryHeap<Reverse<(i64, u32)>>,
}

/// A subject's id in the open index that it was last added to.
#[derive(Clone, Copy, Default)]
pub struct Interned {
    index: u64,
    id: usize,
}

impl Default for OpenIndex {
    fn default() -> Self {
        static NEXT_SERIAL: AtomicU64 = AtomicU64::new(1);
        let (rows, subjects, listed, expiring) = Default::default();
        Self {
            serial: NEXT_SERIAL.fetch_add(1, Ordering::Relaxed),
            rows,
            subjects,
            listed,
            expiring,
        }
    }
}

impl OpenIndex {
    /// The subject's id in this index. If `last` is from this index too, that takes no search.
    #[inline]
    pub fn intern(&mut self, subject: &Arc<str>, last: &mut Interned) -> usize {
        if last.index != self.serial {
            let id = self
                .subjects
                .id(subject)
                .unwrap_or_else(|| self.subjects.insert(subject.clone(), Vec::new()));
            *last = Interned { index: self.serial, id };
        }
        last.id
    }

    pub fn intern_copy(&mut self, subject: &str) -> usize {
        self.subjects
            .id(subject)
            .unwrap_or_else(|| self.subjects.insert(subject.into(), Vec::new()))
    }

    #[inline]
    pub fn push(&mut self, row: Row, id: usize) {
        let slot = self.rows.len() as u32;

        self.rows.push(Row { subject: id as u32, ..row });
        if let Some(time) = row.expiry() {
            self.expiring.push(Reverse((time, slot)));
        }
    }

    /// Brings each subject's slots up to date.
    fn list_slots(&mut self) {
        let (new, subjects) = (&self.rows[self.listed..], &mut self.subjects.entries);
        if new.len() > subjects.len() {
            let mut counts = vec![0_u32; subjects.len()];
            new.iter().for_each(|row| counts[row.subject as usize] += 1);
            subjects
                .iter_mut()
                .zip(counts)
                .for_each(|((_, slots), count)| slots.reserve(count as usize));
        }
        for (slot, row) in (self.listed as u32..).zip(new) {
            subjects[row.subject as usize].1.push(slot.to_le_bytes());
        }
        self.listed = self.rows.len();
    }
}

pub enum Index {
    Open(Box<OpenIndex>),
    Sealed(SealedIndex),
}

impl Default for Index {
    fn default() -> Self {
        Self::Open(Box::default())
    }
}

impl Index {
    pub fn row(&self, files: &mut Files, slot: usize) -> Found<Row> {
        self.row_near(files, slot, &mut LastRows::default())
    }

    /// The same, for a caller that reads many neighbouring rows.
    #[inline]
    pub fn row_near(&self, files: &mut Files, slot: usize, last: &mut LastRows) -> Found<Row> {
        work::count(1);
        match self {
            Self::Open(open) => Ok(open.rows[slot]),
            Self::Sealed(sealed) => sealed.row(files, slot, last),
        }
    }

    /// The subject of a message that is live.
    pub fn subject(&self, files: &mut Files, row: &Row) -> Found<Arc<str>> {
        match self {
            Self::Open(open) => Ok(open.subjects.entries[row.subject as usize].0.clone()),
            Self::Sealed(sealed) => sealed.subject(files, row).map(Arc::from),
        }
    }

    /// The same, without a copy.
    pub fn subject_name<'a>(&'a self, files: &'a mut Files, row: &Row) -> Found<&'a str> {
        match self {
            Self::Open(open) => Ok(&open.subjects.entries[row.subject as usize].0),
            Self::Sealed(sealed) => sealed.subject(files, row),
        }
    }

    /// The slot of the first message, live or not, at or after `seq`.
    pub fn slot_from(&self, files: &mut Files, seq: u64) -> Found<usize> {
        match self {
            Self::Open(open) => Ok(open.rows.partition_point(|row| row.seq < seq)),
            Self::Sealed(sealed) => sealed.slot_from(files, seq),
        }
    }

    pub fn with_slots<T>(
        &mut self,
        files: &mut Files,
        subject: &str,
        take: impl FnOnce(Slots) -> T,
    ) -> Found<T> {
        match self {
            Self::Open(open) => {
                open.list_slots();
                Ok(take(Slots(open.subjects.get(subject).map_or(&[], |slots| slots))))
            }
            Self::Sealed(sealed) => sealed.with_slots(files, subject, take),
        }
    }

    /// Visits each subject that `filters` select, and gives how many names it looked at.
    pub fn visit(
        &mut self,
        files: &mut Files,
        filters: &Filters,
        mut visit: impl FnMut(Slots),
    ) -> Found<usize> {
        let mut steps = usize::MAX;
        for filter in &filters.0 {
            match self {
                _ if filter.is_literal() => {
                    steps -= 1;
                    self.with_slots(files, filter.text, &mut visit)?;
                }
                Self::Open(open) => {
                    open.list_slots();
                    open.subjects.put_in_order();
                    let cursor = &mut open.subjects.cursor();
                    let _ = filter.scan((cursor, files), &[], &mut steps, |at| {
                        visit(Slots(at.value().map_or(&[], |slots| slots)));
                        ControlFlow::Continue(())
                    })?;
                }
                Self::Sealed(sealed) => sealed.visit(files, filter, &mut steps, &mut visit)?,
            }
        }
        Ok(usize::MAX - steps)
    }

    /// The slot of the live message whose time to live ends first.
    pub fn first_to_expire(
        &mut self,
        files: &mut Files,
        is_live: impl Fn(usize) -> bool,
    ) -> Found<Option<usize>> {
        match self {
            Self::Open(open) => {
                let first = |open: &OpenIndex| open.expiring.peek().map(|it| it.0.1 as usize);
                while first(open).is_some_and(|slot| !is_live(slot)) {
                    open.expiring.pop();
                }
                Ok(first(open))
            }
            Self::Sealed(sealed) => sealed.first_to_expire(files, is_live),
        }
    }
}
