//! A log's share of a commit. From time to time that includes a checkpoint, which seals the tail and
//! saves the state, so that opening replays only a new tail.

use std::io;

use super::Log;
use super::compact::Allowance;
use super::schedule::{Schedule, Urgency};
use crate::store::commit::{Checkpoint, LogCommit, Mark, STATE_FILE};
use crate::store::cursor::Cursor;
use crate::store::record::FileId;
use crate::store::reserve::is_out_of_room;
use crate::store::search::Retired;
use crate::store::segment::Segment;
use crate::store::two_copy_file;

/// Slices of compaction that a checkpoint waits for.
const MOST_EARLY_COMPACTIONS: u32 = 4;

/// How much upkeep a commit takes on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// Other streams have had this commit's turn.
    RecordsOnly,
    /// One checkpoint, or one slice of other upkeep.
    Usual,
    /// Whatever makes the next open quick.
    Closing,
}

impl Log {
    /// Whether a commit has work to do, the consumers' changes aside.
    pub fn is_changed(&self) -> bool {
        let has_upkeep = self.schedule.urgency > Urgency::None || self.subjects.is_merging();
        !self.batch.is_empty() || has_upkeep || self.health.failure.is_some()
    }

    /// Gathers the next commit; the one before must have finished.
    pub(in crate::store) fn prepare<'a>(
        &mut self,
        cursors: impl Iterator<Item = &'a Cursor>,
        now: i64,
        pace: Pace,
    ) -> io::Result<LogCommit> {
        self.health.take_failure()?;
        let mut commit = LogCommit {
            stream: self.id,
            folder: self.files.folder.clone(),
            append: self.end_batch(),
            unsynced: Vec::new(),
            checkpoint: None,
            dead_logs: Vec::new(),
            reserve: None,
            did_upkeep: false,
        };
        while pace == Pace::Closing && self.subjects.is_merging() && self.merge_subjects().is_some()
        {
            commit.did_upkeep = true;
        }
        let is_due = self.is_checkpoint_due() || pace == Pace::Closing && self.is_due_at_closing();
        let is_full = !self.files.reserve.is_held()
            && (is_due || self.is_due_on_a_full_disk())
            && !self.reclaim_reserves();
        if pace == Pace::RecordsOnly && self.schedule.urgency < Urgency::Awaited {
            self.schedule.ask(if is_due || is_full { Urgency::Soon } else { Urgency::None });
        } else if is_due || is_full {
            commit.did_upkeep = true;
            let can_wait =
                pace == Pace::Usual && !is_full && self.schedule.urgency < Urgency::Awaited;
            if can_wait && self.work_ahead() {
                self.schedule.ask(Urgency::Soon);
            } else {
                let usual = if can_wait { Allowance::Newest } else { Allowance::Slice };
                let allowance = (!is_full).then_some(usual);
                self.add_checkpoint(&mut commit, &Vec::from_iter(cursors), now, allowance)?;
            }
        } else if self.subjects.is_merging() {
            commit.did_upkeep = true;
            self.merge_subjects();
        }
        self.schedule.has_new_files |=
            commit.checkpoint.is_none() && !self.files.unsynced.is_empty();
        commit.unsynced = std::mem::take(&mut self.files.unsynced);
        commit.reserve = self.resize_reserve();
        Ok(commit)
    }

    fn merge_subjects(&mut self) -> Option<()> {
        self.mending(|log| log.subjects.merge_some(&mut log.files))
    }

    /// Does a part of a checkpoint that needs none, so that no one commit keeps the broker for
    /// long. False if there is no such part left.
    fn work_ahead(&mut self) -> bool {
        let steps = self.schedule.early_steps;
        if steps < MOST_EARLY_COMPACTIONS && self.compact(Allowance::Slice).has_copied {
            self.schedule.early_steps += 1;
            return true;
        }
        let has_many = self.subjects.newly_changed() > self.files.sizes.inline_subjects() * 2;
        let flushes = has_many && steps <= MOST_EARLY_COMPACTIONS;
        if flushes {
            self.subjects.flush(&mut self.files);
            self.schedule.early_steps = MOST_EARLY_COMPACTIONS + 1;
        }
        flushes
    }

    /// On a full disk the `allowance` is not known yet.
    fn add_checkpoint(
        &mut self,
        commit: &mut LogCommit,
        cursors: &[&Cursor],
        now: i64,
        allowance: Option<Allowance>,
    ) -> io::Result<()> {
        let batch = commit.append.as_ref().map_or(0, |append| append.bytes.len());
        let room =
            allowance.map_or_else(|| self.check_room(cursors, batch).map(Allowance::Bytes), Ok);
        match room {
            Err(error) if self.schedule.urgency == Urgency::Awaited => return Err(error),
            Err(error) if is_out_of_room(&error) => {
                commit.dead_logs = self.dead_logs();
                self.postpone_checkpoint(!commit.dead_logs.is_empty());
            }
            _ => {
                commit.append.iter_mut().for_each(|append| append.padding = 0);
                commit.checkpoint = Some(room.and_then(|room| self.checkpoint(cursors, now, room)));
            }
        }
        Ok(())
    }

    /// Fails unless a full disk can take a checkpoint. Gives the bytes that compaction may copy.
    fn check_room(&self, cursors: &[&Cursor], batch: usize) -> io::Result<u32> {
        let (folder, reserve) = (&self.files.folder, &self.files.reserve);
        let size = self.state_size(cursors) + (batch + self.ids.unsaved_size()) / 2;
        let copied = self.files.sizes.reserve() / 4;
        if two_copy_file::check_room(folder, STATE_FILE, size + copied / 2).is_ok() {
            return Ok(copied as u32);
        }
        reserve.spend_on(folder, || two_copy_file::check_room(folder, STATE_FILE, size)).map(|()| 0)
    }

    /// Log files that can go without a checkpoint: replaying their removals needs only their indexes.
    fn dead_logs(&self) -> Vec<String> {
        let is_indexed = |segment: &Segment| {
            segment
                .index_file()
                .is_some_and(|file| file.is_saved() && file.number < self.schedule.first_new_file)
        };
        let sealed = if self.schedule.dead_bytes > 0 { self.sealed() } else { &[] };
        let dead = sealed.iter().filter(|it| it.live.count == 0 && !it.damaged && is_indexed(it));
        dead.map(|segment| segment.file.log()).collect()
    }

    /// Changes the state in memory to what it will be once the checkpoint is written.
    fn checkpoint(
        &mut self,
        cursors: &[&Cursor],
        now: i64,
        room: Allowance,
    ) -> io::Result<Checkpoint> {
        let (sealed, generation) =
            ((self.batch.file.clone(), self.tail().length), self.tail().file.generation);
        self.save_ids(generation, now)?;
        self.start_tail(FileId { generation: generation + 1, revision: 0 });
        let is_awaited = std::mem::take(&mut self.schedule.urgency) == Urgency::Awaited;
        let has_more_to_compact = self.compact(room).has_more;
        let count = self.sealed().len();
        for segment in &mut self.segments[..count] {
            segment.seal(&mut self.files);
        }
        let overwrites = self.erase();
        self.save_timetable();
        self.subjects.flush(&mut self.files);
        for file in self.segments.iter_mut().filter_map(Segment::index_file_mut) {
            self.files.save(file);
        }
        self.note_new_segments();
        self.health.take_failure()?;

        let state = self.encode_state(cursors, &overwrites);
        let has_new_files = self.schedule.has_new_files || !self.files.unsynced.is_empty();
        self.schedule = Schedule::after(state.len(), self.files.next_number);
        self.schedule.ask(if has_more_to_compact { Urgency::Soon } else { Urgency::None });
        let mark = Mark { generation: generation + 1, length: 0, last_seq: self.totals.last_seq };
        let retired = self.take_retired(!is_awaited);
        Ok(Checkpoint { sealed, has_new_files, state, mark, overwrites, retired, is_awaited })
    }

    fn save_ids(&mut self, generation: u64, now: i64) -> io::Result<()> {
        let (ids, files) = (&mut self.ids, &mut self.files);
        let expired = ids.expire(now.saturating_sub(self.dedupe_window));
        files.retired.extend(expired.into_iter().map(|name| Retired { name, damaged: false }));
        let table =
            files.reserve.spend_on(&files.folder, || ids.write_table(&files.folder, generation))?;
        files.unsynced.extend(table);
        Ok(())
    }
}
