//! Files of checksummed blocks, which are written once and read a block at a time through a cache.

use std::io;
use std::sync::Arc;

use foldhash::HashMap;

use crate::store::codec::{Put, Reader, checked};
use crate::store::disk::{Folder, if_present};
use crate::store::reserve::Reserve;
use crate::store::sizes::Sizes;

const SET_ASIDE_FOLDER: &str = "damaged";
/// Stands for the list of offsets that a file begins with.
const OFFSETS: u32 = u32::MAX;

pub type Block = Arc<[u8]>;
pub type Found<T> = Result<T, ReadError>;

#[derive(Debug)]
pub enum ReadError {
    Io(io::Error),
    /// The file with this number must be made again.
    Damaged(u64),
}

impl From<ReadError> for io::Error {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Io(error) => error,
            ReadError::Damaged(_) => {
                Self::other("an index cannot be read back after it is written")
            }
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Index,
    Subjects,
}

impl Kind {
    fn extension(self) -> &'static str {
        match self {
            Self::Index => ".index",
            Self::Subjects => ".subjects",
        }
    }
}

pub struct BlockFile {
    /// Unique within the stream.
    pub number: u64,
    kind: Kind,
    /// Zero if the last checkpoint had no room to save it.
    blocks: u32,
    /// The blocks, for as long as the disk has no room for them.
    unsaved: Option<Vec<Block>>,
}

/// A file that the next checkpoint frees.
pub struct Retired {
    pub name: String,
    /// It is set aside instead of deleted.
    pub damaged: bool,
}

/// One stream's block files.
pub struct Files {
    pub folder: Folder,
    pub sizes: Sizes,
    pub reserve: Arc<Reserve>,
    pub next_number: u64,
    /// New files, which the next commit syncs.
    pub unsynced: Vec<String>,
    pub retired: Vec<Retired>,
    /// Bytes that the cache may hold.
    pub budget: usize,
    /// When `recent` has half the budget it replaces `older`, so blocks in use stay.
    recent: HashMap<(u64, u32), Block>,
    older: HashMap<(u64, u32), Block>,
    recent_bytes: usize,
}

impl Retired {
    pub fn dispose(&self, folder: &Folder) -> io::Result<()> {
        if !self.damaged {
            return folder.remove(&self.name);
        }
        let aside = folder.child(SET_ASIDE_FOLDER);
        folder.disk.create_folder(&aside.path)?;
        folder.sync_names()?;
        if_present(folder.disk.rename(&folder.file(&self.name), &aside.file(&self.name)))?;
        aside.sync_names()
    }
}

impl BlockFile {
    pub fn name(&self) -> String {
        format!("{:08}{}", self.number, self.kind.extension())
    }

    /// The number in the name of a block file.
    pub fn number_of(name: &str) -> Option<u64> {
        let mut kinds = [Kind::Index, Kind::Subjects].into_iter();
        kinds.find_map(|kind| name.strip_suffix(kind.extension()))?.parse().ok()
    }

    pub fn blocks(&self) -> u32 {
        self.blocks
    }

    /// Whether it was never saved, and has to be made before it can be read.
    pub fn is_absent(&self) -> bool {
        self.blocks == 0
    }

    pub fn is_saved(&self) -> bool {
        !self.is_absent() && self.unsaved.is_none()
    }

    pub fn damaged(&self) -> ReadError {
        ReadError::Damaged(self.number)
    }

    #[inline]
    pub fn block<'a>(&'a self, files: &'a mut Files, at: u32) -> Found<&'a Block> {
        match &self.unsaved {
            Some(blocks) => blocks.get(at as usize).ok_or(self.damaged()),
            None if at >= self.blocks => Err(self.damaged()),
            None => files.cached(self, at),
        }
    }

    /// Every block, as the disk has it now.
    pub fn read_whole(&self, files: &Files) -> Found<Vec<Block>> {
        if let Some(blocks) = &self.unsaved {
            return Ok(blocks.clone());
        }
        let bytes = files.folder.read(&self.name()).map_err(ReadError::Io)?.unwrap_or_default();
        let offsets = bytes.get(..self.offsets_length()).and_then(checked);
        let block = |at| Some(checked(bytes.get(extent(offsets?, at)?)?)?.into());
        let blocks: Option<Vec<Block>> = (0..self.blocks).map(block).collect();
        blocks.filter(|blocks| !blocks.is_empty()).ok_or(self.damaged())
    }

