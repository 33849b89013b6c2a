//! A sealed segment's index, in a block file: the first sequence of each block of rows, the rows,
//! the slots in order of expiry, the slots of busy subjects, and then the subjects in order.

use std::ops::ControlFlow;

use super::rows::{self, ROWS_PER_BLOCK, Row, RowBlock};
use super::{OpenIndex, Slots};
use crate::store::codec::{Put, Reader};
use crate::store::search::{
    Block, BlockFile, Files, Filter, Found, Kind, SortedBlock, SortedCursor, SortedWriter,
    partition_point,
};

const EXPIRIES_PER_BLOCK: usize = 1024;
/// A subject with more slots has them in a block of their own, so that its name is quick to read.
const MOST_INLINE_SLOTS: usize = 64;

pub struct SealedIndex {
    pub file: BlockFile,
    slots: usize,
    /// How many messages have a time to live, and how many of those are known to be gone.
    expiring: usize,
    expired: usize,
}

/// The block of rows that was read last, by its file's number and its own.
#[derive(Default)]
pub struct LastRows(Option<((u64, usize), RowBlock)>);

/// A subject's value begins with the place in its block that it was written at.
enum Value<'a> {
    /// Then comes 0, and its slots.
    Inline(Slots<'a>),
    /// Or 1, and the number of the block that has them.
    Block(u32),
}

impl<'a> Value<'a> {
    fn decode(bytes: &'a [u8]) -> Self {
        match bytes {
            &[_, 1, a, b, c, d] => Self::Block(u32::from_le_bytes([a, b, c, d])),
            _ => Self::Inline(Slots(bytes.get(2..).unwrap_or_default().as_chunks().0)),
        }
    }
}

impl SealedIndex {
    /// Leaves out the subjects of removed messages.
    pub fn write(mut open: OpenIndex, files: &mut Files, is_live: impl Fn(usize) -> bool) -> Self {
        open.list_slots();
        let OpenIndex { mut rows, mut subjects, expiring, .. } = open;
        let mut expiring: Vec<_> =
            expiring.into_iter().map(|it| it.0).filter(|it| is_live(it.1 as usize)).collect();
        expiring.sort_unstable();
        for (_, slots) in &mut subjects.entries {
            slots.retain(|slot| is_live(u32::from_le_bytes(*slot) as usize));
        }
        let first_busy =
            1 + rows.len().div_ceil(ROWS_PER_BLOCK) + expiring.len().div_ceil(EXPIRIES_PER_BLOCK);
        let busy_count =
            subjects.entries.iter().filter(|it| it.1.len() > MOST_INLINE_SLOTS).count();
        let mut writer = SortedWriter::new(files, first_busy + busy_count);
        let (mut places, mut value, mut busy) =
            (vec![0; subjects.entries.len()], Vec::new(), Vec::new());
        for id in subjects.sorted_ids() {
            let ((name, slots), (block, place)) = (&subjects.entries[id], writer.next_place());
            value.clear();
            value.extend([place, u8::from(slots.len() > MOST_INLINE_SLOTS)]);
            match slots.len() {
                0 => continue,
                1..=MOST_INLINE_SLOTS => value.extend_from_slice(slots.as_flattened()),
                _ => {
                    value.extend(((first_busy + busy.len()) as u32).to_le_bytes());
                    busy.push(Block::from(slots.as_flattened()));
                }
            }
            places[id] = block << 8 | u32::from(place);
            writer.push(name.as_bytes(), &value);
        }
        rows.iter_mut().for_each(|row| row.subject = places[row.subject as usize]);
        let firsts = rows.chunks(ROWS_PER_BLOCK).flat_map(|rows| rows[0].seq.to_le_bytes());
        let mut blocks: Vec<Block> = vec![firsts.collect()];
        blocks.extend(rows.chunks(ROWS_PER_BLOCK).map(rows::pack));
        let in_order = expiring.chunks(EXPIRIES_PER_BLOCK);
        blocks.extend(in_order.map(|part| part.iter().flat_map(|it| it.1.to_le_bytes()).collect()));
        blocks.append(&mut busy);
        let file = writer.finish(files, Kind::Index, blocks);
        Self { file, slots: rows.len(), expiring: expiring.len(), expired: 0 }
    }

    /// An index that is made from the log when it is first needed.
    pub fn absent(files: &mut Files, slots: u32) -> Self {
        Self { file: files.absent(Kind::Index), slots: slots as usize, expiring: 0, expired: 0 }
    }

