//! Where each message of a segment lies. An index can always be rebuilt from its log file.

use foldhash::HashMap;

use super::codec::{Put, Reader, checked, with_checksum};
use super::subjects::{SubjectId, Subjects};

/// Stands for the subject of a removed message.
pub const NO_SUBJECT: SubjectId = SubjectId::MAX;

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

/// A message's place in its segment's index is its slot.
#[derive(Default)]
pub struct Index {
    pub entries: Vec<Entry>,
    /// Built on the first search for one subject.
    slots_by_subject: Option<HashMap<SubjectId, Vec<u32>>>,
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

    pub fn group_by_subject(&mut self) {
        self.slots_by_subject.get_or_insert_with(|| {
            let mut slots = HashMap::<_, Vec<_>>::default();
            for (entry, slot) in self.entries.iter().zip(0..) {
                slots.entry(entry.subject).or_default().push(slot);
            }
            slots
        });
    }

    /// The slots on a subject, once the index is grouped.
    pub fn slots_of(&self, subject: SubjectId) -> &[u32] {
        self.slots_by_subject
            .as_ref()
            .and_then(|slots| slots.get(&subject))
            .map_or(&[], Vec::as_slice)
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
        Some(Self { entries, slots_by_subject: None })
    }
}
