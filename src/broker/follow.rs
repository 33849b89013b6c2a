//! Sources and mirrors within the store.
//!
//! A follower copies each message as it is stored, and both are in one commit, origin first. While
//! a follower works through a backlog, its origin is frozen: whatever could remove a message waits.

use super::Broker;
use super::bus::Bus;
use super::limits::MAX_UNCOMMITTED;
use super::refusal::{Refusable, store_failed, stream_not_found};
use super::stream::{Arrival, Outcome, Stream};
use crate::protocol::api::{ApiError, Source, SourceInfo};
use crate::protocol::subject::{self, Transform};
use crate::protocol::wire::Message;
use crate::protocol::wire::headers::Builder;
use crate::store::{Position, Stored};

/// Messages that a filter may pass over before that is worth a write.
const SKIPPED_BEFORE_SAVING: u64 = 10_000;

pub const NEEDS_SERVE: &str = "it copies from another server only while `natsy serve` runs";

/// What was last heard of an origin on another server.
pub struct Contact {
    pub last: Option<i64>,
    pub lag: u64,
    pub error: Option<String>,
    /// A message was refused since, so those sent behind it must not jump the gap.
    pub has_gap: bool,
}

/// Turns an origin's message into a follower's.
pub struct Copier {
    /// The origin's [`Source::key`].
    pub key: String,
    is_mirror: bool,
    transforms: Vec<Transform>,
}

impl Copier {
    pub fn new(source: &Source, follower: &Stream) -> Self {
        let transforms =
            source.subject_transforms.iter().filter_map(|t| Transform::new(&t.src, &t.dest).ok());
        Self {
            key: source.key(),
            is_mirror: follower.config.mirror.is_some(),
            transforms: transforms.collect(),
        }
    }

    pub fn copy(
        &self,
        stored: &Stored,
        origin_id: u64,
        follower: &mut Stream,
        bus: &mut Bus,
    ) -> Refusable<Outcome> {
        // They were orders to the stream that the message was published to.
        let mut headers = Builder::from_block(stored.headers, |name| {
            !name.starts_with(b"Nats-Expected-")
                && (self.is_mirror || name != b"Nats-Stream-Source")
        });
        let mut arrival = Arrival::Mirrored { seq: stored.seq, time: stored.time };
        if !self.is_mirror {
            let (name, selection) = self.key.split_once(' ').unwrap_or_default();
            headers = headers.with(
                "Nats-Stream-Source",
                format_args!(
                    "{name} {} {selection} {} {:08x}",
                    stored.seq, stored.subject, origin_id as u32
                ),
            );
            arrival = Arrival::Copied;
        }
        let transformed =
            self.transforms.iter().find_map(|transform| transform.apply(stored.subject));
        let subject = transformed
            .as_deref()
            .filter(|new| subject::check_filter(new).is_ok())
            .unwrap_or(stored.subject);
        let is_untouched =
            self.is_mirror && memchr::memmem::find(stored.headers, b"\nNats-Expected-").is_none();
        let headers = if is_untouched { stored.headers } else { &headers.finish() };
        follower.ingest(&Message::new(subject, headers, stored.body), arrival, bus)
    }
}

/// From an origin to one stream that copies from it.
pub struct Link {
    follower: usize,
    follower_id: u64,
    copier: Copier,
    filters: Vec<String>,
    /// How far the follower has looked, how far the running commit takes it, and how far it is on disk.
    scanned: u64,
    committing: u64,
    synced: u64,
    /// How far retention has been told.
    released: u64,
    /// The last message copied that its publisher already knew to be stored.
    backlog_end: u64,
    /// Why the follower does not take the next message.
    error: Option<ApiError>,
}

