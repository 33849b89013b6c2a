//! Reads a file in natsy's own form, and checks all of it before anything is asked of a broker.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;
use serde_saphyr::Spanned;

use super::SECTIONS;
use crate::error::{Error, Result, quoted};
use crate::jobs::bucket::BucketKind;
use crate::jobs::settings::{self, Patch, Table, consumer, stream};

const MAX_DEPTH: usize = 20;

#[derive(Default)]
pub struct Manifest {
    pub(super) streams: Vec<Entry>,
    /// By stream, the consumers of streams that are defined somewhere else.
    pub(super) lone_consumers: BTreeMap<String, BTreeMap<String, Value>>,
    /// By stream, or by stream and consumer.
    pub(super) guards: BTreeMap<(String, Option<String>), Guard>,
    /// What the user should know of how it was read.
    pub notes: Vec<String>,
}

/// What a NACK resource forbids, once it exists.
#[derive(Clone, Copy, Default)]
pub(super) struct Guard {
    pub prevents_update: bool,
    pub prevents_delete: bool,
}

/// A stream, or the bucket that a stream stands for.
pub(super) struct Entry {
    pub bucket_kind: Option<BucketKind>,
    /// The stream's name, also for a bucket.
    pub name: String,
    pub config: Value,
    pub consumers: BTreeMap<String, Value>,
}

/// Where the file's entries begin, for errors.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Layout {
    streams: Vec<Spanned<Layout>>,
    kv: Vec<Spanned<Layout>>,
    objects: Vec<Spanned<Layout>>,
    consumers: Vec<Spanned<Layout>>,
}

impl Layout {
    fn entry(&self, list: &str, index: usize) -> Option<&Spanned<Self>> {
        let entries = match list {
            "streams" => &self.streams,
            "kv" => &self.kv,
            "objects" => &self.objects,
            _ => &self.consumers,
        };
        entries.get(index)
    }
}

impl Manifest {
    pub(super) fn read(&mut self, text: &str) -> Result<()> {
        ManifestReader { text }.add_to(self)
    }

    pub(super) fn add(&mut self, entry: Entry) -> Result<()> {
        if self.streams.iter().any(|other| other.name == entry.name) {
            return Err(Error::usage(format!("stream {} is listed twice", entry.name)));
        }
        self.streams.push(entry);
        Ok(())
    }

    pub(super) fn guard(&self, stream: &str, consumer: Option<&str>) -> Guard {
        self.guards.get(&(stream.into(), consumer.map(Into::into))).copied().unwrap_or_default()
    }
}

/// Whether a file among others is meant for natsy. One that cannot be parsed may be.
pub(super) fn has_lists(text: &str) -> bool {
    let has_list = |document: Value| SECTIONS.iter().any(|(list, _)| document.get(list).is_some());
    settings::parse(text, MAX_DEPTH).ok().is_none_or(has_list)
}

struct ManifestReader<'a> {
    text: &'a str,
}

