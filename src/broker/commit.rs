//! Starting and ending commits, and sending the replies that waited for them.

use std::io;

use super::Broker;
use super::keys::Privilege;
use super::limits::MAX_UNCOMMITTED;
use super::pending_replies::{OnFailure, PendingReplies};
use super::registry::{Batch, BatchOutcome, Failure};

/// Commits at closing that move no backlog. Streams that republish into each other never run dry.
const MOST_CLOSING_ROUNDS: usize = 64;

impl Broker {
    /// Whether so many replies wait for a commit that no further request should be taken. A short
    /// request can have a long answer.
    pub fn is_full_of_replies(&self) -> bool {
        self.context.pending_replies.size() > MAX_UNCOMMITTED
    }

    /// Whether so much waits for the disk that publishers should wait too.
    pub fn is_backlogged(&self) -> bool {
        self.streams.uncommitted_size() + self.context.pending_replies.size() > MAX_UNCOMMITTED
    }

    pub(super) fn commit_deadline(&self) -> Option<i64> {
        let is_awaited = !self.context.pending_replies.is_empty() && !self.streams.is_committing();
        if is_awaited { Some(self.context.now) } else { self.streams.commit_deadline() }
    }

    /// Starts a commit if one is wanted and none is running. Its outcome goes to [`Self::end_commit`].
    pub fn begin_commit(&mut self) -> Option<Batch> {
        let is_due = self.commit_deadline().is_some_and(|due| due <= self.context.now);
        is_due.then(|| self.start_batch(false))
    }

    fn start_batch(&mut self, closing: bool) -> Batch {
        // The emptied queue of the last commit takes the new replies, so that its memory is reused.
        std::mem::swap(&mut self.committing_replies, &mut self.context.pending_replies);
        self.streams.begin_commit(closing, self.context.now)
    }

    /// Call [`Self::poll`] before the next commit begins.
    pub fn end_commit(&mut self, outcome: BatchOutcome) {
        self.finish_batch(outcome);
    }

    fn finish_batch(&mut self, outcome: BatchOutcome) -> Option<Failure> {
        let failures = self.streams.end_commit(outcome, &mut self.context);
        let mut replies = std::mem::take(&mut self.committing_replies);
        if !failures.is_empty() {
            let lost = |stream| {
                failures.get(&stream).filter(|it| !it.batch_is_durable).map(|it| &it.error)
            };
            replies = replies.with_failures(lost);
            // What came in meanwhile was dropped with the streams' state in memory.
            let later = &mut self.context.pending_replies;
            *later = later.with_failures(|stream| failures.get(&stream).map(|it| &it.error));
            failures.iter().for_each(|(stream, failure)| self.fail_tasks(*stream, &failure.error));
        }
        if let Some(chaos) = &self.context.chaos {
            replies = replies.without_receipts(|receipt| chaos.loses(receipt));
        }
        self.context.clock.note_commit();
        self.send(&replies);
        self.committing_replies = replies.recycled();
        failures.into_values().next()
    }

    fn send(&mut self, replies: &PendingReplies) {
        for (condition, message) in replies.iter() {
            if condition.on_failure == OnFailure::OwnerApiError {
                self.context.router.send_in(Privilege::Owner, message.subject, &message);
                continue;
            }
            self.context.router.send(message.subject, &message);
            self.capture(&message, None);
        }
    }

    /// Works and commits on this thread until nothing is left to do. No commit may be running.
    pub(super) fn flush(&mut self, closing: bool) -> io::Result<()> {
        let mut rounds = 0;
        while rounds < MOST_CLOSING_ROUNDS {
            self.poll();
            let is_busy = std::mem::take(&mut self.context.turn).is_over()
                || self.streams.is_copying_backlog();
            let batch = self.start_batch(closing);
            let was_idle = batch.is_empty() && !is_busy;
            if let Some(failure) = self.finish_batch(batch.run()) {
                return Err(io::Error::other(failure.error));
            }
            let is_done = self.context.pending_replies.is_empty() && self.tasks.is_empty();
            if was_idle && is_done && !self.streams.has_changes() {
                break;
            }
            rounds += usize::from(!is_busy);
        }
        Ok(())
    }
}
