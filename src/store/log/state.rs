//! What a checkpoint saves, as bytes.

use std::collections::BTreeMap;

use super::schedule::Schedule;
use super::{Damage, Log, Totals};
use crate::store::codec::{Put, Reader};
use crate::store::commit::Overwrite;
use crate::store::cursor::Cursor;
use crate::store::ids::Ids;
use crate::store::record::{FileId, SourcePosition};
use crate::store::segment::Segment;
use crate::store::subjects::Subjects;
use crate::store::timetable::Timetable;

/// A checkpoint of format 1 begins with a generation, which is never 0.
const HEADER: [u8; 2] = [0, 2];
/// Bytes that a subject or a new segment usually adds.
const ENTRY_SIZE: usize = 48;

pub(super) type Cursors = BTreeMap<String, Cursor>;

/// What a checkpoint holds beside the log's own state.
#[derive(Default)]
pub(super) struct Restored {
    pub cursors: Cursors,
    pub overwrites: Vec<Overwrite>,
    pub lacks_subjects: bool,
    /// For a checkpoint of format 1, when each message with a time to live expires.
    pub format_1: Option<BTreeMap<u64, i64>>,
}

impl Log {
    pub(super) fn encode_state(&self, cursors: &[&Cursor], overwrites: &[Overwrite]) -> Vec<u8> {
        let mut out = self.encode_all_but_subjects(cursors, overwrites);
        self.subjects.encode(&mut out);
        self.timetable.encode(&mut out);
        out
    }

    /// About how many bytes a checkpoint would have now.
    pub(super) fn state_size(&self, cursors: &[&Cursor]) -> usize {
        let subjects = (self.subjects.count() as usize).min(self.files.sizes.inline_subjects());
        let added = (1 + subjects) * ENTRY_SIZE + self.subjects.size_of_runs();
        self.encode_all_but_subjects(cursors, &[]).len()
            + added
            + self.timetable.saved_size()
            + self.tail().live.slots as usize / 8
    }

    fn encode_all_but_subjects(&self, cursors: &[&Cursor], overwrites: &[Overwrite]) -> Vec<u8> {
        let mut out = Vec::with_capacity(self.schedule.last_size as usize);
        out.extend(HEADER);
        let Totals { messages, bytes, first_seq, first_time, last_seq, last_time } = self.totals;
        let generation = self.tail().file.generation;
        for number in
            [generation, messages, bytes, first_seq, first_time as u64, last_seq, last_time as u64]
        {
            out.put(number);
        }
        out.put_bytes(&self.last_id);
        let segments = || self.sealed().iter().filter(|segment| segment.live.count > 0);
        out.put(segments().count() as u64);
        segments().for_each(|segment| segment.encode(&mut out));
        self.ids.encode(&mut out);
        out.put(self.positions.len() as u64);
        for (key, position) in &self.positions {
            out.put_bytes(key.as_bytes());
            out.put(position.origin);
            out.put(position.seq);
        }
        out.put(self.health.damage.len() as u64);
        self.health.damage.iter().for_each(|damage| damage.encode(&mut out));
        out.put(cursors.len() as u64);
        for cursor in cursors {
            out.put_bytes(cursor.name.as_bytes());
            out.put_bytes(&cursor.snapshot());
        }
        out.put(overwrites.len() as u64);
        overwrites.iter().for_each(|overwrite| overwrite.encode(&mut out));
        out.put(self.files.next_number);
        out
    }

    /// Fills an empty log from a checkpoint.
    pub(super) fn decode_state(&mut self, state: &[u8]) -> Option<Restored> {
        let Some(rest) = state.strip_prefix(&HEADER) else { return self.decode_format_1(state) };
        let reader = &mut Reader(rest);
        self.decode_segments(reader, Segment::decode)?;
        self.ids = Ids::decode(reader)?;
        let cursors = self.decode_readers(reader)?;
        let overwrites = reader.list(Overwrite::decode)?;
        let next_number = reader.number()?;
        self.files.next_number = self.files.next_number.max(next_number);
        self.schedule = Schedule::after(state.len(), next_number);
        let subjects = Subjects::decode(reader)?;
        let lacks_subjects = subjects.is_none();
        self.subjects = subjects.unwrap_or_default();
        self.timetable = Timetable::decode(reader)?;
        Some(Restored { cursors, overwrites, lacks_subjects, format_1: None })
    }

    /// Reads the totals and the sealed segments, and starts the tail.
    pub(super) fn decode_segments(
        &mut self,
        reader: &mut Reader,
        segment: fn(&mut Reader) -> Option<Segment>,
    ) -> Option<()> {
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
        self.segments = reader.list(segment)?;
        self.start_tail(FileId { generation, revision: 0 });
        Some(())
    }

    /// Reads the source positions, the damage and the consumers.
    pub(super) fn decode_readers(&mut self, reader: &mut Reader) -> Option<Cursors> {
        let positions = reader.list(|reader| {
            let key = reader.text()?.into();
            Some((key, SourcePosition { origin: reader.number()?, seq: reader.number()? }))
        })?;
        self.positions = positions.into_iter().collect();
        self.health.damage = reader.list(Damage::decode)?;
        let cursors = reader.list(|reader| {
            let mut cursor = Cursor::new(reader.text()?);
            cursor.apply(reader.bytes()?)?;
            Some((cursor.name.clone(), cursor))
        })?;
        Some(cursors.into_iter().collect())
    }
}
