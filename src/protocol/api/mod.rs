//! JetStream's JSON documents and error codes. Nothing here knows of sockets or files.
//!
//! As on the wire, durations are nanoseconds and a limit of -1 is no limit.

mod ack;
mod consumer;
mod error;
mod request;
mod store;
mod stream;
mod time;

pub use ack::{AckSubject, PubAck};
pub use consumer::*;
pub use error::ApiError;
pub use request::*;
use serde::de::DeserializeOwned;
use serde_json::Value;
pub use store::*;
pub use stream::*;
pub use time::{SECOND, Time};

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Reads a document as Go does, where `null` leaves a field at its default.
pub fn from_json<T: DeserializeOwned>(json: &[u8]) -> serde_json::Result<T> {
    from_value(serde_json::from_slice(json)?)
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
