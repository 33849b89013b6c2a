//! Publishes messages as one atomic batch: a stream stores all of them or none.

use std::collections::BTreeSet;

use futures_util::StreamExt;

use super::refusal::stream_refusal;
use crate::client::{Connection, Inbox};
use crate::error::{Error, Kind, Result};
use crate::output::units;
use crate::protocol::api::{ApiError, PubAck};
use crate::protocol::message::{Message, Subject};
use crate::protocol::subject::unique_id;

/// A batch is held in memory, because a server drops one that pauses for ten seconds. Servers take
/// 1,000 messages unless they are set to take more.
const MAX_MESSAGES: usize = 100_000;
const MAX_BYTES: usize = 1 << 30;
/// How much is sent before its answers are read, to stay below what a server queues for a stream.
const WINDOW_MESSAGES: usize = 1000;
const WINDOW_BYTES: usize = 8 << 20;

const IGNORED: &str = "knows no batches, and stored one message by itself";

/// Says of a failure before the commit that the stream is as it was.
pub fn before_commit(error: Error) -> Error {
    if error.message.contains(IGNORED) { error } else { error.with_outcome("nothing was stored") }
}

pub struct Batch {
    id: String,
    /// Each with its position in the input.
    messages: Vec<(u64, Message)>,
    bytes: usize,
    /// What an error calls a position: "line" or "message".
    unit: &'static str,
}

impl Batch {
    pub fn new(unit: &'static str) -> Self {
        Self { id: unique_id(), messages: Vec::new(), bytes: 0, unit }
    }

    pub fn add(&mut self, position: u64, mut message: Message) -> Result<()> {
        self.bytes += message.size();
        if self.messages.len() == MAX_MESSAGES || self.bytes > MAX_BYTES {
            let (count, size) = (units::count(MAX_MESSAGES as u64), units::size(MAX_BYTES as u64));
            return Err(Error::usage(format!("a batch is at most {count} messages and {size}")));
        }
        message.headers.remove(|name| name.starts_with("Nats-Batch-"));
        message.headers.push("Nats-Batch-Id", &self.id);
        message.headers.push("Nats-Batch-Sequence", (self.messages.len() + 1).to_string());
        self.messages.push((position, message));
        Ok(())
    }

    /// Sends all but the last message, and waits until the stream holds them ready. Gives the
    /// last, which commits the batch, unless there are no messages at all.
    pub async fn stage(mut self, connection: &Connection) -> Result<Option<Commit>> {
        let Some((_, last)) = self.messages.last_mut() else { return Ok(None) };
        last.headers.push("Nats-Batch-Commit", "1");
        let at = |position: u64| move |error: Error| error.at(format!("{} {position}", self.unit));
        for (position, message) in &self.messages {
            connection.check_message(message).map_err(at(*position))?;
        }
        let mut inbox = Inbox::new(connection).await?;
        let (last, staged) = (self.messages.len() - 1, &self.messages);
        let mut sent = 0;
        while sent < last {
            // The first goes alone, to learn whether its stream takes batches at all.
            let (first, mut bytes) = (sent, 0);
            let end = if first == 0 { 1 } else { last.min(first + WINDOW_MESSAGES) };
            while sent < end && bytes < WINDOW_BYTES {
                let reply = Some(inbox.subject(sent as u64));
                connection.publish(Message { reply, ..staged[sent].1.clone() }).await?;
                (bytes, sent) = (bytes + staged[sent].1.size(), sent + 1);
            }
            let mut awaited: BTreeSet<usize> = (first..sent).collect();
            while let Some(&oldest) = awaited.first() {
                let reply = next_reply(connection, &mut inbox, &staged[oldest].1.subject).await;
                let reply = reply.map_err(at(staged[oldest].0))?;
                let Some(index) = inbox.number(&reply).map(|number| number as usize) else {
                    continue;
                };
                let Some((position, message)) = staged.get(index) else { continue };
                match answer(connection, &message.subject, &reply).await.map_err(at(*position))? {
                    Some(ack) => return Err(ignored_batch(&ack)),
                    None if reply.data.is_empty() => drop(awaited.remove(&index)),
                    None => {}
                }
            }
        }
        let message = self.messages.swap_remove(last).1;
        Ok(Some(Commit { inbox: Inbox::new(connection).await?, message }))
    }
}

pub struct Commit {
    inbox: Inbox,
    message: Message,
}

impl Commit {
    /// It is never sent again: a stream would not know the batch a second time.
    pub async fn send(mut self, connection: &Connection) -> Result<PubAck> {
        let subject = self.message.subject.clone();
        self.message.reply = Some(self.inbox.subject(0));
        connection.publish(self.message).await.map_err(unconfirmed)?;
        loop {
            let reply = match next_reply(connection, &mut self.inbox, &subject).await {
                Ok(reply) => reply,
                Err(error) if matches!(error.kind, Kind::NotFound | Kind::Denied) => {
                    return Err(before_commit(error));
                }
                Err(error) => return Err(unconfirmed(error)),
            };
            match answer(connection, &subject, &reply).await {
                Ok(Some(ack)) if ack.batch.is_empty() => return Err(ignored_batch(&ack)),
                Ok(Some(ack)) => return Ok(ack),
                Ok(None) => {}
                // A disk that fails may have taken the batch first.
                Err(error)
                    if error.code == Some(ApiError::STORE_FAILED) && connection.is_bundled() =>
                {
                    return Err(unconfirmed(error));
                }
                Err(error) => return Err(before_commit(error)),
            }
        }
    }
}

/// Says of a failure during the commit what is known of the batch.
pub fn unconfirmed(error: Error) -> Error {
    error.with_outcome("the batch was not confirmed: it is stored whole or not at all")
}

fn ignored_batch(ack: &PubAck) -> Error {
    let (stream, seq) = (&ack.stream, ack.seq);
    Error::failed(format!("stream {stream} {IGNORED}, as {seq}"))
        .hint("atomic batches need nats-server 2.12")
}

/// A subscriber hides the "no responders" of an uncaptured `subject`, so silence is looked into.
async fn next_reply(
    connection: &Connection,
    inbox: &mut Inbox,
    subject: &Subject,
) -> Result<Message> {
    match connection.guard_briefly(inbox.replies.next()).await {
        Err(error)
            if error.kind == Kind::Timeout && connection.is_uncaptured(subject, true).await =>
        {
            Err(connection.explain_uncaptured(subject).await)
        }
        reply => reply?.ok_or_else(|| connection.lost()),
    }
}

/// A stream's acknowledgement or refusal. Anything else is `None`.
async fn answer(
    connection: &Connection,
    subject: &Subject,
    reply: &Message,
) -> Result<Option<PubAck>> {
    if reply.is_no_responders() {
        let error = connection.explain_no_responders(subject).await;
        // Its hint is to add --id, which does not make a batch wait.
        return Err(if error.kind == Kind::Timeout {
            Error { hint: None, ..error }
        } else {
            error
        });
    }
    match serde_json::from_slice::<PubAck>(&reply.data) {
        Ok(PubAck { error: Some(error), stream, .. }) => Err(stream_refusal(error, &stream)),
        ack => Ok(ack.ok().filter(|ack| !ack.stream.is_empty())),
    }
}
