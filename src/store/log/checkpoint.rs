//! A checkpoint seals the tail and saves the whole state, so that opening replays only a new tail.

use std::collections::BTreeMap;
use std::io;

use super::commit::Mark;
use super::{Damage, Log, Totals};
use crate::store::codec::{Put, Reader};
use crate::store::cursor::Cursor;
use crate::store::disk::{Folder, if_present};
use crate::store::ids::Ids;
use crate::store::record::{FileId, SourcePosition};
use crate::store::segment::Segment;
use crate::store::subjects::Subjects;
use crate::store::two_copy_file;

pub(super) const STATE_FILE: &str = "state";
const SET_ASIDE_FOLDER: &str = "damaged";
/// Offsets are 32 bits, which leaves room for the batch that crosses this size.
const LARGEST_SEGMENT: u64 = 1 << 30;
/// What replaying one removal costs, in bytes of replayed log.
const REMOVAL_COST: u64 = 32;
/// A record's bytes past this many count a quarter, so that large messages, which replay quickly,
/// do not spend the disk's time on checkpoints.
pub(super) const BULK_FROM: usize = 1024;

/// A file that the log no longer needs.
pub(super) struct Retired {
    pub name: String,
    pub damaged: bool,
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

pub(super) struct Checkpoint {
    unsynced: Vec<String>,
    state: Vec<u8>,
    mark: Mark,
    retired: Vec<Retired>,
    /// The sealed file and its length, if padding follows that.
    padded: Option<(String, u32)>,
}

impl Checkpoint {
    pub fn write(self, folder: &Folder) -> io::Result<()> {
        if !self.unsynced.is_empty() {
            self.unsynced.iter().try_for_each(|name| folder.sync(name))?;
            folder.sync_names()?;
        }
        two_copy_file::write(folder, STATE_FILE, self.state)?;
        self.mark.write(folder);
        if let Some((name, length)) = self.padded {
            if_present(folder.disk.truncate(&folder.file(&name), length.into()))?;
        }
        self.retired.iter().try_for_each(|file| file.dispose(folder))
    }
}

impl Log {
    /// Checkpoints are spaced by their own size, so that a stream with a million subjects does not
    /// spend its time on them.
    pub(super) fn wants_checkpoint(&self, closing: bool) -> bool {
        let (segment_size, own_size) =
            (u64::from(self.segment_size), u64::from(self.checkpoint_size));
        let length = u64::from(self.tail().length);
        let replay = length.saturating_sub(self.bulk_since_checkpoint / 4 * 3)
            + self.removed_since_checkpoint * REMOVAL_COST;
        let most = match closing {
            true => segment_size / 64 + own_size / 4,
            false => segment_size.max(own_size * 2),
        };
        let frees_enough = || {
            let sealed = &self.segments[..self.segments.len() - 1];
            let dead = sealed
                .iter()
                .filter(|segment| segment.live == 0)
                .map(|segment| u64::from(segment.length));
            self.totals.messages == 0 && !sealed.is_empty() || dead.sum::<u64>() >= most / 2
        };
        self.must_checkpoint
            || replay >= most
            || length >= LARGEST_SEGMENT
            || self.removed_since_checkpoint > 0 && frees_enough()
    }

    /// Changes the state in memory to what it will be once the checkpoint is written.
    pub(super) fn checkpoint(&mut self, cursors: &[&Cursor], now: i64) -> io::Result<Checkpoint> {
        let (sealed, length) = (self.tail().file, self.tail().length);
        let padded = (self.allocated > length).then(|| (sealed.log(), length));
        self.start_tail(FileId { generation: sealed.generation + 1, revision: 0 });
        (self.must_checkpoint, self.removed_since_checkpoint) = (false, 0);

        let mut unsynced = self.compact();
        if let Some(at) = self.segments.iter().position(|segment| segment.file == sealed) {
            self.write_index(&self.segments[at])?;
            self.segments[at].index.entries.shrink_to_fit();
            unsynced.push(sealed.index());
        }
        self.trim_index_cache();
        let expired = self.ids.expire(now.saturating_sub(self.dedupe_window));
        self.retired.extend(expired.into_iter().map(|name| Retired { name, damaged: false }));
        unsynced.extend(self.ids.write_table(&self.folder, sealed.generation)?);
        if let Some(error) = self.fault.take() {
            return Err(error);
        }
        let state = self.encode_state(cursors);
        self.checkpoint_size = state.len() as u32;
        let mark =
            Mark { generation: sealed.generation + 1, length: 0, last_seq: self.totals.last_seq };
        Ok(Checkpoint { unsynced, state, mark, retired: std::mem::take(&mut self.retired), padded })
    }

