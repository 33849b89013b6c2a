//! A position in a stream, and reading on from it without consuming anything.
//!
//! A throw-away consumer is the fast way. Messages are got one by one where a consumer would
//! remove them (work queues, interest streams), or where limits or permissions allow none.

mod direct;
mod gets;

use std::collections::VecDeque;
use std::time::Duration;

use serde_json::{Value, json};
use tokio::time::{Instant, sleep, timeout};

use super::Received;
use super::deliveries::{Deliveries, LONGEST_PULL, Outcome};
use crate::client::{Connection, is_passing};
use crate::error::{Error, Kind, Result};
use crate::protocol::api::{self, Retention, StreamInfo, Time};
use crate::protocol::message::Message;
use crate::protocol::subject;

const MAX_BATCH: u64 = 16_384;
/// A cluster takes a moment to learn where a new consumer is.
const RETRY_PAUSE: Duration = Duration::from_millis(20);
/// A consumer that is not deleted in this time goes away by itself.
const CLEANUP_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Start {
    All,
    New,
    Last,
    LastPerSubject,
    Sequence(u64),
    Time(Time),
}

impl Start {
    /// The consumer settings that begin here.
    pub fn settings(self) -> Value {
        match self {
            Self::All => json!({"deliver_policy": "all"}),
            Self::New => json!({"deliver_policy": "new"}),
            Self::Last => json!({"deliver_policy": "last"}),
            Self::LastPerSubject => json!({"deliver_policy": "last_per_subject"}),
            Self::Sequence(seq) => {
                json!({"deliver_policy": "by_start_sequence", "opt_start_seq": seq})
            }
            Self::Time(time) => json!({"deliver_policy": "by_start_time", "opt_start_time": time}),
        }
    }
}

pub struct Cursor {
    stream: String,
    filters: Vec<String>,
    pub stop_at_end: bool,
    /// Asks for each message's size in a header, in place of its body.
    pub headers_only: bool,
    next_seq: u64,
    /// The stream's last sequence when reading began.
    end: u64,
    /// Up to the end, only each subject's last message is wanted.
    is_latest_only: bool,
    /// A consumer may then be put on a replica that is behind.
    is_replicated: bool,
    /// Set while messages are got one by one.
    by_get: Option<gets::ByGet>,
    is_direct: bool,
    consumer: Option<Consumer>,
    /// Since when nothing has come, though there is more.
    stalled_since: Option<Instant>,
    pub ready: VecDeque<Received>,
}

struct Consumer {
    name: String,
    deliveries: Deliveries,
    /// It took the subjects' last messages anew, so it skips changes since reading began.
    is_second_snapshot: bool,
    /// With its last delivery, it said that more were to come.
    has_announced_more: bool,
}

impl Cursor {
    /// No `filters` means every subject.
    pub async fn open(
        connection: &Connection,
        stream: &StreamInfo,
        filters: &[String],
        start: Start,
        stop_at_end: bool,
    ) -> Result<Self> {
        let filters = subject::spelled_out(filters);
        let (name, end) = (stream.config.name.clone(), stream.state.last_seq);
        let next_seq = match start {
            Start::All | Start::LastPerSubject => 1,
            Start::New => end.saturating_add(1),
            Start::Sequence(seq) => seq,
            Start::Time(time) => connection.sequence_at(stream, time).await?,
            Start::Last => {
                let mut last = None;
                for filter in &filters {
                    last = last.max(
                        connection.last_message(&name, filter).await?.as_ref().map(Message::seq),
                    );
                }
                last.unwrap_or(end.saturating_add(1))
            }
        };
        Ok(Self {
            stream: name,
            filters,
            stop_at_end,
            headers_only: false,
            next_seq,
            end,
            is_latest_only: start == Start::LastPerSubject,
            is_replicated: stream.cluster.as_ref().is_some_and(|it| !it.replicas.is_empty()),
            by_get: (stream.config.retention != Retention::Limits).then(Default::default),
            is_direct: false,
            consumer: None,
            stalled_since: None,
            ready: VecDeque::new(),
        })
    }

    /// Takes one step, which may add to `ready`. Gives whether the end was reached.
    pub async fn advance(&mut self, connection: &Connection, wanted: u64) -> Result<bool> {
        if self.is_direct {
            self.get_batch(connection, wanted).await
        } else if self.by_get.is_some() {
            self.get_one(connection).await
        } else if self.consumer.is_none() {
            self.create_consumer(connection).await.map(|()| false)
        } else {
            self.pull(connection, wanted).await
        }
    }

    /// Leaves a consumer that may have lost deliveries. The next one goes on from the position.
    pub fn forget_consumer(&mut self) {
        self.consumer = None;
    }

    pub async fn delete_consumer(&mut self, connection: &Connection) {
        if let Some(name) = self.consumer.take().map(|consumer| consumer.name) {
            let _ = timeout(CLEANUP_TIMEOUT, connection.delete_consumer(&self.stream, &name)).await;
        }
    }

    fn is_in_snapshot(&self, seq: u64) -> bool {
        self.is_latest_only && seq <= self.end
    }

