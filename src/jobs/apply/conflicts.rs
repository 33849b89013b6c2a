//! What a broker would refuse only part of the way through a file.

use serde_json::Value;

use super::manifest::{Entry, Manifest};
use crate::client::Connection;
use crate::error::{Error, Kind, Result};
use crate::protocol::api::{ConsumerConfig, DeliverPolicy, Retention, StreamConfig};
use crate::protocol::subject;

fn typed<T: serde::de::DeserializeOwned>(config: &Value) -> Result<T> {
    serde_json::from_value(config.clone()).map_err(|error| Error::usage(error.to_string()))
}

/// `kept` are the target's streams that the file does not list.
pub fn check<'a>(
    connection: &Connection,
    manifest: &Manifest,
    kept: impl Iterator<Item = &'a StreamConfig>,
) -> Result<()> {
    let mut others: Vec<StreamConfig> = kept.cloned().collect();
    for entry in &manifest.streams {
        let at_stream = |error: Error| error.at(format!("stream {}", entry.name));
        let config: StreamConfig = typed(&entry.config).map_err(at_stream)?;
        let objection = if !connection.takes_origin_urls()
            && config.origins().any(|origin| origin.url().is_some())
        {
            Some("to nats-server, external.api is a subject prefix such as $JS.hub.API, not a URL")
        } else if config.num_replicas > 1 && !connection.takes_replicas() {
            Some("replicas need a cluster, and this is a lone server")
        } else if config.mirror.is_some()
            && !(config.subjects.is_empty() && config.sources.is_empty())
        {
            Some("a mirror has no subjects or sources of its own")
        } else if (1..config.duplicate_window).contains(&config.max_age) {
            Some("its duplicate_window is longer than its max_age")
        } else {
            None
        };
        objection.map_or(Ok(()), |why| Err(at_stream(Error::usage(why))))?;
        check_consumers(entry, &config).map_err(at_stream)?;
        for other in &others {
            if let Some((own, theirs)) = subject::first_overlap(&config.subjects, &other.subjects) {
                let message =
                    format!("the subject {own} overlaps {theirs} of stream {}", other.name);
                return Err(at_stream(Error::new(Kind::Conflict, message)));
            }
        }
        others.push(config);
    }
    Ok(())
}

fn check_consumers(entry: &Entry, stream: &StreamConfig) -> Result<()> {
    let (is_queue, mut taken) = (stream.retention == Retention::WorkQueue, Vec::new());
    for (name, config) in &entry.consumers {
        let config: ConsumerConfig = typed(config)?;
        let filters = subject::spelled_out(config.filters());
        let policy = config.deliver_policy;
        let objection = if (policy == DeliverPolicy::ByStartSequence) != (config.opt_start_seq > 0)
        {
            "needs both or neither of deliver_policy by_start_sequence and opt_start_seq"
        } else if (policy == DeliverPolicy::ByStartTime) != config.opt_start_time.is_some() {
            "needs both or neither of deliver_policy by_start_time and opt_start_time"
        } else if !config.filter_subject.is_empty() && !config.filter_subjects.is_empty() {
            "has both filter_subject and filter_subjects"
        } else if is_queue
            && (!config.ack_policy.suits_work_queue() || policy != DeliverPolicy::All)
        {
            "must deliver all, with explicit acks, on a work queue"
        } else if is_queue && subject::first_overlap(&filters, &taken).is_some() {
            "shares subjects with another consumer of the work queue"
        } else {
            taken.extend(filters);
            continue;
        };
        return Err(Error::usage(format!("consumer {name} {objection}")));
    }
    Ok(())
}
