//! `--dump`: each message as JSON, in a file of its own or ended by a NUL.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::json;

use crate::error::{Error, Result};
use crate::output::event;
use crate::protocol::message::Message;

pub enum Dump {
    Stdout,
    /// With whether each file must be on the disk before its message is acknowledged.
    Folder(PathBuf, bool),
}

impl Dump {
    pub fn open(place: &Path, syncs: bool) -> Result<Self> {
        if place == Path::new("-") {
            return Ok(Self::Stdout);
        }
        std::fs::create_dir_all(place).map_err(|error| unwritable(place, error))?;
        Ok(Self::Folder(place.into(), syncs))
    }

    /// Gives what is to be printed.
    pub fn save(&self, message: &Message, count: u64) -> Result<Vec<u8>> {
        let line = event::as_json_line(&json!(message));
        let Self::Folder(folder, syncs) = self else {
            return Ok(format!("{}\0", line.trim_end()).into());
        };
        let number = message.stored.as_ref().map_or(count, |stored| stored.seq);
        write(folder, number, &line, *syncs).map_err(|error| unwritable(folder, error))?;
        Ok(Vec::new())
    }
}

/// An earlier run's file is never replaced: the name then gets a suffix.
fn write(folder: &Path, number: u64, line: &str, syncs: bool) -> io::Result<()> {
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(line.as_bytes())?;
    if syncs {
        file.as_file().sync_all()?;
    }
    let mut name = format!("{number}.json");
    for attempt in 2.. {
        match file.persist_noclobber(folder.join(name)) {
            Ok(_) => break,
            Err(failure) if failure.error.kind() == io::ErrorKind::AlreadyExists => {
                (file, name) = (failure.file, format!("{number}-{attempt}.json"));
            }
            Err(failure) => return Err(failure.error),
        }
    }
    if syncs { std::fs::File::open(folder)?.sync_all() } else { Ok(()) }
}

fn unwritable(folder: &Path, error: io::Error) -> Error {
    Error::failed(format!("cannot write to {}: {error}", folder.display()))
}
