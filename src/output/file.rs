//! Results that go to a file and may hold secrets.

use std::fs::OpenOptions;
use std::io::Write;
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;

use crate::error::{Error, Kind, Result};

/// Writes a new file that only its owner can read. It never replaces one.
pub fn save_private(path: &Path, contents: &[u8]) -> Result<()> {
    let file = OpenOptions::new().write(true).create_new(true).mode(0o600).open(path);
    let written = file.and_then(|mut file| file.write_all(contents).and_then(|()| file.sync_all()));
    written.map_err(|error| {
        let is_taken = error.kind() == std::io::ErrorKind::AlreadyExists;
        let kind = if is_taken { Kind::Conflict } else { Kind::Failed };
        Error::new(kind, format!("cannot write {}: {error}", path.display()))
    })
}
