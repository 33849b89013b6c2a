//! A folder of streams, each an append-only log. It knows nothing of the protocol or of JSON:
//! settings are bytes to it. `docs/durability.md` gives the format and the crash cases.

#![allow(dead_code, unused_imports, reason = "the broker is moving to the newer interface")]

mod codec;
mod cursor;
mod disk;
mod group_commit;
mod ids;
mod index;
mod log;
mod record;
mod segment;
#[cfg(test)]
pub mod simulated;
mod subjects;
#[cfg(test)]
mod tests;
mod two_copy_file;
pub mod work;

use std::io;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

pub use cursor::{Cursor, Progress, Unacked};
pub use disk::{Disk, OsDisk};
use disk::{Folder, if_present};
pub use group_commit::GroupCommit;
pub use log::{Commit, CommitFailure, Damage, Log, NEVER_EXPIRES, Totals};
pub use log::{Crowded, Purged, SubjectState};
pub use record::{SourcePosition, StoredMessage};
use two_copy_file::Copies;
pub use {Progress as Place, SourcePosition as Position, StoredMessage as Stored};

/// The newest format that this version reads, and the one that it writes.
pub const FORMAT: u64 = 1;
const FORMAT_FILE: &str = "format";
const CONFIG_FILE: &str = "config";
const RESERVE_FILE: &str = "reserve";
/// Holds the tag of the run that the memory streams belong to.
const MEMORY_TAG_FILE: &str = "memory-tag";
/// Small enough to replay or copy in milliseconds, large enough that a checkpoint is rare.
const SEGMENT_SIZE: u32 = 4 << 20;

/// Whether an error means that the disk, or the user's share of it, is full.
pub fn is_out_of_room(error: &io::Error) -> bool {
    use io::ErrorKind::{FileTooLarge, QuotaExceeded, StorageFull};
    matches!(error.kind(), StorageFull | QuotaExceeded | FileTooLarge)
}

/// A stream as the store lists it. Its folder is named by the id, so no name can become a path.
pub struct Listed {
    pub id: u64,
    /// `None` if both copies are unreadable.
    pub settings: Option<Vec<u8>>,
}

pub struct Store {
    root: Folder,
    streams: Folder,
    segment_size: u32,
    has_reserve: Arc<AtomicBool>,
}

impl Store {
    /// Opens the store in an existing folder, whose lock the caller holds.
    pub fn open(disk: Arc<dyn Disk>, path: &Path) -> io::Result<Self> {
        let root = Folder { disk, path: path.into(), durable: true };
        let store = Self {
            streams: root.child("streams"),
            root,
            segment_size: SEGMENT_SIZE,
            has_reserve: Arc::default(),
        };
        match two_copy_file::read(&store.root, FORMAT_FILE)? {
            Copies::Found { content, agreed } => {
                check_format(&content)?;
                if !agreed {
                    two_copy_file::read_and_mend(&store.root, FORMAT_FILE)?;
                }
            }
            Copies::Missing => {
                store.root.disk.create_folder(&store.streams.path)?;
                store.root.sync_own_name()?;
                store.root.sync_names()?;
                two_copy_file::write(
                    &store.root,
                    FORMAT_FILE,
                    format!("natsy store {FORMAT}\n").into(),
                )?;
            }
            Copies::Unreadable => {
                return Err(io::Error::other("both copies of its format file are damaged"));
            }
        }
        Ok(store)
    }

    #[cfg(test)]
    pub fn with_segment_size(self, segment_size: u32) -> Self {
        Self { segment_size, ..self }
    }

    fn folder(&self, id: u64) -> Folder {
        self.streams.child(&format!("{id:016x}"))
    }

    pub fn list(&self) -> io::Result<Vec<Listed>> {
        let mut listed = Vec::new();
        for name in self.streams.disk.list(&self.streams.path)? {
            if let Ok(id) = u64::from_str_radix(&name, 16) {
                listed.push(Listed { id, settings: self.settings(id)? });
            } else if name.ends_with(".tmp") {
                // A stream that was being made or deleted.
                self.streams.sync_names()?;
                self.streams.disk.remove_folder(&self.streams.file(&name))?;
            }
        }
        listed.sort_by_key(|stream| stream.id);
        Ok(listed)
    }

    /// Reads a stream's settings, mending a damaged copy from the other.
    pub fn settings(&self, id: u64) -> io::Result<Option<Vec<u8>>> {
        Ok(match two_copy_file::read_and_mend(&self.folder(id), CONFIG_FILE)? {
            Copies::Found { content, .. } => Some(content),
            Copies::Missing | Copies::Unreadable => None,
        })
    }

