//! Reading messages and indexes from their files.

use super::{Log, Window};
use crate::store::disk::if_present;
use crate::store::index::{Entry, Index};
use crate::store::record::{FileId, Record, StoredMessage};
use crate::store::subjects::SubjectId;

/// Bytes fetched at once for a reader that goes through a file in order.
const READ_AHEAD: usize = 64 * 1024;
/// Index entries kept in memory, at 32 bytes each, unless the stream has more subjects than that.
const CACHED_ENTRIES: usize = 100_000;

/// Loading an index costs about this many searches of its file.
const SKIMS_BEFORE_LOADING: u32 = 32;

/// A live message: its segment's place in the log, and its slot there.
#[derive(Debug, Clone, Copy)]
pub(super) struct Spot {
    pub segment: usize,
    pub slot: usize,
}

impl<Bytes> Window<Bytes> {
    fn slice<'a>(&self, bytes: &'a [u8], file: FileId, entry: &Entry) -> Option<&'a [u8]> {
        let start =
            (entry.offset as usize).checked_sub(self.offset).filter(|_| self.file == file)?;
        bytes.get(start..start + entry.length as usize)
    }
}

impl Log {
    /// The message, unless it is gone. One that fails its checksum is reported and removed.
    pub fn read(&mut self, seq: u64) -> Option<StoredMessage<'_>> {
        let spot = self.spot(seq)?;
        self.read_spot(spot)
    }

    pub(super) fn read_spot(&mut self, spot: Spot) -> Option<StoredMessage<'_>> {
        let (file, entry) = (self.segments[spot.segment].file, self.entry(spot));
        if self.frame(file, &entry).is_none() {
            self.fetch(file, &entry)?;
        }
        let framing = self.framing(file);
        if self
            .frame(file, &entry)
            .and_then(|frame| framing.frame_at(frame, entry.offset as usize))
            .is_none()
        {
            self.survey_segment(spot.segment);
            return None;
        }
        match Record::decode(self.frame(file, &entry)?)? {
            Record::Message(message) => Some(message),
            _ => None,
        }
    }

    /// The bytes of a message's frame, if they are in memory.
    fn frame(&self, file: FileId, entry: &Entry) -> Option<&[u8]> {
        let batch =
            Window { file: self.tail().file, offset: self.tail().length as usize, bytes: () };
        batch
            .slice(&self.batch, file, entry)
            .or_else(|| self.last_batch.slice(&self.last_batch.bytes, file, entry))
            .or_else(|| self.read_ahead.slice(&self.read_ahead.bytes, file, entry))
    }

    fn fetch(&mut self, file: FileId, entry: &Entry) -> Option<()> {
        let (offset, window) = (entry.offset as usize, &mut self.read_ahead);
        let near = window.offset..window.offset + window.bytes.len() + READ_AHEAD / 16;
        let mut length = entry.length as usize;
        if window.file == file && near.contains(&offset) {
            // Past the start of the last batch, the file may be in the middle of a write.
            let end =
                if self.last_batch.file == file { self.last_batch.offset } else { usize::MAX };
            length = length.max(READ_AHEAD.min(end.saturating_sub(offset)));
        }
        (window.file, window.offset) = (file, offset);
        let path = self.folder.file(&file.log());
        let read = self.folder.disk.read_at(&path, offset as u64, length, &mut window.bytes);
        if read.is_err() {
            window.bytes.clear();
        }
        self.poison(if_present(read)).map(drop)
    }

    /// A segment's whole file, with what has not reached the disk yet laid over it.
    pub(super) fn read_file(&mut self, at: usize) -> Option<Vec<u8>> {
        let (file, length) = (self.segments[at].file, self.segments[at].length as usize);
        let read = self.folder.read(&file.log());
        let mut bytes = self.poison(read)?.unwrap_or_default();
        if self.last_batch.file == file && !self.last_batch.bytes.is_empty() {
            bytes.resize(self.last_batch.offset, 0);
            bytes.extend_from_slice(&self.last_batch.bytes);
        }
        bytes.resize(length, 0);
        Some(bytes)
    }

    pub(super) fn entry(&self, spot: Spot) -> Entry {
        self.segments[spot.segment].index.entries[spot.slot]
    }

    /// Brings a segment's index into memory, where it stays at least until the next load.
    #[inline]
    pub(super) fn load(&mut self, at: usize) -> Option<()> {
        self.index_clock += 1;
        self.segments[at].last_used = self.index_clock;
        if self.segments[at].loaded { Some(()) } else { self.load_from_disk(at) }
    }

    /// Like [`Self::load`], unless the segment proves to have nothing on `subjects`.
    pub(super) fn load_if_on(&mut self, at: usize, subjects: &[SubjectId]) -> Option<bool> {
        let segment = &mut self.segments[at];
        if segment.live == 0 {
            return Some(false);
        }
        if !segment.loaded && segment.skims < SKIMS_BEFORE_LOADING {
            segment.skims += 1;
            let read = self.folder.read(&segment.file.index());
            let file = self.poison(read)?.unwrap_or_default();
            if Index::lacks(&file, subjects.iter().map(|id| &*self.subjects.get(*id).name)) {
                return Some(false);
            }
        }
        self.load(at).map(|()| true)
    }

    fn load_from_disk(&mut self, at: usize) -> Option<()> {
        self.trim_index_cache();
        let read = self.folder.read(&self.segments[at].file.index());
        let index = self.poison(read)?.and_then(|bytes| Index::decode(&bytes, &self.subjects));
        let segment = &mut self.segments[at];
        match index.filter(|index| index.entries.len() == segment.slots as usize) {
            Some(index) => (segment.index, segment.loaded) = (index, true),
            None => self.rebuild_index(at)?,
        }
        Some(())
    }

    /// How many segments have their index in memory, and how many there are.
    #[cfg(test)]
    pub fn loaded_indexes(&self) -> (usize, usize) {
        (self.segments.iter().filter(|segment| segment.loaded).count(), self.segments.len())
    }

    pub(super) fn trim_index_cache(&mut self) {
        let budget = CACHED_ENTRIES.max(self.subjects.len() * 3);
        let sealed = self.segments.len() - 1;
        let mut loaded: Vec<_> =
            self.segments[..sealed].iter_mut().filter(|segment| segment.loaded).collect();
        loaded.sort_unstable_by_key(|segment| std::cmp::Reverse(segment.last_used));
        let mut kept = 0;
        for segment in loaded {
            if kept > budget {
                segment.unload();
            }
            kept += segment.slots as usize;
        }
    }
}
