//! Sending messages to readers, at the pace that the consumer and the readers allow.

use std::borrow::Cow;

use super::Consumer;
use super::pull::Taker;
use crate::broker::bus::Bus;
use crate::broker::limits::{MILLISECOND, SECOND};
use crate::protocol::api::{AckPolicy, AckSubject, ReplayPolicy, Time};
use crate::protocol::subject::random_token;
use crate::protocol::wire::Message;
use crate::protocol::wire::headers::Builder;
use crate::store::{Log, Unacked};

/// Bytes that a push consumer with flow control sends before it waits for an answer. It asks for
/// one halfway.
const FLOW_WINDOW: usize = 2 << 20;
/// What a rate-limited consumer may send at once, as in nats-server.
const RATE_BURST: u64 = 1 << 20;

/// Why a consumer stopped delivering.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Stop {
    /// It has nothing that a reader can take.
    Empty,
    /// Acknowledgements, or a reader, must catch up first.
    Blocked,
    Until(i64),
}

#[derive(Default)]
pub(super) struct Pace {
    /// Messages up to here are replayed with their original gaps.
    replay_end: u64,
    /// When the last message went out, and when it had been stored.
    last_replayed: Option<(i64, i64)>,
    /// When all that was sent would have gone out at the rate limit.
    rate_clock: i64,
    unanswered_bytes: usize,
    /// The reply subject of the open flow control request, and the bytes that it covers.
    flow_request: Option<(String, usize)>,
    next_heartbeat: i64,
}

impl Pace {
    pub fn new(replay_end: u64) -> Self {
        Self { replay_end, ..Self::default() }
    }
}

impl Consumer {
    pub(super) fn deliver(
        &mut self,
        log: &mut Log,
        bus: &mut Bus,
        settled: &mut impl FnMut(u64),
    ) -> Stop {
        let mut reply = String::new();
        loop {
            if self.config.is_push() {
                if !self.is_bound {
                    (self.pace.unanswered_bytes, self.pace.flow_request) = (0, None);
                }
                let reader = bus.router.probe(&self.config.deliver_subject);
                let is_ready = self.is_bound && reader.delivered && reader.congested.is_none();
                if !is_ready || self.pace.unanswered_bytes > FLOW_WINDOW {
                    return Stop::Blocked;
                }
            } else if self.pulls.is_empty() {
                return Stop::Blocked;
            }
            match self.deliver_one(&mut reply, log, bus) {
                Ok(Some(seq)) => settled(seq),
                Ok(None) => {}
                Err(stop) => return stop,
            }
        }
    }

    /// The next message, and its record if it has been delivered before.
    fn candidate(&mut self, log: &mut Log, bus: &mut Bus) -> Result<(u64, Option<Unacked>), Stop> {
        while let Some(seq) = self.redeliveries.first() {
            if !self.exhaust_if_used_up(seq, bus) {
                return Ok((seq, self.cursor.pending().get(&seq).copied()));
            }
        }
        let most = self.config.max_ack_pending;
        if most > 0 && self.cursor.pending().len() as i64 >= most {
            return Err(Stop::Blocked);
        }
        self.next_new(log).map(|seq| (seq, None)).ok_or(Stop::Empty)
    }

    /// Gives the message's sequence if it needs no acknowledgement.
    fn deliver_one(
        &mut self,
        reply: &mut String,
        log: &mut Log,
        bus: &mut Bus,
    ) -> Result<Option<u64>, Stop> {
        let (seq, earlier) = self.candidate(log, bus)?;
        let unread = self.unread(log);
        // A message that cannot be read is damage: the stream will recount, and stir this consumer.
        let stored = log.read(seq).ok_or(Stop::Blocked)?;
        self.wait_for_pace(seq, stored.time, bus.now)?;
        let consumer_seq = self.cursor.place.delivered_consumer + 1;
        let deliveries = earlier.map_or(1, |unacked| unacked.deliveries + 1);
        let pending = unread.saturating_sub(earlier.is_none().into());
        let (stream, consumer, time) = (&*self.stream.1, self.name(), Time(stored.time));
        reply.clear();
        AckSubject { stream, consumer, deliveries, stream_seq: seq, consumer_seq, time, pending }
            .write(reply);

        let (mut headers, mut body) = (Cow::from(stored.headers), stored.body);
        if self.config.headers_only {
            headers = Builder::from_block(&headers, |_| true)
                .with("Nats-Msg-Size", body.len())
                .finish()
                .into();
            body = &[];
        }
        let size = stored.subject.len() + reply.len() + headers.len() + body.len();
        if self.config.is_push() {
            bus.router.send(
                &self.config.deliver_subject,
                &Message { subject: stored.subject, reply, headers: &headers, body },
            );
            self.account_for_push(size, bus);
        } else {
            match self.find_taker(size, pending + 1, bus) {
                Taker::First => {}
                Taker::Congested => return Err(Stop::Blocked),
                Taker::Nobody => return Err(Stop::Empty),
            }
            if let Some(pin) = &self.pin {
                headers = Builder::from_block(&headers, |_| true)
                    .with("Nats-Pin-Id", &pin.id)
                    .finish()
                    .into();
            }
            bus.router.send(
                &self.pulls[0].reply,
                &Message { subject: stored.subject, reply, headers: &headers, body },
            );
            self.charge_first(size, bus);
        }

        self.pace.last_replayed = Some((bus.now, stored.time));
        (self.cursor.place.delivered_consumer, self.cursor.place.last_delivery) =
            (consumer_seq, bus.now);
        if earlier.is_some() {
            self.redeliveries.remove(seq)
        } else {
            self.pass(seq)
        }
        if self.config.ack_policy == AckPolicy::None {
            self.raise_floor_if_clear();
            return Ok(Some(seq));
        }
        let consumer_seq = earlier.map_or(consumer_seq, |unacked| unacked.consumer_seq);
        self.await_ack(seq, Unacked { consumer_seq, deliveries, since: bus.now, delay: None });
        Ok(None)
    }

