//! The seam between the store and the file system, so that tests can lose power at will.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread::JoinHandle;

/// Every call names its file, so the store needs no descriptors, however many streams it has.
/// Bytes are durable after `sync` of their file, and names after `sync` of their folder.
pub trait Disk: Send + Sync {
    /// Replaces `into` with up to `length` bytes from `offset`.
    fn read_at(
        &self,
        file: &Path,
        offset: u64,
        length: usize,
        into: &mut Vec<u8>,
    ) -> io::Result<()>;
    fn read(&self, file: &Path) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.read_at(file, 0, self.size(file)? as usize, &mut bytes)?;
        Ok(bytes)
    }
    /// Creates the file if need be.
    fn write_at(&self, file: &Path, offset: u64, bytes: &[u8]) -> io::Result<()>;
    fn truncate(&self, file: &Path, length: u64) -> io::Result<()>;
    fn size(&self, file: &Path) -> io::Result<u64>;
    fn sync(&self, path: &Path) -> io::Result<()>;
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
    fn remove(&self, file: &Path) -> io::Result<()>;
    fn create_folder(&self, folder: &Path) -> io::Result<()>;
    fn remove_folder(&self, folder: &Path) -> io::Result<()>;
    fn list(&self, folder: &Path) -> io::Result<Vec<String>>;
    /// Starts disk work that nothing waits for. It gives the thread, unless the work is done.
    fn in_background(&self, work: Box<dyn FnOnce() + Send>) -> Option<JoinHandle<()>>;
}

/// Turns "no such file" into `None`.
pub fn if_present<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

/// One folder of a disk.
#[derive(Clone)]
pub struct Folder {
    pub disk: Arc<dyn Disk>,
    pub path: PathBuf,
    /// False for a memory stream, whose syncs are skipped.
    pub durable: bool,
}

impl Folder {
    pub fn file(&self, name: &str) -> PathBuf {
        self.path.join(name)
    }

    pub fn child(&self, name: &str) -> Self {
        Self { path: self.file(name), ..self.clone() }
    }

    /// The folder of a stream. It is named by the id, so no stream's name can become a path.
    pub fn stream(&self, id: u64) -> Self {
        self.child(&format!("{id:016x}"))
    }

    pub fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        if_present(self.disk.read(&self.file(name)))
    }

    /// Writes a whole file, unsynced. A failure leaves none.
    pub fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.remove(name)?;
        self.disk.write_at(&self.file(name), 0, bytes).inspect_err(|_| {
            let _ = self.remove(name);
        })
    }

    /// Swaps in a synced file, so that a crash leaves the old one or the new one.
    pub fn replace(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let draft = format!("{name}.tmp");
        self.write(&draft, bytes)?;
        self.sync(&draft)?;
        self.disk.rename(&self.file(&draft), &self.file(name))
    }

    pub fn remove(&self, name: &str) -> io::Result<()> {
        if_present(self.disk.remove(&self.file(name))).map(drop)
    }

    pub fn sync(&self, name: &str) -> io::Result<()> {
        if self.durable { self.disk.sync(&self.file(name)) } else { Ok(()) }
    }

    /// Makes the folder's own entries durable.
    pub fn sync_names(&self) -> io::Result<()> {
        if self.durable { self.disk.sync(&self.path) } else { Ok(()) }
    }

    /// Makes the folder's entry in its parent durable.
    pub fn sync_own_name(&self) -> io::Result<()> {
        let parent = self.path.parent().filter(|_| self.durable);
        parent.map_or(Ok(()), |parent| self.disk.sync(parent))
    }
}
