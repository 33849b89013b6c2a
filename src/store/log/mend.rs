//! Making indexes and the subject table again from the log, when they are damaged or missing.

use super::Log;
use super::damage::runs;
use super::schedule::Urgency;
use crate::store::index::Row;
use crate::store::record::{Record, Stretch};
use crate::store::search::{Found, ReadError};
use crate::store::segment::Segment;

impl Log {
    /// Runs a search. If that meets a damaged file, makes the file again and starts over.
    #[inline]
    pub(super) fn mending<T>(
        &mut self,
        mut search: impl FnMut(&mut Self) -> Found<T>,
    ) -> Option<T> {
        let mut attempts = 0;
        loop {
            match search(self) {
                Ok(found) => return Some(found),
                Err(error) => self.mend(error, attempts)?,
            }
            attempts += 1;
        }
    }

    #[cold]
    fn mend(&mut self, error: ReadError, attempts: usize) -> Option<()> {
        // After a failure the state may be half made, and the log is about to be opened again.
        if self.health.failure.is_some() {
            return None;
        }
        let number = match error {
            ReadError::Unfinished => return None,
            ReadError::Damaged(number) if attempts <= self.segments.len() => number,
            _ => return self.health.check(Err(error.into())),
        };
        let is_it = |segment: &Segment| segment.index_file().is_some_and(|it| it.number == number);
        match self.segments.iter().position(is_it) {
            Some(at) if self.rebuild_index(at)? => return Some(()),
            Some(_) => {}
            None => self
                .health
                .notices
                .push("the subject table was damaged and is rebuilt; nothing is lost".into()),
        }
        self.recount()
    }

    /// Makes a segment's index again from its log file. False if messages are missing there too.
    fn rebuild_index(&mut self, at: usize) -> Option<bool> {
        let bytes = self.read_file(at)?;
        let old = &self.segments[at];
        let (file, first_seq, last_seq) = (old.file, old.first_seq, old.last_seq);
        let messages = self.framing(file).scan(&bytes).filter_map(|stretch| {
            let Stretch::Frame(frame) = stretch else { return None };
            match Record::decode(&bytes[frame.clone()])? {
                Record::Message(message) => {
                    Some((self.row_for(&message, frame.start, frame.len()), Some(message.subject)))
                }
                Record::Erased { seq, time, .. } => {
                    Some((Row { seq, time, ..Row::default() }, None))
                }
                _ => None,
            }
        });
        let messages: Vec<_> =
            messages.filter(|(row, _)| (first_seq..=last_seq).contains(&row.seq)).collect();
        let is_whole = messages.len() == old.live.slots as usize;
        // Where messages are missing too, only a dense segment still shows which slot was whose.
        let was_live = |slot: usize, seq: u64| match (is_whole, old.is_dense()) {
            (true, _) => old.live.contains(slot),
            (false, true) => old.live.contains((seq - first_seq) as usize),
            (false, false) => true,
        };
        let is_missing =
            |seq: &u64| messages.binary_search_by_key(seq, |(row, _)| row.seq).is_err();
        let lost = old.is_dense().then(|| {
            runs(old.live.iter_from(0).map(|slot| first_seq + slot as u64).filter(is_missing))
        });

        let mut new = Segment::new(file, first_seq - 1, old.last_time);
        (new.length, new.damaged, new.must_rewrite) =
            (old.length, old.damaged || !is_whole, old.must_rewrite);
        for (slot, (row, subject)) in messages.iter().enumerate() {
            match subject.filter(|_| was_live(slot, row.seq)) {
                Some(subject) => new.push(*row, subject),
                None => new.push_removed(*row),
            }
        }
        new.seal(&mut self.files);
        let old = std::mem::replace(&mut self.segments[at], new);
        let index = old.index_file()?;
        self.files.retire(index);
        self.selections = Default::default();
        self.note_new_segments();
        if self.files.reserve.is_held() {
            self.schedule.ask(Urgency::Soon);
        }
        if !is_whole {
            let vague = format!(
                "messages between {first_seq} and {last_seq} are lost, and deleted ones may be back"
            );
            self.report(file.log(), lost.is_none().then_some(&vague), lost.unwrap_or_default(), 0);
        } else if !index.is_absent() {
            self.health
                .notices
                .push(format!("{} was damaged and is rebuilt; nothing is lost", index.name()));
        }
        Some(is_whole)
    }

    /// Works out the subject table and the totals from the indexes.
    pub(super) fn recount(&mut self) -> Option<()> {
        for at in 0..self.segments.len() {
            let segment = &self.segments[at];
            let index = segment.index_file().filter(|_| segment.live.count > 0);
            match index.map(|file| file.verify(&self.files)) {
                Some(Err(ReadError::Damaged(_))) => drop(self.rebuild_index(at)?),
                Some(Err(ReadError::Io(error))) => return self.health.check(Err(error)),
                _ => {}
            }
        }
        self.subjects.clear(&mut self.files);
        (self.totals.messages, self.totals.bytes) = (0, 0);
        let never_had_any = self.totals.last_seq == 0;
        (self.totals.first_seq, self.totals.first_time) =
            (self.totals.last_seq + u64::from(!never_had_any), 0);
        if self.files.reserve.is_held() {
            self.schedule.ask(Urgency::Soon);
        }
        let counted = (0..self.segments.len()).try_for_each(|at| self.count_segment(at));
        self.health.check(counted.map_err(Into::into))
    }

    fn count_segment(&mut self, at: usize) -> Found<()> {
        let mut from = 0;
        while let Some(slot) = self.segments[at].live.first_from(from) {
            let index = &self.segments[at].index;
            let row = index.row(&mut self.files, slot)?;
            let name = index.subject(&mut self.files, &row)?;
            let subject = self.subjects.load(&mut self.files, &name)?;
            self.count(subject, &row);
            from = slot + 1;
        }
        self.bound_changed_subjects()
    }

    /// Keeps work that goes through the whole log from holding every subject in memory.
    pub(super) fn bound_changed_subjects(&mut self) -> Found<()> {
        if self.subjects.newly_changed() >= self.files.sizes.changed_subjects() {
            self.subjects.flush(&mut self.files);
            self.files.budget = self.files.sizes.cache(self.subjects.count());
        }
        while self.subjects.is_merging() {
            self.subjects.merge_some(&mut self.files)?;
        }
        Ok(())
    }
}
