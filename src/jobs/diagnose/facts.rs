//! All that a diagnosis needs to know, fetched without changing anything.

use super::Finding;
use super::explain::{explain, no_leader};
use super::measures::or_now;
use crate::client::{Connection, is_passing, name_offline};
use crate::error::{Kind, Result};
use crate::protocol::api::{ConsumerInfo, StreamInfo, Time};
use crate::protocol::message::{Message, Stored};
use crate::protocol::subject;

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
        let mut info = (*connection.stream(stream).await?).clone();
        let consumer = (*connection.consumer(stream, consumer).await?).clone();
        if consumer.delivered.stream_seq > info.state.last_seq {
            // It may only have read what was published in between.
            info.state.last_seq = connection.stream(stream).await?.state.last_seq;
        }
        let has_match = has_match(connection, &consumer).await?;
        let sample = if has_match { None } else { connection.last_message(stream, ">").await? };
        let now = or_now(consumer.ts);
        Ok(Self {
            stream: info,
            consumer,
            has_match,
            sample_subject: sample.map(|it| it.subject.to_string()),
            now,
        })
    }
}

/// Whether the stream holds any message that the consumer's filters select.
pub(super) async fn has_match(connection: &Connection, consumer: &ConsumerInfo) -> Result<bool> {
    let mut found = consumer.config.filters().is_empty() || consumer.num_pending > 0;
    for filter in consumer.config.filters() {
        found = found || connection.last_message(&consumer.stream_name, filter).await?.is_some();
    }
    Ok(found)
}

/// The first message that the consumer will be given from `seq` on.
pub(super) async fn next_selected(
    connection: &Connection,
    consumer: &ConsumerInfo,
    seq: u64,
) -> Result<Option<Message>> {
    let mut found = Vec::new();
    for filter in &subject::spelled_out(consumer.config.filters()) {
        found.extend(connection.next_message(&consumer.stream_name, filter, seq).await?);
    }
    Ok(found.into_iter().min_by_key(Message::seq))
}

pub async fn oldest_unread(
    connection: &Connection,
    consumer: &ConsumerInfo,
) -> Result<Option<Stored>> {
    if consumer.num_pending == 0 {
        return Ok(None);
    }
    let next = next_selected(connection, consumer, consumer.delivered.stream_seq + 1).await?;
    Ok(next.and_then(|message| message.stored))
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
