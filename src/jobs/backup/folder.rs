//! A backup's folder. Files are written under other names and renamed once they are whole, so a
//! backup that fails leaves the last one as it was.

use std::fs::{DirBuilder, File};
use std::io::{self, Read};
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};

use serde_json::Value;
use tempfile::NamedTempFile;

use super::archive::Archive;
use crate::client::Target;
use crate::error::{Error, Kind, Result};
use crate::protocol::subject;

pub const DESCRIPTION: &str = "backup.json";
pub const ARCHIVE: &str = "stream.natsy";
const MAX_DESCRIPTION: u64 = 64 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Local,
    Snapshot,
}

impl Format {
    pub fn of(target: &Target) -> Self {
        if target.is_local() { Self::Local } else { Self::Snapshot }
    }

    fn found_in(path: &Path) -> Option<Self> {
        let formats = [(ARCHIVE, Self::Local), (DESCRIPTION, Self::Snapshot)];
        formats.into_iter().find_map(|(file, format)| path.join(file).exists().then_some(format))
    }
}

pub struct Folder {
    pub path: PathBuf,
    pub format: Format,
}

impl Folder {
    pub fn for_writing(path: &Path, format: Format, stream: &str) -> Result<Self> {
        let folder = Self { path: path.into(), format };
        let occupant = match Format::found_in(path) {
            None => None,
            Some(found) if found != format => Some("a backup from another kind of broker".into()),
            Some(_) => match folder.description() {
                Ok(found) if found["config"]["name"] == stream => None,
                Ok(found) => Some(format!("a backup of stream {}", found["config"]["name"])),
                Err(error) => Some(format!("something that natsy cannot read ({error})")),
            },
        };
        if let Some(occupant) = occupant {
            return Err(Error::new(Kind::Conflict, format!("{} holds {occupant}", path.display()))
                .hint("give each stream a folder of its own"));
        }
        let created = DirBuilder::new().recursive(true).mode(0o700).create(path);
        created.map_err(|error| folder.unwritable(error)).map(|()| folder)
    }

    pub fn for_reading(path: &Path, format: Format) -> Result<Self> {
        let place = path.display();
        match Format::found_in(path) {
            Some(found) if found == format => Ok(Self { path: path.into(), format }),
            Some(Format::Local) => Err(Error::usage(format!(
                "{place} is a backup of a local stream, which a nats-server cannot read"
            ))
            .hint("restore it with --local, then copy the messages with `natsy stream export` and `import`")),
            Some(Format::Snapshot) => Err(Error::usage(format!(
                "{place} is a nats-server's backup, which the local store cannot read"
            ))
            .hint("restore it to a server with -s URL")),
            None => Err(Error::usage(format!("there is no backup in {place}"))
                .hint(format!("name the folder that holds {DESCRIPTION} or {ARCHIVE}"))),
        }
    }

    /// `{"config", "state"}`, with a valid name in the former.
    pub fn description(&self) -> Result<Value> {
        let (file, description) = match self.format {
            Format::Local => (ARCHIVE, Archive::open(&self.path.join(ARCHIVE))?.1),
            Format::Snapshot => {
                let text = File::open(self.path.join(DESCRIPTION))
                    .and_then(|file| io::read_to_string(file.take(MAX_DESCRIPTION)))
                    .map_err(|error| self.unreadable(DESCRIPTION, error))?;
                let parsed = serde_json::from_str::<Value>(text.trim_start_matches('\u{feff}'));
                (DESCRIPTION, parsed.map_err(|error| self.unreadable(DESCRIPTION, error))?)
            }
        };
        let name = description["config"]["name"].as_str().unwrap_or_default();
        subject::check_name(name)
            .map_err(|why| self.unreadable(file, format!("the stream's name {why}")))?;
        Ok(description)
    }

    /// A file that vanishes unless it is given to [`Self::keep`].
    pub fn draft(&self) -> Result<NamedTempFile> {
        let draft = tempfile::Builder::new().prefix(".unfinished-").tempfile_in(&self.path);
        draft.map_err(|error| self.unwritable(error))
    }

    /// Gives the drafts their names, once all are on the disk, and gives their size.
    pub fn keep(&self, drafts: Vec<(NamedTempFile, &str)>) -> Result<u64> {
        let keep = || {
            let mut bytes = 0;
            for (draft, _) in &drafts {
                draft.as_file().sync_all()?;
                bytes += draft.as_file().metadata()?.len();
            }
            for (draft, name) in drafts {
                draft.persist(self.path.join(name))?;
            }
            File::open(&self.path)?.sync_all().map(|()| bytes)
        };
        keep().map_err(|error| self.unwritable(error))
    }

    pub fn unwritable(&self, error: io::Error) -> Error {
        Error::failed(format!("cannot write to {}: {error}", self.path.display()))
    }

    pub fn unreadable(&self, file: &str, why: impl std::fmt::Display) -> Error {
        Error::usage(format!("cannot read {}: {why}", self.path.join(file).display()))
    }
}