impl Link {
    fn new(
        source: &Source,
        follower_key: usize,
        follower: &mut Stream,
        origin: &mut Stream,
    ) -> Self {
        let copier = Copier::new(source, follower);
        let (key, is_mirror) = (&copier.key, copier.is_mirror);
        let saved =
            follower.log.positions().get(key).copied().filter(|saved| saved.origin == origin.id);
        let held = follower.log.totals().last_seq;
        let start = match (saved, source.opt_start_time) {
            // A memory stream can come back from a reboot shorter than it was.
            (Some(saved), _) => saved
                .seq
                .min(origin.log.totals().last_seq.max(source.opt_start_seq.saturating_sub(1))),
            // It was restored, or its origin was made anew. As in nats-server, it goes on from its own end.
            (None, _) if is_mirror && held > 0 => held,
            (None, Some(time)) if source.opt_start_seq == 0 => origin.log.seq_at_time(time.0) - 1,
            (None, _) => source.opt_start_seq.min(super::limits::MAX_SEQUENCE).saturating_sub(1),
        };
        if saved.is_none() {
            follower.log.set_position(key, Position { origin: origin.id, seq: start });
            follower.stirred = true;
            let skipped = start.max(origin.log.totals().first_seq.saturating_sub(1));
            if is_mirror && skipped > held {
                follower.log.skip_to(skipped, 0, &[]);
            }
        }

        Self {
            follower: follower_key,
            follower_id: follower.id,
            copier,
            filters: source.filters(),
            scanned: start,
            committing: start,
            synced: start,
            released: saved.map_or(start, |_| 0),
            backlog_end: 0,
            error: None,
        }
    }

    pub fn needs(&self, seq: u64, subject: &str) -> bool {
        seq > self.synced && subject::selects(&self.filters, subject)
    }

    pub fn begin_commit(&mut self) {
        self.committing = self.scanned;
    }

    /// The sequences that the follower newly has on disk, with its filters.
    pub fn end_commit(&mut self) -> Option<(u64, u64, Vec<String>)> {
        self.synced = self.committing;
        let from = std::mem::replace(&mut self.released, self.synced) + 1;
        (from <= self.synced).then(|| (from, self.synced, self.filters.clone()))
    }
}

impl Broker {
    /// Makes the links between open streams match their configurations.
    pub(super) fn relink(&mut self) {
        let catalogue = &mut self.catalogue;
        let mut old = foldhash::HashMap::default();
        for stream in catalogue.open_streams().filter(|stream| !stream.followers.is_empty()) {
            old.extend(
                stream
                    .followers
                    .drain(..)
                    .map(|link| ((stream.id, link.follower_id, link.copier.key.clone()), link)),
            );
            stream.stirred = true;
        }
        for key in catalogue.order.clone() {
            for source in catalogue.slots[key].config.local_origins().cloned().collect::<Vec<_>>() {
                let Some(origin) =
                    catalogue.by_name.get(&source.name).filter(|origin| **origin != key)
                else {
                    continue;
                };
                let Some((origin, follower)) = catalogue.slots.get2_mut(*origin, key) else {
                    continue;
                };
                if origin.staged_by.or(follower.staged_by).is_some() {
                    continue;
                }
                let (Some(origin), Some(follower)) = (&mut origin.stream, &mut follower.stream)
                else {
                    continue;
                };
                let link = old.remove(&(origin.id, follower.id, source.key()));
                let link = link.unwrap_or_else(|| Link::new(&source, key, follower, origin));
                origin.followers.push(link);
                origin.stirred = true;
            }
        }
    }

    /// Copies to the stream's followers as much as fits in this commit.
    pub(super) fn feed(&mut self, key: usize) {
        let links =
            self.catalogue.slots[key].stream.as_ref().map_or(0, |origin| origin.followers.len());
        let mut is_behind = false;
        for at in 0..links {
            loop {
                match self.copy_next(key, at) {
                    Step::Copied(follower) => self.feed(follower),
                    Step::Done => break,
                    Step::OutOfRoom => {
                        is_behind = true;
                        break;
                    }
                }
            }
        }
        if let Some(origin) = &mut self.catalogue.slots[key].stream {
            origin.frozen =
                is_behind || origin.followers.iter().any(|link| link.backlog_end > link.synced);
        }
    }

