//! A message, and the one JSON shape in which every command writes and reads it.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use bytes::Bytes;
use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use crate::error::{Error, Result, quoted};
use crate::protocol::api::Time;

pub const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Message {
    pub subject: String,
    pub data: Bytes,
    /// A name comes once for each of its values.
    pub headers: Vec<(String, String)>,
    pub reply: Option<String>,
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

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("subject", &self.subject)?;
        match str::from_utf8(&self.data) {
            Ok(text) => map.serialize_entry("data", text)?,
            Err(_) => map.serialize_entry("data_base64", &BASE64_STANDARD.encode(&self.data))?,
        }
        if !self.headers.is_empty() {
            let mut headers = std::collections::BTreeMap::<_, Vec<_>>::new();
            for (name, value) in &self.headers {
                headers.entry(name).or_default().push(value);
            }
            map.serialize_entry("headers", &headers)?;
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

const KEYS: [&str; 13] = [
    "subject",
    "data",
    "data_base64",
    "headers",
    "reply",
    "stream",
    "seq",
    "time",
    "consumer",
    "deliveries",
    "pending",
    "received",
    "elapsed",
];

impl Message {
    /// Its sequence in its stream, or 0 for a core message.
    pub fn seq(&self) -> u64 {
        self.stored.as_ref().map_or(0, |stored| stored.seq)
    }

    /// The first value of a header.
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    /// The longest line of JSON that can hold a body of `max_payload`: JSON may spend six bytes on
    /// one of the body, and more on the fields around it.
    pub fn longest_json(max_payload: usize) -> usize {
        max_payload.saturating_mul(7)
    }

    /// Reads one line of JSON Lines as a message to publish, unless it is blank. The subject is
    /// empty if it has none.
    pub fn from_json_line(line: &[u8]) -> Option<Result<Self>> {
        let json = line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line).trim_ascii();
        (!json.is_empty()).then(|| Self::from_json(json))
    }

    fn from_json(line: &[u8]) -> Result<Self> {
        // Raw values keep a `data` that is not a string exactly as written, big numbers included.
        let fields: std::collections::BTreeMap<String, &RawValue> = serde_json::from_slice(line)
            .map_err(|error| {
                let cause = match line {
                    [b'#' | b'/', ..] => "JSON Lines has no comments".into(),
                    _ => error.to_string().replace(" at line 1 ", " at "),
                };
                Error::usage(format!("not a JSON object: {cause}"))
                    .hint(r#"each line is one message, such as {"subject":"a.b","data":"text"}"#)
            })?;
        if let Some(key) = fields.keys().find(|key| !KEYS.contains(&key.as_str())) {
            let error = Error::usage(format!("a message has no key {}", quoted(key)));
            return Err(error.hint("to send each line as a body, use --lines").suggest(key, KEYS));
        }
        let field = |key: &str| fields.get(key).map(|raw| raw.get()).filter(|raw| *raw != "null");
        let text = |key: &str| {
            let parsed = field(key).map(serde_json::from_str::<String>).transpose();
            parsed.map_err(|_| Error::usage(format!("{key} must be a string of valid Unicode")))
        };
        let data = match (fields.get("data").map(|raw| raw.get()), text("data_base64")?) {
            (Some(_), Some(_)) if field("data").is_some() => {
                return Err(Error::usage("a message has data or data_base64, not both"));
            }
            (_, Some(encoded)) => BASE64_STANDARD
                .decode(encoded)
                .map_err(|error| Error::usage(format!("data_base64 is not base64: {error}")))?,
            (Some(raw), None) if !raw.starts_with('"') => raw.into(),
            (_, None) => text("data")?.unwrap_or_default().into(),
        };
        let mut headers = field("headers").map(parse_headers).transpose()?.unwrap_or_default();
        if field("seq").is_some() {
            // These were orders to the server that first stored the message.
            headers.retain(|(name, _)| !name.starts_with("Nats-Expected-"));
        }
        let subject = text("subject")?.unwrap_or_default();
        Ok(Self { subject, data: data.into(), headers, reply: text("reply")?, stored: None })
    }
}

fn parse_headers(json: &str) -> Result<Vec<(String, String)>> {
    let invalid = || Error::usage("headers must map each name to a string or a list of strings");
    let fields: Map<String, Value> = serde_json::from_str(json).map_err(|_| invalid())?;
    let mut headers = Vec::new();
    for (name, values) in &fields {
        for value in values.as_array().map_or(std::slice::from_ref(values), Vec::as_slice) {
            headers.push((name.clone(), value.as_str().ok_or_else(invalid)?.to_owned()));
        }
    }
    Ok(headers)
}
