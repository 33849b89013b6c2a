//! Fast batches. Each message is stored as it comes, and only some are acknowledged. The publisher
//! says where it is in the reply subject, `INBOX.ID.FLOW.GAPS.SEQ.OPERATION.$FI`.

use serde_json::json;

use super::checks::Earlier;
use super::quota::Claim;
use crate::broker::context::Context;
use crate::broker::errors::{ApiResult, refuse_if};
use crate::broker::levels;
use crate::broker::limits::*;
use crate::broker::stream::checks::Checked;
use crate::broker::stream::publish_headers::{PublishHeaders, parse_count};
use crate::broker::stream::{CleanupId, Receipt, Stream};
use crate::protocol::api::ApiError;
use crate::protocol::wire::Message;

pub const REPLY_SUFFIX: &str = ".$FI";
/// Messages between acknowledgements, shared among a stream's batches.
const MESSAGES_PER_ACK: u64 = 500;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Operation {
    Append,
    /// Appends the message and ends the batch.
    Commit,
    /// Ends the batch, and is not stored.
    End,
    /// Asks for the last acknowledgement again. Its sequence is that of the last message sent.
    Ping,
}

/// What a reply subject says.
struct Position<'a> {
    id: &'a [u8],
    /// The most messages between acknowledgements that the publisher wants.
    most_per_ack: u64,
    allows_gaps: bool,
    seq: u64,
    operation: Operation,
}

impl<'a> Position<'a> {
    fn parse(reply: &'a str) -> Option<Self> {
        let mut tokens = reply.strip_suffix(REPLY_SUFFIX)?.as_bytes().rsplitn(6, |it| *it == b'.');
        let (operation, seq) = (parse_count(tokens.next()?)?, parse_count(tokens.next()?)?);
        let operation = match (operation, seq) {
            (_, 0 | u64::MAX) => return None,
            (0, 1) | (1, 2..) => Operation::Append,
            (2, _) => Operation::Commit,
            (3, 2..) => Operation::End,
            (4, _) => Operation::Ping,
            _ => return None,
        };
        let allows_gaps = match tokens.next()? {
            b"ok" => true,
            b"fail" => false,
            _ => return None,
        };
        let flow = parse_count(tokens.next()?).filter(|flow| *flow > 0);
        let (id, _inbox) = (tokens.next()?, tokens.next()?);
        Some(Self { id, most_per_ack: flow.unwrap_or(10), allows_gaps, seq, operation })
    }
}

pub(super) struct FastBatch {
    progress: Progress,
    _place: Claim<MAX_FAST_BATCHES>,
}

#[derive(Clone, Copy, Default)]
struct Progress {
    allows_gaps: bool,
    /// The last of the batch's own sequences that has been dealt with, and the last acknowledged.
    last: u64,
    acknowledged: u64,
    per_ack: u64,
    most_per_ack: u64,
    /// The stream's sequence of the last message stored.
    stored_seq: u64,
    rollup: Option<CleanupId>,
}

/// What a message leaves of its batch.
enum Outcome {
    Continues,
    Ends,
    /// Its very first message is a duplicate of this sequence.
    IsDuplicateOf(u64),
}

impl Stream {
    /// Gives a receipt if the message ends its batch.
    pub(in crate::broker::stream) fn add_to_fast_batch(
        &mut self,
        message: &Message,
        found: &PublishHeaders,
        cx: &mut Context,
    ) -> ApiResult<Option<Receipt>> {
        self.check_on_arrival(message)?;
        let is_off = !self.config.allow_batched;
        refuse_if(is_off, ApiError::FAST_BATCHES_DISABLED, "batch publish is disabled")?;
        let at = Position::parse(message.reply).ok_or_else(|| {
            ApiError::of(ApiError::FAST_BATCH_PATTERN_INVALID, "batch publish pattern is invalid")
        })?;
        let why = "batch publish ID is invalid";
        refuse_if(at.id.len() > MAX_BATCH_ID, ApiError::FAST_BATCH_ID_INVALID, why)?;
        let mut progress = match self.batches.fast.renew(at.id, cx.clock.real_now) {
            Some(batch) => batch.progress,
            None => self.open_fast_batch(&at, cx)?,
        };
        let outcome = levels::check_required(found.required_level)
            .and_then(|()| self.advance(&mut progress, &at, message, found, cx));
        if let Ok(Outcome::Continues) = outcome {
            if let Some(batch) = self.batches.fast.renew(at.id, cx.clock.real_now) {
                batch.progress = progress;
            }
            return Ok(None);
        }
        self.batches.fast.remove(at.id);
        let receipt = match outcome? {
            Outcome::IsDuplicateOf(seq) => Receipt::duplicate_of(seq),
            _ => Receipt::of(progress.stored_seq, progress.rollup),
        };
        Ok(Some(receipt.for_batch(at.id, progress.last)))
    }

