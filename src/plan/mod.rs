//! A file of streams, consumers and buckets: reading it, making a target match it, and writing it.

mod compare;
mod conflicts;
mod dump;
mod execute;
mod manifest;
mod step;

pub use compare::Plan;
pub use dump::dump;
pub use manifest::Manifest;

use crate::bucket::Flavour;

/// The file's lists, and the kind of bucket in each.
const SECTIONS: [(&str, Option<Flavour>); 3] =
    [("streams", None), ("kv", Some(Flavour::KeyValue)), ("objects", Some(Flavour::Object))];

/// The bucket that a stream is, by its name.
fn bucket_of(stream: &str) -> Option<(Flavour, &str)> {
    let mut flavours = SECTIONS.iter().filter_map(|(_, flavour)| *flavour);
    flavours.find_map(|flavour| Some((flavour, flavour.bucket_name(stream)?)))
}
