//! When a message that gets no acknowledgement is offered again, or given up on.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap, VecDeque};

use serde_json::json;

use super::Consumer;
use crate::broker::context::Context;
use crate::broker::events::Event;
use crate::broker::limits::{SLICE, STEPS_PER_TURN};
use crate::protocol::api::{AckPolicy, ConsumerConfig};
use crate::store::{Cursor, Unacked};

/// Deadlines that are worked out in one turn.
const LISTED_AT_ONCE: usize = 16 * STEPS_PER_TURN;

/// When a message is offered again.
pub(super) fn due(config: &ConsumerConfig, unacked: &Unacked) -> i64 {
    let backoff = config.backoff.get(unacked.deliveries as usize - 1).or(config.backoff.last());
    unacked.since.saturating_add(unacked.delay.or(backoff.copied()).unwrap_or(config.ack_wait))
}

pub(super) struct Redeliveries {
    /// When each pending message falls due. An acknowledgement leaves its entry behind, which costs
    /// less than finding it; such entries are skipped when they come up.
    deadlines: BinaryHeap<Reverse<(i64, u64)>>,
    /// The pending messages from this one on are not yet in `deadlines`.
    unlisted_from: Option<u64>,
    /// Messages to offer again, in the order in which they fell due. It may still hold some that
    /// have been taken out of `queued`.
    order: VecDeque<u64>,
    queued: BTreeSet<u64>,
    /// How many pending messages have been delivered more than once.
    pub repeated: u64,
}

impl Redeliveries {
    pub fn of(cursor: &Cursor) -> Self {
        let repeated =
            cursor.pending().values().filter(|unacked| unacked.deliveries > 1).count() as u64;
        let (deadlines, order, queued) = Default::default();
        Self { deadlines, unlisted_from: Some(0), order, queued, repeated }
    }

    pub fn add(&mut self, seq: u64) {
        if self.queued.insert(seq) {
            self.order.push_back(seq);
        }
    }

    pub fn remove(&mut self, seq: u64) {
        if self.queued.remove(&seq) {
            while self.order.front().is_some_and(|first| !self.queued.contains(first)) {
                self.order.pop_front();
            }
        }
    }

    pub fn contains(&self, seq: u64) -> bool {
        self.queued.contains(&seq)
    }

    pub fn first(&self) -> Option<u64> {
        self.order.front().copied()
    }

    pub fn len(&self) -> usize {
        self.queued.len()
    }

    pub fn deadline(&self) -> Option<i64> {
        match self.unlisted_from {
            Some(_) => Some(0),
            None => self.deadlines.peek().map(|Reverse((due, _))| *due),
        }
    }

    pub fn forget_deadlines(&mut self) {
        (self.deadlines, self.unlisted_from) = (BinaryHeap::new(), Some(0));
    }

    /// Notes that a message is no longer pending.
    pub fn forget(&mut self, seq: u64, unacked: &Unacked) {
        self.remove(seq);
        self.repeated = self.repeated.saturating_sub((unacked.deliveries > 1).into());
    }
}

impl Consumer {
    pub(super) fn await_ack(&mut self, seq: u64, unacked: Unacked) {
        self.cursor.set_pending(seq, unacked);
        // Under flow control nothing falls due: a reader that has missed a message asks for a reset.
        if self.config().ack_policy != AckPolicy::FlowControl
            && self.redeliveries.unlisted_from.is_none_or(|first| seq < first)
        {
            self.redeliveries.deadlines.push(Reverse((due(&self.settings.config, &unacked), seq)));
        }
    }

    pub(super) fn queue_overdue(&mut self, cx: &mut Context) {
        let (config, pending) = (&self.settings.config, self.cursor.pending());
        if config.ack_policy == AckPolicy::FlowControl {
            self.redeliveries.unlisted_from = None;
            return;
        }
        if self.redeliveries.deadlines.len() > pending.len() * 2 + SLICE {
            self.redeliveries.forget_deadlines();
        }
        let Redeliveries { deadlines, unlisted_from, .. } = &mut self.redeliveries;
        if let Some(first) = *unlisted_from {
            let (mut rest, before) = (pending.range(first..), deadlines.len());
            let slice = rest.by_ref().take(LISTED_AT_ONCE);
            deadlines.extend(slice.map(|(seq, unacked)| Reverse((due(config, unacked), *seq))));
            cx.turn.spend((deadlines.len() - before) / 16);
            *unlisted_from = rest.next().map(|(seq, _)| *seq);
        }
        if unlisted_from.is_some()
            || deadlines.peek().is_none_or(|Reverse((time, _))| *time > cx.now)
        {
            return;
        }
        let mut overdue = Vec::new();
        for _ in 0..SLICE {
            let Some(&Reverse((time, seq))) = deadlines.peek() else { break };
            let is_current = pending.get(&seq).is_some_and(|unacked| due(config, unacked) == time);
            if is_current && time > cx.now {
                break;
            }
            cx.turn.spend(1);
            deadlines.pop();
            overdue.extend(is_current.then_some(seq));
        }
        overdue.sort_unstable();
        for seq in overdue {
            // One that was refused is given up on only when its turn comes, as in nats-server.
            if !self.redeliveries.queued.contains(&seq)
                && !self.exhaust_if_used_up(seq, cx)
                && self.cursor.pending().contains_key(&seq)
            {
                self.redeliveries.add(seq);
            }
        }
    }

    /// Gives up on a pending message that has had all its deliveries.
    pub(super) fn exhaust_if_used_up(&mut self, seq: u64, cx: &mut Context) -> bool {
        let Ok(most) = u64::try_from(self.config().max_deliver) else { return false };
        let Some(&unacked) = self.cursor.pending().get(&seq).filter(|it| it.deliveries >= most)
        else {
            return false;
        };
        self.cursor.exhaust(seq);
        self.redeliveries.forget(seq, &unacked);
        self.announce(
            Event::MAX_DELIVERIES,
            json!({"stream_seq": seq, "deliveries": unacked.deliveries}),
            cx,
        );
        true
    }
}
