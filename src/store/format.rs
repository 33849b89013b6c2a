//! The file that says which format a store has.

use std::io;

use super::disk::Folder;
use super::reserve::Reserve;
use super::two_copy_file::{self, Copies};

/// The newest format that this version reads, and the one that it writes.
pub const FORMAT: u64 = 2;
pub const FORMAT_FILE: &str = "format";

/// Makes a new store, or marks an older one as this format before anything else in it changes.
/// Each of its streams is converted when it is first opened.
pub fn establish(root: &Folder, streams: &Folder, reserve: &Reserve) -> io::Result<()> {
    let write = || {
        let content = format!("natsy store {FORMAT}\n");
        two_copy_file::write_in_order(root, FORMAT_FILE, content.into())
    };
    match two_copy_file::read(root, FORMAT_FILE)? {
        Copies::Found { content, agreed } => match version(&content)? {
            FORMAT if agreed => Ok(()),
            // One good copy will do until there is room for the other.
            FORMAT => write().or_else(|_| root.sync_names()),
            _ => reserve.spend_on(root, write),
        },
        Copies::Missing => {
            root.disk.create_folder(&streams.path)?;
            root.sync_own_name()?;
            root.sync_names()?;
            write()
        }
        Copies::Unreadable => Err(io::Error::other("both copies of its format file are damaged")),
    }
}

fn version(content: &[u8]) -> io::Result<u64> {
    let version = str::from_utf8(content).ok().and_then(|text| text.strip_prefix("natsy store "));
    match version.and_then(|version| version.trim_end().parse::<u64>().ok()) {
        Some(known @ ..=FORMAT) => Ok(known),
        Some(newer) => Err(io::Error::other(format!(
            "it has format {newer}, from a newer natsy, and this one reads up to format {FORMAT}"
        ))),
        None => Err(io::Error::other("its format file is not natsy's")),
    }
}
