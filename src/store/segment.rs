//! One file of a stream's log, and which of its messages are still live.

use std::ops::Range;

use super::codec::{Put, Reader};
use super::index::{End, Entry, Index};
use super::record::FileId;
use super::subjects::SubjectId;

#[derive(Default)]
pub struct Segment {
    pub file: FileId,
    /// Bytes of the file; for the tail, those handed to a commit.
    pub length: u32,
    /// Of its messages, live or not. An empty segment's range is empty and in its place.
    pub first_seq: u64,
    pub last_seq: u64,
    pub last_time: i64,
    pub slots: u32,
    pub live: u32,
    pub live_length: u32,
    /// A bit per slot, as far as the last removed one.
    removed: Vec<u64>,
    /// The file has unreadable bytes, so it is set aside instead of deleted.
    pub damaged: bool,
    /// The file must go at the next checkpoint: it holds an erased message, or is being repaired.
    pub condemned: bool,
    /// Empty unless `loaded`.
    pub index: Index,
    pub loaded: bool,
    pub last_used: u64,
    /// How often its index file has been searched instead of loaded.
    pub skims: u32,
}

fn is_set(bits: &[u64], at: usize) -> bool {
    bits.get(at / 64).is_some_and(|word| word >> (at % 64) & 1 == 1)
}

impl Segment {
    /// An empty segment for messages after `last_seq`.
    pub fn new(file: FileId, last_seq: u64, last_time: i64) -> Self {
        Self { file, first_seq: last_seq + 1, last_seq, last_time, loaded: true, ..Self::default() }
    }

    pub fn push(&mut self, entry: Entry) {
        if self.slots == 0 {
            self.first_seq = entry.seq;
        }
        (self.last_seq, self.last_time) = (entry.seq, entry.time);
        self.slots += 1;
        self.live += 1;
        self.live_length += entry.length;
        self.index.push(entry);
    }

    /// Whether no sequence is missing, so that a slot follows from a sequence without the index.
    pub fn is_dense(&self) -> bool {
        u64::from(self.slots) == self.last_seq + 1 - self.first_seq
    }

    pub fn is_live(&self, slot: usize) -> bool {
        self.live > 0 && slot < self.slots as usize && !is_set(&self.removed, slot)
    }

    /// The first live slot at or after `slot`.
    pub fn live_from(&self, mut slot: usize) -> Option<usize> {
        while let Some(word) = self.removed.get(slot / 64) {
            let live = !word >> (slot % 64);
            if live != 0 {
                slot += live.trailing_zeros() as usize;
                break;
            }
            slot = (slot / 64 + 1) * 64;
        }
        self.is_live(slot).then_some(slot)
    }

    pub fn live_slots(&self, from: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.live_from(from), |slot| self.live_from(slot + 1))
    }

    /// The first live message on a subject at or after `from`, in a loaded segment.
    pub fn next_on(&mut self, subject: SubjectId, from: u64) -> Option<u64> {
        self.find_on(subject, self.index.slot_from(from)..self.slots as usize, End::Oldest)
    }

    /// The last live message on a subject at or before `limit`, in a loaded segment.
    pub fn previous_on(&mut self, subject: SubjectId, limit: u64) -> Option<u64> {
        self.find_on(subject, 0..self.index.slot_from(limit.saturating_add(1)), End::Newest)
    }

    fn find_on(&mut self, subject: SubjectId, slots: Range<usize>, from: End) -> Option<u64> {
        let is_live = |slot| self.live > 0 && !is_set(&self.removed, slot);
        let slot = self.index.find_on(subject, slots, from, is_live)?;
        Some(self.index.entries[slot].seq)
    }

    /// Marks a live slot of a loaded segment.
    pub fn remove(&mut self, slot: usize) {
        if self.removed.len() <= slot / 64 {
            self.removed.resize(slot / 64 + 1, 0);
        }
        self.removed[slot / 64] |= 1 << (slot % 64);
        self.live -= 1;
        self.live_length -= self.index.entries[slot].length;
    }

    pub fn remove_all(&mut self) {
        let (words, bits) = (self.slots as usize / 64, self.slots % 64);
        self.removed = vec![u64::MAX; words];
        self.removed.push((1 << bits) - 1);
        (self.live, self.live_length) = (0, 0);
    }

    pub fn unload(&mut self) {
        (self.index, self.loaded, self.skims) = (Index::default(), false, 0);
    }

    pub fn encode(&self, out: &mut Vec<u8>) {
        let flags = u32::from(self.damaged) | u32::from(self.condemned) << 1;
        for number in [self.file.generation, self.first_seq, self.last_seq, self.last_time as u64] {
            out.put(number);
        }
        for number in
            [self.file.revision, self.length, self.slots, self.live, self.live_length, flags]
        {
            out.put(number.into());
        }
        out.put(self.removed.len() as u64);
        out.extend(self.removed.iter().flat_map(|word| word.to_le_bytes()));
    }

    pub fn decode(reader: &mut Reader) -> Option<Self> {
        let (generation, first_seq) = (reader.number()?, reader.number()?);
        let (last_seq, last_time) = (reader.number()?, reader.time()?);
        let [revision, length, slots, live, live_length, flags] = [(); 6].map(|()| reader.small());
        Some(Self {
            file: FileId { generation, revision: revision? },
            length: length?,
            first_seq,
            last_seq,
            last_time,
            slots: slots?,
            live: live?,
            live_length: live_length?,
            damaged: flags? & 1 != 0,
            condemned: flags? & 2 != 0,
            removed: reader.list(|reader| reader.array().map(u64::from_le_bytes))?,
            ..Self::default()
        })
    }
}
