//! A backup's folder. Files are written under other names and renamed once they are whole, so a
//! backup that fails leaves the last one as it was.

use std::fs::{self, DirBuilder, File};
use std::io::{self, Write};
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};

use serde_json::Value;
use tempfile::NamedTempFile;

use super::Backup;
use crate::error::{Error, Kind, Result};

pub const DESCRIPTION: &str = "backup.json";

/// The kind of file that holds a backup's messages and consumers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// What the bundled broker writes, and nats-server since 2.15.
    Archive,
    /// An older nats-server's own files, which only a nats-server can read.
    Tar,
    /// What natsy 0.1.0 wrote of a local stream.
    Legacy,
}

impl Format {
    const ALL: [Self; 3] = [Self::Archive, Self::Tar, Self::Legacy];

    pub fn file_name(self) -> &'static str {
        match self {
            Self::Archive => "stream.arc.s2",
            Self::Tar => "stream.tar.s2",
            Self::Legacy => "stream.natsy",
        }
    }

    /// `None` if the folder holds no backup. A description says that there should be a file.
    pub fn found_in(folder: &Path) -> Option<Self> {
        let has = |name| folder.join(name).exists();
        let is_there = |it: &Self| has(it.file_name()) && (*it == Self::Legacy || has(DESCRIPTION));
        Self::ALL.into_iter().find(is_there).or(has(DESCRIPTION).then_some(Self::Archive))
    }
}

/// A backup that is being written. Unless it is kept, it leaves nothing behind.
pub struct Draft {
    data: NamedTempFile,
    folder: Folder,
}

struct Folder {
    path: PathBuf,
    is_new: bool,
}

impl Draft {
    /// The folder may hold an earlier backup of `stream`, but no other.
    pub fn create(path: &Path, stream: &str) -> Result<Self> {
        check_replaceable(path, stream)?;
        let folder = Folder { path: path.into(), is_new: !path.exists() };
        let created = DirBuilder::new().recursive(true).mode(0o700).create(path);
        let data = created.and_then(|()| folder.new_file()).map_err(|it| folder.unwritable(it))?;
        Ok(Self { data, folder })
    }

    pub fn write(&mut self, chunk: &[u8]) -> Result<()> {
        self.data.write_all(chunk).map_err(|error| self.folder.unwritable(error))
    }

    /// Gives the files their names, once both are on the disk, and gives their size.
    pub fn keep(self, format: Format, description: &Value) -> Result<u64> {
        let Self { data, folder } = self;
        let keep = || {
            let mut text = folder.new_file()?;
            text.write_all(format!("{description:#}\n").as_bytes())?;
            let (files, mut bytes) = ([(data, format.file_name()), (text, DESCRIPTION)], 0);
            for (file, _) in &files {
                file.as_file().sync_all()?;
                bytes += file.as_file().metadata()?.len();
            }
            for (file, name) in files {
                file.persist(folder.path.join(name))?;
            }
            let others = Format::ALL.into_iter().filter(|other| *other != format);
            let stale = others.map(|other| folder.path.join(other.file_name()));
            stale.filter(|path| path.exists()).try_for_each(fs::remove_file)?;
            if folder.is_new {
                File::open(folder.path.join(".."))?.sync_all()?;
            }
            File::open(&folder.path)?.sync_all().map(|()| bytes)
        };
        keep().map_err(|error| folder.unwritable(error))
    }
}

/// Fails if the folder holds a backup that is not of `stream`.
pub fn check_replaceable(path: &Path, stream: &str) -> Result<()> {
    let occupant = match Format::found_in(path).map(|_| Backup::open(path)) {
        None => return Ok(()),
        Some(Ok(found)) if found.name() == stream => return Ok(()),
        Some(Ok(found)) => format!("a backup of stream {:?}", found.name()),
        // The `nats` CLI leaves an empty description when it is stopped midway.
        Some(Err(_)) if fs::metadata(path.join(DESCRIPTION)).is_ok_and(|it| it.len() == 0) => {
            return Ok(());
        }
        Some(Err(error)) => format!("something that natsy cannot read ({error})"),
    };
    Err(Error::new(Kind::Conflict, format!("{} holds {occupant}", path.display()))
        .hint("give each stream a folder of its own"))
}

impl Folder {
    fn new_file(&self) -> io::Result<NamedTempFile> {
        tempfile::Builder::new().prefix(".unfinished-").tempfile_in(&self.path)
    }

    fn unwritable(&self, error: io::Error) -> Error {
        Error::failed(format!("cannot write to {}: {error}", self.path.display()))
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        if self.is_new {
            // This fails, as it should, if the backup was kept.
            let _ = fs::remove_dir(&self.path);
        }
    }
}