    #[inline]
    pub(super) fn row(&self, files: &mut Files, slot: usize, last: &mut LastRows) -> Found<Row> {
        let key = (self.file.number, 1 + slot / ROWS_PER_BLOCK);
        let rows = match &mut last.0 {
            Some((known, rows)) if *known == key => rows,
            other => &other.insert((key, self.rows_in(files, key.1)?)).1,
        };
        rows.get(slot % ROWS_PER_BLOCK).ok_or(self.file.damaged())
    }

    fn rows_in(&self, files: &mut Files, block: usize) -> Found<RowBlock> {
        RowBlock::new(self.file.block(files, block as u32)?).ok_or(self.file.damaged())
    }

    pub(super) fn subject<'a>(&'a self, files: &'a mut Files, row: &Row) -> Found<&'a str> {
        let block = SortedBlock::new(self.file.block(files, row.subject >> 8)?);
        // Erasing a subject moves those after it towards the start of their block.
        let place = row.subject as u8;
        let mut entries = (0..block.len().min(usize::from(place) + 1)).rev();
        let entry = entries.find_map(|at| block.get(at).filter(|it| it.1.first() == Some(&place)));
        entry.and_then(|(name, _)| str::from_utf8(name).ok()).ok_or(self.file.damaged())
    }

    fn slots_in<'a>(&'a self, files: &'a mut Files, block: u32) -> Found<Slots<'a>> {
        Ok(Slots(self.file.block(files, block)?.as_chunks().0))
    }

    pub(super) fn with_slots<T>(
        &self,
        files: &mut Files,
        subject: &str,
        take: impl FnOnce(Slots) -> T,
    ) -> Found<T> {
        Ok(match Value::decode(self.file.find(files, subject.as_bytes())?.unwrap_or_default()) {
            Value::Inline(slots) => take(slots),
            Value::Block(block) => take(self.slots_in(files, block)?),
        })
    }

    pub(super) fn visit(
        &self,
        files: &mut Files,
        filter: &Filter,
        steps: &mut usize,
        mut visit: impl FnMut(Slots),
    ) -> Found<()> {
        let mut blocks = Vec::new();
        let _ = filter.scan((&mut SortedCursor::new(&self.file), files), &[], steps, |at| {
            match Value::decode(at.value()) {
                Value::Inline(slots) => visit(slots),
                Value::Block(block) => blocks.push(block),
            }
            ControlFlow::Continue(())
        })?;
        blocks.into_iter().try_for_each(|block| self.slots_in(files, block).map(&mut visit))
    }

    pub(super) fn slot_from(&self, files: &mut Files, seq: u64) -> Found<usize> {
        let firsts = self.file.block(files, 0)?.as_chunks().0;
        let block = firsts.partition_point(|first| u64::from_le_bytes(*first) <= seq).max(1);
        let start = (block - 1) * ROWS_PER_BLOCK;
        let rows = self.rows_in(files, block)?;
        let is_before = |at| Ok(rows.get(at).ok_or(self.file.damaged())?.seq < seq);
        let count = self.slots.saturating_sub(start).min(ROWS_PER_BLOCK);
        Ok(start + partition_point(0..count, is_before)?)
    }

    pub(super) fn first_to_expire(
        &mut self,
        files: &mut Files,
        is_live: impl Fn(usize) -> bool,
    ) -> Found<Option<usize>> {
        if self.file.is_absent() {
            return Err(self.file.damaged());
        }
        while self.expired < self.expiring {
            let at = 1 + self.slots.div_ceil(ROWS_PER_BLOCK) + self.expired / EXPIRIES_PER_BLOCK;
            let block = self.file.block(files, at as u32)?.as_chunks().0;
            let slot = block.get(self.expired % EXPIRIES_PER_BLOCK).ok_or(self.file.damaged())?;
            let slot = u32::from_le_bytes(*slot) as usize;
            if is_live(slot) {
                return Ok(Some(slot));
            }
            self.expired += 1;
        }
        Ok(None)
    }

    pub fn encode(&self, out: &mut Vec<u8>) {
        self.file.encode(out);
        out.put(self.expiring as u64);
        out.put(self.expired as u64);
    }

    pub fn decode(reader: &mut Reader, slots: u32) -> Option<Self> {
        Some(Self {
            file: BlockFile::decode(reader, Kind::Index)?,
            slots: slots as usize,
            expiring: reader.small()? as usize,
            expired: reader.small()? as usize,
        })
    }
}
