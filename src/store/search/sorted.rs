//! Names in order, each with a value, in a block file. Its last two blocks are a Bloom filter of
//! the names, and the first name of each block. So a search reads one block of names at most.

use std::ops::Range;

use super::{Block, BlockFile, Files, Found, Kind, Ordered, Sieve};
use crate::store::codec::{Put, Reader};
use crate::store::work;

/// So that a place in a block fits a byte.
const MOST_ENTRIES: usize = 256;
/// With five bits set for each name, about one absent name in seventy passes the filter.
const BLOOM_BITS_PER_NAME: usize = 12;

/// Entries, the offset of each (4 bytes), and their count (4).
#[derive(Clone, Copy)]
pub struct SortedBlock<'a> {
    entries: &'a [u8],
    offsets: &'a [[u8; 4]],
}

impl<'a> SortedBlock<'a> {
    /// Bytes that are no such block give an empty one.
    #[inline]
    pub fn new(bytes: &'a [u8]) -> Self {
        let parts = bytes.split_last_chunk().and_then(|(rest, count)| {
            rest.split_at_checked(rest.len().checked_sub(u32::from_le_bytes(*count) as usize * 4)?)
        });
        let (entries, offsets) = parts.unwrap_or_default();
        Self { entries, offsets: offsets.as_chunks().0 }
    }

    pub fn len(self) -> usize {
        self.offsets.len()
    }

    #[inline]
    fn reader(self, offset: [u8; 4]) -> Reader<'a> {
        Reader(self.entries.get(u32::from_le_bytes(offset) as usize..).unwrap_or_default())
    }

    /// The name and the value of an entry.
    #[inline]
    pub fn get(self, at: usize) -> Option<(&'a [u8], &'a [u8])> {
        let mut reader = self.reader(*self.offsets.get(at)?);
        Some((reader.bytes()?, reader.bytes()?))
    }

    fn iter(self) -> impl Iterator<Item = (&'a [u8], &'a [u8])> {
        (0..self.len()).filter_map(move |at| self.get(at))
    }

    fn partition_point(self, is_before: impl Fn(&[u8]) -> bool) -> usize {
        let name = |offset: &[u8; 4]| self.reader(*offset).bytes().unwrap_or_default();
        self.offsets.partition_point(|offset| is_before(name(offset)))
    }
}

#[derive(Default)]
struct BlockWriter {
    bytes: Vec<u8>,
    offsets: Vec<[u8; 4]>,
}

impl BlockWriter {
    fn push(&mut self, name: &[u8], value: &[u8]) {
        self.offsets.push((self.bytes.len() as u32).to_le_bytes());
        self.bytes.put_bytes(name);
        self.bytes.put_bytes(value);
    }

    fn finish(&mut self) -> Block {
        self.bytes.extend_from_slice(self.offsets.as_flattened());
        self.bytes.extend((self.offsets.len() as u32).to_le_bytes());
        let block = self.bytes[..].into();
        self.bytes.clear();
        self.offsets.clear();
        block
    }
}

/// Which word of a filter stands for a name, and which of its bits.
fn bloom_bits(hash: u64, words: usize) -> (usize, u64) {
    let bits = (0..5).fold(0, |bits, at| bits | 1 << (hash >> (6 * at) & 63));
    ((((hash >> 32) * words as u64) >> 32) as usize, bits)
}

fn hash(name: &[u8]) -> u64 {
    let mix = crate::store::codec::mix;
    let (words, rest) = name.as_chunks();
    let last = rest.iter().fold(name.len() as u64, |word, byte| word << 8 | u64::from(*byte));
    mix(words.iter().fold(mix(last), |hash, word| mix(hash ^ u64::from_le_bytes(*word))))
}

/// The block that lists the first name of each block, with that block's number.
fn list_first_names<'a>(firsts: impl Iterator<Item = (&'a [u8], u32)>) -> Block {
    let mut writer = BlockWriter::default();
    firsts.for_each(|(name, number)| writer.push(name, &number.to_le_bytes()));
    writer.finish()
}

