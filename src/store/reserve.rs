//! Disk space that is held back, and given up when the disk fills. Acknowledging and deleting
//! need a little room, and they are how more is made.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::disk::{Folder, if_present};

const RESERVE_FILE: &str = "reserve";

/// Whether an error means that the disk, or the user's share of it, is full.
pub fn is_out_of_room(error: &io::Error) -> bool {
    use io::ErrorKind::{FileTooLarge, QuotaExceeded, StorageFull};
    matches!(error.kind(), StorageFull | QuotaExceeded | FileTooLarge)
}

/// The store's reserve. A stream with a large state has one of its own as well.
pub struct Reserve {
    root: Folder,
    size: usize,
    is_held: AtomicBool,
    /// It was spent, or the last claim had no room. A store that never had one is not full.
    is_disk_full: AtomicBool,
    times_spent: AtomicU64,
    /// Bytes that a stream's own reserve is short of. A claim leaves room for them, or new messages
    /// would take it.
    owed: AtomicU64,
    /// A claim that fails fills the disk for a moment, so a retry must not run beside one.
    claiming: Mutex<()>,
}

impl Reserve {
    pub fn new(root: Folder, size: usize) -> Self {
        let reserve = Self {
            root,
            size,
            is_held: false.into(),
            is_disk_full: false.into(),
            times_spent: 0.into(),
            owed: 0.into(),
            claiming: Mutex::new(()),
        };
        reserve.is_held.store(reserve.is_on_disk(), Ordering::Relaxed);
        reserve
    }

    fn is_on_disk(&self) -> bool {
        let size = self.root.disk.size(&self.root.file(RESERVE_FILE));
        size.is_ok_and(|found| found >= self.size as u64)
    }

    fn lock(&self) -> MutexGuard<'_, ()> {
        self.claiming.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn is_held(&self) -> bool {
        self.is_held.load(Ordering::Relaxed)
    }

    pub fn is_disk_full(&self) -> bool {
        self.is_disk_full.load(Ordering::Relaxed)
    }

    /// When this changes, a stream's own reserve may be gone too.
    pub fn times_spent(&self) -> u64 {
        self.times_spent.load(Ordering::Relaxed)
    }

    pub fn claim(&self) -> io::Result<()> {
        if self.is_held() {
            return Ok(());
        }
        let _claiming = self.lock();
        if !self.is_on_disk() {
            // Asking for more than is kept leaves the next messages somewhere to go.
            let asked = self.size + self.size / 4 + self.owed.load(Ordering::Relaxed) as usize;
            let written = self.root.write(RESERVE_FILE, &vec![0; asked]);
            written.inspect_err(|error| {
                self.is_disk_full.store(is_out_of_room(error), Ordering::Relaxed)
            })?;
            self.root.disk.truncate(&self.root.file(RESERVE_FILE), self.size as u64)?;
        }
        self.owed.store(0, Ordering::Relaxed);
        self.is_held.store(true, Ordering::Relaxed);
        self.is_disk_full.store(false, Ordering::Relaxed);
        Ok(())
    }

    pub fn spend(&self) -> io::Result<()> {
        self.times_spent.fetch_add(1, Ordering::Relaxed);
        self.is_held.store(false, Ordering::Relaxed);
        self.is_disk_full.store(true, Ordering::Relaxed);
        self.root.remove(RESERVE_FILE)
    }

    /// Runs `write`. While it lacks room, spends the store's reserve and then the stream's.
    pub fn spend_on<T>(
        &self,
        stream: &Folder,
        mut write: impl FnMut() -> io::Result<T>,
    ) -> io::Result<T> {
        let lacks_room = |outcome: &io::Result<T>| outcome.as_ref().is_err_and(is_out_of_room);
        let outcome = write();
        if !lacks_room(&outcome) {
            return outcome;
        }
        let _claiming = self.lock();
        self.spend()?;
        let outcome = write();
        if !lacks_room(&outcome) {
            return outcome;
        }
        stream.remove(RESERVE_FILE)?;
        write()
    }

    /// Gives a stream a reserve of `wanted` bytes, unless the one that it has is near enough.
    /// If that has no room, the disk counts as full.
    pub fn hold_for_stream(&self, stream: &Folder, wanted: u64) {
        if Self::resize(stream, wanted).is_err_and(|error| is_out_of_room(&error)) {
            let held = stream.disk.size(&stream.file(RESERVE_FILE)).unwrap_or(0);
            self.owed.fetch_max(wanted.saturating_sub(held), Ordering::Relaxed);
            let _ = self.spend();
        }
    }

    fn resize(stream: &Folder, wanted: u64) -> io::Result<()> {
        let file = stream.file(RESERVE_FILE);
        match if_present(stream.disk.size(&file))?.unwrap_or(0) {
            held if held < wanted => {
                let zeros = vec![0; (wanted - held) as usize];
                let grown = stream.disk.write_at(&file, held, &zeros);
                grown.inspect_err(|_| drop(stream.disk.truncate(&file, held)))
            }
            held if held > wanted * 4 => stream.disk.truncate(&file, wanted),
            _ => Ok(()),
        }
    }
}
