//! Storing a message, in two steps. Checking changes nothing, and applying cannot fail.

use super::checks::{Accepted, Checked, IngestKind};
use super::cleanup::CleanupId;
use super::publish_headers::Rollup;
use super::{Purge, Stream};
use crate::broker::context::Context;
use crate::broker::errors::ApiResult;
use crate::broker::pending_replies::OnFailure;
use crate::broker::reserved::is_reserved_destination;
use crate::protocol::api::Time;
use crate::protocol::subject;
use crate::protocol::wire::Message;
use crate::protocol::wire::headers::Builder;
use crate::store::StoredMessage;

#[derive(Debug, Clone, Copy)]
pub struct Receipt {
    pub seq: u64,
    pub is_duplicate: bool,
    /// Its rollup, if that is still removing messages.
    pub rollup: Option<CleanupId>,
}

impl Receipt {
    pub fn duplicate_of(seq: u64) -> Self {
        Self { seq, is_duplicate: true, rollup: None }
    }
}

impl Stream {
    pub fn ingest(
        &mut self,
        message: &Message,
        kind: IngestKind,
        cx: &mut Context,
    ) -> ApiResult<Receipt> {
        cx.turn.spend_on_message(message.body.len());
        Ok(match self.check(message, kind, cx)? {
            Checked::Accepted(accepted) => self.apply(&accepted, cx),
            Checked::DuplicateOf(seq) => Receipt::duplicate_of(seq),
        })
    }

    fn apply(&mut self, accepted: &Accepted, cx: &mut Context) -> Receipt {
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
            self.consumers.note_stored(seq, message.subject, cx);
            self.followers.note_stored(seq, message.subject);
            self.make_room(message.subject, cx);
        } else {
            self.log.skip_to(seq, time, message.id);
        }
        let rollup = accepted.rollup.and_then(|rollup| {
            let filter = matches!(rollup, Rollup::Subject).then_some(message.subject);
            self.start_purge(Purge { filter, before: Some(seq), keep: None }, false, cx).err()
        });
        Receipt { seq, is_duplicate: false, rollup }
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
