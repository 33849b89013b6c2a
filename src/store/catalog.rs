//! Making, changing, deleting and listing streams.
//!
//! Each stream's settings are in its own folder. A store with many streams also keeps a copy of them
//! all in one file, so that opening it takes one read. That file is deleted before any of them changes.

use std::collections::BTreeMap;
use std::io;

use super::Store;
use super::codec::{Put, Reader, checked, with_checksum};
use super::disk::{Folder, if_present};
use super::two_copy_file::{self, Copies};

const CONFIG_FILE: &str = "config";
const CATALOG_FILE: &str = "catalog";
/// The catalog is written again once this many streams are not in it.
const MOST_UNLISTED: usize = 16;

pub struct Listed {
    pub id: u64,
    /// `None` if both copies are unreadable.
    pub settings: Option<Vec<u8>>,
}

fn decode(file: &[u8]) -> Option<BTreeMap<u64, &[u8]>> {
    let entries = Reader(checked(file)?).list(|reader| Some((reader.number()?, reader.bytes()?)));
    entries.map(BTreeMap::from_iter)
}

fn encode(listed: &[Listed]) -> Vec<u8> {
    let readable = || listed.iter().filter_map(|it| Some((it.id, it.settings.as_ref()?)));
    let mut out = Vec::new();
    out.put(readable().count() as u64);
    for (id, settings) in readable() {
        out.put(id);
        out.put_bytes(settings);
    }
    with_checksum(out)
}

impl Store {
    pub fn list(&self) -> io::Result<Vec<Listed>> {
        let file = self.root.read(CATALOG_FILE)?.unwrap_or_default();
        let known = decode(&file).unwrap_or_default();
        let (mut listed, mut unlisted) = (Vec::new(), 0);
        for name in self.streams.disk.list(&self.streams.path)? {
            if let Ok(id) = u64::from_str_radix(&name, 16) {
                let settings = match known.get(&id) {
                    Some(settings) => Some(settings.to_vec()),
                    None => self.settings(id)?.inspect(|_| unlisted += 1),
                };
                listed.push(Listed { id, settings });
            } else if name.ends_with(".tmp") {
                // A stream that was being made or deleted.
                self.streams.sync_names()?;
                if_present(self.streams.disk.remove_folder(&self.streams.file(&name)))?;
            }
        }
        listed.sort_by_key(|stream| stream.id);
        if unlisted >= MOST_UNLISTED {
            // Without it, the next open is only slower.
            let _ = self.root.write(CATALOG_FILE, &encode(&listed));
        }
        Ok(listed)
    }

    /// Reads a stream's settings, mending a damaged copy from the other.
    pub fn settings(&self, id: u64) -> io::Result<Option<Vec<u8>>> {
        Ok(match two_copy_file::read_and_mend(&self.streams.stream(id), CONFIG_FILE)? {
            Copies::Found { content, .. } => Some(content),
            Copies::Missing | Copies::Unreadable => None,
        })
    }

    pub fn create(&self, id: u64, settings: Vec<u8>) -> io::Result<()> {
        let (folder, disk) = (self.streams.stream(id), &self.streams.disk);
        let draft = Folder { path: folder.path.with_extension("tmp"), ..folder.clone() };
        disk.create_folder(&draft.path)?;
        two_copy_file::write(&draft, CONFIG_FILE, settings)?;
        disk.rename(&draft.path, &folder.path)?;
        self.streams.sync_names().inspect_err(|_| drop(disk.rename(&folder.path, &draft.path)))
    }

    pub fn update(&self, id: u64, settings: Vec<u8>) -> io::Result<()> {
        self.drop_catalog()?;
        let folder = self.streams.stream(id);
        let write = || two_copy_file::write_in_order(&folder, CONFIG_FILE, settings.clone());
        self.shared.reserve.spend_on(&folder, write)
    }

    /// Frees something that may hold millions of allocations, without keeping the caller.
    pub fn drop_in_background(&self, large: impl Send + 'static) {
        self.shared.background.start(&*self.streams.disk, move || drop(large));
    }

    /// The stream is gone when this returns, and its files soon after.
    pub fn delete(&self, id: u64) -> io::Result<()> {
        self.drop_catalog()?;
        let (path, disk) = (self.streams.stream(id).path, self.streams.disk.clone());
        // Not the name of a draft, in case the id is used again at once.
        let doomed = path.with_extension("deleted.tmp");
        if_present(disk.rename(&path, &doomed))?;
        self.streams.sync_names().inspect_err(|_| drop(disk.rename(&doomed, &path)))?;
        self.shared
            .background
            .start(&*self.streams.disk, move || drop(disk.remove_folder(&doomed)));
        if !self.shared.reserve.is_held() {
            // The next request may need the room.
            self.shared.background.wait();
        }
        Ok(())
    }

    fn drop_catalog(&self) -> io::Result<()> {
        self.root.remove(CATALOG_FILE)?;
        self.root.sync_names()
    }
}