/// Nothing, for a block whose names have all been struck out.
fn first_in(block: &[u8], number: u32) -> Option<(&[u8], u32)> {
    SortedBlock::new(block).get(0).map(|(name, _)| (name, number))
}

fn block_number(value: &[u8]) -> Option<u32> {
    Reader(value).array().map(u32::from_le_bytes)
}

pub struct SortedWriter {
    blocks: Vec<Block>,
    /// Blocks at the start of the file that are the caller's.
    leading: usize,
    block_size: usize,
    open: BlockWriter,
    hashes: Vec<u64>,
}

impl SortedWriter {
    pub fn new(files: &Files, leading: usize) -> Self {
        let (blocks, open, hashes) = Default::default();
        Self { blocks, leading, block_size: files.sizes.block(), open, hashes }
    }

    pub fn len(&self) -> usize {
        self.hashes.len()
    }

    /// The block that the next entry will be in, and its place there.
    pub fn next_place(&self) -> (u32, u8) {
        ((self.leading + self.blocks.len()) as u32, self.open.offsets.len() as u8)
    }

    /// Names must come in order.
    pub fn push(&mut self, name: &[u8], value: &[u8]) {
        work::count(1);
        self.hashes.push(hash(name));
        self.open.push(name, value);
        if self.open.bytes.len() >= self.block_size || self.open.offsets.len() == MOST_ENTRIES {
            self.blocks.push(self.open.finish());
        }
    }

    pub fn finish(mut self, files: &mut Files, kind: Kind, mut blocks: Vec<Block>) -> BlockFile {
        debug_assert_eq!(blocks.len(), self.leading);
        blocks.append(&mut self.blocks);
        blocks.extend((!self.open.offsets.is_empty()).then(|| self.open.finish()));
        let sorted = self.leading..blocks.len();
        let mut words = vec![0_u64; self.hashes.len() * BLOOM_BITS_PER_NAME / 64 + 1];
        for hash in self.hashes {
            let (word, bits) = bloom_bits(hash, words.len());
            words[word] |= bits;
        }
        blocks.push(words.iter().flat_map(|word| word.to_le_bytes()).collect());
        blocks.push(list_first_names(sorted.filter_map(|at| first_in(&blocks[at], at as u32))));
        files.create(kind, blocks)
    }
}

impl BlockFile {
    fn first_names<'a>(&'a self, files: &'a mut Files) -> Found<SortedBlock<'a>> {
        Ok(SortedBlock::new(self.block(files, self.blocks().wrapping_sub(1))?))
    }

    /// The block that `name` would be in.
    fn block_for(&self, files: &mut Files, name: &[u8]) -> Found<Option<u32>> {
        let firsts = self.first_names(files)?;
        let at = firsts.partition_point(|first| first <= name).saturating_sub(1);
        Ok(firsts.get(at).and_then(|(_, value)| block_number(value)))
    }

    pub fn first_name(&self, files: &mut Files) -> Found<Option<Box<[u8]>>> {
        Ok(self.first_names(files)?.get(0).map(|(name, _)| name.into()))
    }

    pub fn find<'a>(&'a self, files: &'a mut Files, name: &[u8]) -> Found<Option<&'a [u8]>> {
        work::count(1);
        let words = self.block(files, self.blocks().wrapping_sub(2))?.as_chunks().0;
        let (word, bits) = bloom_bits(hash(name), words.len());
        if words.get(word).is_some_and(|word| u64::from_le_bytes(*word) & bits != bits) {
            return Ok(None);
        }
        let Some(block) = self.block_for(files, name)? else { return Ok(None) };
        let block = SortedBlock::new(self.block(files, block)?);
        let entry = block.get(block.partition_point(|other| other < name));
        Ok(entry.filter(|(found, _)| *found == name).map(|(_, value)| value))
    }

