//! Waiting for a stream or a consumer that has no leader, or a broker that is briefly silent.

use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::{Connection, Target, is_passing};
use crate::error::{Error, Result};

/// An election takes up to ten seconds, and one for the cluster may come before the stream's.
const LIMIT_IN_TIMEOUTS: u32 = 12;
const PAUSE: Duration = Duration::from_millis(250);

impl Target {
    /// How long work that has begun waits for a cluster to recover.
    pub fn outage_limit(&self) -> Duration {
        self.timeout.saturating_mul(LIMIT_IN_TIMEOUTS).min(Duration::from_secs(86_400))
    }
}

/// A run of failures with no success between them.
#[derive(Default)]
pub struct Outage {
    since: Option<Instant>,
}

impl Outage {
    /// Gives `error` back if it is not the passing kind, or has gone on for too long.
    pub fn admit(&mut self, target: &Target, error: Error) -> Result<Error> {
        let lasted = self.since.get_or_insert_with(Instant::now).elapsed();
        if is_passing(&error) && lasted < target.outage_limit() { Ok(error) } else { Err(error) }
    }

    /// Pauses before the next try, or gives `error` back.
    pub async fn wait(&mut self, connection: &Connection, error: Error) -> Result<()> {
        let is_first = self.since.is_none();
        let error = self.admit(&connection.target, error)?;
        if is_first {
            connection.note(format!("{error}; trying again"));
        }
        sleep(PAUSE).await;
        Ok(())
    }
}
