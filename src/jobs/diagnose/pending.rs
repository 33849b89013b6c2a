//! The messages that hold up a consumer's ack floor.
//!
//! The bundled broker lists them. nats-server tells only the floor, the last delivery and a count,
//! so there they are inferred from the messages in between.

use serde_json::json;

use super::facts::next_selected;
use crate::client::{Connection, Document};
use crate::error::Result;
use crate::protocol::api::{
    AckPolicy, ConsumerInfo, DeliverPolicy, PendingMessage, PendingPage, PendingRequest, Retention,
    StreamInfo, Time,
};
use crate::protocol::message::Message;

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Unacknowledged,
    /// It has had all its deliveries, and will not come again.
    Exhausted,
    /// It was delivered, and may or may not be acknowledged.
    Unknown,
}

pub struct Entry {
    pub seq: u64,
    pub state: State,
    /// Its subject and when it was stored, unless it has just been removed.
    pub stored: Option<(String, Time)>,
    /// What only the bundled broker tells.
    pub delivery: Option<PendingMessage>,
}

pub struct Pending {
    pub consumer: ConsumerInfo,
    /// Oldest first.
    pub entries: Vec<Entry>,
    /// Whether there are more than were asked for.
    pub has_more: bool,
    /// Whether the broker listed them itself.
    pub is_listed: bool,
}

impl Pending {
    pub fn is_exact(&self) -> bool {
        self.entries.iter().all(|entry| entry.state != State::Unknown)
    }

    pub async fn fetch(
        connection: &Connection,
        stream: &str,
        name: &str,
        most: usize,
    ) -> Result<Self> {
        let consumer = (*connection.consumer(stream, name).await?).clone();
        // One more than is wanted shows whether the list is whole.
        let wanted = most.saturating_add(1);
        let listed = listed(connection, &consumer, wanted).await?;
        let is_listed = listed.is_some();
        let mut entries = match listed {
            Some(entries) => entries,
            None => inferred(connection, &consumer, wanted).await?,
        };
        let has_more = entries.len() > most;
        entries.truncate(most);
        Ok(Self { consumer, entries, has_more, is_listed })
    }
}

fn subject_and_time(message: Message) -> Option<(String, Time)> {
    Some((message.subject.to_string(), message.stored?.time))
}

/// `None` if the broker has no such list.
async fn listed(
    connection: &Connection,
    consumer: &ConsumerInfo,
    wanted: usize,
) -> Result<Option<Vec<Entry>>> {
    if !connection.is_bundled() {
        return Ok(None);
    }
    let (stream, mut entries) = (&consumer.stream_name, Vec::<Entry>::new());
    while entries.len() < wanted {
        let from = entries.last().map_or(0, |last| last.seq + 1);
        let request = json!(PendingRequest { from, limit: wanted - entries.len() });
        let page = match connection.consumer_api("PENDING", stream, &consumer.name, &request).await
        {
            // A broker of release 0.1.0.
            Err(error) if error.message.starts_with("nothing answers") => return Ok(None),
            answer => Document::<PendingPage>::new(answer?)?,
        };
        if page.messages.is_empty() {
            break;
        }
        for &delivery in &page.messages {
            let state =
                if delivery.due.is_some() { State::Unacknowledged } else { State::Exhausted };
            let stored = connection.message(stream, delivery.seq).await?.and_then(subject_and_time);
            entries.push(Entry { seq: delivery.seq, state, stored, delivery: Some(delivery) });
        }
    }
    Ok(Some(entries))
}

async fn inferred(
    connection: &Connection,
    consumer: &ConsumerInfo,
    wanted: usize,
) -> Result<Vec<Entry>> {
    let ConsumerInfo { config, delivered, ack_floor, num_ack_pending, .. } = consumer;
    // The floor may rest below a message that has had all its deliveries, which is no longer counted.
    let is_held_up = *num_ack_pending > 0 || ack_floor.consumer_seq < delivered.consumer_seq;
    if config.ack_policy == AckPolicy::None || !is_held_up {
        return Ok(Vec::new());
    }
    let stream = connection.stream(&consumer.stream_name).await?;
    let start = first_unsettled(connection, &stream, consumer).await?;
    let (mut from, mut entries) = (start.unwrap_or(0), Vec::new());
    while entries.len() < wanted
        && let Some(message) = next_selected(connection, consumer, from.max(1)).await?
        && message.seq() <= delivered.stream_seq
    {
        let seq = message.seq();
        entries.push(Entry {
            seq,
            state: State::Unknown,
            stored: subject_and_time(message),
            delivery: None,
        });
        from = seq + 1;
    }
    let Some(start) = start else { return Ok(entries) };
    let at_most = match entries.len() < wanted {
        true => entries.len() as u64,
        false => (delivered.stream_seq + 1).saturating_sub(start.max(entries[0].seq)),
    };
    // A work queue removes what is acknowledged, and one ack of this policy covers all before it.
    let are_all = at_most <= *num_ack_pending
        || stream.config.retention == Retention::WorkQueue
        || config.ack_policy == AckPolicy::All;
    let certain = if are_all { entries.len() } else { usize::from(*num_ack_pending > 0) };
    entries.iter_mut().take(certain).for_each(|entry| entry.state = State::Unacknowledged);
    Ok(entries)
}

/// The sequence after the ack floor. Before the first acknowledgement the floor may be zero, and
/// the consumer's start stands in for it. `None` if that cannot be known.
async fn first_unsettled(
    connection: &Connection,
    stream: &StreamInfo,
    consumer: &ConsumerInfo,
) -> Result<Option<u64>> {
    let ConsumerInfo { config, ack_floor, created, .. } = consumer;
    Ok(match config.deliver_policy {
        _ if ack_floor.stream_seq > 0 => Some(ack_floor.stream_seq + 1),
        DeliverPolicy::All => Some(1),
        DeliverPolicy::ByStartSequence => Some(config.opt_start_seq),
        DeliverPolicy::ByStartTime | DeliverPolicy::New => {
            Some(connection.sequence_at(stream, config.opt_start_time.unwrap_or(*created)).await?)
        }
        DeliverPolicy::Last | DeliverPolicy::LastPerSubject => None,
    })
}
