//! Creating, changing and deleting streams, in the store and in the catalogue.

use std::collections::VecDeque;
use std::io;

use serde_json::json;

use super::catalogue::{self, Outline};
use super::copying::obstacle;
use super::{Deferred, Registry, Slot};
use crate::broker::context::{Context, StreamLabel};
use crate::broker::errors::{ApiResult, disk_failed};
use crate::broker::events::Event;
use crate::broker::host::Role;
use crate::broker::keys::{ClientId, StreamKey};
use crate::protocol::api::{Storage, StreamConfig};

impl Registry {
    pub(super) fn insert(&mut self, id: u64, outline: Outline) -> StreamKey {
        let key = StreamKey(self.slots.0.vacant_key());
        self.catalogue.insert(key, &outline);
        self.used_ids.insert(id);
        let deferred = VecDeque::new();
        self.slots.0.insert(Slot {
            id,
            outline,
            stream: None,
            family: id,
            depth: 0,
            deferred,
            retry_at: None,
        });
        key
    }

    /// Adds a stream whose configuration has been checked. With a `stager`, it lasts only as long as
    /// that client's connection, unless it is kept.
    pub fn create(
        &mut self,
        config: &StreamConfig,
        stager: Option<ClientId>,
        cx: &mut Context,
    ) -> ApiResult<StreamKey> {
        self.check_room(cx.now)?;
        let mut id = cx.now as u64;
        while self.used_ids.contains(&id) {
            id += 1;
        }
        let tagged = if config.storage == Storage::Memory { self.tag_memory(cx) } else { Ok(()) };
        let settings = catalogue::encode(config, stager.is_some());
        tagged
            .and_then(|()| self.store.create(id, settings))
            .map_err(|error| disk_failed(&error))?;
        let key = self.insert(id, Outline::of(config));
        self.staged.extend(stager.map(|stager| (key, stager)));
        self.take_effect(key, config, (Event::STREAM_CREATED, "create"), cx)?;
        Ok(key)
    }

    /// Gives a stream a configuration that has been checked.
    pub fn update(
        &mut self,
        key: StreamKey,
        config: StreamConfig,
        cx: &mut Context,
    ) -> ApiResult<()> {
        self.open(key, cx)?;
        self.save(key, &config, self.is_staged(key))?;
        let old_family = self.family(key);
        let slot = &mut self.slots[key];
        self.catalogue.remove(key, &slot.outline);
        slot.outline = Outline::of(&config);
        self.catalogue.insert(key, &slot.outline);
        self.open(key, cx)?.configure(config.clone());
        let opened = self.take_effect(key, &config, (Event::STREAM_UPDATED, "modify"), cx);
        self.link_families_of(old_family);
        opened
    }

    /// Makes a staged stream an ordinary one.
    pub fn keep(&mut self, key: StreamKey, cx: &mut Context) -> ApiResult<()> {
        if !self.is_staged(key) {
            return Ok(());
        }
        let config = self.open(key, cx)?.config().clone();
        self.save(key, &config, false)?;
        self.staged.remove(&key);
        self.take_effect(key, &config, (Event::STREAM_CREATED, "create"), cx)
    }

    /// Writes an open stream's configuration again, in place of damaged copies.
    pub fn repair_config(&self, key: StreamKey) -> ApiResult<()> {
        self.get(key).map_or(Ok(()), |stream| self.save(key, stream.config(), self.is_staged(key)))
    }

    fn save(&self, key: StreamKey, config: &StreamConfig, is_staged: bool) -> ApiResult<()> {
        let saved = self.store.update(self.id(key), catalogue::encode(config, is_staged));
        saved.map_err(|error| disk_failed(&error))
    }

    fn take_effect(
        &mut self,
        key: StreamKey,
        config: &StreamConfig,
        event: (Event, &str),
        cx: &mut Context,
    ) -> ApiResult<()> {
        if !self.is_staged(key) {
            self.announce(key, event, cx);
            if config.is_for_deployment() {
                let note =
                    "replicas, placement and compression are recorded, but one plain copy is kept";
                cx.log.push(format!("stream {}: {note}", config.name));
            }
            if let Some(why) = config.origins().find_map(|origin| obstacle(origin, cx.host.role)) {
                cx.notify(&config.name, why);
            }
        }
        self.open_family(key, cx)
    }

