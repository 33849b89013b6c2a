//! Opening a log: the checkpoint, then the tail, telling a torn write from damage.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::PathBuf;

use super::Log;
use super::checkpoint::{Retired, STATE_FILE};
use super::commit::Mark;
use crate::store::cursor::Cursor;
use crate::store::disk::Folder;
use crate::store::record::{FileId, Record, Stretch};
use crate::store::two_copy_file::{self, Copies};

type Cursors = BTreeMap<String, Cursor>;

impl Log {
    pub(in crate::store) fn open(
        id: u64,
        folder: Folder,
        reserve: PathBuf,
        segment_size: u32,
        dedupe_window: i64,
    ) -> io::Result<(Self, Vec<Cursor>)> {
        let empty =
            || Self::empty(id, folder.clone(), reserve.clone(), segment_size, dedupe_window);
        let names = folder.disk.list(&folder.path)?;
        let mark = Mark::read(&folder);
        let mut log = empty();
        let state = two_copy_file::read_and_mend(&folder, STATE_FILE)?;
        let decoded = match &state {
            Copies::Found { content, .. } => log.decode_state(content),
            _ => None,
        };
        let files: BTreeSet<_> = names
            .iter()
            .filter(|name| name.ends_with(".log"))
            .filter_map(|name| FileId::of(name))
            .collect();
        // The first checkpoint may have been cut short after it had compacted.
        let is_new = matches!(state, Copies::Missing)
            && mark.is_none_or(|mark| mark.generation == 0)
            && files.first().is_none_or(|file| *file == FileId::default())
            && files.iter().all(|file| file.generation == 0);
        let mut cursors = Cursors::new();
        match decoded {
            Some(saved) => cursors = saved,
            None if is_new => log.start_tail(FileId::default()),
            None => {
                log = empty();
                log.replay_everything(&files, mark, &mut cursors)?;
            }
        }
        log.replay_tail(mark, &mut cursors)?;
        for at in 0..log.segments.len() - 1 {
            match files.contains(&log.segments[at].file) {
                true => {}
                false if log.segments[at].live == 0 => log.must_checkpoint = true,
                false => drop(log.survey_segment(at)),
            }
        }
        if is_new || matches!(state, Copies::Found { agreed: true, .. }) {
            log.remove_strays(&names)?;
        }
        if let Some(error) = log.fault.take() {
            return Err(error);
        }
        (log.synced_seq, log.committing_seq) = (log.totals.last_seq, log.totals.last_seq);
        // A consumer whose first record was lost to damage has no settings to run by.
        Ok((log, cursors.into_values().filter(|cursor| !cursor.settings().is_empty()).collect()))
    }

    fn empty(
        id: u64,
        folder: Folder,
        reserve: PathBuf,
        segment_size: u32,
        dedupe_window: i64,
    ) -> Self {
        Self {
            id,
            folder,
            reserve,
            segment_size,
            dedupe_window,
            totals: Default::default(),
            last_id: Default::default(),
            segments: Default::default(),
            subjects: Default::default(),
            ids: Default::default(),
            expiry_of: Default::default(),
            expiry_order: Default::default(),
            positions: Default::default(),
            damage: Default::default(),
            batch: Default::default(),
            batch_has_messages: false,
            removals: Default::default(),
            moved_positions: Default::default(),
            last_batch: Default::default(),
            read_ahead: Default::default(),
            synced_seq: 0,
            committing_seq: 0,
            commits: 0,
            allocated: 0,
            checkpoint_size: 0,
            removed_since_checkpoint: 0,
            bulk_since_checkpoint: 0,
            must_checkpoint: false,
            retired: Default::default(),
            index_clock: 0,
            recounting: false,
            notices: Default::default(),
            fault: None,
        }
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
        for file in files.iter().filter(|file| **file != tail) {
            self.start_tail(*file);
            let bytes = self.folder.read(&file.log())?.unwrap_or_default();
            self.replay(&bytes, None, cursors);
            self.write_index(self.tail())?;
            self.folder.sync(&file.index())?;
            self.trim_index_cache();
        }
        self.start_tail(tail);
        let what = "both copies are unreadable, so older consumer positions and deletions are lost";
        self.report(STATE_FILE.into(), Some(what), Vec::new(), 0);
        Ok(())
    }

    fn replay_tail(&mut self, mark: Option<Mark>, cursors: &mut Cursors) -> io::Result<()> {
        let file = self.tail().file;
        let (name, path) = (file.log(), self.folder.file(&file.log()));
        let bytes = self.folder.read(&name)?.unwrap_or_default();
        let mark = mark.filter(|mark| mark.generation == file.generation);
        self.replay(&bytes, mark, cursors);
        let end = self.tail().length as usize;
        self.allocated = bytes.len().max(end) as u32;
        let is_torn = bytes.iter().skip(end).any(|byte| *byte != 0);
        if is_torn {
            self.folder.disk.truncate(&path, end as u64)?;
            self.allocated = end as u32;
        }
        if is_torn || mark.is_none_or(|mark| mark.length != end as u64) {
            // The last broker died, and what it wrote may be only in the page cache. It is written
            // again because a failed sync leaves pages that the system takes for clean.
            let known = mark.map_or(0, |mark| mark.length as usize);
            if let Some(unsure) = bytes.get(known..end).filter(|_| !bytes.is_empty()) {
                self.folder.disk.write_at(&path, known as u64, unsure)?;
                self.folder.sync(&name)?;
            }
            self.folder.sync_names()?;
            self.folder.sync_own_name()?;
            let (generation, last_seq) = (file.generation, self.totals.last_seq);
            Mark { generation, length: end as u64, last_seq }.write(&self.folder);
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
        }
    }

    /// Clears away what an interrupted checkpoint left.
    fn remove_strays(&self, names: &[String]) -> io::Result<()> {
        let files: BTreeSet<_> = self.segments.iter().map(|segment| segment.file).collect();
        let tables: BTreeSet<_> = self.ids.files().collect();
        let is_stray = |name: &&String| match FileId::of(name) {
            Some(file) => !files.contains(&file),
            None => name.ends_with(".tmp") || (name.ends_with(".ids") && !tables.contains(*name)),
        };
        names.iter().filter(is_stray).try_for_each(|name| {
            let damaged = self.damage.iter().any(|damage| damage.file == *name);
            Retired { name: name.clone(), damaged }.dispose(&self.folder)
        })
    }
}