    fn wait_for_pace(&self, seq: u64, stored_at: i64, now: i64) -> Result<(), Stop> {
        let replays =
            self.config.replay_policy == ReplayPolicy::Original && seq <= self.pace.replay_end;
        let replay_time = self
            .pace
            .last_replayed
            .filter(|_| replays)
            .map_or(0, |(sent, stored)| sent.saturating_add(stored_at - stored));
        let rate_time = self.pace.rate_clock - self.time_to_send(RATE_BURST);
        match replay_time.max(rate_time) {
            time if time > now + MILLISECOND => Err(Stop::Until(time)),
            _ => Ok(()),
        }
    }

    fn time_to_send(&self, bytes: u64) -> i64 {
        (bytes * 8 * SECOND as u64).checked_div(self.config.rate_limit_bps).unwrap_or(0) as i64
    }

    fn account_for_push(&mut self, size: usize, bus: &mut Bus) {
        self.pace.rate_clock =
            self.pace.rate_clock.max(bus.now).saturating_add(self.time_to_send(size as u64));
        self.pace.next_heartbeat = bus.now.saturating_add(self.config.idle_heartbeat);
        if self.config.flow_control {
            self.pace.unanswered_bytes += size;
            self.request_flow_answer(bus);
        }
    }

    fn request_flow_answer(&mut self, bus: &mut Bus) {
        if self.pace.flow_request.is_none() && self.pace.unanswered_bytes > FLOW_WINDOW / 2 {
            let reply = format!("$JS.FC.{}.{}.{}", self.stream.1, self.name(), random_token(4));
            let (subject, headers) =
                (&self.config.deliver_subject, Builder::status("100 FlowControl Request").finish());
            bus.router
                .send(subject, &Message { subject, reply: &reply, headers: &headers, body: &[] });
            self.pace.flow_request = Some((reply, self.pace.unanswered_bytes));
        }
    }

    pub fn answer_flow_request(&mut self, subject: &str, bus: &mut Bus) {
        if let Some((_, covered)) = self.pace.flow_request.take_if(|(reply, _)| reply == subject) {
            self.pace.unanswered_bytes -= covered;
            self.request_flow_answer(bus);
        }
    }

    /// Sends the heartbeats that are due, and gives when the next one is.
    pub(super) fn send_heartbeats(&mut self, bus: &mut Bus) -> i64 {
        let place = self.cursor.place;
        let heartbeat = || {
            let status = Builder::status("100 Idle Heartbeat")
                .with("Nats-Last-Consumer", place.delivered_consumer);
            status.with("Nats-Last-Stream", place.next_seq.saturating_sub(1))
        };
        let mut next = i64::MAX;
        for pull in &mut self.pulls {
            if pull.next_heartbeat <= bus.now {
                bus.send_status(&pull.reply, heartbeat());
                // The floor keeps a reader that asks for one every nanosecond from spinning the broker.
                pull.next_heartbeat =
                    bus.now.saturating_add(pull.request.idle_heartbeat.max(MILLISECOND));
            }
            next = next.min(pull.next_heartbeat);
        }
        if !self.is_bound || self.config.idle_heartbeat == 0 {
            self.pace.next_heartbeat = 0;
            return next;
        }
        if self.pace.next_heartbeat <= bus.now {
            let status = match &self.pace.flow_request {
                Some((reply, _)) => heartbeat().with("Nats-Consumer-Stalled", reply),
                None => heartbeat(),
            };
            if self.pace.next_heartbeat != 0 {
                bus.send_status(&self.config.deliver_subject, status);
            }
            self.pace.next_heartbeat = bus.now.saturating_add(self.config.idle_heartbeat);
        }
        self.pace.next_heartbeat
    }
}
