//! Where each message of a segment lies. An index can always be rebuilt from its log file.

use std::ops::Range;

use foldhash::HashMap;

use super::codec::{Put, Reader, checked, with_checksum};
use super::subjects::{SubjectId, Subjects};

/// Stands for the subject of a removed message.
pub const NO_SUBJECT: SubjectId = SubjectId::MAX;

/// Grouping an index by subject costs about this many passes over it.
const PASSES_BEFORE_GROUPING: usize = 32;

#[derive(Debug, Clone, Copy)]
pub struct Entry {
    pub seq: u64,
    pub time: i64,
    pub offset: u32,
    /// Bytes of the frame.
    pub length: u32,
    /// Bytes that the message counts for against the stream's limits.
    pub size: u32,
    pub subject: SubjectId,
}

/// Where a search begins.
#[derive(Clone, Copy)]
pub enum End {
    Oldest,
    Newest,
}

impl End {
    fn find(
        self,
        slots: &mut impl DoubleEndedIterator<Item = usize>,
        accepts: impl Fn(usize) -> bool,
    ) -> Option<usize> {
        match self {
            Self::Oldest => slots.find(|slot| accepts(*slot)),
            Self::Newest => slots.rfind(|slot| accepts(*slot)),
        }
    }
}

/// A message's place in its segment's index is its slot.
#[derive(Default)]
pub struct Index {
    pub entries: Vec<Entry>,
    /// Built once searches for one subject have passed over the entries several times.
    slots_by_subject: Option<HashMap<SubjectId, Vec<u32>>>,
    passed_over: usize,
}

impl Index {
    pub fn push(&mut self, entry: Entry) {
        if let Some(slots) = &mut self.slots_by_subject {
            slots.entry(entry.subject).or_default().push(self.entries.len() as u32);
        }
        self.entries.push(entry);
    }

    /// The slot of the first message, live or not, at or after `seq`.
    pub fn slot_from(&self, seq: u64) -> usize {
        let guess = self.entries.first().map_or(0, |first| seq.saturating_sub(first.seq) as usize);
        match self.entries.get(guess) {
            Some(entry) if entry.seq == seq => guess,
            _ => self.entries.partition_point(|entry| entry.seq < seq),
        }
    }

    /// The first slot on `subject` that `accepts`, going through `slots` from one end.
    pub fn find_on(
        &mut self,
        subject: SubjectId,
        slots: Range<usize>,
        from: End,
        accepts: impl Fn(usize) -> bool,
    ) -> Option<usize> {
        if self.passed_over <= self.entries.len() * PASSES_BEFORE_GROUPING {
            let mut rest = slots.clone();
            let found =
                from.find(&mut rest, |at| self.entries[at].subject == subject && accepts(at));
            self.passed_over += slots.len() - rest.len();
            return found;
        }
        let grouped = self.slots_by_subject.get_or_insert_with(|| {
            let mut grouped = HashMap::<_, Vec<_>>::default();
            for (entry, slot) in self.entries.iter().zip(0..) {
                grouped.entry(entry.subject).or_default().push(slot);
            }
            grouped
        });
        let own = grouped.get(&subject)?;
        let before = |end: usize| own.partition_point(|slot| (*slot as usize) < end);
        let within = own.get(before(slots.start)..before(slots.end))?;
        from.find(&mut within.iter().map(|slot| *slot as usize), accepts)
    }

    /// Whether the file is intact, and has none of the subjects. That is far quicker to tell than
    /// to decode it.
    pub fn lacks<'a>(file: &[u8], mut subjects: impl Iterator<Item = &'a str>) -> bool {
        checked(file).is_some_and(|content| {
            subjects.all(|subject| {
                let mut encoded = Vec::new();
                encoded.put_bytes(subject.as_bytes());
                memchr::memmem::find(content, &encoded).is_none()
            })
        })
    }

    pub fn encode(&self, subjects: &Subjects, is_live: impl Fn(usize) -> bool) -> Vec<u8> {
        let (mut names, mut rows) = (Vec::new(), Vec::with_capacity(self.entries.len() * 12));
        let mut numbers = HashMap::default();
        let [mut seq, mut time, mut end] = [0; 3];
        rows.put(self.entries.len() as u64);
        for (slot, entry) in self.entries.iter().enumerate() {
            rows.put_step(&mut seq, entry.seq);
            rows.put_step(&mut time, entry.time as u64);
            rows.put_step(&mut end, entry.offset.into());
            end += u64::from(entry.length);
            rows.put(entry.length.into());
            rows.put_step(&mut entry.length.into(), entry.size.into());
            let next = numbers.len() as u64 + 1;
            rows.put(match is_live(slot) {
                true => *numbers.entry(entry.subject).or_insert_with(|| {
                    names.put_bytes(subjects.get(entry.subject).name.as_bytes());
                    next
                }),
                false => 0,
            });
        }
        let mut out = Vec::with_capacity(names.len() + rows.len() + 16);
        out.put(numbers.len() as u64);
        out.extend(names);
        out.extend(rows);
        with_checksum(out)
    }

    pub fn decode(file: &[u8], subjects: &Subjects) -> Option<Self> {
        let mut reader = Reader(checked(file)?);
        let ids = reader.list(|reader| Some(subjects.id(reader.text()?).unwrap_or(NO_SUBJECT)))?;
        let [mut seq, mut time, mut end] = [0; 3];
        let entries = reader.list(|reader| {
            let (seq, time) = (reader.step(&mut seq)?, reader.step(&mut time)? as i64);
            let (offset, length) = (u32::try_from(reader.step(&mut end)?).ok()?, reader.small()?);
            end += u64::from(length);
            let size = reader.step(&mut length.into())? as u32;
            let subject = match reader.small()?.checked_sub(1) {
                Some(number) => *ids.get(number as usize)?,
                None => NO_SUBJECT,
            };
            Some(Entry { seq, time, offset, length, size, subject })
        })?;
        Some(Self { entries, ..Self::default() })
    }
}
