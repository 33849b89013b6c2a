//! The records that wait for the next commit.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::Log;
use crate::store::codec::Put;
use crate::store::commit::{Append, TailFile};
use crate::store::record::Record;

/// Zeros written ahead of a run of small commits.
const PADDING: u32 = 256 * 1024;
/// Commits before a stream counts as busy enough to pad.
const COMMITS_BEFORE_PADDING: u64 = 8;

pub(super) struct Batch {
    pub file: Arc<TailFile>,
    /// They follow the tail's `length`.
    pub records: Vec<u8>,
    pub removals: Removals,
    moved_positions: BTreeSet<String>,
    has_messages: bool,
    needs_reserve: bool,
    commits: u64,
    /// The last sequence that is on disk, and the last that the running commit takes there.
    pub synced_seq: u64,
    pub committing_seq: u64,
}

/// Removed sequences, as runs.
#[derive(Default)]
pub(super) struct Removals {
    encoded: Vec<u8>,
    previous: u64,
    open: Option<(u64, u64)>,
}

impl Removals {
    pub fn add(&mut self, first: u64, last: u64) {
        match &mut self.open {
            Some((_, end)) if *end + 1 == first => *end = last,
            _ => {
                self.close();
                self.open = Some((first, last));
            }
        }
    }

    fn close(&mut self) {
        if let Some((first, last)) = self.open.take() {
            self.encoded.put_step(&mut self.previous, first);
            self.encoded.put(last - first);
        }
    }

    fn take(&mut self) -> Option<Vec<u8>> {
        self.open?;
        self.close();
        Some(std::mem::take(self).encoded)
    }
}

impl Batch {
    pub fn new(file: Arc<TailFile>) -> Self {
        Self {
            file,
            records: Vec::new(),
            removals: Removals::default(),
            moved_positions: BTreeSet::new(),
            has_messages: false,
            needs_reserve: false,
            commits: 0,
            synced_seq: 0,
            committing_seq: 0,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.records.is_empty() && self.removals.open.is_none() && self.moved_positions.is_empty()
    }

    pub fn note_message(&mut self, has_reserve: bool) {
        (self.has_messages, self.needs_reserve) = (true, self.needs_reserve || has_reserve);
    }

    pub fn note_position(&mut self, key: &str) {
        if !self.moved_positions.contains(key) {
            self.moved_positions.insert(key.into());
        }
    }
}

impl Log {
    /// Bytes waiting for the next commit.
    pub fn batch_size(&self) -> usize {
        self.batch.records.len()
    }

    /// The last sequence that is safely on disk.
    pub fn synced_seq(&self) -> u64 {
        self.batch.synced_seq
    }

    /// Notes that the commit which this log was added to succeeded.
    pub fn committed(&mut self) {
        self.batch.synced_seq = self.batch.committing_seq;
    }

    /// Adds a record to the batch and gives its length.
    pub(super) fn write(&mut self, record: &Record) -> usize {
        let (before, base) = (self.batch_size(), self.tail().length as usize);
        self.framing(self.tail().file).write(&mut self.batch.records, base, record);
        self.batch_size() - before
    }

    pub(super) fn end_batch(&mut self) -> Option<Append> {
        let (file, offset, last_seq) = (self.tail().file, self.tail().length, self.totals.last_seq);
        self.batch.committing_seq = last_seq;
        if self.batch.is_empty() {
            return None;
        }
        for key in std::mem::take(&mut self.batch.moved_positions) {
            let position = self.positions.get(&key).copied().unwrap_or_default();
            self.write(&Record::Position { key: &key, position });
        }
        if let Some(runs) = self.batch.removals.take() {
            self.write(&Record::Removed(&runs));
        }
        self.write(&Record::Commit { start: offset, last_seq });
        let bytes = self.windows.replace_last_batch(file, offset, &mut self.batch.records);
        self.tail_mut().length += bytes.len() as u32;
        let (batch, files) = (&mut self.batch, &self.files);
        batch.commits += 1;
        let is_trickle =
            batch.commits > COMMITS_BEFORE_PADDING && bytes.len() < PADDING as usize / 32;
        let pads = is_trickle && files.folder.durable && files.reserve.is_held();
        Some(Append {
            file: batch.file.clone(),
            offset,
            bytes,
            last_seq,
            padding: if pads { PADDING.min(files.sizes.segment / 8) } else { 0 },
            has_messages: std::mem::take(&mut batch.has_messages),
            needs_reserve: std::mem::take(&mut batch.needs_reserve),
        })
    }
}