    async fn create_consumer(&mut self, connection: &Connection) -> Result<()> {
        let is_snapshot = self.is_in_snapshot(self.next_seq);
        let start =
            if is_snapshot { Start::LastPerSubject } else { Start::Sequence(self.next_seq) };
        let (name, mut config) = (subject::unique_id(), start.settings());
        let throw_away = json!({
            "name": name, "ack_policy": "none", "mem_storage": true, "num_replicas": 1,
            "headers_only": self.headers_only,
        });
        api::merge(&mut config, throw_away);
        let overlaps = |(index, filter): (usize, &String)| {
            self.filters[..index].iter().any(|other| subject::overlap(filter, other))
        };
        match self.filters.as_slice() {
            [only] => config["filter_subject"] = json!(only),
            // Servers refuse filters that overlap, so then `pull` alone does the choosing.
            _ if self.filters.iter().enumerate().any(overlaps) => {
                config["filter_subject"] = json!(">")
            }
            many => config["filter_subjects"] = json!(many),
        }
        match connection.create_consumer(&self.stream, &name, &config).await {
            Ok(info) => {
                let deliveries = Deliveries::open(connection, &info).await?.sole_reader();
                let is_second_snapshot = is_snapshot && self.next_seq > 1;
                let has_announced_more = info.num_pending > 0;
                self.consumer =
                    Some(Consumer { name, deliveries, is_second_snapshot, has_announced_more });
            }
            Err(error)
                if error.kind == Kind::Denied
                    || (error.code.is_some()
                        && error.kind == Kind::Failed
                        && !is_passing(&error)) =>
            {
                self.by_get = Some(Default::default())
            }
            Err(error) => return Err(error),
        }
        Ok(())
    }

    async fn pull(&mut self, connection: &Connection, wanted: u64) -> Result<bool> {
        let Some(consumer) = &mut self.consumer else { return Ok(false) };
        let max_wait = if self.stop_at_end { Duration::ZERO } else { LONGEST_PULL };
        let waited =
            consumer.deliveries.wait(connection, &mut self.ready, wanted.min(MAX_BATCH), max_wait);
        match waited.await {
            // The user may create consumers and not pull from them, as with push-only libraries.
            Err(error) if error.kind == Kind::Denied => {
                self.delete_consumer(connection).await;
                self.by_get = Some(Default::default());
            }
            Err(error) => return Err(error),
            Ok(Outcome::Ready) => {
                let last = self.ready.back().and_then(|it| it.message.stored.as_ref());
                consumer.has_announced_more =
                    last.and_then(|it| it.delivery.as_ref()).is_some_and(|it| it.pending > 0);
                self.stalled_since = None;
                self.keep_what_is_new(connection).await;
            }
            Ok(Outcome::Quiet) if !self.stop_at_end => {
                self.check_nothing_was_lost(connection).await?
            }
            Ok(Outcome::Quiet) if self.is_at_end(connection).await? => return Ok(true),
            Ok(_) => {
                let stalled = self.stalled_since.get_or_insert_with(Instant::now).elapsed();
                if stalled > connection.target.timeout {
                    self.stalled_since = None;
                    self.delete_consumer(connection).await;
                    let message = format!(
                        "stream {} has more messages and does not deliver them",
                        self.stream
                    );
                    return Err(Error::new(Kind::Timeout, message));
                }
                sleep(RETRY_PAUSE).await;
                self.check_nothing_was_lost(connection).await?;
            }
        }
        Ok(false)
    }

    async fn keep_what_is_new(&mut self, connection: &Connection) {
        let is_past_snapshot = |received: &Received| received.message.seq() > self.end;
        let skips_changes = self.consumer.as_ref().is_some_and(|it| it.is_second_snapshot)
            && self.ready.back().is_some_and(is_past_snapshot);
        if skips_changes {
            self.ready.retain(|received| !is_past_snapshot(received));
        }
        let (filters, next_seq) = (&self.filters, &mut self.next_seq);
        self.ready.retain_mut(|Received { message, .. }| {
            // The consumer is this reader's own business.
            message.stored.iter_mut().for_each(|stored| stored.delivery = None);
            // Some servers move a start that is past the end, and some ignore several filters.
            let is_new = message.seq() >= *next_seq;
            *next_seq = message.seq().saturating_add(1).max(*next_seq);
            is_new
                && (filters.len() == 1
                    || filters.iter().any(|it| subject::matches(it, &message.subject)))
        });
        if skips_changes {
            self.next_seq = self.end + 1;
            self.delete_consumer(connection).await;
        }
    }

    /// Whether a consumer with nothing to give has really given all. nats-server also says "no
    /// messages" when a timer of its own fires during a pull, and at a last message that has gone.
    /// In a cluster the last deliveries can be lost, and a consumer can sit on a replica that is behind.
    async fn is_at_end(&mut self, connection: &Connection) -> Result<bool> {
        let has_announced_more = self.consumer.as_ref().is_some_and(|it| it.has_announced_more);
        // A subject that was written again meanwhile has its message past the end.
        let last_wanted = if has_announced_more { u64::MAX } else { self.end };
        if self.next_seq > last_wanted || connection.is_bundled() {
            return Ok(true);
        }
        // A count of last messages runs low when a subject's history is removed.
        if has_announced_more || self.is_replicated || self.is_latest_only {
            match self.next_stored(connection).await {
                Err(error) if error.kind == Kind::Denied => {}
                next => return Ok(next?.is_none_or(|message| message.seq() > last_wanted)),
            }
        }
        // Where the stream cannot be asked, it takes a second empty pull to overrule the count.
        if has_announced_more && self.stalled_since.is_none() {
            return Ok(false);
        }
        self.check_nothing_was_lost(connection).await.map(|()| self.consumer.is_some())
    }

    /// Leaves the consumer if it is gone, or has made deliveries that have not come.
    async fn check_nothing_was_lost(&mut self, connection: &Connection) -> Result<()> {
        let Some(consumer) = &self.consumer else { return Ok(()) };
        match connection.consumer_if_exists(&self.stream, &consumer.name).await {
            Ok(Some(now)) if now.delivered.consumer_seq == consumer.deliveries.received => {}
            Ok(Some(_)) => self.delete_consumer(connection).await,
            Ok(None) => self.forget_consumer(),
            Err(error) if error.kind == Kind::Denied => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }
}
