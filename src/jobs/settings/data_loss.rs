//! Whether new settings would discard some of a stream's messages.

use serde_json::Value;

use crate::client::Connection;
use crate::error::Result;
use crate::protocol::api::{Discard, Retention, StreamInfo, Time};

/// The first setting of `config` that would discard some of the stream's messages.
pub async fn lossy_setting(
    connection: &Connection,
    stream: &StreamInfo,
    config: &Value,
) -> Result<Option<&'static str>> {
    let (old, state) = (&stream.config, &stream.state);
    if state.messages == 0 {
        return Ok(None);
    }
    let lowers_below = |key: &str, was: i64, amount: u64| {
        config[key] != was && config[key].as_u64().is_some_and(|limit| (1..amount).contains(&limit))
    };
    let oldest_age = Time::now().0.saturating_sub(state.first_ts.0).max(0).unsigned_abs();
    let limits = [
        ("max_msgs", old.max_msgs, state.messages),
        ("max_bytes", old.max_bytes, state.bytes),
        ("max_age", old.max_age, oldest_age),
    ];
    // A stream that refuses new messages may be over a limit, until it is told to discard old ones.
    let begins_trimming = old.discard == Discard::New && config["discard"] == "old";
    for (key, was, amount) in limits {
        if lowers_below(key, if begins_trimming && key != "max_age" { 0 } else { was }, amount) {
            return Ok(Some(key));
        }
    }
    if config["retention"] == "interest" && old.retention != Retention::Interest {
        return Ok(Some("retention"));
    }
    let (key, was) = ("max_msgs_per_subject", old.max_msgs_per_subject);
    if !lowers_below(key, was, state.messages) {
        return Ok(None);
    }
    let counts = connection.subject_counts(&old.name, ">").await?;
    Ok(counts.into_values().any(|count| lowers_below(key, was, count)).then_some(key))
}