/// The lists and indexes that lead to an entry.
type Trail<'a> = &'a [(&'a str, usize)];

impl ManifestReader<'_> {
    fn add_to(&self, manifest: &mut Manifest) -> Result<()> {
        let (document, lists) =
            (settings::parse_as_typed(self.text, MAX_DEPTH)?, SECTIONS.map(|(list, _)| list));
        let hint = "`natsy dump` shows the shape: lists under streams, kv and objects";
        let fields = document.as_object().filter(|fields| !fields.is_empty());
        let fields = fields.ok_or_else(|| Error::usage("the file lists nothing").hint(hint))?;
        if let Some(key) = fields.keys().find(|key| !lists.contains(&key.as_str())) {
            let error = Error::usage(format!("there is no list {}", quoted(key)));
            return Err(self.place(error.hint(hint).suggest(key, lists), &[], key));
        }
        for (list, bucket_kind) in SECTIONS {
            for (index, fields) in self.list(&document, &[], list)?.iter().enumerate() {
                let entry = self.entry(bucket_kind, fields, (list, index))?;
                manifest.add(entry).map_err(|it| self.place(it, &[(list, index)], "name"))?;
            }
        }
        Ok(())
    }

    fn list<'v>(&self, parent: &'v Value, trail: Trail, key: &str) -> Result<&'v [Value]> {
        match &parent[key] {
            Value::Null => Ok(&[]),
            Value::Array(items) => Ok(items),
            _ => {
                let error = Error::usage(format!("{key} must be a list"));
                Err(self.place(error.hint("begin each item with `- name: NAME`"), trail, key))
            }
        }
    }

    fn entry(
        &self,
        bucket_kind: Option<BucketKind>,
        fields: &Value,
        at: (&str, usize),
    ) -> Result<Entry> {
        let Some(bucket_kind) = bucket_kind else { return self.stream(fields, at) };
        let (bucket, patch) = self.settings(bucket_kind.table(), fields, &[at])?;
        let config =
            bucket_kind.new_config(&bucket, &patch).map_err(|it| self.place(it, &[at], ""))?;
        let name = bucket_kind.stream_name(&bucket);
        Ok(Entry { bucket_kind: Some(bucket_kind), name, config, consumers: BTreeMap::new() })
    }

    fn stream(&self, fields: &Value, at: (&str, usize)) -> Result<Entry> {
        let mut own = fields.clone();
        own.as_object_mut().map(|own| own.shift_remove("consumers"));
        let (name, patch) = self.settings(stream::SETTINGS, &own, &[at])?;
        let mut consumers = BTreeMap::new();
        for (index, fields) in self.list(fields, &[at], "consumers")?.iter().enumerate() {
            let trail = [at, ("consumers", index)];
            let (name, patch) = self.settings(consumer::SETTINGS, fields, &trail)?;
            let config = consumer::new_config(&name, true, &patch);
            let differs = |key, other: &Value| {
                patch.get(key).is_some_and(|given| !other.is_null() && given != other)
            };
            let (key, why) = if differs("durable_name", &config["name"]) {
                ("durable_name", "durable_name is not the consumer's name".into())
            } else if differs("ack_wait", &config["backoff"][0]) {
                (
                    "ack_wait",
                    "the first wait of a backoff is the ack wait, and the two differ".into(),
                )
            } else if consumers.insert(name.clone(), config).is_some() {
                ("name", format!("consumer {name} is listed twice"))
            } else {
                continue;
            };
            return Err(self.place(Error::usage(why), &trail, key));
        }
        Ok(Entry { bucket_kind: None, config: stream::new_config(&name, &patch), name, consumers })
    }

    /// An entry's name and settings, read exactly as a `--config` file is.
    fn settings(&self, table: Table, fields: &Value, trail: Trail) -> Result<(String, Patch)> {
        let patch = settings::read(table, fields).map_err(|error| {
            let key =
                error.message.strip_prefix('"').and_then(|rest| rest.split(['"', '.']).next());
            self.place(error.clone(), trail, key.unwrap_or(""))
        })?;
        let name = patch.get("name").or(patch.get("durable_name")).and_then(Value::as_str);
        let name = name.ok_or_else(|| self.place(Error::usage("it needs a name"), trail, ""))?;
        Ok((name.into(), patch))
    }

    /// Puts in front of `error` the line of `key` in the entry, or else the entry's own.
    fn place(&self, error: Error, trail: Trail, key: &str) -> Error {
        let layout = settings::parse::<Layout>(self.text, MAX_DEPTH).unwrap_or_default();
        let entry = trail.iter().try_fold((&layout, 1), |(parent, _), (list, index)| {
            parent.entry(list, *index).map(|it| (&it.value, it.referenced.line() as usize))
        });
        let Some((_, first)) = entry else {
            let places = trail.iter().map(|(list, index)| format!("item {} of {list}", index + 1));
            return error.at(places.collect::<Vec<_>>().join(", "));
        };
        let declares = |line: &str| {
            let rest = line.trim_start_matches([' ', '-', '"', '\u{feff}']).strip_prefix(key);
            rest.is_some_and(|rest| rest.trim_start_matches(['"', ' ']).starts_with(':'))
        };
        let offset = self.text.lines().skip(first.saturating_sub(1)).position(declares);
        error.at(format!("line {}", first + offset.unwrap_or(0)))
    }
}
