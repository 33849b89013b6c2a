//! The part of a stream that a search or an export is after.

use std::collections::VecDeque;

use regex::Regex;

use crate::client::Connection;
use crate::error::Result;
use crate::jobs::read::{Reader, Received, Replay, Start};
use crate::protocol::api::Time;
use crate::protocol::message::Message;

#[derive(Default)]
pub struct Criteria {
    pub subjects: Vec<String>,
    pub since: Option<Time>,
    pub until: Option<Time>,
    pub from_seq: Option<u64>,
    pub to_seq: Option<u64>,
    /// Each must be there, with a value that matches.
    pub headers: Vec<(String, Regex)>,
    pub body: Option<regex::bytes::Regex>,
}

impl Criteria {
    fn accepts(&self, message: &Message) -> bool {
        let has = |(wanted, pattern): &(String, Regex)| {
            let mut named =
                message.headers.fields().filter(|(it, _)| it.eq_ignore_ascii_case(wanted));
            named.any(|(_, value)| pattern.is_match(&value))
        };
        self.headers.iter().all(has)
            && self.body.as_ref().is_none_or(|it| it.is_match(&message.data))
    }
}

/// Reads, without consuming, the chosen messages of those that were stored when it began.
pub struct Selected {
    replay: Replay,
    criteria: Criteria,
    last_seq: u64,
    is_past_end: bool,
    ready: VecDeque<Received>,
}

impl Selected {
    pub async fn open(connection: Connection, stream: &str, criteria: Criteria) -> Result<Self> {
        let stream = connection.stream(stream).await?;
        let since = match criteria.since {
            Some(time) => connection.sequence_at(&stream, time).await?,
            None => 1,
        };
        let first = since.max(criteria.from_seq.unwrap_or(1));
        let last_seq = stream.state.last_seq.min(criteria.to_seq.unwrap_or(u64::MAX));
        let start = Start::Sequence(first);
        let replay = Replay::open(connection, &stream, &criteria.subjects, start, true).await?;
        let (is_past_end, ready) = (first > last_seq, VecDeque::new());
        Ok(Self { replay, criteria, last_seq, is_past_end, ready })
    }
}

impl Reader for Selected {
    fn ready(&mut self) -> &mut VecDeque<Received> {
        &mut self.ready
    }

    async fn fill(&mut self, _wanted: u64) -> Result<bool> {
        while self.ready.is_empty() && !self.is_past_end && self.replay.fill(u64::MAX).await? {
            for received in self.replay.ready().drain(..) {
                let Some(stored) = &received.message.stored else { continue };
                self.is_past_end |= stored.seq > self.last_seq
                    || self.criteria.until.is_some_and(|until| stored.time >= until);
                if !self.is_past_end && self.criteria.accepts(&received.message) {
                    self.ready.push_back(received);
                }
            }
        }
        Ok(!self.ready.is_empty())
    }

    async fn finish(self) -> Result<()> {
        self.replay.finish().await
    }
}
