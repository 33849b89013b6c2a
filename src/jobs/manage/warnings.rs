//! Settings that a broker takes, and that are probably not what was meant.

use crate::client::Connection;
use crate::error::closest;
use crate::output::units;
use crate::protocol::api::{Retention, SECOND, StreamConfig, StreamInfo};
use crate::protocol::subject;

/// A smaller limit has probably lost its unit.
const FEW_BYTES: i64 = 1024;

pub async fn note(connection: &Connection, StreamInfo { config, state, .. }: &StreamInfo) {
    note_one_copy(connection, config);
    config
        .subjects
        .iter()
        .filter_map(|it| subject::false_wildcard(it))
        .for_each(|it| connection.note(it));
    if (1..FEW_BYTES).contains(&config.max_bytes) {
        let size = units::size(config.max_bytes.unsigned_abs());
        connection.note(format!("It keeps only {size}, so most messages will not fit"));
    }
    if (1..SECOND).contains(&config.max_age) {
        connection
            .note(format!("It drops each message after only {}", units::nanos(config.max_age)));
    }
    if config.retention == Retention::Interest && state.consumer_count == 0 {
        connection.note("With interest retention, it drops every message until it has a consumer");
    }
    if config.local_origins().next().is_some()
        && let Ok(names) = connection.stream_names(None).await
    {
        for origin in config.local_origins().filter(|origin| !names.contains(&origin.name)) {
            let others = names.iter().filter(|name| **name != config.name).map(String::as_str);
            let guess = closest(&origin.name, others).map(|name| format!("; did you mean {name}?"));
            connection.note(format!(
                "There is no stream {} to copy from yet{}",
                origin.name,
                guess.unwrap_or_default()
            ));
        }
    }
}

pub fn note_one_copy(connection: &Connection, config: &StreamConfig) {
    if connection.is_bundled() && config.is_for_deployment() {
        connection.note(
            "The local store keeps one copy, uncompressed: replicas, placement and compression \
             are recorded for a cluster",
        );
    }
}
