//! Pull requests: taking them in, choosing whom to serve, and ending them.

use serde_json::json;

use super::Consumer;
use crate::broker::bus::{Bus, Event};
use crate::broker::go_duration;
use crate::protocol::api::{PriorityPolicy, PullRequest};
use crate::protocol::subject::random_token;
use crate::protocol::wire::Message;
use crate::protocol::wire::headers::Builder;
use crate::store::Log;

pub(super) struct Pull {
    pub reply: String,
    /// `batch` and `max_bytes` count down as messages go out.
    pub request: PullRequest,
    expires: i64,
    pub next_heartbeat: i64,
    pub was_served: bool,
    /// The stream's last sequence when it came. A no-wait pull does wait for those to be synced.
    horizon: u64,
}

/// The one client of a priority group that gets messages.
pub(super) struct Pin {
    pub id: String,
    pub since: i64,
    group: String,
    expires: i64,
}

/// Which pull, if any, gets the next message.
pub(super) enum Taker {
    First,
    Congested,
    Nobody,
}

impl Pull {
    /// Ends it, saying how much it was still owed.
    pub fn end(&self, status: &str, bus: &mut Bus) {
        let status = Builder::status(status).with("Nats-Pending-Messages", self.request.batch);
        bus.send_status(&self.reply, status.with("Nats-Pending-Bytes", self.request.max_bytes));
    }
}

fn parse(body: &[u8]) -> Result<PullRequest, String> {
    if !body.starts_with(b"{") {
        let batch = str::from_utf8(body).ok().and_then(|text| text.parse().ok());
        return Ok(PullRequest { batch: batch.unwrap_or(1), ..PullRequest::default() });
    }
    let request: PullRequest =
        crate::protocol::api::from_json(body).map_err(|_| "400 Bad Request - invalid JSON")?;
    if request.idle_heartbeat > 0 && request.idle_heartbeat.saturating_mul(2) > request.expires {
        return Err("400 Bad Request - heartbeat value too large".into());
    }
    Ok(request)
}

impl Consumer {
    pub fn request(&mut self, message: &Message, log: &mut Log, bus: &mut Bus) {
        if !message.reply.is_empty()
            && let Err(status) = self.admit(message, log, bus)
        {
            bus.send_status(message.reply, Builder::status(&status));
        }
    }

