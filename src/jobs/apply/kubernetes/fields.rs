//! The fields of NACK's resources, and the setting that each stands for.

use serde_json::{Map, Value, json};

use crate::error::{Error, Result, quoted};
use crate::jobs::settings::{self, Table};
use crate::protocol::go_duration;

/// What Kubernetes and the controller accept, which is less than natsy's own files do.
#[derive(Clone, Copy)]
pub enum Shape {
    /// Left to natsy's check of the setting.
    Plain,
    Integer,
    /// Go's, which has no days.
    Duration,
    Nanoseconds,
    OneOf(&'static [&'static str]),
    /// True for S2.
    Compression,
    Object(Fields),
    List(&'static Shape),
}

/// A field's name, natsy's key for it, and its shape.
pub type Fields = &'static [(&'static str, &'static str, Shape)];

use Shape::{Compression, Duration, Integer, List, Nanoseconds, Object, OneOf, Plain};

const STORAGE: Shape = OneOf(&["file", "memory"]);
const PLACEMENT: Shape = Object(&[("cluster", "cluster", Plain), ("tags", "tags", List(&Plain))]);
const TRANSFORM: Shape = Object(&[("source", "src", Plain), ("dest", "dest", Plain)]);
const REPUBLISH: Shape = Object(&[("source", "src", Plain), ("destination", "dest", Plain)]);

#[rustfmt::skip]
const SOURCE: Shape = Object(&[
    ("name", "name", Plain),
    ("optStartSeq", "opt_start_seq", Integer),
    ("optStartTime", "opt_start_time", Plain),
    ("filterSubject", "filter_subject", Plain),
    ("externalApiPrefix", "external.api", Plain),
    ("externalDeliverPrefix", "external.deliver", Plain),
    ("subjectTransforms", "subject_transforms", List(&TRANSFORM)),
    ("consumer", "consumer", Object(&[("name", "name", Plain), ("deliverSubject", "deliver_subject", Plain)])),
]);

/// A stream has these, and so has a key-value bucket.
pub const ORIGINS: Fields = &[("mirror", "mirror", SOURCE), ("sources", "sources", List(&SOURCE))];

#[rustfmt::skip]
pub const STREAM: Fields = &[
    ("name", "name", Plain),
    ("description", "description", Plain),
    ("subjects", "subjects", List(&Plain)),
    ("retention", "retention", OneOf(&["limits", "interest", "workqueue"])),
    ("storage", "storage", STORAGE),
    ("discard", "discard", OneOf(&["old", "new"])),
    ("discardPerSubject", "discard_new_per_subject", Plain),
    ("maxAge", "max_age", Duration),
    ("maxBytes", "max_bytes", Integer),
    ("maxConsumers", "max_consumers", Integer),
    ("maxMsgs", "max_msgs", Integer),
    ("maxMsgsPerSubject", "max_msgs_per_subject", Integer),
    ("maxMsgSize", "max_msg_size", Integer),
    ("replicas", "num_replicas", Integer),
    ("placement", "placement", PLACEMENT),
    ("noAck", "no_ack", Plain),
    ("duplicateWindow", "duplicate_window", Duration),
    ("compression", "compression", OneOf(&["s2", "none"])),
    ("firstSequence", "first_seq", Integer),
    ("subjectTransform", "subject_transform", TRANSFORM),
    ("republish", "republish", REPUBLISH),
    ("sealed", "sealed", Plain),
    ("denyDelete", "deny_delete", Plain),
    ("denyPurge", "deny_purge", Plain),
    ("allowRollup", "allow_rollup_hdrs", Plain),
    ("allowDirect", "allow_direct", Plain),
    ("mirrorDirect", "mirror_direct", Plain),
    ("allowMsgTtl", "allow_msg_ttl", Plain),
    ("subjectDeleteMarkerTtl", "subject_delete_marker_ttl", Duration),
    ("allowMsgCounter", "allow_msg_counter", Plain),
    ("allowAtomicPublish", "allow_atomic", Plain),
    ("allowBatched", "allow_batched", Plain),
    ("allowMsgSchedules", "allow_msg_schedules", Plain),
    ("persistMode", "persist_mode", OneOf(&["default", "async"])),
    ("consumerLimits", "consumer_limits", Object(&[
        ("inactiveThreshold", "inactive_threshold", Duration),
        ("maxAckPending", "max_ack_pending", Integer),
    ])),
    ("metadata", "metadata", Plain),
    ORIGINS[0],
    ORIGINS[1],
];

#[rustfmt::skip]
pub const CONSUMER: Fields = &[
    ("durableName", "name", Plain),
    ("description", "description", Plain),
    ("deliverPolicy", "deliver_policy", OneOf(&["all", "last", "new", "byStartSequence", "byStartTime", "lastPerSubject"])),
    ("optStartSeq", "opt_start_seq", Integer),
    ("optStartTime", "opt_start_time", Plain),
    ("filterSubject", "filter_subject", Plain),
    ("filterSubjects", "filter_subjects", List(&Plain)),
    ("ackPolicy", "ack_policy", OneOf(&["none", "all", "explicit", "flow_control"])),
    ("ackWait", "ack_wait", Duration),
    ("backoff", "backoff", List(&Duration)),
    ("maxDeliver", "max_deliver", Integer),
    ("maxAckPending", "max_ack_pending", Integer),
    ("replayPolicy", "replay_policy", OneOf(&["instant", "original"])),
    ("sampleFreq", "sample_freq", Plain),
    ("deliverSubject", "deliver_subject", Plain),
    ("deliverGroup", "deliver_group", Plain),
    ("flowControl", "flow_control", Plain),
    ("heartbeatInterval", "idle_heartbeat", Duration),
    ("rateLimitBps", "rate_limit_bps", Integer),
    ("headersOnly", "headers_only", Plain),
    ("maxWaiting", "max_waiting", Integer),
    ("maxRequestBatch", "max_batch", Integer),
    ("maxRequestExpires", "max_expires", Duration),
    ("maxRequestMaxBytes", "max_bytes", Integer),
    ("inactiveThreshold", "inactive_threshold", Duration),
    ("pauseUntil", "pause_until", Plain),
    ("priorityPolicy", "priority_policy", OneOf(&["none", "overflow", "pinned_client", "prioritized"])),
    ("priorityGroups", "priority_groups", List(&Plain)),
    ("pinnedTtl", "priority_timeout", Duration),
    ("replicas", "num_replicas", Integer),
    ("memStorage", "mem_storage", Plain),
    ("metadata", "metadata", Plain),
];