    /// Replaces the file by a copy without `names`, which are in order. Blocks keep their numbers.
    pub fn strike_out(&mut self, files: &mut Files, names: &[&[u8]]) -> Found<()> {
        let mut changed = Vec::new();
        for name in names {
            if self.find(files, name)?.is_some() {
                changed.extend(self.block_for(files, name)?);
            }
        }
        if changed.is_empty() {
            return Ok(());
        }
        changed.dedup();
        let (mut changes, mut writer) = (Vec::new(), BlockWriter::default());
        for at in changed {
            let entries = SortedBlock::new(self.block(files, at)?).iter();
            let kept = entries.filter(|(name, _)| names.binary_search(name).is_err());
            kept.for_each(|(name, value)| writer.push(name, value));
            changes.push((at, writer.finish()));
        }
        let firsts = self.first_names(files)?.iter().filter_map(|(name, value)| {
            let number = block_number(value)?;
            match changes.binary_search_by_key(&number, |(at, _)| *at) {
                Ok(change) => first_in(&changes[change].1, number),
                Err(_) => Some((name, number)),
            }
        });
        changes.push((self.blocks() - 1, list_first_names(firsts)));
        self.replace_blocks(files, &changes)
    }
}

/// Goes through a file's names in order, from the first [`Ordered::seek`].
pub struct SortedCursor<'a> {
    file: &'a BlockFile,
    /// The current block and its number, or nothing past the end.
    block: Option<(Block, u32)>,
    at: usize,
    /// Where the current entry lies in its block.
    name: Range<usize>,
    value: Range<usize>,
}

impl<'a> SortedCursor<'a> {
    pub fn new(file: &'a BlockFile) -> Self {
        Self { file, block: None, at: 0, name: 0..0, value: 0..0 }
    }

    pub fn value(&self) -> &[u8] {
        self.block.as_ref().map_or(&[], |(block, _)| &block[self.value.clone()])
    }

    /// Moves to entry `at` of the current block, or to the first one of a later block.
    fn move_to(&mut self, files: &mut Files, at: usize) -> Found<()> {
        self.at = at;
        while let Some((block, number)) = &self.block {
            if let Some((name, value)) = SortedBlock::new(block).get(self.at) {
                let within = |part: &[u8]| {
                    let start = part.as_ptr().addr() - block.as_ptr().addr();
                    start..start + part.len()
                };
                (self.name, self.value) = (within(name), within(value));
                break;
            }
            let next = Some(number + 1).filter(|next| next + 2 < self.file.blocks());
            self.enter(files, next)?;
        }
        Ok(())
    }

    fn enter(&mut self, files: &mut Files, number: Option<u32>) -> Found<()> {
        let load = |number| Ok((self.file.block(files, number)?.clone(), number));
        (self.block, self.at) = (number.map(load).transpose()?, 0);
        Ok(())
    }
}

impl Ordered for SortedCursor<'_> {
    #[inline]
    fn name(&self) -> Option<&[u8]> {
        self.block.as_ref().map(|(block, _)| &block[self.name.clone()])
    }

    fn advance(&mut self, files: &mut Files) -> Found<()> {
        self.move_to(files, self.at + 1)
    }

    fn skim(&mut self, files: &mut Files, sieve: &mut Sieve) -> Found<()> {
        let block = SortedBlock::new(self.block.as_ref().map_or(&[], |(block, _)| block));
        let rest = block.offsets.get(self.at + 1..).unwrap_or_default().iter();
        let names = rest.map(|offset| block.reader(*offset).bytes().unwrap_or_default());
        let dropped = names.take_while(|name| sieve.drops(name)).count();
        self.move_to(files, self.at + 1 + dropped)
    }

    fn seek(&mut self, files: &mut Files, target: &[u8]) -> Found<()> {
        let place = |cursor: &Self| {
            let block = SortedBlock::new(&cursor.block.as_ref()?.0);
            Some((block.partition_point(|name| name < target), block.len()))
        };
        if let Some((at, _)) = place(self).filter(|(at, length)| (1..*length).contains(at)) {
            return self.move_to(files, at);
        }
        let number = self.file.block_for(files, target)?;
        self.enter(files, number)?;
        self.move_to(files, place(self).map_or(0, |(at, _)| at))
    }
}
