//! A broker's figures as Prometheus gauges. What is not known is left out, never given as zero.

mod prometheus;

pub use prometheus::{CONTENT_TYPE, Gauges, Labels, number};

use super::api::{Cluster, ConsumerInfo, SECOND, StreamInfo};

/// The gauges of one thing, such as a stream.
pub struct Item<'a> {
    gauges: &'a mut Gauges,
    noun: String,
    labels: Labels,
}

impl<'a> Item<'a> {
    /// Its gauges are called `natsy_NOUN_...`.
    pub fn new(gauges: &'a mut Gauges, noun: &str, labels: Labels) -> Self {
        Self { gauges, noun: noun.into(), labels }
    }

    pub fn add(&mut self, name: &str, help: &'static str, value: f64) {
        self.gauges.add(&format!("natsy_{}_{name}", self.noun), help, &self.labels, value);
    }

    pub fn count(&mut self, name: &str, help: &'static str, value: impl Into<u64>) {
        self.add(name, help, value.into() as f64);
    }

    /// There is none where there is no limit.
    pub fn limit(&mut self, name: &str, value: impl TryInto<u64>) {
        if let Ok(limit @ 1..) = value.try_into() {
            self.count(name, "A limit", limit);
        }
    }

    /// For an account.
    pub fn usage(&mut self, name: &str, used: u64, limit: impl TryInto<u64>) {
        self.count(name, "What the account uses, with all replicas", used);
        self.limit(&format!("max_{name}"), limit);
    }

    /// For a stream, which has no `info` if it is offline.
    pub fn stream(&mut self, info: Option<&StreamInfo>, has_consumers_listed: bool) {
        self.count("online", "1 if a leader answers for it", info.is_some());
        self.count("consumers_listed", "1 if its consumers are included", has_consumers_listed);
        info.into_iter().for_each(|info| stream_figures(self, info));
    }

    /// The same for one of this stream's consumers.
    pub fn consumer(&mut self, name: &str, info: Option<&ConsumerInfo>) {
        let mut item = self.inner("consumer".into(), "consumer", name);
        item.count("online", "1 if a leader answers for it", info.is_some());
        info.into_iter().for_each(|info| consumer_figures(&mut item, info));
    }

    /// Something that belongs to this one, and that `label` tells from its fellows.
    fn inner(&mut self, noun: String, label: &'static str, name: &str) -> Item<'_> {
        let labels = [&self.labels[..], &[(label, name.into())]].concat();
        Item { gauges: self.gauges, noun, labels }
    }
}

fn stream_figures(item: &mut Item, stream: &StreamInfo) {
    let (config, state) = (&stream.config, &stream.state);
    item.count("messages", "The messages that it holds", state.messages);
    item.count("bytes", "The bytes that it holds", state.bytes);
    item.count("subjects", "The subjects that it holds", state.num_subjects);
    item.count("consumers", "Its consumers", state.consumer_count);
    item.count("first_sequence", "The sequence of its oldest message", state.first_seq);
    item.count("last_sequence", "The last sequence that it gave out", state.last_seq);
    item.limit("max_messages", config.max_msgs);
    item.limit("max_bytes", config.max_bytes);
    if config.max_age > 0 {
        item.add("max_age_seconds", "A limit", config.max_age as f64 / SECOND as f64);
    }
    if !state.last_ts.is_never() {
        let time = state.last_ts.0 as f64 / SECOND as f64;
        item.add("last_message_timestamp_seconds", "When it last stored a message", time);
    }
    for origin in stream.origins() {
        let mut item = item.inner("stream_origin".into(), "origin", &origin.name);
        let is_failing = origin.failure().is_some();
        item.count(
            "failing",
            "1 if it cannot copy from its mirror's or source's origin",
            is_failing,
        );
        if !is_failing {
            item.count("lag", "The origin's messages that it has yet to copy", origin.lag);
        }
    }
    replicas(item, stream.cluster.as_ref());
}

fn consumer_figures(item: &mut Item, consumer: &ConsumerInfo) {
    item.count("unread", "The messages that await their first delivery", consumer.num_pending);
    item.count(
        "unacknowledged",
        "The messages that await acknowledgement",
        consumer.num_ack_pending,
    );
    item.count("redelivered", "The messages that were delivered again", consumer.num_redelivered);
    item.count("waiting_pulls", "The pulls that wait for a message", consumer.num_waiting);
    item.count(
        "delivered_sequence",
        "The last stream sequence that it delivered",
        consumer.delivered.stream_seq,
    );
    item.count(
        "ack_floor_sequence",
        "All is acknowledged up to this stream sequence",
        consumer.ack_floor.stream_seq,
    );
    item.count("paused", "1 if it is paused", consumer.paused);
    item.limit("max_unacknowledged", consumer.config.max_ack_pending);
    replicas(item, consumer.cluster.as_ref());
}

/// The leader is not among them.
fn replicas(item: &mut Item, cluster: Option<&Cluster>) {
    for replica in cluster.into_iter().flat_map(|cluster| &cluster.replicas) {
        let mut item = item.inner(format!("{}_replica", item.noun), "server", &replica.name);
        item.count("online", "1 unless its server is known to be down", !replica.offline);
        item.count("current", "1 if it is up to date", replica.current);
        item.count("lag", "The operations that it is behind its leader", replica.lag);
    }
}