    fn admit(&mut self, message: &Message, log: &mut Log, bus: &mut Bus) -> Result<(), String> {
        if self.config.is_push() {
            return Err("409 Consumer is push based".into());
        }
        let request = parse(message.body.trim_ascii())?;
        self.check_bounds(&request)?;
        self.check_group(&request, bus.now)?;
        self.touch(bus.now);
        let is_full = |consumer: &Self| consumer.pulls.len() as i64 >= consumer.config.max_waiting;
        if request.no_wait || is_full(self) {
            self.queue_overdue(bus);
            self.expire_pulls(bus);
        }
        if request.no_wait {
            let available = self.unread(log) + self.redeliveries.len() as u64;
            let promised = self
                .pulls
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
        let after = |wait: i64| if wait == 0 { i64::MAX } else { bus.now.saturating_add(wait) };
        self.pulls.push_back(Pull {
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
        let config = &self.config;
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

    fn check_group(&mut self, request: &PullRequest, now: i64) -> Result<(), &'static str> {
        let policy = self.config.priority_policy;
        if (request.min_pending != 0 || request.min_ack_pending != 0)
            && policy != PriorityPolicy::Overflow
        {
            return Err("400 Bad Request - Not a Overflow Priority consumer");
        }
        if !request.id.is_empty() && policy != PriorityPolicy::PinnedClient {
            return Err("400 Bad Request - Not a Pinned Client Priority consumer");
        }
        if !(0..=9).contains(&request.priority) {
            return Err("400 Bad Request - Priority must be between 0 and 9");
        }
        match &mut self.pin {
            _ if policy == PriorityPolicy::None => {}
            _ if request.group.is_empty() => {
                return Err("400 Bad Request - Priority Group missing");
            }
            _ if !self.config.priority_groups.contains(&request.group) => {
                return Err("400 Bad Request - Invalid Priority Group");
            }
            Some(pin) if pin.id == request.id => {
                pin.expires = now.saturating_add(self.config.priority_timeout)
            }
            Some(_) if !request.id.is_empty() => return Err("423 Nats-Pin-Id mismatch"),
            _ => {}
        }
        Ok(())
    }

    /// Turns the queue until a pull that may take a message of `size` bytes is first.
    pub(super) fn find_taker(&mut self, size: usize, unread: u64, bus: &mut Bus) -> Taker {
        let mut outcome = Taker::Nobody;
        for _ in 0..self.pulls.len() {
            let pull = &self.pulls[0];
            let (request, reader) = (&pull.request, bus.router.probe(&pull.reply));
            let reaches = |least: i64, amount: u64| least > 0 && least as u64 <= amount;
            let is_overflow = request.min_pending > 0 || request.min_ack_pending > 0;
            let overflows = reaches(request.min_pending, unread)
                || reaches(request.min_ack_pending, self.cursor.pending().len() as u64);
            let pinned = self.pin.as_ref().map_or("", |pin| &pin.id);
            if !request.id.is_empty() && request.id != pinned {
                pull.end("423 Nats-Wrong-Pin-Id", bus);
            } else if request.id != pinned
                || (is_overflow && !overflows)
                || reader.congested.is_some()
            {
                if reader.congested.is_some() {
                    outcome = Taker::Congested;
                }
                self.pulls.rotate_left(1);
                continue;
            } else if request.max_bytes > 0 && size as i64 > request.max_bytes {
                pull.end("409 Message Size Exceeds MaxBytes", bus);
            } else if reader.delivered {
                self.pin_first(bus);
                return Taker::First;
            }
            self.pulls.pop_front();
        }
        outcome
    }

    /// Charges the first pull for a message, and sends it to the back of the queue or ends it.
    pub(super) fn charge_first(&mut self, size: usize, bus: &mut Bus) {
        let Some(pull) = self.pulls.front_mut() else { return };
        let request = &mut pull.request;
        let is_by_bytes = request.max_bytes > 0;
        request.batch = request.batch.saturating_sub(1);
        request.max_bytes -= if is_by_bytes { size as i64 } else { 0 };
        pull.was_served = true;
        if request.idle_heartbeat > 0 {
            pull.next_heartbeat = bus.now.saturating_add(request.idle_heartbeat);
        }
        if request.batch > 0 && !(is_by_bytes && request.max_bytes == 0) {
            return self.pulls.rotate_left(1);
        }
        if request.max_bytes > 0 {
            pull.end("409 Batch Completed", bus);
        }
        self.pulls.pop_front();
    }

    fn pin_first(&mut self, bus: &mut Bus) {
        if self.config.priority_policy == PriorityPolicy::PinnedClient && self.pin.is_none() {
            let (id, request) = (random_token(22), &mut self.pulls[0].request);
            request.id.clone_from(&id);
            let (group, expires) =
                (request.group.clone(), bus.now.saturating_add(self.config.priority_timeout));
            self.announce(
                Event::PINNED,
                json!({"account": "$G", "group": group, "pinned_id": id}),
                bus,
            );
            self.pin = Some(Pin { id, since: bus.now, group, expires });
        }
    }

    pub fn unpin(&mut self, group: &str, reason: &str, bus: &mut Bus) {
        self.pin = None;
        self.announce(
            Event::UNPINNED,
            json!({"account": "$G", "group": group, "reason": reason}),
            bus,
        );
    }

    pub(super) fn expire_pin(&mut self, bus: &mut Bus) {
        let is_pinning = self.config.priority_policy == PriorityPolicy::PinnedClient;
        if let Some(pin) = self.pin.take_if(|pin| pin.expires <= bus.now || !is_pinning) {
            self.unpin(&pin.group, "timeout", bus);
        }
    }

    /// Drops the pulls whose time is up or whose reader has gone.
    pub(super) fn expire_pulls(&mut self, bus: &mut Bus) {
        self.pulls.retain(|pull| {
            if pull.expires <= bus.now {
                pull.end("408 Request Timeout", bus);
            }
            pull.expires > bus.now && bus.router.probe(&pull.reply).delivered
        });
    }

    /// With nothing left to deliver, ends the pulls that asked not to wait.
    pub(super) fn end_impatient_pulls(&mut self, synced_seq: u64, bus: &mut Bus) {
        self.pulls.retain(|pull| {
            let ends = pull.request.no_wait
                && (pull.request.expires == 0 || pull.was_served)
                && pull.horizon <= synced_seq;
            if ends {
                bus.send_status(&pull.reply, Builder::status("404 No Messages"));
            }
            !ends
        });
    }

    pub fn announce_shutdown(&mut self, bus: &mut Bus) {
        self.pulls.drain(..).for_each(|pull| pull.end("409 Server Shutdown", bus));
    }

    /// Tells its readers, and whoever listens for advisories, that it has been deleted.
    pub fn say_goodbye(&mut self, bus: &mut Bus) {
        self.pulls
            .drain(..)
            .for_each(|pull| bus.send_status(&pull.reply, Builder::status("409 Consumer Deleted")));
        self.announce(Event::CONSUMER_DELETED, json!({"action": "delete"}), bus);
    }

    pub(super) fn pull_deadline(&self) -> i64 {
        let pin = self.pin.as_ref().map_or(i64::MAX, |pin| pin.expires);
        self.pulls.iter().map(|pull| pull.expires).fold(pin, i64::min)
    }
}
