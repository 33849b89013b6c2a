//! One stream's log: its messages, and the records of what happened to them and to its consumers.
//!
//! The state in memory is the last checkpoint plus the tail segment. Changes apply in memory at
//! once and reach the disk with the next [`Commit`]. A read that fails does not return an error:
//! it finds nothing and poisons the log, so that the next commit fails with everything that waits
//! on it.

mod checkpoint;
mod commit;
mod compact;
mod damage;
mod read;
mod recover;
mod remove;
mod search;
mod subjects;

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::Arc;

pub use commit::{Commit, CommitFailure};
pub use damage::Damage;
pub use subjects::{Crowded, Purged, SubjectState};

use super::disk::Folder;
use super::ids::Ids;
use super::index::Entry;
use super::record::{FileId, Framing, Record, SourcePosition, StoredMessage};
use super::segment::Segment;
use super::subjects::{Subjects, Tally};

/// The `expires` of a message that outlives even the stream's age limit.
pub const NEVER_EXPIRES: i64 = i64::MAX;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Totals {
    pub messages: u64,
    pub bytes: u64,
    /// Of the oldest message. With none it is `last_seq + 1`, or 0 if there never was one.
    pub first_seq: u64,
    pub first_time: i64,
    pub last_seq: u64,
    pub last_time: i64,
}

/// Some bytes of a log file, in memory.
#[derive(Default)]
struct Window<Bytes> {
    file: FileId,
    offset: usize,
    bytes: Bytes,
}

pub struct Log {
    id: u64,
    folder: Folder,
    /// The store's reserve, which is given up when the disk fills.
    reserve: std::path::PathBuf,
    /// The size at which the tail is sealed.
    segment_size: u32,
    /// How long ids are remembered.
    pub dedupe_window: i64,

    totals: Totals,
    last_id: Vec<u8>,
    /// In sequence order, and never empty: the last is the tail.
    segments: Vec<Segment>,
    subjects: Subjects,
    ids: Ids,
    expiry_of: BTreeMap<u64, i64>,
    expiry_order: BTreeSet<(i64, u64)>,
    positions: BTreeMap<String, SourcePosition>,
    damage: Vec<Damage>,

    /// Records for the next commit, which follow the tail's `length`.
    batch: Vec<u8>,
    batch_has_messages: bool,
    removals: remove::Runs,
    moved_positions: BTreeSet<String>,
    /// The last batch, which may not have reached its file yet.
    last_batch: Window<Arc<Vec<u8>>>,
    read_ahead: Window<Vec<u8>>,
    synced_seq: u64,
    committing_seq: u64,
    commits: u64,
    /// Bytes of the tail's file, padding included.
    allocated: u32,
    checkpoint_size: u32,
    /// What a replay of the tail would cost beyond its bytes.
    removed_since_checkpoint: u64,
    /// Bytes of the tail that are in large messages, and so are quick to replay.
    bulk_since_checkpoint: u64,
    must_checkpoint: bool,
    /// Files that the next checkpoint frees.
    retired: Vec<checkpoint::Retired>,
    index_clock: u64,
    recounting: bool,
    notices: Vec<String>,
    fault: Option<io::Error>,
}

impl Log {
    pub fn totals(&self) -> Totals {
        self.totals
    }

    /// The last sequence that is safely on disk.
    pub fn synced_seq(&self) -> u64 {
        self.synced_seq
    }

    /// The dedupe id of the last message.
    pub fn last_id(&self) -> &[u8] {
        &self.last_id
    }

    pub fn subject_count(&self) -> usize {
        self.subjects.len()
    }

    pub fn subjects<'a>(&'a self, filters: &'a [String]) -> impl Iterator<Item = &'a Tally> {
        self.subjects.matching(filters)
    }

    pub fn subject(&self, name: &str) -> Option<&Tally> {
        self.subjects.id(name).map(|id| self.subjects.get(id))
    }

    /// What a message counts for against the stream's limits, as nats-server counts it.
    pub fn size_of(&self, message: &StoredMessage) -> u32 {
        let overhead = match (self.folder.durable, message.headers.is_empty()) {
            (true, true) => 30,
            (true, false) => 34,
            (false, _) => 16,
        };
        (overhead + message.subject.len() + message.headers.len() + message.body.len()) as u32
    }

