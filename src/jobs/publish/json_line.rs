//! Reads a line of JSON Lines as a message to publish.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use super::{check_subject, headers_of};
use crate::error::{Error, Result, quoted};
use crate::protocol::message::{Headers, Message, Subject};

pub const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

const KEYS: [&str; 15] = [
    "subject",
    "subject_base64",
    "data",
    "data_base64",
    "headers",
    "headers_base64",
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

/// The longest line that can hold a message of `max_payload`. JSON may spend six bytes on one of
/// the message, headers may come a second time as base64, and there are fields around them.
pub fn longest(max_payload: usize) -> usize {
    max_payload.saturating_mul(8).saturating_add(64 << 10)
}

/// `None` for a blank line. The subject is empty if the line has none.
pub fn parse(line: &[u8]) -> Option<Result<Message>> {
    let json = line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line).trim_ascii();
    (!json.is_empty()).then(|| parse_message(json))
}

fn parse_message(line: &[u8]) -> Result<Message> {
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
    let bytes = |key: &str| {
        let decoded = text(key)?.map(|encoded| BASE64_STANDARD.decode(encoded)).transpose();
        decoded.map_err(|error| Error::usage(format!("{key} is not base64: {error}")))
    };
    let data = match (fields.get("data").map(|raw| raw.get()), bytes("data_base64")?) {
        (Some(_), Some(_)) if field("data").is_some() => {
            return Err(Error::usage("a message has data or data_base64, not both"));
        }
        (_, Some(data)) => data,
        (Some(raw), None) if !raw.starts_with('"') => raw.into(),
        (_, None) => text("data")?.unwrap_or_default().into(),
    };
    let mut headers = match bytes("headers_base64")? {
        Some(block) => Headers::from_block(block),
        None => field("headers").map(parse_headers).transpose()?.unwrap_or_default(),
    };
    let subject = match bytes("subject_base64")? {
        Some(subject) => Subject::from_bytes(&subject),
        None => text("subject")?.unwrap_or_default().into(),
    };
    if field("seq").is_some() {
        super::drop_spent_headers(&mut headers);
    } else if !subject.is_empty() {
        // A server took the subject of a stored message, so only one that someone typed is checked.
        check_subject("subject", &subject)?;
    }
    let reply = text("reply")?;
    reply.iter().try_for_each(|reply| check_subject("reply subject", reply))?;
    Ok(Message { subject, data: data.into(), headers, reply: reply.map(Into::into), stored: None })
}

fn parse_headers(json: &str) -> Result<Headers> {
    let invalid = || Error::usage("headers must map each name to a string or a list of strings");
    let fields: Map<String, Value> = serde_json::from_str(json).map_err(|_| invalid())?;
    let mut headers = Vec::new();
    for (name, values) in &fields {
        for value in values.as_array().map_or(std::slice::from_ref(values), Vec::as_slice) {
            headers.push((name, value.as_str().ok_or_else(invalid)?));
        }
    }
    headers_of(headers)
}
