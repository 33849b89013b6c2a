//! Storing a message: the orders in its headers, the stream's limits, and what follows from it.

use std::borrow::Cow;

use super::Stream;
use super::orders::Orders;
use crate::broker::bus::Bus;
use crate::broker::held::OnFailure;
use crate::broker::limits::{MAX_HEADERS, SECOND};
use crate::broker::refusal::*;
use crate::protocol::api::{ApiError, Discard, Retention, Time};
use crate::protocol::subject;
use crate::protocol::wire::Message;
use crate::protocol::wire::headers::Builder;
use crate::store::{NEVER_EXPIRES, Stored};

/// How a message came to the stream.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    Published,
    /// From a source, or from the stream itself, as a delete marker is.
    Copied,
    Mirrored {
        seq: u64,
        time: i64,
    },
    /// From a backup: it has been through the stream's transform and been republished already.
    Restored {
        seq: u64,
        time: i64,
    },
}

#[derive(Debug, Clone, Copy)]
pub struct Outcome {
    pub seq: u64,
    pub duplicate: bool,
}

fn expect_sequence(expected: &[u8], actual: u64) -> Refusable<()> {
    let is_met = str::from_utf8(expected).ok().and_then(|text| text.parse().ok()) == Some(actual);
    refuse_if(!is_met, ApiError::WRONG_LAST_SEQUENCE, format_args!("wrong last sequence: {actual}"))
}

impl Stream {
    pub fn ingest(
        &mut self,
        message: &Message,
        arrival: Arrival,
        bus: &mut Bus,
    ) -> Refusable<Outcome> {
        let is_restored = matches!(arrival, Arrival::Restored { .. });
        let transform = self.transform.as_ref().filter(|_| !is_restored);
        let transformed = transform.and_then(|transform| transform.apply(message.subject));
        let subject = transformed.as_deref().unwrap_or(message.subject);
        let orders = if message.headers.is_empty() {
            Orders::default()
        } else {
            Orders::read(message.headers)
        };
        refuse_if(self.config.sealed, 10109, "invalid operation on sealed stream")?;
        if !is_restored {
            self.check_size(message)?;
        }
        if transformed.is_some() && subject::check_filter(subject).is_err() {
            return Err(store_failed("the subject transform gives an invalid subject"));
        }
        if arrival == Arrival::Published && !message.headers.is_empty() {
            self.check_expectations(subject, &orders)?;
        }
        let earlier = match arrival {
            Arrival::Mirrored { seq, .. } | Arrival::Restored { seq, .. } => {
                (seq <= self.log.totals().last_seq).then_some(seq)
            }
            _ if orders.id.is_empty() => None,
            _ => self.log.find_id(orders.id, bus.now),
        };
        if let Some(seq) = earlier {
            return Ok(Outcome { seq, duplicate: true });
        }
        let (ttl, headers) = self.check_orders(&orders, message.headers, arrival)?;

        let totals = self.log.totals();
        let (seq, time) = match arrival {
            Arrival::Mirrored { seq, time } | Arrival::Restored { seq, time } => {
                (seq, time.max(totals.last_time))
            }
            _ => (totals.last_seq + 1, bus.now.max(totals.last_time + 1)),
        };
        let expires = match ttl {
            0 => 0,
            ..0 => NEVER_EXPIRES,
            _ => time.saturating_add(ttl.saturating_mul(SECOND)),
        };
        let stored = Stored {
            seq,
            time,
            expires,
            subject,
            id: orders.id,
            headers: &headers,
            body: message.body,
        };
        let is_kept = is_restored
            || self.config.retention != Retention::Interest
            || self.has_interest_in(subject);
        if is_kept {
            self.check_room(&stored, !orders.rollup.is_empty())?;
            if !is_restored {
                self.republish(&stored, bus);
            }
            self.log.append(&stored);
            self.consumers.values_mut().for_each(|consumer| consumer.count_arrival(seq, subject));
            self.trim_subject(subject, bus);
            self.trim(bus);
        } else {
            self.log.skip_to(seq, time, orders.id);
        }
        if self.config.allow_rollup_hdrs && !is_restored && !orders.rollup.is_empty() {
            self.purge(
                if orders.rollup.eq_ignore_ascii_case(b"sub") { subject } else { "" },
                0,
                is_kept.into(),
            );
        }
        self.stirred = true;
        Ok(Outcome { seq, duplicate: false })
    }

    fn check_size(&self, message: &Message) -> Refusable<()> {
        let most = usize::try_from(self.config.max_msg_size).unwrap_or(usize::MAX);
        refuse_if(
            message.headers.len() + message.body.len() > most,
            10054,
            "message size exceeds maximum allowed",
        )?;
        refuse_if(
            message.headers.len() > MAX_HEADERS,
            10097,
            "header size exceeds maximum allowed of 64k",
        )
    }

