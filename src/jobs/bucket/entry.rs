//! One revision of a key.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use bytes::Bytes;
use serde_json::{Value, json};

use crate::error::quoted;
use crate::output::body::Body;
use crate::protocol::api::Time;
use crate::protocol::message::Message;
use crate::protocol::subject;

pub(super) const OPERATION: &str = "KV-Operation";
/// Leaves room in a subject for the bucket's name and an API prefix.
const MAX_KEY_LENGTH: usize = 2048;
const MAX_KEY_DOTS: usize = 200;
const PREVIEW_LENGTH: usize = 200;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Operation {
    Put,
    Delete,
    Purge,
}

impl Operation {
    /// What a message with these headers does to its key.
    pub fn of<'a>(header: impl Fn(&'static str) -> Option<&'a str>) -> Self {
        // The second header is on the markers that a server leaves when a value expires.
        match (header(OPERATION), header("Nats-Marker-Reason")) {
            (Some("DEL"), _) | (None, Some("Remove")) => Self::Delete,
            (Some("PURGE"), _) | (None, Some(_)) => Self::Purge,
            _ => Self::Put,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Put => "put",
            Self::Delete => "delete",
            Self::Purge => "purge",
        }
    }
}

#[derive(Clone)]
pub struct Entry {
    pub key: String,
    /// `None` when it was not read.
    pub value: Option<Bytes>,
    pub size: u64,
    pub revision: u64,
    pub time: Time,
    pub operation: Operation,
}

impl Entry {
    pub fn new(message: &Message) -> Self {
        let header = |name| message.header(name);
        let operation = Operation::of(header);
        let unread_size = header("Nats-Msg-Size").filter(|_| message.data.is_empty());
        let unread_size = unread_size.and_then(|size| size.parse().ok());
        let (revision, time) =
            message.stored.as_ref().map(|it| (it.seq, it.time)).unwrap_or_default();
        Self {
            key: message.subject.splitn(3, '.').nth(2).unwrap_or_default().into(),
            value: unread_size.is_none().then(|| message.data.clone()),
            size: unread_size.unwrap_or(message.data.len() as u64),
            revision,
            time,
            operation,
        }
    }

    /// Whether it holds a value, and does not mark the removal of one.
    pub fn is_live(&self) -> bool {
        self.operation == Operation::Put
    }

    /// As much of the value as suits a table.
    pub fn preview(&self) -> String {
        let text = String::from_utf8_lossy(self.value.as_deref().unwrap_or_default());
        let end = text.char_indices().nth(PREVIEW_LENGTH);
        end.map_or_else(|| text.to_string(), |(end, _)| format!("{}...", &text[..end]))
    }

    pub fn json(&self, bucket: &str) -> Value {
        let mut document = json!({"bucket": bucket, "key": self.key});
        match self.value.as_ref().map(|value| (value, str::from_utf8(value))) {
            _ if !self.is_live() => {}
            Some((_, Ok(text))) => document["value"] = json!(text),
            Some((bytes, Err(_))) => {
                document["value_base64"] = json!(BASE64_STANDARD.encode(bytes))
            }
            None => document["size"] = json!(self.size),
        }
        document["revision"] = json!(self.revision);
        document["time"] = json!(self.time);
        document
    }

    /// A line of JSON, as `document` makes it, with `body` in place of the value.
    pub fn json_line(&self, body: &Body, document: impl Fn(&Self) -> Value) -> String {
        body.in_json("value", |value| {
            document(&Self { value: Some(value), ..self.clone() }).to_string()
        })
    }

    /// For a history or a watch, where not every entry is a put.
    pub fn change_json(&self, bucket: &str) -> Value {
        let mut document = self.json(bucket);
        document["operation"] = json!(self.operation.name());
        document
    }
}

/// Checks a key that may hold the wildcards `*` and `>`, by the rule of the other clients.
pub fn check_pattern(pattern: &str) -> Result<String, String> {
    let refuse = |why: &dyn std::fmt::Display| format!("the key {} {why}", quoted(pattern));
    if pattern.len() > MAX_KEY_LENGTH || pattern.matches('.').count() > MAX_KEY_DOTS {
        return Err(refuse(&format_args!(
            "has over {MAX_KEY_LENGTH} bytes or {MAX_KEY_DOTS} dots"
        )));
    }
    subject::check_filter(pattern).map_err(|why| refuse(&why))?;
    let literal = pattern.split('.').filter(|token| !["*", ">"].contains(token));
    match literal.flat_map(str::chars).find(|c| !c.is_ascii_alphanumeric() && !"-_/=".contains(*c))
    {
        Some(c) => Err(refuse(&format_args!("contains {c:?}: use letters, digits and - _ / = ."))),
        None => Ok(pattern.into()),
    }
}

pub fn check_key(key: &str) -> Result<String, String> {
    Some(check_pattern(key)?).filter(|key| subject::is_literal(key)).ok_or_else(|| {
        format!("the key {} has a wildcard, which only ls, watch and --match take", quoted(key))
    })
}