    /// Adds a message, whose sequence must be past the last and whose time not before the last.
    pub fn append(&mut self, message: &StoredMessage) {
        let offset = self.tail().length as usize + self.batch.len();
        let length = self.write(&Record::Message(*message));
        self.batch_has_messages = true;
        self.admit(message, offset, length);
    }

    /// Uses up the sequences through `seq` without storing a message.
    pub fn skip_to(&mut self, seq: u64, time: i64, id: &[u8]) {
        self.write(&Record::Skip { seq, time, id });
        self.advance(seq, time, id);
    }

    /// The sequence of the message stored with `id` within the dedupe window.
    pub fn find_id(&mut self, id: &[u8], now: i64) -> Option<u64> {
        loop {
            match self.ids.find(&self.folder, id, now.saturating_sub(self.dedupe_window)) {
                Ok(found) => return found,
                Err(unreadable) => self.regather_ids(unreadable)?,
            }
        }
    }

    /// When the message's own time to live ends.
    pub fn expiry_of(&self, seq: u64) -> Option<i64> {
        self.expiry_of.get(&seq).copied()
    }

    /// The time and sequence of the message whose time to live ends first.
    pub fn first_expiry(&self) -> Option<(i64, u64)> {
        self.expiry_order.first().copied().filter(|(time, _)| *time != NEVER_EXPIRES)
    }

    pub fn positions(&self) -> &BTreeMap<String, SourcePosition> {
        &self.positions
    }

    pub fn set_position(&mut self, key: &str, position: SourcePosition) {
        self.move_position(key, position);
        if !self.moved_positions.contains(key) {
            self.moved_positions.insert(key.into());
        }
    }

    pub fn forget_cursor(&mut self, name: &str) {
        self.write(&Record::CursorGone { name });
    }

    fn move_position(&mut self, key: &str, position: SourcePosition) {
        match self.positions.get_mut(key) {
            Some(known) => *known = position,
            None => drop(self.positions.insert(key.into(), position)),
        }
    }

    fn tail(&self) -> &Segment {
        &self.segments[self.segments.len() - 1]
    }

    fn tail_mut(&mut self) -> &mut Segment {
        let last = self.segments.len() - 1;
        &mut self.segments[last]
    }

    fn framing(&self, file: FileId) -> Framing {
        Framing::new(self.id, file)
    }

    /// Adds a record to the batch and gives its length.
    fn write(&mut self, record: &Record) -> usize {
        let (before, base) = (self.batch.len(), self.tail().length as usize);
        self.framing(self.tail().file).write(&mut self.batch, base, record);
        self.batch.len() - before
    }

    fn entry_for(&mut self, message: &StoredMessage, offset: usize, length: usize) -> Entry {
        Entry {
            seq: message.seq,
            time: message.time,
            offset: offset as u32,
            length: length as u32,
            size: self.size_of(message),
            subject: self.subjects.intern(message.subject),
        }
    }

    /// Takes into account a message of the tail, whether new or replayed.
    fn admit(&mut self, message: &StoredMessage, offset: usize, length: usize) {
        let entry = self.entry_for(message, offset, length);
        self.tail_mut().push(entry);
        self.bulk_since_checkpoint += length.saturating_sub(checkpoint::BULK_FROM) as u64;
        self.count(&entry);
        self.advance(message.seq, message.time, message.id);
        if message.expires != 0 {
            self.expiry_of.insert(message.seq, message.expires);
            self.expiry_order.insert((message.expires, message.seq));
        }
    }

    fn count(&mut self, entry: &Entry) {
        self.subjects.add(entry.subject, entry.seq);
        if self.totals.messages == 0 {
            (self.totals.first_seq, self.totals.first_time) = (entry.seq, entry.time);
        }
        self.totals.messages += 1;
        self.totals.bytes += u64::from(entry.size);
    }

    fn advance(&mut self, seq: u64, time: i64, id: &[u8]) {
        self.totals.last_seq = self.totals.last_seq.max(seq);
        self.totals.last_time = self.totals.last_time.max(time);
        if self.totals.messages == 0 {
            self.totals.first_seq = self.totals.last_seq + 1;
        }
        id.clone_into(&mut self.last_id);
        if !id.is_empty() && self.dedupe_window > 0 {
            self.ids.insert(id, seq, time);
        }
    }

    /// Keeps the first failure for the next commit to report.
    fn poison<T>(&mut self, result: io::Result<T>) -> Option<T> {
        result.map_err(|error| self.fault = self.fault.take().or(Some(error))).ok()
    }
}
