//! Group commit across the store: one batch at a time, and the replies that it releases.

use std::io;

use foldhash::HashMap;
use serde_json::json;

use super::Broker;
use super::held::{Held, OnFailure};
use super::limits::{DISK_RETRY, LAZY_COMMIT, MAX_UNCOMMITTED};
use super::refusal::{Refusable, disk_failed};
use crate::protocol::api::ApiError;
use crate::protocol::wire::Message;
use crate::protocol::wire::headers::Builder;
use crate::store::{self, Commit, CommitFailure, Store};

/// Commits at closing that move no backlog. Streams that republish into each other never run dry.
const MOST_CLOSING_ROUNDS: usize = 64;

#[derive(Default)]
pub(super) struct Commits {
    /// The messages that wait for the batch that is running.
    running: Option<Held>,
    /// An emptied queue, whose memory the next one takes over.
    spare: Held,
    /// When the changes so far must be committed.
    due: Option<i64>,
    has_reserve: bool,
    /// Why there is no room, and when to look again.
    no_room: Option<(ApiError, i64)>,
    pub deferred_bytes: usize,
    pub closing: bool,
    last_error: Option<String>,
}

/// The disk work of every changed stream, origins first. It can run on any thread.
pub struct Batch(Vec<Part<Result<Commit, CommitFailure>>>);

pub struct BatchOutcome(Vec<Part<Result<(), CommitFailure>>>);

struct Part<T> {
    key: usize,
    id: u64,
    family: usize,
    work: T,
}

impl Batch {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether it takes no longer than one short sync.
    pub fn is_small(&self) -> bool {
        matches!(&self.0[..], [Part { work: Ok(commit), .. }] if commit.is_small())
    }

    pub fn run(self) -> BatchOutcome {
        let mut done: Vec<Part<Result<(), CommitFailure>>> = Vec::new();
        let mut failed = HashMap::<usize, io::ErrorKind>::default();
        for Part { key, id, family, work } in self.0 {
            // A follower must not keep a copy of what its origin has lost.
            let work = match failed.get(&family) {
                Some(kind) => Err(CommitFailure { batch_is_durable: false, error: (*kind).into() }),
                None => work.and_then(Commit::run),
            };
            if let Err(CommitFailure { batch_is_durable: false, error }) = &work {
                failed.insert(family, error.kind());
            }
            done.push(Part { key, id, family, work });
        }
        BatchOutcome(done)
    }
}

impl Commits {
    pub fn note_change(&mut self, is_urgent: bool, now: i64) {
        let due = if is_urgent { now } else { now + LAZY_COMMIT };
        self.due = Some(self.due.map_or(due, |earlier| earlier.min(due)));
    }

    pub fn deadline(&self) -> i64 {
        self.due.filter(|_| self.running.is_none()).unwrap_or(i64::MAX)
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// Refuses new messages while the store's reserve is spent and cannot be had again.
    pub fn check_room(&mut self, store: &Store, now: i64) -> Refusable<()> {
        if self.has_reserve {
            return Ok(());
        }
        if self.no_room.as_ref().is_none_or(|(_, retry_at)| *retry_at <= now) {
            self.no_room =
                store.claim_reserve().err().map(|error| (disk_failed(&error), now + DISK_RETRY));
            self.has_reserve = self.no_room.is_none();
        }
        self.no_room.as_ref().map_or(Ok(()), |(refusal, _)| Err(refusal.clone()))
    }
}

impl Broker {
    /// Whether so many replies wait for a commit that no further request should be taken. A short
    /// request can have a long answer.
    pub fn is_full_of_replies(&self) -> bool {
        self.bus.held.size() > MAX_UNCOMMITTED
    }

    /// Whether so much waits for the disk that publishers should wait too.
    pub fn is_backlogged(&mut self) -> bool {
        let batches: usize =
            self.catalogue.open_streams().map(|stream| stream.log.batch_size()).sum();
        batches + self.bus.held.size() + self.commits.deferred_bytes > MAX_UNCOMMITTED
    }

    /// Starts a commit if one is wanted and none is running. Its outcome goes to [`Self::end_commit`].
    pub fn begin_commit(&mut self) -> Option<Batch> {
        let (now, closing) = (self.bus.now, self.commits.closing);
        let is_wanted = !self.bus.held.is_empty() || self.commits.due.is_some_and(|due| due <= now);
        if self.commits.is_running() || !is_wanted {
            return None;
        }
        let mut parts = Vec::new();
        for &key in &self.catalogue.order {
            let slot = &mut self.catalogue.slots[key];
            let Some(stream) = &mut slot.stream else { continue };
            stream.followers.iter_mut().for_each(|link| link.begin_commit());
            if closing || stream.is_changed() {
                let mut cursors: Vec<_> =
                    stream.consumers.values_mut().map(|consumer| &mut consumer.cursor).collect();
                let work = stream.log.prepare(&mut cursors, now, closing);
                if !work.as_ref().is_ok_and(Commit::is_empty) {
                    parts.push(Part { key, id: slot.id, family: slot.family, work });
                }
            }
        }
        let next = std::mem::take(&mut self.commits.spare);
        self.commits.running = Some(std::mem::replace(&mut self.bus.held, next));
        self.commits.due = None;
        Some(Batch(parts))
    }

