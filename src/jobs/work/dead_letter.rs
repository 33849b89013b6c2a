//! A message that its consumer gave up on, stored with where it came from and why it failed.

use std::collections::HashSet;

use bytes::Bytes;
use serde::Serialize;

use super::route;
use crate::client::Connection;
use crate::error::{Error, Result};
use crate::jobs::publish::Publisher;
use crate::protocol::api::{ConsumerConfig, PubAck, Time};
use crate::protocol::message::{MSG_ID, Message, Subject};

const PREFIX: &str = "Natsy-Dead-";
/// Goes before each `Nats-` header of the message, which the server would otherwise act on.
pub(super) const ORIGINAL: &str = "Natsy-Original-";
/// The sequence of a message that holds only the body, when the letter has no room for it.
const BODY_SEQUENCE: &str = "Natsy-Dead-Body-Sequence";
/// How many of the newest letters are searched for one that a killed worker stored.
const SEARCH_DEPTH: usize = 1000;

pub struct Failure {
    /// Such as "exit 3".
    pub status: String,
    pub stderr: String,
}

/// What a dead letter's headers say.
#[derive(Serialize)]
pub struct Origin {
    pub stream: String,
    pub consumer: String,
    pub subject: Subject,
    pub seq: u64,
    pub time: Time,
    pub attempts: u64,
    pub status: String,
    pub stderr: String,
}

impl Origin {
    pub fn new(message: &Message, consumer: &str, attempts: u64, failure: Failure) -> Self {
        let place = message.stored.as_ref();
        // A header is one line.
        let stderr = failure.stderr.trim().replace('\n', "\\n").replace(char::is_control, " ");
        Self {
            stream: place.map(|it| it.stream.clone()).unwrap_or_default(),
            consumer: consumer.into(),
            subject: message.subject.clone(),
            seq: place.map_or(0, |it| it.seq),
            time: place.map(|it| it.time).unwrap_or_default(),
            attempts,
            status: failure.status.replace(char::is_control, " "),
            stderr,
        }
    }

    /// `None` if the message is not a dead letter.
    pub fn of(letter: &Message) -> Option<Self> {
        let field = |name: &str| letter.header(&format!("{PREFIX}{name}"));
        let subject = format!("{PREFIX}Subject");
        let (_, subject) =
            letter.headers.raw_fields().find(|(name, _)| *name == subject.as_bytes())?;
        Some(Self {
            stream: field("Stream")?.into(),
            consumer: field("Consumer")?.into(),
            subject: Subject::from_bytes(subject),
            seq: field("Sequence")?.parse().ok()?,
            time: field("Time")?.parse().ok()?,
            attempts: field("Attempts")?.parse().ok()?,
            status: field("Status")?.into(),
            stderr: field("Stderr").unwrap_or_default().into(),
        })
    }

    /// The time tells the message from one of an earlier stream with the same name.
    fn id(&self) -> String {
        format!("dead:{}:{}:{}:{}", self.stream, self.consumer, self.seq, self.time.0)
    }

    fn letter(&self, message: &Message, subject: &str) -> Message {
        let mut headers = message.headers.clone();
        let names = message.headers.fields().map(|(name, _)| name);
        let renamed: HashSet<_> =
            names.filter_map(|it| it.strip_prefix(ORIGINAL).map(String::from)).collect();
        headers.remove(|name| name.starts_with(PREFIX) || renamed.contains(name));
        headers.prefix_names(ORIGINAL, |name| name.starts_with("Nats-"));
        let numbers = [self.seq.to_string(), self.time.to_string(), self.attempts.to_string()];
        let fields = [
            ("Stream", self.stream.as_bytes()),
            ("Consumer", self.consumer.as_bytes()),
            ("Subject", self.subject.as_bytes()),
            ("Sequence", numbers[0].as_bytes()),
            ("Time", numbers[1].as_bytes()),
            ("Attempts", numbers[2].as_bytes()),
            ("Status", self.status.as_bytes()),
            ("Stderr", self.stderr.as_bytes()),
        ];
        for (name, value) in fields.into_iter().filter(|(_, value)| !value.is_empty()) {
            headers.push(&format!("{PREFIX}{name}"), value);
        }
        headers.push(MSG_ID, self.id());
        Message { headers, ..Message::new(subject, message.data.clone()) }
    }
}

