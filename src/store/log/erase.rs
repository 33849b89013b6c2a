//! Erasing a removed message: its frame is written over, and if that was its subject's last message,
//! the name goes from the segment's index and from the subject table.

use std::sync::Arc;

use super::Log;
use super::schedule::Urgency;
use crate::store::commit::Overwrite;
use crate::store::search::Found;

pub(super) struct Erasure {
    frame: Overwrite,
    subject: Arc<str>,
}

impl Log {
    /// Makes the commit that removes `seq` also take its bytes out of every file.
    pub fn erase_on_removal(&mut self, seq: u64) {
        let erasure = self.mending(|log| {
            let Some(found) = log.locate(seq)? else { return Ok(None) };
            let (file, row) = (log.segments[found.segment].file, found.row);
            let frame =
                Overwrite { file, offset: row.offset, length: row.length, seq, time: row.time };
            Ok(Some(Erasure { frame, subject: log.subject_at(&found)? }))
        });
        if let Some(erasure) = erasure.flatten() {
            self.erasures.push(erasure);
            self.schedule.ask(Urgency::Awaited);
        }
    }

    /// Takes the names out of a checkpoint that is being made, and gives the frames to write over.
    pub(super) fn erase(&mut self) -> Vec<Overwrite> {
        let mut erasures = std::mem::take(&mut self.erasures);
        erasures.retain(|erasure| !self.contains(erasure.frame.seq));
        if erasures.is_empty() {
            return Vec::new();
        }
        self.timetable.forget_subjects();
        erasures
            .sort_unstable_by(|a, b| (a.frame.file, &a.subject).cmp(&(b.frame.file, &b.subject)));
        self.mending(|log| log.strike_out_subjects(&erasures));
        // Compaction may have retired the whole file.
        let frames = erasures.into_iter().map(|erasure| erasure.frame);
        frames.filter(|frame| self.segment_in(frame.file).is_some()).collect()
    }

    fn strike_out_subjects(&mut self, erasures: &[Erasure]) -> Found<()> {
        let mut all = Vec::new();
        for in_one_file in erasures.chunk_by(|a, b| a.frame.file == b.frame.file) {
            let mut names = Vec::new();
            for Erasure { subject, .. } in in_one_file {
                if self.subjects.get(&mut self.files, subject)?.is_none() {
                    all.push(&**subject);
                    names.push(subject.as_bytes());
                }
            }
            let at = self.segment_in(in_one_file[0].frame.file);
            if let Some(index) = at.and_then(|at| self.segments[at].index_file_mut()) {
                index.strike_out(&mut self.files, &names)?;
            }
        }
        all.sort_unstable();
        if all.is_empty() { Ok(()) } else { self.subjects.strike_out(&mut self.files, &all) }
    }
}
