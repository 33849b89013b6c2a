//! The one owner of a stream's consumers. It finds them by name and by subject, and knows which of
//! them need a poll and which have changes to save.

use std::collections::{BTreeMap, BTreeSet};

use slab::Slab;

use crate::broker::consumer::{Consumer, Removal};
use crate::broker::context::Context;
use crate::broker::keys::ConsumerKey;
use crate::broker::schedule::{KeyQueue, Schedule};
use crate::protocol::api::ConsumerConfig;
use crate::protocol::subject::{self, Tree};
use crate::store::{Cursor, Log};

#[derive(Default)]
pub struct Consumers {
    slots: Slab<Consumer>,
    by_name: BTreeMap<String, ConsumerKey>,
    by_filter: Tree<ConsumerKey>,
    /// Consumers that may await the ack of a message which their filters no longer select.
    refiltered: BTreeSet<ConsumerKey>,
    /// Consumers whose saved settings cannot be read. They deliver nothing, and keep their place.
    pub unreadable: BTreeMap<String, Cursor>,
    pub(super) schedule: Schedule<ConsumerKey>,
    /// Consumers that have more to do once the next commit ends.
    awaiting_sync: KeyQueue<ConsumerKey>,
    /// Consumers that may have changed since they were last saved.
    touched: KeyQueue<ConsumerKey>,
    /// Reused by every search by subject, to spare it allocating.
    matches: Vec<ConsumerKey>,
}

impl Consumers {
    pub fn len(&self) -> usize {
        self.slots.len() + self.unreadable.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn find(&self, name: &str) -> Option<ConsumerKey> {
        self.by_name.get(name).copied()
    }

    pub fn get(&self, key: ConsumerKey) -> Option<&Consumer> {
        self.slots.get(key.0)
    }

    /// Borrowing a consumer puts it up for the next poll and the next commit.
    pub fn get_mut(&mut self, key: ConsumerKey) -> Option<&mut Consumer> {
        self.schedule.wake(key);
        self.get_for_poll(key)
    }

    pub(super) fn get_for_poll(&mut self, key: ConsumerKey) -> Option<&mut Consumer> {
        self.touched.push(key);
        self.slots.get_mut(key.0)
    }

    /// In order of name.
    pub fn iter(&self) -> impl Iterator<Item = &Consumer> {
        self.by_name.values().map(|key| &self.slots[key.0])
    }

    /// In order, with the unreadable ones last.
    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.by_name.keys().chain(self.unreadable.keys())
    }

    pub fn for_each(&mut self, mut visit: impl FnMut(&mut Consumer)) {
        for key in Vec::from_iter(self.by_name.values().copied()) {
            self.get_mut(key).into_iter().for_each(&mut visit);
        }
    }

    /// The consumers with a filter that overlaps any of `filters`. No filter means every subject.
    pub fn overlapping(&self, filters: &[String]) -> BTreeSet<ConsumerKey> {
        if self.slots.is_empty() {
            return BTreeSet::new();
        }
        subject::spelled_out(filters)
            .iter()
            .flat_map(|filter| self.by_filter.overlapping(filter))
            .collect()
    }

    /// The key that the next consumer will get.
    pub(super) fn vacant_key(&self) -> ConsumerKey {
        ConsumerKey(self.slots.vacant_key())
    }

    pub(super) fn insert(&mut self, consumer: Consumer, cx: &mut Context) -> ConsumerKey {
        let key = self.vacant_key();
        self.by_name.insert(consumer.name().into(), key);
        self.slots.insert(consumer);
        self.index(key, cx);
        key
    }

    pub(super) fn remove(&mut self, key: ConsumerKey, cx: &mut Context) -> Consumer {
        self.unindex(key, cx);
        let consumer = self.slots.remove(key.0);
        self.by_name.remove(consumer.name());
        consumer
    }

    /// Gives a consumer a configuration that has been checked.
    pub(super) fn configure(
        &mut self,
        key: ConsumerKey,
        config: ConsumerConfig,
        log: &mut Log,
        cx: &mut Context,
    ) {
        self.unindex(key, cx);
        self.slots[key.0].configure(config, log, cx);
        self.index(key, cx);
    }

