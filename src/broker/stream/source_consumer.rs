//! An origin's side of a source or a mirror that reads through one of its consumers (ADR-60).

use super::Stream;
use super::followers::{Link, Step};
use crate::broker::consumer::Consumer;
use crate::broker::context::Context;
use crate::broker::errors::{ApiResult, refuse_if, store_failed};
use crate::broker::keys::StreamKey;
use crate::protocol::api::{AckPolicy, ApiError};
use crate::protocol::wire::headers::Builder;
use crate::store::{SourcePosition, StoredMessage};

/// Whether `consumer` is one that the link's follower can read.
fn check(consumer: Option<&Consumer>, link: &Link) -> ApiResult<()> {
    let (kind, setup_failed, needs_policy) = match link.copier.is_mirror {
        true => ("mirror", ApiError::MIRROR_SETUP_FAILED, ApiError::MIRROR_NEEDS_FLOW_CONTROL),
        false => ("source", ApiError::SOURCE_SETUP_FAILED, ApiError::SOURCE_NEEDS_FLOW_CONTROL),
    };
    let config = consumer.ok_or_else(|| ApiError::of(setup_failed, "consumer not found"))?.config();
    let why = format_args!("stream {kind} consumer requires flow control ack policy");
    refuse_if(config.ack_policy != AckPolicy::FlowControl, needs_policy, why)?;
    let is_heard =
        link.consumer.as_ref().is_some_and(|it| it.deliver_subject == config.deliver_subject);
    refuse_if(!is_heard, setup_failed, "the consumer delivers to another subject")
}

impl Stream {
    /// Takes its followers' links, and has the consumers that they read see whether they come back.
    pub fn take_links(&mut self) -> Vec<Link> {
        let links = self.followers.take_links();
        for wanted in links.iter().filter_map(|link| link.consumer.as_ref()) {
            self.consumers.find(&wanted.name).into_iter().for_each(|key| self.consumers.wake(key));
        }
        links
    }

    /// Wakes the links whose consumers select the message that was just stored.
    pub(super) fn wake_links_of_consumers(&mut self) {
        for consumer in self.consumers.last_matched() {
            self.followers.wake_for_consumer(consumer.name(), "");
        }
    }

    /// How many messages a follower has yet to copy, and why it does not.
    pub fn follower_state(
        &mut self,
        follower: StreamKey,
        source_key: &str,
    ) -> Option<(u64, Option<ApiError>)> {
        let (link, is_behind) = self.followers.find(follower, source_key)?;
        let lag = match &link.consumer {
            Some(wanted) => {
                let consumer = self
                    .consumers
                    .find(&wanted.name)
                    .and_then(|key| self.consumers.get_for_poll(key));
                consumer.map_or(Some(0), |consumer| consumer.count_unread(&mut self.log))
            }
            None if is_behind => {
                self.log.in_slice(|log| log.count_from(link.scanned + 1, &link.filters))
            }
            None => Some(0),
        };
        // Until a long count is done, it lags by every sequence that it has not looked at.
        let unseen = self.log.totals().last_seq.saturating_sub(link.scanned);
        Some((lag.unwrap_or(unseen), link.error.clone()))
    }

    /// Acknowledges what the follower of link `at` has on disk, and copies one more message to it.
    /// `room` is whether the store takes messages.
    pub fn copy_through_consumer(
        &mut self,
        at: usize,
        follower: &mut Stream,
        room: ApiResult<()>,
        cx: &mut Context,
    ) -> Step {
        let step = self.try_copy_through_consumer(at, follower, room, cx);
        self.release_acknowledged(cx);
        step.unwrap_or_else(|error| {
            self.followers.note_refused(at, error);
            Step::Refused
        })
    }

    fn try_copy_through_consumer(
        &mut self,
        at: usize,
        follower: &mut Stream,
        room: ApiResult<()>,
        cx: &mut Context,
    ) -> ApiResult<Step> {
        let (origin, link, log) = (self.label.id, self.followers.link(at), &mut self.log);
        let key = link.consumer.as_ref().and_then(|it| self.consumers.find(&it.name));
        let consumer = key.and_then(|key| self.consumers.get_for_poll(key));
        let usable = check(consumer.as_deref(), link);
        let (Some(consumer), Ok(())) = (consumer, &usable) else {
            // It is woken again when the consumer is added or changed.
            self.followers.note_waiting(at, usable.err());
            return Ok(Step::CaughtUp);
        };
        consumer.set_followed(true);
        if !consumer.acknowledge_through(link.synced(), &mut self.acknowledged, cx) {
            return Ok(Step::Again);
        }
        let Some(next) = consumer.next_to_copy(link.scanned, log, cx) else {
            return Ok(Step::Again);
        };
        let Some(seq) = next else {
            self.followers.note_waiting(at, None);
            return Ok(Step::CaughtUp);
        };
        if seq <= link.scanned {
            // The consumer was reset. But a mirror cannot have had what is newer than all it holds.
            let is_newer =
                log.summary(seq).is_some_and(|it| it.time > follower.log.totals().last_time);
            let why = "the origin was made again, and a mirror cannot reuse its sequences";
            refuse_if(link.copier.is_mirror && is_newer, ApiError::MIRROR_SETUP_FAILED, why)?;
            consumer.note_copied(seq, cx.now);
            return Ok(Step::Again);
        }
        if follower.must_postpone_copies() {
            return Ok(Step::Postponed);
        }
        room?;
        let is_backlog = seq <= log.synced_seq();
        let stored =
            log.read(seq).ok_or_else(|| store_failed("the origin's message cannot be read"))?;
        let sized = consumer.config().headers_only.then(|| {
            Builder::extending(stored.headers).with("Nats-Msg-Size", stored.body.len()).finish()
        });
        let original =
            sized.as_ref().map_or(stored, |headers| StoredMessage { headers, body: &[], ..stored });
        follower.store_copy(&link.copier, &original, SourcePosition { origin, seq }, cx)?;
        consumer.note_copied(seq, cx.now);
        let step = Step::Copied(link.follower);
        self.followers.note_copied(at, seq, is_backlog);
        Ok(step)
    }
}