    /// An offset for each block and one for the end, then a checksum.
    fn offsets_length(&self) -> usize {
        (self.blocks as usize + 2) * 4
    }

    pub fn encode(&self, out: &mut Vec<u8>) {
        out.put(self.number);
        out.put(if self.is_saved() { self.blocks.into() } else { 0 });
    }

    pub fn decode(reader: &mut Reader, kind: Kind) -> Option<Self> {
        Some(Self { number: reader.number()?, kind, blocks: reader.small()?, unsaved: None })
    }
}

fn extent(offsets: &[u8], at: u32) -> Option<std::ops::Range<usize>> {
    let offset = |at| Some(u32::from_le_bytes(*offsets.as_chunks().0.get(at)?) as usize);
    Some(offset(at as usize)?..offset(at as usize + 1)?)
}

impl Files {
    pub fn new(folder: Folder, sizes: Sizes, reserve: Arc<Reserve>, next_number: u64) -> Self {
        Self {
            folder,
            sizes,
            reserve,
            next_number,
            unsynced: Vec::new(),
            retired: Vec::new(),
            budget: sizes.cache(0),
            recent: HashMap::default(),
            older: HashMap::default(),
            recent_bytes: 0,
        }
    }

    /// A file that is made when it is first read.
    pub fn absent(&mut self, kind: Kind) -> BlockFile {
        self.next_number += 1;
        BlockFile { number: self.next_number - 1, kind, blocks: 0, unsaved: None }
    }

    /// A new file. No block may be empty.
    pub fn create(&mut self, kind: Kind, blocks: Vec<Block>) -> BlockFile {
        let count = blocks.len() as u32;
        let mut file = BlockFile { blocks: count, unsaved: Some(blocks), ..self.absent(kind) };
        self.save(&mut file);
        file
    }

    /// Moves a file from memory to the disk, if that has room. What is left of a spent reserve is
    /// kept for records, which nothing could make again.
    pub fn save(&mut self, file: &mut BlockFile) {
        let Some(blocks) = file.unsaved.as_ref().filter(|_| self.reserve.is_held()) else { return };
        let size = blocks.iter().map(|block| block.len() + 4).sum::<usize>();
        let mut end = file.offsets_length();
        let mut bytes = Vec::with_capacity(end + size);
        bytes.extend((end as u32).to_le_bytes());
        for block in blocks {
            end += block.len() + 4;
            bytes.extend((end as u32).to_le_bytes());
        }
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        for block in blocks {
            bytes.extend_from_slice(block);
            bytes.extend(crc32fast::hash(block).to_le_bytes());
        }
        if self.folder.write(&file.name(), &bytes).is_ok() {
            self.unsynced.push(file.name());
            file.unsaved = None;
        }
    }

    pub fn retire(&mut self, file: &BlockFile) {
        for key in (0..file.blocks).chain([OFFSETS]).map(|at| (file.number, at)) {
            self.recent_bytes -= self.recent.remove(&key).map_or(0, |block| block.len());
            self.older.remove(&key);
        }
        if file.is_saved() {
            self.retired.push(Retired { name: file.name(), damaged: false });
        }
    }

    #[inline]
    fn cached(&mut self, file: &BlockFile, at: u32) -> Found<&Block> {
        let key = (file.number, at);
        if !self.recent.contains_key(&key) {
            self.fetch(file, at)?;
        }
        self.recent.get(&key).ok_or(file.damaged())
    }

    fn fetch(&mut self, file: &BlockFile, at: u32) -> Found<()> {
        let block = match self.older.remove(&(file.number, at)) {
            Some(block) => block,
            None => self.read(file, at)?,
        };
        if self.recent_bytes > self.budget / 2 {
            std::mem::swap(&mut self.recent, &mut self.older);
            self.recent.clear();
            self.recent_bytes = 0;
        }
        self.recent_bytes += block.len();
        self.recent.insert((file.number, at), block);
        Ok(())
    }

    fn read(&mut self, file: &BlockFile, at: u32) -> Found<Block> {
        let place = match at {
            OFFSETS => 0..file.offsets_length(),
            _ => extent(self.cached(file, OFFSETS)?, at).ok_or(file.damaged())?,
        };
        let (path, mut bytes) = (self.folder.file(&file.name()), Vec::new());
        let read = self.folder.disk.read_at(&path, place.start as u64, place.len(), &mut bytes);
        if_present(read).map_err(ReadError::Io)?;
        checked(&bytes).map(Block::from).ok_or(file.damaged())
    }
}
