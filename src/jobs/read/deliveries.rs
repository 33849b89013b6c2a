//! A consumer's deliveries on one connection: pulled in bounded batches, or pushed.

use std::collections::VecDeque;
use std::time::Duration;

use futures_util::StreamExt;
use serde_json::json;
use tokio::time::{Instant, sleep, timeout_at};

use super::{Received, flow_control_subject};
use crate::client::{Connection, Inbox, Subscription, arrived};
use crate::error::{Error, Result};
use crate::protocol::api::{AckPolicy, ConsumerConfig, ConsumerInfo, DeliverPolicy};
use crate::protocol::message::{Message, Status, Subject};

/// Bounds the memory of one pull, and stays far below what makes a server drop a slow client.
const MAX_PULL_BYTES: usize = 8 << 20;
/// A pull starts this small and grows while the link keeps up. Whatever is asked for queues in front
/// of every later answer, and on a slow link would make those time out.
const FIRST_PULL_BYTES: usize = 256 << 10;
/// A pull that is filled sooner than this lets the next be larger, and a later one makes it smaller.
const PULL_TIME: Duration = Duration::from_secs(1);
/// Room for the subjects of the largest message, which count towards a pull's bytes.
const SUBJECT_ROOM: usize = 16 << 10;
/// The most messages in a pull that cannot be bounded by its bytes, and the size assumed at first.
const MAX_COUNTED_PULL: usize = 1024;
const ASSUMED_SIZE: usize = 32 << 10;
/// Each pull ends this soon, so that a consumer that silently went away is noticed.
pub const LONGEST_PULL: Duration = Duration::from_secs(5);
/// What ends a pull that has no room for the next message.
const TOO_LARGE: &str = "Message Size Exceeds MaxBytes";
const BUSY_PAUSE: Duration = Duration::from_millis(100);

#[derive(PartialEq, Eq)]
pub enum Outcome {
    Ready,
    /// The consumer had nothing more to give in the time allowed.
    Quiet,
    /// Other readers have as many pulls waiting as the consumer allows.
    Busy,
    /// The consumer may be gone, or deliveries were lost on the way.
    Interrupted,
}

enum Channel {
    Pull(Inbox),
    Push(Subscription),
}

/// A pull that the server has not yet fully answered.
struct OpenPull {
    messages: u64,
    bytes: usize,
    untouched: bool,
    sent: Instant,
    deadline: Instant,
    /// The connection's activity when the deadline was set.
    activity: u64,
}

pub struct Deliveries {
    config: ConsumerConfig,
    pull_subject: String,
    channel: Channel,
    pulls: u64,
    pull_bytes: usize,
    most_pull_bytes: usize,
    /// The size of the last pull's largest message, if pulls must be bounded by their count alone.
    /// nats-server skips the last message of a subject when it does not fit a pull's bytes.
    largest: Option<usize>,
    open: Option<OpenPull>,
    ended: Option<Result<Outcome>>,
    pin: Option<String>,
    /// How many deliveries have come.
    pub received: u64,
    /// Whether this is the consumer's only reader ever, so that a gap is a loss.
    is_sole_reader: bool,
    has_gap: bool,
    /// Flow-control requests, answered only once the messages before them are taken.
    flow_control_replies: Vec<Subject>,
}

/// `value`, or a consumer's `limit` on it if that is set and lower.
fn within(value: u64, limit: i64) -> u64 {
    if limit > 0 { value.min(limit as u64) } else { value }
}

impl Deliveries {
    pub async fn open(connection: &Connection, consumer: &ConsumerInfo) -> Result<Self> {
        let config = consumer.config.clone();
        let channel = if config.is_push() {
            let group = Some(config.deliver_group.as_str()).filter(|group| !group.is_empty());
            Channel::Push(connection.subscribe(&config.deliver_subject, group).await?)
        } else {
            Channel::Pull(Inbox::new(connection).await?)
        };
        let operation = format!("CONSUMER.MSG.NEXT.{}.{}", consumer.stream_name, consumer.name);
        let pull_subject = connection.api_subject(&operation);
        let roomy = MAX_PULL_BYTES.max(connection.max_payload() + SUBJECT_ROOM);
        let most_pull_bytes = within(roomy as u64, config.max_bytes) as usize;
        let may_skip =
            config.deliver_policy == DeliverPolicy::LastPerSubject && !connection.is_bundled();
        Ok(Self {
            config,
            pull_subject,
            channel,
            pulls: 0,
            pull_bytes: FIRST_PULL_BYTES.min(most_pull_bytes),
            most_pull_bytes,
            largest: may_skip.then_some(ASSUMED_SIZE),
            open: None,
            ended: None,
            pin: None,
            received: 0,
            is_sole_reader: false,
            has_gap: false,
            flow_control_replies: Vec::new(),
        })
    }