    fn announce(&self, key: StreamKey, (event, action): (Event, &str), cx: &mut Context) {
        let label = StreamLabel { id: self.id(key), name: self.name(key).into() };
        cx.announce(event, &label, None, json!({"action": action}));
    }

    /// Gives the messages that were waiting for the stream. No commit may be running, since one that
    /// lost its files would fail the stream's whole family.
    pub fn delete(&mut self, key: StreamKey, cx: &mut Context) -> ApiResult<VecDeque<Deferred>> {
        // Its consumers are only needed for telling their readers, so one that cannot be opened still goes.
        let _ = self.open(key, cx);
        self.store.delete(self.id(key)).map_err(|error| disk_failed(&error))?;
        if let Some(stream) = self.slots.stream(key) {
            stream.consumers.for_each(|consumer| consumer.announce_deletion(cx));
        }
        if !self.is_staged(key) {
            self.announce(key, (Event::STREAM_DELETED, "delete"), cx);
        }
        Ok(self.remove(key, cx))
    }

    /// The staged streams of `client`, or of every client.
    pub fn staged_by(&self, client: Option<ClientId>) -> Vec<StreamKey> {
        let staged =
            self.staged.iter().filter(|(_, stager)| client.is_none_or(|client| client == **stager));
        staged.map(|(key, _)| *key).collect()
    }

    /// Deletes a staged stream, and gives the messages that were waiting for it.
    pub fn abandon(&mut self, key: StreamKey, cx: &mut Context) -> VecDeque<Deferred> {
        self.delete_files_after_commit(self.id(key));
        self.remove(key, cx)
    }

    fn remove(&mut self, key: StreamKey, cx: &mut Context) -> VecDeque<Deferred> {
        let mut family = self.family(key);
        family.retain(|member| *member != key);
        let slot = self.slots.0.remove(key.0);
        self.catalogue.remove(key, &slot.outline);
        cx.usage.iter_mut().for_each(|usage| usage.forget(slot.id));
        self.staged.remove(&key);
        self.copying.remove(&key);
        self.deferring.remove(&key);
        if let Some(stream) = slot.stream {
            stream.consumers.iter().for_each(|consumer| consumer.detach(cx));
            self.store.drop_in_background(stream);
        }
        self.link_families_of(family);
        slot.deferred
    }

    /// The storage and `max_bytes` of every stream but the one of that name.
    pub fn reservations_beside(&self, name: &str) -> impl Iterator<Item = (Storage, i64)> + Clone {
        let outlines = self.slots.0.iter().map(|(_, slot)| &slot.outline);
        outlines.filter(move |it| it.name != name).map(|it| (it.storage, it.max_bytes))
    }

    /// Where there is a limit on the streams' bytes, opens them all, so that it holds from the start.
    pub fn measure_usage(&mut self, cx: &mut Context) {
        if cx.usage.is_some() {
            for key in self.listed().collect::<Vec<_>>() {
                // One that cannot be opened is reported when it is next tried.
                let _ = self.open(key, cx).map(|stream| stream.record_usage(cx));
            }
        }
    }

    fn memory_streams(&self) -> Vec<StreamKey> {
        let in_memory =
            self.slots.0.iter().filter(|(_, slot)| slot.outline.storage == Storage::Memory);
        in_memory.map(|(slot, _)| StreamKey(slot)).collect()
    }

    pub fn has_memory_streams(&self) -> bool {
        !self.memory_streams().is_empty()
    }

    /// Records which boot the memory streams belong to. `serve` records none, so that they are
    /// emptied even if it is killed.
    pub fn tag_memory(&self, cx: &Context) -> io::Result<()> {
        let tag = if cx.host.role == Role::Serve { &[] } else { &cx.host.boot[..] };
        if self.store.memory_tag()? == tag { Ok(()) } else { self.store.set_memory_tag(tag) }
    }

    pub fn empty_memory_streams(&mut self, cx: &mut Context) -> io::Result<()> {
        let keys = self.memory_streams();
        keys.iter().try_for_each(|key| self.load_family(*key, cx)).map_err(io::Error::other)?;
        for key in &keys {
            if let Some(stream) = self.slots.stream(*key) {
                stream.forget_messages();
            }
        }
        self.link_families_of(keys);
        Ok(())
    }
}
