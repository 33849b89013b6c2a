//! The flags of a bucket's settings.

use serde_json::{Map, Value, json};

use crate::jobs::bucket::{BucketKind, check_name};
use crate::jobs::settings::Patch;

/// Reads a flag as the setting `key`. Object buckets have a subset of the same settings.
pub fn setting(key: &'static str) -> impl Fn(&str) -> Result<Value, String> + Clone {
    move |text| {
        let setting = BucketKind::KeyValue.table().iter().find(|setting| setting.key == key);
        setting.ok_or_else(|| format!("{key} is not a setting"))?.kind.parse(text)
    }
}

/// The settings that were given.
pub fn patch<const N: usize>(flags: [(&'static str, Option<Value>); N]) -> Patch {
    let mut patch = Patch::default();
    for (key, value) in flags {
        value.into_iter().for_each(|value| patch.push(key, value));
    }
    patch
}

/// What both flavours of bucket have.
#[derive(clap::Args)]
#[command(next_help_heading = "Settings")]
pub struct BucketFlags {
    /// What the bucket is for
    #[arg(long, value_name = "TEXT", value_parser = setting("description"))]
    description: Option<Value>,
    /// Drop what is older than this
    #[arg(long, value_name = "DURATION", allow_negative_numbers = true, value_parser = setting("ttl"))]
    ttl: Option<Value>,
    /// Refuse writes past this size
    #[arg(long, value_name = "SIZE", allow_negative_numbers = true, value_parser = setting("max_bytes"))]
    max_bucket_size: Option<Value>,
    /// Copies to keep in a cluster
    #[arg(long, value_name = "N", value_parser = setting("num_replicas"))]
    replicas: Option<Value>,
    /// Let a server compress the bucket's files [opposite: --no-compress]
    #[arg(long, hide_short_help = true)]
    compress: bool,
    #[arg(long, hide = true, conflicts_with = "compress")]
    no_compress: bool,
    /// Place the bucket in this cluster
    #[arg(long, hide_short_help = true, value_name = "NAME", value_parser = setting("placement.cluster"))]
    cluster: Option<Value>,
    /// Place the bucket on servers with this tag [repeatable]
    #[arg(long, hide_short_help = true, value_name = "TAG", value_parser = setting("placement.tags"))]
    tags: Vec<Value>,
    /// A label of your own [repeatable]
    #[arg(long, hide_short_help = true, value_name = "KEY=VALUE", value_parser = setting("metadata"))]
    metadata: Vec<Value>,
}

impl BucketFlags {
    pub fn patch(self) -> Patch {
        let tags: Vec<_> = self.tags.iter().filter_map(Value::as_array).flatten().collect();
        let labels: Map<_, _> =
            self.metadata.iter().filter_map(Value::as_object).flat_map(Map::clone).collect();
        let compression = if self.compress { "s2" } else { "none" };
        patch([
            ("description", self.description),
            ("ttl", self.ttl),
            ("max_bytes", self.max_bucket_size),
            ("num_replicas", self.replicas),
            ("compression", (self.compress || self.no_compress).then(|| json!(compression))),
            ("placement.cluster", self.cluster),
            ("placement.tags", (!tags.is_empty()).then(|| json!(tags))),
            ("metadata", (!labels.is_empty()).then(|| json!(labels))),
        ])
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Settings")]
pub struct KeyValue {
    /// Revisions to keep for each key, up to 64; a new bucket keeps 1
    #[arg(long, value_name = "N", value_parser = setting("history"))]
    history: Option<Value>,
    /// Largest value to accept, headers included
    #[arg(long, value_name = "SIZE", allow_negative_numbers = true, value_parser = setting("max_value_size"))]
    max_value_size: Option<Value>,
    /// Allow a TTL for each key, and show watchers an expiry for this long
    #[arg(long, value_name = "DURATION", value_parser = setting("marker_ttl"))]
    marker_ttl: Option<Value>,
    /// Also copy the keys of this bucket [repeatable]
    #[arg(long, hide_short_help = true, value_name = "BUCKET", value_parser = check_name)]
    source: Vec<String>,
    /// Subjects to publish again once stored
    #[arg(long, hide_short_help = true, value_name = "SUBJECT", value_parser = setting("republish.src"))]
    republish_source: Option<Value>,
    /// Where to publish them again
    #[arg(long, hide_short_help = true, value_name = "SUBJECT", value_parser = setting("republish.dest"))]
    republish_destination: Option<Value>,
    /// Leave the values out when publishing again
    #[arg(long, hide_short_help = true)]
    republish_headers: bool,
    #[command(flatten)]
    shared: BucketFlags,
}

impl KeyValue {
    pub fn patch(self) -> Patch {
        self.shared.patch().then(&patch([
            ("history", self.history),
            ("max_value_size", self.max_value_size),
            ("marker_ttl", self.marker_ttl),
            ("sources", (!self.source.is_empty()).then(|| json!(self.source))),
            ("republish.src", self.republish_source),
            ("republish.dest", self.republish_destination),
            ("republish.headers_only", self.republish_headers.then_some(json!(true))),
        ]))
    }
}
