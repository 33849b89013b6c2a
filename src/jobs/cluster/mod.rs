//! Moving leaders, copies and clients between the servers of a cluster.

pub mod balance;
mod group;
mod meta;

use std::time::Duration;

pub use group::{Group, clustered};
pub use meta::Meta;
use tokio::time::{Instant, sleep};

use crate::client::{Connection, is_passing};
use crate::error::{Error, Kind, Result};
use crate::output::units;

/// How many times `--timeout` an election may take.
const ELECTION_TIMEOUTS: u32 = 4;
/// How many times `--timeout` is allowed for copying or deleting data.
pub const MOVE_TIMEOUTS: u32 = 60;

/// Looks again and again until `look` gives something. `otherwise` says what went undone.
pub async fn wait_for<T>(
    connection: &Connection,
    timeouts: u32,
    otherwise: String,
    look: impl AsyncFn() -> Result<Option<T>>,
) -> Result<T> {
    let (started, max_wait) = (Instant::now(), connection.target.timeout.saturating_mul(timeouts));
    while started.elapsed() < max_wait {
        let pause = started.elapsed() / 10;
        sleep(pause.clamp(Duration::from_millis(100), Duration::from_secs(2))).await;
        match look().await {
            Ok(Some(seen)) => return Ok(seen),
            Err(error) if !is_passing(&error) => return Err(error),
            _ => {}
        }
    }
    Err(Error::new(Kind::Timeout, format!("{otherwise} within {}", units::duration(max_wait))))
}

/// Waits for a leader other than `old`, and fails unless it is the `preferred` one.
async fn next_leader(
    connection: &Connection,
    group: impl std::fmt::Display,
    old: &str,
    preferred: Option<&str>,
    leader: impl AsyncFn() -> Result<String>,
) -> Result<String> {
    let look = async || Ok(Some(leader().await?).filter(|new| !new.is_empty() && new != old));
    let otherwise = format!("no other server led {group}");
    let new = wait_for(connection, ELECTION_TIMEOUTS, otherwise, look).await?;
    match preferred.filter(|it| *it != new) {
        Some(preferred) => Err(Error::failed(format!("{new} was elected, not {preferred}"))),
        None => Ok(new),
    }
}
