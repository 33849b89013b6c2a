//! Waiting for a turn at a store.

use std::time::{Duration, Instant};

use super::Error;
use super::lock::StoreFolder;

const FIRST_PAUSE: Duration = Duration::from_millis(1);
/// Long enough that hundreds of waiting commands leave the processor to the one that has the lock.
const LONGEST_PAUSE: Duration = Duration::from_millis(60);

/// The time limit is for each holder, so a long queue of quick commands is no failure.
pub struct Backoff {
    timeout: Duration,
    pause: Duration,
    holder: Option<u32>,
    since: Instant,
}

impl Backoff {
    pub fn new(timeout: Duration) -> Self {
        Self { timeout, pause: FIRST_PAUSE, holder: None, since: Instant::now() }
    }

    pub async fn wait(&mut self, folder: &StoreFolder) -> Result<(), Error> {
        let pid = folder.holder();
        if self.holder.replace(pid).is_some_and(|last| last != pid) {
            self.since = Instant::now();
        } else if self.since.elapsed() > self.timeout {
            return Err(Error::Held { store: folder.path.clone(), pid });
        }
        tokio::time::sleep(self.pause.mul_f64(rand::random_range(0.5..1.0))).await;
        self.pause = self.pause.mul_f64(1.25).min(LONGEST_PAUSE);
        Ok(())
    }
}
