//! Backups of streams, in the files that the `nats` CLI writes and reads: a folder for each stream,
//! with its description and an archive of its messages and consumers.

pub mod account;
pub mod edit;
mod folder;
mod legacy;
mod reading;
mod restore;
mod save;
pub mod survey;

use std::time::Duration;

pub use reading::Backup;
pub use restore::Restore;
pub use save::{Options, Summary, save};

use crate::client::Connection;

/// A server checks or unpacks a whole stream before it answers, at no less than this rate.
const SLOWEST_BYTES_PER_SECOND: u64 = 1 << 20;

/// `--timeout`, and time for the server to go through `bytes`.
fn max_wait(connection: &Connection, bytes: u64) -> Duration {
    connection.target.timeout.saturating_add(Duration::from_secs(bytes / SLOWEST_BYTES_PER_SECOND))
}
