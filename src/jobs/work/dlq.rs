//! Finding, retrying and collecting dead letters.

use serde_json::{Value, json};

use super::dead_letter::{Destination, Failure, Origin, body_of, body_sequence, resend};
use super::shared_connection::SharedConnection;
use crate::client::Connection;
use crate::error::{Error, Kind, Result, shell_word};
use crate::protocol::message::Message;

pub struct DeadLetter {
    pub seq: u64,
    pub message: Message,
    pub origin: Origin,
}

/// The dead letters that a stream held when this was opened, oldest first.
#[derive(Clone)]
pub struct DeadLetters {
    pub stream: String,
    /// Set when the letters were asked for by the stream that they came from.
    from: Option<String>,
    next_seq: u64,
    last_seq: u64,
    filter: String,
    can_delete: bool,
}

/// A stream with more subjects than this is read through, instead of subject by subject.
const MAX_PROBED_SUBJECTS: u64 = 64;

impl DeadLetters {
    /// The letters that `stream` holds or, if it holds none, those that came from it.
    pub async fn open(connection: &Connection, stream: &str) -> Result<Self> {
        let own = Self::of(connection, stream, None).await?;
        if own.clone().next(connection).await?.is_some() {
            return Ok(own);
        }
        let mut found = Vec::new();
        for other in connection.stream_names(None).await? {
            let last = connection
                .last_message(&other, ">")
                .await
                .map_err(|it| it.at(format!("stream {other}")))?;
            if last.is_some_and(|last| Origin::of(&last).is_some()) {
                let letters = Self::of(connection, &other, Some(stream)).await?;
                if letters.clone().next(connection).await?.is_some() {
                    found.push(letters);
                }
            }
        }
        if found.len() > 1 {
            let names: Vec<_> = found.iter().map(|it| it.stream.as_str()).collect();
            let message = format!("dead letters of {stream} are in {}", names.join(" and "));
            return Err(Error::usage(message).hint("name one of those streams"));
        }
        Ok(found.pop().unwrap_or(Self { last_seq: 0, ..own }))
    }

    async fn of(connection: &Connection, stream: &str, from: Option<&str>) -> Result<Self> {
        let info = connection.stream(stream).await?;
        let (mut filter, mut last_seq) = (">".to_owned(), info.state.last_seq);
        // Passes over the jobs themselves, of which there may be millions.
        if info.state.num_subjects <= MAX_PROBED_SUBJECTS {
            let mut subjects = Vec::new();
            for subject in connection.subject_counts(stream, ">").await?.into_keys() {
                let first = connection.next_message(stream, &subject, 1).await?;
                let last = connection.last_message(stream, &subject).await?;
                if first.iter().chain(&last).any(|it| Origin::of(it).is_some()) {
                    subjects.push(subject);
                }
            }
            match subjects.len() {
                0 => last_seq = 0,
                1 => filter = subjects.remove(0),
                _ => {}
            }
        }
        let (stream, from) = (stream.into(), from.map(Into::into));
        let can_delete = !info.config.deny_delete && !info.config.sealed;
        Ok(Self { stream, from, next_seq: 1, last_seq, filter, can_delete })
    }

    fn letter(&self, message: Message) -> Option<DeadLetter> {
        let (seq, origin) = (message.stored.as_ref()?.seq, Origin::of(&message)?);
        let is_wanted = self.from.as_ref().is_none_or(|from| *from == origin.stream);
        is_wanted.then_some(DeadLetter { seq, message, origin })
    }

    pub async fn next(&mut self, connection: &Connection) -> Result<Option<DeadLetter>> {
        while self.next_seq <= self.last_seq {
            let found = connection.next_message(&self.stream, &self.filter, self.next_seq).await?;
            let seq = found.as_ref().map_or(u64::MAX, Message::seq);
            self.next_seq = seq.saturating_add(1);
            if let Some(letter) =
                found.and_then(|it| self.letter(it)).filter(|_| seq <= self.last_seq)
            {
                return Ok(Some(letter));
            }
        }
        Ok(None)
    }

