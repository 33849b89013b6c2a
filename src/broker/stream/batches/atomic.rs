//! Atomic batches. Their messages wait in memory for the last, and are then all checked and stored
//! in one step. That puts them in one commit of the log, which a crash leaves whole or absent.

use serde_json::json;

use super::checks::Earlier;
use super::quota::Claim;
use crate::broker::context::Context;
use crate::broker::errors::{ApiResult, refuse_if};
use crate::broker::events::Event;
use crate::broker::levels;
use crate::broker::limits::*;
use crate::broker::pending_replies::OwnedMessage;
use crate::broker::stream::checks::Checked;
use crate::broker::stream::publish_headers::{PublishHeaders, parse_count};
use crate::broker::stream::{Receipt, Stream};
use crate::protocol::api::ApiError;
use crate::protocol::wire::Message;
use crate::protocol::wire::headers::Builder;

pub(super) struct AtomicBatch {
    messages: Vec<OwnedMessage>,
    bytes: Claim<MAX_ATOMIC_BYTES>,
    _place: Claim<MAX_ATOMIC_BATCHES>,
}

/// Why a batch is dropped: the error for its publisher, and the reason for an advisory if it gets one.
type Refusal = (ApiError, Option<&'static str>);

fn incomplete() -> ApiError {
    ApiError::of(ApiError::ATOMIC_BATCH_INCOMPLETE, "atomic publish batch is incomplete")
}

fn too_large(most: impl std::fmt::Display) -> ApiError {
    let why = format_args!("atomic publish batch is too large: {most}");
    ApiError::of(ApiError::ATOMIC_BATCH_TOO_LARGE, why)
}

fn too_many() -> ApiError {
    ApiError::of(ApiError::TOO_MANY_ATOMIC_BATCHES, "atomic publish too many inflight")
}

/// The message only says that the batch is over, and is not part of it.
fn is_end_marker(found: &PublishHeaders) -> bool {
    matches!(found.batch_commit, Some(b"eob"))
}

impl AtomicBatch {
    /// Takes the message that says it is number `seq`.
    fn add(&mut self, seq: u64, message: &Message, found: &PublishHeaders) -> Result<(), Refusal> {
        let is_invalid = !matches!(found.batch_commit, None | Some(b"1" | b"eob"));
        let why = "atomic publish batch commit is invalid";
        refuse_if(is_invalid, ApiError::ATOMIC_COMMIT_INVALID, why).map_err(|it| (it, None))?;
        levels::check_required(found.required_level).map_err(|it| (it, Some("unsupported")))?;
        if seq != self.messages.len() as u64 + 1 || (seq == 1 && is_end_marker(found)) {
            return Err((incomplete(), Some("incomplete")));
        }
        if is_end_marker(found) {
            return Ok(());
        }
        if seq > MAX_ATOMIC_BATCH {
            return Err((too_large(MAX_ATOMIC_BATCH), Some("large")));
        }
        let message = OwnedMessage::new(&Message { reply: "", ..*message });
        if self.bytes.amount() + message.size() > MAX_ATOMIC_BATCH_BYTES {
            return Err((too_large(format_args!("{MAX_ATOMIC_BATCH_BYTES} bytes")), Some("large")));
        }
        if !self.bytes.grow(message.size()) {
            return Err((too_many(), Some("large")));
        }
        self.messages.push(message);
        Ok(())
    }
}

impl Stream {
    /// Gives a receipt if the message commits its batch.
    pub(in crate::broker::stream) fn add_to_atomic_batch(
        &mut self,
        id: &[u8],
        message: &Message,
        found: &PublishHeaders,
        cx: &mut Context,
    ) -> ApiResult<Option<Receipt>> {
        cx.turn.spend_on_message(message.body.len());
        self.check_on_arrival(message)?;
        let is_off = !self.config.allow_atomic;
        refuse_if(is_off, ApiError::ATOMIC_BATCHES_DISABLED, "atomic publish is disabled")?;
        let why = "atomic publish batch ID is invalid";
        refuse_if(id.len() > MAX_BATCH_ID, ApiError::ATOMIC_BATCH_ID_INVALID, why)?;
        let seq = found.batch_seq.and_then(parse_count).ok_or_else(|| {
            ApiError::of(ApiError::ATOMIC_SEQUENCE_MISSING, "atomic publish sequence is missing")
        })?;
        if seq == 1 && !self.batches.atomic.contains(id) {
            self.open_atomic_batch(id, cx)?;
        }
        let Some(batch) = self.batches.atomic.renew(id, cx.clock.real_now) else {
            // As in nats-server, an end marker that is numbered 0 wraps round.
            let is_past_end = seq.wrapping_sub(is_end_marker(found).into()) > MAX_ATOMIC_BATCH;
            return Err(if is_past_end { too_large(MAX_ATOMIC_BATCH) } else { incomplete() });
        };
        if let Err((error, reason)) = batch.add(seq, message, found) {
            self.batches.atomic.remove(id);
            reason.inspect(|reason| self.announce_abandoned(id, reason, cx));
            return Err(error);
        }
        if found.batch_commit.is_none() {
            // An empty answer promises nothing, so it waits for no sync.
            if !self.ack_subject(message).is_empty() {
                cx.router.send(message.reply, &Message::new(message.reply, &[], &[]));
            }
            return Ok(None);
        }
        let batch = self.batches.atomic.remove(id).ok_or_else(incomplete)?;
        let receipt = self.commit_atomic_batch(&batch.messages, is_end_marker(found), cx)?;
        Ok(Some(receipt.for_batch(id, batch.messages.len() as u64)))
    }

    fn open_atomic_batch(&mut self, id: &[u8], cx: &Context) -> ApiResult<()> {
        let quotas = &cx.batch_quotas;
        let claims = quotas.atomic_batches.claim(1).zip(quotas.atomic_bytes.claim(0));
        let has_room = self.batches.atomic.len() < MAX_ATOMIC_BATCHES_PER_STREAM;
        let (_place, bytes) = claims.filter(|_| has_room).ok_or_else(too_many)?;
        self.batches.atomic.insert(
            id,
            AtomicBatch { messages: Vec::new(), bytes, _place },
            cx.clock.real_now,
        );
        Ok(())
    }

    fn commit_atomic_batch(
        &mut self,
        messages: &[OwnedMessage],
        had_end_marker: bool,
        cx: &mut Context,
    ) -> ApiResult<Receipt> {
        let mut checked = self.check_atomic_batch(messages, cx)?;
        if let Some(last) = checked.messages.last_mut().filter(|_| had_end_marker) {
            let headers = Builder::extending(&last.headers).with("Nats-Batch-Commit", 1);
            last.headers = headers.finish().into();
        }
        // The limits may push out the batch's own messages, which followers must copy first.
        let trims_now = self.followers.is_empty();
        if !trims_now {
            self.batches.untrimmed.extend(checked.subjects().map(String::from));
        }
        Ok(checked.messages.iter().fold(Receipt::default(), |before, message| {
            let receipt = self.apply(message, trims_now, cx);
            Receipt::of(receipt.seq, receipt.rollup.or(before.rollup))
        }))
    }

    fn check_atomic_batch<'a>(
        &mut self,
        messages: &'a [OwnedMessage],
        cx: &mut Context,
    ) -> ApiResult<Earlier<'a>> {
        let mut earlier = Earlier::default();
        for message in messages.iter().map(OwnedMessage::borrow) {
            let found = PublishHeaders::read(message.headers);
            let why = "atomic publish unsupported header used: Nats-Expected-Last-Msg-Id";
            refuse_if(found.expected_last_id.is_some(), ApiError::ATOMIC_HEADER_UNSUPPORTED, why)?;
            let Checked::Accepted(accepted) =
                self.check_in_batch(&message, &found, &earlier, cx)?
            else {
                let why = "atomic publish batch contains duplicate message id";
                return Err(ApiError::of(ApiError::ATOMIC_BATCH_HAS_DUPLICATE, why));
            };
            let size = self.log.size_of(&accepted.at(0, 0));
            earlier.push(accepted, size);
        }
        Ok(earlier)
    }

    pub(super) fn announce_abandoned(&self, id: &[u8], reason: &str, cx: &mut Context) {
        let details = json!({"batch": String::from_utf8_lossy(id), "reason": reason});
        cx.announce(Event::BATCH_ABANDONED, &self.label, None, details);
    }
}
