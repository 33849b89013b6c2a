//! Pull requests: taking them in, choosing whom to serve, and ending them.

use std::collections::VecDeque;

use serde_json::json;

use super::Consumer;
use crate::broker::context::Context;
use crate::broker::events::Event;
use crate::broker::go_duration;
use crate::broker::keys::ClientId;
use crate::broker::limits::MILLISECOND;
use crate::broker::router::Reader;
use crate::broker::schedule::earliest;
use crate::protocol::api::{self, PriorityPolicy, PullRequest};
use crate::protocol::wire::Message;
use crate::protocol::wire::headers::Builder;
use crate::store::Log;

pub(super) struct Pull {
    pub reply: String,
    sender: ClientId,
    /// `batch` and `max_bytes` count down as messages go out.
    pub request: PullRequest,
    /// Real times, which no jump of the clock reaches.
    expires: Option<i64>,
    next_heartbeat: Option<i64>,
    was_served: bool,
    /// The stream's last sequence when it came. A no-wait pull does wait for those to be synced.
    horizon: u64,
}

#[derive(Default)]
pub(super) struct Pulls {
    pub queue: VecDeque<Pull>,
    /// No pull expires or needs a heartbeat before this.
    pub deadline: Option<i64>,
    /// False only if no pull asked not to wait.
    may_have_no_wait: bool,
    /// The queue is known to be in order of priority.
    is_sorted: bool,
}

impl Pulls {
    fn push(&mut self, pull: Pull) {
        self.deadline = earliest([self.deadline, pull.expires, pull.next_heartbeat]);
        self.may_have_no_wait |= pull.request.no_wait;
        self.enqueue(pull);
    }

    /// Puts a pull at the back, or if the queue is sorted, behind those of its priority.
    fn enqueue(&mut self, pull: Pull) {
        let at = match self.is_sorted {
            true => self.queue.partition_point(|it| it.request.priority <= pull.request.priority),
            false => self.queue.len(),
        };
        self.queue.insert(at, pull);
    }

    fn keep_sorted(&mut self, by_priority: bool) {
        if by_priority && !self.is_sorted {
            self.queue.make_contiguous().sort_by_key(|pull| pull.request.priority);
        }
        self.is_sorted = by_priority;
    }

    /// Sends the first pull behind the others that may be served as soon as it.
    fn requeue_first(&mut self) {
        if !self.is_sorted {
            self.queue.rotate_left(1);
        } else if let Some(first) = self.queue.pop_front() {
            self.enqueue(first);
        }
    }

    /// Drops the pulls whose time is up or whose reader has gone.
    fn expire(&mut self, cx: &mut Context) {
        cx.turn.spend(self.queue.len() / 8);
        self.queue.retain(|pull| {
            let has_expired = pull.expires.is_some_and(|expires| expires <= cx.clock.real_now);
            if has_expired {
                pull.end("408 Request Timeout", cx);
            }
            !has_expired && cx.router.has_interest(&pull.reply)
        });
    }

    /// Leaves the queue either empty or with a reader for its first pull.
    pub fn drop_first_if_unheard(&mut self, cx: &Context) {
        while self.queue.front().is_some_and(|pull| !cx.router.has_interest(&pull.reply)) {
            self.queue.pop_front();
        }
    }

    pub fn send_heartbeats(&mut self, heartbeat: impl Fn() -> Builder, cx: &mut Context) {
        if self.deadline.take_if(|due| *due <= cx.clock.real_now).is_none() {
            return;
        }
        for pull in &mut self.queue {
            if let Some(due) = pull.next_heartbeat.as_mut().filter(|due| **due <= cx.clock.real_now)
            {
                cx.send_status(&pull.reply, heartbeat());
                // The floor keeps a reader that asks for one every nanosecond from spinning the broker.
                *due =
                    cx.clock.real_now.saturating_add(pull.request.idle_heartbeat.max(MILLISECOND));
            }
            self.deadline = earliest([self.deadline, pull.expires, pull.next_heartbeat]);
        }
    }
}

/// Which pull, if any, gets the next message.
pub(super) enum Taker {
    First,
    Congested,
    Nobody,
}

