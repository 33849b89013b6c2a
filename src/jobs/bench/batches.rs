//! Publishing in atomic batches, and in a fast batch that the stream paces.

use std::ops::Range;
use std::time::Instant;

use futures_util::StreamExt;
use serde::Deserialize;

use super::exchange::check;
use super::meter::Meter;
use super::{Load, Pacer};
use crate::client::Connection;
use crate::error::{Error, Result};
use crate::protocol::api::PubAck;
use crate::protocol::message::{Message, Subject};
use crate::protocol::subject::unique_id;

pub struct Batches<'a> {
    pub load: &'a Load,
    pub size: u64,
    pub meter: &'a Meter,
}

/// What a stream says during a fast batch.
#[derive(Deserialize)]
struct Flow {
    #[serde(rename = "type")]
    kind: String,
    #[serde(default)]
    seq: u64,
    /// How many messages there will be between acknowledgements.
    #[serde(default)]
    msgs: u64,
}

impl Batches<'_> {
    /// A latency is that of a whole batch.
    pub async fn atomic(
        &self,
        connection: &Connection,
        mut unsent: Range<u64>,
        mut pacer: Pacer,
    ) -> Result<()> {
        let inbox = Subject::from(connection.new_inbox());
        let mut answers = connection.subscribe(&inbox, None).await?;
        while !unsent.is_empty() {
            let (id, count) = (unique_id(), self.size.min(unsent.end - unsent.start));
            let started = Instant::now();
            for (seq, number) in (1..=count).zip(&mut unsent) {
                pacer.wait(1).await;
                let mut message = self.load.message(number, (seq == count).then(|| inbox.clone()));
                message.headers.push("Nats-Batch-Id", &id);
                message.headers.push("Nats-Batch-Sequence", seq.to_string());
                if seq == count {
                    message.headers.push("Nats-Batch-Commit", "1");
                }
                connection.publish_unchecked(message).await?;
                self.meter.count(1, self.load.body.len() as u64);
            }
            self.check_commit(&answers.next().await.ok_or_else(|| connection.lost())?, count)?;
            self.meter.record(started.elapsed(), 1);
        }
        Ok(())
    }

    /// Sends all as one batch, ahead of the stream by no more than `outstanding` acknowledgements.
    pub async fn fast(
        &self,
        connection: &Connection,
        unsent: Range<u64>,
        mut pacer: Pacer,
        outstanding: u64,
    ) -> Result<()> {
        let stem = format!("{}.{}.{}.fail", connection.new_inbox(), unique_id(), self.size);
        let mut answers = connection.subscribe(&format!("{stem}.>"), None).await?;
        let (count, mut allowed) = (unsent.end - unsent.start, 1);
        for (seq, number) in (1..).zip(unsent) {
            pacer.wait(1).await;
            let operation = if seq == count { 2 } else { u8::from(seq > 1) };
            let reply = format!("{stem}.{seq}.{operation}.$FI");
            connection.publish_unchecked(self.load.message(number, Some(reply.into()))).await?;
            self.meter.count(1, self.load.body.len() as u64);
            while seq == count || seq >= allowed {
                let paused = Instant::now();
                let answer = answers.next().await.ok_or_else(|| connection.lost())?;
                self.meter.record(paused.elapsed(), 1);
                match serde_json::from_slice::<Flow>(&answer.data) {
                    Ok(flow) if flow.kind == "ack" => {
                        allowed = flow.seq + flow.msgs.max(1) * outstanding
                    }
                    Ok(_) => {
                        let said = String::from_utf8_lossy(&answer.data);
                        return Err(Error::failed(format!("the stream ended the batch: {said}")));
                    }
                    Err(_) => return self.check_commit(&answer, count),
                }
            }
        }
        Ok(())
    }

    fn check_commit(&self, answer: &Message, count: u64) -> Result<()> {
        check(answer, self.load, true)?;
        match serde_json::from_slice::<PubAck>(&answer.data) {
            Ok(ack) if ack.count == count => Ok(()),
            _ => Err(Error::failed(format!(
                "the stream did not store all {count} messages of a batch"
            ))),
        }
    }
}
