//! An origin's links to the streams that copy from it.

use std::collections::{BTreeMap, BTreeSet};

use super::copier::Copier;
use crate::broker::keys::StreamKey;
use crate::protocol::api::{ApiError, SourceConsumer};
use crate::protocol::subject::{self, Tree};

/// Messages that a filter may pass over before the follower's position is worth a write.
pub const SKIPPED_BEFORE_SAVING: u64 = 10_000;

/// What came of trying to copy a link's next message.
pub enum Step {
    Copied(StreamKey),
    /// It did other work, and there is more.
    Again,
    CaughtUp,
    /// The follower will not take the next message, for now.
    Refused,
    /// The rest must wait for a commit, or for the next turn.
    Postponed,
}

/// From an origin to one stream that copies from it.
pub struct Link {
    pub follower: StreamKey,
    pub follower_id: u64,
    pub copier: Copier,
    pub filters: Vec<String>,
    /// If it reads through a consumer, that chooses the messages and keeps them, and not `filters`.
    pub consumer: Option<SourceConsumer>,
    /// The follower has every message up to here that it wants.
    pub scanned: u64,
    /// Why the follower does not take the next message.
    pub error: Option<ApiError>,
    /// What `scanned` was when the running commit began, and when the last finished one did.
    committing: u64,
    synced: u64,
    /// The origin's retention knows that the follower is done up to here.
    released: u64,
    last_copied: u64,
    /// The last message copied that its publisher already knew to be stored.
    backlog_end: u64,
}

impl Link {
    /// Starts after the origin's sequence `start`.
    pub(super) fn new(
        follower: (StreamKey, u64),
        copier: Copier,
        filters: Vec<String>,
        start: u64,
        released: u64,
    ) -> Self {
        let (follower, follower_id) = follower;
        Self {
            follower,
            follower_id,
            copier,
            filters,
            consumer: None,
            scanned: start,
            error: None,
            committing: start,
            synced: start,
            released,
            last_copied: 0,
            backlog_end: 0,
        }
    }

    /// The follower has on disk all that it wants up to here.
    pub(super) fn synced(&self) -> u64 {
        self.synced
    }
}

/// The sequences from `first` through `last` that `filters` select.
pub struct Selection {
    pub first: u64,
    pub last: u64,
    pub filters: Vec<String>,
}

/// The sets hold places in `links`.
#[derive(Default)]
pub struct Followers {
    links: Vec<Link>,
    by_filter: Tree<usize>,
    by_consumer: BTreeMap<String, Vec<usize>>,
    /// A consumer has woken a link since the stream was last polled.
    was_woken: bool,
    /// Links that may have a message to copy.
    behind: BTreeSet<usize>,
    /// Links with copies that are not on disk yet.
    unsynced: BTreeSet<usize>,
    /// Those of them where the only copy on disk of an acknowledged message is the origin's.
    unsynced_backlog: BTreeSet<usize>,
    /// Some copying has been put off.
    pub is_postponed: bool,
    /// The sequence at which every link last had the chance to save its position.
    all_woken_at: u64,
}

impl Followers {
    pub fn is_empty(&self) -> bool {
        self.links.is_empty()
    }

    pub fn link(&self, at: usize) -> &Link {
        &self.links[at]
    }

    /// A follower's link, and whether it is behind.
    pub fn find(&self, follower: StreamKey, source_key: &str) -> Option<(&Link, bool)> {
        let at = self
            .links
            .iter()
            .position(|link| link.follower == follower && link.copier.key == source_key)?;
        Some((&self.links[at], self.behind.contains(&at)))
    }

    pub fn add(&mut self, link: Link) {
        let at = self.links.len();
        match &link.consumer {
            Some(consumer) => self.by_consumer.entry(consumer.name.clone()).or_default().push(at),
            None => subject::spelled_out(&link.filters)
                .iter()
                .for_each(|filter| self.by_filter.insert(filter, at)),
        }
        self.behind.insert(at);
        self.unsynced.insert(at);
        self.unsynced_backlog.extend((link.backlog_end > link.synced).then_some(at));
        self.links.push(link);
    }

