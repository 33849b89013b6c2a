//! The subject table: how many messages each subject has, and where they lie.
//!
//! Subjects that changed lately are in memory. The rest are in sorted runs that are searched in
//! place, so opening reads none of them, and a checkpoint writes only what changed.

mod run;
mod upkeep;

use std::ops::ControlFlow;
use std::sync::Arc;

use run::{Layer, Layers, Run};

use super::codec::{Put, Reader};
use super::index::Interned;
use super::search::{BlockFile, Files, Filter, Filters, Found, NameMap, Ordered};
use super::work;
use crate::protocol::subject;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct SubjectState {
    pub messages: u64,
    pub last: u64,
    /// No message on the subject comes before this one, which may itself be gone.
    pub(in crate::store) not_before: u64,
}

impl SubjectState {
    fn encode(self, out: &mut Vec<u8>) {
        out.put(self.messages);
        if self.messages > 0 {
            out.put(self.last);
            out.put(self.last.wrapping_sub(self.not_before));
        }
    }

    #[inline]
    fn decode(reader: &mut Reader) -> Option<Self> {
        let messages = reader.number()?;
        if messages == 0 {
            return Some(Self::default());
        }
        let last = reader.number()?;
        Some(Self { messages, last, not_before: last.wrapping_sub(reader.number()?) })
    }
}

#[derive(Default)]
pub struct Changed {
    state: SubjectState,
    /// A run may give the subject messages, so having none has to be written down.
    hides_run: bool,
    tail_id: Interned,
}

/// A subject that is about to change.
#[derive(Clone, Copy)]
pub struct SubjectId(usize);

#[derive(Default)]
pub struct Subjects {
    changed: NameMap<Changed>,
    /// How many of `changed` the last checkpoint holds.
    saved: usize,
    /// Oldest first.
    runs: Vec<Run>,
    /// What the runs said last. A publish asks about its subject more than once.
    last_found: Option<(String, SubjectState)>,
    merging: upkeep::Merging,
    count: u64,
    /// A filter that selects every subject. Any filter that covers it needs no search.
    pattern: String,
    /// No subject in a run has more messages than this.
    most_messages: u64,
}

impl Subjects {
    pub fn count(&self) -> u64 {
        self.count
    }

    pub fn are_all_selected_by(&self, filters: &[String]) -> bool {
        filters.is_empty() || filters.iter().any(|filter| subject::covers(filter, &self.pattern))
    }

    pub fn get(&mut self, files: &mut Files, name: &str) -> Found<Option<SubjectState>> {
        let state = match self.changed.get(name) {
            Some(changed) => changed.state,
            None => self.find_in_runs(files, name)?,
        };
        Ok((state.messages > 0).then_some(state))
    }

    fn find_in_runs(&mut self, files: &mut Files, name: &str) -> Found<SubjectState> {
        if self.runs.is_empty() {
            return Ok(SubjectState::default());
        }
        if let Some((_, state)) = self.last_found.as_ref().filter(|(known, _)| known == name) {
            return Ok(*state);
        }
        let mut runs = self.runs.iter().rev();
        let found = runs.find_map(|run| run.find(files, name.as_bytes()).transpose());
        let state = found.transpose()?.unwrap_or_default();
        let last = self.last_found.get_or_insert_default();
        name.clone_into(&mut last.0);
        last.1 = state;
        Ok(state)
    }

    /// Brings a subject into memory, where its id holds until the next checkpoint.
    #[inline]
    pub fn load(&mut self, files: &mut Files, name: &str) -> Found<SubjectId> {
        work::count(1);
        if let Some(id) = self.changed.id(name) {
            return Ok(SubjectId(id));
        }
        let state = self.find_in_runs(files, name)?;
        let changed =
            Changed { state, hides_run: state.messages > 0, tail_id: Interned::default() };
        Ok(SubjectId(self.changed.insert(name.into(), changed)))
    }

    pub fn state(&self, id: SubjectId) -> SubjectState {
        self.changed.entries[id.0].1.state
    }

    pub fn name_and_tail_id(&mut self, id: SubjectId) -> (&Arc<str>, &mut Interned) {
        let (name, changed) = &mut self.changed.entries[id.0];
        (name, &mut changed.tail_id)
    }

    /// Counts a message that is newer than all the others.
    #[inline]
    pub fn add(&mut self, id: SubjectId, seq: u64) {
        let (name, Changed { state, .. }) = &mut self.changed.entries[id.0];
        if state.messages == 0 {
            state.not_before = seq;
            if self.count == 0 {
                self.pattern = widened(name, name);
            } else if !subject::matches(&self.pattern, name) {
                self.pattern = widened(&self.pattern, name);
            }
            self.count += 1;
        }
        state.messages += 1;
        state.last = seq;
    }

