//! One file of a stream's log, and which of its messages are still live.

use super::codec::{Put, Reader};
use super::index::{Index, OpenIndex, Row, SealedIndex, Slots};
use super::record::FileId;
use super::search::{BlockFile, Files, Filters, Found};

/// Which slots of a segment hold a message that has not been removed.
#[derive(Clone, Default)]
pub struct Live {
    pub slots: u32,
    pub count: u32,
    /// Bytes of their frames.
    pub length: u32,
    /// A bit per slot, as far as the last removed one.
    removed: Vec<u64>,
}

impl Live {
    #[inline]
    pub fn contains(&self, slot: usize) -> bool {
        let is_removed = |word: &u64| word >> (slot % 64) & 1 == 1;
        self.count > 0
            && slot < self.slots as usize
            && !self.removed.get(slot / 64).is_some_and(is_removed)
    }

    /// A bit for each removed slot among the 64 from `word * 64` on.
    pub fn removed_word(&self, word: usize) -> u64 {
        self.removed.get(word).copied().unwrap_or(0)
    }

    /// The first live slot at or after `slot`.
    #[inline]
    pub fn first_from(&self, mut slot: usize) -> Option<usize> {
        while let Some(word) = self.removed.get(slot / 64) {
            let live = !word >> (slot % 64);
            if live != 0 {
                slot += live.trailing_zeros() as usize;
                break;
            }
            slot = (slot / 64 + 1) * 64;
        }
        self.contains(slot).then_some(slot)
    }

    pub fn iter_from(&self, slot: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.first_from(slot), |slot| self.first_from(slot + 1))
    }

    pub fn iter_backwards(&self) -> impl Iterator<Item = usize> {
        let words = if self.count > 0 { self.slots.div_ceil(64) as usize } else { 0 };
        let words = (0..words).rev().filter(|word| self.removed.get(*word) != Some(&u64::MAX));
        words.flat_map(|word| (word * 64..word * 64 + 64).rev()).filter(|slot| self.contains(*slot))
    }

    pub fn count_from(&self, slot: usize) -> u64 {
        let mut words = self.removed.iter().skip(slot / 64);
        let first = words.next().map_or(0, |word| (word >> (slot % 64)).count_ones());
        let removed = first + words.map(|word| word.count_ones()).sum::<u32>();
        self.slots.saturating_sub(slot as u32 + removed).min(self.count).into()
    }

    pub fn count_among(&self, slots: Slots) -> u64 {
        match self.count == self.slots {
            true => slots.len() as u64,
            false => slots.iter().filter(|slot| self.contains(*slot)).count() as u64,
        }
    }

    /// Marks a live slot, whose frame has `length` bytes.
    pub fn remove(&mut self, slot: usize, length: u32) {
        if self.removed.len() <= slot / 64 {
            self.removed.resize(slot / 64 + 1, 0);
        }
        self.removed[slot / 64] |= 1 << (slot % 64);
        self.count -= 1;
        self.length -= length;
    }

    pub fn remove_all(&mut self) {
        let (words, bits) = (self.slots as usize / 64, self.slots % 64);
        self.removed = vec![u64::MAX; words];
        self.removed.push((1 << bits) - 1);
        (self.count, self.length) = (0, 0);
    }
}

#[derive(Default)]
pub struct Segment {
    pub file: FileId,
    /// Bytes of the file; for the tail, those handed to a commit.
    pub length: u32,
    /// Of its messages, live or not. An empty segment's range is empty and in its place.
    pub first_seq: u64,
    pub last_seq: u64,
    pub last_time: i64,
    pub live: Live,
    /// No message's time to live ends before this.
    pub next_expiry: Option<i64>,
    /// The file has unreadable bytes, so it is set aside instead of deleted.
    pub damaged: bool,
    /// The next checkpoint must copy its messages to a new file.
    pub must_rewrite: bool,
    pub index: Index,
}

impl Segment {
    /// An empty segment for messages after `last_seq`.
    pub fn new(file: FileId, last_seq: u64, last_time: i64) -> Self {
        Self { file, first_seq: last_seq + 1, last_seq, last_time, ..Self::default() }
    }

    #[inline]
    pub fn open_index(&mut self) -> &mut OpenIndex {
        let Index::Open(index) = &mut self.index else { unreachable!("the segment is sealed") };
        index
    }

    /// Adds a message to a segment that is not sealed.
    pub fn push(&mut self, row: Row, subject: &str) {
        let id = self.open_index().intern_copy(subject);
        self.push_interned(row, id);
    }

    #[inline]
    pub fn push_interned(&mut self, row: Row, subject: usize) {
        self.open_index().push(row, subject);
        if self.live.slots == 0 {
            self.first_seq = row.seq;
        }
        (self.last_seq, self.last_time) = (row.seq, row.time);
        self.live.slots += 1;
        self.live.count += 1;
        self.live.length += row.length;
        self.next_expiry = self.next_expiry.into_iter().chain(row.expiry()).min();
    }

