//! The batches (ADR-50) that publishers have open on a stream. They live in memory, and are bounded
//! in number, size and time. A failed commit drops them with the rest of the stream's state.

mod atomic;
mod checks;
mod fast;
mod quota;

use std::collections::BTreeMap;

pub(super) use fast::REPLY_SUFFIX as FAST_REPLY_SUFFIX;
pub use quota::BatchQuotas;

use super::Stream;
use super::checks::check_message_size;
use crate::broker::context::Context;
use crate::broker::errors::{ApiResult, refuse_if_sealed};
use crate::broker::limits::BATCH_TIMEOUT;
use crate::broker::schedule::earliest;
use crate::protocol::api::StreamConfig;
use crate::protocol::wire::Message;

#[derive(Default)]
pub(super) struct Batches {
    atomic: OpenBatches<atomic::AtomicBatch>,
    fast: OpenBatches<fast::FastBatch>,
    /// Subjects of committed atomic batches whose limits wait until the followers have copied them.
    untrimmed: Vec<String>,
}

impl Batches {
    /// Drops the batches of a kind that is no longer allowed.
    pub fn configure(&mut self, config: &StreamConfig) {
        if !config.allow_atomic {
            self.atomic = OpenBatches::default();
        }
        if !config.allow_batched {
            self.fast = OpenBatches::default();
        }
    }
}

/// Batches by id, each with the time at which it is abandoned.
struct OpenBatches<Batch> {
    by_id: BTreeMap<Box<[u8]>, (Batch, i64)>,
    /// None is abandoned before this.
    deadline: Option<i64>,
}

impl<Batch> Default for OpenBatches<Batch> {
    fn default() -> Self {
        Self { by_id: BTreeMap::new(), deadline: None }
    }
}

impl<Batch> OpenBatches<Batch> {
    fn len(&self) -> usize {
        self.by_id.len()
    }

    fn contains(&self, id: &[u8]) -> bool {
        self.by_id.contains_key(id)
    }

    fn insert(&mut self, id: &[u8], batch: Batch, now: i64) {
        self.by_id.insert(id.into(), (batch, now + BATCH_TIMEOUT));
        self.deadline.get_or_insert(now + BATCH_TIMEOUT);
    }

    /// The batch, whose time starts again.
    fn renew(&mut self, id: &[u8], now: i64) -> Option<&mut Batch> {
        let (batch, expires) = self.by_id.get_mut(id)?;
        *expires = now + BATCH_TIMEOUT;
        Some(batch)
    }

    fn remove(&mut self, id: &[u8]) -> Option<Batch> {
        self.by_id.remove(id).map(|(batch, _)| batch)
    }

    /// Drops those whose time is up, and gives their ids.
    fn expire(&mut self, now: i64) -> Vec<Box<[u8]>> {
        let mut expired = Vec::new();
        if self.deadline.is_some_and(|deadline| deadline <= now) {
            self.by_id.retain(|id, (_, expires)| {
                expired.extend((*expires <= now).then(|| id.clone()));
                *expires > now
            });
            self.deadline = self.by_id.values().map(|(_, expires)| *expires).min();
        }
        expired
    }
}

impl Stream {
    /// What refuses a message before its batch hears of it. The batch then has a gap.
    fn check_on_arrival(&self, message: &Message) -> ApiResult<()> {
        refuse_if_sealed(&self.config)?;
        check_message_size(&self.config, message.headers.len() + message.body.len())
    }

    /// Gives when to call again.
    pub(super) fn poll_batches(&mut self, cx: &mut Context) -> Option<i64> {
        if !self.followers.block_removals() {
            while let Some(subject) = self.batches.untrimmed.pop() {
                self.make_room(&subject, cx);
            }
        }
        self.batches.fast.expire(cx.clock.real_now);
        for id in self.batches.atomic.expire(cx.clock.real_now) {
            self.announce_abandoned(&id, "timeout", cx);
        }
        earliest([self.batches.atomic.deadline, self.batches.fast.deadline])
            .map(|due| cx.clock.deadline_for(due))
    }
}