    pub fn end_commit(&mut self, outcome: BatchOutcome) {
        // By stream id: the error, and whether what waited for this batch is safe all the same.
        let mut failed = HashMap::<u64, (ApiError, bool)>::default();
        let mut broken = Vec::new();
        for Part { key, id, work, .. } in outcome.0 {
            let Some(slot) = self.catalogue.slots.get_mut(key).filter(|slot| slot.id == id) else {
                continue;
            };
            let Some(stream) = &mut slot.stream else { continue };
            let Err(CommitFailure { batch_is_durable, error }) = work else {
                stream.log.committed();
                stream.stirred = true;
                continue;
            };
            let line = format!("stream {}: the store's disk failed: {error}", slot.config.name);
            self.commits.has_reserve &= !store::is_out_of_room(&error);
            self.commits.last_error = Some(line.clone());
            self.notify(line);
            for member in self.catalogue.family(key) {
                let known = failed
                    .entry(self.catalogue.slots[member].id)
                    .or_insert((disk_failed(&error), true));
                known.1 &= batch_is_durable;
            }
            broken.push(key);
        }
        let waited = self.commits.running.take().unwrap_or_default();
        if !broken.is_empty() {
            // What came in meanwhile is dropped with the state in memory.
            let later = std::mem::take(&mut self.bus.held);
            let later = with_failures(&later, |stream| failed.get(&stream).map(|(error, _)| error));
            self.bus.held = later;
            broken.into_iter().for_each(|key| self.reload_family(key));
            let lost = |stream| {
                failed.get(&stream).filter(|(_, is_safe)| !is_safe).map(|(error, _)| error)
            };
            self.release(&with_failures(&waited, lost));
        } else {
            self.release(&waited);
        }
        self.commits.spare = waited.recycled();
        for key in self.catalogue.order.clone() {
            self.release_copied(key);
            self.resume_deferred(key);
        }
    }

    fn release(&mut self, held: &Held) {
        for (_, message) in held.iter() {
            self.bus.router.send(message.subject, &message);
            self.capture(&message);
        }
    }

    /// Lets a queue or an interest stream drop what its followers now have on disk.
    fn release_copied(&mut self, key: usize) {
        let Some(stream) =
            self.catalogue.slots[key].stream.as_mut().filter(|stream| !stream.followers.is_empty())
        else {
            return;
        };
        let copied: Vec<_> =
            stream.followers.iter_mut().filter_map(|link| link.end_commit()).collect();
        for (from, last, filters) in copied {
            stream.release_range(from, last, &filters, &mut self.bus);
        }
        stream.stirred = true;
        self.feed(key);
    }

    /// Goes back to what the disk holds. If that cannot be read either, the next request tries again.
    fn reload_family(&mut self, key: usize) {
        let family = self.catalogue.family(key);
        let old: Vec<_> =
            family.iter().map(|member| self.catalogue.slots[*member].stream.take()).collect();
        let _ = self.load_family(key);
        for (member, old) in family.into_iter().zip(old) {
            let slot = &mut self.catalogue.slots[member];
            slot.rests_until = self.bus.now + DISK_RETRY;
            for (name, old) in old.into_iter().flat_map(|stream| stream.consumers) {
                if let Some(new) =
                    slot.stream.as_mut().and_then(|stream| stream.consumers.get_mut(&name))
                {
                    new.inherit_readers(old);
                }
            }
        }
        self.relink();
    }

    /// Commits on this thread until nothing is left to do. No commit may be running.
    pub fn flush(&mut self) -> io::Result<()> {
        self.commits.last_error = None;
        let mut rounds = 0;
        while rounds < MOST_CLOSING_ROUNDS {
            self.settle();
            self.commits.note_change(true, self.bus.now);
            let Some(batch) = self.begin_commit() else { break };
            let was_idle = batch.is_empty();
            self.end_commit(batch.run());
            if let Some(error) = self.commits.last_error.take() {
                return Err(io::Error::other(error));
            }
            if was_idle
                && self.bus.held.is_empty()
                && !self.catalogue.open_streams().any(|stream| stream.is_changed())
            {
                break;
            }
            rounds += usize::from(!self.catalogue.open_streams().any(|stream| stream.frozen));
        }
        Ok(())
    }
}

/// The same messages, with those of failed streams turned into errors.
fn with_failures<'a>(held: &Held, failure: impl Fn(u64) -> Option<&'a ApiError>) -> Held {
    let mut rewritten = Held::default();
    for (condition, message) in held.iter() {
        let Some(error) = failure(condition.stream) else {
            rewritten.push(condition, &message);
            continue;
        };
        let (headers, body) = match condition.on_failure {
            OnFailure::PublishError => {
                (Vec::new(), json!({"error": error, "stream": "", "seq": 0}).to_string())
            }
            OnFailure::ApiError => (Vec::new(), json!({"error": error}).to_string()),
            OnFailure::Status => (Builder::status(&format!("500 {error}")).finish(), String::new()),
            OnFailure::Nothing => continue,
        };
        rewritten.push(condition, &Message::new(message.subject, &headers, body.as_bytes()));
    }
    rewritten
}
