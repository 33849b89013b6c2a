//! A consumer's settings.

use serde_json::{Value, json};

use super::Unit::{Count, Duration, Sequence, Size};
use super::ValueKind::{self, Choice, Filter, List, Name, Switch, Text};
use super::{Patch, Setting, Table, set};
use crate::error::{Error, Result};
use crate::protocol::api::{SECOND, StreamConfig};

const MAX: i64 = i64::MAX;
const SPAN: ValueKind = ValueKind::number(Duration, MAX);
const STARTS: &[&str] =
    &["all", "new", "last", "last_per_subject", "by_start_sequence", "by_start_time"];

#[rustfmt::skip]
pub const SETTINGS: Table = &[
    Setting::new("name", "", Name),
    Setting::new("durable_name", "", Name),
    Setting::new("description", "Description", Text).everyday()
        .flag(&["description"], "What the consumer is for"),
    Setting::new("filter_subject", "Filter", Filter),
    Setting::new("filter_subjects", "Filters", List(&Filter)).everyday()
        .flag(&["filter"], "Deliver only these subjects"),
    Setting::new("deliver_policy", "Starts from", Choice(STARTS)).everyday().fixed(),
    Setting::new("opt_start_seq", "Start sequence", ValueKind::number(Sequence, MAX)).fixed(),
    Setting::new("opt_start_time", "Start time", ValueKind::Time).fixed(),
    Setting::new("ack_policy", "Ack policy", Choice(&["none", "explicit", "all", "flow_control"])).everyday().fixed()
        .flag(&["ack"], "Acknowledge nothing, each message (the default), or all up to one"),
    Setting::new("ack_wait", "Ack wait", SPAN).everyday()
        .flag(&["ack-wait", "wait"], "Deliver again what is not acknowledged in this time"),
    Setting::new("backoff", "Backoff", List(&SPAN)),
    Setting::new("max_deliver", "Max deliveries", ValueKind::limit(Count, -1, MAX)).everyday()
        .flag(&["max-deliver"], "Most times to deliver one message"),
    Setting::new("max_ack_pending", "Max unacknowledged", ValueKind::limit(Count, -1, MAX)).everyday()
        .flag(&["max-pending", "max-outstanding"], "Most messages that may await acknowledgement"),
    Setting::new("replay_policy", "Replay", Choice(&["instant", "original"])).fixed()
        .flag(&["replay"], "Deliver at once, or at the pace of publishing"),
    Setting::new("deliver_subject", "Pushes to", ValueKind::Subject).everyday()
        .flag(&["target"], "Push messages to this subject, instead of waiting for pulls"),
    Setting::new("deliver_group", "Deliver group", Filter).everyday()
        .flag(&["deliver-group"], "Share the pushed messages among this queue group"),
    Setting::new("flow_control", "Flow control", Switch).fixed()
        .flag(&["flow-control"], "Push no faster than the reader takes them"),
    Setting::new("idle_heartbeat", "Heartbeat", ValueKind::limit(Duration, 0, MAX)).fixed()
        .flag(&["heartbeat"], "Push a heartbeat after this long without a message"),
    Setting::new("rate_limit_bps", "Bits per second", ValueKind::limit(Count, 0, MAX))
        .flag(&["bps"], "Most bits to push in a second"),
    Setting::new("headers_only", "Headers only", Switch)
        .flag(&["headers-only"], "Deliver headers without bodies"),
    Setting::new("max_waiting", "Max waiting pulls", ValueKind::number(Count, MAX)).fixed()
        .flag(&["max-waiting"], "Most pulls that may wait at once"),
    Setting::new("max_batch", "Max pull batch", ValueKind::limit(Count, 0, MAX))
        .flag(&["max-pull-batch"], "Most messages that one pull may ask for"),
    Setting::new("max_expires", "Max pull wait", ValueKind::limit(Duration, 0, MAX))
        .flag(&["max-pull-expire"], "Longest that one pull may wait"),
    Setting::new("max_bytes", "Max pull bytes", ValueKind::limit(Size, 0, MAX))
        .flag(&["max-pull-bytes"], "Most bytes that one pull may ask for"),
    Setting::new("sample_freq", "Sampling", ValueKind::Percent)
        .flag(&["sample"], "Share of acknowledgements to report as metrics"),
    Setting::new("inactive_threshold", "Removed when idle for", SPAN)
        .flag(&["inactive-threshold"], "Remove the consumer after this long without a reader"),
    Setting::new("mem_storage", "State in memory", Switch).fixed()
        .flag(&["memory"], "Keep the consumer's position in memory"),
    Setting::new("num_replicas", "Replicas", ValueKind::number(Count, 5))
        .flag(&["replicas"], "Copies to keep in a cluster, if not the stream's number"),
    Setting::new("pause_until", "Paused until", ValueKind::Time),
    Setting::new("priority_policy", "Priority policy", Choice(&["none", "overflow", "pinned_client", "prioritized"])),
    Setting::new("priority_groups", "Priority groups", List(&Name)),
    Setting::new("priority_timeout", "Pin timeout", SPAN)
        .flag(&["pinned-ttl"], "Unpin a client that has not pulled for this long"),
    Setting::new("metadata", "Metadata", ValueKind::Metadata)
        .flag(&["metadata"], "A label of your own"),
];

