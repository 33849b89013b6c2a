//! All that a diagnosis needs to know, fetched without changing anything.

use super::Finding;
use super::explain::{explain, no_leader};
use crate::client::{Connection, is_passing, name_offline};
use crate::error::{Kind, Result};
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

/// Says why a consumer gets no messages, even if it is too unwell to tell of itself.
pub async fn consumer(connection: &Connection, stream: &str, name: &str) -> Result<Vec<Finding>> {
    let error = match Facts::fetch(connection, stream, name).await {
        Err(error) if is_passing(&error) && connection.may_be_cluster() => error,
        facts => return facts.map(|facts| explain(&facts)),
    };
    // The server itself must be there, or the silence says nothing of the consumer.
    connection.confirm_published().await?;
    if error.kind == Kind::Timeout {
        return Ok(vec![no_leader(
            "JetStream does not answer: the stream, the consumer or the cluster",
        )]);
    }
    let consumers = connection.consumers(stream).await.unwrap_or_default();
    let offline =
        name_offline(consumers.iter().filter(|it| it.name == name)).unwrap_or(error.message);
    let finding = Finding::new("offline", false, format!("Nothing is delivered: {offline}"));
    Ok(vec![finding.hint("start the server that holds it; its counts are unknown until then")])
}
