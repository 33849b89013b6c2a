//! Lists of streams and consumers: every page, and every item, offline or not.

use std::collections::BTreeMap;
use std::time::Duration;

use futures_util::future::try_join_all;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep};

use super::jetstream::{decode, is_passing};
use super::{Connection, Document};
use crate::error::{Error, Kind, Result};
use crate::protocol::api::{Cluster, ConsumerInfo, StreamInfo};

/// Pages go by offset, so a deletion between two would skip an item if they did not overlap.
const PAGE_OVERLAP: u64 = 8;
/// How long a cluster waits for the leaders of a page's items before it answers without them.
const SERVER_WAIT: Duration = Duration::from_secs(4);
/// How long a cluster may take to list the consumers that a stream already has.
const ASSIGNMENT_WAIT: Duration = Duration::from_secs(2);
const ASSIGNMENT_POLL: Duration = Duration::from_millis(100);
/// What an offline item's document has as zeros, though nobody knows it.
const COUNTS: [&str; 7] = [
    "state",
    "delivered",
    "ack_floor",
    "num_ack_pending",
    "num_redelivered",
    "num_waiting",
    "num_pending",
];

/// A stream's or a consumer's info.
pub trait Listed: DeserializeOwned {
    /// Such as "stream ORDERS".
    fn title(&self) -> String;
    fn cluster(&self) -> Option<&Cluster>;
}

impl Listed for StreamInfo {
    fn title(&self) -> String {
        format!("stream {}", self.config.name)
    }

    fn cluster(&self) -> Option<&Cluster> {
        self.cluster.as_ref()
    }
}

impl Listed for ConsumerInfo {
    fn title(&self) -> String {
        format!("consumer {} of stream {}", self.name, self.stream_name)
    }

    fn cluster(&self) -> Option<&Cluster> {
        self.cluster.as_ref()
    }
}

impl<T: Listed> Document<T> {
    /// "offline", with the servers that are down if the cluster names them.
    pub fn offline_label(&self) -> String {
        let replicas = self.cluster().into_iter().flat_map(|cluster| &cluster.replicas);
        let down: Vec<_> = replicas.filter(|it| it.offline).map(|it| it.name.as_str()).collect();
        if down.is_empty() { "offline".into() } else { format!("offline on {}", down.join(", ")) }
    }
}

/// Says which of `items` are offline, if any is.
pub fn name_offline<'a, T: Listed + 'a>(
    items: impl IntoIterator<Item = &'a Document<T>>,
) -> Option<String> {
    let offline = items.into_iter().filter(|item| item.is_offline);
    let named: Vec<_> =
        offline.map(|it| format!("{} is {}", it.title(), it.offline_label())).collect();
    (!named.is_empty()).then(|| named.join("; "))
}

#[derive(Default)]
struct Item {
    /// Null if the server gave only the name.
    json: Value,
    is_missing: bool,
}

fn name_of(item: &Value) -> Option<&str> {
    let places = [item, &item["name"], &item["config"]["name"], &item["config"]["durable_name"]];
    places.into_iter().filter_map(Value::as_str).find(|name| !name.is_empty())
}

fn by_subject(subject: Option<&str>) -> Value {
    subject.map_or(json!({}), |subject| json!({ "subject": subject }))
}

impl Connection {
    /// The streams, or those that capture some of `subject`.
    pub async fn stream_names(&self, subject: Option<&str>) -> Result<Vec<String>> {
        self.api_names("STREAM.NAMES", "streams", by_subject(subject)).await
    }

    /// By name, those that are offline too.
    pub async fn streams(&self, subject: Option<&str>) -> Result<Vec<Document<StreamInfo>>> {
        let items = self.pages("STREAM.LIST", "streams", by_subject(subject)).await?;
        self.documents(items, "STREAM.INFO", |json, name| json["config"]["name"] = json!(name))
            .await
    }

    pub async fn consumer_names(&self, stream: &str) -> Result<Vec<String>> {
        match self.api_names(&format!("CONSUMER.NAMES.{stream}"), "consumers", json!({})).await {
            Err(error) => Err(self.explain_missing(error, stream, "").await),
            names => names,
        }
    }

    /// By name, those that are offline too.
    pub async fn consumers(&self, stream: &str) -> Result<Vec<Document<ConsumerInfo>>> {
        let started = Instant::now();
        let items = loop {
            let items = match self
                .pages(&format!("CONSUMER.LIST.{stream}"), "consumers", json!({}))
                .await
            {
                Err(error) => return Err(self.explain_missing(error, stream, "").await),
                Ok(items) => items,
            };
            let (listed, counted) = (items.len() as u64, self.consumers_counted(stream).await?);
            if listed >= counted {
                break items;
            } else if started.elapsed() > ASSIGNMENT_WAIT {
                self.note(format!(
                    "Stream {stream} counts {counted} consumers, and the cluster lists {listed}"
                ));
                break items;
            }
            sleep(ASSIGNMENT_POLL).await;
        };
        let add_names = |json: &mut Value, name: &str| {
            (json["stream_name"], json["name"]) = (json!(stream), json!(name))
        };
        self.documents(items, &format!("CONSUMER.INFO.{stream}"), add_names).await
    }

