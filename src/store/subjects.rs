//! The subjects that a stream holds messages on, each with a small id for the indexes to use.

use std::sync::Arc;

use foldhash::HashMap;

use super::codec::{Put, Reader};
use crate::protocol::subject;

pub type SubjectId = u32;

#[derive(Debug, Clone)]
pub struct Tally {
    pub name: Arc<str>,
    pub messages: u64,
    /// No message on the subject comes before this one, which may itself be gone.
    pub not_before: u64,
    pub last: u64,
}

/// An id is reused once its subject has no messages, so only live index entries may follow one.
#[derive(Default)]
pub struct Subjects {
    ids: HashMap<Arc<str>, SubjectId>,
    tallies: Vec<Tally>,
    free: Vec<SubjectId>,
}

impl Subjects {
    pub fn len(&self) -> usize {
        self.ids.len()
    }

    pub fn id(&self, name: &str) -> Option<SubjectId> {
        self.ids.get(name).copied()
    }

    pub fn get(&self, id: SubjectId) -> &Tally {
        &self.tallies[id as usize]
    }

    pub fn get_mut(&mut self, id: SubjectId) -> &mut Tally {
        &mut self.tallies[id as usize]
    }

    pub fn intern(&mut self, name: &str) -> SubjectId {
        if let Some(id) = self.id(name) {
            return id;
        }
        let name = Arc::<str>::from(name);
        let tally = Tally { name: name.clone(), messages: 0, not_before: 0, last: 0 };
        let id = self.free.pop().unwrap_or(self.tallies.len() as SubjectId);
        match self.tallies.get_mut(id as usize) {
            Some(slot) => *slot = tally,
            None => self.tallies.push(tally),
        }
        self.ids.insert(name, id);
        id
    }

    /// Counts a message that is newer than all the others.
    pub fn add(&mut self, id: SubjectId, seq: u64) {
        let tally = self.get_mut(id);
        if tally.messages == 0 {
            tally.not_before = seq;
        }
        tally.messages += 1;
        tally.last = seq;
    }

    /// Discounts a message. True if it was the newest of several: the caller must then set `last`.
    pub fn subtract(&mut self, id: SubjectId, seq: u64) -> bool {
        let tally = &mut self.tallies[id as usize];
        tally.messages = tally.messages.saturating_sub(1);
        if tally.messages == 0 {
            self.free.extend(self.ids.remove(&tally.name));
        } else if tally.not_before == seq {
            tally.not_before += 1;
        }
        tally.messages > 0 && tally.last == seq
    }

    /// Zeroes every count but keeps the ids, until [`Self::drop_empty`].
    pub fn zero(&mut self) {
        self.tallies.iter_mut().for_each(|tally| tally.messages = 0);
    }

    pub fn drop_empty(&mut self) {
        let empty = self.ids.extract_if(|_, id| self.tallies[*id as usize].messages == 0);
        self.free.extend(empty.map(|(_, id)| id));
    }

    /// The subjects that any of `filters` selects; all of them if there is no filter.
    pub fn matching<'a>(&'a self, filters: &'a [String]) -> impl Iterator<Item = &'a Tally> {
        self.matching_ids(filters).map(|id| self.get(id))
    }

    pub fn matching_ids(&self, filters: &[String]) -> impl Iterator<Item = SubjectId> {
        let candidates = match filters {
            [only] if subject::is_literal(only) => self.id(only).map_or(0..0, |id| id..id + 1),
            _ => 0..self.tallies.len() as SubjectId,
        };
        candidates.filter(|id| {
            let tally = self.get(*id);
            tally.messages > 0 && subject::selects(filters, &tally.name)
        })
    }

    pub fn encode(&self, out: &mut Vec<u8>) {
        out.put(self.matching(&[]).count() as u64);
        for tally in self.matching(&[]) {
            out.put_bytes(tally.name.as_bytes());
            out.put(tally.messages);
            out.put(tally.last);
            out.put(tally.last.wrapping_sub(tally.not_before));
        }
    }

    pub fn decode(reader: &mut Reader) -> Option<Self> {
        let tallies = reader.list(|reader| {
            let (name, messages, last) =
                (reader.text()?.into(), reader.number()?, reader.number()?);
            Some(Tally { name, messages, last, not_before: last.wrapping_sub(reader.number()?) })
        })?;
        let ids = tallies.iter().zip(0..).map(|(tally, id)| (tally.name.clone(), id)).collect();
        Some(Self { ids, tallies, free: Vec::new() })
    }
}