    /// Gives a slot to a message that is gone already.
    pub fn push_removed(&mut self, row: Row) {
        self.push(Row { expires: 0, ..row }, "");
        self.live.remove(self.live.slots as usize - 1, row.length);
    }

    /// Moves the index to a file.
    pub fn seal(&mut self, files: &mut Files) {
        let Index::Open(open) = &mut self.index else { return };
        self.index = Index::Sealed(match self.live.count {
            0 => SealedIndex::absent(files, self.live.slots),
            _ => SealedIndex::write(std::mem::take(open), files, |slot| self.live.contains(slot)),
        });
    }

    pub fn index_file(&self) -> Option<&BlockFile> {
        match &self.index {
            Index::Open(_) => None,
            Index::Sealed(sealed) => Some(&sealed.file),
        }
    }

    pub fn index_file_mut(&mut self) -> Option<&mut BlockFile> {
        match &mut self.index {
            Index::Open(_) => None,
            Index::Sealed(sealed) => Some(&mut sealed.file),
        }
    }

    /// Whether no sequence is missing, so that a slot follows from a sequence without the index.
    pub fn is_dense(&self) -> bool {
        u64::from(self.live.slots) == self.last_seq + 1 - self.first_seq
    }

    /// The slot of the first message, live or not, at or after `seq`.
    #[inline]
    pub fn slot_from(&self, files: &mut Files, seq: u64) -> Found<usize> {
        match seq {
            _ if seq <= self.first_seq => Ok(0),
            _ if seq > self.last_seq => Ok(self.live.slots as usize),
            _ if self.is_dense() => Ok((seq - self.first_seq) as usize),
            _ => self.index.slot_from(files, seq),
        }
    }

    pub fn seq_in(&self, files: &mut Files, slot: usize) -> Found<u64> {
        match self.is_dense() {
            true => Ok(self.first_seq + slot as u64),
            false => Ok(self.index.row(files, slot)?.seq),
        }
    }

    /// How many live messages from `slot` on are selected by `filters`.
    pub fn count_selected(
        &mut self,
        files: &mut Files,
        filters: &Filters,
        slot: usize,
    ) -> Found<u64> {
        let (live, mut count) = (&self.live, 0);
        self.index
            .visit(files, filters, |slots| count += live.count_among(slots.split_at(slot).1))?;
        Ok(count)
    }

    /// The row of the live message whose time to live ends first.
    pub fn first_to_expire(&mut self, files: &mut Files) -> Found<Option<Row>> {
        let live = &self.live;
        if live.count == 0 {
            return Ok(None);
        }
        let slot = self.index.first_to_expire(files, |slot| live.contains(slot))?;
        slot.map(|slot| self.index.row(files, slot)).transpose()
    }

    /// Writes a sealed segment.
    pub fn encode(&self, out: &mut Vec<u8>) {
        let Live { slots, count, length, removed } = &self.live;
        let flags = u32::from(self.damaged) | u32::from(self.must_rewrite) << 1;
        for number in [self.file.generation, self.first_seq, self.last_seq, self.last_time as u64] {
            out.put(number);
        }
        for number in [self.file.revision, self.length, *slots, *count, *length, flags] {
            out.put(number.into());
        }
        out.put(removed.len() as u64);
        removed.iter().for_each(|word| out.extend_from_slice(&word.to_le_bytes()));
        out.put_optional_time(self.next_expiry);
        if let Index::Sealed(index) = &self.index {
            index.encode(out);
        }
    }

    pub fn decode(reader: &mut Reader) -> Option<Self> {
        let segment = Self::decode_without_index(reader)?;
        let next_expiry = reader.optional_time()?;
        let index = Index::Sealed(SealedIndex::decode(reader, segment.live.slots)?);
        Some(Self { next_expiry, index, ..segment })
    }

    /// The fields that format 1 had too.
    pub fn decode_without_index(reader: &mut Reader) -> Option<Self> {
        let (generation, first_seq) = (reader.number()?, reader.number()?);
        let (last_seq, last_time) = (reader.number()?, reader.time()?);
        let [revision, length, slots, count, live_length, flags] = [(); 6].map(|()| reader.small());
        let removed = reader.list(|reader| reader.array().map(u64::from_le_bytes))?;
        Some(Self {
            file: FileId { generation, revision: revision? },
            length: length?,
            first_seq,
            last_seq,
            last_time,
            live: Live { slots: slots?, count: count?, length: live_length?, removed },
            damaged: flags? & 1 != 0,
            must_rewrite: flags? & 2 != 0,
            ..Self::default()
        })
    }
}