    /// Discounts a message. `last` is the subject's newest one after that.
    pub fn subtract(&mut self, id: SubjectId, seq: u64, last: u64) {
        let state = &mut self.changed.entries[id.0].1.state;
        self.count -= u64::from(state.messages == 1);
        (state.messages, state.last) = (state.messages.saturating_sub(1), last);
        if state.messages == 1 {
            state.not_before = last;
        } else if state.not_before == seq {
            state.not_before += 1;
        }
    }

    /// Spares the next search for a subject's oldest message, if the subject is in memory.
    pub fn note_oldest(&mut self, name: &str, seq: u64) {
        if let Some(id) = self.changed.id(name) {
            self.changed.entries[id].1.state.not_before = seq;
        }
    }

    /// Visits the subjects that `filters` select. False if `steps` names were not enough for that.
    pub fn visit(
        &mut self,
        files: &mut Files,
        filters: &Filters,
        mut steps: usize,
        mut visit: impl FnMut(&[u8], SubjectState),
    ) -> Found<bool> {
        for filter in &filters.0 {
            if filter.is_literal() {
                let state = self.get(files, filter.text)?;
                state.into_iter().for_each(|state| visit(filter.text.as_bytes(), state));
                continue;
            }
            let stopped_at = self.scan(files, filter, &[], &mut steps, |name, state| {
                visit(name, state);
                ControlFlow::Continue(())
            })?;
            if stopped_at.is_some() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Visits the subjects that `filter` selects in order of name, from `start` on. If `visit`
    /// breaks or `steps` run out, gives the name that it stopped at.
    pub fn scan(
        &mut self,
        files: &mut Files,
        filter: &Filter,
        start: &[u8],
        steps: &mut usize,
        mut visit: impl FnMut(&[u8], SubjectState) -> ControlFlow<()>,
    ) -> Found<Option<Vec<u8>>> {
        self.changed.put_in_order();
        let runs = self.runs.iter().rev().filter_map(Layer::of);
        let layers =
            &mut Layers::new([Layer::Changed(self.changed.cursor())].into_iter().chain(runs));
        let scanned = filter.scan((layers, files), start, steps, |at| match at.state() {
            SubjectState { messages: 0, .. } => ControlFlow::Continue(()),
            state => visit(at.name().unwrap_or_default(), state),
        })?;
        Ok(layers.name().filter(|_| scanned.is_break()).map(Vec::from))
    }

    /// Whether a subject could have more than `limit` messages.
    pub fn may_exceed(&self, limit: u64) -> bool {
        let mut changed = self.changed.entries.iter();
        self.most_messages > limit || changed.any(|(_, changed)| changed.state.messages > limit)
    }

    pub fn files(&self) -> impl Iterator<Item = &BlockFile> {
        self.runs.iter().flat_map(|run| &run.parts).map(|(_, file)| file)
    }

    /// Bytes that the runs take in a checkpoint.
    pub fn size_of_runs(&self) -> usize {
        let mut out = Vec::new();
        if self.files().all(BlockFile::is_saved) {
            self.runs.iter().for_each(|run| run.encode(&mut out));
        }
        out.len()
    }

    /// With a file that the disk had no room for, the table is left out, to be counted again.
    pub fn encode(&self, out: &mut Vec<u8>) {
        let is_saved = self.files().all(BlockFile::is_saved);
        out.push(is_saved.into());
        if !is_saved {
            return;
        }
        out.put(self.count);
        out.put(self.most_messages);
        out.put_bytes(if self.count > 0 { self.pattern.as_bytes() } else { &[] });
        out.put(self.runs.len() as u64);
        self.runs.iter().for_each(|run| run.encode(out));
        out.put(self.changed.entries.len() as u64);
        for (name, changed) in &self.changed.entries {
            out.put_bytes(name.as_bytes());
            changed.state.encode(out);
        }
    }

    /// Gives `Some(None)` for a table that was left out.
    pub fn decode(reader: &mut Reader) -> Option<Option<Self>> {
        if reader.number()? == 0 {
            return Some(None);
        }
        let mut table = Self {
            count: reader.number()?,
            most_messages: reader.number()?,
            pattern: reader.text()?.into(),
            runs: reader.list(Run::decode)?,
            ..Self::default()
        };
        for _ in 0..reader.number()? {
            let (name, state) = (reader.text()?, SubjectState::decode(reader)?);
            table.changed.insert(
                name.into(),
                Changed { state, hides_run: !table.runs.is_empty(), tail_id: Interned::default() },
            );
        }
        table.saved = table.changed.entries.len();
        Some(Some(table))
    }
}

/// The narrowest filter that covers `pattern` and selects `name`.
pub fn widened(pattern: &str, name: &str) -> String {
    let (mut old, mut new) = (pattern.split('.').peekable(), name.split('.').peekable());
    let mut tokens = Vec::new();
    while let (Some(known), Some(token)) = (old.next(), new.next()) {
        if known == ">" || old.peek().is_some() != new.peek().is_some() {
            tokens.push(">");
            break;
        }
        tokens.push(if known == token { known } else { "*" });
    }
    tokens.join(".")
}