    fn copy_next(&mut self, key: usize, at: usize) -> Step {
        let Some(origin) = &self.catalogue.slots[key].stream else { return Step::Done };
        let link = &origin.followers[at];
        if link.scanned >= origin.log.totals().last_seq {
            return Step::Done;
        }
        let follower_key = link.follower;
        let room = self.commits.check_room(&self.store, self.bus.now);
        let Some((origin, follower)) = self.catalogue.slots.get2_mut(key, follower_key) else {
            return Step::Done;
        };
        let (Some(origin), Some(follower)) = (&mut origin.stream, &mut follower.stream) else {
            return Step::Done;
        };
        if follower.log.batch_size() > MAX_UNCOMMITTED * 2
            || (follower.frozen && follower.has_limits())
        {
            return Step::OutOfRoom;
        }
        let (link, log) = (&mut origin.followers[at], &mut origin.log);
        let Some(seq) = log.next(link.scanned + 1, &link.filters) else {
            link.scanned = log.totals().last_seq;
            let saved = follower.log.positions().get(&link.copier.key).map_or(0, |saved| saved.seq);
            if link.scanned > saved + SKIPPED_BEFORE_SAVING {
                follower.log.set_position(
                    &link.copier.key,
                    Position { origin: origin.id, seq: link.scanned },
                );
            }
            return Step::Done;
        };
        let is_backlog = seq <= log.synced_seq();
        let copied = room.and_then(|()| {
            let stored =
                log.read(seq).ok_or_else(|| store_failed("the origin's message cannot be read"))?;
            link.copier.copy(&stored, origin.id, follower, &mut self.bus)
        });
        link.error = copied.err();
        if link.error.is_some() {
            return Step::Done;
        }
        link.scanned = seq;
        if is_backlog {
            link.backlog_end = seq;
        }
        follower.log.set_position(&link.copier.key, Position { origin: origin.id, seq });
        follower.stirred = true;
        Step::Copied(follower_key)
    }

    /// How the stream at `key` is doing with one of its origins.
    pub(super) fn source_info(&mut self, key: usize, source: &Source) -> SourceInfo {
        let mut info = SourceInfo {
            name: source.name.clone(),
            external: source.external.clone(),
            filter_subject: source.filter_subject.clone(),
            subject_transforms: source.subject_transforms.clone(),
            active: -1,
            error: Some(stream_not_found()),
            ..SourceInfo::default()
        };
        let (source_key, origin) = (source.key(), self.catalogue.key(&source.name).ok());
        if source.external.is_some() {
            let contact = self.catalogue.slots[key]
                .stream
                .as_ref()
                .and_then(|stream| stream.contacts.get(&source_key));
            let unheard = if self.options.is_serving { "not reached yet" } else { NEEDS_SERVE };
            let error = contact.map_or(Some(unheard), |contact| contact.error.as_deref());
            info.error = error.map(|why| ApiError::new(500, 10029, why));
            info.lag = contact.map_or(0, |contact| contact.lag);
            info.active =
                contact.and_then(|contact| contact.last).map_or(-1, |last| self.bus.now - last);
        } else if let Some(origin) =
            origin.and_then(|origin| self.catalogue.slots[origin].stream.as_mut())
            && let Some(link) = origin
                .followers
                .iter()
                .find(|link| link.follower == key && link.copier.key == source_key)
        {
            (info.active, info.error) = (0, link.error.clone());
            info.lag = origin.log.count_from(link.scanned + 1, &link.filters);
        }
        info
    }
}

enum Step {
    Copied(usize),
    /// The follower has everything, or will take no more.
    Done,
    /// The rest must wait for a commit.
    OutOfRoom,
}
