//! What every part of the broker is handed: the time, the ways to send, and its share of the thread.

use std::sync::Arc;

use rand::distr::{Alphanumeric, SampleString};
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::chaos::Chaos;
use super::clock::Clock;
use super::events::Event;
use super::host::Host;
use super::keys::{ClientId, Privilege};
use super::limits::STEPS_PER_TURN;
use super::pending_replies::{Condition, OnFailure, PendingReplies};
use super::quotas::Usage;
use super::router::Router;
use super::stream::BatchQuotas;
use crate::protocol::api::{self, Time, merge};
use crate::protocol::wire::Message;
use crate::protocol::wire::headers::Builder;

pub struct Context {
    pub now: i64,
    pub clock: Clock,
    pub chaos: Option<Box<Chaos>>,
    pub host: Host,
    pub router: Router,
    pub pending_replies: PendingReplies,
    pub rng: SmallRng,
    pub turn: Turn,
    pub batch_quotas: BatchQuotas,
    pub usage: Option<Box<Usage>>,
    /// What is no longer needed, and would take too long to free on the broker's thread.
    pub discarded: Vec<Box<dyn Send>>,
    /// Lines for the broker's log.
    pub log: Vec<String>,
    /// What clients were not permitted to do, also for the log.
    pub denials: Vec<(ClientId, String)>,
}

/// Counts the work done since other clients were last served. A step is about what handling one
/// small message costs.
#[derive(Default)]
pub struct Turn {
    steps: usize,
}

impl Turn {
    pub fn spend(&mut self, steps: usize) {
        self.steps += steps;
        crate::store::work::count(steps);
    }

    pub fn spend_on_message(&mut self, bytes: usize) {
        self.spend(1 + bytes / 1024);
    }

    pub fn is_over(&self) -> bool {
        self.steps >= STEPS_PER_TURN
    }
}

/// How replies and events name a stream.
#[derive(Clone)]
pub struct StreamLabel {
    /// Also the time of its creation.
    pub id: u64,
    pub name: Arc<str>,
}

impl Context {
    pub fn new(host: Host, now: i64) -> Self {
        let mut rng = SmallRng::seed_from_u64(host.seed);
        let router = Router::new(rng.random());
        let (pending_replies, turn, batch_quotas, discarded, log, denials) = Default::default();
        let usage = Usage::for_limits(&host.account.limits);
        let mut clock = Clock::default();
        Self {
            now: clock.set(now),
            clock,
            chaos: None,
            host,
            router,
            pending_replies,
            rng,
            turn,
            batch_quotas,
            usage,
            discarded,
            log,
            denials,
        }
    }

    /// Letters and digits, which suit any name or subject.
    pub fn random_name(&mut self, length: usize) -> String {
        Alphanumeric.sample_string(&mut self.rng, length)
    }

    /// Sends once the changes so far are on disk. Nothing is sent to an empty subject.
    pub fn send_after_commit(
        &mut self,
        stream: Option<u64>,
        on_failure: OnFailure,
        message: &Message,
    ) {
        if !message.subject.is_empty() {
            self.pending_replies.push(Condition { stream, on_failure }, message);
        }
    }

    /// Sends a message of headers alone, at once.
    pub fn send_status(&mut self, to: &str, status: Builder) {
        self.router.send(to, &Message::new(to, &status.finish(), &[]));
    }

    /// Publishes an event of a stream, or of one of its consumers.
    pub fn announce(
        &mut self,
        event: Event,
        stream: &StreamLabel,
        consumer: Option<&str>,
        details: Value,
    ) {
        self.turn.spend(4);
        let mut subject = format!("$JS.EVENT.{}.{}", event.0, stream.name);
        let (kind, id) = (format!("io.nats.jetstream.{}", event.1), self.random_name(22));
        let mut body =
            json!({"type": kind, "id": id, "timestamp": Time(self.now), "stream": &*stream.name});
        if let Some(consumer) = consumer {
            subject.extend([".", consumer]);
            body["consumer"] = consumer.into();
        }
        merge(&mut body, details);
        if let Some(domain) = &self.host.domain {
            body["domain"] = domain.as_str().into();
        }
        let body = body.to_string();
        self.send_after_commit(
            Some(stream.id),
            OnFailure::Nothing,
            &Message::new(&subject, &[], body.as_bytes()),
        );
    }

    /// `text` is the error that the client is sent.
    pub fn log_denied(&mut self, client: ClientId, text: &str) {
        self.denials.push((client, text.into()));
    }

    /// Tells the log about a stream, and the store's owner if a command is attached.
    pub fn notify(&mut self, stream: &str, text: impl std::fmt::Display) {
        let line = format!("stream {stream}: {text}");
        let notice = Message::new(api::NOTICE_SUBJECT, &[], line.as_bytes());
        self.router.send_in(Privilege::Owner, notice.subject, &notice);
        self.log.push(line);
    }
}
