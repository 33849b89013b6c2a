//! Sending messages to readers.

use std::borrow::Cow;

use super::Consumer;
use super::pull::Taker;
use crate::broker::context::Context;
use crate::broker::limits::SLICE;
use crate::broker::router::Reader;
use crate::protocol::api::{AckPolicy, AckSubject, Time};
use crate::protocol::wire::Message;
use crate::protocol::wire::headers::Builder;
use crate::store::{Log, Unacked};

/// Why a consumer stopped delivering.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Stop {
    /// It has nothing that a reader can take.
    Empty,
    /// Its next message is not on disk yet.
    Unsynced,
    /// Acknowledgements, or a reader, must catch up first.
    Blocked,
    Until(i64),
}

impl Consumer {
    pub(super) fn deliver(
        &mut self,
        log: &mut Log,
        acknowledged: &mut Vec<u64>,
        cx: &mut Context,
    ) -> Stop {
        let mut reply = String::new();
        for delivered in 0.. {
            if !self.can_deliver(cx) {
                return Stop::Blocked;
            }
            if delivered >= SLICE / 32 && cx.turn.is_over() {
                break;
            }
            if let Err(stop) = self.deliver_one(&mut reply, log, acknowledged, cx) {
                return stop;
            }
        }
        Stop::Until(cx.now)
    }

    fn can_deliver(&mut self, cx: &mut Context) -> bool {
        let config = &self.settings.config;
        if !config.is_push() {
            return !self.pulls.queue.is_empty();
        }
        let readers = cx.router.check_push_readers(
            &config.deliver_subject,
            &config.deliver_group,
            self.address,
        );
        if readers == Reader::Absent {
            self.pacing.reset_flow_control();
        }
        readers == Reader::Ready && !self.pacing.awaits_flow_answer()
    }

    /// The next message, and its record if it has been delivered before.
    fn candidate(
        &mut self,
        log: &mut Log,
        cx: &mut Context,
    ) -> Result<(u64, Option<Unacked>), Stop> {
        if let Some(seq) = self.redeliveries.first() {
            return Ok((seq, self.cursor.pending().get(&seq).copied()));
        }
        let (most, pending) = (self.config().max_ack_pending, self.cursor.pending().len());
        if most > 0 && pending as i64 >= most || !log.has_room_for_pending(pending) {
            return Err(Stop::Blocked);
        }
        let seq = self.next_unread(log, cx)?;
        if seq <= log.synced_seq() { Ok((seq, None)) } else { Err(Stop::Unsynced) }
    }

    fn deliver_one(
        &mut self,
        reply: &mut String,
        log: &mut Log,
        acknowledged: &mut Vec<u64>,
        cx: &mut Context,
    ) -> Result<(), Stop> {
        let (seq, earlier) = self.candidate(log, cx)?;
        if earlier.is_some() && self.exhaust_if_used_up(seq, cx) {
            return Ok(());
        }
        let unread = self.unread(log);
        let Some(stored) = log.read(seq) else {
            return self.skip_if_gone(seq, earlier.is_some(), log, cx);
        };
        cx.turn.spend_on_message(stored.body.len());
        if let Some(time) = self.pacing.not_before(&self.settings.config, seq, stored.time, cx.now)
        {
            return Err(Stop::Until(time));
        }
        let consumer_seq = self.cursor.progress.delivered_consumer + 1;
        let deliveries = earlier.map_or(1, |unacked| unacked.deliveries + 1);
        let pending = unread.saturating_sub(earlier.is_none().into());
        let (stream, consumer, time) = (&*self.stream.name, self.name(), Time(stored.time));
        reply.clear();
        AckSubject { stream, consumer, deliveries, stream_seq: seq, consumer_seq, time, pending }
            .write(reply);

        let (mut headers, mut body) = (Cow::from(stored.headers), stored.body);
        if self.config().headers_only {
            headers =
                Builder::extending(&headers).with("Nats-Msg-Size", body.len()).finish().into();
            body = &[];
        }
        self.send(
            Message { subject: stored.subject, reply, headers: &headers, body },
            pending + 1,
            cx,
        )?;

        self.pacing.note_delivered(stored.time, cx.now);
        (self.cursor.progress.delivered_consumer, self.cursor.progress.last_delivery) =
            (consumer_seq, Some(cx.now));
        if earlier.is_some() {
            self.redeliveries.remove(seq);
            self.redeliveries.repeated += u64::from(deliveries == 2);
        } else {
            self.pass(seq);
            self.cursor.progress.delivered_stream = seq;
        }
        if self.config().ack_policy == AckPolicy::None {
            self.raise_floor_if_clear();
            acknowledged.push(seq);
        } else {
            let consumer_seq = earlier.map_or(consumer_seq, |unacked| unacked.consumer_seq);
            self.await_ack(seq, Unacked { consumer_seq, deliveries, since: cx.now, delay: None });
        }
        Ok(())
    }

    /// Goes on past a message that is no longer in the stream, however it went. One that is there
    /// but cannot be read fails the next commit, after which the stream is opened again.
    fn skip_if_gone(
        &mut self,
        seq: u64,
        was_delivered: bool,
        log: &mut Log,
        cx: &mut Context,
    ) -> Result<(), Stop> {
        cx.turn.spend(1);
        match (log.contains(seq), was_delivered) {
            (true, _) => return Err(Stop::Blocked),
            (false, true) => drop(self.stop_awaiting(seq)),
            (false, false) => self.pass(seq),
        }
        Ok(())
    }

    fn send(&mut self, message: Message, unread: u64, cx: &mut Context) -> Result<(), Stop> {
        let size = message.subject.len()
            + message.reply.len()
            + message.headers.len()
            + message.body.len();
        if self.config().is_push() {
            let receivers = cx.router.send_to_reader(&self.config().deliver_subject, &message);
            cx.turn.spend(receivers.saturating_sub(1));
            self.note_pushed(size, cx);
            return Ok(());
        }
        match self.find_taker(size, unread, cx) {
            Taker::First => {}
            Taker::Congested => return Err(Stop::Blocked),
            Taker::Nobody => return Err(Stop::Empty),
        }
        let pinned = self
            .pin
            .as_ref()
            .map(|pin| Builder::extending(message.headers).with("Nats-Pin-Id", &pin.id).finish());
        let headers = pinned.as_deref().unwrap_or(message.headers);
        cx.router.send_to_reader(&self.pulls.queue[0].reply, &Message { headers, ..message });
        self.charge_first(size, cx);
        Ok(())
    }
}
