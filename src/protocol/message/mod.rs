//! A message as a client holds it, and the one JSON shape in which every command writes it.

mod headers;
mod subject;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use bytes::Bytes;
pub use headers::{Headers, Status};
use serde::ser::{Serialize, SerializeMap, Serializer};
pub use subject::Subject;

use super::api::Time;

/// The header by which a stream knows a message that it has already stored.
pub const MSG_ID: &str = "Nats-Msg-Id";

/// The status with which a server answers a request that nobody subscribes to.
const NO_RESPONDERS: u16 = 503;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Message {
    pub subject: Subject,
    pub data: Bytes,
    pub headers: Headers,
    pub reply: Option<Subject>,
    pub stored: Option<Stored>,
}

/// A message's place in a stream.
#[derive(Debug, Clone, PartialEq)]
pub struct Stored {
    pub stream: String,
    pub seq: u64,
    pub time: Time,
    pub delivery: Option<Delivery>,
}

/// How a consumer handed a message over.
#[derive(Debug, Clone, PartialEq)]
pub struct Delivery {
    pub consumer: String,
    pub deliveries: u64,
    pub pending: u64,
}

impl Message {
    pub fn new(subject: impl Into<Subject>, data: impl Into<Bytes>) -> Self {
        Self { subject: subject.into(), data: data.into(), ..Self::default() }
    }

    /// Its sequence in its stream, or 0 for a core message.
    pub fn seq(&self) -> u64 {
        self.stored.as_ref().map_or(0, |stored| stored.seq)
    }

    /// The first value of a header.
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name)
    }

    /// What counts towards a broker's `max_payload`.
    pub fn size(&self) -> usize {
        self.headers.block().len() + self.data.len()
    }

    /// The status of a server's own message, which never has a body.
    pub fn status(&self) -> Option<Status<'_>> {
        self.headers.status().filter(|_| self.data.is_empty())
    }

    pub fn is_no_responders(&self) -> bool {
        self.status().is_some_and(|status| status.code == NO_RESPONDERS)
    }
}

/// Writes pairs as a JSON object, in their order.
struct Object<'a, K, V>(&'a [(K, V)]);

impl<K: Serialize, V: Serialize> Serialize for Object<'_, K, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("subject", &self.subject)?;
        if !self.subject.is_utf8() {
            let encoded = BASE64_STANDARD.encode(self.subject.as_bytes());
            map.serialize_entry("subject_base64", &encoded)?;
        }
        match str::from_utf8(&self.data) {
            Ok(text) => map.serialize_entry("data", text)?,
            Err(_) => map.serialize_entry("data_base64", &BASE64_STANDARD.encode(&self.data))?,
        }
        if !self.headers.is_empty() {
            let groups = self.headers.by_name();
            if !groups.is_empty() {
                map.serialize_entry("headers", &Object(&groups))?;
            }
            let fields =
                groups.iter().flat_map(|(name, values)| values.iter().map(move |it| (name, it)));
            if Headers::from_fields(fields).ok().as_ref() != Some(&self.headers) {
                let encoded = BASE64_STANDARD.encode(self.headers.block());
                map.serialize_entry("headers_base64", &encoded)?;
            }
        }
        if let Some(reply) = &self.reply {
            map.serialize_entry("reply", reply)?;
        }
        if let Some(stored) = &self.stored {
            map.serialize_entry("stream", &stored.stream)?;
            map.serialize_entry("seq", &stored.seq)?;
            map.serialize_entry("time", &stored.time)?;
            if let Some(delivery) = &stored.delivery {
                map.serialize_entry("consumer", &delivery.consumer)?;
                map.serialize_entry("deliveries", &delivery.deliveries)?;
                map.serialize_entry("pending", &delivery.pending)?;
            }
        }
        map.end()
    }
}