    pub fn create(&self, id: u64, settings: Vec<u8>) -> io::Result<()> {
        let (folder, disk) = (self.folder(id), &self.streams.disk);
        let draft = Folder { path: folder.path.with_extension("tmp"), ..folder.clone() };
        disk.create_folder(&draft.path)?;
        two_copy_file::write(&draft, CONFIG_FILE, settings)?;
        disk.rename(&draft.path, &folder.path)?;
        self.streams.sync_names().inspect_err(|_| drop(disk.rename(&folder.path, &draft.path)))
    }

    pub fn update(&self, id: u64, settings: Vec<u8>) -> io::Result<()> {
        let write = || two_copy_file::write(&self.folder(id), CONFIG_FILE, settings.clone());
        write().or_else(|error| {
            if is_out_of_room(&error) {
                self.spend_reserve().and_then(|()| write())
            } else {
                Err(error)
            }
        })
    }

    pub fn delete(&self, id: u64) -> io::Result<()> {
        let (path, disk) = (self.folder(id).path, &self.streams.disk);
        let doomed = path.with_extension("tmp");
        if_present(disk.rename(&path, &doomed))?;
        self.streams.sync_names().inspect_err(|_| drop(disk.rename(&doomed, &path)))?;
        // The stream is gone either way: the next open clears away what this leaves.
        let _ = disk.remove_folder(&doomed);
        Ok(())
    }

    /// Opens a stream's log, with its consumers. A memory stream's is not `durable`.
    pub fn open_log(
        &self,
        id: u64,
        durable: bool,
        dedupe_window: i64,
    ) -> io::Result<(Log, Vec<Cursor>)> {
        let folder = Folder { durable, ..self.folder(id) };
        Log::open(id, folder, self.root.file(RESERVE_FILE), self.segment_size, dedupe_window)
    }

    /// Starts a commit; the one before must have ended. `closing` asks for a store that is quick to open.
    pub fn begin_commit(&self, closing: bool) -> GroupCommit {
        GroupCommit { closing, parts: Vec::new(), has_reserve: self.has_reserve.clone() }
    }

    /// Whether the reserve is there, as far as is known without asking the disk.
    pub fn has_reserve(&self) -> bool {
        self.has_reserve.load(Ordering::Relaxed)
    }

    /// Makes sure of the reserve: space that is given up when the disk fills, so that reading and
    /// deleting still work. Messages should be refused while it cannot be had.
    pub fn claim_reserve(&self) -> io::Result<()> {
        let (file, size) = (self.root.file(RESERVE_FILE), self.segment_size as usize / 4);
        if !self.root.disk.size(&file).is_ok_and(|found| found >= size as u64) {
            // Asking for more than is kept leaves the next messages somewhere to go.
            self.root.write(RESERVE_FILE, &vec![0; size + size / 4])?;
            self.root.disk.truncate(&file, size as u64)?;
        }
        self.has_reserve.store(true, Ordering::Relaxed);
        Ok(())
    }

    /// Bytes in the streams' files.
    pub fn size(&self) -> io::Result<u64> {
        let (disk, mut bytes) = (&self.streams.disk, 0);
        for stream in disk.list(&self.streams.path)? {
            let folder = self.streams.child(&stream);
            for name in disk.list(&folder.path)? {
                bytes += if_present(disk.size(&folder.file(&name)))?.unwrap_or(0);
            }
        }
        Ok(bytes)
    }

    pub fn spend_reserve(&self) -> io::Result<()> {
        self.has_reserve.store(false, Ordering::Relaxed);
        self.root.remove(RESERVE_FILE)
    }

    pub fn memory_tag(&self) -> io::Result<Vec<u8>> {
        Ok(self.root.read(MEMORY_TAG_FILE)?.unwrap_or_default())
    }

    pub fn set_memory_tag(&self, tag: &[u8]) -> io::Result<()> {
        self.root.write(MEMORY_TAG_FILE, tag)
    }
}

fn check_format(content: &[u8]) -> io::Result<()> {
    let version = str::from_utf8(content).ok().and_then(|text| text.strip_prefix("natsy store "));
    match version.and_then(|version| version.trim_end().parse::<u64>().ok()) {
        Some(..=FORMAT) => Ok(()),
        Some(newer) => Err(io::Error::other(format!(
            "it has format {newer}, from a newer natsy, and this one reads up to format {FORMAT}"
        ))),
        None => Err(io::Error::other("its format file is not natsy's")),
    }
}
