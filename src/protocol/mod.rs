//! What NATS programs say to each other: subjects, frames, messages and JetStream's documents.
//! Nothing here does I/O.

pub mod api;
pub mod message;
pub mod subject;
pub mod wire;
