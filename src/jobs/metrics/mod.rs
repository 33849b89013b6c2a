//! A broker's figures as Prometheus gauges. What is not known is left out, never given as zero.

mod page;

use super::diagnose::measures::{account_usage, origin_failure, origins};
use super::diagnose::survey::{self, Seen, StreamSurvey};
use crate::client::Connection;
use crate::error::{Kind, Result};
use crate::output::prometheus::{Gauges, Labels};
use crate::protocol::api::{Cluster, ConsumerInfo, SECOND, StreamInfo};
pub use page::serve;

/// The gauges of one thing, such as a stream.
struct Item<'a> {
    gauges: &'a mut Gauges,
    noun: String,
    labels: Labels,
}

impl Item<'_> {
    fn add(&mut self, name: &str, help: &'static str, value: f64) {
        self.gauges.add(&format!("natsy_{}_{name}", self.noun), help, &self.labels, value);
    }

    fn count(&mut self, name: &str, help: &'static str, value: impl Into<u64>) {
        self.add(name, help, value.into() as f64);
    }

    /// There is none where there is no limit.
    fn limit(&mut self, name: &str, value: impl TryInto<u64>) {
        if let Ok(limit @ 1..) = value.try_into() {
            self.count(name, "A limit", limit);
        }
    }

    /// Something that belongs to this one, and that `label` tells from its fellows.
    fn inner(&mut self, noun: String, label: &'static str, name: &str) -> Item<'_> {
        let labels = [&self.labels[..], &[(label, name.into())]].concat();
        Item { gauges: self.gauges, noun, labels }
    }
}

/// Those of the user's account, or for a system user those of every account.
pub async fn collect(connection: &Connection) -> Result<Gauges> {
    let mut gauges = Gauges::default();
    let streams = match survey::find_servers(connection).await? {
        Some(servers) => {
            let deployment = survey::all_accounts(connection, &servers).await?;
            let mut item = Item { gauges: &mut gauges, noun: "servers".into(), labels: vec![] };
            item.count("known", "The servers that are known to exist", servers.total as u64);
            item.count(
                "answering",
                "The servers whose streams are included",
                deployment.answering as u64,
            );
            deployment.shortfall.into_iter().for_each(|shortfall| connection.note(shortfall));
            deployment.streams
        }
        None => {
            let streams = survey::own_account(connection).await?;
            match account(connection, &mut gauges).await {
                Err(error) if error.kind == Kind::Denied => {
                    connection.note(format!("The account's figures are left out: {error}"));
                }
                added => added?,
            }
            streams
        }
    };
    for survey in &streams {
        add_stream(&mut gauges, survey);
        if let Err(error) = &survey.consumers {
            let name = &survey.stream.info.config.name;
            connection.note(format!("The consumers of stream {name} are left out: {error}"));
        }
    }
    Ok(gauges)
}

async fn account(connection: &Connection, gauges: &mut Gauges) -> Result<()> {
    for usage in account_usage(&connection.account_info().await?) {
        let tier = Some(("tier", usage.tier)).filter(|(_, tier)| !tier.is_empty());
        let mut item = Item { gauges, noun: "account".into(), labels: Vec::from_iter(tier) };
        for (name, usage) in [
            ("memory_bytes", usage.memory),
            ("storage_bytes", usage.storage),
            ("streams", usage.streams),
        ] {
            item.count(name, "What the account uses, with all replicas", usage.used);
            item.limit(&format!("max_{name}"), usage.limit.unwrap_or(0));
        }
    }
    Ok(())
}

fn add_stream(gauges: &mut Gauges, survey: &StreamSurvey) {
    let (Seen { info, is_offline }, mut labels) = (&survey.stream, survey.about().labels());
    // Only a system user sees several domains, whose streams may have the same names.
    if survey.account.is_some() && !info.domain.is_empty() {
        labels.push(("domain", info.domain.clone()));
    }
    let mut item = Item { gauges, noun: "stream".into(), labels };
    item.count("online", "1 if a leader answers for it", !is_offline);
    item.count("consumers_listed", "1 if its consumers are included", survey.consumers.is_ok());
    if !is_offline {
        stream_figures(&mut item, info);
    }
    for Seen { info, is_offline } in survey.consumers.iter().flatten() {
        let mut item = item.inner("consumer".into(), "consumer", &info.name);
        item.count("online", "1 if a leader answers for it", !is_offline);
        if !is_offline {
            consumer_figures(&mut item, info);
        }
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
    for origin in origins(stream) {
        let mut item = item.inner("stream_origin".into(), "origin", &origin.name);
        let is_failing = origin_failure(origin).is_some();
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
