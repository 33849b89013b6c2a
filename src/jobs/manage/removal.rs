//! Removing many streams, consumers or keys. Each is removed only if it is still what was listed.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};
use regex::Regex;

use crate::client::{Connection, Outage};
use crate::error::{Error, Kind, Result};
use crate::jobs::bucket::BucketKind;
use crate::output::units;
use crate::protocol::api::{ConsumerInfo, StreamInfo};
use crate::protocol::subject;

/// As in `nats`, these are left out unless asked for, so that no loop reaches a bucket's data.
pub const INTERNAL_PREFIXES: [&str; 3] = ["KV_", "OBJ_", "$MQTT_"];
/// Requests to the API under way at once, so that one disk sync covers several.
const PARALLEL_REQUESTS: usize = 16;
const RETRY_PAUSE: Duration = Duration::from_millis(250);

/// Something that is to be removed.
pub struct Item {
    pub name: String,
    /// What goes with it, for the list.
    pub detail: String,
    /// Its time of creation or its revision, which tells it from a later one of the same name.
    pub version: u64,
}

/// How far a removal got. Items are given by their index.
#[derive(Default)]
pub struct Progress {
    pub removed: Vec<usize>,
    /// Those that had changed since they were listed, and were kept.
    pub changed: Vec<usize>,
    pub failure: Option<Error>,
}

/// A whole name, where `*` is any text and `?` any character.
#[derive(Clone)]
pub struct NamePattern(pub String, Regex);

impl NamePattern {
    pub fn parse(text: &str) -> Result<Self, String> {
        // This also refuses a subject filter or a regular expression, which would match nothing.
        subject::check_name(&text.replace('*', "?")).map_err(|why| {
            format!("the pattern {why}; write a name with * for any text, such as 'TEST_*'")
        })?;
        let body = regex::escape(text).replace(r"\*", ".*").replace(r"\?", ".");
        let regex = Regex::new(&format!("^{body}$")).map_err(|error| error.to_string())?;
        Ok(Self(text.into(), regex))
    }
}

pub enum Choice {
    Named(Vec<String>),
    Matching(NamePattern),
}

impl Choice {
    pub fn new(mut names: Vec<String>, pattern: Option<NamePattern>) -> Self {
        names.sort();
        names.dedup();
        pattern.map_or(Self::Named(names), Self::Matching)
    }
}

async fn look_up(
    names: &[String],
    item: impl AsyncFn(&String) -> Result<Item>,
) -> Result<Vec<Item>> {
    stream::iter(names).map(|name| item(name)).buffered(PARALLEL_REQUESTS).try_collect().await
}

fn stream_item(stream: &StreamInfo) -> Item {
    let name = stream.config.name.clone();
    let mut detail = format!(
        "{}, {}",
        units::counted(stream.state.messages, "message"),
        units::counted(stream.state.consumer_count, "consumer")
    );
    if let Some((kind, bucket)) = BucketKind::of_stream(&name) {
        detail += &format!("; it is the {} bucket {bucket}", kind.noun());
    }
    Item { name, detail, version: stream.created.0 as u64 }
}

/// Fails if a stream that is named is missing, or one that is chosen is offline.
pub async fn find_streams(connection: &Connection, choice: &Choice) -> Result<Vec<Item>> {
    let NamePattern(text, regex) = match choice {
        Choice::Matching(pattern) => pattern,
        Choice::Named(names) => {
            let item = async |name: &String| match connection.stream(name).await {
                Err(error) if error.kind != Kind::NotFound => {
                    Err(error.at(format!("stream {name}")))
                }
                found => Ok(stream_item(&*found?)),
            };
            return look_up(names, item).await;
        }
    };
    let mut streams = connection.streams(None).await?;
    streams.retain(|stream| regex.is_match(&stream.config.name));
    let matching = streams.len();
    streams.retain(|stream| {
        let is_hidden = |it: &&str| stream.config.name.starts_with(it) && !text.starts_with(it);
        !INTERNAL_PREFIXES.iter().any(is_hidden)
    });
    if streams.len() < matching {
        let hidden = units::counted((matching - streams.len()) as u64, "stream");
        connection.note(format!(
            "Passing over {hidden} that only a bucket or the server uses; a pattern that begins with KV_ or OBJ_ takes buckets"
        ));
    }
    connection.check_online(&streams)?;
    Ok(streams.iter().map(|stream| stream_item(stream)).collect())
}

