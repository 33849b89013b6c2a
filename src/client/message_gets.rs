//! Getting a stream's messages one at a time.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use futures_util::StreamExt;
use serde_json::{Value, json};

use super::jetstream::decode;
use super::{Connection, Traffic};
use crate::error::{Error, Kind, Result, quoted};
use crate::protocol::api::{ApiError, StoredMessage, StreamInfo, Time};
use crate::protocol::message::{Headers, Message, Status, Stored, Subject};

/// Where the headers begin that a server appends to a message's own in a direct get.
const DIRECT_GET_HEADERS: &[u8] = b"Nats-Stream: ";
/// Well below what makes a server drop a client as slow.
const DIRECT_BATCH_BYTES: u64 = 8 << 20;

impl Connection {
    pub async fn message(&self, stream: &str, seq: u64) -> Result<Option<Message>> {
        self.get_message(stream, json!({ "seq": seq })).await
    }

    pub async fn last_message(&self, stream: &str, filter: &str) -> Result<Option<Message>> {
        self.get_message(stream, json!({ "last_by_subj": filter })).await
    }

    /// The first message under `filter` from `seq` on.
    pub async fn next_message(
        &self,
        stream: &str,
        filter: &str,
        seq: u64,
    ) -> Result<Option<Message>> {
        self.get_message(stream, json!({"seq": seq, "next_by_subj": filter})).await
    }

    /// Like [`Self::next_message`], from whichever replica answers.
    pub async fn direct_message(
        &self,
        stream: &str,
        filter: &str,
        seq: u64,
    ) -> Result<Option<Message>> {
        let found = self.get_directly(stream, &json!({"seq": seq, "next_by_subj": filter})).await;
        found.unwrap_or_else(|| Err(no_direct_gets(stream)))
    }

    /// Up to `count` messages under `filter` from `seq` on, from whichever replica answers.
    pub async fn direct_batch(
        &self,
        stream: &str,
        filter: &str,
        seq: u64,
        count: u64,
    ) -> Result<Vec<Message>> {
        let (subject, inbox) =
            (self.api_subject(&format!("DIRECT.GET.{stream}")), self.new_inbox());
        let mut replies = self.subscribe(&inbox, None).await?;
        let request = json!({"seq": seq, "next_by_subj": filter, "batch": count, "max_bytes": DIRECT_BATCH_BYTES});
        self.send(&*subject, Some(inbox.into()), request.to_string()).await?;
        let mut batch = Vec::new();
        loop {
            let reply = self.guard_briefly(replies.next()).await?.ok_or_else(|| self.lost())?;
            if reply.is_no_responders() {
                self.stream(stream).await?;
                return Err(no_direct_gets(stream));
            }
            let is_end = reply.status().is_some_and(|it| it.code == 204)
                && reply.header("Nats-Stream").is_none();
            match if is_end { None } else { from_direct_get(reply)? } {
                Some(message) => batch.push(message),
                None => return Ok(batch),
            }
        }
    }

    /// The sequence from which all messages are stored at `time` or later. It bisects, since only
    /// recent servers can look a time up.
    pub async fn sequence_at(&self, stream: &StreamInfo, time: Time) -> Result<u64> {
        let state = &stream.state;
        let (mut low, mut high) = (state.first_seq.max(1), state.last_seq.saturating_add(1));
        while low < high {
            let middle = low + (high - low) / 2;
            let found = self.next_message(&stream.config.name, ">", middle).await?;
            match found.and_then(|message| message.stored) {
                Some(stored) if stored.time < time => {
                    low = stored.seq.max(middle).saturating_add(1)
                }
                _ => high = middle,
            }
        }
        Ok(low)
    }

