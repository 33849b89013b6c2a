//! Group commit: the changes of every stream go to disk together, one batch at a time.

use std::collections::BTreeMap;

use super::Registry;
use crate::broker::context::Context;
use crate::broker::errors::disk_failed;
use crate::broker::keys::StreamKey;
use crate::broker::limits::{LAZY_COMMIT, MAX_UNCOMMITTED};
use crate::protocol::api::ApiError;
use crate::store::{CommitFailure, GroupCommit};

#[derive(Default)]
pub(super) struct Commits {
    /// When the changes so far must be committed.
    due: Option<i64>,
    is_running: bool,
    /// Staged streams whose files the running commit may still write.
    abandoned: Vec<u64>,
    /// By stream id, until a commit of that stream succeeds.
    write_errors: BTreeMap<u64, ApiError>,
}

impl Commits {
    pub fn request(&mut self, is_urgent: bool, now: i64) {
        let due = if is_urgent { now } else { now + LAZY_COMMIT };
        self.due = Some(self.due.map_or(due, |earlier| earlier.min(due)));
    }
}

/// The disk work of one commit. It can run on any thread.
pub struct Batch {
    commit: GroupCommit,
    /// The key and id of each stream in it.
    streams: Vec<(StreamKey, u64)>,
}

pub struct BatchOutcome(Vec<((StreamKey, u64), Result<(), CommitFailure>)>);

impl Batch {
    pub fn is_empty(&self) -> bool {
        self.commit.is_empty()
    }

    /// Whether it takes no longer than one short sync.
    pub fn is_small(&self) -> bool {
        self.commit.is_small()
    }

    pub fn run(self) -> BatchOutcome {
        BatchOutcome(self.streams.into_iter().zip(self.commit.run()).collect())
    }
}

/// A commit's failure, for one stream. What was in memory has been dropped.
pub struct Failure {
    pub error: ApiError,
    /// The failure came after the batch itself was synced.
    pub batch_is_durable: bool,
}

impl Registry {
    pub fn is_committing(&self) -> bool {
        self.commits.is_running
    }

    /// Why the stream's last commit failed, if it did.
    pub fn write_error(&self, key: StreamKey) -> Option<&ApiError> {
        self.commits.write_errors.get(&self.id(key))
    }

    /// When the next commit should begin, if nobody waits for one sooner.
    pub fn commit_deadline(&self) -> Option<i64> {
        self.commits.due.filter(|_| !self.commits.is_running)
    }

    /// Bytes of records that wait for the next commit.
    pub fn uncommitted_size(&self) -> usize {
        self.touched
            .iter()
            .filter_map(|key| self.get(key))
            .map(|stream| stream.log.batch_size())
            .sum()
    }

    /// Whether a consumer, a copy or a schedule may have more to do once the next commit has ended.
    pub fn is_held_up_by_disk(&self) -> bool {
        self.touched.iter().any(|key| {
            self.get(key).is_some_and(|stream| {
                let is_alone = stream.consumers.is_empty()
                    && stream.followers.is_empty()
                    && self.slots[key].depth == 0;
                stream.log.batch_size() > if is_alone { MAX_UNCOMMITTED / 16 } else { 0 }
            })
        })
    }

    pub fn has_changes(&self) -> bool {
        self.touched.iter().filter_map(|key| self.get(key)).any(|stream| stream.is_changed())
    }

    /// Whether a follower is still working through a backlog.
    pub fn is_copying_backlog(&self) -> bool {
        self.copying
            .iter()
            .filter_map(|key| self.get(*key))
            .any(|origin| origin.followers.block_removals())
    }

    /// `closing` asks for a store that is quick to open. The outcome goes to [`Self::end_commit`].
    pub fn begin_commit(&mut self, closing: bool, now: i64) -> Batch {
        if closing {
            self.for_each_open(|_| {});
        }
        for key in &self.copying {
            self.slots.stream(*key).into_iter().for_each(|origin| origin.followers.begin_commit());
        }
        let mut keys: Vec<_> = std::iter::from_fn(|| self.touched.pop()).collect();
        keys.retain(|key| self.get(*key).is_some_and(|stream| closing || stream.is_changed()));
        keys.sort_by_key(|key| self.slots[*key].depth);
        let mut batch = Batch { commit: self.store.begin_commit(closing), streams: Vec::new() };
        for key in keys {
            let slot = &mut self.slots[key];
            let Some(stream) = &mut slot.stream else { continue };
            stream.consumers.save(&mut stream.log);
            if batch.commit.add(slot.family, &mut stream.log, stream.consumers.cursors(), now) {
                batch.streams.push((key, slot.id));
            } else if stream.log.is_changed() {
                // The store has upkeep to do for it, in a later commit.
                self.touch(key);
            }
        }
        (self.commits.is_running, self.commits.due) = (true, None);
        batch
    }

    /// Gives the streams that failed, by id.
    pub fn end_commit(
        &mut self,
        outcome: BatchOutcome,
        cx: &mut Context,
    ) -> BTreeMap<u64, Failure> {
        self.commits.is_running = false;
        let (mut failures, mut broken) = (BTreeMap::new(), BTreeMap::new());
        for ((key, id), result) in outcome.0 {
            let Some(stream) = self.slots.stream(key).filter(|stream| stream.id() == id) else {
                continue;
            };
            let Err(CommitFailure { batch_is_durable, error }) = result else {
                stream.note_committed();
                self.commits.write_errors.remove(&id);
                self.touch(key);
                continue;
            };
            let error = disk_failed(&error);
            cx.notify(self.name(key), &error);
            self.commits.write_errors.insert(id, error.clone());
            for member in self.family(key) {
                let failure = Failure { error: error.clone(), batch_is_durable };
                failures.entry(self.id(member)).or_insert(failure).batch_is_durable &=
                    batch_is_durable;
            }
            broken.insert(self.slots[key].family, key);
        }
        broken.into_values().for_each(|key| self.reload_family(key, cx));
        for key in std::mem::take(&mut self.copying) {
            if self.slots.stream(key).is_some_and(|origin| origin.release_copied(cx)) {
                self.copying.insert(key);
            }
            self.touch(key);
        }
        for id in std::mem::take(&mut self.commits.abandoned) {
            self.delete_files_after_commit(id);
        }
        failures
    }

    pub(super) fn delete_files_after_commit(&mut self, staged: u64) {
        if self.commits.is_running {
            self.commits.abandoned.push(staged);
        } else {
            // If this fails, the next open of the store deletes it.
            let _ = self.store.delete(staged);
        }
    }
}
