//! One stream's log: its messages, and the records of what happened to them and to its consumers.
//!
//! The state in memory is the last checkpoint plus the tail segment. Changes apply in memory at
//! once and reach the disk with the next commit. A read that fails does not return an error: it
//! finds nothing, and the next commit fails, with everything that waits on it.

mod batch;
mod checkpoint;
mod compact;
mod damage;
mod due;
mod erase;
mod expiry;
mod format_1;
mod frozen;
mod mend;
mod read;
mod recover;
mod remove;
mod schedule;
mod search;
mod selections;
mod state;
mod subjects;

use std::collections::BTreeMap;
use std::sync::{Arc, Weak};

pub(super) use checkpoint::Pace;
pub use damage::Damage;
pub use frozen::{FrozenError, FrozenLog};

use super::commit::{Shared, TailFile};
use super::cursor::Cursor;
use super::disk::Folder;
use super::ids::Ids;
use super::index::{LastRows, Row};
use super::record::{FileId, Framing, Record, SourcePosition, StoredMessage};
use super::search::Files;
use super::segment::Segment;
use super::subjects::{SubjectId, Subjects};
use super::timetable::Timetable;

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

/// A live message: its segment's place in the log, its slot there, and what the index says of it.
#[derive(Debug, Clone, Copy)]
struct Location {
    segment: usize,
    slot: usize,
    row: Row,
}

pub struct Log {
    id: u64,
    files: Files,
    /// How long ids are remembered.
    pub dedupe_window: i64,

    // What a checkpoint saves.
    totals: Totals,
    last_id: Vec<u8>,
    /// In sequence order, and never empty: the last is the tail.
    segments: Vec<Segment>,
    subjects: Subjects,
    ids: Ids,
    positions: BTreeMap<String, SourcePosition>,
    health: damage::Health,
    timetable: Timetable,

    // What is on its way to the disk.
    batch: batch::Batch,
    erasures: Vec<erase::Erasure>,
    schedule: schedule::Schedule,
    /// The files that each frozen log still reads.
    pins: Vec<Weak<[FileId]>>,

    // What makes the next read quicker.
    windows: read::Windows,
    expiring: expiry::Queue,
    selections: selections::Selections,
    /// A reader asks for the message that it has just found, and then for the one after.
    last_found: Option<Location>,
    last_rows: LastRows,
    /// The broker asks for a message's subject before it removes the message.
    last_subject: Option<(u64, Arc<str>)>,
}

impl Log {
    /// A log with no segment yet. New files are numbered from `next_number`.
    fn empty(
        id: u64,
        folder: &Folder,
        shared: &Shared,
        next_number: u64,
        dedupe_window: i64,
    ) -> Self {
        Self {
            id,
            files: Files::new(
                folder.clone(),
                shared.sizes,
                Arc::clone(&shared.reserve),
                next_number,
            ),
            dedupe_window,
            totals: Totals::default(),
            last_id: Vec::new(),
            segments: Vec::new(),
            subjects: Subjects::default(),
            ids: Ids::default(),
            positions: BTreeMap::new(),
            health: Default::default(),
            timetable: Timetable::default(),
            batch: batch::Batch::new(TailFile::new(id, folder, FileId::default(), 0, 0)),
            erasures: Vec::new(),
            schedule: Default::default(),
            pins: Vec::new(),
            windows: Default::default(),
            expiring: Default::default(),
            selections: Default::default(),
            last_found: None,
            last_rows: LastRows::default(),
            last_subject: None,
        }
    }

    pub fn totals(&self) -> Totals {
        self.totals
    }

    /// The dedupe id of the last message.
    pub fn last_id(&self) -> &[u8] {
        &self.last_id
    }

    /// What a message counts for against the stream's limits, as nats-server counts it.
    pub fn size_of(&self, message: &StoredMessage) -> u32 {
        let overhead = match (self.files.folder.durable, message.headers.is_empty()) {
            (true, true) => 30,
            (true, false) => 34,
            (false, _) => 16,
        };
        (overhead + message.subject.len() + message.headers.len() + message.body.len()) as u32
    }

    /// Adds a message, whose sequence must be past the last and whose time not before the last.
    pub fn append(&mut self, message: &StoredMessage) {
        let offset = self.tail().length as usize + self.batch_size();
        let length = self.write(&Record::Message(*message));
        self.batch.note_message(self.files.reserve.is_held());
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
            match self.ids.find(&self.files.folder, id, now.saturating_sub(self.dedupe_window)) {
                Ok(found) => return found,
                Err(unreadable) => self.regather_ids(unreadable)?,
            }
        }
    }

    /// Whether [`Self::find_id`] may take milliseconds, as it does for a while after opening.
    pub fn has_ids_on_disk(&self) -> bool {
        self.ids.is_cold()
    }

    pub fn positions(&self) -> &BTreeMap<String, SourcePosition> {
        &self.positions
    }

    pub fn set_position(&mut self, key: &str, position: SourcePosition) {
        self.move_position(key, position);
        self.batch.note_position(key);
    }

    /// Adds a consumer's changes, if it has any, to the next commit.
    pub fn save_cursor(&mut self, cursor: &mut Cursor) {
        if cursor.is_changed() {
            let (change, growth) = cursor.take_change();
            self.schedule.new_pending += growth;
            self.write(&Record::Cursor { name: &cursor.name, change: &change });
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

    fn sealed(&self) -> &[Segment] {
        &self.segments[..self.segments.len() - 1]
    }

    fn start_tail(&mut self, file: FileId) {
        self.segments.push(Segment::new(file, self.totals.last_seq, self.totals.last_time));
        self.batch.file = TailFile::new(self.id, &self.files.folder, file, 0, 0);
    }

    fn framing(&self, file: FileId) -> Framing {
        Framing::new(self.id, file)
    }

    fn row_for(&self, message: &StoredMessage, offset: usize, length: usize) -> Row {
        let StoredMessage { seq, time, expires, .. } = *message;
        let (offset, length, size) = (offset as u32, length as u32, self.size_of(message));
        Row { seq, time, expires: expires.unwrap_or(0), offset, length, size, subject: 0 }
    }

    /// Takes into account a message of the tail, whether new or replayed.
    fn admit(&mut self, message: &StoredMessage, offset: usize, length: usize) {
        if let Some(subject) =
            self.mending(|log| log.subjects.load(&mut log.files, message.subject))
        {
            let (row, expiry) = (self.row_for(message, offset, length), self.tail().next_expiry);
            let (at, (name, id)) = (self.sealed().len(), self.subjects.name_and_tail_id(subject));
            let id = self.segments[at].open_index().intern(name, id);
            self.segments[at].push_interned(row, id);
            if message.expires.is_some() {
                self.requeue(at, expiry);
            }
            self.schedule.note_record(length);
            self.count(subject, &row);
        }
        self.advance(message.seq, message.time, message.id);
    }

    fn count(&mut self, subject: SubjectId, row: &Row) {
        self.subjects.add(subject, row.seq);
        if self.totals.messages == 0 {
            (self.totals.first_seq, self.totals.first_time) = (row.seq, row.time);
        }
        self.totals.messages += 1;
        self.totals.bytes += u64::from(row.size);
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

    /// Forgets what was worked out from the list of segments, after that has changed.
    fn note_new_segments(&mut self) {
        self.last_found = None;
        self.expiring = expiry::Queue::of(&self.segments);
        self.files.budget = self.files.sizes.cache(self.subjects.count());
    }
}
