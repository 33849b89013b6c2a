//! Opening a log: the checkpoint, then the tail, telling a torn write from damage.

use std::collections::BTreeSet;
use std::io;

use super::schedule::Urgency;
use super::state::{Cursors, Restored};
use super::{Log, format_1};
use crate::store::commit::{Mark, Overwrite, STATE_FILE, Shared, TailFile};
use crate::store::cursor::Cursor;
use crate::store::disk::Folder;
use crate::store::index::Row;
use crate::store::record::{FileId, Record, Stretch};
use crate::store::search::{BlockFile, Retired};
use crate::store::segment::Segment;
use crate::store::two_copy_file::{self, Copies};

impl Log {
    pub(in crate::store) fn open(
        id: u64,
        folder: Folder,
        shared: &Shared,
        dedupe_window: i64,
    ) -> io::Result<(Self, Vec<Cursor>)> {
        let names = folder.disk.list(&folder.path)?;
        let logs: BTreeSet<_> = names.iter().filter_map(|name| FileId::of(name)).collect();
        let last_number = names.iter().filter_map(|name| BlockFile::number_of(name)).max();
        let empty = || {
            Self::empty(id, &folder, shared, last_number.map_or(0, |last| last + 1), dedupe_window)
        };
        let mark = Mark::read(&folder);
        let mut log = empty();
        let state = two_copy_file::read_and_mend(&folder, STATE_FILE)?;
        let decoded = match &state {
            Copies::Found { content, .. } => log.decode_state(content),
            _ => None,
        };
        // The first checkpoint may have been cut short after it had compacted.
        let is_new = matches!(state, Copies::Missing)
            && mark.is_none_or(|mark| mark.generation == 0)
            && logs.first().is_none_or(|file| *file == FileId::default())
            && logs.iter().all(|file| file.generation == 0);
        if is_new {
            log.start_tail(FileId::default());
        }
        // The checkpoint may be only in the page cache, and what follows cannot be undone.
        if decoded.is_some() && !log.has_reached_tail(mark) {
            folder.sync_names()?;
        }
        if is_new || decoded.is_some() && matches!(state, Copies::Found { agreed: true, .. }) {
            log.remove_strays(&names, decoded.as_ref().is_some_and(|it| it.format_1.is_some()))?;
        }
        let mut cursors = Cursors::new();
        match decoded {
            Some(restored) => cursors = log.resume(restored, mark)?,
            None if is_new => {}
            None => {
                log = empty();
                log.replay_everything(&logs, mark, &mut cursors)?;
            }
        }
        log.replay_tail(mark, &mut cursors)?;
        for at in 0..log.sealed().len() {
            let segment = &log.segments[at];
            let is_missing = !logs.contains(&segment.file);
            if segment.must_rewrite || is_missing {
                log.schedule.ask(Urgency::Soon);
            }
            if is_missing && log.segments[at].live.count > 0 {
                log.survey_segment(at);
            }
        }
        log.health.take_failure()?;
        (log.batch.synced_seq, log.batch.committing_seq) =
            (log.totals.last_seq, log.totals.last_seq);
        // A consumer whose first record was lost to damage has no settings to run by.
        Ok((log, cursors.into_values().filter(|cursor| !cursor.settings().is_empty()).collect()))
    }

    /// The mark moves to a new tail once the checkpoint that starts it is complete.
    fn has_reached_tail(&self, mark: Option<Mark>) -> bool {
        mark.is_some_and(|mark| mark.generation >= self.tail().file.generation)
    }

    /// Finishes what the checkpoint left to do, and gives its consumers.
    fn resume(&mut self, restored: Restored, mark: Option<Mark>) -> io::Result<Cursors> {
        if !self.has_reached_tail(mark) {
            Overwrite::run_all(&restored.overwrites, self.id, &self.files.folder)?;
        }
        if restored.lacks_subjects {
            // Without the reserve, what is made here stays in memory.
            let _ = self.files.reserve.claim();
            if let Some(expiries) = &restored.format_1 {
                self.convert_indexes(expiries)?;
            }
            self.recount();
        }
        self.note_new_segments();
        self.health.take_failure().map(|()| restored.cursors)
    }

