//! Acknowledgements, and the ack floor that follows from them.

use rand::RngExt;
use serde_json::json;

use super::{Consumer, config};
use crate::broker::chaos::Fault;
use crate::broker::context::Context;
use crate::broker::events::Event;
use crate::broker::go_duration;
use crate::broker::limits::STEPS_PER_TURN;
use crate::broker::pending_replies::OnFailure;
use crate::protocol::api::AckSubject;
use crate::protocol::wire::Message;
use crate::store::Unacked;

/// How a message left its stream.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Removal {
    /// If it was unacknowledged, an advisory says so.
    Single,
    Purged,
}

/// An "ack all" of more messages than one turn can take.
#[derive(Default)]
pub(super) struct BulkAck {
    last: u64,
    /// Who is to be told once it has been applied.
    replies: Vec<String>,
}

impl Consumer {
    /// Acts on a message sent to a delivery's reply subject, and adds to `acknowledged` each message
    /// that the consumer is done with. Gives the pull that a `+NXT` carries.
    pub fn acknowledge<'a>(
        &mut self,
        ack: &AckSubject,
        message: &Message<'a>,
        acknowledged: &mut Vec<u64>,
        cx: &mut Context,
    ) -> Option<Message<'a>> {
        let (seq, body) = (ack.stream_seq, message.body);
        self.note_activity(cx);
        // A delivery that a crash made the broker forget will come again, so it is not confirmed.
        let mut confirms = seq > 0 && seq < self.cursor.progress.next_seq;
        match body.split_at(body.len().min(4)) {
            (b"" | b"+ACK" | b"+OK", b"") => {
                self.sample(ack, cx);
                self.accept(seq, acknowledged, cx);
            }
            (b"+NXT", request) => {
                self.accept(seq, acknowledged, cx);
                return Some(Message { body: request, ..*message });
            }
            (b"+TER", [b'M', reason @ ..]) => {
                self.accept(seq, acknowledged, cx);
                let reason = String::from_utf8_lossy(reason.trim_ascii());
                self.announce_end(seq, ack.consumer_seq, ack.deliveries, &reason, cx);
            }
            (b"-NAK", delay) => {
                self.nak(ack, delay.trim_ascii(), cx);
                confirms = true;
            }
            (b"+WPI", b"") => {
                confirms = true;
                if let Some(&unacked) = self.cursor.pending().get(&seq) {
                    self.await_ack(seq, Unacked { since: cx.now, delay: None, ..unacked });
                }
            }
            _ => {}
        }
        match &mut self.bulk_ack {
            Some(bulk) if confirms && !message.reply.is_empty() => {
                bulk.replies.push(message.reply.into())
            }
            _ if confirms => self.confirm(message.reply, cx),
            _ => {}
        }
        None
    }

    /// Under chaos, drops a message's first acknowledgement and offers the message again. It is not
    /// confirmed, since what has been confirmed never comes again.
    #[cold]
    pub fn loses_ack(&mut self, ack: &AckSubject, body: &[u8], cx: &Context) -> bool {
        let (seq, config) = (ack.stream_seq, self.config());
        let Some(&unacked) = self.cursor.pending().get(&seq) else { return false };
        // An ephemeral consumer's name is random, and would change the choices from run to run.
        let about = (&*self.stream.name, &config.durable_name, seq);
        let is_lost = matches!(body, b"" | b"+ACK" | b"+OK")
            && unacked.deliveries == 1
            && unacked.delay.is_none()
            && config.max_deliver != 1
            && cx.chaos.as_ref().is_some_and(|chaos| chaos.strikes(Fault::Redeliver, about));
        if is_lost {
            self.await_ack(seq, Unacked { since: cx.now, delay: Some(0), ..unacked });
            self.redeliveries.add(seq);
        }
        is_lost
    }

    fn confirm(&self, reply: &str, cx: &mut Context) {
        cx.send_after_commit(
            Some(self.stream.id),
            OnFailure::Nothing,
            &Message::new(reply, &[], &[]),
        );
    }

    pub(super) fn accept(&mut self, seq: u64, acknowledged: &mut Vec<u64>, cx: &mut Context) {
        if seq >= self.cursor.progress.next_seq {
            return;
        }
        self.cursor.progress.last_ack = Some(cx.now);
        if self.config().ack_policy.covers_earlier() {
            let bulk = self.bulk_ack.get_or_insert_default();
            bulk.last = bulk.last.max(seq);
            self.apply_bulk_ack(acknowledged, cx);
        } else {
            cx.turn.spend(1);
            self.stop_awaiting(seq);
            acknowledged.push(seq);
        }
    }

    /// Applies a slice of an "ack all", oldest message first. True once none of it is left.
    pub(super) fn apply_bulk_ack(&mut self, acknowledged: &mut Vec<u64>, cx: &mut Context) -> bool {
        let Some(last) = self.bulk_ack.as_ref().map(|bulk| bulk.last) else { return true };
        for _ in 0..STEPS_PER_TURN {
            let Some(seq) = self.first_unacknowledged().filter(|seq| *seq <= last) else {
                self.end_bulk_ack(cx);
                return true;
            };
            cx.turn.spend(1);
            self.stop_awaiting(seq);
            acknowledged.push(seq);
        }
        false
    }

    fn end_bulk_ack(&mut self, cx: &mut Context) {
        for reply in self.bulk_ack.take().into_iter().flat_map(|bulk| bulk.replies) {
            self.confirm(&reply, cx);
        }
    }

    /// Stops waiting for a message, and raises the ack floor over it where that follows.
    pub(super) fn stop_awaiting(&mut self, seq: u64) -> Option<Unacked> {
        let unacked = self.cursor.settle(seq)?;
        self.redeliveries.forget(seq, &unacked);
        let floor = match self.cursor.pending().first_key_value() {
            Some((&first, _)) if first < seq => return Some(unacked),
            Some(_) if self.config().ack_policy.covers_earlier() => (seq, unacked.consumer_seq),
            Some((&first, next)) => (first - 1, next.consumer_seq - 1),
            None => {
                (self.cursor.progress.delivered_stream, self.cursor.progress.delivered_consumer)
            }
        };
        (self.cursor.progress.floor_stream, self.cursor.progress.floor_consumer) = floor;
        Some(unacked)
    }

    pub(super) fn raise_floor_if_clear(&mut self) {
        if self.cursor.pending().is_empty() {
            let progress = &mut self.cursor.progress;
            (progress.floor_stream, progress.floor_consumer) =
                (progress.delivered_stream, progress.delivered_consumer);
        }
    }

    /// The first message that was delivered and never acknowledged, even if it was given up on.
    pub(super) fn first_unacknowledged(&self) -> Option<u64> {
        let firsts = [self.cursor.pending().keys().next(), self.cursor.exhausted().keys().next()];
        firsts.into_iter().flatten().min().copied()
    }

    /// Stops waiting for a message that has left the stream. False if it was not waiting for it.
    pub fn forget_removed(&mut self, seq: u64, removal: Removal, cx: &mut Context) -> bool {
        let was_given_up = self.cursor.exhausted().contains_key(&seq);
        let Some(unacked) = self.stop_awaiting(seq) else { return was_given_up };
        if removal == Removal::Single {
            self.announce_end(
                seq,
                unacked.consumer_seq,
                unacked.deliveries,
                "Unacknowledged message was deleted",
                cx,
            );
        }
        true
    }

    fn nak(&mut self, ack: &AckSubject, delay: &[u8], cx: &mut Context) {
        let seq = ack.stream_seq;
        // As in nats-server, a nak of a delivery from before a reset counts for nothing.
        let is_current = ack.consumer_seq <= self.cursor.progress.delivered_consumer + 1;
        let Some(&unacked) = self.cursor.pending().get(&seq).filter(|_| is_current) else { return };
        let details = json!({"consumer_seq": ack.consumer_seq, "stream_seq": seq, "deliveries": ack.deliveries});
        self.announce(Event::NAKED, details, cx);
        let delay = match delay {
            [b'{', ..] => crate::protocol::api::parse_request::<serde_json::Value>(delay)
                .ok()
                .and_then(|json| json["delay"].as_i64()),
            _ => str::from_utf8(delay).ok().and_then(go_duration::parse),
        };
        let delay = delay.unwrap_or(0).max(0);
        self.await_ack(seq, Unacked { since: cx.now, delay: Some(delay), ..unacked });
        if delay == 0 { self.redeliveries.add(seq) } else { self.redeliveries.remove(seq) }
    }

    fn announce_end(
        &self,
        seq: u64,
        consumer_seq: u64,
        deliveries: u64,
        reason: &str,
        cx: &mut Context,
    ) {
        let mut details =
            json!({"consumer_seq": consumer_seq, "stream_seq": seq, "deliveries": deliveries});
        if !reason.is_empty() {
            details["reason"] = reason.into();
        }
        self.announce(Event::TERMINATED, details, cx);
    }

    fn sample(&self, ack: &AckSubject, cx: &mut Context) {
        let percent = config::sample_percent(self.config()).unwrap_or(0);
        if percent > 0
            && cx.rng.random_range(..100_u32) < percent
            && let Some(unacked) = self.cursor.pending().get(&ack.stream_seq)
        {
            let details = json!({
                "consumer_seq": ack.consumer_seq,
                "stream_seq": ack.stream_seq,
                "ack_time": cx.now - unacked.since,
                "deliveries": ack.deliveries,
            });
            self.announce(Event::ACK_SAMPLE, details, cx);
        }
    }
}
