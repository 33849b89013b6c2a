//! A core subscription: what is published from now on.

use std::collections::VecDeque;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::SelectAll;

use super::{Reader, Received};
use crate::client::{Connection, Subscription, arrived};
use crate::error::{Error, Result};
use crate::protocol::message::Message;

const MAX_READY: usize = 4096;

pub struct Live {
    pub(super) connection: Connection,
    subjects: Vec<String>,
    queue: Option<String>,
    subscriptions: SelectAll<Subscription>,
    ready: VecDeque<Received>,
    /// How often it has subscribed, which is once on each connection.
    pub(super) subscribed: u64,
}

impl Live {
    pub async fn open(
        connection: Connection,
        subjects: Vec<String>,
        queue: Option<String>,
    ) -> Result<Self> {
        let (subscriptions, ready) = Default::default();
        let mut live = Self { connection, subjects, queue, subscriptions, ready, subscribed: 0 };
        while let Err(error) = live.subscribe().await {
            if !live.connection.is_lost() {
                return Err(error);
            }
            live.connection.reconnect().await?;
        }
        Ok(live)
    }

    async fn subscribe(&mut self) -> Result<()> {
        self.subscriptions.clear();
        self.subscribed += 1;
        for subject in &self.subjects {
            self.subscriptions
                .push(self.connection.subscribe(subject, self.queue.as_deref()).await?);
        }
        self.connection.confirm_subscribed().await
    }

    fn check_keeping_up(&self) -> Result<()> {
        if self.connection.has_dropped() {
            return Err(Error::failed(
                "messages were dropped: they came faster than stdout was read",
            )
            .hint(
                "a stream keeps them for a slow reader: see `natsy stream add` and `sub --new`",
            ));
        }
        Ok(())
    }

    /// Unsubscribes, and moves what was on its way into `ready`.
    pub(super) async fn stop(&mut self) {
        let Self { subscriptions, ready, .. } = self;
        let drain = async {
            for subscription in subscriptions.iter_mut() {
                subscription.drain().await.ok()?;
            }
            while let Some(message) = subscriptions.next().await {
                ready.push_back(Received { message, ack: None });
            }
            Some(())
        };
        // Whatever is missed here comes again after the ack wait.
        let _ = self.connection.guard_briefly(drain).await;
    }

    fn take(&mut self, message: Message) {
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
