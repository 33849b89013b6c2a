//! Acknowledgements, and what happens to a message that gets none.

use std::collections::VecDeque;

use foldhash::HashSet;
use serde_json::json;

use super::{Consumer, config};
use crate::broker::bus::{Bus, Event};
use crate::broker::go_duration;
use crate::broker::held::OnFailure;
use crate::protocol::api::{AckPolicy, AckSubject};
use crate::protocol::wire::Message;
use crate::store::{Log, Unacked};

/// Time between two looks for overdue messages, for each that is pending. It keeps the looking to
/// a small share of the time, however many there are.
const SCAN_SPACING: i64 = 500;

/// Messages to offer again, in the order in which they fell due.
#[derive(Default)]
pub(super) struct Redeliveries {
    /// May still hold messages that have been taken out of `members`.
    order: VecDeque<u64>,
    members: HashSet<u64>,
}

impl Redeliveries {
    fn add(&mut self, seq: u64) {
        if self.members.insert(seq) {
            self.order.push_back(seq);
        }
    }

    pub fn remove(&mut self, seq: u64) {
        if !self.members.is_empty() && self.members.remove(&seq) {
            while self.order.front().is_some_and(|first| !self.members.contains(first)) {
                self.order.pop_front();
            }
        }
    }

    pub fn first(&self) -> Option<u64> {
        self.order.front().copied()
    }

    pub fn len(&self) -> usize {
        self.members.len()
    }
}

impl Consumer {
    /// Acts on a message sent to a delivery's reply subject. `settled` is told of each message
    /// that the consumer is done with.
    pub fn acknowledge(
        &mut self,
        ack: &AckSubject,
        message: &Message,
        log: &mut Log,
        bus: &mut Bus,
        settled: &mut impl FnMut(u64),
    ) {
        let (seq, body) = (ack.stream_seq, message.body);
        self.touch(bus.now);
        // A delivery that a crash made the broker forget will come again, so it is not confirmed.
        let mut confirms = seq > 0 && seq < self.cursor.place.next_seq;
        match body.split_at(body.len().min(4)) {
            (b"" | b"+ACK" | b"+OK", b"") => {
                self.sample(ack, bus);
                self.accept(seq, bus.now, settled);
            }
            (b"+NXT", request) => {
                self.accept(seq, bus.now, settled);
                self.request(&Message { body: request, ..*message }, log, bus);
                confirms = false;
            }
            (b"+TER", [b'M', reason @ ..]) => {
                self.accept(seq, bus.now, settled);
                self.announce_end(
                    seq,
                    ack.consumer_seq,
                    ack.deliveries,
                    &String::from_utf8_lossy(reason.trim_ascii()),
                    bus,
                );
            }
            (b"-NAK", delay) => {
                self.refuse(ack, delay.trim_ascii(), bus);
                confirms = true;
            }
            (b"+WPI", b"") => {
                confirms = true;
                if let Some(&unacked) = self.cursor.pending().get(&seq) {
                    self.await_ack(seq, Unacked { since: bus.now, delay: None, ..unacked });
                }
            }
            _ => {}
        }
        if confirms {
            bus.after_commit(
                self.stream.0,
                OnFailure::Nothing,
                &Message::new(message.reply, &[], &[]),
            );
        }
    }

    fn accept(&mut self, seq: u64, now: i64, settled: &mut impl FnMut(u64)) {
        if seq >= self.cursor.place.next_seq {
            return;
        }
        if self.config.ack_policy == AckPolicy::All {
            let earlier = self.cursor.pending().range(..seq).map(|(seq, _)| seq);
            let earlier = earlier.chain(self.cursor.exhausted().range(..seq).map(|(seq, _)| seq));
            for seq in earlier.copied().collect::<Vec<_>>() {
                self.settle(seq);
                settled(seq);
            }
        }
        self.settle(seq);
        settled(seq);
        self.cursor.place.last_ack = now;
    }

    /// Stops waiting for a message, and raises the ack floor over it where that follows.
    pub(super) fn settle(&mut self, seq: u64) -> Option<Unacked> {
        let unacked = self.cursor.settle(seq)?;
        self.redeliveries.remove(seq);
        self.raise_floor_over(seq, &unacked);
        Some(unacked)
    }

    fn raise_floor_over(&mut self, seq: u64, unacked: &Unacked) {
        match self.cursor.pending().first_key_value() {
            Some((&first, _)) if first < seq => {}
            Some(_) if self.config.ack_policy == AckPolicy::All => {
                (self.cursor.place.floor_stream, self.cursor.place.floor_consumer) =
                    (seq, unacked.consumer_seq);
            }
            Some((&first, &Unacked { consumer_seq, .. })) => {
                (self.cursor.place.floor_stream, self.cursor.place.floor_consumer) =
                    (first - 1, consumer_seq - 1);
            }
            None => self.raise_floor_if_clear(),
        }
    }

