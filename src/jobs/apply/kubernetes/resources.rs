//! What NACK makes of each kind of resource, where a field is left out too.

use serde_json::{Map, Value, json};

use super::fields::{self, Fields};
use crate::error::{Error, Result, quoted};
use crate::jobs::apply::manifest::Entry;
use crate::jobs::bucket::BucketKind;
use crate::jobs::settings::{self, Patch, Table, ValueKind, consumer, stream};

type Spec = Map<String, Value>;

pub enum Resource {
    Stream(Entry),
    Consumer { stream: String, name: String, config: Value },
}

/// Reads a spec, and adds to the notes what its author may not expect.
type Read = fn(Spec, &mut Vec<String>) -> Result<Resource>;

pub fn reader_of(kind: &str) -> Option<Read> {
    match kind {
        "Stream" => Some(|spec, _| read_stream(&spec)),
        "Consumer" => Some(read_consumer),
        "KeyValue" => Some(|spec, _| read_key_value(spec)),
        "ObjectStore" => Some(|spec, _| {
            read_bucket(BucketKind::Object, fields::OBJECT_STORE, &spec).map(Resource::Stream)
        }),
        _ => None,
    }
}

/// The first of the `fields` is the name.
fn read_named(fields: Fields, table: Table, spec: &Spec) -> Result<(String, Patch)> {
    let patch = fields::read(fields, table, spec)?;
    match patch.get("name").and_then(Value::as_str) {
        Some(name) => Ok((name.into(), patch)),
        None => Err(Error::usage(format!("the spec needs a {}", fields[0].0))),
    }
}

fn read_stream(spec: &Spec) -> Result<Resource> {
    let (name, patch) = read_named(fields::STREAM, stream::SETTINGS, spec)?;
    let mut defaults = Patch::default();
    defaults.push("storage", json!("memory"));
    defaults.push("allow_direct", json!(false));
    let mut config = stream::new_config(&name, &defaults.then(&patch));
    // Kubernetes fills in `discard: old`, so the controller overrules it.
    if config["discard_new_per_subject"] == true {
        config["discard"] = json!("new");
    }
    Ok(Resource::Stream(Entry { bucket_kind: None, name, config, consumers: Default::default() }))
}

fn read_consumer(mut spec: Spec, notes: &mut Vec<String>) -> Result<Resource> {
    let stream = spec.shift_remove("streamName").filter(|name| !name.is_null());
    let stream = stream.ok_or_else(|| Error::usage("the spec needs a streamName"))?;
    let stream = stream.as_str().map_or_else(|| stream.to_string(), String::from);
    ValueKind::Name.parse(&stream).map_err(|why| Error::usage(why).at(quoted("streamName")))?;
    if spec.get("priorityPolicy").is_some_and(|policy| policy == "pinned") {
        spec["priorityPolicy"] = json!("pinned_client");
    }
    let (name, patch) = read_named(fields::CONSUMER, consumer::SETTINGS, &spec)?;
    let mut defaults = Patch::default();
    defaults.push("ack_policy", json!("none"));
    let mut config = consumer::new_config(&name, true, &defaults.then(&patch));
    if config["flow_control"] == true && patch.get("idle_heartbeat").is_none() {
        return Err(Error::usage("\"flowControl\": it needs a heartbeatInterval"));
    }
    let mut note = |text: &str| notes.push(format!("Consumer {name} of stream {stream} {text}"));
    let starts = [
        ("opt_start_seq", "by_start_sequence", "optStartSeq"),
        ("opt_start_time", "by_start_time", "optStartTime"),
    ];
    for (key, policy, field) in starts {
        if config["deliver_policy"] != policy && !config[key].is_null() {
            settings::set(&mut config, key, Value::Null);
            note(&format!("has an {field}, which NACK does not use with its deliverPolicy"));
        }
    }
    if !config["backoff"].is_null() {
        // A server takes the first wait of a backoff for the ack wait.
        settings::set(&mut config, "ack_wait", Value::Null);
    } else if spec.get("ackWait").is_none_or(Value::is_null)
        && config["ack_policy"] != "flow_control"
    {
        config["ack_wait"] = json!(1);
        if config["ack_policy"] != "none" {
            note("has no ackWait, and NACK's default of 1ns delivers each message again at once");
        }
    }
    Ok(Resource::Consumer { stream, name, config })
}

fn read_bucket(kind: BucketKind, fields: Fields, spec: &Spec) -> Result<Entry> {
    let (bucket, patch) = read_named(fields, kind.table(), spec)?;
    let (name, config) = (kind.stream_name(&bucket), kind.new_config(&bucket, &patch)?);
    Ok(Entry { bucket_kind: Some(kind), name, config, consumers: Default::default() })
}

/// Its mirror and sources are a stream's, whole, but may be named by their buckets.
fn read_key_value(mut spec: Spec) -> Result<Resource> {
    const KIND: BucketKind = BucketKind::KeyValue;
    let origins = fields::ORIGINS.iter().filter_map(|(name, ..)| spec.shift_remove_entry(*name));
    let origins = fields::read(fields::ORIGINS, stream::SETTINGS, &origins.collect())?;
    let mut entry = read_bucket(KIND, fields::KEY_VALUE, &spec)?;
    let own = KIND.bucket_name(&entry.name).unwrap_or_default();
    let by_stream = |origin: &Value| {
        let name = origin["name"].as_str().unwrap_or_default();
        let (bucket, mut origin) = (KIND.bucket_name(name).unwrap_or(name), origin.clone());
        origin["name"] = json!(KIND.stream_name(bucket));
        (bucket.to_owned(), origin)
    };
    let as_source = |given: &Value| {
        if !given["subject_transforms"].is_null() {
            return given.clone();
        }
        let (bucket, mut source) = by_stream(given);
        if source["external"].is_null() || bucket != own {
            let (src, dest) = (format!("$KV.{bucket}.>"), format!("$KV.{own}.>"));
            source["subject_transforms"] = json!([{"src": src, "dest": dest}]);
        }
        source
    };
    if let Some(mirror) = origins.get("mirror") {
        entry.config["mirror"] = by_stream(mirror).1;
        entry.config["mirror_direct"] = json!(true);
        settings::set(&mut entry.config, "subjects", Value::Null);
    } else if let Some(Value::Array(sources)) = origins.get("sources") {
        entry.config["sources"] = sources.iter().map(as_source).collect();
    }
    Ok(Resource::Stream(entry))
}
