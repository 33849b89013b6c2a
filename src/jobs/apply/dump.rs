//! Writes the file that describes a live target, with only what differs from the defaults.

use serde_json::{Value, json};

use super::SECTIONS;
use super::compare::{completed, durable_consumers};
use crate::client::Connection;
use crate::error::Result;
use crate::jobs::bucket::Flavour;
use crate::jobs::settings::{
    self, Form, Patch, Table, Unit, consumer, stream, without_bookkeeping,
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
            let patch = departures(consumer::SETTINGS, &config, build);
            consumers.push(entry(consumer::SETTINGS, &found.name, &patch));
        }
        let bucket = Flavour::of_stream(name).filter(|_| consumers.is_empty());
        let bucket = bucket.and_then(|(it, name)| Some((Some(it), as_bucket(it, name, &config)?)));
        let (flavour, mut item) = bucket.unwrap_or_else(|| {
            let patch = departures(stream::SETTINGS, &config, |patch| {
                stream::with_usual_defaults(&stream::new_config(name, patch))
            });
            (None, entry(stream::SETTINGS, name, &patch))
        });
        if !consumers.is_empty() {
            item["consumers"] = consumers.into();
        }
        let list =
            SECTIONS.iter().find(|(_, it)| *it == flavour).map_or("streams", |(list, _)| list);
        document[list].as_array_mut().into_iter().for_each(|items| items.push(item.take()));
    }
    Ok(document)
}

/// `None` if a bucket's settings cannot say all that the stream is.
fn as_bucket(flavour: Flavour, name: &str, config: &Value) -> Option<Value> {
    let build =
        |patch: &Patch| flavour.settings(&flavour.new_config(name, patch).unwrap_or_default());
    let patch = departures(flavour.table(), &flavour.settings(config), build);
    let rebuilt =
        stream::with_usual_defaults(&completed(&flavour.new_config(name, &patch).ok()?, config));

    let is_exact = settings::changes(stream::SETTINGS, config, &rebuilt).is_empty();
    is_exact.then(|| entry(flavour.table(), name, &patch))
}

/// The settings with which `build` gives `config`. It goes one at a time, since some defaults
/// follow earlier settings.
fn departures(table: Table, config: &Value, build: impl Fn(&Patch) -> Value) -> Patch {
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
            settings::set(&mut entry, setting.key, readable(setting.form, value));
        }
    }
    entry
}

/// In human units, where those are exact.
fn readable(form: Form, value: &Value) -> Value {
    match (form, value) {
        (Form::List(item), Value::Array(items)) => {
            items.iter().map(|it| readable(*item, it)).collect()
        }
        (Form::Number(number), _) if matches!(number.unit, Unit::Size | Unit::Duration) => {
            let text = form.show(value).replace(' ', "");
            if form.parse(&text).as_ref() == Ok(value) { text.into() } else { value.clone() }
        }
        _ => value.clone(),
    }
}
