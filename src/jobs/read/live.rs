//! A core subscription: what is published from now on.

use std::collections::VecDeque;
use std::sync::atomic::Ordering;
use std::time::Duration;

use async_nats::Subscriber;
use futures_util::StreamExt;
use futures_util::stream::SelectAll;

use super::{Reader, Received, from_wire};
use crate::client::{Connection, arrived};
use crate::error::{Error, Result};

/// async-nats bounds a subscription by count alone, which large messages make meaningless.
const MAX_BACKLOG_BYTES: u64 = 256 << 20;
/// More than the protocol adds to a message, so the backlog is never overestimated.
const FRAME_OVERHEAD: u64 = 48;
const MAX_READY: usize = 4096;

pub struct Live {
    connection: Connection,
    subjects: Vec<String>,
    queue: Option<String>,
    subscriptions: SelectAll<Subscriber>,
    ready: VecDeque<Received>,
    /// How many of the bytes read from the socket have left the subscriptions.
    taken_bytes: u64,
}

impl Live {
    pub async fn open(
        connection: Connection,
        subjects: Vec<String>,
        queue: Option<String>,
    ) -> Result<Self> {
        let (subscriptions, ready) = Default::default();
        let mut live = Self { connection, subjects, queue, subscriptions, ready, taken_bytes: 0 };
        while let Err(error) = live.subscribe().await {
            if !live.connection.is_lost() {
                return Err(error);
            }
            live.connection.reconnect().await?;
        }
        Ok(live)
    }

    async fn subscribe(&mut self) -> Result<()> {
        (self.subscriptions, self.taken_bytes) = Default::default();
        for subject in &self.subjects {
            self.subscriptions
                .push(self.connection.subscribe(subject, self.queue.as_deref()).await?);
        }
        self.connection.confirm_subscribed().await
    }

    fn read_bytes(&self) -> u64 {
        self.connection.client.statistics().in_bytes.load(Ordering::Relaxed)
    }

    fn check_keeping_up(&self) -> Result<()> {
        let backlog = self.read_bytes().saturating_sub(self.taken_bytes);
        if self.connection.has_dropped() || backlog > MAX_BACKLOG_BYTES {
            return Err(Error::failed(
                "messages were dropped: they came faster than stdout was read",
            )
            .hint(
                "a stream keeps them for a slow reader: see `natsy stream add` and `sub --new`",
            ));
        }
        Ok(())
    }

    fn take(&mut self, mut message: async_nats::Message) {
        self.taken_bytes += message.length as u64 + FRAME_OVERHEAD;
        let reply = message.reply.take().map(|reply| reply.to_string());
        let message = crate::protocol::message::Message { reply, ..from_wire(message) };
        self.ready.push_back(Received { message, ack: None });
    }
}

impl Reader for Live {
    fn ready(&mut self) -> &mut VecDeque<Received> {
        &mut self.ready
    }

    async fn fill(&mut self, _wanted: u64) -> Result<bool> {
        while self.ready.is_empty() {
            self.check_keeping_up()?;
            let next = self.connection.guard(self.subscriptions.next()).await;
            match next.and_then(|message| message.ok_or_else(|| self.connection.lost())) {
                Ok(message) => self.take(message),
                Err(error) => {
                    self.check_keeping_up()?;
                    self.connection.recover(error).await?;
                    while let Err(error) = self.subscribe().await {
                        self.connection.recover(error).await?;
                    }
                    self.connection
                        .note("Subscribed again; what was published in the gap is missed");
                }
            }
        }
        while self.ready.len() < MAX_READY {
            let Some(message) = arrived(&mut self.subscriptions) else {
                self.taken_bytes = self.read_bytes();
                break;
            };
            self.take(message);
        }
        Ok(true)
    }

    async fn hold(&mut self, _in_hand: &[Received]) -> Error {
        loop {
            tokio::time::sleep(Duration::from_millis(50)).await;
            if let Err(error) = self.check_keeping_up() {
                return error;
            }
        }
    }

    async fn finish(self) -> Result<()> {
        self.connection.close().await
    }
}
