//! Files that nothing else could rebuild are kept twice, as `NAME.a` and `NAME.b`.

use std::io;

use super::codec::{checked, with_checksum};
use super::disk::Folder;

pub enum Copies {
    Missing,
    /// A copy exists, but neither is intact.
    Unreadable,
    /// `agreed` is false when the other copy is missing, damaged or from another write.
    Found {
        content: Vec<u8>,
        agreed: bool,
    },
}

fn names(name: &str) -> [String; 2] {
    ["a", "b"].map(|copy| format!("{name}.{copy}"))
}

/// After a crash, each copy is whole, and either old or new.
pub fn write(folder: &Folder, name: &str, content: Vec<u8>) -> io::Result<()> {
    let bytes = with_checksum(content);
    for copy in names(name) {
        folder.replace(&copy, &bytes)?;
    }
    folder.sync_names()
}

/// Like [`write`], and if a reader finds both copies new, then a power loss cannot undo that.
pub fn write_in_order(folder: &Folder, name: &str, content: Vec<u8>) -> io::Result<()> {
    let bytes = with_checksum(content);
    names(name)
        .iter()
        .try_for_each(|copy| folder.replace(copy, &bytes).and_then(|()| folder.sync_names()))
}

/// Fails unless the disk has room to write content of this size.
pub fn check_room(folder: &Folder, name: &str, size: usize) -> io::Result<()> {
    let (drafts, zeros) = (names(name).map(|copy| copy + ".tmp"), vec![0; size]);
    let written = drafts.iter().try_for_each(|draft| folder.write(draft, &zeros));
    drafts.iter().try_for_each(|draft| folder.remove(draft)).and(written)
}

pub fn read(folder: &Folder, name: &str) -> io::Result<Copies> {
    let [first, second] = names(name).map(|copy| folder.read(&copy));
    let agreed = matches!((&first, &second), (Ok(first), Ok(second)) if first == second);
    let mut worst = Ok(Copies::Missing);
    for copy in [first, second] {
        match copy {
            Ok(Some(mut content)) => match checked(&content).map(<[u8]>::len) {
                Some(length) => {
                    content.truncate(length);
                    return Ok(Copies::Found { content, agreed });
                }
                None => worst = worst.and(Ok(Copies::Unreadable)),
            },
            Ok(None) => {}
            Err(error) => worst = Err(error),
        }
    }
    worst
}

/// Reads, and makes both copies the one that was read. `agreed` stays false if that fails, as it
/// may on a full disk.
pub fn read_and_mend(folder: &Folder, name: &str) -> io::Result<Copies> {
    let mut copies = read(folder, name)?;
    if let Copies::Found { content, agreed: agreed @ false } = &mut copies {
        *agreed = write(folder, name, content.clone()).is_ok();
    }
    Ok(copies)
}
