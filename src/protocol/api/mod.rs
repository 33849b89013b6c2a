//! JetStream's JSON documents and error codes. Nothing here knows of sockets or files.
//!
//! As on the wire, durations are nanoseconds and a limit of -1 is no limit.

mod account;
mod ack;
mod consumer;
mod error;
mod request;
mod store;
mod stream;
mod time;

pub use account::*;
pub use ack::{AckSubject, PubAck};
pub use consumer::*;
pub use error::ApiError;
pub use request::*;
use serde::de::DeserializeOwned;
use serde_json::Value;
pub use store::*;
pub use stream::*;
pub use time::{SECOND, Time};

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Reads a document as Go does, where `null` leaves a field at its default.
pub fn from_json<T: DeserializeOwned>(json: &[u8]) -> serde_json::Result<T> {
    from_value(serde_json::from_slice(json)?)
}

/// Reads a request as nats-server does: it must be an object or `null`, and the case of its keys
/// does not matter.
pub fn parse_request<T: DeserializeOwned>(json: &[u8]) -> serde_json::Result<T> {
    fn lower_keys(value: &mut Value) {
        match value {
            Value::Object(fields) => {
                if fields.keys().any(|key| key.bytes().any(|byte| byte.is_ascii_uppercase())) {
                    let given = std::mem::take(fields).into_iter();
                    *fields = given.map(|(key, value)| (key.to_ascii_lowercase(), value)).collect();
                }
                // The keys of metadata are the user's own.
                fields
                    .iter_mut()
                    .filter(|(key, _)| *key != "metadata")
                    .for_each(|(_, value)| lower_keys(value));
            }
            Value::Array(items) => items.iter_mut().for_each(lower_keys),
            _ => {}
        }
    }
    let fields: Option<OtherFields> = serde_json::from_slice(json)?;
    let mut request = Value::Object(fields.unwrap_or_default());
    lower_keys(&mut request);
    from_value(request)
}

pub fn from_value<T: DeserializeOwned>(mut value: Value) -> serde_json::Result<T> {
    fn drop_nulls(value: &mut Value) {
        match value {
            Value::Object(fields) => {
                fields.retain(|_, field| !field.is_null());
                fields.values_mut().for_each(drop_nulls);
            }
            Value::Array(items) => items.iter_mut().for_each(drop_nulls),
            _ => {}
        }
    }
    drop_nulls(&mut value);
    serde_json::from_value(value)
}

/// Adds the fields of one JSON object to another.
pub fn merge(into: &mut Value, fields: Value) {
    if let (Value::Object(into), Value::Object(fields)) = (into, fields) {
        into.extend(fields);
    }
}

/// The fields of a document that this version does not know.
pub type OtherFields = serde_json::Map<String, Value>;
pub type Metadata = std::collections::BTreeMap<String, String>;
