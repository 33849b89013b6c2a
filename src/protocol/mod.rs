//! What NATS programs say to each other: subjects, frames, messages, and the JSON documents of
//! JetStream and of monitoring. Nothing here does I/O, but to look up a time zone.

pub mod api;
pub mod archive;
pub mod escape;
pub mod go_duration;
pub mod http;
pub mod log;
pub mod message;
pub mod metrics;
pub mod monitor;
mod scan;
pub mod schedule;
pub mod subject;
pub mod wire;
