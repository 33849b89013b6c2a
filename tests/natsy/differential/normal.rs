//! Takes out of an answer what must differ between two servers: times, ids and versions.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};

use crate::serving::socket::Delivery;

pub const REMOVED_UNACKED: &str = "Unacknowledged message was deleted";
const VOLATILE: [&str; 13] = [
    "ts",
    "created",
    "first_ts",
    "last_ts",
    "time",
    "last_active",
    "active",
    "id",
    "timestamp",
    "pause_remaining",
    "pinned_ts",
    "cluster",
    "missing",
];

pub fn document(value: Value) -> Value {
    match value {
        Value::Object(fields) => {
            let kept = fields.into_iter().filter(|(key, _)| {
                !VOLATILE.contains(&key.as_str()) && key != "_nats.ver" && key != "_nats.level"
            });
            let mut fields: serde_json::Map<_, _> =
                kept.map(|(key, value)| (key, document(value))).collect();
            fields.retain(|_, value| !value.is_null() && *value != json!([]));
            if fields.get("err_code").is_some_and(|code| *code == 10025 || *code == 10069) {
                // These end in the JSON parser's own words, or in names in no order.
                fields.remove("description");
            }
            if fields.contains_key("error") && fields.contains_key("type") {
                // An error from a list request comes with an empty page.
                fields.retain(|key, _| key == "error" || key == "type");
            }
            if fields.get("deleted") == Some(&json!([0])) {
                // nats-server lists sequence 0 as deleted from a stream that never had a message.
                fields.retain(|key, _| !key.ends_with("deleted"));
            }
            if fields.get("reason").is_some_and(|reason| reason == REMOVED_UNACKED) {
                fields.remove("deliveries");
            }
            if fields
                .get("type")
                .is_some_and(|kind| kind == "io.nats.jetstream.api.v1.consumer_create_response")
            {
                // For an edit, nats-server answers with counts from earlier. The state is compared next.
                fields.retain(|key, _| ["type", "error", "name", "config"].contains(&key.as_str()));
            }
            if fields.contains_key("did_create")
                && (fields.contains_key("mirror") || fields.contains_key("sources"))
            {
                // natsy has copied by the time that it answers, and nats-server has not begun.
                fields.retain(|key, _| key == "config");
            }
            if fields
                .get("type")
                .is_some_and(|kind| kind == "io.nats.jetstream.api.v1.stream_update_response")
            {
                // nats-server may still be removing messages. The state is compared next.
                fields.remove("state");
            }
            if fields.get("last_seq") == Some(&json!(0)) {
                // For a stream that never had a message it says 0 or 1, by what has been done to it.
                fields.remove("first_seq");
            }
            if let Some(Value::String(encoded)) = fields.get("hdrs") {
                fields["hdrs"] =
                    headers(&String::from_utf8(STANDARD.decode(encoded).unwrap()).unwrap()).into();
            }
            if fields.contains_key("lag") {
                // nats-server's link to an origin comes up in its own time.
                fields.retain(|key, _| !["lag", "seq", "error"].contains(&key.as_str()));
            }
            Value::Object(fields)
        }
        Value::Array(items) => items.into_iter().map(document).collect(),
        other => other,
    }
}

pub fn is_compared(message: &Delivery, played: &[&str]) -> bool {
    let says = |text| message.body.contains(text);
    // nats-server does not answer at all when there is no consumer to reset.
    let is_reset_of_nothing = says("consumer_reset_response") && says("not found");
    // When many messages go at once, it announces only some of those that were unacknowledged.
    let removes_many =
        played.last().is_some_and(|kind| ["purge", "rollup", "edit stream"].contains(kind));
    // It runs sources and mirrors on consumers of its own.
    let is_internal = message.subject.contains(".JS_");
    // These go by the clock.
    let is_timed = message.headers.starts_with("NATS/1.0 100");
    !(is_timed || is_internal || is_reset_of_nothing || (removes_many && says(REMOVED_UNACKED)))
}

/// Order counts within a subscription, but for advisories, which nats-server sends from many threads.
pub fn order(delivery: &Delivery) -> (String, String) {
    (
        delivery.sid.clone(),
        if delivery.sid.contains("ADVISORY") {
            message(delivery).to_string()
        } else if delivery.sid.contains("batch") {
            // Each message of a batch has its own reply subject, and a "no responders" can overtake.
            delivery.subject.clone()
        } else {
            String::new()
        },
    )
}

pub fn message(message: &Delivery) -> Value {
    let reply = match message.reply.split('.').collect::<Vec<_>>()[..] {
        ["$JS", "ACK", stream, consumer, deliveries, stream_seq, consumer_seq, _, pending] => {
            let number = |text: &str| text.parse::<u64>().unwrap();
            json!({
                "consumer": [stream, consumer],
                "deliveries": number(deliveries),
                "stream_seq": number(stream_seq),
                "consumer_seq": number(consumer_seq),
                // With a reader waiting, nats-server may deliver before it has counted.
                "pending": (message.sid == "pull").then(|| number(pending)),
            })
        }
        _ => json!(message.reply),
    };
    let body = serde_json::from_str(&message.body).map_or(json!(message.body), document);
    json!({"reply": reply, "subject": message.subject, "headers": headers(&message.headers), "body": body})
}

fn headers(block: &str) -> Vec<String> {
    let line = |line: &str| match line.split_once(": ") {
        Some(("Nats-Time-Stamp", _)) => "Nats-Time-Stamp".into(),
        Some(("Nats-Subject", subject)) if subject.starts_with("$JS.ACK") => "Nats-Subject".into(),
        // It ends in a hash of the origin's creation time.
        Some(("Nats-Stream-Source", source)) => {
            source.split(' ').take(5).collect::<Vec<_>>().join(" ")
        }
        _ => line.into(),
    };
    block.lines().map(line).collect()
}
