//! Group commit: everything that changed since the last one goes to disk behind one sync.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use super::checkpoint::Checkpoint;
use super::{Log, Window};
use crate::store::codec::{Reader, checked, with_checksum};
use crate::store::cursor::Cursor;
use crate::store::disk::{Folder, if_present};
use crate::store::record::{FileId, Record};

pub(super) const MARK_FILE: &str = "mark";
/// Zeros written ahead of a run of small commits. Syncing an overwrite spares the file system a
/// journal commit, which is about half the time of syncing an append.
const PADDING: u32 = 256 * 1024;
/// Commits before a stream counts as busy enough to pad.
const COMMITS_BEFORE_PADDING: u64 = 8;

/// How much of the tail is known to be synced, which tells damage from a torn write. It is written
/// after each sync and never synced itself, so it can lag but never lead.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Mark {
    pub generation: u64,
    pub length: u64,
    pub last_seq: u64,
}

impl Mark {
    pub fn read(folder: &Folder) -> Option<Self> {
        let bytes = folder.read(MARK_FILE).ok()??;
        let mut reader = Reader(checked(&bytes)?);
        let mut number = || reader.array().map(u64::from_le_bytes);
        Some(Self { generation: number()?, length: number()?, last_seq: number()? })
    }

    /// A failure only leaves the mark lagging.
    pub fn write(self, folder: &Folder) {
        let numbers = [self.generation, self.length, self.last_seq].map(u64::to_le_bytes);
        let _ = folder.disk.write_at(&folder.file(MARK_FILE), 0, &with_checksum(numbers.concat()));
    }
}

/// The disk work of one commit. It borrows nothing, so that another thread can do it.
pub struct Commit {
    folder: Folder,
    reserve: PathBuf,
    append: Option<Append>,
    checkpoint: Option<io::Result<Checkpoint>>,
    /// Log files with no live message once the batch is on disk.
    dead_files: Vec<FileId>,
}

struct Append {
    file: FileId,
    offset: u32,
    bytes: Arc<Vec<u8>>,
    padding: u32,
    has_messages: bool,
    last_seq: u64,
}

/// After one, the log in memory no longer matches the disk and must be opened again.
#[derive(Debug)]
pub struct CommitFailure {
    /// The batch itself is safe: only the checkpoint after it failed.
    pub batch_is_durable: bool,
    pub error: io::Error,
}

impl Log {
    /// Bytes waiting for the next commit.
    pub fn batch_size(&self) -> usize {
        self.batch.len()
    }

    /// Whether a commit has work to do, the consumers' changes aside.
    pub fn is_changed(&self) -> bool {
        let records =
            !self.batch.is_empty() || !self.removals.is_empty() || !self.moved_positions.is_empty();
        records || self.must_checkpoint || self.fault.is_some()
    }

    /// Gathers the next commit; the one before must have finished. `cursors` are all the stream's
    /// consumers. `closing` asks for a state that is quick to open.
    pub fn prepare(
        &mut self,
        cursors: &mut [&mut Cursor],
        now: i64,
        closing: bool,
    ) -> Result<Commit, CommitFailure> {
        cursors.iter_mut().for_each(|cursor| self.save_cursor(cursor));
        self.prepare_saved(cursors.iter().map(|cursor| &**cursor), now, closing)
    }

    /// Adds a consumer's changes, if it has any, to the next commit.
    pub fn save_cursor(&mut self, cursor: &mut Cursor) {
        if cursor.is_changed() {
            let change = cursor.take_change();
            self.write(&Record::Cursor { name: &cursor.name, change: &change });
        }
    }

