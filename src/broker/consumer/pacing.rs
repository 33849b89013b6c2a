//! How fast a consumer may send (original replay, rate limit, flow control), and its heartbeats.

use super::Consumer;
use crate::broker::context::Context;
use crate::broker::limits::{MILLISECOND, SECOND};
use crate::protocol::api::{AckPolicy, ConsumerConfig, ReplayPolicy};
use crate::protocol::wire::Message;
use crate::protocol::wire::headers::{self, Builder};

/// Bytes that a push consumer with flow control sends before it waits for an answer. It asks for
/// one halfway.
const FLOW_WINDOW: usize = 2 << 20;
/// What a rate-limited consumer may send at once, as in nats-server.
const RATE_BURST: u64 = 1 << 20;

#[derive(Default)]
pub(super) struct Pacing {
    /// Messages up to here are replayed with their original gaps.
    replay_end: u64,
    /// When the last message went out, and when it had been stored.
    last_replayed: Option<(i64, i64)>,
    /// When all that was sent would have gone out at the rate limit.
    rate_clock: i64,
    unanswered_bytes: usize,
    /// The reply subject of the open flow control request, and the bytes that it covers.
    flow_request: Option<(String, usize)>,
    /// For a push consumer that has a reader.
    next_heartbeat: Option<i64>,
}

fn time_to_send(config: &ConsumerConfig, bytes: u64) -> i64 {
    (bytes * 8 * SECOND as u64).checked_div(config.rate_limit_bps).unwrap_or(0) as i64
}

impl Pacing {
    pub fn new(replay_end: u64) -> Self {
        Self { replay_end, ..Self::default() }
    }

    /// When a message may go out, if not yet.
    pub fn not_before(
        &self,
        config: &ConsumerConfig,
        seq: u64,
        stored_at: i64,
        now: i64,
    ) -> Option<i64> {
        let replays = config.replay_policy == ReplayPolicy::Original && seq <= self.replay_end;
        let replay_time = self
            .last_replayed
            .filter(|_| replays)
            .map(|(sent, stored)| sent.saturating_add(stored_at - stored));
        let rate_time =
            (config.rate_limit_bps > 0).then(|| self.rate_clock - time_to_send(config, RATE_BURST));
        replay_time.max(rate_time).filter(|time| *time > now + MILLISECOND)
    }

    pub fn note_delivered(&mut self, stored_at: i64, now: i64) {
        self.last_replayed = Some((now, stored_at));
    }

    pub fn awaits_flow_answer(&self) -> bool {
        self.unanswered_bytes > FLOW_WINDOW
    }

    pub fn reset_flow_control(&mut self) {
        (self.unanswered_bytes, self.flow_request) = (0, None);
    }
}

impl Consumer {
    pub(super) fn note_pushed(&mut self, size: usize, cx: &mut Context) {
        let (config, pacing) = (&self.settings.config, &mut self.pacing);
        pacing.rate_clock =
            pacing.rate_clock.max(cx.now).saturating_add(time_to_send(config, size as u64));
        pacing.next_heartbeat = Some(cx.clock.real_now.saturating_add(config.idle_heartbeat));
        if config.flow_control {
            pacing.unanswered_bytes += size;
            // This message is not yet among the pending ones.
            let is_full = self.cursor.pending().len() as i64 + 1 >= config.max_ack_pending;
            self.request_flow_answer(is_full, cx);
        }
    }

    /// Asks for an answer if one is due, or if it `wants_acks` and answers carry them.
    fn request_flow_answer(&mut self, wants_acks: bool, cx: &mut Context) {
        let is_due = self.pacing.unanswered_bytes > FLOW_WINDOW / 2
            || (wants_acks && self.config().ack_policy == AckPolicy::FlowControl);
        if is_due && self.pacing.flow_request.is_none() {
            let reply =
                format!("$JS.FC.{}.{}.{}", self.stream.name, self.name(), cx.random_name(4));
            let (subject, headers) = (
                &self.config().deliver_subject,
                Builder::status("100 FlowControl Request").finish(),
            );
            cx.router
                .send(subject, &Message { subject, reply: &reply, headers: &headers, body: &[] });
            self.pacing.flow_request = Some((reply, self.pacing.unanswered_bytes));
        }
    }

    /// Adds to `acknowledged` the messages that the answer acknowledges.
    pub fn answer_flow_request(
        &mut self,
        answer: &Message,
        acknowledged: &mut Vec<u64>,
        cx: &mut Context,
    ) {
        let request = self.pacing.flow_request.take_if(|(reply, _)| reply == answer.subject);
        let Some((_, covered)) = request else { return };
        self.pacing.unanswered_bytes -= covered;
        self.request_flow_answer(false, cx);
        let number =
            |name| str::from_utf8(headers::get(answer.headers, name)?).ok()?.parse::<u64>().ok();
        if self.config().ack_policy == AckPolicy::FlowControl
            && number("Nats-Last-Consumer") > Some(self.cursor.progress.floor_consumer)
            && let Some(seq) = number("Nats-Last-Stream")
        {
            self.accept(seq, acknowledged, cx);
        }
    }

    /// Sends the heartbeats that are due, and gives when a push consumer's next one is.
    pub(super) fn send_heartbeats(&mut self, cx: &mut Context) -> Option<i64> {
        let progress = self.cursor.progress;
        let heartbeat = || {
            let status = Builder::status("100 Idle Heartbeat")
                .with("Nats-Last-Consumer", progress.delivered_consumer);
            status.with("Nats-Last-Stream", progress.next_seq.saturating_sub(1))
        };
        self.pulls.send_heartbeats(heartbeat, cx);
        let (config, pacing) = (&self.settings.config, &mut self.pacing);
        if !self.is_bound || config.idle_heartbeat == 0 {
            pacing.next_heartbeat = None;
            return None;
        }
        let is_due = pacing.next_heartbeat.take_if(|due| *due <= cx.clock.real_now).is_some();
        let next = *pacing
            .next_heartbeat
            .get_or_insert(cx.clock.real_now.saturating_add(config.idle_heartbeat));
        if is_due {
            let status = match &pacing.flow_request {
                Some((reply, _)) => heartbeat().with("Nats-Consumer-Stalled", reply),
                None => heartbeat(),
            };
            cx.send_status(&config.deliver_subject, status);
            self.request_flow_answer(!self.cursor.pending().is_empty(), cx);
        }
        Some(next)
    }
}
