//! Acknowledgements: a stream's to a publisher, and the subject of a reader's to its consumer.

use serde::{Deserialize, Serialize};

use super::{ApiError, Time, is_default};
use crate::protocol::subject;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct PubAck {
    #[serde(skip_serializing_if = "is_default")]
    pub error: Option<ApiError>,
    pub stream: String,
    pub seq: u64,
    #[serde(skip_serializing_if = "is_default")]
    pub domain: String,
    #[serde(skip_serializing_if = "is_default")]
    pub duplicate: bool,
    /// A counter's new value, in decimal.
    #[serde(skip_serializing_if = "is_default")]
    pub val: String,
    /// The id of the batch that the message ended, and how many messages that had.
    #[serde(skip_serializing_if = "is_default")]
    pub batch: String,
    #[serde(skip_serializing_if = "is_default")]
    pub count: u64,
}

/// What a delivery's reply subject says about it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct AckSubject<'a> {
    pub stream: &'a str,
    pub consumer: &'a str,
    pub deliveries: u64,
    pub stream_seq: u64,
    pub consumer_seq: u64,
    pub time: Time,
    pub pending: u64,
}

impl<'a> AckSubject<'a> {
    /// Reads the short form, and the long one with a domain and an account before the stream.
    pub fn parse(subject: &'a str) -> Option<Self> {
        let rest = subject.strip_prefix("$JS.ACK.")?;
        let (mut tokens, mut count) = ([""; 9], 0);
        for (place, token) in tokens.iter_mut().zip(subject::split(rest)) {
            (*place, count) = (token, count + 1);
        }
        let tokens = match count {
            7 => &tokens[..7],
            9 => &tokens[2..],
            _ => return None,
        };
        Some(Self {
            stream: tokens[0],
            consumer: tokens[1],
            deliveries: tokens[2].parse().ok()?,
            stream_seq: tokens[3].parse().ok()?,
            consumer_seq: tokens[4].parse().ok()?,
            time: Time(tokens[5].parse().ok()?),
            pending: tokens[6].parse().ok()?,
        })
    }

    /// Appends the short form.
    pub fn write(&self, out: &mut String) {
        for part in ["$JS.ACK.", self.stream, ".", self.consumer] {
            out.push_str(part);
        }
        let mut write = |number: u64| {
            out.push('.');
            out.push_str(itoa::Buffer::new().format(number));
        };
        write(self.deliveries);
        write(self.stream_seq);
        write(self.consumer_seq);
        write(self.time.0 as u64);
        write(self.pending);
    }
}
