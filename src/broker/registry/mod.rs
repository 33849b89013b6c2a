//! The one owner of the store and its streams. It opens a stream on first use, links it to its
//! origins, holds back requests that must wait for it, polls it when it has work, and commits it.
//!
//! Whoever borrows a stream may change it, so borrowing one puts it up for the next poll and the
//! next commit. No caller has to remember to.

mod catalogue;
mod commit;
mod copying;
mod deferred;
mod families;
mod lifecycle;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::io;
use std::ops::{Index, IndexMut};

use catalogue::{Catalogue, Outline};
pub use commit::{Batch, BatchOutcome, Failure};
pub use deferred::{Deferred, Sender, Wait};
use slab::Slab;

use super::context::Context;
use super::errors::{ApiResult, disk_failed, stream_not_found};
use super::host::Role;
use super::keys::{ClientId, StreamKey};
use super::limits::DISK_RETRY;
use super::schedule::{KeyQueue, Schedule, earliest};
use super::stream::Stream;
use crate::protocol::api::ApiError;
use crate::store::Store;

struct Slot {
    id: u64,
    outline: Outline,
    stream: Option<Box<Stream>>,
    /// The same for streams that are joined by sources or mirrors. They open, and fail, together.
    family: u64,
    /// How many origins lie above it, in its longest chain.
    depth: usize,
    deferred: VecDeque<Deferred>,
    /// After a disk error, consumers and timers leave the stream alone until then.
    retry_at: Option<i64>,
}

#[derive(Default)]
struct Slots(Slab<Slot>);

impl Slots {
    /// `None` if the stream is closed, or gone.
    fn stream(&mut self, key: StreamKey) -> Option<&mut Stream> {
        self.0.get_mut(key.0)?.stream.as_deref_mut()
    }
}

impl Index<StreamKey> for Slots {
    type Output = Slot;

    fn index(&self, key: StreamKey) -> &Slot {
        crate::store::work::count(1);
        &self.0[key.0]
    }
}

impl IndexMut<StreamKey> for Slots {
    fn index_mut(&mut self, key: StreamKey) -> &mut Slot {
        &mut self.0[key.0]
    }
}

pub struct Registry {
    store: Store,
    slots: Slots,
    catalogue: Catalogue,
    /// The id of every stream, and of those deleted since the broker started.
    used_ids: BTreeSet<u64>,
    /// Streams that a client is restoring, which nobody sees yet.
    staged: BTreeMap<StreamKey, ClientId>,
    schedule: Schedule<StreamKey>,
    /// Streams that may have changed since the last commit began.
    touched: KeyQueue<StreamKey>,
    /// Origins with a follower that is behind, or has copies that are not on disk yet.
    copying: BTreeSet<StreamKey>,
    /// Streams with deferred messages.
    deferring: BTreeSet<StreamKey>,
    /// Streams that a long-lived broker has yet to open.
    unopened: Vec<StreamKey>,
    commits: commit::Commits,
    /// Why the store's reserve cannot be had, and when to try again.
    no_room: Option<(ApiError, i64)>,
}