    pub(in crate::store) fn prepare_saved<'a>(
        &mut self,
        cursors: impl Iterator<Item = &'a Cursor>,
        now: i64,
        closing: bool,
    ) -> Result<Commit, CommitFailure> {
        if let Some(error) = self.fault.take() {
            return Err(CommitFailure { batch_is_durable: false, error });
        }
        for key in std::mem::take(&mut self.moved_positions) {
            let position = self.positions.get(&key).copied().unwrap_or_default();
            self.write(&Record::Position { key: &key, position });
        }
        if !self.removals.is_empty() {
            let runs = self.removals.take();
            self.write(&Record::Removed(&runs));
        }
        let mut append = (!self.batch.is_empty()).then(|| self.end_batch());
        self.committing_seq = self.totals.last_seq;
        let (mut checkpoint, mut dead_files) = (None, Vec::new());
        if self.wants_checkpoint(closing) {
            let sealed = self.segments.iter().rev().skip(1);
            dead_files.extend(
                sealed
                    .filter(|segment| segment.live == 0 && !segment.damaged)
                    .map(|segment| segment.file),
            );
            checkpoint = Some(self.checkpoint(&Vec::from_iter(cursors), now));
            append.iter_mut().for_each(|append| append.padding = 0);
        }
        Ok(Commit {
            folder: self.folder.clone(),
            reserve: self.reserve.clone(),
            append,
            checkpoint,
            dead_files,
        })
    }

    /// Notes that the prepared commit succeeded.
    pub fn committed(&mut self) {
        self.synced_seq = self.committing_seq;
    }

    fn end_batch(&mut self) -> Append {
        let (file, offset, last_seq) = (self.tail().file, self.tail().length, self.totals.last_seq);
        self.write(&Record::Commit { start: offset, last_seq });
        let spare = Arc::into_inner(std::mem::take(&mut self.last_batch.bytes)).unwrap_or_default();
        let bytes = Arc::new(std::mem::replace(&mut self.batch, spare));
        self.batch.clear();
        self.batch.shrink_to(bytes.len() * 2);
        self.last_batch = Window { file, offset: offset as usize, bytes: bytes.clone() };
        let end = offset + bytes.len() as u32;
        self.tail_mut().length = end;
        self.commits += 1;
        let is_trickle = self.commits > COMMITS_BEFORE_PADDING && end - offset < PADDING / 32;
        let pads = self.folder.durable && is_trickle && end > self.allocated;
        let padding = if pads { PADDING.min(self.segment_size / 8) } else { 0 };
        self.allocated = self.allocated.max(end + padding);
        let has_messages = std::mem::take(&mut self.batch_has_messages);
        Append { file, offset, bytes, padding, has_messages, last_seq }
    }
}

impl Commit {
    pub fn is_empty(&self) -> bool {
        self.append.is_none() && self.checkpoint.is_none()
    }

    /// Whether it is one short write and one sync.
    pub fn is_small(&self) -> bool {
        self.checkpoint.is_none()
            && self.append.as_ref().is_none_or(|append| append.bytes.len() < 4096)
    }

    pub fn run(mut self) -> Result<(), CommitFailure> {
        if let Some(append) = &self.append {
            let mut written = append.write(&self.folder);
            // The reserve is for acknowledgements and deletes, which are how room is made.
            if self.spend_reserve(&written) && !append.has_messages {
                written = append.write(&self.folder);
            }
            written.map_err(|error| CommitFailure { batch_is_durable: false, error })?;
        }
        let Some(checkpoint) = self.checkpoint.take() else { return Ok(()) };
        let saved = checkpoint.and_then(|checkpoint| checkpoint.write(&self.folder));
        self.spend_reserve(&saved);
        // With no room for the checkpoint that would free them, dead files go first. Their indexes
        // stay, which is all that a replay of the removals needs.
        if saved.as_ref().is_err_and(crate::store::is_out_of_room) {
            self.dead_files.iter().for_each(|file| drop(self.folder.remove(&file.log())));
        }
        saved.map_err(|error| CommitFailure { batch_is_durable: true, error })
    }

    fn spend_reserve(&self, result: &io::Result<()>) -> bool {
        result.as_ref().is_err_and(crate::store::is_out_of_room)
            && self.folder.disk.remove(&self.reserve).is_ok()
    }
}

impl Append {
    fn write(&self, folder: &Folder) -> io::Result<()> {
        let (name, start) = (self.file.log(), u64::from(self.offset));
        let (path, end) = (folder.file(&name), start + self.bytes.len() as u64);
        let written = folder.disk.write_at(&path, start, &self.bytes).and_then(|()| {
            if self.padding > 0
                && folder.disk.write_at(&path, end, &vec![0; self.padding as usize]).is_err()
            {
                folder.disk.truncate(&path, end)?;
            }
            folder.sync(&name)?;
            if start == 0 { folder.sync_names() } else { Ok(()) }
        });
        match &written {
            Ok(()) => {
                Mark { generation: self.file.generation, length: end, last_seq: self.last_seq }
                    .write(folder)
            }
            // The publishers will be told that it failed, so it should not turn up later.
            Err(_) => drop(if_present(
                folder.disk.truncate(&path, start).and_then(|()| folder.sync(&name)),
            )),
        }
        written
    }
}
