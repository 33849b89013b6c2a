//! A folder of streams, each an append-only log. It knows nothing of the protocol or of JSON:
//! settings are bytes to it. `docs/durability.md` gives the promise, and `docs/store-format.md`
//! the files.

mod background;
mod catalog;
mod codec;
mod commit;
mod cursor;
mod disk;
mod format;
mod ids;
mod index;
mod log;
mod os_disk;
mod record;
mod reserve;
mod search;
mod segment;
#[cfg(test)]
pub mod simulated;
mod sizes;
mod subjects;
#[cfg(test)]
mod tests;
mod timetable;
mod two_copy_file;
pub mod work;

use std::io;
use std::path::Path;
use std::sync::Arc;

use commit::Shared;
pub use commit::{CommitFailure, GroupCommit};
pub use cursor::{Cursor, Progress, Unacked};
pub use disk::Disk;
use disk::{Folder, if_present};
pub use format::FORMAT;
pub use log::{Damage, FrozenError, FrozenLog, Log};
pub use os_disk::OsDisk;
pub use record::{NEVER_EXPIRES, SourcePosition, StoredMessage};
pub use reserve::is_out_of_room;
use sizes::Sizes;
pub use subjects::SubjectState;
pub use timetable::Due;

/// Holds the tag of the run that the memory streams belong to.
const MEMORY_TAG_FILE: &str = "memory-tag";

pub struct Store {
    root: Folder,
    streams: Folder,
    shared: Arc<Shared>,
}

impl Store {
    /// Opens the store in an existing folder, whose lock the caller holds.
    pub fn open(disk: Arc<dyn Disk>, path: &Path) -> io::Result<Self> {
        let root = Folder { disk, path: path.into(), durable: true };
        let streams = root.child("streams");
        let shared = Shared::new(&root, &streams, Sizes::default());
        format::establish(&root, &streams, &shared.reserve)?;
        Ok(Self { root, streams, shared })
    }

    pub fn path(&self) -> &Path {
        &self.root.path
    }

    /// Opens it afresh, as the next process would. Its last commit must have been a closing one.
    pub fn reopen(&self) -> io::Result<Self> {
        self.shared.background.wait();
        Self::open(self.root.disk.clone(), &self.root.path)
    }

    #[cfg(test)]
    pub fn with_segment_size(self, segment: u32) -> Self {
        Self { shared: Shared::new(&self.root, &self.streams, Sizes { segment }), ..self }
    }

    /// Opens a stream's log, with its consumers. A memory stream's is not `durable`.
    pub fn open_log(
        &self,
        id: u64,
        durable: bool,
        dedupe_window: i64,
    ) -> io::Result<(Log, Vec<Cursor>)> {
        self.shared.recover()?;
        Log::open(id, Folder { durable, ..self.streams.stream(id) }, &self.shared, dedupe_window)
    }

    /// Starts a commit; the one before must have ended. `closing` asks for a store that is quick
    /// to open.
    pub fn begin_commit(&self, closing: bool) -> GroupCommit {
        GroupCommit::new(self.shared.clone(), closing)
    }

    /// Whether the reserve is there: space that is given up when the disk fills, so that reading
    /// and deleting still work. It does not ask the disk.
    pub fn has_reserve(&self) -> bool {
        self.shared.reserve.is_held()
    }

    /// Makes sure of the reserve. Messages should be refused while it cannot be had.
    pub fn claim_reserve(&self) -> io::Result<()> {
        self.shared.reserve.claim()
    }

    pub fn spend_reserve(&self) -> io::Result<()> {
        self.shared.reserve.spend()
    }

    /// Bytes in the streams' files.
    pub fn size(&self) -> io::Result<u64> {
        let (disk, mut bytes) = (&self.streams.disk, 0);
        for stream in disk.list(&self.streams.path)?.iter().filter(|name| !name.ends_with(".tmp")) {
            let folder = self.streams.child(stream);
            for name in disk.list(&folder.path)? {
                bytes += if_present(disk.size(&folder.file(&name)))?.unwrap_or(0);
            }
        }
        Ok(bytes)
    }

    pub fn memory_tag(&self) -> io::Result<Vec<u8>> {
        Ok(self.root.read(MEMORY_TAG_FILE)?.unwrap_or_default())
    }

    pub fn set_memory_tag(&self, tag: &[u8]) -> io::Result<()> {
        self.root.write(MEMORY_TAG_FILE, tag)
    }
}
