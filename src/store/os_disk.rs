//! The real file system. Opening a file costs more than a small read or write, so some stay open.

use std::ffi::OsString;
use std::fs::{self, File, OpenOptions};
use std::io;
use std::os::unix::fs::{DirBuilderExt, FileExt, MetadataExt};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

use foldhash::HashMap;

use super::disk::Disk;

pub struct OsDisk {
    readers: OpenFiles,
    writers: OpenFiles,
}

impl OsDisk {
    /// It keeps at most `descriptors` files open between calls.
    pub fn new(descriptors: usize) -> Self {
        let (mut reading, mut writing) = (OpenOptions::new(), OpenOptions::new());
        reading.read(true);
        writing.write(true).create(true).truncate(false);
        let files = |options| OpenFiles { options, most: descriptors / 2, kept: Mutex::default() };
        Self { readers: files(reading), writers: files(writing) }
    }

    /// Follows every change of what a name stands for, whether or not the change succeeded.
    fn close(&self, take: impl Fn(&mut ByName) -> Vec<Arc<File>>) {
        for files in [&self.readers, &self.writers] {
            let mut kept = files.lock();
            kept.changes += 1;
            let taken = take(&mut kept.by_name);
            // Closing a removed file frees its blocks, which the other threads need not wait for.
            drop((kept, taken));
        }
    }

    fn close_file(&self, file: &Path) {
        self.close(|by_name| Vec::from_iter(by_name.remove(file.as_os_str())));
    }

    fn close_folder(&self, folder: &Path) {
        let start = folder.as_os_str().as_encoded_bytes();
        self.close(|by_name| {
            let inside = by_name.extract_if(|name, _| name.as_encoded_bytes().starts_with(start));
            inside.map(|(_, file)| file).collect()
        });
    }
}

fn inode(file: &File) -> io::Result<u64> {
    // Once asked for a file's times, Linux records the next write's exactly, which slows a small
    // commit by a sixth. An old kernel cannot be asked for less.
    #[cfg(target_os = "linux")]
    if let Ok(found) =
        rustix::fs::statx(file, "", rustix::fs::AtFlags::EMPTY_PATH, rustix::fs::StatxFlags::INO)
    {
        return Ok(found.stx_ino);
    }
    Ok(file.metadata()?.ino())
}

type ByName = HashMap<OsString, Arc<File>>;

struct OpenFiles {
    options: OpenOptions,
    most: usize,
    kept: Mutex<Kept>,
}

#[derive(Default)]
struct Kept {
    by_name: ByName,
    /// Counts removals and renames. A file that was opened during one may have lost its name.
    changes: u64,
}

impl OpenFiles {
    fn lock(&self) -> MutexGuard<'_, Kept> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn open(&self, path: &Path) -> io::Result<Arc<File>> {
        let kept = self.lock();
        if let Some(file) = kept.by_name.get(path.as_os_str()) {
            return Ok(file.clone());
        }
        let changes = kept.changes;
        drop(kept);
        let file = Arc::new(self.options.open(path)?);
        let mut kept = self.lock();
        // Starting afresh when full is enough: the files in use are back after one open each.
        let closed = (kept.by_name.len() >= self.most).then(|| std::mem::take(&mut kept.by_name));
        if kept.changes == changes && self.most > 0 {
            kept.by_name.insert(path.into(), file.clone());
        }
        drop((kept, closed));
        Ok(file)
    }
}

impl Disk for OsDisk {
    fn read_at(
        &self,
        file: &Path,
        offset: u64,
        length: usize,
        into: &mut Vec<u8>,
    ) -> io::Result<()> {
        let file = self.readers.open(file)?;
        into.resize(length, 0);
        let mut filled = 0;
        while filled < length {
            match file.read_at(&mut into[filled..], offset + filled as u64)? {
                0 => break,
                count => filled += count,
            }
        }
        into.truncate(filled);
        Ok(())
    }

    /// By name, so that verifying a store sees what it holds now.
    fn read(&self, file: &Path) -> io::Result<Vec<u8>> {
        fs::read(file)
    }

    fn write_at(&self, file: &Path, offset: u64, bytes: &[u8]) -> io::Result<()> {
        self.writers.open(file)?.write_all_at(bytes, offset)
    }

