//! natsy: a command-line tool for NATS and JetStream, with a bundled broker.
//!
//! The crate has no API beyond [`run`]. `docs/architecture.md` maps the modules.

mod broker;
mod cli;
mod client;
mod error;
mod jobs;
mod local;
mod output;
mod protocol;
mod server;
mod store;

pub use cli::run;
