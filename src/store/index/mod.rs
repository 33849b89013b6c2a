//! Where each message of a segment lies, which ones each subject has, and the order in which they
//! expire. A message's place in its segment is its *slot*. An index can be made again from its log.

mod rows;
mod sealed;

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::ControlFlow;
use std::sync::Arc;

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
#[derive(Default)]
pub struct OpenIndex {
    rows: Vec<Row>,
    subjects: NameMap<Vec<[u8; 4]>>,
    expiring: BinaryHeap<Reverse<(i64, u32)>>,
}

impl OpenIndex {
    /// The subject's id in this index. If `guess` is right, that takes no search.
    #[inline]
    pub fn intern(&mut self, subject: &Arc<str>, guess: usize) -> usize {
        match self.subjects.entries.get(guess) {
            Some((name, _)) if Arc::ptr_eq(name, subject) => guess,
            _ => self
                .subjects
                .id(subject)
                .unwrap_or_else(|| self.subjects.insert(subject.clone(), Vec::new())),
        }
    }

    pub fn intern_copy(&mut self, subject: &str) -> usize {
        self.subjects
            .id(subject)
            .unwrap_or_else(|| self.subjects.insert(subject.into(), Vec::new()))
    }

    #[inline]
    pub fn push(&mut self, row: Row, id: usize) {
        let slot = self.rows.len() as u32;
        self.subjects.entries[id].1.push(slot.to_le_bytes());
        self.rows.push(Row { subject: id as u32, ..row });
        self.expiring.extend(row.expiry().map(|time| Reverse((time, slot))));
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
        &self,
        files: &mut Files,
        subject: &str,
        take: impl FnOnce(Slots) -> T,
    ) -> Found<T> {
        match self {
            Self::Open(open) => {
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
