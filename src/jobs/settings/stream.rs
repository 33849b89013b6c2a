//! A stream's settings.

use serde_json::{Value, json};

use super::Unit::{Count, Duration, Sequence, Size};
use super::ValueKind::{self, Choice, Filter, List, Name, Switch, Text};
use super::{Patch, Setting, Table};

const MAX: i64 = i64::MAX;
const LIMIT: ValueKind = ValueKind::limit(Count, -1, MAX);
/// What a server without limits gives a stream that does not name a duplicate window.
const DEFAULT_WINDOW: i64 = 120_000_000_000;

#[rustfmt::skip]
pub const SETTINGS: Table = &[
    Setting::new("name", "", Name),
    Setting::new("description", "Description", Text).everyday()
        .flag(&["description"], "What the stream is for"),
    Setting::new("subjects", "Subjects", List(&Filter)).everyday()
        .flag(&["subjects"], "Subjects to capture; `*` is one token and `>` the rest"),
    Setting::new("mirror", "Mirror of", ValueKind::Source).everyday()
        .flag(&["mirror"], "Be an exact copy of this stream (NAME, or JSON such as {name: S, domain: hub})"),
    Setting::new("sources", "Sources", List(&ValueKind::Source)).everyday()
        .flag(&["source", "sources"], "Also copy the messages of this stream (NAME, or JSON as for --mirror)"),
    Setting::new("storage", "Storage", Choice(&["file", "memory"])).everyday().fixed()
        .flag(&["storage"], "Where messages are kept"),
    Setting::new("retention", "Retention", Choice(&["limits", "interest", "workqueue"])).everyday()
        .flag(&["retention"], "Keep a message until a limit, until all acknowledge it, or until one does"),
    Setting::new("discard", "Discard", Choice(&["old", "new"])).everyday()
        .flag(&["discard"], "At a limit, drop old messages or refuse new ones"),
    Setting::new("max_age", "Max age", ValueKind::limit(Duration, 0, MAX)).everyday()
        .flag(&["max-age"], "Drop messages older than this"),
    Setting::new("max_bytes", "Max bytes", ValueKind::limit(Size, -1, MAX)).everyday()
        .flag(&["max-bytes"], "Most bytes to keep"),
    Setting::new("max_msgs", "Max messages", LIMIT).everyday()
        .flag(&["max-msgs"], "Most messages to keep"),
    Setting::new("max_msgs_per_subject", "Max per subject", LIMIT)
        .flag(&["max-msgs-per-subject"], "Most messages to keep for each subject"),
    Setting::new("max_msg_size", "Max message size", ValueKind::limit(Size, -1, i32::MAX as i64))
        .flag(&["max-msg-size"], "Largest message to accept"),
    Setting::new("max_consumers", "Max consumers", LIMIT)
        .flag(&["max-consumers"], "Most consumers to allow"),
    Setting::new("num_replicas", "Replicas", ValueKind::number(Count, 5)).everyday()
        .flag(&["replicas"], "Copies to keep in a cluster"),
    Setting::new("duplicate_window", "Dedupe window", ValueKind::number(Duration, MAX)).everyday()
        .flag(&["dedupe-window", "dupe-window"], "How long a message id is remembered"),
    Setting::new("discard_new_per_subject", "Discard new per subject", Switch)
        .flag(&["discard-per-subject"], "Refuse new messages at the per-subject limit too"),
    Setting::new("compression", "Compression", Choice(&["none", "s2"]))
        .flag(&["compression"], "How a server compresses the stream's files"),
    Setting::new("placement.cluster", "Cluster", Text)
        .flag(&["cluster"], "Place the stream in this cluster"),
    Setting::new("placement.tags", "Server tags", List(&Text))
        .flag(&["tag", "tags"], "Place the stream on servers with this tag"),
    Setting::new("placement.preferred", "Preferred leader", Text),
    Setting::new("no_ack", "Acknowledges", ValueKind::NegatedSwitch)
        .flag(&["ack"], "Acknowledge each published message (the default)"),
    Setting::new("first_seq", "First sequence", ValueKind::number(Sequence, MAX)).fixed()
        .flag(&["first-sequence"], "Number the first message with this"),
    Setting::new("allow_direct", "Direct get", Switch)
        .flag(&["allow-direct"], "Let any replica answer gets (the default)"),
    Setting::new("mirror_direct", "Mirror direct get", Switch)
        .flag(&["allow-mirror-direct"], "Let a mirror answer its origin's gets"),
    Setting::new("allow_rollup_hdrs", "Roll-ups", Switch)
        .flag(&["allow-rollup"], "Let a message replace those before it"),
    Setting::new("deny_delete", "Deny delete", Switch)
        .flag(&["deny-delete"], "Refuse to delete single messages, for good"),
    Setting::new("deny_purge", "Deny purge", Switch)
        .flag(&["deny-purge"], "Refuse to purge, for good"),
    Setting::new("sealed", "Sealed", Switch),
    Setting::new("allow_msg_ttl", "Message TTLs", Switch)
        .flag(&["allow-msg-ttl"], "Let a message carry its own lifetime"),
    Setting::new("subject_delete_marker_ttl", "Delete marker TTL", ValueKind::limit(Duration, 0, MAX))
        .flag(&["subject-del-markers-ttl"], "Mark a subject whose last message expired, for this long"),
    Setting::new("allow_atomic", "Atomic batches", Switch)
        .flag(&["allow-batch"], "Accept atomic batches"),
    Setting::new("allow_batched", "Fast batches", Switch)
        .flag(&["allow-fast"], "Accept fast batches"),
    Setting::new("allow_msg_counter", "Counters", Switch)
        .flag(&["allow-counter"], "Make each subject a counter"),
    Setting::new("allow_msg_schedules", "Schedules", Switch)
        .flag(&["allow-schedules"], "Accept scheduled messages"),
    Setting::new("subject_transform.src", "Transform from", Filter)
        .flag(&["transform-source"], "Subjects to rewrite before storing"),
    Setting::new("subject_transform.dest", "Transform to", Text)
        .flag(&["transform-destination"], "What to rewrite them to"),
    Setting::new("republish.src", "Republish from", Filter)
        .flag(&["republish-source"], "Subjects to publish again once stored"),
    Setting::new("republish.dest", "Republish to", Text)
        .flag(&["republish-destination"], "Where to publish them again"),
    Setting::new("republish.headers_only", "Republish headers only", Switch)
        .flag(&["republish-headers"], "Leave the bodies out when publishing again"),
    Setting::new("consumer_limits.inactive_threshold", "Consumer inactivity", ValueKind::limit(Duration, 0, MAX))
        .flag(&["limit-consumer-inactive"], "Longest that a consumer may be idle"),
    Setting::new("consumer_limits.max_ack_pending", "Consumer max pending", ValueKind::limit(Count, 0, MAX))
        .flag(&["limit-consumer-max-pending"], "Most unacknowledged messages that a consumer may have"),
    Setting::new("persist_mode", "Persist mode", Choice(&["default", "async"])).fixed()
        .flag(&["persist-mode"], "Whether a server may acknowledge before it writes"),
    Setting::new("metadata", "Metadata", ValueKind::Metadata)
        .flag(&["metadata"], "A label of your own"),
];