    /// Asks the stream's leader. A direct get may be answered by a replica that is behind, so it is
    /// only for what the leader cannot tell this user.
    async fn get_message(&self, stream: &str, request: Value) -> Result<Option<Message>> {
        let message = match self.get_from_leader(stream, &request).await {
            Err(denial) if denial.kind == Kind::Denied => {
                return self.get_directly(stream, &request).await.unwrap_or(Err(denial));
            }
            Ok(Some(message)) if message.subject.contains(char::REPLACEMENT_CHARACTER) => message,
            other => return other,
        };
        // The leader answers in JSON, which has U+FFFD for a subject's bytes that are not UTF-8.
        let seq = message.seq();
        let by_subject = json!({"seq": seq, "next_by_subj": message.subject});
        if self.get_from_leader(stream, &by_subject).await?.is_some_and(|it| it.seq() == seq) {
            return Ok(Some(message));
        }
        if let Some(Ok(Some(exact))) = self.get_directly(stream, &json!({"seq": seq})).await {
            return Ok(Some(Message { subject: exact.subject, ..message }));
        }
        let subject = quoted(&message.subject);
        self.note(format!(
            "The subject of message {seq} is not UTF-8; the server gives it as {subject}"
        ));
        Ok(Some(message))
    }

    async fn get_from_leader(&self, stream: &str, request: &Value) -> Result<Option<Message>> {
        let found: StoredMessage = match self.stream_api("STREAM.MSG.GET", stream, request).await {
            Err(error) if error.code == Some(ApiError::MESSAGE_NOT_FOUND) => return Ok(None),
            answer => decode(&answer?["message"])?,
        };
        let bytes = |encoded: &str| {
            let invalid = |error| Error::failed(format!("the server sent bad base64: {error}"));
            BASE64_STANDARD.decode(encoded).map_err(invalid)
        };
        let stored =
            Stored { stream: stream.into(), seq: found.seq, time: found.time, delivery: None };
        Ok(Some(Message {
            headers: Headers::from_block(bytes(&found.hdrs)?),
            stored: Some(stored),
            ..Message::new(found.subject, bytes(&found.data)?)
        }))
    }

    /// `None` if the stream, the user's permissions or this connection do not allow a direct get.
    async fn get_directly(&self, stream: &str, request: &Value) -> Option<Result<Option<Message>>> {
        let subject = self.api_subject(&format!("DIRECT.GET.{stream}"));
        // Permissions can name a key only in the first form.
        let by_subject = request["last_by_subj"].as_str();
        let by_subject = by_subject.map(|last| Message::new(format!("{subject}.{last}"), ""));
        let forms = by_subject.into_iter().chain([Message::new(subject, request.to_string())]);
        for form in forms.filter(|_| self.traffic == Traffic::Messages) {
            match self.request(form).await {
                Err(error) if error.kind == Kind::Denied => {}
                Err(error) => return Some(Err(error)),
                Ok(reply) if reply.is_no_responders() => break,
                Ok(reply) => return Some(from_direct_get(reply)),
            }
        }
        None
    }
}

fn no_direct_gets(stream: &str) -> Error {
    Error::new(Kind::Timeout, format!("no server answers direct gets for stream {stream}"))
}

fn from_direct_get(reply: Message) -> Result<Option<Message>> {
    let block = reply.headers.block();
    let Some(own_end) = memchr::memmem::rfind(block, DIRECT_GET_HEADERS) else {
        return match reply.status() {
            Some(Status { code: 404, .. }) => Ok(None),
            Some(Status { code, description }) => {
                Err(Error::failed(format!("the server refused a get: {code} {description}")))
            }
            None => Err(Error::failed("something other than the stream answered a get")),
        };
    };
    let added = Headers::from_block([b"\r\n", &block[own_end..]].concat());
    let read = || {
        let (_, subject) = added.raw_fields().find(|(name, _)| *name == b"Nats-Subject")?;
        let stored = Stored {
            stream: added.get("Nats-Stream")?.into(),
            seq: added.get("Nats-Sequence")?.parse().ok()?,
            time: added.get("Nats-Time-Stamp")?.parse().ok()?,
            delivery: None,
        };
        Some((Subject::from_bytes(subject), stored))
    };
    let (subject, stored) =
        read().ok_or_else(|| Error::failed("cannot understand the answer to a direct get"))?;
    let headers = match &block[..own_end] {
        b"NATS/1.0\r\n" => Headers::default(),
        own => Headers::from_block([own, b"\r\n"].concat()),
    };
    Ok(Some(Message { headers, stored: Some(stored), ..Message::new(subject, reply.data) }))
}
