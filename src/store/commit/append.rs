//! Adding a batch of records to a log's newest file.

use std::io;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};

use crate::store::codec::{Reader, checked, with_checksum};
use crate::store::disk::{Folder, if_present};
use crate::store::record::FileId;

const MARK_FILE: &str = "mark";

/// How much of the tail is known to be synced, which tells damage from a torn write. It is written
/// after a sync and never synced itself, so it can lag but never lead.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mark {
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

/// What successive commits know of the file that they add to.
pub struct TailFile {
    pub stream: u64,
    pub folder: Folder,
    pub id: FileId,
    path: std::path::PathBuf,
    /// Bytes of the file, with the zeros that follow its records.
    allocated: AtomicU32,
    /// Its entry in the folder is synced.
    is_named: AtomicBool,
}

impl TailFile {
    /// The file has `allocated` bytes, and its name is synced if any of them are records.
    pub fn new(
        stream: u64,
        folder: &Folder,
        id: FileId,
        records: u32,
        allocated: u32,
    ) -> Arc<Self> {
        let (allocated, is_named) = (allocated.into(), (records > 0).into());
        let (folder, path) = (folder.clone(), folder.file(&id.log()));
        Arc::new(Self { stream, folder, id, path, allocated, is_named })
    }

    /// Syncs the file, and marks it as far as `mark`.
    pub fn sync(&self, mark: Mark) -> io::Result<()> {
        if self.folder.durable {
            self.folder.disk.sync(&self.path)?;
        }
        if !self.is_named.load(Relaxed) {
            self.folder.sync_names()?;
            self.is_named.store(true, Relaxed);
        }
        mark.write(&self.folder);
        Ok(())
    }

    /// Unless the file reaches `end`, adds zeros up to `more` bytes past that.
    pub fn extend(&self, end: u32, more: u32) -> io::Result<()> {
        let allocated = self.allocated.load(Relaxed);
        if end <= allocated {
            return Ok(());
        }
        let zeros = vec![0; (end + more - allocated) as usize];
        let written = self.folder.disk.write_at(&self.path, allocated.into(), &zeros);
        written.inspect_err(|_| drop(self.folder.disk.truncate(&self.path, allocated.into())))?;
        self.allocated.store(end + more, Relaxed);
        Ok(())
    }

    /// Drops whatever follows `length`.
    pub fn trim(&self, length: u32) -> io::Result<()> {
        if self.allocated.swap(length, Relaxed) > length {
            if_present(self.folder.disk.truncate(&self.path, length.into()))?;
        }
        Ok(())
    }
}

pub struct Append {
    pub file: Arc<TailFile>,
    pub offset: u32,
    pub bytes: Arc<Vec<u8>>,
    pub last_seq: u64,
    /// Zeros to write ahead if the file has to grow. Syncing an overwrite spares the file system
    /// a commit of its own, which is about half the time of syncing an append.
    pub padding: u32,
    pub has_messages: bool,
    /// Its messages were taken on the strength of the store's reserve.
    pub needs_reserve: bool,
}

impl Append {
    pub fn end(&self) -> u32 {
        self.offset + self.bytes.len() as u32
    }

    pub fn mark(&self) -> Mark {
        let generation = self.file.id.generation;
        Mark { generation, length: self.end().into(), last_seq: self.last_seq }
    }

    pub fn write(&self) -> io::Result<()> {
        self.file.allocated.fetch_max(self.end(), Relaxed);
        self.file.folder.disk.write_at(&self.file.path, self.offset.into(), &self.bytes)
    }

    pub fn write_and_sync(&self) -> io::Result<()> {
        let grows = self.end() > self.file.allocated.load(Relaxed);
        let written = self.write().and_then(|()| {
            if grows && self.padding > 0 {
                let _ = self.file.extend(self.end() + self.padding, 0);
            }
            self.file.sync(self.mark())
        });
        // The publishers will be told that it failed, so it should not turn up later.
        let take_back = || {
            self.file.trim(self.offset)?;
            self.file.folder.sync(&self.file.id.log())
        };
        written.inspect_err(|_| drop(take_back()))
    }
}
