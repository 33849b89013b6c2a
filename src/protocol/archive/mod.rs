//! nats-server 2.15's archive of a stream, which a backup keeps as `stream.arc.s2`.
//!
//! It is compressed with S2. Inside are the magic bytes and then entries: the stream's state, each
//! consumer, each message in order, and an empty entry that marks the end. An entry is five varints
//! (the name's length, a time, a sequence, the headers' length and the body's length), followed by
//! the name, the headers and the body. A message's name is its subject.

mod consumer;
mod decode;
mod encode;
mod s2;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use consumer::SavedConsumer;
pub use decode::Decoder;
pub use encode::Encoder;

use super::api::{Source, StreamState};
use super::wire::headers;

const MAGIC: &[u8] = b"NATSARC1";
const STATE_NAME: &str = "state.json";
const CONSUMER_PREFIX: &str = "consumers/";

#[derive(Debug, PartialEq)]
pub enum Entry<'a> {
    /// It comes first. In an edited archive, its counts of messages and bytes are 0.
    State(Box<StreamState>),
    Consumer(Box<SavedConsumer>),
    Message(SavedMessage<'a>),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct SavedMessage<'a> {
    pub seq: u64,
    pub time: i64,
    /// nats-server does not demand UTF-8.
    pub subject: &'a [u8],
    /// The whole header block, whatever its bytes, or nothing.
    pub headers: &'a [u8],
    pub body: &'a [u8],
}

impl SavedMessage<'_> {
    /// What it counts for in a file stream.
    pub fn stored_size(&self) -> u64 {
        let overhead = if self.headers.is_empty() { 30 } else { 34 };
        (overhead + self.subject.len() + self.headers.len() + self.body.len()) as u64
    }
}

/// The last sequence that an archive's messages have from each source of their stream.
pub struct Copied(BTreeMap<String, u64>);

impl Copied {
    pub fn new(sources: &[Source]) -> Self {
        Self(sources.iter().map(|source| (source.key(), 0)).collect())
    }

    /// A sourced message names its origin, its sequence there, and the filters that selected it.
    pub fn note(&mut self, message: &SavedMessage) {
        if !self.0.is_empty()
            && let Some(header) = headers::get(message.headers, "Nats-Stream-Source")
            && let Ok(header) = str::from_utf8(header)
            && let [origin, seq, filters, destinations, ..] = Vec::from_iter(header.split(' '))[..]
            && let Some(last) = self.0.get_mut(&[origin, filters, destinations].join(" "))
        {
            *last = seq.parse().unwrap_or(*last);
        }
    }

    pub fn last_from(&self, source: &Source) -> Option<u64> {
        self.0.get(&source.key()).copied().filter(|seq| *seq > 0)
    }
}

/// Why an archive cannot be read.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    /// It is S2 with something else inside, such as the tar file that older servers write.
    #[error("it is not in the format of nats-server 2.15")]
    OtherFormat,
    #[error("{0}")]
    Damaged(String),
}
