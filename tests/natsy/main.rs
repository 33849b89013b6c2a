//! The real binary, run as a user would. Tests that need a nats-server on PATH are ignored unless
//! asked for: `cargo test -- --include-ignored`.

#[macro_use]
mod support;

mod config_files;
mod connections;
mod consumers;
mod layers;
mod manual;
mod publish;
mod streams;
mod subscribe;
mod targets;
mod terminal;
mod walkthroughs;
