//! A family is the streams that are joined by sources and mirrors. They open together, so that an
//! origin never removes a message while a follower that needs it is closed.

use std::collections::{BTreeMap, BTreeSet};

use super::Registry;
use super::catalogue::{self, Outline};
use crate::broker::context::Context;
use crate::broker::errors::{ApiResult, disk_failed, invalid_config_if, store_failed};
use crate::broker::keys::StreamKey;
use crate::broker::limits::{DISK_RETRY, SLICE};
use crate::broker::stream::Stream;
use crate::protocol::api::{Storage, StreamConfig};

/// Most streams in a chain of sources and mirrors, since a message is copied down it recursively.
const LONGEST_CHAIN: usize = 32;

/// How many origins lie above each follower, unless there is a cycle or a chain that is too long.
fn depths<'a>(streams: &[&'a Outline]) -> Option<BTreeMap<&'a str, usize>> {
    let mut depths = BTreeMap::new();
    loop {
        let mut is_stable = true;
        for stream in streams {
            let above =
                stream.local_origins().map(|origin| depths.get(origin).copied().unwrap_or(0));
            if let Some(depth) = above.max().map(|above| above + 1) {
                (depth < LONGEST_CHAIN).then_some(())?;
                is_stable &= depths.insert(&*stream.name, depth) == Some(depth);
            }
        }
        if is_stable {
            return Some(depths);
        }
    }
}

impl Registry {
    /// The origins and followers that a stream with this outline has.
    fn neighbours(&self, outline: &Outline) -> impl Iterator<Item = StreamKey> {
        let origins = outline.local_origins().filter_map(|origin| self.find(origin));
        origins.chain(self.catalogue.followers.get(&outline.name))
    }

    /// All that is joined to any of `keys`.
    fn relatives(&self, mut keys: Vec<StreamKey>) -> Vec<StreamKey> {
        let mut found = BTreeSet::new();
        while let Some(key) = keys.pop() {
            if found.insert(key) {
                keys.extend(self.neighbours(&self.slots[key].outline));
            }
        }
        found.into_iter().collect()
    }

    pub(super) fn family(&self, key: StreamKey) -> Vec<StreamKey> {
        self.relatives(vec![key])
    }

    /// Refuses a configuration that would close a cycle of sources, or make a chain too long.
    pub fn check_chains(&self, proposed: &StreamConfig) -> ApiResult<()> {
        let proposed = Outline::of(proposed);
        let relatives = self.relatives(self.neighbours(&proposed).collect());
        let others = relatives.iter().map(|key| &self.slots[*key].outline);
        let family: Vec<_> =
            others.filter(|other| other.name != proposed.name).chain([&proposed]).collect();
        let why = format_args!("detected cycle, or a chain of more than {LONGEST_CHAIN} streams");
        invalid_config_if(depths(&family).is_none(), why)
    }

    /// Opens and links the family, and does the first of what fell due while it was closed.
    pub(super) fn open_family(&mut self, key: StreamKey, cx: &mut Context) -> ApiResult<()> {
        self.load_family(key, cx)?;
        self.link_family(key).into_iter().for_each(|member| self.poll_stream(member, cx));
        Ok(())
    }

    /// Opens the logs of the family's closed streams: all of them, or none.
    pub(super) fn load_family(&mut self, key: StreamKey, cx: &mut Context) -> ApiResult<()> {
        let mut loaded = Vec::new();
        for member in self.family(key).into_iter().filter(|member| self.get(*member).is_none()) {
            cx.turn.spend(SLICE / 2);
            let id = self.id(member);
            let config = match self.store.settings(id).map_err(|error| disk_failed(&error))? {
                Some(settings) if Outline::read(&settings).is_some() => {
                    catalogue::decode(&settings).map_err(|error| {
                        store_failed(format_args!(
                            "the stream's configuration cannot be read: {error}"
                        ))
                    })?
                }
                _ => catalogue::stand_in_config(id),
            };
            let log =
                self.store.open_log(id, config.storage == Storage::File, config.duplicate_window);
            loaded.push((member, id, config, log.map_err(|error| disk_failed(&error))?));
        }
        for (member, id, config, (log, cursors)) in loaded {
            self.slots[member].stream =
                Some(Box::new(Stream::new(member, id, config, log, cursors, cx)));
            self.touch(member);
        }
        Ok(())
    }

    /// Goes back to what the disk holds. If that cannot be read either, the next request tries again.
    pub(super) fn reload_family(&mut self, key: StreamKey, cx: &mut Context) {
        let family = self.family(key);
        let old: Vec<_> = family.iter().map(|member| self.slots[*member].stream.take()).collect();
        old.iter()
            .flatten()
            .flat_map(|stream| stream.consumers.iter())
            .for_each(|consumer| consumer.detach(cx));
        let _ = self.load_family(key, cx);
        for (member, old) in family.into_iter().zip(old) {
            let slot = &mut self.slots[member];
            slot.retry_at = Some(cx.now + DISK_RETRY);
            if let Some((new, old)) = slot.stream.as_mut().zip(old) {
                new.take_over_from(*old);
            }
        }
        self.link_family(key).into_iter().for_each(|member| self.copy_to_followers(member, cx));
    }

    pub(super) fn link_families_of(&mut self, keys: Vec<StreamKey>) {
        let mut linked = BTreeSet::new();
        for key in keys {
            if !linked.contains(&key) {
                linked.extend(self.link_family(key));
            }
        }
    }

    /// Makes the family's links match its configurations, and gives its members, origins first.
    fn link_family(&mut self, key: StreamKey) -> Vec<StreamKey> {
        let mut family = self.family(key);
        let outlines: Vec<_> = family.iter().map(|member| &self.slots[*member].outline).collect();
        let by_name = depths(&outlines).unwrap_or_default();
        let depths: Vec<_> =
            outlines.iter().map(|it| by_name.get(&*it.name).copied().unwrap_or(0)).collect();
        let (family_id, mut old_links) = (self.id(key), BTreeMap::new());
        for (member, depth) in family.iter().zip(depths) {
            let slot = &mut self.slots[*member];
            (slot.family, slot.depth) = (family_id, depth);
            for link in slot.stream.iter_mut().flat_map(|stream| stream.take_links()) {
                old_links.insert((slot.id, link.follower_id, link.copier.key.clone()), link);
            }
            self.touch(*member);
        }
        family.sort_by_key(|member| self.slots[*member].depth);
        for &key in &family {
            let follower = self.get(key).filter(|_| !self.is_staged(key));
            let sources: Vec<_> =
                follower.iter().flat_map(|it| it.config().local_origins()).cloned().collect();
            for source in sources {
                let origin_key = self.find(&source.name).filter(|origin| !self.is_staged(*origin));
                let Some((origin, follower)) =
                    origin_key.and_then(|origin| self.slots.pair(origin, key))
                else {
                    continue;
                };
                let link = old_links.remove(&(origin.id(), follower.id(), source.key()));
                let mut link =
                    link.unwrap_or_else(|| follower.start_following(key, &source, origin));
                link.consumer = source.consumer;
                origin.followers.add(link);
            }
        }
        family
    }
}

impl super::Slots {
    /// An origin and its follower, if both are open.
    pub(super) fn pair(
        &mut self,
        origin: StreamKey,
        follower: StreamKey,
    ) -> Option<(&mut Stream, &mut Stream)> {
        let (origin, follower) =
            (origin != follower).then(|| self.0.get2_mut(origin.0, follower.0))??;
        origin.stream.as_deref_mut().zip(follower.stream.as_deref_mut())
    }
}
