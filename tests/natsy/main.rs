//! The real binary, run as a user would. Tests that need a nats-server on PATH are ignored unless
//! asked for: `cargo test -- --include-ignored`.

#[macro_use]
mod support;

mod apply;
mod bench;
mod checks;
mod clients;
mod config_files;
mod connections;
mod consumers;
mod dead_letters;
mod differential;
mod durability;
mod explain;
mod kv;
mod layers;
mod local_mode;
mod manual;
mod objects;
mod publish;
mod recipes;
mod requests;
mod rewind;
mod serving;
mod streams;
mod subscribe;
mod targets;
mod terminal;
mod transfer;
mod walkthroughs;
mod work;
