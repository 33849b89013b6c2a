//! What streams and consumers use to reach the outside: the time, the router and the held queue.

use serde_json::{Value, json};

use super::held::{Condition, Held, OnFailure};
use super::router::Router;
use crate::protocol::api::{Time, merge};
use crate::protocol::subject::random_token;
use crate::protocol::wire::Message;
use crate::protocol::wire::headers::Builder;

#[derive(Default)]
pub struct Bus {
    pub now: i64,
    pub domain: String,
    pub router: Router,
    pub held: Held,
    /// Lines for the broker's log.
    pub log: Vec<String>,
}

/// The kinds of event that JetStream announces: the subject after `$JS.EVENT.`, and the type.
#[derive(Clone, Copy)]
pub struct Event(&'static str, &'static str);

impl Event {
    pub const STREAM_CREATED: Self = Self("ADVISORY.STREAM.CREATED", "advisory.v1.stream_action");
    pub const STREAM_UPDATED: Self = Self("ADVISORY.STREAM.UPDATED", "advisory.v1.stream_action");
    pub const STREAM_DELETED: Self = Self("ADVISORY.STREAM.DELETED", "advisory.v1.stream_action");
    pub const CONSUMER_CREATED: Self =
        Self("ADVISORY.CONSUMER.CREATED", "advisory.v1.consumer_action");
    pub const CONSUMER_DELETED: Self =
        Self("ADVISORY.CONSUMER.DELETED", "advisory.v1.consumer_action");
    pub const PAUSE: Self = Self("ADVISORY.CONSUMER.PAUSE", "advisory.v1.consumer_pause");
    pub const PINNED: Self = Self("ADVISORY.CONSUMER.PINNED", "advisory.v1.consumer_group_pinned");
    pub const UNPINNED: Self =
        Self("ADVISORY.CONSUMER.UNPINNED", "advisory.v1.consumer_group_unpinned");
    pub const MAX_DELIVERIES: Self =
        Self("ADVISORY.CONSUMER.MAX_DELIVERIES", "advisory.v1.max_deliver");
    pub const NAKED: Self = Self("ADVISORY.CONSUMER.MSG_NAKED", "advisory.v1.nak");
    pub const TERMINATED: Self = Self("ADVISORY.CONSUMER.MSG_TERMINATED", "advisory.v1.terminated");
    pub const ACK_SAMPLE: Self = Self("METRIC.CONSUMER.ACK", "metric.v1.consumer_ack");
}

impl Bus {
    /// Sends once the stream's changes so far are on disk. Nothing is sent to an empty subject.
    pub fn after_commit(&mut self, stream: u64, on_failure: OnFailure, message: &Message) {
        if !message.subject.is_empty() {
            self.held.push(Condition { stream, on_failure }, message);
        }
    }

    /// Sends a message of headers alone, at once.
    pub fn send_status(&mut self, to: &str, status: Builder) {
        self.router.send(to, &Message::new(to, &status.finish(), &[]));
    }

    /// Announces an event of a stream or, with a name in `consumer`, of one of its consumers.
    pub fn announce(
        &mut self,
        event: Event,
        (id, stream): (u64, &str),
        consumer: &str,
        details: Value,
    ) {
        let mut subject = format!("$JS.EVENT.{}.{stream}", event.0);
        let kind = format!("io.nats.jetstream.{}", event.1);
        let mut body = json!({"type": kind, "id": random_token(22), "timestamp": Time(self.now), "stream": stream});
        if !consumer.is_empty() {
            subject.extend([".", consumer]);
            body["consumer"] = consumer.into();
        }
        merge(&mut body, details);
        if !self.domain.is_empty() {
            body["domain"] = self.domain.as_str().into();
        }
        self.after_commit(
            id,
            OnFailure::Nothing,
            &Message::new(&subject, &[], body.to_string().as_bytes()),
        );
    }
}