    /// With both copies of the checkpoint gone, the log files still hold every live message.
    fn replay_everything(
        &mut self,
        files: &BTreeSet<FileId>,
        mark: Option<Mark>,
        cursors: &mut Cursors,
    ) -> io::Result<()> {
        let newest = files.last().copied().unwrap_or_default();
        let generation = mark
            .map_or(0, |mark| mark.generation)
            .max(newest.generation + u64::from(newest.revision > 0));
        let tail = FileId { generation, revision: 0 };
        let _ = self.files.reserve.claim();
        for file in files.iter().filter(|file| **file != tail) {
            self.start_tail(*file);
            let bytes = self.files.folder.read(&file.log())?.unwrap_or_default();
            self.replay(&bytes, None, cursors);
            let at = self.sealed().len();
            self.segments[at].seal(&mut self.files);
            self.bound_changed_subjects()?;
        }
        self.start_tail(tail);
        self.lose_timetable();
        let what = "both copies are unreadable, so older consumer positions and deletions are lost";
        self.report(STATE_FILE.into(), Some(what), Vec::new(), 0);
        Ok(())
    }

    fn replay_tail(&mut self, mark: Option<Mark>, cursors: &mut Cursors) -> io::Result<()> {
        let file = self.tail().file;
        let (name, path) = (file.log(), self.files.folder.file(&file.log()));
        let bytes = self.files.folder.read(&name)?.unwrap_or_default();
        let mark = mark.filter(|mark| mark.generation == file.generation);
        self.replay(&bytes, mark, cursors);
        let end = self.tail().length as usize;
        let is_torn = bytes.iter().skip(end).any(|byte| *byte != 0);
        if is_torn {
            self.files.folder.disk.truncate(&path, end as u64)?;
        }
        let allocated = if is_torn { end } else { bytes.len().max(end) };
        self.batch.file =
            TailFile::new(self.id, &self.files.folder, file, end as u32, allocated as u32);
        if is_torn || mark.is_none_or(|mark| mark.length != end as u64) {
            // The last broker died, and what it wrote may be only in the page cache. It is written
            // again because a failed sync leaves pages that the system takes for clean.
            let known = mark.map_or(0, |mark| mark.length as usize);
            if let Some(unsure) = bytes.get(known..end).filter(|_| !bytes.is_empty()) {
                self.files.folder.disk.write_at(&path, known as u64, unsure)?;
                self.files.folder.sync(&name)?;
            }
            self.files.folder.sync_names()?;
            self.files.folder.sync_own_name()?;
            let (generation, last_seq) = (file.generation, self.totals.last_seq);
            Mark { generation, length: end as u64, last_seq }.write(&self.files.folder);
        }
        Ok(())
    }

