//! The connection that all running jobs report on, which outlives a broker's restart.

use std::convert::Infallible;
use std::time::Duration;

use tokio::sync::RwLock;

use super::held::Held;
use crate::client::{Connection, Outage};
use crate::error::{Kind, Result};
use crate::jobs::read::{AckKind, explain_unheard, unheard};
use crate::protocol::api::ConsumerInfo;
use crate::protocol::message::Message;

pub struct SharedConnection(RwLock<Connection>);

impl SharedConnection {
    pub fn new(connection: Connection) -> Self {
        Self(RwLock::new(connection))
    }

    /// Runs `request`, which must be safe to repeat, alongside others.
    pub async fn shared<T>(&self, request: impl AsyncFn(&Connection) -> Result<T>) -> Result<T> {
        self.repeat(async || request(&*self.0.read().await).await).await
    }

    /// Like [`Self::shared`], with the connection to itself.
    pub async fn exclusive<T>(
        &self,
        request: impl AsyncFn(&mut Connection) -> Result<T>,
    ) -> Result<T> {
        self.repeat(async || request(&mut *self.0.write().await).await).await
    }

    async fn repeat<T>(&self, request: impl AsyncFn() -> Result<T>) -> Result<T> {
        let (mut outage, mut was_cut) = (Outage::default(), false);
        loop {
            let error = match request().await {
                Err(error) => error,
                done => return done,
            };
            let is_lost = self.0.read().await.is_lost_soon().await;
            if is_lost {
                self.reconnect().await?;
                (outage, was_cut) = (Outage::default(), false);
            } else if error.kind == Kind::Connection && !std::mem::replace(&mut was_cut, true) {
                // Another job has replaced the connection that this one was on.
            } else {
                outage.wait(&*self.0.read().await, error).await?;
            }
        }
    }

    /// Unless another job has just done so.
    async fn reconnect(&self) -> Result<()> {
        let mut connection = self.0.write().await;
        if connection.is_lost() { connection.reconnect().await } else { Ok(()) }
    }

    /// Tells the consumer each verdict that it has not heard, and waits until it has taken them in.
    pub(super) async fn acknowledge(&self, consumer: &ConsumerInfo, group: &[Held]) -> Result<()> {
        let verdicts = Vec::from_iter(group.iter().filter_map(Held::take_verdict));
        let Some(((last_ack, last_verdict), earlier)) = verdicts.split_last() else {
            return Ok(());
        };
        self.shared(async |connection| {
            // A consumer handles them in order, so the last one's reply covers all.
            for (ack, verdict) in earlier {
                connection.send(ack.clone(), None, verdict.clone()).await?;
            }
            match connection
                .request(Message::new(last_ack.clone(), last_verdict.clone()))
                .await?
                .status()
            {
                None => Ok(()),
                Some(_) => Err(explain_unheard(connection, consumer, unheard()).await),
            }
        })
        .await
    }

    /// Restarts the messages' ack waits every `period`, for as long as it is polled.
    pub(super) async fn keep_alive(&self, group: &[Held], period: Duration) -> Infallible {
        loop {
            tokio::time::sleep(period).await;
            self.report_progress(group).await;
        }
    }

    pub(super) async fn report_progress(&self, group: &[Held]) {
        let is_lost = self.0.try_read().is_ok_and(|connection| connection.is_lost());
        // If no connection can be had, acknowledging the job will say so.
        if is_lost && self.reconnect().await.is_err() {
            return;
        }
        let connection = self.0.read().await;
        for ack in group.iter().filter_map(Held::unanswered_ack) {
            let _ = connection.send(ack, None, AckKind::InProgress.body()).await;
        }
    }
}
