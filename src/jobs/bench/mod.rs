//! A load generator that is light enough to share a machine with the broker.
//!
//! All clients run on one thread, each on its own connection. They read the clock once for each
//! burst of messages and set no timers: one ticker shows the progress and notices a stall.

mod exchange;
mod fan_out;
mod latency;
mod meter;
mod pull;
mod workloads;

use std::time::Duration;

use bytes::Bytes;

use crate::client::{Connection, Traffic};
use crate::error::{Error, Result};
use crate::output::Ui;
use crate::protocol::message::{Message, Subject};
pub use latency::Latencies;

/// Enough for one disk sync to cover thousands, and below what makes a server refuse them.
const DEFAULT_BATCH_MESSAGES: u64 = 4000;
const DEFAULT_BATCH_BYTES: u64 = 4 << 20;
/// More than this under way to one client makes a broker drop it as slow.
const MAX_BATCH_BYTES: u64 = 16 << 20;

pub enum Work {
    Publish { subscribers: u64 },
    Subscribe,
    Request { answer_them: bool },
    StreamPublish,
    Consume { work_queue: bool },
    Ordered { one_subject: bool },
    Put,
    Get,
}

pub struct Plan {
    pub work: Work,
    /// Unique to this run, for the stream or bucket that it makes.
    pub name: String,
    /// With several subjects, what they start with.
    pub subject: String,
    pub subjects: u64,
    pub messages: u64,
    pub size: u64,
    pub clients: u64,
    /// How many messages each client has under way, or pulls at once.
    pub batch: Option<u64>,
    pub storage: String,
    pub replicas: u64,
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

    /// The load goes through async-nats, as an application's would, unless other programs answer it.
    pub fn traffic(&self) -> Traffic {
        match self.work {
            Work::Subscribe | Work::Request { answer_them: false } => Traffic::Messages,
            _ => Traffic::Api,
        }
    }

    pub fn batch(&self) -> u64 {
        self.batch.unwrap_or((self.roomy_batch() / self.clients).max(1))
    }

    fn roomy_batch(&self) -> u64 {
        (DEFAULT_BATCH_BYTES / self.size.max(1)).clamp(1, DEFAULT_BATCH_MESSAGES)
    }

    fn check(&self, max_payload: usize) -> Result<()> {
        if self.size > max_payload as u64 {
            return Err(Error::usage(format!(
                "--size is over the broker's limit of {max_payload}"
            )));
        }
        if self.batch() > 1 && self.batch() * self.size > MAX_BATCH_BYTES {
            return Err(Error::usage("--batch times --size is over 16 MiB"));
        }
        Ok(())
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
struct Load {
    subjects: Vec<Subject>,
    body: Bytes,
}

impl Load {
    fn new(stem: &str, subjects: u64, size: u64) -> Self {
        let subjects = match subjects {
            1 => vec![stem.into()],
            count => (0..count).map(|number| format!("{stem}.{number}").into()).collect(),
        };
        Self { subjects, body: vec![b'x'; size as usize].into() }
    }

    fn subject(&self, message: u64) -> Subject {
        self.subjects[(message % self.subjects.len() as u64) as usize].clone()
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
