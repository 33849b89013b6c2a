//! Where `get` writes an object.

use std::fs::{File, Permissions};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use crate::error::{Error, Result, quoted};
use crate::output::{Ui, prompt};

/// A file that appears under its name only when it is whole. Dropping it leaves nothing.
pub struct Destination {
    pub path: PathBuf,
    /// `None` for a device or a pipe, which is written to and never replaced.
    partial: Option<TempPath>,
    replaces: bool,
}

/// The last part of an object's name, which cannot lead out of a folder.
fn file_name(object: &str) -> Result<&str> {
    let name = object.rsplit(['/', '\\']).next().unwrap_or_default();
    if ["", ".", ".."].contains(&name) || name.contains(char::is_control) {
        return Err(Error::usage(format!("{} does not end in a file's name", quoted(object)))
            .hint("name the file with -O FILE"));
    }
    Ok(name)
}

pub fn unwritable(path: &Path, error: io::Error) -> Error {
    Error::failed(format!("cannot write {}: {error}", path.display()))
}

impl Destination {
    /// `output` is a file or a folder; without it, the current folder is meant.
    pub fn choose(
        ui: &Ui,
        output: Option<&Path>,
        object: &str,
        force: bool,
    ) -> Result<(Self, File)> {
        let path = match output {
            None => file_name(object)?.into(),
            Some(folder) if folder.is_dir() => folder.join(file_name(object)?),
            Some(path) if path.metadata().is_ok_and(|it| !it.is_file()) => {
                let device =
                    File::options().write(true).open(path).map_err(|it| unwritable(path, it))?;
                return Ok((Self { path: path.into(), partial: None, replaces: false }, device));
            }
            // Only a link that the user named is followed.
            Some(path) if path.is_symlink() => {
                path.canonicalize().map_err(|it| unwritable(path, it))?
            }
            Some(path) => path.into(),
        };
        let existing = path.symlink_metadata().ok();
        if existing.is_some() && !force {
            if !ui.is_interactive() {
                return Err(Error::usage(format!("{} exists", path.display()))
                    .hint("add --force to replace it, or name another file with -O"));
            }
            if !prompt::confirm(&format!("Really replace {}?", path.display()))? {
                return Err(Error::failed("nothing was changed"));
            }
        }
        let replaces = force || existing.is_some();
        // A private file stays private; a new one gets what the umask leaves.
        let mode =
            existing.filter(|it| it.is_file()).map_or(0o666, |it| it.permissions().mode() & 0o777);
        let (file, partial) = tempfile::Builder::new()
            .prefix(".natsy-")
            .permissions(Permissions::from_mode(mode))
            .tempfile_in(path.parent().unwrap_or(&path))
            .map_err(|error| unwritable(&path, error.kind().into()))?
            .into_parts();
        Ok((Self { path, partial: Some(partial), replaces }, file))
    }

    pub fn complete(self) -> Result<PathBuf> {
        let moved = match self.partial {
            Some(partial) if self.replaces => partial.persist(&self.path),
            Some(partial) => partial.persist_noclobber(&self.path),
            None => Ok(()),
        };
        moved.map_err(|failure| unwritable(&self.path, failure.error)).map(|()| self.path)
    }
}