#[rustfmt::skip]
pub const KEY_VALUE: Fields = &[
    ("bucket", "name", Plain),
    ("description", "description", Plain),
    ("history", "history", Integer),
    ("ttl", "ttl", Duration),
    ("limitMarkerTtl", "marker_ttl", Nanoseconds),
    ("maxBytes", "max_bytes", Integer),
    ("maxValueSize", "max_value_size", Integer),
    ("storage", "storage", STORAGE),
    ("replicas", "num_replicas", Integer),
    ("placement", "placement", PLACEMENT),
    ("compression", "compression", Compression),
    ("republish", "republish", REPUBLISH),
];

#[rustfmt::skip]
pub const OBJECT_STORE: Fields = &[
    ("bucket", "name", Plain),
    ("description", "description", Plain),
    ("ttl", "ttl", Duration),
    ("maxBytes", "max_bytes", Integer),
    ("storage", "storage", STORAGE),
    ("replicas", "num_replicas", Integer),
    ("placement", "placement", PLACEMENT),
    ("compression", "compression", Compression),
    ("metadata", "metadata", Plain),
];

/// Reads a `spec` as natsy's settings. An error begins with the quoted name of the field.
pub fn read(fields: Fields, table: Table, spec: &Map<String, Value>) -> Result<settings::Patch> {
    settings::read(table, &translate_object(fields, spec, "")?).map_err(|error| {
        let Some((key, why)) = error.message.strip_prefix('"').and_then(|it| it.split_once('"'))
        else {
            return error;
        };
        let outer = key.split('.').next().unwrap_or(key);
        let name = fields.iter().find(|(_, own, _)| *own == outer).map_or(key, |(name, ..)| name);
        Error::usage(format!("{}{why}", quoted(name)))
    })
}

/// Kubernetes also reads `True` and `yes` as a boolean.
pub fn switch(value: &Value) -> Option<bool> {
    value.as_bool().or_else(|| settings::ValueKind::Switch.parse(value.as_str()?).ok()?.as_bool())
}

fn translate_object(fields: Fields, object: &Map<String, Value>, path: &str) -> Result<Value> {
    let mut translated = json!({});
    for (name, value) in object {
        let path = if path.is_empty() { name.clone() } else { format!("{path}.{name}") };
        let Some((_, key, shape)) = fields.iter().find(|(known, ..)| known == name) else {
            return Err(Error::usage(format!("{}: NACK has no such field", quoted(&path)))
                .suggest(name, fields.iter().map(|(known, ..)| *known)));
        };
        // As in Go, a zero is the same as nothing.
        if ![json!(null), json!(0), json!(""), json!(false), json!([])].contains(value) {
            settings::set(&mut translated, key, translate(*shape, value, &path)?);
        }
    }
    Ok(translated)
}

fn translate(shape: Shape, value: &Value, path: &str) -> Result<Value> {
    let expected = |what: &str| Error::usage(format!("{}: expected {what}", quoted(path)));
    let in_nanoseconds = |nanoseconds: i64| match nanoseconds {
        0 => Value::Null,
        _ => json!(format!("{nanoseconds}ns")),
    };
    match (shape, value) {
        (Plain, _) => Ok(value.clone()),
        (Integer | Nanoseconds, _) => {
            let whole = value.as_i64().or_else(|| settings::whole_number(value.as_str()?));
            let whole = whole.ok_or_else(|| expected("a whole number, with no unit"))?;
            Ok(if matches!(shape, Integer) { json!(whole) } else { in_nanoseconds(whole) })
        }
        (Duration, _) => {
            let nanoseconds = value.as_str().and_then(go_duration::parse).filter(|it| *it >= 0);
            let what = "a duration in h, m, s or ms, such as 720h; NACK takes no days";
            nanoseconds.map(in_nanoseconds).ok_or_else(|| expected(what))
        }
        (OneOf(words), _) if words.iter().any(|word| value == word) => Ok(value.clone()),
        (OneOf(words), _) => Err(expected(&format!("one of {}", words.join(", ")))),
        (Compression, _) => {
            let is_on = switch(value).ok_or_else(|| expected("true or false"))?;
            Ok(json!(if is_on { "s2" } else { "none" }))
        }
        (Object(fields), Value::Object(object)) => translate_object(fields, object, path),
        (Object(_), _) => Err(expected("`key: value` fields")),
        (List(item), Value::Array(items)) => {
            items.iter().map(|value| translate(*item, value, path)).collect()
        }
        (List(_), _) => Err(expected("a list")),
    }
}
