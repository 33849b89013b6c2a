//! The connection that all running jobs report on, which outlives a broker's restart.

use std::time::Duration;

use async_nats::Subject;
use tokio::sync::RwLock;

use crate::client::Connection;
use crate::error::{Error, Kind, Result};
use crate::jobs::read::Verdict;

/// How often a broker that is connected but silent is asked.
const TRIES: usize = 3;

pub struct Line(RwLock<Connection>);

impl Line {
    pub fn new(connection: Connection) -> Self {
        Self(RwLock::new(connection))
    }

    /// Runs `request`, which must be safe to repeat, alongside others.
    pub async fn shared<T>(&self, request: impl AsyncFn(&Connection) -> Result<T>) -> Result<T> {
        self.repeat(async || request(&*self.0.read().await).await).await
    }

    /// Like [`Self::shared`], with the connection to itself.
    pub async fn alone<T>(&self, request: impl AsyncFn(&mut Connection) -> Result<T>) -> Result<T> {
        self.repeat(async || request(&mut *self.0.write().await).await).await
    }

    async fn repeat<T>(&self, request: impl AsyncFn() -> Result<T>) -> Result<T> {
        let mut tries = 0;
        loop {
            let error = match request().await {
                Err(error) => error,
                done => return done,
            };
            tries += 1;
            let mut connection = self.0.write().await;
            // Another job may have reconnected already, which leaves only the asking again.
            let is_new = connection.recover(error.clone()).await.is_ok_and(|is_new| is_new);
            if is_new {
                tries = 0;
            } else if tries == TRIES {
                return Err(error);
            }
        }
    }

    /// Tells the consumer how a message fared, and waits until it has taken that in.
    pub async fn settle(&self, ack: &Subject, verdict: String) -> Result<()> {
        self.shared(async |connection| {
            let request = connection.client.request(ack.clone(), verdict.clone().into());
            match connection.guard_briefly(request).await? {
                Ok(_) => Ok(()),
                Err(_) if connection.is_lost() => Err(connection.lost()),
                Err(_) => Err(Error::new(Kind::NotFound, "the consumer is no longer there")),
            }
        })
        .await
    }

    /// Restarts the message's ack wait every `period`, for as long as it is polled.
    pub async fn keep_alive(&self, ack: &Subject, period: Duration) {
        loop {
            tokio::time::sleep(period).await;
            if self.0.try_read().is_ok_and(|connection| connection.is_lost()) {
                let mut connection = self.0.write().await;
                // The verdict will report a connection that cannot be had.
                if connection.is_lost() && connection.reconnect().await.is_err() {
                    continue;
                }
            }
            let _ = self.0.read().await.send(ack, None, Verdict::InProgress.body()).await;
        }
    }
}
