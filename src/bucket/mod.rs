//! Key-value and object buckets, each of which is a stream with conventions that all clients share.

mod config;

pub use config::{Flavour, check_name};
