//! Counters: subjects of a stream whose messages add up. Their values are integers of any size, so
//! they are kept as text.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::publish::Publisher;
use super::read::find_stream;
use crate::client::Connection;
use crate::error::{Error, Kind, Result, quoted, shell_word};
use crate::protocol::api::{PubAck, Time};
use crate::protocol::message::{MSG_ID, Message};

pub const INCREMENT_HEADER: &str = "Nats-Incr";

/// A whole number as the header has it, always with its sign.
#[derive(Clone)]
pub struct Amount(String);

impl Amount {
    pub fn parse(text: &str) -> Result<Self, String> {
        let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(format!("{} is not a whole number", quoted(text)));
        }
        Ok(Self(format!("{}{digits}", if text.starts_with('-') { '-' } else { '+' })))
    }

    pub fn negated(&self) -> Self {
        Self(format!("{}{}", if self.0.starts_with('-') { '+' } else { '-' }, &self.0[1..]))
    }
}

#[derive(Serialize)]
pub struct Counter {
    pub stream: String,
    pub subject: String,
    pub value: String,
    /// The last change.
    pub increment: String,
    pub seq: u64,
    pub time: Time,
    /// What each subject of each source stream has contributed.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub sources: BTreeMap<String, BTreeMap<String, String>>,
}

/// The `named` stream, or the one that captures `subject`, if it holds counters.
pub async fn stream(connection: &Connection, named: Option<&str>, subject: &str) -> Result<String> {
    let stream = find_stream(connection, named, &[subject.into()], None).await?;
    let name = stream.config.name.clone();
    // A mirror of counters holds their totals, though it cannot have the setting.
    if stream.config.allow_msg_counter || stream.config.mirror.is_some() {
        return Ok(name);
    }
    Err(Error::usage(format!(
        "stream {name} {} does not hold counters",
        connection.target.within()
    ))
    .hint("counters need a stream that was added with --allow-counter"))
}

pub async fn get(connection: &Connection, stream: &str, subject: &str) -> Result<Counter> {
    #[derive(Deserialize)]
    struct Body {
        val: String,
    }
    let Some(message) = connection.last_message(stream, subject).await? else {
        let hint = format!("`natsy counter ls --stream {}` lists them", shell_word(stream));
        let error = Error::silent(Kind::NotFound).hint(hint);
        return Err(connection.target.not_found(error, format!("there is no counter {subject}")));
    };
    let broken = |_| Error::failed(format!("the last message on {subject} is not a counter's"));
    let sources = message.header("Nats-Counter-Sources").map(serde_json::from_str).transpose();
    let increment = message.header(INCREMENT_HEADER).unwrap_or_default();
    Ok(Counter {
        stream: stream.into(),
        subject: subject.into(),
        value: serde_json::from_slice::<Body>(&message.data).map_err(broken)?.val,
        increment: increment.trim_start_matches('+').into(),
        seq: message.seq(),
        time: message.stored.as_ref().map(|stored| stored.time).unwrap_or_default(),
        sources: sources.map_err(broken)?.unwrap_or_default(),
    })
}

/// Adds `amount` once. If the stream has seen `id`, the answer has the present value instead.
pub async fn add(
    connection: &mut Connection,
    subject: &str,
    amount: &Amount,
    id: Option<&str>,
) -> Result<PubAck> {
    connection.require(12, "a counter")?;
    let mut message = Message::new(subject, "");
    message.headers.push(INCREMENT_HEADER, &amount.0);
    id.iter().for_each(|id| message.headers.push(MSG_ID, id));
    let mut publisher = Publisher::new(connection, true).await?;
    publisher.send(1, message).await?;
    publisher.await_answers().await.map_err(|error| match (error.kind, error.code) {
        (Kind::Timeout | Kind::Connection, None) => {
            let hint = format!("`natsy counter view {}` shows the last one", shell_word(subject));
            error.with_outcome("the change was not confirmed, and was not sent again").hint(hint)
        }
        _ => error,
    })?;
    let mut ack = publisher.acks.pop().unwrap_or_default();
    if ack.duplicate {
        ack.val = get(connection, &ack.stream, subject).await?.value;
    } else if ack.val.is_empty() {
        let (stream, seq) = (&ack.stream, ack.seq);
        return Err(Error::failed(format!(
            "stream {stream} stored message {seq} and counted nothing"
        ))
        .hint("counters need nats-server 2.12"));
    }
    Ok(ack)
}
