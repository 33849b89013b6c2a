//! What one view shows, as read from the broker at one moment.

use std::rc::Rc;
use std::time::{Duration, Instant};

use super::clients;
use super::newest::Newest;
use super::subjects::SubjectCounter;
use crate::client::{Connection, Document, Listed};
use crate::error::{Kind, Result};
use crate::jobs::body::Decoder;
use crate::jobs::diagnose::{Facts, Finding, explain};
use crate::output::units;
use crate::protocol::api::{ConsumerInfo, StreamInfo, Time};
use crate::protocol::monitor::ConnInfo;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum View {
    Streams,
    Consumers,
    Stream(String),
    Consumer(String, String),
    Connections,
    /// Those under this filter.
    Subjects(String),
    /// These two only identify a row. A connection has its server's name and its number there.
    Connection(String, u64),
    Subject(String),
}

/// A stream, a consumer, a connection or a subject.
#[derive(Clone)]
pub struct Item {
    /// The view that it opens, which also identifies it.
    pub view: View,
    pub name: String,
    pub created: Time,
    /// Messages ever stored, delivered, sent to the connection, or seen on the subject.
    pub total: u64,
    /// Messages ever received from the connection, or bytes seen on the subject.
    pub side_total: u64,
    /// Messages held, unread, or seen.
    pub messages: u64,
    /// Bytes held, messages unacknowledged, bytes pending, or bytes seen.
    pub size: u64,
    /// Consumers, messages redelivered, or subscriptions.
    pub others: u64,
    pub client: Option<Box<ConnInfo>>,
    pub limits: Vec<Limit>,
    /// Says so and where, if it is offline. Its counts then mean nothing.
    pub offline: Option<String>,
}

#[derive(Clone)]
pub struct Limit {
    pub label: &'static str,
    pub used: u64,
    pub most: Option<u64>,
    pub format: fn(u64) -> String,
}

impl Limit {
    fn new(label: &'static str, used: u64, most: i64, format: fn(u64) -> String) -> Self {
        Self { label, used, most: u64::try_from(most).ok().filter(|most| *most > 0), format }
    }

    pub fn share(&self) -> Option<f64> {
        self.most.map(|most| (self.used as f64 / most as f64).min(1.0))
    }
}

impl Item {
    pub fn new(view: View, name: String) -> Self {
        let (created, total, side_total, messages, size, others, client, limits, offline) =
            Default::default();
        Self {
            view,
            name,
            created,
            total,
            side_total,
            messages,
            size,
            others,
            client,
            limits,
            offline,
        }
    }

    /// As its server last measured it.
    pub fn round_trip(&self) -> Option<Duration> {
        units::parse_duration(&self.client.as_ref()?.rtt).ok()
    }

    fn stream(StreamInfo { config, state, created, .. }: &StreamInfo) -> Self {
        Self {
            created: *created,
            total: state.last_seq,
            messages: state.messages,
            size: state.bytes,
            others: state.consumer_count,
            limits: vec![
                Limit::new("Messages", state.messages, config.max_msgs, units::count),
                Limit::new("Size", state.bytes, config.max_bytes, units::size),
            ],
            ..Self::new(View::Stream(config.name.clone()), config.name.clone())
        }
    }

    fn consumer(info: &ConsumerInfo) -> Self {
        let (unacked, most) = (info.num_ack_pending, info.config.max_ack_pending);
        let view = View::Consumer(info.stream_name.clone(), info.name.clone());
        Self {
            created: info.created,
            total: info.delivered.consumer_seq,
            messages: info.num_pending,
            size: unacked,
            others: info.num_redelivered,
            limits: vec![Limit::new("Unacked", unacked, most, units::count)],
            ..Self::new(view, format!("{} > {}", info.stream_name, info.name))
        }
    }

    fn listed<T: Listed>(document: &Document<T>, item: fn(&T) -> Self) -> Self {
        Self { offline: document.is_offline.then(|| document.offline_label()), ..item(document) }
    }

    /// How much of its nearest limit is used.
    pub fn fullness(&self) -> Option<f64> {
        self.limits.iter().filter_map(Limit::share).max_by(f64::total_cmp)
    }
}

#[derive(Clone)]
pub struct Sample {
    pub taken: Instant,
    /// The stream or consumer that is open.
    pub opened: Option<Item>,
    pub listed: Vec<Item>,
    pub newest: Newest,
    pub findings: Vec<Finding>,
    /// Says so, if the figures are not whole.
    pub caveat: Option<String>,
    /// It goes on counting for as long as a sample has it.
    counter: Option<Rc<SubjectCounter>>,
}

impl Sample {
    /// `previous` is the last sample of the same view.
    pub async fn fetch(
        connection: &Connection,
        view: &View,
        previous: Option<&Self>,
        decoder: Option<&Decoder>,
    ) -> Result<Self> {
        let (mut opened, mut listed, mut newest, mut findings) =
            (None, vec![], Newest::default(), vec![]);
        let (mut caveat, mut counter) = (None, None);
        match view {
            View::Connections => (listed, caveat) = clients::fetch(connection).await?,
            View::Subjects(filter) => {
                let running = match previous
                    .and_then(|it| it.counter.clone())
                    .filter(|it| it.is_counting())
                {
                    Some(running) => running,
                    None => Rc::new(SubjectCounter::start(connection, filter).await?),
                };
                // This view makes no request that would show a lost connection.
                connection.confirm_published().await?;
                caveat = connection
                    .has_dropped()
                    .then(|| "Some messages came too fast to be counted".into());
                (listed, counter) = (running.sample(), Some(running));
            }
            View::Connection(..) | View::Subject(_) => {}
            View::Streams => {
                listed.extend(
                    connection.streams(None).await?.iter().map(|it| Item::listed(it, Item::stream)),
                );
            }
            View::Consumers => {
                let streams = connection.streams(None).await?;
                for stream in
                    streams.iter().filter(|it| it.state.consumer_count > 0 || it.is_offline)
                {
                    match consumers(connection, &stream.config.name).await {
                        // It was deleted since it was listed.
                        Err(error) if error.kind == Kind::NotFound => {}
                        found => listed.extend(found?),
                    }
                }
            }
            View::Stream(name) => {
                let stream = connection.stream(name).await?;
                let item = Item::stream(&stream);
                let contents = |item: &Item| (item.created, item.total, item.messages);
                listed = consumers(connection, name).await?;
                newest = match previous {
                    Some(it) if it.opened.as_ref().map(contents) == Some(contents(&item)) => {
                        it.newest.clone()
                    }
                    _ => Newest::fetch(connection, &stream, decoder).await?,
                };
                opened = Some(item);
            }
            View::Consumer(stream, name) => {
                let facts = Facts::fetch(connection, stream, name).await?;
                (opened, findings) = (Some(Item::consumer(&facts.consumer)), explain(&facts));
            }
        }
        Ok(Self { taken: Instant::now(), opened, listed, newest, findings, caveat, counter })
    }
}

async fn consumers(connection: &Connection, stream: &str) -> Result<Vec<Item>> {
    Ok(connection
        .consumers(stream)
        .await?
        .iter()
        .map(|it| Item::listed(it, Item::consumer))
        .collect())
}