/// The keys of a mirror or a source.
pub(super) const SOURCE: Table = &[
    Setting::new("name", "", Name),
    Setting::new("opt_start_seq", "", ValueKind::number(Sequence, MAX)),
    Setting::new("opt_start_time", "", ValueKind::Time),
    Setting::new("filter_subject", "", Filter),
    Setting::new("subject_transforms", "", List(&ValueKind::Transform)),
    Setting::new("domain", "", Name),
    Setting::new("external.api", "", Text),
    Setting::new("external.deliver", "", Text),
    Setting::new("consumer.name", "", Name),
    Setting::new("consumer.deliver_subject", "", ValueKind::Subject),
];

pub(super) const TRANSFORM: Table =
    &[Setting::new("src", "", Filter), Setting::new("dest", "", Text)];

/// Whether a configuration says where its messages come from.
pub fn has_input(config: &Value) -> bool {
    ["subjects", "mirror", "sources"]
        .iter()
        .any(|key| !config[key].is_null() && config[key] != json!([]))
}

/// A new stream's configuration, with the defaults of the `nats` CLI.
pub fn new_config(name: &str, patch: &Patch) -> Value {
    let defaults = json!({
        "retention": "limits", "storage": "file", "discard": "old", "num_replicas": 1,
        "max_consumers": -1, "max_msgs": -1, "max_bytes": -1, "max_age": 0,
        "max_msgs_per_subject": -1, "max_msg_size": -1, "allow_direct": true,
    });
    let mut config = edited(&defaults, patch);
    config["name"] = json!(name);
    if !has_input(&config) {
        config["subjects"] = json!([name]);
    }
    config
}

/// `config` as a server without limits would complete it. It is for comparing, never for sending.
pub fn with_usual_defaults(config: &Value) -> Value {
    let mut config = config.clone();
    // Servers differ on the window of a stream that copies others, so it is left to them.
    if config["duplicate_window"].is_null()
        && config["mirror"].is_null()
        && config["sources"].is_null()
    {
        config["duplicate_window"] = usual_window(&config);
    }
    config
}

/// A server gives a stream with sources no duplicate window, even if it takes publishes too.
pub fn with_window_for_own_subjects(config: &Value) -> Value {
    let mut config = config.clone();
    let has = |key: &str| config[key].as_array().is_some_and(|items| !items.is_empty());
    if config["duplicate_window"].is_null() && has("sources") && has("subjects") {
        config["duplicate_window"] = usual_window(&config);
    }
    config
}

fn usual_window(config: &Value) -> Value {
    json!(config["max_age"].as_i64().filter(|age| *age > 0).unwrap_or(MAX).min(DEFAULT_WINDOW))
}

/// `config` with `patch`, and with the changes that the server demands along with it.
pub fn edited(config: &Value, patch: &Patch) -> Value {
    let mut config = patch.applied_to(config);
    let number = |key: &str| config[key].as_i64().unwrap_or(0);
    if patch.get("duplicate_window").is_none()
        && (1..number("duplicate_window")).contains(&number("max_age"))
    {
        config["duplicate_window"] = config["max_age"].clone();
    }
    if patch.get("mirror") == Some(&Value::Null) && patch.get("mirror_direct").is_none() {
        config["mirror_direct"] = json!(false);
    }
    if patch.get("discard_new_per_subject") == Some(&json!(true)) && patch.get("discard").is_none()
    {
        config["discard"] = json!("new");
    }
    config
}
