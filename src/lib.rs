//! natsy: a command-line tool for NATS and JetStream, with a bundled broker.
//!
//! The crate has no API beyond [`run`]. `docs/architecture.md` maps the modules.

mod api;
mod broker;
mod cli;
mod client;
mod error;
mod local;
mod message;
mod output;
mod publisher;
mod reader;
mod server;
mod settings;
mod store;
mod subject;
mod wire;

pub use cli::run;