impl Pull {
    /// Ends it, saying how much it was still owed.
    pub fn end(&self, status: &str, cx: &mut Context) {
        let status = Builder::status(status).with("Nats-Pending-Messages", self.request.batch);
        cx.send_status(&self.reply, status.with("Nats-Pending-Bytes", self.request.max_bytes));
    }
}

fn parse(body: &[u8]) -> Result<PullRequest, String> {
    if !body.starts_with(b"{") {
        let batch = str::from_utf8(body).ok().and_then(|text| text.parse().ok());
        return Ok(PullRequest { batch: batch.unwrap_or(1), ..PullRequest::default() });
    }
    let request: PullRequest =
        api::parse_request(body).map_err(|_| "400 Bad Request - invalid JSON")?;
    if request.idle_heartbeat > 0 && request.idle_heartbeat.saturating_mul(2) > request.expires {
        return Err("400 Bad Request - heartbeat value too large".into());
    }
    Ok(request)
}

impl Consumer {
    pub fn take_pull(
        &mut self,
        message: &Message,
        sender: ClientId,
        log: &mut Log,
        cx: &mut Context,
    ) {
        if !message.reply.is_empty()
            && let Err(status) = self.admit(message, sender, log, cx)
        {
            cx.send_status(message.reply, Builder::status(&status));
        }
    }

    fn admit(
        &mut self,
        message: &Message,
        sender: ClientId,
        log: &mut Log,
        cx: &mut Context,
    ) -> Result<(), String> {
        if self.settings.config.is_push() {
            return Err("409 Consumer is push based".into());
        }
        let request = parse(message.body.trim_ascii())?;
        self.check_bounds(&request)?;
        self.check_group(&request, cx.clock.real_now)?;
        self.note_activity(cx);
        self.note_client(sender, cx);
        let is_full = |consumer: &Self| {
            consumer.pulls.queue.len() as i64 >= consumer.settings.config.max_waiting
        };
        if request.no_wait || is_full(self) {
            self.queue_overdue(cx);
            self.pulls.expire(cx);
        }
        if request.no_wait {
            let available = self.unread(log) + self.redeliveries.len() as u64;
            let promised = self
                .pulls
                .queue
                .iter()
                .fold(0_u64, |sum, pull| sum.saturating_add(pull.request.batch.max(0) as u64));
            if available == 0 && request.expires == 0 {
                return Err("404 No Messages".into());
            }
            if available > 0 && available < promised {
                return Err("408 Requests Pending".into());
            }
        }
        if is_full(self) {
            // A client that expects heartbeats notices by their absence, and then backs off.
            return if request.idle_heartbeat > 0 {
                Ok(())
            } else {
                Err("409 Exceeded MaxWaiting".into())
            };
        }
        let after = |wait: i64| (wait != 0).then(|| cx.clock.real_now.saturating_add(wait));
        self.pulls.push(Pull {
            sender,
            reply: message.reply.into(),
            expires: after(request.expires),
            next_heartbeat: after(request.idle_heartbeat.max(0)),
            was_served: false,
            horizon: log.totals().last_seq,
            request,
        });
        Ok(())
    }

    fn check_bounds(&self, request: &PullRequest) -> Result<(), String> {
        let exceeds = |asked: i64, most: i64| most > 0 && asked > most;
        let config = &self.settings.config;
        if exceeds(request.batch, config.max_batch) {
            Err(format!("409 Exceeded MaxRequestBatch of {}", config.max_batch))
        } else if exceeds(request.expires, config.max_expires) {
            Err(format!(
                "409 Exceeded MaxRequestExpires of {}",
                go_duration::format(config.max_expires)
            ))
        } else if exceeds(request.max_bytes, config.max_bytes) {
            Err(format!("409 Exceeded MaxRequestMaxBytes of {}", config.max_bytes))
        } else {
            Ok(())
        }
    }

