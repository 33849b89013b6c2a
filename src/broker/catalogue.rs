//! The streams of the store. Only their configurations are read at the start; each opens on first use.

use std::collections::{BTreeMap, VecDeque};
use std::io;

use foldhash::HashMap;
use slab::Slab;

use super::dispatch::Deferred;
use super::refusal::{Refusable, disk_failed, invalid_config, stream_not_found};
use super::stream::{Stream, config};
use super::{Broker, ClientId};
use crate::protocol::api::{Storage, StreamConfig};
use crate::protocol::subject::Tree;
use crate::store::Store;

/// Most streams in a chain of sources and mirrors, since a message is copied down it recursively.
const LONGEST_CHAIN: usize = 32;

/// Marks the saved configuration of a staged stream.
const STAGED_KEY: &str = "natsy_staged";

/// A configuration as the store keeps it.
pub fn settings(config: &StreamConfig, is_staged: bool) -> Vec<u8> {
    let mut settings = serde_json::json!(config);
    if is_staged {
        settings[STAGED_KEY] = true.into();
    }
    settings.to_string().into()
}

pub struct Slot {
    pub id: u64,
    pub config: StreamConfig,
    /// The name as JSON, which every acknowledgement carries.
    pub quoted_name: String,
    pub stream: Option<Stream>,
    /// Shared by streams that are joined by sources or mirrors. They open, and fail, together.
    pub family: usize,
    /// Requests that wait for a follower to catch up, or for a commit to end.
    pub deferred: VecDeque<Deferred>,
    /// After a disk error, consumers and timers leave the stream alone until then.
    pub rests_until: i64,
    /// The client that is filling it. Nobody else sees it until that client keeps it.
    pub staged_by: Option<ClientId>,
}

#[derive(Default)]
pub struct Catalogue {
    pub slots: Slab<Slot>,
    pub by_name: BTreeMap<String, usize>,
    /// Every key, origins before the streams that copy from them.
    pub order: Vec<usize>,
    captures: Tree<usize>,
}

impl Catalogue {
    pub fn read(store: &Store) -> io::Result<Self> {
        let mut catalogue = Self::default();
        for listed in store.list()? {
            let saved: Option<StreamConfig> =
                listed.settings.and_then(|settings| serde_json::from_slice(&settings).ok());
            if saved.as_ref().is_some_and(|config| config.other.contains_key(STAGED_KEY)) {
                store.delete(listed.id)?;
                continue;
            }
            catalogue.insert(listed.id, saved.unwrap_or_else(|| stand_in_config(listed.id)));
        }
        catalogue.arrange();
        Ok(catalogue)
    }

    pub fn insert(&mut self, id: u64, config: StreamConfig) -> usize {
        let key = self.slots.vacant_key();
        config.subjects.iter().for_each(|subject| self.captures.insert(subject, key));
        self.by_name.insert(config.name.clone(), key);
        self.slots.insert(Slot {
            id,
            quoted_name: serde_json::json!(config.name).to_string(),
            config,
            stream: None,
            family: key,
            deferred: VecDeque::new(),
            rests_until: 0,
            staged_by: None,
        })
    }

    pub fn reconfigure(&mut self, key: usize, config: StreamConfig) {
        let slot = &mut self.slots[key];
        slot.config.subjects.iter().for_each(|subject| self.captures.remove(subject, key));
        config.subjects.iter().for_each(|subject| self.captures.insert(subject, key));
        slot.stream.iter_mut().for_each(|stream| stream.configure(config.clone()));
        slot.config = config;
    }

    pub fn remove(&mut self, key: usize) -> Slot {
        let slot = self.slots.remove(key);
        slot.config.subjects.iter().for_each(|subject| self.captures.remove(subject, key));
        self.by_name.remove(&slot.config.name);
        slot
    }

    pub fn key(&self, name: &str) -> Refusable<usize> {
        self.by_name.get(name).copied().ok_or_else(stream_not_found)
    }

    /// The stream that stores messages on `subject`.
    pub fn capturing(&self, subject: &str) -> Option<usize> {
        let mut found = None;
        self.captures.visit(subject, &mut |key| found = Some(key));
        found.filter(|key| self.slots[*key].staged_by.is_none())
    }

    pub fn open_streams(&mut self) -> impl Iterator<Item = &mut Stream> {
        self.slots.iter_mut().filter_map(|(_, slot)| slot.stream.as_mut())
    }