/// Where dead letters go.
pub struct Destination {
    pub subject: String,
    pub stream: String,
}

impl Destination {
    /// Refuses a subject on which letters would be lost, or come straight back to the consumer.
    pub async fn check(
        connection: &Connection,
        subject: &str,
        stream: &str,
        consumer: &ConsumerConfig,
    ) -> Result<Self> {
        let holder = route::check(connection, "dead letters", subject, stream, consumer).await?;
        Ok(Self { subject: subject.into(), stream: holder.name })
    }

    /// Safe to repeat within the dedupe window.
    pub async fn store(
        &self,
        connection: &mut Connection,
        message: &Message,
        origin: &Origin,
    ) -> Result<PubAck> {
        let mut letter = origin.letter(message, &self.subject);
        if letter.size() > connection.max_payload() {
            let body = Message::new(&*self.subject, std::mem::take(&mut letter.data));
            letter.headers.push(BODY_SEQUENCE, publish(connection, body).await?.seq.to_string());
        }
        publish(connection, letter).await
    }

    /// Whether the message has its letter already, which after the dedupe window only a look can tell.
    pub async fn has(&self, connection: &Connection, origin: &Origin) -> Result<bool> {
        let newest = connection.last_message(&self.stream, &self.subject).await?;
        let newest = newest.as_ref().map_or(0, Message::seq);
        for seq in (1..=newest).rev().take(SEARCH_DEPTH) {
            let Some(letter) = connection.message(&self.stream, seq).await? else { continue };
            if letter.header(MSG_ID) == Some(&origin.id()) {
                return Ok(true);
            }
            if letter.stored.is_some_and(|stored| stored.time < origin.time) {
                break;
            }
        }
        Ok(false)
    }
}

/// Where the letter's body is, if it is a message of its own.
pub(super) fn body_sequence(letter: &Message) -> Option<u64> {
    letter.header(BODY_SEQUENCE)?.parse().ok()
}

pub(super) async fn body_of(connection: &Connection, letter: &Message) -> Result<Bytes> {
    let Some((stored, seq)) = letter.stored.as_ref().zip(body_sequence(letter)) else {
        return Ok(letter.data.clone());
    };
    let body = connection.message(&stored.stream, seq).await?;
    Ok(body.ok_or_else(|| Error::failed(format!("its body, message {seq}, is gone")))?.data)
}

/// Sends the letter's message back to its subject. Safe to repeat within the dedupe window.
pub(super) async fn resend(
    connection: &mut Connection,
    letter: &Message,
    origin: &Origin,
) -> Result<PubAck> {
    let mut headers = letter.headers.clone();
    headers.remove(|name| name.starts_with(PREFIX) || name.starts_with("Nats-"));

    let mut message = Message {
        headers,
        ..Message::new(origin.subject.clone(), body_of(connection, letter).await?)
    };
    if let Some(stored) = &letter.stored {
        // Its first id would make it a duplicate. The largest message has no room for a new one.
        let mut marked = message.clone();
        marked.headers.push(MSG_ID, format!("retry:{}:{}", stored.seq, stored.time.0));
        if marked.size() <= connection.max_payload() {
            message = marked;
        }
    }
    publish(connection, message).await
}

async fn publish(connection: &mut Connection, message: Message) -> Result<PubAck> {
    let mut publisher = Publisher::new(connection, true).await?;
    publisher.send(1, message).await?;
    publisher.await_answers().await?;
    Ok(publisher.acks.pop().unwrap_or_default())
}