    fn open_fast_batch(&mut self, at: &Position, cx: &Context) -> ApiResult<Progress> {
        let is_first = at.seq == 1 && at.operation != Operation::Ping;
        refuse_if(!is_first, ApiError::FAST_BATCH_UNKNOWN, "batch publish ID unknown")?;
        let others = self.batches.fast.len();
        let place = cx.batch_quotas.fast_batches.claim(1);
        let _place = place.filter(|_| others < MAX_FAST_BATCHES_PER_STREAM).ok_or_else(|| {
            ApiError::of(ApiError::TOO_MANY_FAST_BATCHES, "batch publish too many inflight")
        })?;
        let Position { allows_gaps, most_per_ack, .. } = *at;
        // One that joins others starts slowly.
        let per_ack = if others > 0 { 1 } else { most_per_ack.min(MESSAGES_PER_ACK) };
        let progress = Progress { allows_gaps, per_ack, most_per_ack, ..Progress::default() };
        self.batches.fast.insert(at.id, FastBatch { progress, _place }, cx.clock.real_now);
        Ok(progress)
    }

    fn advance(
        &mut self,
        progress: &mut Progress,
        at: &Position,
        message: &Message,
        found: &PublishHeaders,
        cx: &mut Context,
    ) -> ApiResult<Outcome> {
        let (reply, is_ping) = (message.reply, at.operation == Operation::Ping);
        let (expected, next) = (progress.last + 1, at.seq + u64::from(is_ping));
        if next > expected || (next < expected && !is_ping) {
            let gap = json!({"type": "gap", "last_seq": expected, "seq": next});
            self.report(reply, &gap.to_string(), cx);
            if !progress.allows_gaps || next < expected {
                return Ok(Outcome::Ends);
            }
            progress.last = next - 1;
        }
        match at.operation {
            Operation::End => Ok(Outcome::Ends),
            Operation::Ping => {
                if next > expected {
                    self.pace(progress);
                }
                self.report(reply, &progress.ack(), cx);
                Ok(Outcome::Continues)
            }
            _ => self.store_in_fast_batch(progress, at, message, found, cx),
        }
    }

    fn store_in_fast_batch(
        &mut self,
        progress: &mut Progress,
        at: &Position,
        message: &Message,
        found: &PublishHeaders,
        cx: &mut Context,
    ) -> ApiResult<Outcome> {
        let (reply, commits) = (message.reply, at.operation == Operation::Commit);
        if at.seq == 1 && !commits && !self.config.no_ack {
            // It only gives the pace, so it waits for no sync.
            cx.router.send(reply, &Message::new(reply, &[], progress.ack().as_bytes()));
        }
        // A batch that fails at once is answered like a single message.
        let is_alone = at.seq == 1 && !at.allows_gaps;
        let original = match self.check_in_batch(message, found, &Earlier::default(), cx) {
            Ok(Checked::Accepted(accepted)) => {
                let receipt = self.apply(&accepted, true, cx);
                progress.stored_seq = receipt.seq;
                progress.rollup = receipt.rollup.or(progress.rollup);
                None
            }
            Ok(Checked::DuplicateOf(seq)) => Some(seq),
            Err(error) if is_alone => return Err(error),
            Err(error) => {
                let report = json!({"type": "err", "seq": at.seq, "error": error});
                self.report(reply, &report.to_string(), cx);
                let goes_on = at.allows_gaps && !commits;
                progress.last += u64::from(goes_on);
                return Ok(if goes_on { Outcome::Continues } else { Outcome::Ends });
            }
        };
        progress.last = at.seq;
        if (!commits || original.is_some()) && self.pace(progress) {
            self.report(reply, &progress.ack(), cx);
        }
        Ok(match original {
            _ if !commits => Outcome::Continues,
            Some(seq) if is_alone => Outcome::IsDuplicateOf(seq),
            _ => Outcome::Ends,
        })
    }

    /// True if an acknowledgement is due. Each one moves the pace towards the batch's fair share.
    fn pace(&self, progress: &mut Progress) -> bool {
        let Progress { last, acknowledged, per_ack, most_per_ack, .. } = *progress;
        if last - acknowledged < per_ack {
            return false;
        }
        progress.acknowledged = last - (last - acknowledged) % per_ack;
        let share = MESSAGES_PER_ACK / self.batches.fast.len() as u64;
        progress.per_ack = share.clamp(1, most_per_ack).clamp(per_ack / 2, per_ack * 2);
        true
    }

    fn report(&self, reply: &str, body: &str, cx: &mut Context) {
        if !self.config.no_ack {
            self.tell_publisher(&Message::new(reply, &[], body.as_bytes()), cx);
        }
    }
}

impl Progress {
    fn ack(&self) -> String {
        format!(r#"{{"type":"ack","seq":{},"msgs":{}}}"#, self.acknowledged, self.per_ack)
    }
}