    /// How far down a chain each follower is, if `proposed` took the place of its namesake.
    fn depths<'a>(&'a self, proposed: Option<&'a StreamConfig>) -> Option<HashMap<&'a str, usize>> {
        let others = self
            .slots
            .iter()
            .map(|(_, slot)| &slot.config)
            .filter(|old| proposed.is_none_or(|new| new.name != old.name));
        let followers: Vec<_> = others
            .chain(proposed)
            .filter(|config| config.local_origins().next().is_some())
            .collect();
        let mut depths = HashMap::<&str, usize>::default();
        loop {
            let mut is_stable = true;
            for follower in &followers {
                let above =
                    follower.local_origins().filter_map(|origin| depths.get(&*origin.name)).max();
                let depth = Some(above.map_or(1, |above| above + 1))
                    .filter(|depth| *depth < LONGEST_CHAIN)?;
                is_stable &= depths.insert(&follower.name, depth) == Some(depth);
            }
            if is_stable {
                return Some(depths);
            }
        }
    }

    pub fn check_chains(&self, proposed: &StreamConfig) -> Refusable<()> {
        let why = || {
            invalid_config(format_args!(
                "detected cycle, or a chain of more than {LONGEST_CHAIN} streams"
            ))
        };
        self.depths(Some(proposed)).map(drop).ok_or_else(why)
    }

    /// Works out the order and the families again, after a change to the streams.
    pub fn arrange(&mut self) {
        let depths = self.depths(None).unwrap_or_default();
        let mut order: Vec<usize> = self.slots.iter().map(|(key, _)| key).collect();
        order.sort_by_key(|key| depths.get(&*self.slots[*key].config.name));
        let mut parents: Vec<usize> = (0..self.slots.capacity()).collect();
        let root = |parents: &mut Vec<usize>, mut key: usize| {
            while parents[key] != key {
                (parents[key], key) = (parents[parents[key]], parents[key]);
            }
            key
        };
        for (key, slot) in &self.slots {
            for origin in
                slot.config.local_origins().filter_map(|origin| self.by_name.get(&origin.name))
            {
                let (own, other) = (root(&mut parents, key), root(&mut parents, *origin));
                parents[own] = other;
            }
        }
        self.slots.iter_mut().for_each(|(key, slot)| slot.family = root(&mut parents, key));
        self.order = order;
    }

    pub fn family(&self, key: usize) -> Vec<usize> {
        let family = self.slots[key].family;
        self.order.iter().copied().filter(|member| self.slots[*member].family == family).collect()
    }
}

/// Keeps the messages of a stream readable when both copies of its configuration are not.
fn stand_in_config(id: u64) -> StreamConfig {
    let description =
        "Its configuration was lost to damage. Copy its messages to a new stream.".into();
    let mut stand_in =
        StreamConfig { name: format!("RECOVERED_{id:x}"), description, ..StreamConfig::default() };
    // Nothing in these settings can be refused.
    let _ = config::complete(&mut stand_in);
    stand_in
}

impl Broker {
    /// The stream, opened if need be, with what fell due while it was closed settled.
    pub(super) fn stream(&mut self, key: usize) -> Refusable<(&mut Stream, &mut super::Bus)> {
        if self.catalogue.slots[key].stream.is_none() {
            self.open_family(key).map_err(|error| disk_failed(&error))?;
        }
        let stream = self.catalogue.slots[key].stream.as_mut().ok_or_else(stream_not_found)?;
        stream.stirred = true;
        Ok((stream, &mut self.bus))
    }

    pub(super) fn open_family(&mut self, key: usize) -> io::Result<()> {
        self.load_family(key)?;
        self.relink();
        self.catalogue.family(key).into_iter().for_each(|member| self.serve(member));
        Ok(())
    }

    /// Opens the logs of the family's closed streams: all of them, or none.
    pub(super) fn load_family(&mut self, key: usize) -> io::Result<()> {
        let mut opened = Vec::new();
        for member in self.catalogue.family(key) {
            let Slot { id, config, stream: None, .. } = &self.catalogue.slots[member] else {
                continue;
            };
            let (log, cursors) = self.store.open_log(
                *id,
                config.storage == Storage::File,
                config.duplicate_window,
            )?;
            opened.push((member, Stream::new(*id, config.clone(), log, cursors, self.bus.now)));
        }
        for (member, stream) in opened {
            self.catalogue.slots[member].stream = Some(stream);
        }
        Ok(())
    }
}