/// A new consumer's configuration, with the defaults of the `nats` CLI.
pub fn new_config(name: &str, durable: bool, patch: &Patch) -> Value {
    // Left out, the ack policy would be "none".
    let defaults =
        json!({"deliver_policy": "all", "ack_policy": "explicit", "replay_policy": "instant"});
    named(patch.applied_to(&defaults), name, durable)
}

/// `config` with `patch`, which may name its filters in the other field than `config` does.
pub fn edited(config: &Value, patch: &Patch) -> Result<Value> {
    let mut config = patch.applied_to(config);
    let is_named = |key| patch.get(key).is_some_and(|value| !value.is_null());
    if is_named("filter_subjects") {
        set(&mut config, "filter_subject", Value::Null);
    } else if is_named("filter_subject") {
        set(&mut config, "filter_subjects", Value::Null);
    }
    let first_backoff = config["backoff"][0].clone();
    if !first_backoff.is_null() {
        if is_named("ack_wait") && config["ack_wait"] != first_backoff {
            return Err(Error::usage(
                "the first wait of a backoff is the ack wait, and the two differ",
            )
            .hint("leave the ack wait out and use --backoff-min, or add --backoff none"));
        }
        config["ack_wait"] = first_backoff;
    }
    Ok(with_plain_filter(config))
}

/// `config` for a consumer of this name, with what the server demands along with it.
pub fn named(mut config: Value, name: &str, durable: bool) -> Value {
    config["name"] = json!(name);
    set(&mut config, "durable_name", if durable { json!(name) } else { Value::Null });
    if config["flow_control"] == true && config["idle_heartbeat"].is_null() {
        config["idle_heartbeat"] = json!(5 * SECOND);
    }
    let mut config = with_plain_filter(config);
    let is_unfiltered = config["filter_subject"].is_null() && config["filter_subjects"].is_null();
    if config["deliver_policy"] == "last_per_subject" && is_unfiltered {
        config["filter_subject"] = json!(">");
    }
    config
}

/// Puts a lone filter in the field that every server version knows.
pub fn with_plain_filter(mut config: Value) -> Value {
    if let Some([only]) = config["filter_subjects"].as_array().map(Vec::as_slice) {
        config["filter_subject"] = only.clone();
        set(&mut config, "filter_subjects", Value::Null);
    } else if config["filter_subjects"] == json!([]) {
        set(&mut config, "filter_subjects", Value::Null);
    }
    config
}

/// `config` as a server without limits would complete it. It is for comparing, never for sending.
pub fn with_usual_defaults(config: &Value, stream: &StreamConfig) -> Value {
    let mut config = with_plain_filter(config.clone());
    let inherited = |limit: i64| Some(limit).filter(|limit| *limit > 0);
    let limits = &stream.consumer_limits;
    let acks = config["ack_policy"] != "none";
    let ephemeral = config["durable_name"].is_null();
    let defaults = [
        ("name", config["durable_name"].clone()),
        ("ack_wait", json!(config["backoff"][0].as_i64().or(acks.then_some(30 * SECOND)))),
        ("max_ack_pending", json!(inherited(limits.max_ack_pending).or(acks.then_some(1000)))),
        ("max_waiting", json!(config["deliver_subject"].is_null().then_some(512))),
        (
            "inactive_threshold",
            json!(inherited(limits.inactive_threshold).or(ephemeral.then_some(5 * SECOND))),
        ),
        (
            "priority_timeout",
            json!((config["priority_policy"] == "pinned_client").then_some(120 * SECOND)),
        ),
    ];
    for (key, default) in defaults {
        if config[key].is_null() {
            set(&mut config, key, default);
        }
    }
    config
}
