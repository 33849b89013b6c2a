//! A core subscription that gives each request together with its reply.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::time::Duration;

use tokio::time::{Instant, sleep_until};

use super::{Live, Reader, Received};
use crate::client::Connection;
use crate::error::{Error, Result};
use crate::protocol::message::Subject;
use crate::protocol::subject;

/// Past this much in waiting requests, the oldest is given without its reply.
const MAX_WAITING_BYTES: usize = 64 << 20;
/// What a request counts as at least.
const MIN_COST: usize = 1024;

pub struct Paired {
    live: Live,
    subjects: Vec<String>,
    /// How long a request waits for its reply.
    max_wait: Duration,
    /// By the order in which they came.
    waiting: BTreeMap<u64, (Instant, Received)>,
    by_reply: HashMap<Subject, u64>,
    requests: u64,
    waiting_bytes: usize,
    ready: VecDeque<Received>,
}

impl Paired {
    pub async fn open(connection: Connection, subjects: Vec<String>) -> Result<Self> {
        let inboxes = connection.any_inbox();
        let others = subjects.iter().filter(|it| !subject::covers(&inboxes, it)).cloned();
        let mut listened = Vec::from_iter(others);
        if !listened.iter().any(|it| subject::covers(it, &inboxes)) {
            listened.push(inboxes);
        }
        let max_wait = connection.target.timeout;
        let live = Live::open(connection, listened, None).await?;
        let (waiting, by_reply, ready) = Default::default();
        Ok(Self {
            live,
            subjects,
            max_wait,
            waiting,
            by_reply,
            requests: 0,
            waiting_bytes: 0,
            ready,
        })
    }

    fn release(&mut self, number: u64) {
        let Some((_, request)) = self.waiting.remove(&number) else { return };
        self.waiting_bytes -= request.message.size().max(MIN_COST);
        if let Some(reply) = &request.message.reply {
            self.by_reply.remove(reply);
        }
        self.ready.push_back(request);
    }

    fn take(&mut self, received: Received) {
        let message = &received.message;
        if let Some(&number) = self.by_reply.get(&message.subject) {
            self.release(number);
            return self.ready.push_back(received);
        }
        if !subject::selects(&self.subjects, &message.subject) {
            return;
        }
        let Some(reply) = message.reply.clone() else { return self.ready.push_back(received) };
        if let Some(&earlier) = self.by_reply.get(&reply) {
            self.release(earlier);
        }
        self.requests += 1;
        self.waiting_bytes += message.size().max(MIN_COST);
        self.by_reply.insert(reply, self.requests);
        self.waiting.insert(self.requests, (Instant::now() + self.max_wait, received));
    }
}

impl Reader for Paired {
    fn ready(&mut self) -> &mut VecDeque<Received> {
        &mut self.ready
    }

    async fn fill(&mut self, wanted: u64) -> Result<bool> {
        loop {
            while let Some((&number, &(deadline, _))) = self.waiting.first_key_value()
                && (deadline <= Instant::now() || self.waiting_bytes > MAX_WAITING_BYTES)
            {
                self.release(number);
            }
            if !self.ready.is_empty() {
                return Ok(true);
            }
            let deadline = self.waiting.first_key_value().map(|(_, (deadline, _))| *deadline);
            tokio::select! {
                biased;
                filled = self.live.fill(wanted) => drop(filled?),
                Some(()) = async { sleep_until(deadline?).await; Some(()) } => {}
            }
            // Two subscriptions are read in turn, so a reply can be ahead of its request.
            let arrived = std::mem::take(self.live.ready()).into_iter();
            let (requests, others): (Vec<_>, Vec<_>) =
                arrived.partition(|it| it.message.reply.is_some());
            requests.into_iter().chain(others).for_each(|received| self.take(received));
        }
    }

    async fn hold(&mut self, in_hand: &[Received]) -> Error {
        self.live.hold(in_hand).await
    }

    async fn finish(self) -> Result<()> {
        self.live.finish().await
    }
}