    /// Turns the queue until a pull that may take a message of `size` bytes is first.
    pub(super) fn find_taker(&mut self, size: usize, unread: u64, cx: &mut Context) -> Taker {
        let mut outcome = Taker::Nobody;
        self.pulls.keep_sorted(self.config().priority_policy == PriorityPolicy::Prioritized);
        for _ in 0..self.pulls.queue.len() {
            let pull = &self.pulls.queue[0];
            let (request, reader) = (
                &pull.request,
                cx.router.check_pull_reader(&pull.reply, pull.sender, self.address),
            );
            let reaches = |least: i64, amount: u64| least > 0 && least as u64 <= amount;
            let is_overflow = request.min_pending > 0 || request.min_ack_pending > 0;
            let overflows = reaches(request.min_pending, unread)
                || reaches(request.min_ack_pending, self.cursor.pending().len() as u64);
            let has_the_pin =
                self.pin.as_ref().map_or(request.id.is_empty(), |pin| pin.id == request.id);
            if !has_the_pin && !request.id.is_empty() {
                pull.end("423 Nats-Wrong-Pin-Id", cx);
            } else if !has_the_pin || (is_overflow && !overflows) || reader == Reader::Congested {
                if reader == Reader::Congested {
                    outcome = Taker::Congested;
                }
                self.pulls.queue.rotate_left(1);
                self.pulls.is_sorted = false;
                continue;
            } else if request.max_bytes > 0 && size as i64 > request.max_bytes {
                pull.end("409 Message Size Exceeds MaxBytes", cx);
            } else if reader == Reader::Ready {
                self.pin_first(cx);
                return Taker::First;
            }
            self.pulls.queue.pop_front();
        }
        outcome
    }

    /// Charges the first pull for a message, and sends it to the back of the queue or ends it.
    pub(super) fn charge_first(&mut self, size: usize, cx: &mut Context) {
        let Some(pull) = self.pulls.queue.front_mut() else { return };
        let request = &mut pull.request;
        let is_by_bytes = request.max_bytes > 0;
        request.batch = request.batch.saturating_sub(1);
        request.max_bytes -= if is_by_bytes { size as i64 } else { 0 };
        pull.was_served = true;
        if request.idle_heartbeat > 0 {
            pull.next_heartbeat = Some(cx.clock.real_now.saturating_add(request.idle_heartbeat));
        }
        if request.batch > 0 && !(is_by_bytes && request.max_bytes == 0) {
            return self.pulls.requeue_first();
        }
        if request.max_bytes > 0 {
            pull.end("409 Batch Completed", cx);
        }
        self.pulls.queue.pop_front();
    }

    pub(super) fn expire_pulls(&mut self, cx: &mut Context) {
        if self.pulls.deadline.is_some_and(|due| due <= cx.clock.real_now) {
            self.pulls.expire(cx);
        }
    }

    /// With nothing left to deliver, ends the pulls that asked not to wait. True if one must first
    /// see the next commit.
    pub(super) fn end_no_wait_pulls(&mut self, synced_seq: u64, cx: &mut Context) -> bool {
        let (pulls, mut awaits_sync) = (&mut self.pulls, false);
        if std::mem::take(&mut pulls.may_have_no_wait) {
            pulls.queue.retain(|pull| {
                let is_over =
                    pull.request.no_wait && (pull.request.expires == 0 || pull.was_served);
                if is_over && pull.horizon <= synced_seq {
                    cx.send_status(&pull.reply, Builder::status("404 No Messages"));
                    return false;
                }
                pulls.may_have_no_wait |= pull.request.no_wait;
                awaits_sync |= is_over;
                true
            });
        }
        awaits_sync
    }

    pub fn announce_shutdown(&mut self, cx: &mut Context) {
        self.pulls.queue.drain(..).for_each(|pull| pull.end("409 Server Shutdown", cx));
    }

    /// Tells its readers, and whoever listens for advisories, that it has been deleted.
    pub fn announce_deletion(&mut self, cx: &mut Context) {
        self.pulls
            .queue
            .drain(..)
            .for_each(|pull| cx.send_status(&pull.reply, Builder::status("409 Consumer Deleted")));
        self.announce(Event::CONSUMER_DELETED, json!({"action": "delete"}), cx);
    }
}