    fn index(&mut self, key: ConsumerKey, cx: &mut Context) {
        let consumer = &self.slots[key.0];
        subject::spelled_out(consumer.config().filters())
            .iter()
            .for_each(|filter| self.by_filter.insert(filter, key));
        self.refiltered.extend(consumer.may_await_unselected().then_some(key));
        consumer.attach(cx);
        self.get_mut(key);
    }

    fn unindex(&mut self, key: ConsumerKey, cx: &mut Context) {
        let consumer = &self.slots[key.0];
        subject::spelled_out(consumer.config().filters())
            .iter()
            .for_each(|filter| self.by_filter.remove(filter, key));
        self.refiltered.remove(&key);
        consumer.detach(cx);
    }

    pub fn wake(&mut self, key: ConsumerKey) {
        self.schedule.wake(key);
    }

    pub(super) fn wake_after_sync(&mut self, key: ConsumerKey) {
        self.awaiting_sync.push(key);
    }

    pub(super) fn note_committed(&mut self) {
        while let Some(key) = self.awaiting_sync.pop() {
            self.schedule.wake(key);
        }
    }

    /// Puts in `matches` each consumer whose filters select the subject, once.
    fn search(&mut self, subject: &str, cx: &mut Context) {
        self.matches.clear();
        self.by_filter.visit(subject, &mut |key| self.matches.push(key));
        self.matches.sort_unstable();
        self.matches.dedup();
        cx.turn.spend(self.matches.len() / 16);
    }

    /// The consumers that select the message which was last stored or removed.
    pub(super) fn last_matched(&self) -> impl Iterator<Item = &Consumer> {
        self.matches.iter().map(|key| &self.slots[key.0])
    }

    /// Whether any consumer's filters select the subject, wherever it stands.
    pub(super) fn have_interest_in(&self, subject: &str) -> bool {
        let mut is_selected = !self.unreadable.is_empty();
        self.by_filter.visit(subject, &mut |_| is_selected = true);
        is_selected
    }

    /// Whether a consumer has yet to get the message, or to acknowledge it.
    pub(super) fn need(&self, seq: u64, subject: &str) -> bool {
        let is_owed = |cursor: &Cursor| {
            crate::store::work::count(1);
            seq >= cursor.progress.next_seq
                || cursor.pending().contains_key(&seq)
                || cursor.exhausted().contains_key(&seq)
        };
        let mut is_needed = self.unreadable.values().any(is_owed);
        self.by_filter.visit(subject, &mut |key| {
            is_needed = is_needed || is_owed(self.slots[key.0].cursor())
        });
        is_needed
    }

    #[inline]
    pub(super) fn note_stored(&mut self, seq: u64, subject: &str, cx: &mut Context) {
        if self.slots.is_empty() {
            return;
        }
        self.search(subject, cx);
        for key in &self.matches {
            let consumer = &mut self.slots[key.0];
            consumer.note_stored(seq);
            if consumer.has_readers() {
                self.awaiting_sync.push(*key);
            }
        }
    }

    pub(super) fn note_removed(
        &mut self,
        seq: u64,
        subject: &str,
        removal: Removal,
        cx: &mut Context,
    ) {
        self.search(subject, cx);
        self.matches.iter().for_each(|key| self.slots[key.0].discount(seq));
        self.refiltered.retain(|key| self.slots[key.0].may_await_unselected());
        for key in self.matches.iter().chain(&self.refiltered) {
            if self.slots[key.0].forget_removed(seq, removal, cx) {
                self.schedule.wake(*key);
                self.touched.push(*key);
            }
        }
    }

    pub(super) fn have_changes(&self) -> bool {
        self.touched
            .iter()
            .filter_map(|key| self.get(key))
            .any(|consumer| consumer.cursor().is_changed())
    }

    /// Adds their changes to the log's next commit.
    pub fn save(&mut self, log: &mut Log) {
        while let Some(key) = self.touched.pop() {
            self.slots.get_mut(key.0).into_iter().for_each(|consumer| consumer.save(log));
        }
    }

    pub fn cursors(&self) -> impl Iterator<Item = &Cursor> {
        self.iter().map(Consumer::cursor).chain(self.unreadable.values())
    }

    /// Hands the waiting readers of the consumers that these were read back from disk to replace.
    pub(super) fn inherit_readers(&mut self, old: Self) {
        for (_, old) in old.slots {
            if let Some(new) = self.find(old.name()).and_then(|key| self.get_mut(key)) {
                new.inherit_readers(old);
            }
        }
    }
}