    pub(super) fn take_links(&mut self) -> Vec<Link> {
        std::mem::replace(self, Self { is_postponed: self.is_postponed, ..Self::default() }).links
    }

    /// Whether a follower has yet to copy what is in the origin, so that nothing may be removed.
    pub fn block_removals(&self) -> bool {
        self.is_postponed || !self.unsynced_backlog.is_empty()
    }

    /// Whether a follower wants the message, and does not have it on disk yet.
    pub fn need(&self, seq: u64, subject: &str) -> bool {
        let mut is_needed = false;
        self.by_filter.visit(subject, &mut |at| is_needed |= seq > self.links[at].synced);
        is_needed
    }

    pub(super) fn note_stored(&mut self, seq: u64, subject: &str) {
        if self.links.is_empty() {
            return;
        }
        let count = self.links.len();
        let mut wake = |at: usize| {
            crate::store::work::count(1);
            if self.links[at].consumer.is_none() && self.behind.insert(at) {
                self.links[at].scanned = self.links[at].scanned.max(seq - 1);
            }
        };
        self.by_filter.visit(subject, &mut wake);
        if seq > self.all_woken_at + SKIPPED_BEFORE_SAVING {
            self.all_woken_at = seq;
            (0..count).for_each(wake);
        }
    }

    pub(super) fn use_consumers(&self) -> bool {
        !self.by_consumer.is_empty()
    }

    /// Wakes the links that name a consumer. True if one of them listens to `deliver_subject`.
    pub(super) fn wake_for_consumer(&mut self, name: &str, deliver_subject: &str) -> bool {
        let places = self.by_consumer.get(name).map_or(&[][..], Vec::as_slice);
        places.iter().for_each(|at| self.was_woken |= self.behind.insert(*at));
        let mut wanted = places.iter().filter_map(|at| self.links[*at].consumer.as_ref());
        wanted.any(|consumer| consumer.deliver_subject == deliver_subject)
    }

    pub(super) fn take_was_woken(&mut self) -> bool {
        std::mem::take(&mut self.was_woken)
    }

    /// The first link at or after `from` that may have a message to copy.
    pub fn next_behind(&self, from: usize) -> Option<usize> {
        self.behind.range(from..).next().copied()
    }

    pub fn note_copied(&mut self, at: usize, seq: u64, is_backlog: bool) {
        let link = &mut self.links[at];
        (link.scanned, link.last_copied, link.error) = (seq, seq, None);
        self.unsynced.insert(at);
        if is_backlog {
            link.backlog_end = seq;
            self.unsynced_backlog.insert(at);
        }
    }

    pub fn note_refused(&mut self, at: usize, error: ApiError) {
        self.links[at].error = Some(error);
    }

    pub fn note_caught_up(&mut self, at: usize, last_seq: u64) {
        let link = &mut self.links[at];
        (link.scanned, link.error) = (link.scanned.max(last_seq), None);
        self.behind.remove(&at);
    }

    /// Notes that a link has nothing to do until its consumer wakes it.
    pub(super) fn note_waiting(&mut self, at: usize, error: Option<ApiError>) {
        self.links[at].error = error;
        self.behind.remove(&at);
    }

    pub fn begin_commit(&mut self) {
        for at in &self.unsynced {
            self.links[*at].committing = self.links[*at].scanned;
        }
    }

    /// Gives the messages that followers newly have on disk.
    pub(super) fn end_commit(&mut self) -> Vec<Selection> {
        let mut copied = Vec::new();
        self.unsynced.retain(|at| {
            let link = &mut self.links[*at];
            link.synced = link.committing;
            let (first, last) =
                (std::mem::replace(&mut link.released, link.synced) + 1, link.synced);
            if link.consumer.is_some() {
                // Its next step acknowledges them.
                self.behind.insert(*at);
            } else if first <= last {
                copied.push(Selection { first, last, filters: link.filters.clone() });
            }
            link.last_copied > link.synced
        });
        self.unsynced_backlog.retain(|at| self.links[*at].backlog_end > self.links[*at].synced);
        copied
    }

    pub(super) fn is_idle(&self) -> bool {
        self.behind.is_empty() && self.unsynced.is_empty()
    }
}