    fn check_expectations(&self, subject: &str, orders: &Orders) -> Refusable<()> {
        if !orders.unsupported.is_empty() {
            return Err(unsupported(format_args!(
                "the header {}",
                String::from_utf8_lossy(orders.unsupported)
            )));
        }
        let is_elsewhere =
            !orders.stream.is_empty() && orders.stream != self.config.name.as_bytes();
        refuse_if(is_elsewhere, ApiError::WRONG_STREAM, "expected stream does not match")?;
        let has_ttl = orders.ttl_seconds().is_ok_and(|seconds| seconds != 0);
        refuse_if(has_ttl && !self.config.allow_msg_ttl, 10166, "per-message TTL is disabled")?;
        if orders.last_subject_seq.is_empty() {
            refuse_if(
                !orders.last_subject.is_empty(),
                10193,
                "missing sequence for expected last sequence per subject",
            )?;
        } else {
            let named = String::from_utf8_lossy(orders.last_subject);
            let filter = if named.is_empty() { subject } else { &named };
            expect_sequence(orders.last_subject_seq, self.log.last(&[filter.into()]).unwrap_or(0))?;
        }
        if !orders.last_seq.is_empty() {
            expect_sequence(orders.last_seq, self.log.totals().last_seq)?;
        }
        refuse_if(!orders.source.is_empty(), 10227, "message stream source header is not allowed")
    }

    /// Gives the time to live in seconds, and the headers to store.
    fn check_orders<'a>(
        &self,
        orders: &Orders,
        block: &'a [u8],
        arrival: Arrival,
    ) -> Refusable<(i64, Cow<'a, [u8]>)> {
        if block.is_empty() {
            return Ok((0, block.into()));
        }
        if let Arrival::Restored { .. } = arrival {
            let ttl = orders.ttl_seconds().ok().filter(|_| self.config.allow_msg_ttl);
            return Ok((ttl.unwrap_or(0), block.into()));
        }
        let last_id = self.log.last_id();
        refuse_if(
            arrival == Arrival::Published
                && !orders.last_id.is_empty()
                && orders.last_id != last_id,
            ApiError::WRONG_LAST_MESSAGE_ID,
            format_args!("wrong last msg ID: {}", String::from_utf8_lossy(last_id)),
        )?;
        match orders.rollup {
            b"" => {}
            _ if arrival == Arrival::Published && !self.config.allow_rollup_hdrs => {
                return Err(ApiError::new(500, 10111, "rollup not permitted"));
            }
            rollup
                if rollup.eq_ignore_ascii_case(b"sub") || rollup.eq_ignore_ascii_case(b"all") => {}
            other => {
                return Err(ApiError::new(
                    500,
                    10111,
                    format!("rollup value invalid: {:?}", String::from_utf8_lossy(other)),
                ));
            }
        }
        let ttl = orders.ttl_seconds()?;
        // A message may not expire before a marker would, or a watcher could miss that it went.
        let shortest = if self.config.max_msgs_per_subject == 1 {
            0
        } else {
            self.config.subject_delete_marker_ttl / SECOND
        };
        if (1..shortest).contains(&ttl) {
            let raised =
                Builder::from_block(block, |name| name != b"Nats-TTL").with("Nats-TTL", shortest);
            return Ok((shortest, raised.finish().into()));
        }
        Ok((if self.config.allow_msg_ttl { ttl } else { 0 }, block.into()))
    }

    /// Under "discard new", refuses what would push another message out.
    fn check_room(&mut self, message: &Stored, is_rollup: bool) -> Refusable<()> {
        let config = &self.config;
        if config.discard != Discard::New {
            return Ok(());
        }
        let exceeds = |amount: u64, limit: i64| limit > 0 && amount > limit as u64;
        let on_subject = self.log.subject(message.subject).map_or(0, |tally| tally.messages);
        let replaces = exceeds(on_subject + 1, config.max_msgs_per_subject);
        if replaces && config.discard_new_per_subject && !is_rollup {
            return Err(store_failed("maximum messages per subject exceeded"));
        }
        let (totals, size) = (self.log.totals(), self.log.size_of(message));
        if !replaces && exceeds(totals.messages + 1, config.max_msgs) {
            return Err(store_failed("maximum messages exceeded"));
        }
        if exceeds(totals.bytes + u64::from(size), config.max_bytes) {
            let replaced = replaces.then(|| self.log.first_on(message.subject)).flatten();
            if replaced.and_then(|seq| self.log.summary(seq)).is_none_or(|old| old.size < size) {
                return Err(store_failed("maximum bytes exceeded"));
            }
        }
        Ok(())
    }

    fn republish(&self, message: &Stored, bus: &mut Bus) {
        let target = self.republish.as_ref().and_then(|transform| transform.apply(message.subject));
        let Some(target) = target.filter(|target| subject::check_literal(target).is_ok()) else {
            return;
        };
        let mut headers = describe(&self.config.name, message).with(
            "Nats-Last-Sequence",
            self.log.subject(message.subject).map_or(0, |tally| tally.last),
        );
        let mut body = message.body;
        if self.config.republish.as_ref().is_some_and(|republish| republish.headers_only) {
            (headers, body) = (headers.with("Nats-Msg-Size", body.len()), &[]);
        }
        bus.after_commit(
            self.id,
            OnFailure::Nothing,
            &Message::new(&target, &headers.finish(), body),
        );
    }
}

/// A message's headers, with where and when it was stored.
pub fn describe(stream: &str, message: &Stored) -> Builder {
    Builder::from_block(message.headers, |_| true)
        .with("Nats-Stream", stream)
        .with("Nats-Subject", message.subject)
        .with("Nats-Sequence", message.seq)
        .with("Nats-Time-Stamp", Time(message.time))
}
