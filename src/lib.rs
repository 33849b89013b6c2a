//! natsy: a command-line tool for NATS and JetStream, with a bundled broker.
//!
//! The crate has no API beyond [`run`]. `docs/architecture.md` maps the modules.

mod api;
mod backup;
mod bench;
mod broker;
mod bucket;
mod cli;
mod client;
mod dashboard;
mod diagnosis;
mod error;
mod expression;
mod local;
mod message;
mod output;
mod plan;
mod publisher;
mod reader;
mod rewind;
mod server;
mod service;
mod settings;
mod store;
mod subject;
mod transfer;
mod variables;
mod wire;
mod worker;

pub use cli::run;
