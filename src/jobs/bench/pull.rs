//! Reads a consumer in batches.

use std::cell::Cell;
use std::collections::VecDeque;
use std::time::Instant;

use bytes::Bytes;
use futures_util::StreamExt;

use super::exchange::refusal;
use super::meter::Meter;
use super::{Pacer, send};
use crate::client::{Connection, arrived};
use crate::error::{Error, Result};
use crate::protocol::api::{AckPolicy, AckSubject};
use crate::protocol::message::{Message, Subject};

pub const OPEN_PULLS: u64 = 2;

pub struct Pull<'a> {
    /// `STREAM.CONSUMER`.
    pub consumer: String,
    /// The consumer's messages that none of its clients has asked for yet.
    pub unclaimed: Cell<u64>,
    pub batch: u64,
    /// How many pulls a client has under way.
    pub open_pulls: u64,
    pub acks: AckPolicy,
    pub confirms_each: bool,
    /// The consumer is new and has one client, so its deliveries are numbered from 1 without a gap.
    pub is_private: bool,
    pub meter: &'a Meter,
}

impl Pull<'_> {
    /// A latency here is that of a whole pull.
    pub async fn run(&self, connection: &Connection, mut pacer: Pacer) -> Result<()> {
        let next = connection.api_subject(&format!("CONSUMER.MSG.NEXT.{}", self.consumer));
        let inbox = Subject::from(connection.new_inbox());
        let mut deliveries = connection.subscribe(&inbox, None).await?;
        let mut pulls = VecDeque::new();
        let (mut received, mut last_ack) = (0, None);
        loop {
            while (pulls.len() as u64) < self.open_pulls && self.unclaimed.get() > 0 {
                let wanted = self.batch.min(self.unclaimed.get());
                let due =
                    if pulls.is_empty() { pacer.wait(wanted).await } else { pacer.take(wanted) };
                let batch = due.min(self.unclaimed.get());
                if batch == 0 {
                    break;
                }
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
                match self.acks {
                    AckPolicy::None => {}
                    AckPolicy::All if left > 0 => {}
                    _ if self.confirms_each => confirm(connection, ack).await?,
                    _ if left == 0 && pulls.is_empty() && self.unclaimed.get() == 0 => {
                        last_ack = Some(ack)
                    }
                    _ => send(connection, ack, None, Bytes::new()).await?,
                }
            }
            self.meter.record(asked.elapsed(), 1);
        }
        // The clock stops only when the broker confirms that it has taken the acknowledgements.
        match last_ack {
            Some(ack) => confirm(connection, ack).await,
            None => connection.confirm_published().await,
        }
    }

    /// A repeated or lost message would make the figures meaningless.
    fn check(&self, ack: &str, received: u64) -> Result<()> {
        AckSubject::parse(ack)
            .filter(|ack| ack.deliveries == 1 && (!self.is_private || ack.consumer_seq == received))
            .map(drop)
            .ok_or_else(|| Error::failed("a message was repeated or lost"))
    }
}

async fn confirm(connection: &Connection, ack: Subject) -> Result<()> {
    let confirmation = connection.request(Message::new(ack, "")).await?;
    confirmation.status().map_or(Ok(()), |_| Err(refusal(&confirmation)))
}
