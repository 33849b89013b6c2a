//! Holding a client to a rate. Timers are too coarse for each message, so it sends what is due.

use std::time::Duration;

use tokio::time::{Instant, sleep};

pub struct Pacer {
    gap: Duration,
    started: Instant,
    sent: u64,
}

impl Pacer {
    pub fn new(gap: Duration) -> Self {
        Self { gap, started: Instant::now(), sent: 0 }
    }

    /// Takes as many of `wanted` messages as are due, which may be none.
    pub fn take(&mut self, wanted: u64) -> u64 {
        if self.gap.is_zero() {
            return wanted;
        }
        let due = (self.started.elapsed().as_nanos() / self.gap.as_nanos()) as u64 + 1;
        let taken = wanted.min(due - self.sent);
        self.sent += taken;
        taken
    }

    /// Like [`Self::take`], once at least one is due.
    pub async fn wait(&mut self, wanted: u64) -> u64 {
        loop {
            let taken = self.take(wanted);
            if taken > 0 || wanted == 0 {
                return taken;
            }
            let next = self.gap.as_nanos().saturating_mul(self.sent.into());
            let next = Duration::from_nanos(next.try_into().unwrap_or(u64::MAX));
            sleep(next.saturating_sub(self.started.elapsed())).await;
        }
    }
}
