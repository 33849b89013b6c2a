//! Reading messages from their files.

use std::io;
use std::ops::Range;
use std::sync::Arc;

use super::Log;
use crate::store::disk::{Folder, if_present};
use crate::store::record::{FileId, Record, StoredMessage};

/// Most bytes fetched at once for a reader that goes through a file in order.
const READ_AHEAD: usize = 128 * 1024;
/// A read this near the end of the last one is taken to be the same reader's, and is at least this long.
const NEAR: usize = 4096;
/// Readers in different places that can each read ahead.
const MOST_WINDOWS: usize = 16;

/// Some bytes of a log file, in memory.
#[derive(Default)]
struct Window<Bytes> {
    file: FileId,
    offset: usize,
    bytes: Bytes,
}

impl<Bytes> Window<Bytes> {
    /// Where `place` of a file is among the window's `length` bytes.
    fn find(&self, length: usize, file: FileId, place: &Range<usize>) -> Option<Range<usize>> {
        let start = place.start.checked_sub(self.offset).filter(|_| self.file == file)?;
        Some(start..place.end - self.offset).filter(|range| range.end <= length)
    }
}

/// Where in memory a frame is.
#[derive(Clone, Copy)]
enum Buffer {
    NextBatch,
    LastBatch,
    Reader,
}

#[derive(Default)]
pub(super) struct Windows {
    /// It may not have reached its file yet.
    last_batch: Window<Arc<Vec<u8>>>,
    /// The one used last comes first.
    readers: Vec<Window<Vec<u8>>>,
}

impl Windows {
    /// Takes the records of a batch that is being committed, and leaves an empty buffer.
    pub fn replace_last_batch(
        &mut self,
        file: FileId,
        offset: u32,
        records: &mut Vec<u8>,
    ) -> Arc<Vec<u8>> {
        let spare = Arc::into_inner(std::mem::take(&mut self.last_batch.bytes)).unwrap_or_default();
        let bytes = Arc::new(std::mem::replace(records, spare));
        records.clear();
        records.shrink_to(bytes.len() * 2);
        self.last_batch = Window { file, offset: offset as usize, bytes: bytes.clone() };
        bytes
    }

    /// Where the last batch begins, if it is in `file`. The file may be mid-write from there on.
    fn unwritten_from(&self, file: FileId) -> Option<usize> {
        let batch = &self.last_batch;
        (batch.file == file && !batch.bytes.is_empty()).then_some(batch.offset)
    }

    /// Brings `place` of a file of `length` bytes into the first reader's window.
    fn fetch(
        &mut self,
        folder: &Folder,
        file: FileId,
        length: usize,
        place: &Range<usize>,
    ) -> io::Result<()> {
        let has_it =
            |window: &Window<Vec<u8>>| window.find(window.bytes.len(), file, place).is_some();
        if let Some(at) = self.readers.iter().position(has_it) {
            self.readers[..=at].rotate_right(1);
            return Ok(());
        }
        let is_near = |window: &Window<Vec<u8>>| {
            window.file == file
                && (window.offset..window.offset + window.bytes.len() + NEAR).contains(&place.start)
        };
        let (mut window, ahead) = match self.readers.iter().position(is_near) {
            Some(at) => {
                let window = self.readers.remove(at);
                let ahead = (window.bytes.len() * 4).clamp(NEAR, READ_AHEAD);
                (window, ahead)
            }
            None if self.readers.len() < MOST_WINDOWS => (Window::default(), 0),
            None => (self.readers.remove(MOST_WINDOWS - 1), 0),
        };
        self.readers.retain(|other| other.bytes.capacity() <= READ_AHEAD * 2);
        let end = self.unwritten_from(file).unwrap_or(length);
        let count = place.len().max(ahead.min(end.saturating_sub(place.start)));
        (window.file, window.offset) = (file, place.start);
        let path = folder.file(&file.log());
        if if_present(folder.disk.read_at(&path, place.start as u64, count, &mut window.bytes))?
            .is_some()
        {
            window.bytes.shrink_to(count * 2);
            self.readers.insert(0, window);
        }
        Ok(())
    }

    /// Where `place` of a file is, unless it has to be fetched.
    #[inline]
    fn find(&self, file: FileId, place: &Range<usize>) -> Option<(Buffer, Range<usize>)> {
        let in_batch = self.last_batch.find(self.last_batch.bytes.len(), file, place);
        in_batch.map(|range| (Buffer::LastBatch, range)).or_else(|| {
            let window = self.readers.first()?;
            Some((Buffer::Reader, window.find(window.bytes.len(), file, place)?))
        })
    }
}

impl Log {
    /// The message, unless it is gone. One that fails its checksum is reported and removed.
    pub fn read(&mut self, seq: u64) -> Option<StoredMessage<'_>> {
        let found = self.mending(|log| log.locate(seq))??;
        let (file, length) =
            (self.segments[found.segment].file, self.segments[found.segment].length as usize);
        let place = found.row.offset as usize..(found.row.offset + found.row.length) as usize;
        let in_memory = match place.start.checked_sub(length) {
            Some(start) => Some((Buffer::NextBatch, start..place.end - length)),
            None => match self.windows.find(file, &place) {
                None => {
                    self.health.check(self.windows.fetch(
                        &self.files.folder,
                        file,
                        length,
                        &place,
                    ))?;
                    self.windows.find(file, &place)
                }
                found => found,
            },
        };
        let is_intact = |(buffer, range): &(Buffer, Range<usize>)| {
            let frame = self.bytes_in(*buffer).get(range.clone());
            place.start >= length
                || frame.and_then(|it| self.framing(file).frame_at(it, place.start)).is_some()
        };
        let Some((buffer, range)) = in_memory.filter(is_intact) else {
            self.survey_segment(found.segment);
            return None;
        };
        let frame = self.bytes_in(buffer).get(range);
        match Record::decode(frame?)? {
            Record::Message(message) => Some(message),
            _ => None,
        }
    }

    #[inline]
    fn bytes_in(&self, buffer: Buffer) -> &[u8] {
        match buffer {
            Buffer::NextBatch => &self.batch.records,
            Buffer::LastBatch => &self.windows.last_batch.bytes,
            Buffer::Reader => &self.windows.readers[0].bytes,
        }
    }

    /// A segment's whole file, with what has not reached the disk yet laid over it.
    pub(super) fn read_file(&mut self, at: usize) -> Option<Vec<u8>> {
        let (file, length) = (self.segments[at].file, self.segments[at].length as usize);
        self.windows.readers.clear();
        let mut bytes = self.health.check(self.files.folder.read(&file.log()))?.unwrap_or_default();
        if let Some(offset) = self.windows.unwritten_from(file) {
            bytes.resize(offset, 0);
            bytes.extend_from_slice(&self.windows.last_batch.bytes);
        }
        bytes.resize(length, 0);
        Some(bytes)
    }
}
