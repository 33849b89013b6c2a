//! Runs a command for each message of a consumer, and keeps the messages that it fails on.

pub mod dead_letter;
pub mod dlq;
mod job;
mod policy;
mod pool;
mod program;
mod shared_connection;

pub use policy::{Policy, Request};
pub use pool::{JobCounts, Pool};
pub use program::Program;
