//! Files of checksummed blocks, which are written once and read a block at a time through a cache.

use std::borrow::Cow;
use std::io;
use std::sync::Arc;

use foldhash::HashMap;

use crate::store::codec::{Put, Reader, checked, with_checksum};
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
    /// The search has had its slice of time.
    Unfinished,
}

impl From<ReadError> for io::Error {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Io(error) => error,
            ReadError::Unfinished => io::ErrorKind::Interrupted.into(),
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
    Timetable,
}

impl Kind {
    fn extension(self) -> &'static str {
        match self {
            Self::Index => ".index",
            Self::Subjects => ".subjects",
            Self::Timetable => ".due",
        }
    }
}

pub struct BlockFile {
    /// Unique within the stream.
    pub number: u64,
    kind: Kind,
    /// Zero if the last checkpoint had no room to save it.
    blocks: u32,
    /// Its bytes, for as long as the disk has no room for them.
    unsaved: Option<Vec<u8>>,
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
        let mut kinds = [Kind::Index, Kind::Subjects, Kind::Timetable].into_iter();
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
        if at < self.blocks { files.cached(self, at) } else { Err(self.damaged()) }
    }

    fn read_whole(&self, files: &Files) -> Found<Cow<'_, [u8]>> {
        match &self.unsaved {
            Some(bytes) => Ok(bytes.into()),
            None => Ok(files
                .folder
                .read(&self.name())
                .map_err(ReadError::Io)?
                .unwrap_or_default()
                .into()),
        }
    }

    /// Each block of the file's `bytes`, with its checksum.
    fn split<'a>(&self, bytes: &'a [u8]) -> Found<Vec<&'a [u8]>> {
        let offsets = bytes.get(..offsets_length(self.blocks as usize)).and_then(checked);
        let blocks: Option<Vec<_>> =
            (0..self.blocks).map(|at| bytes.get(extent(offsets?, at)?)).collect();
        blocks.filter(|blocks| !blocks.is_empty()).ok_or(self.damaged())
    }

    /// Checks every block, as the disk has it now.
    pub fn verify(&self, files: &Files) -> Found<()> {
        let is_intact =
            self.split(&self.read_whole(files)?)?.into_iter().all(|it| checked(it).is_some());
        if is_intact { Ok(()) } else { Err(self.damaged()) }
    }

    /// Becomes a new file, in which some blocks differ.
    pub fn replace_blocks(&mut self, files: &mut Files, changes: &[(u32, Block)]) -> Found<()> {
        let old = self.read_whole(files)?;
        let new: Vec<_> =
            changes.iter().map(|(at, block)| (*at, with_checksum(block.to_vec()))).collect();
        let mut blocks = self.split(&old)?;
        for (at, block) in &new {
            *blocks.get_mut(*at as usize).ok_or(self.damaged())? = block;
        }
        let mut bytes = offsets(blocks.iter().map(|block| block.len()));
        blocks.iter().for_each(|block| bytes.extend_from_slice(block));
        files.retire(self);
        *self = files.adopt(self.kind, self.blocks, bytes);
        Ok(())
    }

    pub fn encode(&self, out: &mut Vec<u8>) {
        out.put(self.number);
        out.put(if self.is_saved() { self.blocks.into() } else { 0 });
    }

    pub fn decode(reader: &mut Reader, kind: Kind) -> Option<Self> {
        Some(Self { number: reader.number()?, kind, blocks: reader.small()?, unsaved: None })
    }
}

/// An offset for each block and one for the end, then a checksum.
fn offsets_length(blocks: usize) -> usize {
    (blocks + 2) * 4
}

/// The start of a file whose blocks have these lengths, with room for the rest.
fn offsets(lengths: impl ExactSizeIterator<Item = usize>) -> Vec<u8> {
    let mut end = offsets_length(lengths.len());
    let ends = [0].into_iter().chain(lengths).flat_map(|length| {
        end += length;
        (end as u32).to_le_bytes()
    });
    let mut bytes = with_checksum(ends.collect());
    bytes.reserve_exact(end - bytes.len());
    bytes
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
        let mut bytes = offsets(blocks.iter().map(|block| block.len() + 4));
        for block in &blocks {
            bytes.extend_from_slice(block);
            bytes.extend(crc32fast::hash(block).to_le_bytes());
        }
        self.adopt(kind, blocks.len() as u32, bytes)
    }

    fn adopt(&mut self, kind: Kind, blocks: u32, bytes: Vec<u8>) -> BlockFile {
        let mut file = BlockFile { blocks, unsaved: Some(bytes), ..self.absent(kind) };
        self.save(&mut file);
        file
    }

    /// Moves a file from memory to the disk, if that has room. What is left of a spent reserve is
    /// kept for records, which nothing could make again.
    pub fn save(&mut self, file: &mut BlockFile) {
        let Some(bytes) = file.unsaved.as_ref().filter(|_| self.reserve.is_held()) else { return };
        if self.folder.write(&file.name(), bytes).is_ok() {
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
            OFFSETS => 0..offsets_length(file.blocks as usize),
            _ => extent(self.cached(file, OFFSETS)?, at).ok_or(file.damaged())?,
        };
        if let Some(bytes) = &file.unsaved {
            return bytes.get(place).and_then(checked).map(Block::from).ok_or(file.damaged());
        }
        let (path, mut bytes) = (self.folder.file(&file.name()), Vec::new());
        let read = self.folder.disk.read_at(&path, place.start as u64, place.len(), &mut bytes);
        if_present(read).map_err(ReadError::Io)?;
        checked(&bytes).map(Block::from).ok_or(file.damaged())
    }
}
