//! Deciding, from a message's headers and the stream's limits, whether it is stored and how.

use std::borrow::Cow;

use super::publish_headers::{PublishHeaders, Rollup, Ttl};
use super::schedules::ScheduleHeaders;
use super::{Stream, limit};
use crate::broker::context::Context;
use crate::broker::errors::*;
use crate::broker::limits::{MAX_HEADERS, SECOND, SLICE};
use crate::broker::trace::Trace;
use crate::protocol::api::{ApiError, Discard, Retention, StreamConfig};
use crate::protocol::subject;
use crate::protocol::wire::Message;
use crate::protocol::wire::headers::{self, Builder};
use crate::store::{NEVER_EXPIRES, StoredMessage};

/// How a message came to the stream.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum IngestKind {
    Published,
    Sourced,
    /// The stream's own note that a subject's last message expired.
    Marker,
    /// By one of the stream's schedules.
    Fired,
    Mirrored {
        seq: u64,
        time: i64,
    },
    /// From a backup: it was checked, transformed and republished when it was first stored.
    Restored {
        seq: u64,
        time: i64,
    },
}

pub(super) enum Checked<'a> {
    Accepted(Accepted<'a>),
    DuplicateOf(u64),
}

/// A message as it will be stored. It gets its sequence and time when it is applied.
pub(super) struct Accepted<'a> {
    pub kind: IngestKind,
    pub subject: Cow<'a, str>,
    pub headers: Cow<'a, [u8]>,
    pub body: Cow<'a, [u8]>,
    pub id: &'a [u8],
    ttl: Option<Ttl>,
    pub rollup: Option<Rollup>,
    /// The subject of a schedule that it ends, which is purged.
    pub cancels: Option<&'a str>,
    /// False if an interest stream has nobody to keep it for.
    pub is_kept: bool,
}

impl<'a> Accepted<'a> {
    #[inline]
    pub fn new(message: &Message<'a>, found: &PublishHeaders<'a>, kind: IngestKind) -> Self {
        let headers = match kind == IngestKind::Published && !message.headers.is_empty() {
            true => clean_headers(message.headers, found),
            false => message.headers.into(),
        };
        Self {
            kind,
            subject: message.subject.into(),
            headers,
            body: message.body.into(),
            id: found.id.unwrap_or_default(),
            ttl: None,
            rollup: None,
            cancels: None,
            is_kept: true,
        }
    }

    pub fn at(&self, seq: u64, time: i64) -> StoredMessage<'_> {
        let expires = self.ttl.map(|ttl| match ttl {
            Ttl::Seconds(seconds) => time.saturating_add(seconds.saturating_mul(SECOND)),
            Ttl::Never => NEVER_EXPIRES,
        });
        let Self { subject, headers, body, id, .. } = self;
        StoredMessage { seq, time, expires, subject, id, headers, body }
    }
}

