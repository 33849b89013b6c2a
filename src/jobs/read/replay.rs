//! Reads a stream in order without consuming it.
//!
//! A throw-away consumer is the fast way. Messages are got one by one where a consumer would
//! remove them (work queues, interest streams) or is not allowed, and just after a broken
//! connection, since a header that async-nats cannot parse breaks it again on every delivery.

use std::collections::VecDeque;
use std::time::Duration;

use serde_json::{Value, json};
use tokio::time::{sleep, timeout};

use super::deliveries::{Deliveries, LONGEST_PULL, Outcome};
use super::{Reader, Received};
use crate::client::Connection;
use crate::error::{Error, Kind, Result};
use crate::protocol::api::{Retention, StreamInfo, Time};
use crate::protocol::message::Message;
use crate::protocol::subject;

const MAX_BATCH: u64 = 16_384;
const POLL_PAUSE: Duration = Duration::from_millis(100);
/// A consumer that is not deleted in this time goes away by itself.
const CLEANUP_PATIENCE: Duration = Duration::from_secs(1);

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

pub struct Replay {
    connection: Connection,
    stream: String,
    filters: Vec<String>,
    stop_at_end: bool,
    next_seq: u64,
    /// Up to here, only each subject's last message is wanted.
    latest_only_until: u64,
    /// Up to here, messages are got one by one.
    get_until: u64,
    consumer: Option<(String, Deliveries)>,
    ready: VecDeque<Received>,
}

impl Replay {
    /// No `filters` means every subject.
    pub async fn open(
        connection: Connection,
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
            connection,
            stream: name,
            filters,
            stop_at_end,
            next_seq,
            latest_only_until: if start == Start::LastPerSubject { end } else { 0 },
            get_until: if stream.config.retention == Retention::Limits { 0 } else { u64::MAX },
            consumer: None,
            ready: VecDeque::new(),
        })
    }

    /// Gives whether the end was reached.
    async fn get_one(&mut self) -> Result<bool> {
        let mut first: Option<Message> = None;
        for filter in &self.filters {
            let found = self.connection.next_message(&self.stream, filter, self.next_seq).await?;
            first = first.into_iter().chain(found).min_by_key(Message::seq);
        }
        let Some(message) = first else {
            if self.get_until < u64::MAX {
                (self.get_until, self.latest_only_until) = (0, 0);
            } else if !self.stop_at_end {
                sleep(POLL_PAUSE).await;
            }
            return Ok(true);
        };
        let found = message.seq();
        let is_superseded = found <= self.latest_only_until && {
            let last = self.connection.last_message(&self.stream, &message.subject).await?;
            last.as_ref().map(Message::seq) != Some(found)
        };
        self.next_seq = found.saturating_add(1);
        if !is_superseded {
            self.ready.push_back(Received { message, ack: None });
        }
        Ok(false)
    }

    async fn create_consumer(&mut self) -> Result<()> {
        let start = match self.next_seq {
            1 if self.latest_only_until > 0 => Start::LastPerSubject,
            seq => Start::Sequence(seq),
        };
        let (name, mut config) = (subject::unique_id(), start.settings());
        config["name"] = json!(name);
        config["ack_policy"] = json!("none");
        config["mem_storage"] = json!(true);
        config["num_replicas"] = json!(1);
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
        match self.connection.create_consumer(&self.stream, &name, &config).await {
            Ok(info) => {
                self.consumer = Some((name, Deliveries::open(&self.connection, &info).await?))
            }
            Err(error) if error.code.is_some() && error.kind == Kind::Failed => {
                self.get_until = u64::MAX
            }
            Err(error) => return Err(error),
        }
        Ok(())
    }

    /// Gives whether the end was reached.
    async fn pull(&mut self, wanted: u64) -> Result<bool> {
        let Some((_, deliveries)) = &mut self.consumer else {
            return self.create_consumer().await.map(|()| false);
        };
        let patience = if self.stop_at_end { Duration::ZERO } else { LONGEST_PULL };
        let wanted = wanted.min(MAX_BATCH);
        let outcome = deliveries.wait(&self.connection, &mut self.ready, wanted, patience).await?;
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
        if outcome == Outcome::Doubtful {
            self.start_over();
        }
        Ok(outcome == Outcome::Quiet)
    }

    fn start_over(&mut self) {
        self.consumer = None;
        self.get_until = self.get_until.max(self.next_seq).max(self.latest_only_until);
    }

    async fn recover(&mut self, error: Error) -> Result<()> {
        self.connection.recover(error).await?;
        self.start_over();
        Ok(())
    }
}

impl Reader for Replay {
    fn ready(&mut self) -> &mut VecDeque<Received> {
        &mut self.ready
    }

    async fn fill(&mut self, wanted: u64) -> Result<bool> {
        while self.ready.is_empty() {
            let by_get = self.next_seq <= self.get_until;
            match if by_get { self.get_one().await } else { self.pull(wanted).await } {
                Ok(true) if self.stop_at_end => return Ok(false),
                Ok(_) => {}
                Err(error) => self.recover(error).await?,
            }
        }
        Ok(true)
    }

    async fn finish(self) -> Result<()> {
        if let Some((name, deliveries)) = self.consumer {
            drop(deliveries);
            let _ = timeout(CLEANUP_PATIENCE, self.connection.delete_consumer(&self.stream, &name))
                .await;
        }
        self.connection.close().await
    }
}
