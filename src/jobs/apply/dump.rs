//! Writes the file that describes a live target, with only what differs from the defaults.

use serde_json::{Value, json};

use super::SECTIONS;
use super::compare::{completed, durable_consumers};
use crate::client::Connection;
use crate::error::Result;
use crate::jobs::bucket::BucketKind;
use crate::jobs::settings::{
    self, Patch, Table, Unit, ValueKind, consumer, stream, without_bookkeeping,
};

pub async fn dump(connection: &Connection) -> Result<Value> {
    let mut document: Value = SECTIONS.iter().map(|(list, _)| (*list, json!([]))).collect();
    let streams = connection.streams(None).await?;
    connection.check_online(&streams)?;
    for info in streams {
        let (name, config) = (&info.config.name, without_bookkeeping(&info.json["config"]));
        let mut consumers = Vec::new();
        for found in durable_consumers(connection, name).await? {
            let complete = |config: &Value| consumer::with_usual_defaults(config, &info.config);
            let config = complete(&without_bookkeeping(&found.json["config"]));
            let build = |patch: &Patch| complete(&consumer::new_config(&found.name, true, patch));
            let patch = differences_from_default(consumer::SETTINGS, &config, build);
            consumers.push(entry(consumer::SETTINGS, &found.name, &patch));
        }
        let bucket = BucketKind::of_stream(name).filter(|_| consumers.is_empty());
        let bucket = bucket.and_then(|(it, name)| Some((Some(it), as_bucket(it, name, &config)?)));
        let (bucket_kind, mut item) = bucket.unwrap_or_else(|| {
            let patch = differences_from_default(stream::SETTINGS, &config, |patch| {
                stream::with_usual_defaults(&stream::new_config(name, patch))
            });
            (None, entry(stream::SETTINGS, name, &patch))
        });
        if !consumers.is_empty() {
            item["consumers"] = consumers.into();
        }
        let list =
            SECTIONS.iter().find(|(_, it)| *it == bucket_kind).map_or("streams", |(list, _)| list);
        document[list].as_array_mut().into_iter().for_each(|items| items.push(item.take()));
    }
    Ok(document)
}

/// `None` if a bucket's settings cannot say all that the stream is.
fn as_bucket(bucket_kind: BucketKind, name: &str, config: &Value) -> Option<Value> {
    let build = |patch: &Patch| {
        bucket_kind.settings(&bucket_kind.new_config(name, patch).unwrap_or_default())
    };
    let patch = differences_from_default(bucket_kind.table(), &bucket_kind.settings(config), build);
    let rebuilt = stream::with_usual_defaults(&completed(
        &bucket_kind.new_config(name, &patch).ok()?,
        config,
    ));

    let is_exact = settings::changes(stream::SETTINGS, config, &rebuilt).is_empty();
    is_exact.then(|| entry(bucket_kind.table(), name, &patch))
}

/// The settings with which `build` gives `config`. It goes one at a time, since some defaults
/// follow earlier settings.
fn differences_from_default(
    table: Table,
    config: &Value,
    build: impl Fn(&Patch) -> Value,
) -> Patch {
    let mut patch = Patch::default();
    loop {
        let changes = settings::changes(table, &build(&patch), config);
        let mut open = changes.iter().filter(|it| patch.get(it.key).is_none());
        // What is unset may only seem to differ, until the setting that unsets it is named.
        let set = open.clone().find(|it| !settings::get(config, it.key).is_null());
        let Some(change) = set.or(open.next()) else { return patch };
        patch.push(change.key, settings::get(config, change.key).clone());
    }
}

fn entry(table: Table, name: &str, patch: &Patch) -> Value {
    let mut entry = json!({ "name": name });
    for setting in table {
        if let Some(value) = patch.get(setting.key) {
            settings::set(&mut entry, setting.key, readable(setting.kind, value));
        }
    }
    entry
}

/// In human units, where those are exact.
fn readable(kind: ValueKind, value: &Value) -> Value {
    match (kind, value) {
        (ValueKind::List(item), Value::Array(items)) => {
            items.iter().map(|it| readable(*item, it)).collect()
        }
        (ValueKind::Number(number), _) if matches!(number.unit, Unit::Size | Unit::Duration) => {
            let text = kind.show(value).replace(' ', "");
            if kind.parse(&text).as_ref() == Ok(value) { text.into() } else { value.clone() }
        }
        _ => value.clone(),
    }
}