impl Stream {
    pub(super) fn check<'a>(
        &mut self,
        message: &Message<'a>,
        found: &PublishHeaders<'a>,
        kind: IngestKind,
        cx: &mut Context,
    ) -> ApiResult<Checked<'a>> {
        refuse_if_sealed(&self.config)?;
        let mut accepted = Accepted::new(message, found, kind);
        let is_restored = matches!(kind, IngestKind::Restored { .. });
        if !is_restored {
            self.check_size(&accepted)?;
            self.transform_subject(&mut accepted, cx)?;
        }
        if kind == IngestKind::Published && !message.headers.is_empty() {
            self.check_increment(found, message.body)?;
            self.check_expectations(&accepted.subject, found)?;
            if found.scheduling.is_some() {
                self.check_schedule(&mut accepted, found, |_| None, cx.now)?;
            }
            found.refuse_source()?;
        }
        let earlier = match kind {
            IngestKind::Mirrored { seq, .. } | IngestKind::Restored { seq, .. } => {
                (seq <= self.log.totals().last_seq).then_some(seq)
            }
            _ => found.id.and_then(|id| {
                cx.turn.spend(if self.log.has_ids_on_disk() { 2 * SLICE } else { 0 });
                self.log.find_id(id, cx.now)
            }),
        };
        if let Some(seq) = earlier {
            return Ok(Checked::DuplicateOf(seq));
        }
        if is_restored {
            accepted.ttl = found.ttl().unwrap_or_default().filter(|_| self.config.allow_msg_ttl);
        } else {
            if !message.headers.is_empty() {
                self.check_instructions(&mut accepted, found)?;
            }
            if self.config.allow_msg_counter {
                self.add_increment(&mut accepted, found, None, cx)?;
            }
            accepted.is_kept = self.would_keep(&accepted.subject);
        }
        if cx.usage.is_some() && kind != IngestKind::Marker {
            self.check_usage(self.log.size_of(&accepted.at(0, 0)).into(), cx)?;
        }
        if accepted.is_kept && self.config.discard == Discard::New {
            self.check_room(&accepted.at(0, 0), found.rollup.is_some())?;
        }
        Ok(Checked::Accepted(accepted))
    }

    /// Tells the limits on all streams' bytes, if there are any, what this one holds.
    #[inline]
    pub fn record_usage(&self, cx: &mut Context) {
        if let Some(usage) = &mut cx.usage {
            usage.record(self.id(), self.config.storage, self.log.totals().bytes);
        }
    }

    pub(super) fn check_usage(&self, more: u64, cx: &mut Context) -> ApiResult<()> {
        self.record_usage(cx);
        cx.usage.as_mut().map_or(Ok(()), |usage| usage.check_room(self.config.storage, more))
    }

    pub(super) fn would_keep(&self, subject: &str) -> bool {
        self.config.retention != Retention::Interest || self.has_interest_in(subject)
    }

    pub(super) fn check_size(&self, message: &Accepted) -> ApiResult<()> {
        check_message_size(&self.config, message.headers.len() + message.body.len())?;
        let why = "header size exceeds maximum allowed of 64k";
        refuse_if(message.headers.len() > MAX_HEADERS, ApiError::STREAM_HEADER_EXCEEDS_MAXIMUM, why)
    }

    pub(super) fn transform_subject(
        &self,
        message: &mut Accepted,
        cx: &mut Context,
    ) -> ApiResult<()> {
        if let Some(subject) =
            self.transform.as_ref().and_then(|it| it.apply(&message.subject, &mut cx.rng))
        {
            subject::check_stored(&subject)
                .map_err(|_| store_failed("the subject transform gives an invalid subject"))?;
            message.subject = subject.into();
        }
        Ok(())
    }

    fn check_expectations(&mut self, subject: &str, found: &PublishHeaders) -> ApiResult<()> {
        self.check_target(found, found.ttl().is_ok_and(|ttl| ttl.is_some()))?;
        self.check_subject_sequence(subject, found)?;
        if let Some(expected) = found.expected_last_seq {
            expect_sequence(expected, self.log.totals().last_seq)?;
        }
        Ok(())
    }

    /// Checks that this is the stream that the publisher meant, and that it allows the message's TTL.
    pub(super) fn check_target(&self, found: &PublishHeaders, has_ttl: bool) -> ApiResult<()> {
        let is_elsewhere =
            found.expected_stream.is_some_and(|name| name != self.config.name.as_bytes());
        refuse_if(is_elsewhere, ApiError::WRONG_STREAM, "expected stream does not match")?;
        self.refuse_if_ttl_is_disabled(has_ttl)
    }

    pub(super) fn refuse_if_ttl_is_disabled(&self, has_ttl: bool) -> ApiResult<()> {
        let is_forbidden = has_ttl && !self.config.allow_msg_ttl;
        refuse_if(is_forbidden, ApiError::MESSAGE_TTL_DISABLED, "per-message TTL is disabled")
    }

    pub(super) fn check_subject_sequence(
        &mut self,
        subject: &str,
        found: &PublishHeaders,
    ) -> ApiResult<()> {
        let Some(expected) = found.expected_last_subject_seq else {
            return refuse_if(
                found.expected_subject.is_some(),
                ApiError::STREAM_EXPECTED_LAST_SEQ_PER_SUBJECT_INVALID,
                "missing sequence for expected last sequence per subject",
            );
        };
        let filter = found.expected_filter(subject).into();
        expect_sequence(expected, self.log.last_matching(&[filter]).unwrap_or(0))
    }

    /// Checks the headers that nats-server looks at only once a message is no duplicate.
    pub(super) fn check_instructions<'a>(
        &self,
        message: &mut Accepted<'a>,
        found: &PublishHeaders<'a>,
    ) -> ApiResult<()> {
        let (config, last_id) = (&self.config, self.log.last_id());
        if message.kind == IngestKind::Published {
            if found.expected_last_id.is_some_and(|expected| expected != last_id) {
                let why = format!("wrong last msg ID: {}", String::from_utf8_lossy(last_id));
                return Err(ApiError::of(ApiError::WRONG_LAST_MESSAGE_ID, why));
            }
            let is_forbidden = found.rollup.is_some() && !config.allow_rollup_hdrs;
            refuse_if(is_forbidden, ApiError::STREAM_ROLLUP_FAILED, "rollup not permitted")?;
        }
        message.rollup = found.rollup()?.or(message.rollup).filter(|_| config.allow_rollup_hdrs);
        let scheduling = found.scheduling.filter(|_| config.allow_rollup_hdrs);
        message.cancels = scheduling.and_then(|block| ScheduleHeaders::read(block).cancelled());
        message.ttl = found.ttl()?.filter(|_| config.allow_msg_ttl);
        // A message may not expire before a marker would, or a watcher could miss that it went.
        let shortest = config.subject_delete_marker_ttl / SECOND;
        if config.max_msgs_per_subject != 1
            && matches!(message.ttl, Some(Ttl::Seconds(ttl)) if ttl < shortest)
        {
            let others = headers::without(&message.headers, |line| line.starts_with(b"Nats-TTL:"));
            message.headers =
                Builder::extending(&others).with("Nats-TTL", shortest).finish().into();
            message.ttl = Some(Ttl::Seconds(shortest));
        }
        Ok(())
    }

    /// Under "discard new", refuses what would push another message out.
    fn check_room(&mut self, message: &StoredMessage, is_rollup: bool) -> ApiResult<()> {
        let config = &self.config;
        let (totals, size) = (self.log.totals(), self.log.size_of(message));
        let is_full = limit(config.max_msgs).is_some_and(|most| totals.messages >= most);
        let is_too_large =
            limit(config.max_bytes).is_some_and(|most| totals.bytes + u64::from(size) > most);
        if !is_full && !is_too_large && !config.discard_new_per_subject {
            return Ok(());
        }
        let on_subject = self.log.subject_state(message.subject).map_or(0, |state| state.messages);
        let replaces = limit(config.max_msgs_per_subject).is_some_and(|most| on_subject >= most);
        if replaces && config.discard_new_per_subject && !is_rollup {
            return Err(store_failed("maximum messages per subject exceeded"));
        }
        if is_full && !replaces {
            return Err(store_failed("maximum messages exceeded"));
        }
        if is_too_large {
            let replaced = replaces.then(|| self.log.first_on(message.subject)).flatten();
            if replaced.and_then(|seq| self.log.summary(seq)).is_none_or(|old| old.size < size) {
                return Err(store_failed("maximum bytes exceeded"));
            }
        }
        Ok(())
    }
}

