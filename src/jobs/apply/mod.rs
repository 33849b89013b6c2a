//! A file of streams, consumers and buckets: reading it, making a target match it, and writing it.

mod compare;
mod conflicts;
mod dump;
mod execute;
mod files;
mod kubernetes;
mod manifest;
mod step;

pub use compare::Plan;
pub use dump::dump;
pub use manifest::Manifest;

use crate::jobs::bucket::BucketKind;

/// The file's lists, and the kind of bucket in each.
const SECTIONS: [(&str, Option<BucketKind>); 3] =
    [("streams", None), ("kv", Some(BucketKind::KeyValue)), ("objects", Some(BucketKind::Object))];