    /// What the stream itself says, or 0 if there is no need or no way to ask. A cluster lists no
    /// consumers for a stream that does not exist, nor just after a restore.
    async fn consumers_counted(&self, stream: &str) -> Result<u64> {
        if !self.may_be_cluster() {
            return Ok(0);
        }
        match self.stream(stream).await {
            Err(error) if error.kind == Kind::Denied || is_passing(&error) => Ok(0),
            found => Ok(found?.state.consumer_count),
        }
    }

    /// For work that needs every one of `items`.
    pub fn check_online<T: Listed>(&self, items: &[Document<T>]) -> Result<()> {
        let Some(offline) = name_offline(items) else { return Ok(()) };
        Err(Error::new(
            Kind::Timeout,
            format!("part of {} does not answer: {offline}", self.target),
        )
        .hint("start the missing servers, or wait for their election, and try again"))
    }

    pub(super) async fn api_names(
        &self,
        operation: &str,
        key: &str,
        body: Value,
    ) -> Result<Vec<String>> {
        Ok(self.pages(operation, key, body).await?.into_keys().collect())
    }

    /// Every item under `key`. A cluster also names an offline one under `missing`.
    async fn pages(
        &self,
        operation: &str,
        key: &str,
        mut body: Value,
    ) -> Result<BTreeMap<String, Item>> {
        let (mut items, mut offset) = (BTreeMap::<String, Item>::new(), 0_u64);
        loop {
            body["offset"] = json!(offset);
            let mut answer = self.page(operation, &body).await?;
            let mut page = BTreeMap::<String, Item>::new();
            for json in answer[key].as_array_mut().into_iter().flatten().map(Value::take) {
                let name = name_of(&json)
                    .ok_or_else(|| Error::failed("the server listed something without a name"))?;
                page.insert(name.into(), Item { json, is_missing: false });
            }
            for name in answer["missing"].as_array().into_iter().flatten().filter_map(Value::as_str)
            {
                page.entry(name.into()).or_default().is_missing = true;
            }
            let (length, last_known) = (page.len() as u64, items.keys().next_back());
            if offset > 0 && page.keys().next().is_none_or(|first| Some(first) > last_known) {
                offset = offset.saturating_sub(PAGE_OVERLAP * 8);
                continue;
            }
            items.extend(page);
            // A cluster's total may count only the page, so a full page is never taken for the last.
            let is_full = answer["limit"].as_u64().is_some_and(|limit| length >= limit);
            if length <= PAGE_OVERLAP
                || (!is_full && offset + length >= answer["total"].as_u64().unwrap_or(0))
            {
                return Ok(items);
            }
            offset += length - PAGE_OVERLAP;
        }
    }

    async fn page(&self, operation: &str, body: &Value) -> Result<Value> {
        let gathers = operation.split('.').nth(1) == Some("LIST") && self.may_be_cluster();
        let extra = if gathers { SERVER_WAIT } else { Duration::ZERO };
        self.api_within(operation, body, self.target.timeout.saturating_add(extra)).await
    }

    /// An item that the server left out is asked for by `info`, since its election may be over.
    async fn documents<T: Listed>(
        &self,
        items: BTreeMap<String, Item>,
        info: &str,
        add_names: impl Fn(&mut Value, &str),
    ) -> Result<Vec<Document<T>>> {
        let document = async |(name, Item { mut json, mut is_missing }): (String, Item)| {
            if json.is_null() {
                match self.api(&format!("{info}.{name}"), &Value::Null).await {
                    Ok(answer) => (json, is_missing) = (answer, false),
                    Err(error) if error.kind == Kind::NotFound => return Ok(None),
                    Err(error) if error.kind == Kind::Connection => return Err(error),
                    Err(_) => {}
                }
            }
            let cluster: Option<Cluster> = decode(&json["cluster"])?;
            let is_offline = is_missing
                || cluster.is_some_and(|it| it.leader.is_empty() && !it.replicas.is_empty());
            if is_offline {
                add_names(&mut json, &name);
                json["offline"] = json!(true);
                json.as_object_mut()
                    .into_iter()
                    .for_each(|it| it.retain(|key, _| !COUNTS.contains(&&**key)));
            }
            let mut document = Document::new(json)?;
            document.is_offline = is_offline;
            Ok(Some(document))
        };
        Ok(try_join_all(items.into_iter().map(document)).await?.into_iter().flatten().collect())
    }
}
