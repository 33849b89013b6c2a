//! Giving space back: sealed segments that are dead are dropped, and sparse or small ones merged.

use std::ops::Range;

use super::Log;
use super::checkpoint::Retired;
use super::read::Spot;
use crate::store::index::Entry;
use crate::store::record::{FileId, Record};
use crate::store::segment::Segment;

impl Log {
    /// Does a bounded amount of compaction, and names the new files, which are not yet synced.
    pub(super) fn compact(&mut self) -> Vec<String> {
        let sealed = self.segments.len() - 1;
        let dead: Vec<_> =
            self.segments.extract_if(..sealed, |segment| segment.live == 0).collect();
        dead.iter().for_each(|segment| self.retire(segment));

        let (mut written, mut copied) = (Vec::new(), 0);
        let mut end = self.segments.len() - 1;
        while end > 0 {
            let run = self.run_ending_at(end);
            end = run.start;
            let condemned = self.segments[run.clone()].iter().any(|segment| segment.condemned);
            if run.len() == 1 && !condemned && !self.is_sparse(run.start) {
                continue;
            }
            if copied >= self.segment_size && !condemned {
                // The rest waits for the next commit, so that clients are served in between.
                self.must_checkpoint = true;
                continue;
            }
            // Without room to copy into, the old files do as well as before.
            let Some(merged) = self.merge(run.clone()) else { break };
            copied = copied.saturating_add(merged.length);
            written.extend([merged.file.log(), merged.file.index()]);
            let replaced: Vec<_> = self.segments.splice(run, [merged]).collect();
            replaced.iter().for_each(|segment| self.retire(segment));
        }
        written
    }

    /// The oldest segment is usually being emptied from the front, so it is left for longer.
    fn is_sparse(&self, at: usize) -> bool {
        let segment = &self.segments[at];
        let share = if at == 0 { 8 } else { 2 };
        segment.live_length < segment.length / share && segment.length > self.segment_size / 256
    }

    /// The segments to merge with the one before `end`. One joins only if it is no more than twice
    /// the run, which keeps both the number of files and the copying logarithmic.
    fn run_ending_at(&self, end: usize) -> Range<usize> {
        let mut start = end - 1;
        let mut total = u64::from(self.segments[start].live_length);
        while start > 0 {
            let older = u64::from(self.segments[start - 1].live_length);
            let fits = total + older <= u64::from(self.segment_size / 2);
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
        let losses = self.notices.len();
        for at in run {
            self.load(at)?;
            for slot in self.segments[at].live_slots(0).collect::<Vec<_>>() {
                let spot = Spot { segment: at, slot };
                let (entry, offset) = (self.entry(spot), bytes.len() as u32);
                framing.write(&mut bytes, 0, &Record::Message(self.read_spot(spot)?));
                merged.push(Entry { offset, ..entry });
            }
        }
        // Damage found on the way may have cost messages that were already copied.
        if self.notices.len() > losses {
            return None;
        }
        let start = bytes.len() as u32;
        framing.write(&mut bytes, 0, &Record::Commit { start, last_seq: merged.last_seq });
        merged.length = bytes.len() as u32;
        self.folder.write(&file.log(), &bytes).ok()?;
        if self.write_index(&merged).is_err() {
            let _ = self.folder.remove(&file.log());
            return None;
        }
        Some(merged)
    }

    fn retire(&mut self, segment: &Segment) {
        self.retired.push(Retired { name: segment.file.log(), damaged: segment.damaged });
        self.retired.push(Retired { name: segment.file.index(), damaged: false });
    }
}
