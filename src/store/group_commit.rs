//! One commit of every stream that has changed.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use foldhash::HashMap;

use super::{Commit, CommitFailure, Cursor, Log};

/// The disk work of one commit. It borrows nothing, so that another thread can run it.
pub struct GroupCommit {
    pub(super) closing: bool,
    pub(super) has_reserve: Arc<AtomicBool>,
    pub(super) parts: Vec<(u64, Result<Commit, CommitFailure>)>,
}

impl GroupCommit {
    /// Takes a log's changes, and says whether it had any. Streams that copy from each other share
    /// a `family`, and origins come first. `cursors` are all the stream's consumers.
    pub fn add<'a>(
        &mut self,
        family: u64,
        log: &mut Log,
        cursors: impl Iterator<Item = &'a Cursor>,
        now: i64,
    ) -> bool {
        let part = log.prepare_saved(cursors, now, self.closing);
        let has_work = !part.as_ref().is_ok_and(Commit::is_empty);
        self.parts.extend(has_work.then_some((family, part)));
        has_work
    }

    pub fn is_empty(&self) -> bool {
        self.parts.is_empty()
    }

    /// Whether it takes no longer than one short sync.
    pub fn is_small(&self) -> bool {
        matches!(&self.parts[..], [(_, Ok(commit))] if commit.is_small())
    }

    /// Gives an outcome for each log that had changes, in the order that they were added.
    pub fn run(self) -> Vec<Result<(), CommitFailure>> {
        let mut failed = HashMap::<u64, io::ErrorKind>::default();
        let run = |(family, part): (u64, Result<Commit, CommitFailure>)| {
            // A follower must not keep a copy of what its origin has lost.
            if let Some(kind) = failed.get(&family) {
                return Err(CommitFailure { batch_is_durable: false, error: (*kind).into() });
            }
            let outcome = part.and_then(Commit::run);
            if let Err(CommitFailure { batch_is_durable: false, error }) = &outcome {
                failed.insert(family, error.kind());
            }
            if outcome.as_ref().is_err_and(|failure| super::is_out_of_room(&failure.error)) {
                self.has_reserve.store(false, Ordering::Relaxed);
            }
            outcome
        };
        self.parts.into_iter().map(run).collect()
    }
}
