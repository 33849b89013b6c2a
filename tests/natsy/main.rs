//! The real binary, run as a user would. Tests that need a nats-server on PATH are ignored unless
//! asked for: `cargo test -- --include-ignored`.

#[macro_use]
mod support;

mod apply;
mod atomic;
mod backups;
mod bench;
mod checks;
mod clients;
mod clusters;
mod completion;
mod config_files;
mod connections;
mod consumers;
mod contexts;
mod counters;
mod dashboard;
mod dead_letters;
mod deployments;
mod differential;
mod doctor;
mod durability;
mod edits;
mod every_setting;
mod explain;
mod keys;
mod kv;
mod layers;
mod local_mode;
mod manual;
mod metrics;
mod mistakes;
mod nats_habits;
mod objects;
mod odd_messages;
mod operating;
mod pending;
mod picker;
mod probes;
mod publish;
mod recipes;
mod requests;
mod rewind;
mod schedules;
mod security;
mod servers;
mod serving;
mod streams;
mod subscribe;
mod suggestions;
mod targets;
mod terminal;
mod transfer;
mod walkthroughs;
mod work;