/// A publisher's headers as nats-server stores them. A reader would take a message with a status
/// for one of the server's own, and a stored message is not traced again.
fn clean_headers<'a>(block: &'a [u8], found: &PublishHeaders) -> Cow<'a, [u8]> {
    let mut block = headers::without_status(block);
    if !found.needs_cleaning {
        return block;
    }
    if let Cow::Owned(rest) =
        headers::without(&block, |line| line.starts_with(b"Nats-Request-Info:"))
    {
        block = rest.into();
    }
    if Trace::read(&block).is_some() {
        block = headers::replacing(&block, "Nats-Trace-Dest", "trace disabled").into();
    }
    block
}

/// Refuses a message whose headers and body have more than the stream's limit.
pub(super) fn check_message_size(config: &StreamConfig, size: usize) -> ApiResult<()> {
    let is_too_large = limit(config.max_msg_size).is_some_and(|most| size as u64 > most);
    let why = "message size exceeds maximum allowed";
    refuse_if(is_too_large, ApiError::STREAM_MESSAGE_EXCEEDS_MAXIMUM, why)
}

pub(super) fn expect_sequence(expected: &[u8], actual: u64) -> ApiResult<()> {
    let is_met = str::from_utf8(expected).ok().and_then(|text| text.parse().ok()) == Some(actual);
    refuse_if(!is_met, ApiError::WRONG_LAST_SEQUENCE, format_args!("wrong last sequence: {actual}"))
}
