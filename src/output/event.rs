//! A server's advisories, as they are printed.

use serde_json::Value;

use super::terminal::{escape, escape_json};
use super::units;
use crate::protocol::api::Time;

/// What the heading says, or what tells a reader nothing.
const ENVELOPE: [&str; 3] = ["type", "id", "timestamp"];
/// What a line for each event has room for.
const ESSENTIAL: [&str; 9] = [
    "stream",
    "consumer",
    "action",
    "stream_seq",
    "leader",
    "reason",
    "subject",
    "client.name",
    "server.name",
];

pub fn as_json_line(event: &Value) -> String {
    escape_json(&event.to_string()) + "\n"
}

pub fn described(subject: &str, event: &Value, short: bool) -> String {
    let time = event["timestamp"].as_str().and_then(|it| it.parse().ok()).unwrap_or(Time::now());
    let kind = event["type"].as_str().and_then(|it| it.rsplit('.').next()).unwrap_or(subject);
    let mut fields = Vec::new();
    flatten("", event, &mut fields);
    fields.retain(|(key, _)| !ENVELOPE.contains(&key.as_str()));
    let mut text = format!("[{}] {}", units::time(time), escape(kind));
    for (key, value) in fields.iter().map(|(key, value)| (escape(key), escape(value))) {
        if !short {
            text += &format!("\n  {key}: {value}");
        } else if ESSENTIAL.contains(&key.as_str()) {
            text += &format!(" {key}={value}");
        }
    }
    text + if short { "\n" } else { "\n\n" }
}

fn flatten(path: &str, value: &Value, fields: &mut Vec<(String, String)>) {
    match value {
        Value::Object(inner) => inner.iter().for_each(|(key, value)| {
            flatten(format!("{path}.{key}").trim_start_matches('.'), value, fields);
        }),
        Value::String(text) => fields.push((path.into(), text.clone())),
        _ => fields.push((path.into(), value.to_string())),
    }
}
