//! Reading the messages that a log held at one moment, while it goes on changing.
//!
//! Log files are only appended to. So it is enough to copy which of their messages were live, and
//! to put off deleting them. Erasing a message and a full disk do not wait, and can end the reading.

use std::collections::VecDeque;
use std::io;
use std::sync::Arc;

use super::Log;
use super::schedule::Urgency;
use crate::store::disk::{Folder, if_present};
use crate::store::record::{FRAME_HEADER, FileId, Framing, Record, StoredMessage};
use crate::store::search::Retired;
use crate::store::segment::Live;

const READ_SIZE: usize = 256 << 10;

pub struct FrozenLog {
    folder: Folder,
    /// The first is being read.
    segments: VecDeque<FrozenSegment>,
    /// In order. The log keeps these files for as long as this is held.
    _pinned: Arc<[FileId]>,
    last_seq: u64,
    /// Bytes of the first segment's file, from `window_offset` on.
    window: Vec<u8>,
    window_offset: usize,
    bytes_read: usize,
}

struct FrozenSegment {
    file: FileId,
    framing: Framing,
    length: usize,
    rest: Rest,
}

/// What is left to read of a segment.
enum Rest {
    /// Every frame from `offset` on. The next message among them is in `slot`.
    Frames { offset: usize, slot: usize, live: Live },
    /// A damaged file cannot be read through, so these are the offsets of its live messages.
    Offsets(VecDeque<usize>),
}

pub enum FrozenError {
    Disk(io::Error),
    /// Give it to [`Log::confirm_damage`].
    Unreadable(FileId),
}

impl Log {
    /// The messages that it holds now. Give it back to [`Self::thaw`].
    pub fn freeze(&mut self) -> FrozenLog {
        let mut segments = VecDeque::new();
        for at in 0..self.segments.len() {
            if self.segments[at].live.count == 0 {
                continue;
            }
            // If the index cannot be read either, reading the frames reports the damage.
            let offsets = self.segments[at].damaged.then(|| self.live_offsets(at)).flatten();
            let segment = &self.segments[at];
            let rest = match offsets {
                Some(offsets) => Rest::Offsets(offsets),
                None => Rest::Frames { offset: 0, slot: 0, live: segment.live.clone() },
            };
            let unwritten = if at == self.sealed().len() { self.batch_size() } else { 0 };
            let (file, length) = (segment.file, segment.length as usize + unwritten);
            segments.push_back(FrozenSegment { file, framing: self.framing(file), length, rest });
        }
        let pinned: Arc<[FileId]> = segments.iter().map(|segment| segment.file).collect();
        self.pins.push(Arc::downgrade(&pinned));
        FrozenLog {
            folder: self.files.folder.clone(),
            segments,
            _pinned: pinned,
            last_seq: self.totals.last_seq,
            window: Vec::new(),
            window_offset: 0,
            bytes_read: 0,
        }
    }

    fn live_offsets(&mut self, at: usize) -> Option<VecDeque<usize>> {
        self.mending(|log| {
            let segment = &log.segments[at];
            let rows =
                segment.live.iter_from(0).map(|slot| segment.index.row(&mut log.files, slot));
            rows.map(|row| Ok(row?.offset as usize)).collect()
        })
    }

    /// Has the files that were kept only for `frozen` deleted.
    pub fn thaw(&mut self, frozen: FrozenLog) {
        drop(frozen);
        self.pins.retain(|pin| pin.strong_count() > 0);
        if !self.files.retired.is_empty() {
            self.schedule.ask(Urgency::Soon);
        }
    }

    /// Checks a file that a frozen log could not read. False if it is sound, or no longer in use.
    pub fn confirm_damage(&mut self, file: FileId) -> bool {
        let Some(at) = self.segment_in(file) else { return false };
        self.survey_segment(at);
        self.segment_in(file).is_some_and(|at| self.segments[at].damaged)
    }

    /// The retired files that a checkpoint deletes. If they `can_wait`, frozen logs keep theirs.
    pub(super) fn take_retired(&mut self, can_wait: bool) -> Vec<Retired> {
        let pins = Vec::from_iter(self.pins.iter().filter_map(|pin| pin.upgrade()));
        let is_pinned = |file| pins.iter().any(|files| files.binary_search(&file).is_ok());
        let can_wait = can_wait && self.files.reserve.is_held();
        let goes = |it: &mut Retired| !(can_wait && FileId::of(&it.name).is_some_and(is_pinned));
        self.files.retired.extract_if(.., goes).collect()
    }
}

impl FrozenLog {
    /// Whether its messages have reached the files of `log`, so that reading may begin.
    pub fn is_synced_in(&self, log: &Log) -> bool {
        log.synced_seq() >= self.last_seq
    }

    /// How much it has read from the disk since the last call.
    pub fn take_bytes_read(&mut self) -> usize {
        std::mem::take(&mut self.bytes_read)
    }

    /// The next message in order. One that has been erased meanwhile is left out.
    pub fn next_message(&mut self) -> Result<Option<StoredMessage<'_>>, FrozenError> {
        let frame = loop {
            let Some(segment) = self.segments.front_mut() else { return Ok(None) };
            let offset = match &mut segment.rest {
                Rest::Frames { offset, slot, live } => {
                    Some(*offset).filter(|_| *slot < live.slots as usize)
                }
                Rest::Offsets(offsets) => offsets.pop_front(),
            };
            let Some(offset) = offset else {
                self.segments.pop_front();
                (self.window_offset, _) = (0, self.window.clear());
                continue;
            };
            let frame = self.read_frame(offset)?;
            let record = Record::decode(&self.window[frame.clone()]);
            let mut is_wanted = matches!(record, Some(Record::Message(_)));
            if let Rest::Frames { offset, slot, live } = &mut self.segments[0].rest {
                let has_slot = is_wanted || matches!(record, Some(Record::Erased { .. }));
                is_wanted &= live.contains(*slot);
                (*offset, *slot) = (*offset + frame.len(), *slot + usize::from(has_slot));
            }
            if is_wanted {
                break frame;
            }
        };
        match Record::decode(&self.window[frame]) {
            Some(Record::Message(message)) => Ok(Some(message)),
            _ => unreachable!("the frame was just decoded as a message"),
        }
    }

    /// Brings the frame at `offset` of the first segment into the window, and gives its place there.
    fn read_frame(&mut self, offset: usize) -> Result<std::ops::Range<usize>, FrozenError> {
        let FrozenSegment { file, framing, length, .. } = self.segments[0];
        // A read gives the frame's header, and if the frame is long, another gives the rest.
        for _ in 0..3 {
            let start = offset - self.window_offset;
            let held = self.window.get(start..).unwrap_or_default();
            if let Some(frame) = framing.frame_at(held, offset) {
                return Ok(start..start + frame.len());
            }
            let body = held.first_chunk().map_or(0, |size| u32::from_le_bytes(*size) as usize);
            let count = (FRAME_HEADER * 2 + body).max(READ_SIZE).min(length.saturating_sub(offset));
            let path = self.folder.file(&file.log());
            let read = self.folder.disk.read_at(&path, offset as u64, count, &mut self.window);
            if if_present(read).map_err(FrozenError::Disk)?.is_none() {
                break;
            }
            (self.window_offset, self.bytes_read) = (offset, self.bytes_read + count);
        }
        Err(FrozenError::Unreadable(file))
    }
}