    pub(super) fn raise_floor_if_clear(&mut self) {
        if self.cursor.pending().is_empty() {
            let place = &mut self.cursor.place;
            (place.floor_stream, place.floor_consumer) =
                (place.delivered_stream, place.delivered_consumer);
        }
    }

    fn refuse(&mut self, ack: &AckSubject, delay: &[u8], bus: &mut Bus) {
        let seq = ack.stream_seq;
        // As in nats-server, a nak of a delivery from before a reset counts for nothing.
        let is_current = ack.consumer_seq <= self.cursor.place.delivered_consumer + 1;
        let Some(&unacked) = self.cursor.pending().get(&seq).filter(|_| is_current) else { return };
        let details = json!({"consumer_seq": ack.consumer_seq, "stream_seq": seq, "deliveries": ack.deliveries});
        self.announce(Event::NAKED, details, bus);
        let delay = match delay {
            [b'{', ..] => serde_json::from_slice::<serde_json::Value>(delay)
                .ok()
                .and_then(|json| json["delay"].as_i64()),
            _ => str::from_utf8(delay).ok().and_then(go_duration::parse),
        };
        let delay = delay.unwrap_or(0).max(0);
        self.await_ack(seq, Unacked { since: bus.now, delay: Some(delay), ..unacked });
        if delay == 0 { self.redeliveries.add(seq) } else { self.redeliveries.remove(seq) }
    }

    pub(super) fn await_ack(&mut self, seq: u64, unacked: Unacked) {
        self.next_due = self.next_due.min(self.due(&unacked));
        self.cursor.set_pending(seq, unacked);
    }

    /// When a message is offered again.
    pub(super) fn due(&self, unacked: &Unacked) -> i64 {
        let steps = &self.config.backoff;
        let backoff = steps.get(unacked.deliveries as usize - 1).or(steps.last());
        unacked
            .since
            .saturating_add(unacked.delay.or(backoff.copied()).unwrap_or(self.config.ack_wait))
    }

    pub(super) fn queue_overdue(&mut self, bus: &mut Bus) {
        if self.next_due > bus.now {
            return;
        }
        let (mut overdue, mut next_due) = (Vec::new(), i64::MAX);
        for (seq, unacked) in self.cursor.pending() {
            match self.due(unacked) {
                due if due <= bus.now => overdue.push(*seq),
                due => next_due = next_due.min(due),
            }
        }
        self.next_due = next_due.max(bus.now + self.cursor.pending().len() as i64 * SCAN_SPACING);
        for seq in overdue {
            // One that was refused is given up on only when its turn comes, as in nats-server.
            if !self.redeliveries.members.contains(&seq) && !self.exhaust_if_used_up(seq, bus) {
                self.redeliveries.add(seq);
            }
        }
    }

    /// Gives up on a pending message that has had all its deliveries.
    pub(super) fn exhaust_if_used_up(&mut self, seq: u64, bus: &mut Bus) -> bool {
        let most = u64::try_from(self.config.max_deliver).unwrap_or(u64::MAX);
        let Some(&unacked) =
            self.cursor.pending().get(&seq).filter(|unacked| unacked.deliveries >= most)
        else {
            return false;
        };
        self.cursor.exhaust(seq);
        self.redeliveries.remove(seq);
        self.announce(
            Event::MAX_DELIVERIES,
            json!({"stream_seq": seq, "deliveries": unacked.deliveries}),
            bus,
        );
        true
    }

    pub(super) fn announce_end(
        &self,
        seq: u64,
        consumer_seq: u64,
        deliveries: u64,
        reason: &str,
        bus: &mut Bus,
    ) {
        let mut details =
            json!({"consumer_seq": consumer_seq, "stream_seq": seq, "deliveries": deliveries});
        if !reason.is_empty() {
            details["reason"] = reason.into();
        }
        self.announce(Event::TERMINATED, details, bus);
    }

    fn sample(&self, ack: &AckSubject, bus: &mut Bus) {
        let percent = config::sample_percent(&self.config).unwrap_or(0);
        if percent > 0
            && rand::random_range(..100_u32) < percent
            && let Some(unacked) = self.cursor.pending().get(&ack.stream_seq)
        {
            let details = json!({
                "consumer_seq": ack.consumer_seq,
                "stream_seq": ack.stream_seq,
                "ack_time": bus.now - unacked.since,
                "deliveries": ack.deliveries,
            });
            self.announce(Event::ACK_SAMPLE, details, bus);
        }
    }
}
