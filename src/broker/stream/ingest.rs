//! Storing a message, in two steps. Checking changes nothing, and applying cannot fail.

use std::borrow::Cow;

use super::batches::FAST_REPLY_SUFFIX;
use super::checks::{Accepted, Checked, IngestKind};
use super::publish_headers::{PublishHeaders, Rollup};
use super::{Purge, Receipt, Stream};
use crate::broker::context::Context;
use crate::broker::errors::ApiResult;
use crate::broker::pending_replies::OnFailure;
use crate::broker::reserved::is_reserved_destination;
use crate::protocol::api::Time;
use crate::protocol::subject;
use crate::protocol::wire::Message;
use crate::protocol::wire::headers::Builder;
use crate::store::StoredMessage;

impl Stream {
    /// Takes a publisher's message. It gets no receipt if it is part of a batch that goes on.
    #[inline]
    pub fn publish(&mut self, message: &Message, cx: &mut Context) -> ApiResult<Option<Receipt>> {
        let found = &PublishHeaders::read(message.headers);
        if message.reply.ends_with(FAST_REPLY_SUFFIX) {
            return self.add_to_fast_batch(message, found, cx);
        }
        if let Some(id) = found.batch_id {
            return self.add_to_atomic_batch(id, message, found, cx);
        }
        self.store(message, found, IngestKind::Published, cx).map(Some)
    }

    /// Takes a message that did not come from a publisher.
    pub fn ingest(
        &mut self,
        message: &Message,
        kind: IngestKind,
        cx: &mut Context,
    ) -> ApiResult<Receipt> {
        self.store(message, &PublishHeaders::read(message.headers), kind, cx)
    }

    fn store(
        &mut self,
        message: &Message,
        found: &PublishHeaders,
        kind: IngestKind,
        cx: &mut Context,
    ) -> ApiResult<Receipt> {
        cx.turn.spend_on_message(message.body.len());
        let accepted = match self.check(message, found, kind, cx)? {
            Checked::Accepted(accepted) => accepted,
            Checked::DuplicateOf(seq) => return Ok(Receipt::duplicate_of(seq)),
        };
        let receipt = self.apply(&accepted, true, cx);
        Ok(match accepted.body {
            Cow::Owned(total) if self.config.allow_msg_counter => receipt.with_total(total),
            _ => receipt,
        })
    }

    /// Unless it `trims`, the caller must see to the stream's limits.
    pub(super) fn apply(&mut self, accepted: &Accepted, trims: bool, cx: &mut Context) -> Receipt {
        let totals = self.log.totals();
        let (seq, time) = match accepted.kind {
            IngestKind::Mirrored { seq, time } | IngestKind::Restored { seq, time } => {
                (seq, time.max(totals.last_time))
            }
            _ => (totals.last_seq + 1, cx.now.max(totals.last_time + 1)),
        };
        let message = accepted.at(seq, time);
        if accepted.is_kept {
            if !matches!(accepted.kind, IngestKind::Restored { .. }) {
                self.republish(&message, cx);
            }
            self.log.append(&message);
            if self.config.allow_msg_schedules {
                self.note_in_timetable(&message, cx);
            }
            self.consumers.note_stored(seq, message.subject, cx);
            self.followers.note_stored(seq, message.subject);
            if self.followers.use_consumers() {
                self.wake_links_of_consumers();
            }
            if trims {
                self.make_room(message.subject, cx);
            }
            self.record_usage(cx);
        } else {
            self.log.skip_to(seq, time, message.id);
        }
        let rollup = accepted.rollup.and_then(|rollup| {
            let filter = matches!(rollup, Rollup::Subject).then_some(message.subject);
            self.start_purge(Purge { filter, before: Some(seq), keep: None }, false, cx).err()
        });
        let cancellation = accepted.cancels.and_then(|scheduler| {
            self.start_purge(Purge { filter: Some(scheduler), ..Purge::default() }, false, cx).err()
        });
        Receipt::of(seq, cancellation.or(rollup))
    }

    fn republish(&mut self, message: &StoredMessage, cx: &mut Context) {
        let target = self.republish.as_ref().and_then(|it| it.apply(message.subject, &mut cx.rng));
        let is_valid = |to: &String| {
            subject::check_stored(to).is_ok()
                && subject::is_literal(to)
                && !is_reserved_destination(to)
        };
        let Some(target) = target.filter(is_valid) else { return };
        let previous = self.log.subject_state(message.subject).map_or(0, |state| state.last);
        let mut headers = describe(&self.config.name, message).with("Nats-Last-Sequence", previous);
        let mut body = message.body;
        if self.config.republish.as_ref().is_some_and(|republish| republish.headers_only) {
            (headers, body) = (headers.with("Nats-Msg-Size", body.len()), &[]);
        }
        cx.send_after_commit(
            Some(self.id()),
            OnFailure::Nothing,
            &Message::new(&target, &headers.finish(), body),
        );
    }
}

/// A message's headers, with where and when it was stored.
pub fn describe(stream: &str, message: &StoredMessage) -> Builder {
    Builder::extending(message.headers)
        .with("Nats-Stream", stream)
        .with("Nats-Subject", message.subject)
        .with("Nats-Sequence", message.seq)
        .with("Nats-Time-Stamp", Time(message.time))
}
