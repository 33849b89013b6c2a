//! A backup of every stream, each in a folder of its name.

use std::fs;
use std::path::{Path, PathBuf};

use super::folder::{Format, check_replaceable};
use super::{Backup, Options, Summary};
use crate::client::Connection;
use crate::error::{Error, Kind, Result, quoted, shell_word};
use crate::output::Ui;
use crate::protocol::subject;

/// Backs up each stream that it can, and fails if that was not all of them.
pub async fn save(
    connection: &Connection,
    ui: &Ui,
    path: &Path,
    options: &Options,
) -> Result<Vec<(String, Summary)>> {
    let streams = connection.streams(None).await?;
    connection.check_online(&streams)?;
    if streams.is_empty() {
        let nothing = Error::silent(Kind::NotFound);
        return Err(connection.target.not_found(nothing, "there are no streams to back up"));
    }
    if Format::found_in(path).is_some() {
        let message = format!("{} holds the backup of a single stream", path.display());
        return Err(Error::new(Kind::Conflict, message).hint("name another folder"));
    }
    let names = Vec::from_iter(streams.iter().map(|stream| &*stream.config.name));
    for name in &names {
        // The name comes from the server, and becomes a folder's.
        subject::check_name(name)
            .map_err(|why| Error::failed(format!("the name of stream {} {why}", quoted(name))))?;
        check_replaceable(&path.join(name), name)?;
    }
    let (mut saved, mut failures) = (Vec::new(), Vec::new());
    for name in &names {
        match super::save(connection, ui, name, &path.join(name), options).await {
            Ok(summary) => saved.push((name.to_string(), summary)),
            Err(error) if connection.is_lost() => return Err(error.at(format!("stream {name}"))),
            Err(error) => failures.push(error.at(name)),
        }
    }
    if let Some(first) = failures.first() {
        let causes = String::from_iter(failures.iter().map(|error| format!("\n  {error}")));
        let (failed, all) = (failures.len(), names.len());
        let message = format!("{failed} of {all} streams were not backed up:{causes}");
        return Err(first.clone().reworded(message));
    }
    let is_known = |folder: &PathBuf| names.iter().any(|name| folder.ends_with(name));
    for folder in folders(path)?.iter().filter(|it| !is_known(it) && Format::found_in(it).is_some())
    {
        let folder = folder.display();
        ui.note(format!(
            "{folder} holds an earlier backup, of a stream that is gone; a restore brings it back"
        ));
    }
    Ok(saved)
}

/// The backup in each folder under `path`, in order of name.
pub fn open(path: &Path) -> Result<Vec<Backup>> {
    if Format::found_in(path).is_some() {
        let place = path.display().to_string();
        return Err(Error::usage(format!("{place} holds the backup of a single stream"))
            .hint(format!("`natsy backup restore stream {}` restores it", shell_word(&place))));
    }
    let mut backups: Vec<_> =
        folders(path)?.iter().map(|it| Backup::open(it)).collect::<Result<_>>()?;
    backups.sort_by(|a, b| a.name().cmp(b.name()));
    if let Some([twice, _]) = backups.windows(2).find(|pair| pair[0].name() == pair[1].name()) {
        let name = twice.name();
        return Err(Error::usage(format!("{} holds two backups of stream {name}", path.display())));
    }
    if backups.is_empty() {
        return Err(Error::usage(format!("there is no backup in {}", path.display())));
    }
    Ok(backups)
}

/// No stream's name has a dot, so a hidden folder is someone else's.
fn folders(path: &Path) -> Result<Vec<PathBuf>> {
    let unreadable = |error| Error::usage(format!("cannot read {}: {error}", path.display()));
    let mut folders = Vec::new();
    for entry in fs::read_dir(path).map_err(unreadable)? {
        let entry = entry.map_err(unreadable)?;
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        folders.extend(Some(entry.path()).filter(|path| !is_hidden && path.is_dir()));
    }
    Ok(folders)
}
