//! A load generator that is light enough to share a machine with the broker.
//!
//! All clients run on one thread, each on its own connection. They read the clock once for each
//! burst of messages and, unless they are paced, set no timers: one ticker shows the progress and
//! notices a stall.

mod batches;
mod exchange;
mod fan_out;
mod latency;
mod meter;
mod pacer;
mod pull;
mod reading;
mod serve;
mod stream;
mod workloads;

use std::time::Duration;

use bytes::Bytes;

use crate::client::Connection;
use crate::error::{Error, Result};
use crate::jobs::settings::Patch;
use crate::output::Ui;
use crate::protocol::api::AckPolicy;
use crate::protocol::message::{Headers, MSG_ID, Message, Subject};
pub use latency::Latencies;
use pacer::Pacer;
pub use stream::Kept;

/// Enough for one disk sync to cover thousands, and below what makes a server refuse them.
const DEFAULT_BATCH_MESSAGES: u64 = 4000;
const DEFAULT_BATCH_BYTES: u64 = 4 << 20;
/// More than this under way to one client makes a broker drop it as slow.
const MAX_BATCH_BYTES: u64 = 16 << 20;

#[derive(Default)]
pub enum Work {
    Publish {
        subscribers: u64,
    },
    #[default]
    Subscribe,
    Request {
        answer_them: bool,
    },
    /// Answers another process's requests, each after a delay.
    Serve {
        delay: Duration,
    },
    StreamPublish,
    Atomic,
    Fast {
        outstanding_acks: u64,
    },
    Consume(Consuming),
    Ordered {
        one_subject: bool,
    },
    DirectGet,
    Put,
    Get,
}

pub struct Consuming {
    /// An existing consumer to read through.
    pub consumer: Option<String>,
    pub acks: Option<AckPolicy>,
    /// Waits for the confirmation of each acknowledgement.
    pub confirms_each: bool,
    /// Has the next pull under way before the last has ended.
    pub pulls_ahead: bool,
}

#[derive(Default)]
pub struct Plan {
    pub work: Work,
    /// Unique to this run, for the stream, bucket or consumers that it makes.
    pub name: String,
    /// If the subjects are numbered, what they start with.
    pub subject: String,
    pub subjects: u64,
    pub is_numbered: bool,
    /// Takes the subjects at random, and not in turn.
    pub is_random: bool,
    pub messages: u64,
    pub size: u64,
    /// What to send instead of `size` bytes of filler.
    pub body: Option<Bytes>,
    pub headers: Headers,
    /// Gives each message a `Nats-Msg-Id` of its own.
    pub has_ids: bool,
    /// Fails unless the messages that another process wrote have this size.
    pub expected_size: Option<u64>,
    pub clients: u64,
    /// How many messages each client has under way, or pulls at once.
    pub batch: Option<u64>,
    /// The time from one of a client's messages to its next. Zero is as fast as it can.
    pub gap: Duration,
    /// What the stream or bucket must have.
    pub settings: Patch,
    pub kept: Option<Kept>,
    /// The subjects to read, if not all.
    pub filters: Vec<String>,
}

pub struct Bench<'a> {
    pub plan: &'a Plan,
    /// As many as [`Plan::connections`].
    pub connections: &'a [Connection],
    pub ui: &'a Ui,
    pub shows_progress: bool,
}

pub struct Measurement {
    pub messages: u64,
    pub bytes: u64,
    pub elapsed: Duration,
    pub latencies: Latencies,
    /// What each of the run's own subscribers got.
    pub received: Vec<u64>,
}

impl Plan {
    pub fn connections(&self) -> u64 {
        match self.work {
            Work::Publish { subscribers } => self.clients + subscribers,
            Work::Request { answer_them } => self.clients + u64::from(answer_them),
            _ => self.clients,
        }
    }

    /// Whether the messages come from elsewhere, so that the plan says nothing of them.
    pub fn reads_what_others_wrote(&self) -> bool {
        let reads = matches!(
            self.work,
            Work::Consume(_) | Work::Ordered { .. } | Work::DirectGet | Work::Get
        );
        matches!(self.work, Work::Subscribe | Work::Serve { .. }) || (reads && self.kept.is_some())
    }

    pub fn batch(&self) -> u64 {
        self.batch.unwrap_or((self.roomy_batch() / self.clients).max(1))
    }

    fn roomy_batch(&self) -> u64 {
        (DEFAULT_BATCH_BYTES / self.size.max(1)).clamp(1, DEFAULT_BATCH_MESSAGES)
    }

    fn check(&self, max_payload: usize) -> Result<()> {
        if self.size + self.headers.block().len() as u64 > max_payload as u64 {
            return Err(Error::usage(format!(
                "--size is over the broker's limit of {max_payload}"
            )));
        }
        if self.batch() > 1 && self.batch() * self.size > MAX_BATCH_BYTES {
            return Err(Error::usage("--batch times --size is over 16 MiB"));
        }
        Ok(())
    }

    /// Sends `rate` messages a second over all clients, and for `duration` if that is given.
    pub fn pace(&mut self, rate: u64, duration: Option<Duration>) {
        self.gap = Duration::from_secs(self.clients).div_f64(rate as f64);
        if let Some(duration) = duration {
            self.messages = (duration.as_secs_f64() * rate as f64).ceil() as u64;
        }
    }

    fn pacer(&self) -> Pacer {
        Pacer::new(self.gap)
    }

    /// The numbers of the messages that `client` sends.
    fn share(&self, client: usize) -> std::ops::Range<u64> {
        let edge = |client: usize| {
            (u128::from(self.messages) * client as u128 / u128::from(self.clients)) as u64
        };
        edge(client)..edge(client + 1)
    }
}

/// Made once, so that sending a message only counts references.
#[derive(Clone)]
pub struct Load {
    subjects: Vec<Subject>,
    is_random: bool,
    body: Bytes,
    headers: Headers,
    /// What each message's id starts with, if it has one.
    id_prefix: Option<String>,
}

impl Load {
    /// Numbered subjects are `stem` and a number, with nothing between.
    fn new(plan: &Plan, stem: &str) -> Self {
        let subjects = match plan.is_numbered {
            true => (0..plan.subjects).map(|number| format!("{stem}{number}").into()).collect(),
            false => vec![stem.into()],
        };
        Self {
            subjects,
            is_random: plan.is_random,
            body: plan.body.clone().unwrap_or_else(|| vec![b'x'; plan.size as usize].into()),
            headers: plan.headers.clone(),
            id_prefix: plan.has_ids.then(|| plan.name.clone()),
        }
    }

    fn subject(&self, message: u64) -> Subject {
        let count = self.subjects.len() as u64;
        let index = if self.is_random { rand::random_range(0..count) } else { message % count };
        self.subjects[index as usize].clone()
    }

    fn message(&self, number: u64, reply: Option<Subject>) -> Message {
        let mut headers = self.headers.clone();
        if let Some(prefix) = &self.id_prefix {
            headers.push(MSG_ID, format!("{prefix}-{number}"));
        }
        Message { reply, headers, ..Message::new(self.subject(number), self.body.clone()) }
    }
}

/// Queues a message with no timer around it. The caller watches the connection.
async fn send(
    connection: &Connection,
    subject: Subject,
    reply: Option<Subject>,
    payload: Bytes,
) -> Result<()> {
    connection.publish_unchecked(Message { reply, ..Message::new(subject, payload) }).await
}
