//! Moving changed subjects to runs, and merging runs a file at a time so that there are few.

use std::ops::Range;

use super::run::{Layer, Layers, PartWriter, Run};
use super::{Changed, Subjects};
use crate::store::search::{Files, Found, NameMap, Ordered};

#[derive(Default)]
pub(super) struct Merging {
    /// A merge that is under way. One that the process does not live to finish is thrown away.
    merge: Option<Merge>,
    /// A run was added since the last look for something to merge.
    is_due: bool,
    /// A pass for crowded subjects has found none over this limit, up to this name.
    uncrowded: Option<(u64, Box<str>)>,
}

struct Merge {
    inputs: Range<usize>,
    output: Run,
    next_name: Vec<u8>,
}

impl Subjects {
    /// How many subjects have come into memory since the last checkpoint.
    pub fn newly_changed(&self) -> usize {
        self.changed.entries.len() - self.saved
    }

    /// Whether finding a subject can take a read.
    pub fn has_runs(&self) -> bool {
        !self.runs.is_empty()
    }

    pub fn clear(&mut self, files: &mut Files) {
        self.abandon_merge(files);
        std::mem::take(self).runs.into_iter().for_each(|run| run.retire(files));
    }

    /// Readies the table for a checkpoint: the changed subjects become a run, unless they are few.
    pub fn flush(&mut self, files: &mut Files) {
        if self.count == 0 {
            return self.clear(files);
        }
        self.last_found = None;
        let matters = |changed: &Changed| changed.state.messages > 0 || changed.hides_run;
        let count = self.changed.entries.iter().filter(|it| matters(&it.1)).count();
        if count > files.sizes.inline_subjects() {
            let changed = std::mem::take(&mut self.changed);
            let mut ids = changed.sorted_ids();
            ids.retain(|id| matters(&changed.entries[*id].1));
            self.add_run(files, &changed, &ids);
        } else if count < self.changed.entries.len() {
            let entries = std::mem::take(&mut self.changed).entries.into_iter();
            entries
                .filter(|it| matters(&it.1))
                .for_each(|(name, it)| _ = self.changed.insert(name, it));
        }
        self.saved = self.changed.entries.len();
        let parts = self.runs.iter_mut().flat_map(|run| &mut run.parts);
        parts.for_each(|(_, file)| files.save(file));
    }

    fn add_run(&mut self, files: &mut Files, changed: &NameMap<Changed>, ids: &[usize]) {
        let (mut run, mut most) = (Run::default(), 0);
        for ids in ids.chunks(files.sizes.subjects_per_file()) {
            let mut part = PartWriter::new(files);
            for (name, Changed { state, .. }) in ids.iter().map(|id| &changed.entries[*id]) {
                part.push(name.as_bytes(), *state);
                most = most.max(state.messages);
            }
            part.add_to(&mut run, files);
        }
        self.runs.push(run);
        self.most_messages = self.most_messages.max(most);
        self.merging.uncrowded.take_if(|(limit, _)| most > *limit);
        self.merging.is_due = true;
    }

    /// Notes that no subject between two names has over `limit` messages. Once that is known of
    /// all, [`Self::may_exceed`] says so without a search, and this gives true.
    pub fn note_uncrowded(&mut self, limit: u64, after: Option<&str>, last: Option<&str>) -> bool {
        let known = self.merging.uncrowded.take();
        if after.is_some()
            && known.as_ref().map(|(limit, name)| (*limit, &**name))
                != after.map(|name| (limit, name))
        {
            return false;
        }
        self.merging.uncrowded = last.map(|name| (limit, name.into()));
        let is_lowered = last.is_none() && limit < self.most_messages;
        if is_lowered {
            self.most_messages = limit;
        }
        is_lowered
    }

    /// Takes every trace of subjects without messages out of the table. `names` are in order.
    pub fn strike_out(&mut self, files: &mut Files, names: &[&str]) -> Found<()> {
        self.abandon_merge(files);
        let bytes: Vec<_> = names.iter().map(|name| name.as_bytes()).collect();
        // Oldest first, so that a failure halfway brings no subject back.
        self.runs.iter_mut().try_for_each(|run| run.strike_out(files, &bytes))?;
        self.runs.retain(|run| !run.parts.is_empty());
        for name in names {
            if let Some(id) = self.changed.id(name) {
                self.changed.entries[id].1.hides_run = false;
            }
        }
        Ok(())
    }

    pub fn is_merging(&self) -> bool {
        self.merging.is_due || self.merging.merge.is_some()
    }

    fn abandon_merge(&mut self, files: &mut Files) {
        if let Some(merge) = self.merging.merge.take() {
            merge.output.retire(files);
            self.merging.is_due = true;
        }
    }

    /// The oldest run that is no larger than all the newer ones together, and those. That keeps
    /// both the number of runs and the copying logarithmic.
    fn runs_to_merge(&self) -> Option<Range<usize>> {
        let total: u64 = self.runs.iter().map(|run| run.entries).sum();
        let is_mostly_stale = total > self.count * 3;
        let mut newer = total;
        let start = self.runs.iter().position(|run| {
            newer -= run.entries;
            newer > 0 && (run.entries <= newer || is_mostly_stale)
        })?;
        Some(start..self.runs.len())
    }

    /// Does one slice of merging.
    pub fn merge_some(&mut self, files: &mut Files) -> Found<()> {
        if self.merging.merge.is_none() {
            let start = |inputs| Merge { inputs, output: Run::default(), next_name: Vec::new() };
            (self.merging.merge, self.merging.is_due) = (self.runs_to_merge().map(start), false);
        }
        let Some(merge) = &mut self.merging.merge else { return Ok(()) };
        let inputs = &self.runs[merge.inputs.clone()];
        let mut layers = Layers::new(inputs.iter().rev().filter_map(Layer::of));
        let mut part = PartWriter::new(files);
        layers.seek(files, &merge.next_name)?;
        for _ in 0..files.sizes.subjects_per_file() {
            let Some(name) = layers.name() else { break };
            let state = layers.state();
            // Below the oldest run there is nothing left to hide.
            if state.messages > 0 || merge.inputs.start > 0 {
                part.push(name, state);
            }
            layers.advance(files)?;
        }
        part.add_to(&mut merge.output, files);
        if let Some(name) = layers.name() {
            merge.next_name = name.into();
        } else if let Some(Merge { inputs, output, .. }) = self.merging.merge.take() {
            let output = Some(output).filter(|run| !run.parts.is_empty());
            self.runs.splice(inputs, output).for_each(|run| run.retire(files));
        }
        Ok(())
    }
}
