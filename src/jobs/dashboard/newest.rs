//! A stream's newest messages, as rows.

use std::time::Duration;

use tokio::time::timeout;

use crate::client::Connection;
use crate::error::Result;
use crate::jobs::body::Decoder;
use crate::output::body;
use crate::protocol::api::{StreamInfo, Time};
use crate::protocol::message::{Message, Subject};

const MESSAGES: usize = 10;
/// Each sequence costs a request, so the search through deleted or filtered ones is cut short.
const SEQUENCES: usize = 50;
const PREVIEW_BYTES: usize = 1024;
/// The figures stand still while a filter runs.
const DECODE_LIMIT: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub struct Preview {
    pub seq: u64,
    pub time: Time,
    pub subject: Subject,
    /// Or why it cannot be shown.
    pub body: Result<String, String>,
}

#[derive(Clone, Default)]
pub struct Newest {
    /// Newest first.
    pub previews: Vec<Preview>,
    /// How many were left out because they do not decode.
    pub skipped: u64,
}

impl Newest {
    /// They are read by sequence, since a consumer would empty a work queue.
    pub async fn fetch(
        connection: &Connection,
        stream: &StreamInfo,
        decoder: Option<&Decoder>,
    ) -> Result<Self> {
        let (name, mut newest) = (&stream.config.name, Self::default());
        let mut found = connection.last_message(name, ">").await?;
        let last = found.as_ref().map_or(0, Message::seq);
        let mut earlier = (stream.state.first_seq.max(1)..last).rev().take(SEQUENCES);
        loop {
            if let Some(message) = found
                && timeout(DECODE_LIMIT, newest.add(&message, decoder)).await.is_err()
            {
                newest.push(&message, Err("takes too long to decode or filter".into()));
                return Ok(newest);
            }
            match earlier.next().filter(|_| newest.previews.len() < MESSAGES) {
                Some(seq) => found = connection.message(name, seq).await?,
                None => return Ok(newest),
            }
        }
    }

    async fn add(&mut self, message: &Message, decoder: Option<&Decoder>) {
        let Some(decoder) = decoder else {
            return self.push(message, Ok(body::preview(&message.data, PREVIEW_BYTES)));
        };
        match decoder.decode_all([message]).next().await {
            Ok(bodies) if bodies.is_empty() => {}
            Err(_) if decoder.skips => self.skipped += 1,
            outcome => self.push(message, outcome.map(|it| body::joined(&it, PREVIEW_BYTES))),
        }
    }

    fn push(&mut self, message: &Message, body: Result<String, String>) {
        let time = message.stored.as_ref().map(|stored| stored.time).unwrap_or_default();
        self.previews.push(Preview {
            seq: message.seq(),
            time,
            subject: message.subject.clone(),
            body,
        });
    }
}