    fn truncate(&self, file: &Path, length: u64) -> io::Result<()> {
        OpenOptions::new().write(true).open(file)?.set_len(length)
    }

    fn size(&self, file: &Path) -> io::Result<u64> {
        Ok(fs::metadata(file)?.len())
    }

    /// By name, so that a write to a file that someone has deleted or replaced is never acknowledged.
    fn sync(&self, path: &Path) -> io::Result<()> {
        let written = self.writers.lock().by_name.get(path.as_os_str()).cloned();
        let open = || {
            let named = File::open(path)?;
            match written {
                Some(written) if inode(&written)? != inode(&named)? => {
                    Err(io::Error::other("another program has replaced one of its files"))
                }
                _ => Ok(named),
            }
        };
        open().inspect_err(|_| self.close_file(path))?.sync_data()
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let renamed = fs::rename(from, to);
        for path in [from, to] {
            if to.is_dir() { self.close_folder(path) } else { self.close_file(path) }
        }
        renamed
    }

    fn remove(&self, file: &Path) -> io::Result<()> {
        let removed = fs::remove_file(file);
        self.close_file(file);
        removed
    }

    fn create_folder(&self, folder: &Path) -> io::Result<()> {
        fs::DirBuilder::new().recursive(true).mode(0o700).create(folder)
    }

    fn remove_folder(&self, folder: &Path) -> io::Result<()> {
        let removed = fs::remove_dir_all(folder);
        self.close_folder(folder);
        removed
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<String>> {
        let names = fs::read_dir(folder)?;
        names.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
    }

    fn in_background(&self, work: Box<dyn FnOnce() + Send>) -> Option<JoinHandle<()>> {
        thread::Builder::new().spawn(work).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn start_of(disk: &OsDisk, file: &Path) -> Option<Vec<u8>> {
        let mut bytes = Vec::new();
        disk.read_at(file, 0, 8, &mut bytes).ok().map(|()| bytes)
    }

    #[test]
    fn a_name_never_stands_for_a_file_that_was_removed_or_replaced() {
        let (root, disk) = (tempfile::tempdir().unwrap(), OsDisk::new(8));
        let folder = root.path().join("stream");
        let (a, b) = (folder.join("a"), folder.join("b"));
        let write = |file, bytes: &[u8]| {
            disk.write_at(file, 0, bytes).unwrap();
            assert_eq!(start_of(&disk, file).unwrap(), bytes);
            assert_eq!(fs::read(file).unwrap(), bytes);
        };
        disk.create_folder(&folder).unwrap();
        write(&a, b"first");
        disk.remove(&a).unwrap();
        assert_eq!(start_of(&disk, &a), None);
        write(&a, b"two");
        write(&b, b"three");
        disk.rename(&b, &a).unwrap();
        assert_eq!((start_of(&disk, &a).unwrap(), start_of(&disk, &b)), (b"three".into(), None));
        write(&b, b"4");
        disk.remove_folder(&folder).unwrap();
        disk.create_folder(&folder).unwrap();
        write(&a, b"5");
    }

    #[test]
    fn a_file_that_another_program_has_deleted_or_replaced_cannot_be_synced() {
        for is_replaced in [false, true] {
            let (root, disk) = (tempfile::tempdir().unwrap(), OsDisk::new(8));
            let file = root.path().join("log");
            disk.write_at(&file, 0, b"a").unwrap();
            fs::remove_file(&file).unwrap();
            if is_replaced {
                fs::write(&file, "a").unwrap();
            }
            assert!(disk.write_at(&file, 1, b"b").and_then(|()| disk.sync(&file)).is_err());
        }
    }

    #[test]
    fn no_more_files_stay_open_than_were_allowed() {
        let root = tempfile::tempdir().unwrap();
        for descriptors in [0, 6] {
            let disk = OsDisk::new(descriptors);
            for file in (0..20).map(|number| root.path().join(number.to_string())) {
                disk.write_at(&file, 0, b"x").unwrap();
                assert_eq!(start_of(&disk, &file).unwrap(), b"x");
                let open = disk.readers.lock().by_name.len() + disk.writers.lock().by_name.len();
                assert!(open <= descriptors);
            }
        }
    }
}
