//! Runs a command or a filter on the messages of a consumer, stores the results, and keeps the messages
//! that it fails on.

pub mod dead_letter;
pub mod dlq;
mod handler;
mod held;
mod job;
mod policy;
mod pool;
mod program;
mod results;
mod route;
mod shared_connection;

pub use handler::{Handler, JobCounts, Task};
pub use policy::{Policy, Request};
pub use pool::{Grouping, Pool};
pub use program::Program;