    /// Applies the tail's whole batches. Unreadable bytes are damage where the mark or a later
    /// batch shows that they had been synced; otherwise they are a torn write, and end the file.
    fn replay(&mut self, bytes: &[u8], mark: Option<Mark>, cursors: &mut Cursors) {
        let stretches: Vec<_> = self.framing(self.tail().file).scan(bytes).collect();
        let commit_in = |stretch: &Stretch| match stretch {
            Stretch::Frame(frame) => match Record::decode(&bytes[frame.clone()]) {
                Some(Record::Commit { start, .. }) => Some(start as usize..frame.end),
                _ => None,
            },
            Stretch::Unreadable(_) => None,
        };
        let last_start = stretches.iter().rev().find_map(commit_in).map_or(0, |batch| batch.start);
        let synced = last_start.max(mark.map_or(0, |mark| mark.length as usize));
        let torn = stretches
            .iter()
            .position(|stretch| matches!(stretch, Stretch::Unreadable(gap) if gap.start >= synced));
        let whole = &stretches[..torn.unwrap_or(stretches.len())];
        let end = whole.iter().rev().find_map(commit_in).map_or(0, |batch| batch.end).max(synced);

        let (mut lost, mut unreadable, mut after_gap) =
            (Vec::new(), end.saturating_sub(bytes.len()), false);
        for stretch in whole {
            match stretch {
                Stretch::Unreadable(gap) if gap.start < end => {
                    (unreadable, after_gap) = (unreadable + gap.end.min(end) - gap.start, true);
                }
                Stretch::Frame(frame) if frame.start < end => {
                    let Some(record) = Record::decode(&bytes[frame.clone()]) else { continue };
                    let reached = match record {
                        Record::Message(message) => Some(message.seq.saturating_sub(1)),
                        Record::Skip { seq, .. } => Some(seq.saturating_sub(1)),
                        Record::Commit { last_seq, .. } => Some(last_seq),
                        _ => None,
                    };
                    if let Some(reached) = reached.filter(|_| after_gap) {
                        lost.extend(self.pass_over(reached));
                        after_gap = false;
                    }
                    self.apply(record, frame.start, frame.len(), cursors);
                }
                _ => break,
            }
        }
        lost.extend(mark.and_then(|mark| self.pass_over(mark.last_seq)).filter(|_| unreadable > 0));
        self.tail_mut().length = end as u32;
        if unreadable > 0 {
            self.tail_mut().damaged = true;
            self.lose_timetable();
            self.report(self.tail().file.log(), None, lost, unreadable as u64);
        }
    }

    /// Moves past sequences that were given out, so that they are never given out again.
    fn pass_over(&mut self, seq: u64) -> Option<(u64, u64)> {
        let first = self.totals.last_seq + 1;
        (seq >= first).then(|| self.advance(seq, 0, &[])).map(|()| (first, seq))
    }

    fn apply(&mut self, record: Record, offset: usize, length: usize, cursors: &mut Cursors) {
        match record {
            Record::Message(message) if message.seq > self.totals.last_seq => {
                self.admit(&message, offset, length)
            }
            Record::Message(_) => {}
            Record::Skip { seq, time, id } => self.advance(seq, time, id),
            Record::Removed(runs) => self.replay_removals(runs),
            Record::Cursor { name, change } => {
                cursors.entry(name.into()).or_insert_with(|| Cursor::new(name)).apply(change);
            }
            Record::CursorGone { name } => drop(cursors.remove(name)),
            Record::Position { key, position } => self.move_position(key, position),
            Record::Commit { last_seq, .. } => drop(self.pass_over(last_seq)),
            Record::Erased { seq, time, .. } if seq > self.totals.last_seq => {
                self.tail_mut().push_removed(Row { seq, time, ..Row::default() });
                self.advance(seq, time, &[]);
            }
            Record::Erased { .. } => {}
            Record::Timetable(change) => self.apply_to_timetable(change),
        }
    }

    /// Clears away what an interrupted checkpoint left.
    fn remove_strays(&self, names: &[String], is_format_1: bool) -> io::Result<()> {
        let indexes = self.segments.iter().filter_map(Segment::index_file);
        let blocks = indexes.chain(self.subjects.files()).chain(self.timetable.files());
        let blocks = blocks.filter(|file| file.is_saved());
        let blocks: BTreeSet<_> = blocks.map(|file| file.number).collect();
        let tables: BTreeSet<_> = self.ids.files().collect();
        let is_stray = |name: &&String| match (FileId::of(name), BlockFile::number_of(name)) {
            (Some(file), _) => self.segment_in(file).is_none(),
            (_, Some(number)) => !blocks.contains(&number),
            _ if name.ends_with(format_1::INDEX_EXTENSION) => !is_format_1,
            _ => name.ends_with(".tmp") || (name.ends_with(".ids") && !tables.contains(*name)),
        };
        names.iter().filter(is_stray).try_for_each(|name| {
            let damaged = self.health.damage.iter().any(|damage| damage.file == *name);
            Retired { name: name.clone(), damaged }.dispose(&self.files.folder)
        })
    }
}
