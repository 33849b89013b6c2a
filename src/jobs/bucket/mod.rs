//! Key-value and object buckets, each of which is a stream with conventions that all clients share.
//!
//! async-nats's own stores are not used: they drop settings that they do not know, give no revision
//! for a lost compare-and-swap, and wait for each chunk of an object in turn.

mod config;
pub mod download;
pub mod entry;
mod key_removal;
mod keys;
mod manage;
pub mod object;
pub mod upload;

use bytes::Bytes;

use crate::client::{Connection, Document, api_error};
use crate::error::{Error, Kind, Result};
use crate::protocol::api::{ApiError, PubAck, StreamInfo};
use crate::protocol::message::{Headers, Message};
pub use config::{BucketKind, check_name};
pub use keys::Keys;
pub use object::Objects;

/// Makes a write depend on the sequence of its subject's last message, or 0 for none.
const EXPECTED_REVISION: &str = "Nats-Expected-Last-Subject-Sequence";
/// With the value `sub`, makes a message replace all before it on its subject.
const ROLLUP: &str = "Nats-Rollup";

pub struct Bucket {
    pub bucket_kind: BucketKind,
    pub name: String,
    pub stream: Document<StreamInfo>,
}

impl Bucket {
    pub async fn open(
        connection: &Connection,
        bucket_kind: BucketKind,
        name: &str,
    ) -> Result<Self> {
        if let Some(stream) = connection.stream_if_exists(&bucket_kind.stream_name(name)).await? {
            return Ok(Self { bucket_kind, name: name.into(), stream });
        }
        let streams = connection.stream_names(None).await.unwrap_or_default();
        let mut buckets = streams.iter().filter_map(|stream| BucketKind::of_stream(stream));
        if let Some((other, _)) = buckets.find(|(_, known)| *known == name) {
            let error = Error::silent(Kind::NotFound)
                .hint(format!("{name} is a bucket for `natsy {}`", other.noun()));
            return Err(connection
                .target
                .not_found(error, format!("there is no {} bucket {name}", bucket_kind.noun())));
        }
        let error = Error::silent(Kind::NotFound)
            .hint(format!("`natsy {} ls` lists them", bucket_kind.noun()))
            .suggest(name, streams.iter().filter_map(|stream| bucket_kind.bucket_name(stream)));
        Err(connection.target.not_found(error, format!("there is no bucket {name}")))
    }

    pub fn stream_name(&self) -> &str {
        &self.stream.config.name
    }

    /// The error for a key or an object that is not there.
    fn not_found(&self, connection: &Connection, what: impl std::fmt::Display) -> Error {
        let Self { name, bucket_kind, .. } = self;
        let hint = format!("`natsy {} ls {name}` lists what it has", bucket_kind.noun());
        let error = Error::silent(Kind::NotFound).hint(hint);
        connection.target.not_found(error, format!("bucket {name} has no {what}"))
    }

    /// Stores one message, and gives its sequence.
    async fn store(
        &self,
        connection: &Connection,
        subject: String,
        headers: Headers,
        body: Bytes,
    ) -> Result<u64> {
        let (message, limit) =
            (Message { headers, ..Message::new(&*subject, body) }, connection.max_payload());
        if message.size() > limit {
            return Err(Error::usage(format!(
                "the value is larger than the broker's limit of {limit} bytes"
            ))
            .hint("`natsy object put` stores data of any size"));
        }
        let answer = connection.request_until_heard(connection.target.timeout, message).await?;
        if answer.is_no_responders() {
            let message = format!("nothing stores {subject} {}", connection.target.within());
            return Err(Error::new(Kind::Timeout, message));
        }
        match serde_json::from_slice(&answer.data) {
            Ok(PubAck { error: Some(error), .. }) => {
                // In a cluster, another conditional write to the subject may be under way.
                let is_race = error.err_code == ApiError::WRITE_UNDER_WAY;
                let error = api_error(error).at(format!("bucket {} refused it", self.name));
                Err(if is_race { Error { kind: Kind::Conflict, ..error } } else { error })
            }
            Ok(ack) if ack.seq > 0 => Ok(ack.seq),
            _ => Err(Error::failed(format!("something other than the bucket answered {subject}"))),
        }
    }
}
