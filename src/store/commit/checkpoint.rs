//! The disk work of a checkpoint.

use std::io;
use std::sync::Arc;

use super::Shared;
use super::append::{Mark, TailFile};
use crate::store::codec::{Put, Reader};
use crate::store::disk::Folder;
use crate::store::record::{FileId, Framing, Record};
use crate::store::search::Retired;
use crate::store::two_copy_file;

pub const STATE_FILE: &str = "state";
/// Retired files that a commit deletes itself. More than that go in the background.
const DELETED_AT_ONCE: usize = 4;

/// An erased message's frame, which is written over once the checkpoint no longer needs it.
#[derive(Debug, Clone, Copy)]
pub struct Overwrite {
    pub file: FileId,
    pub offset: u32,
    pub length: u32,
    pub seq: u64,
    pub time: i64,
}

impl Overwrite {
    pub fn run_all(overwrites: &[Self], stream: u64, folder: &Folder) -> io::Result<()> {
        for in_one_file in overwrites.chunk_by(|a, b| a.file == b.file) {
            let name = in_one_file[0].file.log();
            for &Self { file, offset, length, seq, time } in in_one_file {
                let (record, mut frame) =
                    (Record::Erased { seq, time, length: length as usize }, Vec::new());
                Framing::new(stream, file).write(&mut frame, offset as usize, &record);
                folder.disk.write_at(&folder.file(&name), offset.into(), &frame)?;
            }
            folder.sync(&name)?;
        }
        Ok(())
    }

    pub fn encode(&self, out: &mut Vec<u8>) {
        [self.file.generation, self.seq, self.time as u64].into_iter().for_each(|it| out.put(it));
        [self.file.revision, self.offset, self.length]
            .into_iter()
            .for_each(|it| out.put(it.into()));
    }

    pub fn decode(reader: &mut Reader) -> Option<Self> {
        let (generation, seq, time) = (reader.number()?, reader.number()?, reader.time()?);
        let file = FileId { generation, revision: reader.small()? };
        Some(Self { file, offset: reader.small()?, length: reader.small()?, seq, time })
    }
}

pub struct Checkpoint {
    /// The file that it seals, and the bytes of its records.
    pub sealed: (Arc<TailFile>, u32),
    /// The state refers to files whose names are not synced.
    pub has_new_files: bool,
    pub state: Vec<u8>,
    pub mark: Mark,
    pub overwrites: Vec<Overwrite>,
    pub retired: Vec<Retired>,
    /// A reply waits for bytes to be gone from every file.
    pub is_awaited: bool,
}

impl Checkpoint {
    pub(super) fn write(self, shared: &Shared) -> io::Result<()> {
        let (sealed, length) = self.sealed;
        let folder = &sealed.folder;
        if self.has_new_files {
            folder.sync_names()?;
        }
        let save = || two_copy_file::write(folder, STATE_FILE, self.state.clone());
        shared.reserve.spend_on(folder, save)?;
        // Until the mark moves on, opening the log does these again.
        Overwrite::run_all(&self.overwrites, sealed.stream, folder)?;
        self.mark.write(folder);
        sealed.trim(length)?;
        let mut now = self.retired;
        if self.is_awaited {
            shared.background.wait();
        } else if now.len() > DELETED_AT_ONCE && shared.reserve.is_held() {
            let (later, owned): (Vec<_>, _) =
                (now.extract_if(.., |it| !it.damaged).collect(), folder.clone());
            let delete = move || later.iter().for_each(|file| drop(file.dispose(&owned)));
            shared.background.start(&*folder.disk, delete);
        }
        now.iter().try_for_each(|file| file.dispose(folder))
    }
}
