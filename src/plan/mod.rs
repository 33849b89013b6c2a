//! A file of streams, consumers and buckets: reading it, making a target match it, and writing it.

mod compare;
mod conflicts;
mod dump;
mod execute;
mod manifest;
mod step;

use serde_json::Value;

pub use compare::Plan;
pub use dump::dump;
pub use manifest::Manifest;

use crate::bucket::Flavour;

/// Where `stream sync` keeps its place. Like the server's own metadata, it is no setting.
const SYNC_METADATA: &str = "natsy.sync";

/// The file's lists, and the kind of bucket in each.
const SECTIONS: [(&str, Option<Flavour>); 3] =
    [("streams", None), ("kv", Some(Flavour::KeyValue)), ("objects", Some(Flavour::Object))];

/// The bucket that a stream is, by its name.
fn bucket_of(stream: &str) -> Option<(Flavour, &str)> {
    let mut flavours = SECTIONS.iter().filter_map(|(_, flavour)| *flavour);
    flavours.find_map(|flavour| Some((flavour, flavour.bucket_name(stream)?)))
}

fn without_bookkeeping(config: &Value) -> Value {
    let mut config = config.clone();
    if let Some(metadata) = config.get_mut("metadata").and_then(Value::as_object_mut) {
        metadata.retain(|key, _| key != SYNC_METADATA && !key.starts_with("_nats."));
    }
    config
}
