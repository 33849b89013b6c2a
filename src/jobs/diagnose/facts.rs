//! All that a diagnosis needs to know, fetched without changing anything.

use crate::client::Connection;
use crate::error::Result;
use crate::protocol::api::{ConsumerInfo, StreamInfo, Time};

#[derive(Clone, Default)]
pub struct Facts {
    pub stream: StreamInfo,
    pub consumer: ConsumerInfo,
    /// Whether the stream holds any message that the consumer's filters select.
    pub has_match: bool,
    /// One subject that the stream does hold.
    pub sample_subject: Option<String>,
    /// By the server's clock, where it tells it.
    pub now: Time,
}

impl Facts {
    pub async fn fetch(connection: &Connection, stream: &str, consumer: &str) -> Result<Self> {
        // The stream comes first: read later, it could have dropped what the consumer has read since.
        let info = (*connection.stream(stream).await?).clone();
        let consumer = (*connection.consumer(stream, consumer).await?).clone();
        let mut has_match = consumer.config.filters().is_empty() || consumer.num_pending > 0;
        for filter in consumer.config.filters() {
            has_match = has_match || connection.last_message(stream, filter).await?.is_some();
        }
        let sample = if has_match { None } else { connection.last_message(stream, ">").await? };
        let now = if consumer.ts.is_never() { Time::now() } else { consumer.ts };
        Ok(Self {
            stream: info,
            consumer,
            has_match,
            sample_subject: sample.map(|it| it.subject.to_string()),
            now,
        })
    }
}