impl Registry {
    pub fn read(store: Store, cx: &mut Context) -> io::Result<Self> {
        let listed = store.list()?;
        let mut registry = Self {
            store,
            slots: Slots::default(),
            catalogue: Catalogue::default(),
            used_ids: BTreeSet::new(),
            staged: BTreeMap::new(),
            schedule: Schedule::default(),
            touched: KeyQueue::default(),
            copying: BTreeSet::new(),
            deferring: BTreeSet::new(),
            unopened: Vec::new(),
            commits: commit::Commits::default(),
            no_room: None,
        };
        for stream in listed {
            let outline = stream.settings.and_then(|settings| Outline::read(&settings));
            let outline =
                outline.unwrap_or_else(|| Outline::of(&catalogue::stand_in_config(stream.id)));
            if outline.is_staged {
                registry.store.delete(stream.id)?;
                continue;
            }
            let key = registry.insert(stream.id, outline);
            // A subscriber never names the stream whose push consumer, timer or advisory it waits for.
            registry.unopened.extend((cx.host.role != Role::Command).then_some(key));
        }
        Ok(registry)
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Any stream of that name, staged or not.
    pub fn find(&self, name: &str) -> Option<StreamKey> {
        self.catalogue.by_name.get(name).copied()
    }

    /// The stream of that name, unless it is staged.
    pub fn find_listed(&self, name: &str) -> Option<StreamKey> {
        self.find(name).filter(|key| !self.is_staged(*key))
    }

    pub fn is_staged(&self, key: StreamKey) -> bool {
        self.staged.contains_key(&key)
    }

    pub fn id(&self, key: StreamKey) -> u64 {
        self.slots[key].id
    }

    pub fn name(&self, key: StreamKey) -> &str {
        &self.slots[key].outline.name
    }

    pub fn has_external_origin(&self, key: StreamKey) -> bool {
        self.slots[key].outline.has_external_origin()
    }

    /// The streams that everyone sees, in order of name.
    pub fn listed(&self) -> impl Iterator<Item = StreamKey> {
        self.catalogue.by_name.values().copied().filter(|key| !self.is_staged(*key))
    }

    /// The streams, staged ones too, with a subject that overlaps `filter`, in order of name.
    pub fn overlapping(&self, filter: &str) -> Vec<StreamKey> {
        let mut keys = self.catalogue.by_subject.overlapping(filter);
        keys.sort_by_key(|key| self.name(*key));
        keys
    }

    /// The stream that stores messages on `subject`.
    pub fn capturing(&self, subject: &str) -> Option<StreamKey> {
        let mut found = None;
        self.catalogue.by_subject.visit(subject, &mut |key| found = Some(key));
        found.filter(|key| !self.is_staged(*key))
    }

    /// A mirror that answers direct gets for the stream of that name.
    pub fn direct_mirror_of(&self, name: &str) -> Option<StreamKey> {
        self.catalogue.direct_mirrors.get(name).find(|key| !self.is_staged(*key))
    }

    /// The stream, opened if need be.
    #[inline]
    pub fn open(&mut self, key: StreamKey, cx: &mut Context) -> ApiResult<&mut Stream> {
        if self.slots[key].stream.is_none() {
            self.open_family(key, cx)?;
        }
        self.touch(key);
        self.slots.stream(key).ok_or_else(stream_not_found)
    }

    /// The stream, if it is open. Unlike [`Self::open`], this does not wake it.
    pub fn get(&self, key: StreamKey) -> Option<&Stream> {
        self.slots.0.get(key.0)?.stream.as_deref()
    }

    /// Visits every open stream.
    pub fn for_each_open(&mut self, mut visit: impl FnMut(&mut Stream)) {
        for (slot, Slot { stream, .. }) in &mut self.slots.0 {
            if let Some(stream) = stream {
                visit(stream);
                self.schedule.wake(StreamKey(slot));
                self.touched.push(StreamKey(slot));
            }
        }
    }

    fn touch(&mut self, key: StreamKey) {
        self.schedule.wake(key);
        self.touched.push(key);
    }

    /// Refuses new messages while the store's reserve is spent and cannot be had again.
    #[inline]
    pub fn check_room(&mut self, now: i64) -> ApiResult<()> {
        if self.store.has_reserve() {
            return Ok(());
        }
        if self.no_room.as_ref().is_none_or(|(_, retry_at)| *retry_at <= now) {
            let failure = self.store.claim_reserve().err();
            self.no_room = failure.map(|error| (disk_failed(&error), now + DISK_RETRY));
        }
        self.no_room.as_ref().map_or(Ok(()), |(error, _)| Err(error.clone()))
    }

    /// Polls the streams that have something to do, until the turn is over.
    pub fn poll(&mut self, cx: &mut Context) {
        for address in cx.router.take_woken_consumers() {
            if let Some(stream) = self.slots.stream(address.stream) {
                stream.consumers.wake(address.consumer);
                self.schedule.wake(address.stream);
            }
        }
        for _ in 0..self.schedule.wake_due(cx.now) {
            let Some(key) = self.schedule.next_ready() else { break };
            self.poll_stream(key, cx);
            if cx.turn.is_over() {
                return;
            }
        }
        if let Some(key) = self.unopened.pop().filter(|key| self.slots.0.contains(key.0))
            && let Err(error) = self.open(key, cx)
        {
            cx.log.push(format!("stream {}: {error}", self.name(key)));
        }
    }

    fn poll_stream(&mut self, key: StreamKey, cx: &mut Context) {
        while self.poll_stream_once(key, cx) && !cx.turn.is_over() {}
    }

    /// True if the stream stored messages of its own, which its followers have yet to copy.
    fn poll_stream_once(&mut self, key: StreamKey, cx: &mut Context) -> bool {
        let Some(slot) = self.slots.0.get_mut(key.0) else { return false };
        slot.retry_at.take_if(|retry_at| *retry_at <= cx.now);
        if slot.retry_at.is_some() {
            self.schedule.wake_by(key, slot.retry_at);
            return false;
        }
        self.copy_to_followers(key, cx);
        let Some(stream) = self.slots.stream(key) else { return false };
        let last_seq = stream.log.totals().last_seq;
        // Nothing may expire in a staged stream, or be added to it, before it is whole.
        let deadline = if self.staged.contains_key(&key) { None } else { stream.poll(cx) };
        stream.record_usage(cx);
        // Markers and fired messages are stored by a poll, and followers must copy them.
        let has_grown = stream.log.totals().last_seq > last_seq;
        let must_copy = has_grown && !stream.followers.is_empty();
        let is_urgent = stream.needs_prompt_commit() || stream.followers.block_removals();
        if is_urgent || stream.is_changed() {
            self.commits.request(is_urgent, cx.now);
        }
        self.touched.push(key);
        self.schedule.wake_by(key, earliest([deadline, has_grown.then_some(cx.now)]));
        must_copy
    }

    /// When a stream next needs a poll.
    pub fn deadline(&self, now: i64) -> Option<i64> {
        if self.unopened.is_empty() { self.schedule.deadline(now) } else { Some(now) }
    }

    /// Leaves closed the streams that nobody has asked for yet.
    pub fn stop_opening(&mut self) {
        self.unopened.clear();
    }
}
