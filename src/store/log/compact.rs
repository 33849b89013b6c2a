//! Giving space back: sealed segments that are dead are dropped, and sparse or small ones merged.

use std::ops::Range;

use super::Log;
use crate::store::index::Row;
use crate::store::record::{FileId, Record};
use crate::store::search::Retired;
use crate::store::segment::Segment;

/// How much one round of compaction may copy.
#[derive(Debug, Clone, Copy)]
pub(super) enum Allowance {
    /// Only the newest segments, because a checkpoint has enough else to do.
    Newest,
    /// A megabyte or two.
    Slice,
    /// The same, and no more than a full disk has room for.
    Bytes(u32),
}

#[derive(Default)]
pub(super) struct Compacted {
    pub has_copied: bool,
    pub has_more: bool,
}

impl Log {
    /// The files that it replaces stay until the next checkpoint.
    pub(super) fn compact(&mut self, allowance: Allowance) -> Compacted {
        let sealed = self.sealed().len();
        let dead: Vec<_> = self.segments.extract_if(..sealed, |it| it.live.count == 0).collect();
        dead.iter().for_each(|segment| self.retire(segment));
        self.last_found = None;

        let (mut end, mut copied, mut has_more) = (self.sealed().len(), 0_u32, false);
        while end > 0 {
            let run = self.run_ending_at(end);
            end = run.start;
            let segments = &self.segments[run.clone()];
            let is_forced = segments.iter().any(|segment| segment.must_rewrite);
            let total = copied.saturating_add(segments.iter().map(|it| it.live.length).sum());
            let lacks_room = matches!(allowance, Allowance::Bytes(room) if total > room);
            if lacks_room || !(is_forced || run.len() > 1 || self.is_sparse(run.start)) {
                continue;
            }
            let is_spent = match allowance {
                Allowance::Newest => run.end < self.sealed().len(),
                _ => copied > 0 && total > self.files.sizes.segment / 2,
            };
            if is_spent && !is_forced {
                // The rest waits for the next commit, so that clients are served in between.
                has_more = true;
                continue;
            }
            // Without room to copy into, the old files do as well as before.
            let Some(mut merged) = self.merge(run.clone()) else {
                has_more = false;
                break;
            };
            merged.seal(&mut self.files);
            copied = total;
            let replaced: Vec<_> = self.segments.splice(run, [merged]).collect();
            replaced.iter().for_each(|segment| self.retire(segment));
            self.last_found = None;
        }
        self.note_new_segments();
        Compacted { has_copied: copied > 0, has_more }
    }

    /// The oldest segment is usually being emptied from the front, so it is left for longer.
    fn is_sparse(&self, at: usize) -> bool {
        let segment = &self.segments[at];
        let share = if at == 0 { 8 } else { 2 };
        segment.live.length < segment.length / share
            && segment.length > self.files.sizes.segment / 256
    }

    /// The segments to merge with the one before `end`. One joins only if it is no more than twice
    /// the run, which keeps both the number of files and the copying logarithmic.
    fn run_ending_at(&self, end: usize) -> Range<usize> {
        let mut start = end - 1;
        let mut total = u64::from(self.segments[start].live.length);
        let mut messages = self.segments[start].live.count as usize;
        while start > 0 {
            messages += self.segments[start - 1].live.count as usize;
            let older = u64::from(self.segments[start - 1].live.length);
            let fits = total + older <= u64::from(self.files.sizes.segment / 2)
                && messages <= self.files.sizes.merged_messages();
            if !fits || (older > total * 2 && !self.is_sparse(start - 1)) {
                break;
            }
            (start, total) = (start - 1, total + older);
        }
        start..end
    }

    fn merge(&mut self, run: Range<usize>) -> Option<Segment> {
        let oldest = &self.segments[run.start];
        let file = FileId { revision: oldest.file.revision + 1, ..oldest.file };
        let mut merged = Segment::new(file, oldest.first_seq - 1, oldest.last_time);
        let (framing, mut bytes) = (self.framing(file), Vec::new());
        let (mut from, last) = (oldest.first_seq, self.segments[run.end - 1].last_seq);
        let notices = self.health.notices.len();
        while let Some(found) =
            self.mending(|log| log.locate_from(from))?.filter(|it| it.row.seq <= last)
        {
            let (offset, message) = (bytes.len() as u32, self.read(found.row.seq)?);
            framing.write(&mut bytes, 0, &Record::Message(message));
            merged.push(Row { offset, ..found.row }, message.subject);
            from = found.row.seq + 1;
        }
        // Damage found on the way may have cost messages that were already copied.
        if self.health.notices.len() > notices {
            return None;
        }
        let start = bytes.len() as u32;
        framing.write(&mut bytes, 0, &Record::Commit { start, last_seq: merged.last_seq });
        merged.length = bytes.len() as u32;
        self.files.folder.write(&file.log(), &bytes).ok()?;
        self.files.unsynced.push(file.log());
        Some(merged)
    }

    fn retire(&mut self, segment: &Segment) {
        self.files.retired.push(Retired { name: segment.file.log(), damaged: segment.damaged });
        segment.index_file().into_iter().for_each(|index| self.files.retire(index));
    }
}