fn consumer_item(consumer: &ConsumerInfo) -> Item {
    let (unread, unacked) = (consumer.num_pending, consumer.num_ack_pending);
    let detail =
        format!("{} unread, {} unacknowledged", units::count(unread), units::count(unacked));
    Item { name: consumer.name.clone(), detail, version: consumer.created.0 as u64 }
}

/// Fails if a consumer that is named is missing, or one that is chosen is offline.
pub async fn find_consumers(
    connection: &Connection,
    stream: &str,
    choice: &Choice,
) -> Result<Vec<Item>> {
    let NamePattern(_, regex) = match choice {
        Choice::Matching(pattern) => pattern,
        Choice::Named(names) => {
            let item = async |name: &String| match connection.consumer(stream, name).await {
                Err(error) if error.kind != Kind::NotFound => {
                    Err(error.at(format!("consumer {name}")))
                }
                found => Ok(consumer_item(&*found?)),
            };
            return look_up(names, item).await;
        }
    };
    let mut consumers = connection.consumers(stream).await?;
    consumers.retain(|consumer| regex.is_match(&consumer.name));
    connection.check_online(&consumers)?;
    Ok(consumers.iter().map(|consumer| consumer_item(consumer)).collect())
}

pub async fn remove_streams(connection: &Connection, items: &[Item]) -> Progress {
    let remove = async |item: &Item| match connection.stream_if_exists(&item.name).await? {
        Some(now) if now.created.0 as u64 != item.version => Ok(false),
        Some(_) => connection.delete_stream(&item.name).await.map(|()| true),
        None => Ok(true),
    };
    remove_each(connection, items, PARALLEL_REQUESTS, remove).await
}

pub async fn remove_consumers(connection: &Connection, stream: &str, items: &[Item]) -> Progress {
    let remove = async |item: &Item| match connection.consumer_if_exists(stream, &item.name).await?
    {
        Some(now) if now.created.0 as u64 != item.version => Ok(false),
        Some(_) => connection.delete_consumer(stream, &item.name).await.map(|()| true),
        None => Ok(true),
    };
    remove_each(connection, items, PARALLEL_REQUESTS, remove).await
}

/// `remove` must be safe to repeat, and gives false for an item that has changed. An election is
/// waited for. After any other failure, no further item is begun.
pub async fn remove_each(
    connection: &Connection,
    items: &[Item],
    parallel: usize,
    remove: impl AsyncFn(&Item) -> Result<bool>,
) -> Progress {
    let (progress, has_noted) = (RefCell::new(Progress::default()), Cell::new(false));
    let persist = async |item: &Item| {
        let mut outage = Outage::default();
        loop {
            let error = match remove(item).await {
                // Someone else got there first.
                Err(error) if error.kind == Kind::NotFound => return Ok(true),
                Err(error) => outage.admit(&connection.target, error)?,
                done => return done,
            };
            if !has_noted.replace(true) {
                connection.note(format!("{error}; trying again"));
            }
            tokio::time::sleep(RETRY_PAUSE).await;
        }
    };
    let begun = (0..items.len()).take_while(|_| progress.borrow().failure.is_none());
    let record = async |index: usize| {
        let outcome: Result<bool> = persist(&items[index]).await;
        let mut progress = progress.borrow_mut();
        match outcome {
            Ok(true) => progress.removed.push(index),
            Ok(false) => progress.changed.push(index),
            Err(error) => _ = progress.failure.get_or_insert(error.at(&items[index].name)),
        }
    };
    stream::iter(begun).for_each_concurrent(parallel, |index| record(index)).await;
    let mut progress = progress.into_inner();
    progress.removed.sort_unstable();
    progress.changed.sort_unstable();
    progress
}
