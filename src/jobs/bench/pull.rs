//! Reads a consumer in batches, with the next pull already under way.

use std::cell::Cell;
use std::collections::VecDeque;
use std::time::Instant;

use bytes::Bytes;
use futures_util::StreamExt;

use super::exchange::refusal;
use super::meter::Meter;
use super::send;
use crate::client::{Connection, arrived};
use crate::error::{Error, Result};
use crate::protocol::api::AckSubject;
use crate::protocol::message::Subject;

pub const OPEN_PULLS: u64 = 2;

pub struct Pull<'a> {
    /// `STREAM.CONSUMER`.
    pub consumer: String,
    /// The consumer's messages that none of its clients has asked for yet.
    pub unclaimed: Cell<u64>,
    pub batch: u64,
    pub acknowledges: bool,
    pub meter: &'a Meter,
}

impl Pull<'_> {
    /// A latency here is that of a whole pull.
    pub async fn run(&self, connection: &Connection) -> Result<()> {
        let next = connection.api_subject(&format!("CONSUMER.MSG.NEXT.{}", self.consumer));
        let inbox = Subject::from(connection.new_inbox());
        let mut deliveries = connection.subscribe(&inbox, None).await?;
        let mut pulls = VecDeque::new();
        let (mut received, mut last_ack) = (0, None);
        loop {
            while (pulls.len() as u64) < OPEN_PULLS && self.unclaimed.get() > 0 {
                let batch = self.batch.min(self.unclaimed.get());
                self.unclaimed.update(|unclaimed| unclaimed - batch);
                pulls.push_back((Instant::now(), batch));
                connection
                    .send(&*next, Some(inbox.clone()), format!(r#"{{"batch":{batch}}}"#))
                    .await?;
            }
            let Some((asked, batch)) = pulls.pop_front() else { break };
            for left in (0..batch).rev() {
                let mut message = match arrived(&mut deliveries) {
                    Some(message) => message,
                    None => deliveries.next().await.ok_or_else(|| connection.lost())?,
                };
                let ack = message.reply.take().ok_or_else(|| refusal(&message))?;
                received += 1;
                self.meter.count(1, message.data.len() as u64);
                if left == 0 {
                    self.check(&ack, received)?;
                }
                if self.acknowledges && left == 0 && pulls.is_empty() {
                    last_ack = Some(ack);
                } else if self.acknowledges {
                    send(connection, ack, None, Bytes::new()).await?;
                }
            }
            self.meter.record(asked.elapsed(), 1);
        }
        // The clock stops only when the broker confirms that it has taken the acknowledgements.
        let Some(ack) = last_ack else { return Ok(()) };
        send(connection, ack, Some(inbox), Bytes::new()).await?;
        let confirmation = deliveries.next().await.ok_or_else(|| connection.lost())?;
        confirmation.status().map_or(Ok(()), |_| Err(refusal(&confirmation)))
    }

    /// A repeated or lost message would make the figures meaningless.
    fn check(&self, ack: &str, received: u64) -> Result<()> {
        AckSubject::parse(ack)
            .filter(|ack| {
                ack.deliveries == 1 && (self.acknowledges || ack.consumer_seq == received)
            })
            .map(drop)
            .ok_or_else(|| Error::failed("a message was repeated or lost"))
    }
}
