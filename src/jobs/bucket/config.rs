//! A bucket's settings, and the stream configuration that they stand for.
//!
//! Settings are a JSON object with the keys of [`BucketKind::table`], in the server's units.

use std::sync::LazyLock;

use serde_json::{Value, json};

use crate::error::{Error, Result, quoted};
use crate::jobs::settings::{self, Patch, Setting, Table, ValueKind, stream};
use crate::protocol::subject;

/// Other clients refuse a bucket that keeps more.
const MAX_HISTORY: i64 = 64;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BucketKind {
    KeyValue,
    Object,
}

/// A bucket's key, its label, and the stream's setting that holds it unchanged.
type Row = (&'static str, &'static str, &'static str);

const SHARED: &[Row] = &[
    ("description", "Description", "description"),
    ("ttl", "TTL", "max_age"),
    ("max_bytes", "Max bucket size", "max_bytes"),
    ("storage", "Storage", "storage"),
    ("num_replicas", "Replicas", "num_replicas"),
    ("compression", "Compression", "compression"),
    ("placement.cluster", "Cluster", "placement.cluster"),
    ("placement.tags", "Server tags", "placement.tags"),
    ("metadata", "Metadata", "metadata"),
];

const KEY_VALUE_ONLY: &[Row] = &[
    ("history", "History", "max_msgs_per_subject"),
    ("max_value_size", "Max value size", "max_msg_size"),
    ("marker_ttl", "Marker TTL", "subject_delete_marker_ttl"),
    ("republish.src", "Republish from", "republish.src"),
    ("republish.dest", "Republish to", "republish.dest"),
    ("republish.headers_only", "Republish headers only", "republish.headers_only"),
];

/// Checks a bucket's name by the rule of the other clients, so that they can open it.
pub fn check_name(name: &str) -> Result<String, String> {
    let longest = subject::MAX_NAME_LENGTH - BucketKind::Object.stream_prefix().len();
    let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
    if (1..=longest).contains(&name.len()) && name.bytes().all(is_allowed) {
        return Ok(name.into());
    }
    Err(format!("the bucket name {} is not 1 to {longest} letters, digits, - and _", quoted(name)))
}

impl BucketKind {
    fn stream_prefix(self) -> &'static str {
        match self {
            Self::KeyValue => "KV_",
            Self::Object => "OBJ_",
        }
    }

    /// The command for buckets of this flavour.
    pub fn noun(self) -> &'static str {
        match self {
            Self::KeyValue => "kv",
            Self::Object => "object",
        }
    }

    pub fn stream_name(self, bucket: &str) -> String {
        format!("{}{bucket}", self.stream_prefix())
    }

    /// The bucket that a stream of this name would be.
    pub fn bucket_name(self, stream: &str) -> Option<&str> {
        stream.strip_prefix(self.stream_prefix())
    }

    /// The bucket that a stream is, by its name.
    pub fn of_stream(stream: &str) -> Option<(Self, &str)> {
        [Self::KeyValue, Self::Object]
            .into_iter()
            .find_map(|it| Some((it, it.bucket_name(stream)?)))
    }

    fn rows(self) -> impl Iterator<Item = &'static Row> {
        SHARED.iter().chain(if self == Self::KeyValue { KEY_VALUE_ONLY } else { &[] })
    }

    /// The settings, for reading, showing and comparing them.
    pub fn table(self) -> Table {
        static TABLES: LazyLock<[Vec<Setting>; 2]> = LazyLock::new(|| {
            [BucketKind::KeyValue, BucketKind::Object].map(BucketKind::build_table)
        });
        &TABLES[self as usize]
    }

    fn build_table(self) -> Vec<Setting> {
        let own = |key, label, kind| Setting {
            key,
            label,
            kind,
            flags: &[],
            help: "",
            editable: true,
            everyday: false,
        };
        let borrowed = self.rows().filter_map(|&(key, label, stream_key)| {
            let setting = stream::SETTINGS.iter().find(|setting| setting.key == stream_key)?;
            Some(Setting { key, label, flags: &[], help: "", ..*setting })
        });
        let mut table: Vec<_> =
            [own("name", "", ValueKind::Name)].into_iter().chain(borrowed).collect();
        if self == Self::KeyValue {
            table.push(own("mirror", "Mirror of", ValueKind::Name));
            table.push(own("mirror_domain", "Mirror domain", ValueKind::Name));
            table.push(own("sources", "Sources", ValueKind::List(&ValueKind::Name)));
        }
        table
    }

    /// The settings of the bucket whose stream has `config`.
    pub fn settings(self, config: &Value) -> Value {
        let bucket = |stream: &Value| {
            json!(stream["name"].as_str().map(|name| self.bucket_name(name).unwrap_or(name)))
        };
        let mut bucket_settings = json!({ "name": bucket(config) });
        let mut set = |key, value| settings::set(&mut bucket_settings, key, value);
        for (key, _, stream_key) in self.rows() {
            set(key, settings::get(config, stream_key).clone());
        }
        if self == Self::KeyValue {
            let api = config["mirror"]["external"]["api"].as_str();
            let domain = api.and_then(|api| api.strip_prefix("$JS.")?.strip_suffix(".API"));
            set("mirror", bucket(&config["mirror"]));
            set("mirror_domain", json!(domain));
            let sources = config["sources"].as_array();
            set("sources", sources.map_or(Value::Null, |all| all.iter().map(bucket).collect()));
        }
        bucket_settings
    }

    /// The stream configuration of a new bucket. What `patch` leaves out has its default.
    pub fn new_config(self, bucket: &str, patch: &Patch) -> Result<Value> {
        check_name(bucket).map_err(Error::usage)?;
        let mut fixed = Patch::default();
        fixed.push("discard", json!("new"));
        fixed.push("allow_rollup_hdrs", json!(true));
        if self == Self::KeyValue {
            fixed.push("deny_delete", json!(true));
            fixed.push("max_msgs_per_subject", json!(1));
            fixed.push("subjects", json!([format!("$KV.{bucket}.>")]));
        } else {
            fixed.push("subjects", json!([format!("$O.{bucket}.C.>"), format!("$O.{bucket}.M.>")]));
        }
        let patch = fixed.then(&self.stream_patch(bucket, patch)?);
        Ok(stream::new_config(&self.stream_name(bucket), &patch))
    }

    /// The stream configuration `config` with the bucket settings in `patch`, and all else kept.
    pub fn edited_config(self, bucket: &str, config: &Value, patch: &Patch) -> Result<Value> {
        if patch.get("mirror").is_some_and(Value::is_null) && !config["mirror"].is_null() {
            // It stores its keys under the origin's name, where they would no longer be found.
            return Err(Error::usage(format!("bucket {bucket} cannot stop being a mirror")));
        }
        Ok(stream::edited(config, &self.stream_patch(bucket, patch)?))
    }

    fn stream_patch(self, bucket: &str, patch: &Patch) -> Result<Patch> {
        let mut changes = Patch::default();
        for (key, _, stream_key) in self.rows() {
            if let Some(value) = patch.get(key) {
                changes.push(stream_key, value.clone());
            }
        }
        let number = |key| patch.get(key).and_then(Value::as_i64);
        if number("history").is_some_and(|history| !(1..=MAX_HISTORY).contains(&history)) {
            return Err(Error::usage(format!("the history must be from 1 to {MAX_HISTORY}")));
        }
        if number("marker_ttl").is_some_and(|ttl| ttl > 0) {
            changes.push("allow_msg_ttl", json!(true));
        }
        // As in `nats`, the stream behind a bucket names it too.
        let origin = |name: &Value| {
            let name = name.as_str().unwrap_or("");
            check_name(self.bucket_name(name).unwrap_or(name)).map_err(Error::usage)
        };
        let domain = patch.get("mirror_domain").and_then(Value::as_str);
        match patch.get("mirror") {
            Some(Value::Null) | None if domain.is_some() => {
                return Err(Error::usage("a mirror domain needs a mirror"));
            }
            Some(Value::Null) | None => {}
            Some(name) => {
                let mut mirror = json!({ "name": self.stream_name(&origin(name)?) });
                if let Some(domain) = domain {
                    mirror["external"] = json!({ "api": format!("$JS.{domain}.API") });
                }
                changes.push("mirror", mirror);
                changes.push("mirror_direct", json!(true));
                changes.push("subjects", Value::Null);
            }
        }
        if let Some(sources) = patch.get("sources") {
            let sources = sources.as_array().into_iter().flatten().map(|name| {
                let name = origin(name)?;
                let (src, dest) = (format!("$KV.{name}.>"), format!("$KV.{bucket}.>"));
                let transforms = json!([{"src": src, "dest": dest}]);
                Ok(json!({"name": self.stream_name(&name), "subject_transforms": transforms}))
            });
            changes.push("sources", sources.collect::<Result<_>>()?);
        }
        Ok(changes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn settings_come_back_from_the_stream_they_make() {
        let asked = [
            ("history", json!(5)),
            ("ttl", json!(1_000_000_000)),
            ("placement.tags", json!(["ssd"])),
            ("mirror", json!("origin")),
            ("mirror_domain", json!("hub")),
        ];
        let mut patch = Patch::default();
        asked.iter().for_each(|(key, value)| patch.push(key, value.clone()));
        let config = BucketKind::KeyValue.new_config("copy", &patch).unwrap();
        assert_eq!(
            config["mirror"],
            json!({"name": "KV_origin", "external": {"api": "$JS.hub.API"}})
        );
        assert!(config["subjects"].is_null());
        let read_back = BucketKind::KeyValue.settings(&config);
        for (key, value) in &asked {
            assert_eq!(settings::get(&read_back, key), value, "{key}");
        }
    }
}
