//! What a stream does for its consumers: adding, changing, deleting and polling them.

use serde_json::json;

use super::Stream;
use super::cleanup::CleanupId;
use crate::broker::consumer::Consumer;
use crate::broker::context::Context;
use crate::broker::errors::{ApiResult, consumer_not_found, store_failed};
use crate::broker::events::Event;
use crate::broker::keys::{ClientId, ConsumerAddress, ConsumerKey};
use crate::protocol::api::{AckPolicy, AckSubject, ConsumerConfig};
use crate::protocol::wire::Message;
use crate::store::{Cursor, Log};

const UNREADABLE: &str =
    "its saved settings cannot be read; add it again to go on from its position, or delete it";

impl Stream {
    fn next_address(&self) -> ConsumerAddress {
        ConsumerAddress { stream: self.key, consumer: self.consumers.vacant_key() }
    }

    pub(super) fn restore_consumers(&mut self, cursors: Vec<Cursor>, cx: &mut Context) {
        for cursor in cursors {
            match Consumer::restore(
                cursor,
                self.label.clone(),
                self.next_address(),
                &self.log,
                cx.now,
            ) {
                Ok(consumer) if consumer.outlived_its_memory(cx) => {
                    self.log.forget_cursor(consumer.name());
                    self.queue_release(consumer.wanted());
                }
                Ok(mut consumer) => {
                    consumer.adopt(cx);
                    self.consumers.insert(consumer, cx);
                }
                Err(cursor) => {
                    self.consumers.unreadable.insert(cursor.name.clone(), *cursor);
                }
            }
        }
    }

    pub(super) fn report_unreadable_consumers(&self, cx: &mut Context) {
        for name in self.consumers.unreadable.keys() {
            cx.notify(&self.label.name, format_args!("consumer {name}: {UNREADABLE}"));
        }
    }

    pub fn consumer_key(&self, name: &str) -> ApiResult<ConsumerKey> {
        self.consumers.find(name).ok_or_else(|| {
            match self.consumers.unreadable.contains_key(name) {
                true => store_failed(format_args!("consumer {name}: {UNREADABLE}")),
                false => consumer_not_found(),
            }
        })
    }

    pub fn consumer(&mut self, name: &str) -> ApiResult<(&mut Consumer, &mut Log)> {
        let consumer = self.consumers.get_mut(self.consumer_key(name)?);
        Ok((consumer.ok_or_else(consumer_not_found)?, &mut self.log))
    }

    /// Adds a consumer whose configuration has been checked. It takes over the position of an
    /// unreadable one of its name.
    pub fn add_consumer(&mut self, config: ConsumerConfig, cx: &mut Context) {
        let (label, address) = (self.label.clone(), self.next_address());
        let cursor = self.consumers.unreadable.remove(&config.name);
        let consumer = Consumer::create(config, cursor, label, address, &mut self.log, cx);
        consumer.announce(Event::CONSUMER_CREATED, json!({"action": "create"}), cx);
        self.consumers.insert(consumer, cx);
    }

    /// Gives a consumer a configuration that has been checked.
    pub fn configure_consumer(
        &mut self,
        key: ConsumerKey,
        config: ConsumerConfig,
        cx: &mut Context,
    ) -> Option<CleanupId> {
        let old = self.consumers.get(key)?;
        let given_up = (old.config().filters() != config.filters()).then(|| old.wanted());
        self.consumers.configure(key, config, &mut self.log, cx);
        self.lose_interest(given_up?, cx)
    }

    /// Starts a consumer over from `seq`, or from its first unacknowledged message, and gives where.
    pub fn reset_consumer(
        &mut self,
        name: &str,
        seq: Option<u64>,
        cx: &mut Context,
    ) -> ApiResult<(u64, Option<CleanupId>)> {
        let (consumer, log) = self.consumer(name)?;
        let given_up = consumer.wanted();
        let seq = consumer.reset(seq, log)?;
        // As in nats-server, a reset past the end, which is probably a slip, costs no messages.
        let is_past_the_end = seq > log.totals().last_seq + 1;
        Ok((seq, if is_past_the_end { None } else { self.lose_interest(given_up, cx) }))
    }

    pub fn delete_consumer(
        &mut self,
        name: &str,
        cx: &mut Context,
    ) -> ApiResult<Option<CleanupId>> {
        let given_up = if self.consumers.unreadable.remove(name).is_some() {
            (0, Vec::new())
        } else {
            let mut consumer = self.consumers.remove(self.consumer_key(name)?, cx);
            consumer.announce_deletion(cx);
            let wanted = consumer.wanted();
            if consumer.is_large() {
                cx.discarded.push(Box::new(consumer));
            }
            wanted
        };
        self.log.forget_cursor(name);
        self.followers.wake_for_consumer(name, "");
        Ok(self.lose_interest(given_up, cx))
    }

    /// Acts on a message sent to a delivery's reply subject. False if no such consumer takes acks.
    pub fn acknowledge(
        &mut self,
        ack: &AckSubject,
        message: &Message,
        from: ClientId,
        cx: &mut Context,
    ) -> bool {
        let consumer =
            self.consumers.find(ack.consumer).and_then(|key| self.consumers.get_mut(key));
        let takes_acks = |policy| matches!(policy, AckPolicy::Explicit | AckPolicy::All);
        let Some(consumer) = consumer.filter(|it| takes_acks(it.config().ack_policy)) else {
            return false;
        };
        consumer.note_client(from, cx);
        if cx.chaos.is_some() && consumer.loses_ack(ack, message.body, cx) {
            return false;
        }
        if let Some(request) = consumer.acknowledge(ack, message, &mut self.acknowledged, cx) {
            consumer.take_pull(&request, from, &mut self.log, cx);
        }
        self.release_acknowledged(cx);
        true
    }

    /// Acts on a reader's answer to flow control. False if there is no such consumer.
    pub fn answer_flow_request(&mut self, name: &str, answer: &Message, cx: &mut Context) -> bool {
        let consumer = self.consumers.find(name).and_then(|key| self.consumers.get_mut(key));
        let Some(consumer) = consumer else { return false };
        consumer.answer_flow_request(answer, &mut self.acknowledged, cx);
        self.release_acknowledged(cx);
        true
    }

    /// Polls the consumers that have something to do, until the turn is over.
    pub(super) fn poll_consumers(&mut self, cx: &mut Context) {
        for _ in 0..self.consumers.schedule.wake_due(cx.now) {
            let Some(key) = self.consumers.schedule.next_ready() else { break };
            let Some(consumer) = self.consumers.get_for_poll(key) else { continue };
            let target = &consumer.config().deliver_subject;
            consumer.set_followed(self.followers.wake_for_consumer(consumer.name(), target));
            let next = consumer.poll(&mut self.log, &mut self.acknowledged, cx);
            let abandoned = consumer.is_abandoned(cx.now).then(|| consumer.name().to_owned());
            let skipped = consumer
                .end_snapshot_if_passed()
                .then(|| (0, consumer.config().filters().to_vec()));
            self.consumers.schedule.wake_by(key, next.deadline);
            if next.after_sync {
                self.consumers.wake_after_sync(key);
            }
            self.release_acknowledged(cx);
            if let Some(skipped) = skipped {
                self.lose_interest(skipped, cx);
            }
            if let Some(name) = abandoned {
                // It was just there, so this cannot fail.
                let _ = self.delete_consumer(&name, cx);
            }
            if cx.turn.is_over() {
                break;
            }
        }
    }
}
