//! What a worker does about failure, checked against its consumer before any job starts.

use std::time::Duration;

use super::dead_letter::Destination;
use super::results::Results;
use crate::client::Connection;
use crate::error::{Error, Kind, Result};
use crate::jobs::manage::consumers;
use crate::jobs::read::Start;
use crate::protocol::api::{AckPolicy, ApiError, ConsumerConfig, ConsumerInfo};

/// With a dead-letter subject. Without one a message is tried for ever, so that none is dropped unasked.
const DEFAULT_ATTEMPTS: u64 = 3;
/// A server's own limit on the messages that await an acknowledgement.
const DEFAULT_MAX_ACK_PENDING: usize = 1000;

/// What the command line asks for.
pub struct Request<'a> {
    pub stream: &'a str,
    pub consumer: &'a str,
    pub filters: &'a [String],
    pub attempts: Option<u64>,
    pub backoff: &'a [Duration],
    pub dead_letter: Option<&'a str>,
    pub publish: Option<&'a str>,
    /// Without one, a message that failed once would fail again.
    pub has_command: bool,
    /// The most messages that the worker holds at once.
    pub held: usize,
}

pub struct Policy {
    pub consumer: ConsumerInfo,
    pub(super) attempts: u64,
    /// Whether a message is left to the consumer's own limit, instead of being terminated.
    pub(super) ends_by_itself: bool,
    backoff: Vec<Duration>,
    pub(super) dead_letters: Option<Destination>,
    pub results: Option<Results>,
}

impl Request<'_> {
    /// Creates the consumer if it is missing, once nothing else can be refused.
    pub async fn into_policy(self, connection: &Connection) -> Result<Policy> {
        let existing = connection.consumer_if_exists(self.stream, self.consumer).await?;
        let fresh = ConsumerConfig { filter_subjects: self.filters.into(), ..Default::default() };
        let config = existing.as_ref().map_or(&fresh, |it| &it.config);
        let limit = u64::try_from(config.max_deliver).ok().filter(|limit| *limit > 0);
        if existing.is_some() {
            self.check_fit(config, limit)?;
        }
        let dead_letters = match self.dead_letter {
            Some(to) => Some(Destination::check(connection, to, self.stream, config).await?),
            None => None,
        };
        let results = match self.publish {
            Some(to) => Some(Results::check(connection, to, self.stream, config).await?),
            None => None,
        };
        let consumer = match existing {
            Some(existing) => (*existing).clone(),
            None => self.create_consumer(connection).await?,
        };
        let default = match dead_letters {
            Some(_) if self.has_command => DEFAULT_ATTEMPTS,
            Some(_) => 1,
            None => u64::MAX,
        };
        let attempts = self.attempts.or(limit).unwrap_or(default);
        let (ends_by_itself, backoff) = (limit == Some(attempts), self.backoff.into());
        Ok(Policy { consumer, attempts, ends_by_itself, backoff, dead_letters, results })
    }

    async fn create_consumer(&self, connection: &Connection) -> Result<ConsumerInfo> {
        let create = |most| {
            consumers::create_durable(
                connection,
                self.stream,
                self.consumer,
                self.filters,
                Start::All,
                most,
            )
        };
        match create(Some(self.held).filter(|held| *held > DEFAULT_MAX_ACK_PENDING)).await {
            // The stream or the account allows fewer, which only makes batches smaller.
            Err(error) if error.code == Some(ApiError::CONSUMER_MAX_PENDING_ACK_EXCESS) => {
                create(None).await
            }
            created => created,
        }
    }

    fn check_fit(&self, config: &ConsumerConfig, limit: Option<u64>) -> Result<()> {
        let sorted =
            |filters: &[String]| filters.iter().cloned().collect::<std::collections::BTreeSet<_>>();
        let filters = Some(config.filters().join(", ")).filter(|it| !it.is_empty());
        let objection = if config.is_push() {
            "pushes its messages, and a worker pulls only what it can start".into()
        } else if config.ack_policy != AckPolicy::Explicit {
            "does not take an acknowledgement for each message".into()
        } else if config.headers_only {
            "delivers no bodies".into()
        } else if !self.filters.is_empty() && sorted(self.filters) != sorted(config.filters()) {
            format!("delivers {}, which is not what --filter says", filters.unwrap_or(">".into()))
        } else if let Some(limit) = limit.filter(|limit| self.attempts > Some(*limit)) {
            format!("has a delivery limit of {limit}, which is less than --attempts")
        } else {
            return Ok(());
        };
        Err(Error::new(Kind::Conflict, format!("consumer {} {objection}", self.consumer))
            .hint("give a new name, and work creates a consumer that fits"))
    }
}

impl Policy {
    /// The wait after a message's `attempt`th failure. The last wait repeats.
    pub(super) fn backoff(&self, attempt: u64) -> Duration {
        let step = self.backoff.get(attempt.saturating_sub(1) as usize).or(self.backoff.last());
        step.copied().unwrap_or_default()
    }

    /// How often a running job must be reported, to stay well inside every ack wait.
    pub(super) fn progress_period(&self) -> Duration {
        let config = &self.consumer.config;
        let waits = config.backoff.iter().chain([&config.ack_wait]);
        let shortest = Duration::from_nanos(waits.min().map_or(0, |wait| wait.unsigned_abs()));
        (shortest / 4).max(Duration::from_millis(10))
    }
}
