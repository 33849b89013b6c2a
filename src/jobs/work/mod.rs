//! Runs a command for each message of a consumer, and keeps the messages that it fails on.

pub mod dead_letter;
mod job;
mod line;
pub mod mailbox;
mod policy;
mod pool;
mod program;

pub use policy::{Policy, Request};
pub use pool::{Pool, Tally};
pub use program::Program;
