//! Copies a stream from one broker to another, from wherever the copy has got to.

use std::time::Duration;

use tokio::time::{sleep, timeout};

use super::copy::Copy;
use crate::client::{Connection, Document};
use crate::error::{Error, Kind, Result};
use crate::jobs::read::{Reader, Replay, Start};
use crate::output::progress::Progress;
use crate::protocol::api::{Retention, StreamInfo};
use crate::protocol::message::Message;

/// One round trip and one disk sync cover a batch.
const BATCH_MESSAGES: usize = 2000;
const BATCH_BYTES: usize = 8 << 20;
/// How often a quiet origin is asked whether it is still the same stream.
const ORIGIN_POLL: Duration = Duration::from_secs(2);
/// How long, after a signal, the batch in hand may take.
const GRACE: Duration = Duration::from_secs(2);

pub struct Sync {
    /// For questions about the origin, since the replay keeps its connection to itself.
    asking: Connection,
    origin: Document<StreamInfo>,
    replay: Replay,
    copy: Copy,
    follows: bool,
}

impl Sync {
    pub async fn open(
        [asking, reading]: [Connection; 2],
        origin: Document<StreamInfo>,
        destination: Connection,
        name: &str,
        follows: bool,
    ) -> Result<Self> {
        let copy = Copy::open(destination, &origin, name).await?;
        let (next, first) = (copy.position + 1, origin.state.first_seq);
        if (2..first).contains(&next) {
            let last = first - 1;
            asking
                .note(format!("Messages {next} to {last} left the origin before they were copied"));
        }
        let replay = Replay::open(reading, &origin, &[], Start::Sequence(next), !follows).await?;
        Ok(Self { asking, origin, replay, copy, follows })
    }

    /// How many messages this run has copied, and the last origin sequence that the copy has.
    pub fn progress(&self) -> (u64, u64) {
        (self.copy.copied, self.copy.position)
    }

    pub async fn run(
        &mut self,
        mut progress: Progress,
        signal: impl Future<Output = Error>,
    ) -> Result<()> {
        let mut signal = std::pin::pin!(signal);
        let outcome = loop {
            let mut batch = tokio::select! {
                signal = &mut signal => break Err(signal),
                batch = self.next_batch() => match batch {
                    Ok(batch) if !batch.is_empty() => batch,
                    end => break end.map(drop),
                },
            };
            {
                let mut stored = std::pin::pin!(self.copy.store(&mut batch));
                tokio::select! {
                    stored = &mut stored => stored?,
                    signal = &mut signal => match timeout(GRACE, stored).await {
                        Ok(Ok(())) => break Err(signal),
                        _ => return Err(signal),
                    },
                }
            }
            progress.set(self.copy.copied);
        };
        // Left open, the sequence map still gives the right position.
        let closed = timeout(self.asking.target.timeout, self.copy.close()).await;
        outcome.and(closed.unwrap_or(Ok(())))
    }

    pub async fn finish(self) -> Result<()> {
        self.replay.finish().await
    }

    /// Empty at the end.
    async fn next_batch(&mut self) -> Result<Vec<Message>> {
        let end = if self.follows { u64::MAX } else { self.origin.state.last_seq };
        let (mut batch, mut bytes) = (Vec::new(), 0);
        if self.copy.position >= end {
            return Ok(batch);
        }
        loop {
            let watched = async {
                loop {
                    sleep(ORIGIN_POLL).await;
                    check_origin(&mut self.asking, &self.origin).await?;
                }
            };
            let more = tokio::select! {
                more = self.replay.fill(BATCH_MESSAGES as u64) => more?,
                error = watched => return error,
            };
            while batch.len() < BATCH_MESSAGES && bytes < BATCH_BYTES {
                let Some(next) = self.replay.ready().pop_front() else { break };
                bytes += next.message.data.len();
                batch.push(next.message);
            }
            // Other streams are read a message at a time, which would make poor batches.
            let gathers = !self.follows && self.origin.config.retention != Retention::Limits;
            if !(gathers && more && batch.len() < BATCH_MESSAGES && bytes < BATCH_BYTES) {
                break;
            }
        }
        batch.retain(|message| message.seq() <= end);
        check_origin(&mut self.asking, &self.origin).await.map(|()| batch)
    }
}

/// A stream that was deleted and made again numbers its messages from the start.
async fn check_origin(connection: &mut Connection, origin: &StreamInfo) -> Result<()> {
    let name = &origin.config.name;
    loop {
        match connection.stream(name).await {
            Ok(now) if now.created == origin.created => return Ok(()),
            Ok(_) => return Err(Error::new(Kind::Conflict, format!("stream {name} was replaced"))),
            Err(error) => drop(connection.recover(error).await?),
        }
    }
}
