//! Removals that may be too large for one turn. Each is done a slice at a time, in order.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use super::followers::Selection;
use super::{Stream, limit};
use crate::broker::consumer::Removal;
use crate::broker::context::Context;
use crate::broker::limits::{SLICE, STEPS_PER_TURN};
use crate::protocol::subject;
use crate::store::SourcePosition;

/// Among the log's positions, where no source's key can look like it. Its sequence is 1 while
/// messages that nobody wants are being removed, so that the next open can finish after a crash.
const RELEASING_KEY: &str = "releasing";

/// Tells whether a cleanup that took more than one slice has ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct CleanupId(u64);

pub(super) enum Cleanup {
    Purge(PurgeProgress),
    /// Removes those of the selected messages that nobody needs any more.
    Release(Selection),
    /// The same, for a list of messages.
    ReleaseEach(Vec<u64>),
    /// Applies the limits on the whole stream.
    Trim,
    /// Applies the limit per subject to the subjects after this one.
    TrimSubjects(Option<Arc<str>>),
}

pub(super) struct PurgeProgress {
    /// What it has yet to look at.
    pub rest: Selection,
    /// How many more it may remove, if it is to keep some.
    pub allowance: Option<u64>,
    pub purged: u64,
    /// Someone will ask how many it removed.
    pub is_reported: bool,
}

#[derive(Default)]
pub(super) struct Cleanups {
    queue: VecDeque<Cleanup>,
    finished: u64,
    purge_counts: BTreeMap<CleanupId, u64>,
}

impl Cleanups {
    /// Keeps a purge from removing what it should keep, in place of a message that went otherwise.
    pub fn note_removed(&mut self, seq: u64, subject: &str) {
        for cleanup in &mut self.queue {
            if let Cleanup::Purge(PurgeProgress { rest, allowance: Some(allowance), .. }) = cleanup
                && (rest.first..=rest.last).contains(&seq)
                && subject::selects(&rest.filters, subject)
            {
                *allowance = allowance.saturating_sub(1);
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    pub fn is_trimming(&self) -> bool {
        self.queue.iter().any(|cleanup| matches!(cleanup, Cleanup::Trim))
    }
}

impl Stream {
    /// Does the first slice at once. `None` if that was all of it.
    pub(super) fn start_cleanup(
        &mut self,
        mut cleanup: Cleanup,
        cx: &mut Context,
    ) -> Option<CleanupId> {
        (!self.run_slice(&mut cleanup, cx)).then(|| self.queue_cleanup(cleanup))
    }

    pub(super) fn queue_cleanup(&mut self, cleanup: Cleanup) -> CleanupId {
        if matches!(cleanup, Cleanup::Release(_) | Cleanup::ReleaseEach(_)) {
            self.set_releasing(true);
        }
        self.cleanups.queue.push_back(cleanup);
        CleanupId(self.cleanups.finished + self.cleanups.queue.len() as u64)
    }

    /// The last of the cleanups that are under way.
    pub fn last_cleanup(&self) -> Option<CleanupId> {
        let Cleanups { queue, finished, .. } = &self.cleanups;
        (!queue.is_empty()).then_some(CleanupId(finished + queue.len() as u64))
    }

    pub fn has_finished(&self, cleanup: CleanupId) -> bool {
        cleanup.0 <= self.cleanups.finished
    }

    /// How many messages a purge removed, once it has finished.
    pub fn take_purge_count(&mut self, purge: CleanupId) -> Option<u64> {
        self.cleanups.purge_counts.remove(&purge)
    }

    pub(super) fn cleanup_deadline(&self, now: i64) -> Option<i64> {
        (!self.cleanups.is_empty() && !self.followers.block_removals()).then_some(now)
    }

    /// Works until a cleanup needs more than one slice, and gives when to go on.
    pub(super) fn poll_cleanups(&mut self, cx: &mut Context) -> Option<i64> {
        self.cleanup_deadline(cx.now)?;
        while let Some(mut cleanup) = self.cleanups.queue.pop_front() {
            if !self.run_slice(&mut cleanup, cx) {
                self.cleanups.queue.push_front(cleanup);
                return Some(cx.now);
            }
            self.cleanups.finished += 1;
            if let Cleanup::Purge(PurgeProgress { purged, is_reported: true, .. }) = cleanup {
                self.cleanups.purge_counts.insert(CleanupId(self.cleanups.finished), purged);
            }
        }
        self.set_releasing(false);
        None
    }

    fn is_releasing(&self) -> bool {
        self.log.positions().get(RELEASING_KEY).is_some_and(|saved| saved.seq == 1)
    }

    fn set_releasing(&mut self, is_releasing: bool) {
        if self.is_releasing() != is_releasing {
            self.log.set_position(
                RELEASING_KEY,
                SourcePosition { origin: 0, seq: is_releasing.into() },
            );
        }
    }

    pub(super) fn resume_interrupted_release(&mut self) {
        if self.is_releasing() {
            self.queue_release((0, Vec::new()));
        }
    }

    /// True once it is done.
    pub(super) fn run_slice(&mut self, cleanup: &mut Cleanup, cx: &mut Context) -> bool {
        match cleanup {
            Cleanup::Purge(purge) => self.purge_slice(purge, cx),
            Cleanup::Release(rest) => self.take_slice(rest, cx, |stream, seq, cx| {
                stream.release(seq, cx);
                true
            }),
            Cleanup::ReleaseEach(seqs) => {
                seqs.drain(..SLICE.min(seqs.len())).for_each(|seq| self.release(seq, cx));
                seqs.is_empty()
            }
            Cleanup::Trim => self.trim(cx),
            Cleanup::TrimSubjects(after) => self.trim_subjects(after, cx),
        }
    }

    /// Hands a slice of the selected messages to `take`. True once none is left, or `take` wants no more.
    fn take_slice(
        &mut self,
        rest: &mut Selection,
        cx: &mut Context,
        mut take: impl FnMut(&mut Self, u64, &mut Context) -> bool,
    ) -> bool {
        for _ in 0..SLICE {
            let Some(next) = self.log.in_slice(|log| log.next(rest.first, &rest.filters)) else {
                cx.turn.spend(STEPS_PER_TURN);
                return false;
            };
            match next {
                Some(seq) if seq <= rest.last && take(self, seq, cx) => rest.first = seq + 1,
                _ => return true,
            }
        }
        false
    }

    fn purge_slice(&mut self, purge: &mut PurgeProgress, cx: &mut Context) -> bool {
        let PurgeProgress { rest, allowance, purged, .. } = purge;
        let is_done = self.take_slice(rest, cx, |stream, seq, cx| {
            let may_remove = *allowance != Some(0);
            if may_remove {
                *purged += u64::from(stream.remove(seq, Removal::Purged, cx));
                *allowance = allowance.map(|allowance| allowance - 1);
            }
            may_remove
        });
        if is_done {
            self.move_consumers_past_purge(&rest.filters);
        }
        is_done
    }

    fn trim_subjects(&mut self, after: &mut Option<Arc<str>>, cx: &mut Context) -> bool {
        let Some(most) = limit(self.config.max_msgs_per_subject) else { return true };
        if self.log.totals().messages < self.log.subject_count() as u64 + most {
            return true;
        }
        let crowded = self.log.crowded_subjects(most, after.as_deref(), SLICE);
        cx.turn.spend(if crowded.resume.is_some() { SLICE } else { 1 });
        let mut allowance = SLICE;
        for subject in crowded.subjects {
            if !self.trim_subject(&subject, &mut allowance, cx) {
                return false;
            }
            *after = Some(subject);
        }
        *after = crowded.resume;
        after.is_none()
    }
}
