//! The message ids of the dedupe window. They outlive their messages, so they have their own files.
//!
//! Each checkpoint writes the new ids as one table, sorted by hash, in checksummed blocks. A short
//! command searches the tables in place; a broker that keeps being asked loads them.

use std::io;

use foldhash::HashMap;

use super::codec::{Put, Reader, checked, with_checksum};
use super::disk::{Folder, if_present};

const ROW: usize = 32;
const ROWS_PER_BLOCK: usize = 64;
const BLOCK: usize = ROW * ROWS_PER_BLOCK + 4;
/// Searches in place before loading becomes the cheaper way.
const COLD_SEARCHES: u32 = 64;
/// The ids in memory are in this many maps, so that growing or sweeping one is brief.
const SHARDS: usize = 64;
const SHARDS_SWEPT_AT_ONCE: usize = 8;

/// The first 128 bits of an id's SHA-256.
type Hash = [u8; 16];

#[derive(Debug, Clone, Copy)]
struct Seen {
    seq: u64,
    time: i64,
}

#[derive(Debug, Clone, Copy)]
pub struct Table {
    generation: u64,
    rows: u64,
    pub first_seq: u64,
    pub last_seq: u64,
    newest: i64,
    loaded: bool,
}

pub enum Unreadable {
    Io(io::Error),
    /// The table has been dropped, and its ids must be gathered again from the messages.
    Damaged(Table),
}

#[derive(Default)]
struct Shard {
    known: HashMap<Hash, Seen>,
    size_after_sweep: usize,
}

#[derive(Default)]
pub struct Ids {
    /// By the first byte of the hash. A stream that has seen no id has none.
    shards: Vec<Shard>,
    /// Not yet in a table.
    fresh: Vec<(Hash, Seen)>,
    tables: Vec<Table>,
    searches: u32,
    /// Every table that is within the window has been loaded.
    is_loaded: bool,
}

fn hash(id: &[u8]) -> Hash {
    let digest = ring::digest::digest(&ring::digest::SHA256, id);
    std::array::from_fn(|at| digest.as_ref()[at])
}

impl Table {
    pub fn file(&self) -> String {
        format!("{:08}.ids", self.generation)
    }

    fn blocks(&self) -> usize {
        (self.rows as usize).div_ceil(ROWS_PER_BLOCK)
    }

    fn read(
        &self,
        folder: &Folder,
        first: usize,
        count: usize,
    ) -> Result<Vec<(Hash, Seen)>, Unreadable> {
        let (file, mut bytes) = (folder.file(&self.file()), Vec::new());
        let read = folder.disk.read_at(&file, (first * BLOCK) as u64, count * BLOCK, &mut bytes);
        if_present(read).map_err(Unreadable::Io)?;
        let rows = bytes.chunks(BLOCK).filter_map(checked).flat_map(|block| block.chunks(ROW));
        let rows: Vec<_> = rows
            .filter_map(|row| {
                let mut row = Reader(row);
                let (hash, seq, time) = (row.array()?, row.array()?, row.array()?);
                Some((hash, Seen { seq: u64::from_le_bytes(seq), time: i64::from_le_bytes(time) }))
            })
            .collect();
        let expected = (self.rows as usize - first * ROWS_PER_BLOCK).min(count * ROWS_PER_BLOCK);
        if rows.len() == expected { Ok(rows) } else { Err(Unreadable::Damaged(*self)) }
    }

    fn search(&self, folder: &Folder, wanted: Hash) -> Result<Option<Seen>, Unreadable> {
        let (mut low, mut high) = (0, self.blocks());
        while low < high {
            let middle = low.midpoint(high);
            let rows = self.read(folder, middle, 1)?;
            match rows.binary_search_by_key(&wanted, |(hash, _)| *hash) {
                Ok(at) => return Ok(Some(rows[at].1)),
                Err(0) => high = middle,
                Err(at) if at == rows.len() => low = middle + 1,
                Err(_) => break,
            }
        }
        Ok(None)
    }
}

impl Ids {
    pub fn insert(&mut self, id: &[u8], seq: u64, time: i64) {
        let (hash, seen) = (hash(id), Seen { seq, time });
        self.remember(hash, seen);
        self.fresh.push((hash, seen));
    }

    fn remember(&mut self, hash: Hash, seen: Seen) {
        self.shards.resize_with(SHARDS, Shard::default);
        let known = self.shards[usize::from(hash[0]) % SHARDS].known.entry(hash).or_insert(seen);
        if known.seq < seen.seq {
            *known = seen;
        }
    }