    pub(super) fn start_tail(&mut self, file: FileId) {
        self.segments.push(Segment::new(file, self.totals.last_seq, self.totals.last_time));
        (self.allocated, self.bulk_since_checkpoint) = (0, 0);
    }

    pub(super) fn write_index(&self, segment: &Segment) -> io::Result<()> {
        let bytes = segment.index.encode(&self.subjects, |slot| segment.is_live(slot));
        self.folder.write(&segment.file.index(), &bytes)
    }

    fn encode_state(&self, cursors: &[&Cursor]) -> Vec<u8> {
        let mut out = Vec::with_capacity(self.checkpoint_size as usize);
        let Totals { messages, bytes, first_seq, first_time, last_seq, last_time } = self.totals;
        let generation = self.tail().file.generation;
        for number in
            [generation, messages, bytes, first_seq, first_time as u64, last_seq, last_time as u64]
        {
            out.put(number);
        }
        out.put_bytes(&self.last_id);
        let sealed = &self.segments[..self.segments.len() - 1];
        out.put(sealed.len() as u64);
        sealed.iter().for_each(|segment| segment.encode(&mut out));
        self.subjects.encode(&mut out);
        self.ids.encode(&mut out);
        out.put(self.expiry_of.len() as u64);
        let [mut last_seq, mut last_expiry] = [0; 2];
        for (seq, expires) in &self.expiry_of {
            out.put_step(&mut last_seq, *seq);
            out.put_step(&mut last_expiry, *expires as u64);
        }
        out.put(self.positions.len() as u64);
        for (key, position) in &self.positions {
            out.put_bytes(key.as_bytes());
            out.put(position.origin);
            out.put(position.seq);
        }
        out.put(self.damage.len() as u64);
        self.damage.iter().for_each(|damage| damage.encode(&mut out));
        out.put(cursors.len() as u64);
        for cursor in cursors {
            out.put_bytes(cursor.name.as_bytes());
            out.put_bytes(&cursor.snapshot());
        }
        out
    }

    /// Fills a new log from a checkpoint, and gives its consumers.
    pub(super) fn decode_state(&mut self, state: &[u8]) -> Option<BTreeMap<String, Cursor>> {
        let reader = &mut Reader(state);
        let generation = reader.number()?;
        self.totals = Totals {
            messages: reader.number()?,
            bytes: reader.number()?,
            first_seq: reader.number()?,
            first_time: reader.time()?,
            last_seq: reader.number()?,
            last_time: reader.time()?,
        };
        self.last_id = reader.bytes()?.into();
        self.segments = reader.list(Segment::decode)?;
        self.must_checkpoint = self.segments.iter().any(|segment| segment.condemned);
        self.start_tail(FileId { generation, revision: 0 });
        self.subjects = Subjects::decode(reader)?;
        self.ids = Ids::decode(reader)?;
        let [mut last_seq, mut last_expiry] = [0; 2];
        let expiries = reader.list(|reader| {
            Some((reader.step(&mut last_seq)?, reader.step(&mut last_expiry)? as i64))
        })?;
        self.expiry_order = expiries.iter().map(|(seq, expires)| (*expires, *seq)).collect();
        self.expiry_of = expiries.into_iter().collect();
        let positions = reader.list(|reader| {
            Some((
                reader.text()?.into(),
                SourcePosition { origin: reader.number()?, seq: reader.number()? },
            ))
        })?;
        self.positions = positions.into_iter().collect();
        self.damage = reader.list(Damage::decode)?;
        self.checkpoint_size = state.len() as u32;
        let cursors = reader.list(|reader| {
            let mut cursor = Cursor::new(reader.text()?);
            cursor.apply(reader.bytes()?)?;
            Some((cursor.name.clone(), cursor))
        })?;
        Some(cursors.into_iter().collect())
    }
}