    pub async fn get(&self, connection: &Connection, seq: u64) -> Result<DeadLetter> {
        let found = connection.message(&self.stream, seq).await?;
        found.and_then(|message| self.letter(message)).ok_or_else(|| {
            let stream = &self.stream;
            let error = Error::silent(Kind::NotFound)
                .hint(format!("`natsy dlq ls {stream}` lists them", stream = shell_word(stream)));
            connection.target.not_found(error, format!("stream {stream} has no dead letter {seq}"))
        })
    }

    /// The letter with its body, which for a large message is stored apart.
    pub async fn with_body(&self, connection: &Connection, letter: Message) -> Result<Message> {
        Ok(Message { data: body_of(connection, &letter).await?, ..letter })
    }

    /// Deletes the letter only once its message is stored again.
    pub async fn retry(&self, connection: &mut Connection, letter: &DeadLetter) -> Result<()> {
        let (stream, seq) = (&self.stream, letter.seq);
        if !self.can_delete {
            let message = format!("stream {stream} denies deletes, so a retried letter would stay");
            return Err(Error::new(Kind::Conflict, message).hint(format!(
                "`natsy stream get {stream} {seq}` shows it, to publish again",
                stream = shell_word(stream)
            )));
        }
        let resent = resend(connection, &letter.message, &letter.origin).await;
        resent.map_err(|error| error.at(format!("dead letter {seq} is kept")))?;
        for seq in [seq].into_iter().chain(body_sequence(&letter.message)) {
            let request = json!({"seq": seq, "no_erase": true});
            connection.api(&format!("STREAM.MSG.DELETE.{stream}"), &request).await?;
        }
        Ok(())
    }
}

/// Turns the advisories about another program's consumer into dead letters.
pub struct Collector {
    connection: SharedConnection,
    stream: String,
    consumer: String,
    destination: Destination,
    event_prefix: String,
}

impl Collector {
    pub async fn open(connection: Connection, stream: &str, name: &str, to: &str) -> Result<Self> {
        let consumer = connection.consumer(stream, name).await?;
        let destination = Destination::check(&connection, to, stream, &consumer.config).await?;
        let (stream, consumer) = (stream.into(), name.into());
        let event_prefix = connection.target.event_prefix()?;
        if connection.target.has_imported_api() && event_prefix == "$JS.EVENT" {
            connection.note("The API is another account's, so its events come only if they are imported; --js-event-prefix says as what");
        }
        Ok(Self {
            connection: SharedConnection::new(connection),
            stream,
            consumer,
            destination,
            event_prefix,
        })
    }

    pub fn advisory_subjects(&self) -> Vec<String> {
        let Self { stream, consumer, event_prefix, .. } = self;
        let subject =
            |event| format!("{event_prefix}.ADVISORY.CONSUMER.{event}.{stream}.{consumer}");
        ["MAX_DELIVERIES", "MSG_TERMINATED"].map(subject).into()
    }

    /// Gives the sequence that the advisory is about, and its letter's origin unless the message
    /// is gone.
    pub async fn collect(&self, advisory: &Message) -> Result<(u64, Option<Origin>)> {
        let fields: Value = serde_json::from_slice(&advisory.data).unwrap_or_default();
        let seq = fields["stream_seq"].as_u64().filter(|seq| *seq > 0);
        let seq = seq.ok_or_else(|| Error::failed("an advisory names no message"))?;
        let found = self.connection.shared(async |it| it.message(&self.stream, seq).await).await?;
        let Some(message) = found else { return Ok((seq, None)) };
        let status = match fields["reason"].as_str() {
            _ if advisory.subject.rsplit('.').nth(2) == Some("MAX_DELIVERIES") => {
                "max deliveries".into()
            }
            Some(reason) => format!("terminated: {reason}"),
            None => "terminated".into(),
        };
        let (attempts, stderr) = (fields["deliveries"].as_u64().unwrap_or(0), String::new());
        let origin = Origin::new(&message, &self.consumer, attempts, Failure { status, stderr });
        self.connection
            .exclusive(async |it| self.destination.store(it, &message, &origin).await)
            .await?;
        Ok((seq, Some(origin)))
    }
}