    /// The sequence that `id` was stored at, if that was after `horizon`.
    pub fn find(
        &mut self,
        folder: &Folder,
        id: &[u8],
        horizon: i64,
    ) -> Result<Option<u64>, Unreadable> {
        let wanted = hash(id);
        let recent = |seen: &Seen| seen.time > horizon;
        if !self.is_loaded && self.searches >= COLD_SEARCHES {
            self.load_one(folder, horizon)?;
        }
        self.searches = self.searches.saturating_add(1);
        let shard = self.shards.get(usize::from(wanted[0]) % SHARDS);
        let mut found = shard.and_then(|shard| shard.known.get(&wanted)).copied().filter(recent);
        if !self.is_loaded {
            for table in self.tables.iter().filter(|table| !table.loaded && table.newest > horizon)
            {
                found = found.or(table.search(folder, wanted)?.filter(recent));
            }
        }
        Ok(found.map(|seen| seen.seq))
    }

    /// One at a time, since a large window takes long to load.
    fn load_one(&mut self, folder: &Folder, horizon: i64) -> Result<(), Unreadable> {
        let Some(at) = self.tables.iter().position(|it| !it.loaded && it.newest > horizon) else {
            self.is_loaded = true;
            return Ok(());
        };
        for (hash, seen) in self.tables[at].read(folder, 0, self.tables[at].blocks())? {
            self.remember(hash, seen);
        }
        self.tables[at].loaded = true;
        Ok(())
    }

    /// Whether a search may still have to read tables.
    pub fn is_cold(&self) -> bool {
        !self.is_loaded && self.tables.iter().any(|table| !table.loaded)
    }

    pub fn verify(&self, folder: &Folder) -> Result<(), Unreadable> {
        self.tables.iter().try_for_each(|table| table.read(folder, 0, table.blocks()).map(drop))
    }

    pub fn drop_table(&mut self, dropped: &Table) {
        self.tables.retain(|table| table.generation != dropped.generation);
    }

    pub fn files(&self) -> impl Iterator<Item = String> {
        self.tables.iter().map(Table::file)
    }

    /// Forgets ids up to `horizon`, and names the files that held nothing newer.
    pub fn expire(&mut self, horizon: i64) -> Vec<String> {
        self.fresh.retain(|(_, seen)| seen.time > horizon);
        let expired: Vec<_> = self.tables.extract_if(.., |table| table.newest <= horizon).collect();
        if self.tables.is_empty() && self.fresh.is_empty() {
            self.shards = Vec::new();
        }
        let mut grown = Vec::from_iter(
            self.shards.iter_mut().filter(|it| it.known.len() > it.size_after_sweep * 3 / 2),
        );
        grown.sort_unstable_by_key(|shard| {
            std::cmp::Reverse(shard.known.len() - shard.size_after_sweep)
        });
        for shard in grown.into_iter().take(SHARDS_SWEPT_AT_ONCE) {
            shard.known.retain(|_, seen| seen.time > horizon);
            shard.size_after_sweep = shard.known.len();
        }
        expired.iter().map(Table::file).collect()
    }

    /// Bytes that the next table will take.
    pub fn unsaved_size(&self) -> usize {
        self.fresh.len() * (ROW + 1)
    }

    /// Writes the fresh ids as a table, unsynced, and names its file.
    pub fn write_table(&mut self, folder: &Folder, generation: u64) -> io::Result<Option<String>> {
        let rows = &mut self.fresh;
        rows.sort_unstable_by_key(|(hash, seen)| (u128::from_be_bytes(*hash), !seen.seq));
        rows.dedup_by_key(|(hash, _)| *hash);
        let seen = || rows.iter().map(|(_, seen)| seen);
        let Some(newest) = seen().map(|seen| seen.time).max() else { return Ok(None) };
        let first_seq = seen().map(|seen| seen.seq).min().unwrap_or_default();
        let last_seq = seen().map(|seen| seen.seq).max().unwrap_or_default();
        let table = Table {
            generation,
            rows: rows.len() as u64,
            first_seq,
            last_seq,
            newest,
            loaded: true,
        };
        let mut bytes = Vec::with_capacity(table.blocks() * BLOCK);
        for rows in rows.chunks(ROWS_PER_BLOCK) {
            let mut block = Vec::with_capacity(BLOCK);
            for (hash, seen) in rows {
                block.extend_from_slice(hash);
                block.extend_from_slice(&seen.seq.to_le_bytes());
                block.extend_from_slice(&seen.time.to_le_bytes());
            }
            bytes.extend(with_checksum(block));
        }
        folder.write(&table.file(), &bytes)?;
        self.tables.push(table);
        self.fresh = Vec::new();
        Ok(Some(table.file()))
    }

    pub fn encode(&self, out: &mut Vec<u8>) {
        out.put(self.tables.len() as u64);
        for table in &self.tables {
            for number in
                [table.generation, table.rows, table.first_seq, table.last_seq, table.newest as u64]
            {
                out.put(number);
            }
        }
    }

    pub fn decode(reader: &mut Reader) -> Option<Self> {
        let tables = reader.list(|reader| {
            Some(Table {
                generation: reader.number()?,
                rows: reader.number()?,
                first_seq: reader.number()?,
                last_seq: reader.number()?,
                newest: reader.time()?,
                loaded: false,
            })
        })?;
        Some(Self { tables, ..Self::default() })
    }
}