    /// For a new consumer that nobody else reads. Nothing after a lost delivery is handed on.
    pub fn sole_reader(self) -> Self {
        Self { is_sole_reader: true, ..self }
    }

    fn subscription(&mut self) -> &mut Subscription {
        match &mut self.channel {
            Channel::Pull(inbox) => &mut inbox.replies,
            Channel::Push(subscription) => subscription,
        }
    }

    /// Waits until `ready` has something, for about `max_wait`. A zero wait takes only what
    /// the consumer has now.
    pub async fn wait(
        &mut self,
        connection: &Connection,
        ready: &mut VecDeque<Received>,
        wanted: u64,
        max_wait: Duration,
    ) -> Result<Outcome> {
        let quiet_at = Instant::now() + max_wait;
        loop {
            self.gather(ready);
            if !ready.is_empty() {
                return Ok(Outcome::Ready);
            }
            if self.has_gap {
                return Ok(Outcome::Interrupted);
            }
            if let Some(outcome) = self.ended.take() {
                if matches!(outcome, Ok(Outcome::Busy)) {
                    sleep(BUSY_PAUSE).await;
                }
                return outcome;
            }
            while let Some(request) = self.flow_control_replies.pop() {
                connection.send(request, None, "").await?;
            }
            if self.open.is_none() {
                self.pull(connection, wanted, max_wait).await?;
            }
            let deadline = self.open.as_ref().map_or(quiet_at, |pull| pull.deadline);
            match connection.guard(timeout_at(deadline, self.subscription().next())).await? {
                Ok(message) => self.handle_reply(message.ok_or_else(|| connection.lost())?, ready),
                Err(_) => match &mut self.open {
                    Some(pull) if pull.activity != connection.activity() => {
                        pull.activity = connection.activity();
                        pull.deadline = Instant::now() + connection.target.timeout;
                    }
                    open => {
                        return Ok(open.take().map_or(Outcome::Quiet, |_| Outcome::Interrupted));
                    }
                },
            }
        }
    }

    /// Moves what has arrived into `ready`.
    pub fn gather(&mut self, ready: &mut VecDeque<Received>) {
        while let Some(message) = arrived(self.subscription()) {
            self.handle_reply(message, ready);
        }
    }

    /// Stops the deliveries, and moves those that were under way into `ready`.
    pub async fn stop(&mut self, connection: &Connection, ready: &mut VecDeque<Received>) {
        let drain = async {
            if self.subscription().drain().await.is_ok() {
                while let Some(message) = self.subscription().next().await {
                    self.handle_reply(message, ready);
                }
            }
        };
        // Whatever is missed here comes again after the ack wait.
        let _ = connection.guard_briefly(drain).await;
    }

    async fn pull(
        &mut self,
        connection: &Connection,
        wanted: u64,
        max_wait: Duration,
    ) -> Result<()> {
        let Channel::Pull(inbox) = &self.channel else { return Ok(()) };
        let (mut messages, mut bytes) = (within(wanted, self.config.max_batch), self.pull_bytes);
        let mut request = json!({"batch": messages, "max_bytes": bytes});
        if let Some(largest) = &mut self.largest {
            let size = Some(std::mem::take(largest)).filter(|size| *size > 0);
            let fitting = (bytes / size.unwrap_or(ASSUMED_SIZE)).clamp(1, MAX_COUNTED_PULL);
            (messages, bytes) = (messages.min(fitting as u64), usize::MAX);
            request = json!({ "batch": messages });
        }
        if max_wait.is_zero() {
            request["no_wait"] = json!(true);
        } else {
            request["expires"] = json!(within(max_wait.as_nanos() as u64, self.config.max_expires));
        }
        if let Some(group) = self.config.priority_groups.first() {
            request["group"] = json!(group);
        }
        if let Some(pin) = &self.pin {
            request["id"] = json!(pin);
        }
        self.pulls += 1;
        let reply = inbox.subject(self.pulls);
        connection.send(&*self.pull_subject, Some(reply), request.to_string()).await?;
        let (sent, activity) = (Instant::now(), connection.activity());
        let deadline = sent + max_wait + connection.target.timeout;
        self.open = Some(OpenPull { messages, bytes, untouched: true, sent, deadline, activity });
        Ok(())
    }

