//! A stream as a mirror or a source of others.

use super::copier::Copier;
use super::followers::Link;
use super::{IngestKind, Receipt, Stream};
use crate::broker::context::Context;
use crate::broker::errors::ApiResult;
use crate::broker::keys::StreamKey;
use crate::broker::limits::{MAX_SEQUENCE, MAX_UNCOMMITTED};
use crate::protocol::api::Source;
use crate::protocol::wire::Message;
use crate::store::{SourcePosition, StoredMessage};

/// What was last heard of an origin on another server.
pub struct RemoteOrigin {
    pub last_contact: Option<i64>,
    pub lag: u64,
    pub error: Option<String>,
    /// A message was refused since, so those sent behind it must not jump the gap.
    pub has_gap: bool,
}

impl Stream {
    pub fn copier_for(&self, source: &Source) -> Copier {
        Copier::new(source, self.config.mirror.is_some())
    }

    /// Works out where this stream, at `key`, goes on copying from `origin`.
    pub fn start_following(
        &mut self,
        key: StreamKey,
        source: &Source,
        origin: &mut Stream,
    ) -> Link {
        let copier = self.copier_for(source);
        // A restored position names no origin, and belongs to the first that turns up.
        if let Some(&SourcePosition { origin: 0, seq }) = self.log.positions().get(&copier.key) {
            self.log.set_position(&copier.key, SourcePosition { origin: origin.id(), seq });
        }
        let saved = self
            .log
            .positions()
            .get(&copier.key)
            .copied()
            .filter(|saved| saved.origin == origin.id());
        let (own_last, origin_totals) = (self.log.totals().last_seq, origin.log.totals());
        let before_start = source.opt_start_seq.min(MAX_SEQUENCE).saturating_sub(1);
        let start = match (saved, source.opt_start_time) {
            // A memory stream can come back from a reboot shorter than it was.
            (Some(saved), _) => saved.seq.min(origin_totals.last_seq.max(before_start)),
            // It was restored, or its origin was made anew. As in nats-server, it goes on from its own end.
            (None, _) if copier.is_mirror && own_last > 0 => own_last,
            (None, Some(time)) if source.opt_start_seq == 0 => origin.log.seq_at_time(time.0) - 1,
            (None, _) => before_start,
        };
        if saved.is_none() {
            self.log.set_position(&copier.key, SourcePosition { origin: origin.id(), seq: start });
            let skipped = start.max(origin_totals.first_seq.saturating_sub(1));
            if copier.is_mirror && skipped > own_last {
                self.log.skip_to(skipped, 0, &[]);
            }
        }
        // A crash may have come between a copy's sync and the origin's letting go of the message.
        let released = if saved.is_some() { 0 } else { start };
        Link::new((key, self.id()), copier, source.filters(), start, released)
    }

    /// Whether it must take no more copies until the next commit.
    pub fn must_postpone_copies(&self) -> bool {
        self.log.batch_size() > MAX_UNCOMMITTED * 2 || self.must_wait_to_store()
    }

    /// Stores a copy of an origin's message, and in the same commit its new position there.
    pub fn store_copy(
        &mut self,
        copier: &Copier,
        original: &StoredMessage,
        position: SourcePosition,
        cx: &mut Context,
    ) -> ApiResult<Receipt> {
        let kind = match copier.is_mirror {
            true => IngestKind::Mirrored { seq: original.seq, time: original.time },
            false => IngestKind::Sourced,
        };
        let (subject, headers) = (
            copier.subject(original.subject, &mut cx.rng),
            copier.headers(original, position.origin),
        );
        let receipt = self.ingest(&Message::new(&subject, &headers, original.body), kind, cx)?;
        self.log.set_position(&copier.key, position);
        Ok(receipt)
    }
}