    fn handle_reply(&mut self, message: Message, ready: &mut VecDeque<Received>) {
        let size = message.subject.as_bytes().len()
            + message.reply.as_deref().map_or(0, str::len)
            + message.size();
        let (mut received, number) = match Received::delivery(message) {
            Ok(delivery) => delivery,
            Err(other) => return self.handle_status(&other),
        };
        self.has_gap |= self.is_sole_reader && number != self.received + 1;
        if self.has_gap {
            return;
        }
        self.received += 1;
        self.largest = self.largest.map(|largest| largest.max(size));
        if let Some(pull) = &mut self.open {
            pull.messages -= 1;
            pull.bytes = pull.bytes.saturating_sub(size);
            pull.untouched = false;
            if let Some(pull) = self
                .open
                .take_if(|pull| pull.messages == 0 || pull.bytes == 0)
                .filter(|it| it.bytes == 0 || self.largest.is_some())
            {
                self.resize_pulls(&pull);
            }
        }
        if !self.config.priority_groups.is_empty()
            && let Some(pin) = received.message.header("Nats-Pin-Id")
        {
            self.pin = Some(pin.into());
        }
        received.ack.take_if(|_| self.config.ack_policy == AckPolicy::None);
        ready.push_back(received);
    }

    /// After a pull that used up its bytes, or had too few for one message.
    fn resize_pulls(&mut self, pull: &OpenPull) {
        let is_quick = pull.untouched || pull.sent.elapsed() < PULL_TIME;
        let bytes = if is_quick {
            self.pull_bytes * 2
        } else {
            (self.pull_bytes / 2).max(FIRST_PULL_BYTES)
        };
        self.pull_bytes = bytes.min(self.most_pull_bytes);
    }

    fn handle_status(&mut self, wire: &Message) {
        let Some(Status { code, description }) = wire.status() else { return };
        if code == 100 {
            return self.flow_control_replies.extend(flow_control_subject(wire));
        }
        if matches!(&self.channel, Channel::Pull(inbox) if inbox.number(wire) != Some(self.pulls)) {
            return;
        }
        // A replicated consumer's deliveries wait for their quorum, and the end of their pull can overtake them.
        if let Some(unsent) = wire.header("Nats-Pending-Messages").and_then(|it| it.parse().ok())
            && matches!(description, "Batch Completed" | "Request Timeout" | TOO_LARGE)
            && let Some(pull) = self.open.as_mut().filter(|pull| pull.messages > unsent)
        {
            pull.messages -= unsent;
            return;
        }
        let pull = self.open.take();
        let may_fit =
            pull.as_ref().is_none_or(|it| !it.untouched) || self.pull_bytes < self.most_pull_bytes;
        if let Some(pull) = pull.filter(|_| description == TOO_LARGE) {
            self.resize_pulls(&pull);
        }
        self.ended = match (code, description) {
            (408, "Requests Pending") | (409, "Exceeded MaxWaiting") => Some(Ok(Outcome::Busy)),
            (408, "Interest Expired") => Some(Ok(Outcome::Interrupted)),
            (404 | 408, _) => Some(Ok(Outcome::Quiet)),
            (409, "Batch Completed") => None,
            (409, TOO_LARGE) if may_fit => None,
            (423, _) => self.pin.take().is_none().then_some(Ok(Outcome::Interrupted)),
            (503, _) | (409, "Consumer Deleted" | "Server Shutdown" | "Leadership Change") => {
                Some(Ok(Outcome::Interrupted))
            }
            (409, TOO_LARGE) => Some(Err(Error::failed(format!(
                "the next message is larger than the {} bytes that the consumer allows a pull",
                self.config.max_bytes
            ))
            .hint("`natsy consumer edit --max-pull-bytes` raises the limit"))),
            _ => Some(Err(Error::failed(format!(
                "the consumer refused a pull: {code} {description}"
            )))),
        };
    }
}
