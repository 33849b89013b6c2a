//! What the clients of one phase have done, and the ticker that watches it.

use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

use super::{Bench, Latencies, Measurement, Work};
use crate::error::{Error, Kind, Result};
use crate::output::progress::Progress;
use crate::output::units;

const TICK: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Meter {
    messages: Cell<u64>,
    bytes: Cell<u64>,
    pub latencies: RefCell<Latencies>,
}

impl Meter {
    pub fn count(&self, messages: u64, bytes: u64) {
        self.messages.update(|before| before + messages);
        self.bytes.update(|before| before + bytes);
    }

    pub fn messages(&self) -> u64 {
        self.messages.get()
    }

    pub fn record(&self, latency: Duration, times: u64) {
        self.latencies.borrow_mut().record(latency.as_nanos() as u64, times);
    }

    /// Times `work`, which is to count `total` messages, and fails if it stalls.
    pub async fn time<T>(
        &self,
        bench: &Bench<'_>,
        total: u64,
        work: impl Future<Output = Result<T>>,
    ) -> Result<Measurement> {
        let started = Instant::now();
        tokio::select! {
            biased;
            done = work => drop(done?),
            stall = self.watch(bench, total) => return Err(stall),
        }
        Ok(Measurement {
            messages: self.messages.get(),
            bytes: self.bytes.get(),
            elapsed: started.elapsed(),
            latencies: self.latencies.take(),
            received: Vec::new(),
        })
    }

    async fn watch(&self, bench: &Bench<'_>, total: u64) -> Error {
        let mut progress =
            Progress::new(bench.ui, Some(total).filter(|it| *it < u64::MAX), bench.shows_progress);
        let (mut done, mut moved) = (0, Instant::now());
        let max_wait = match bench.plan.work {
            Work::Serve { .. } => Duration::MAX,
            _ => bench.control().target.timeout.saturating_add(bench.plan.gap),
        };
        while moved.elapsed() < max_wait {
            tokio::time::sleep(TICK).await;
            if self.messages.get() > done {
                (done, moved) = (self.messages.get(), Instant::now());
            }
            progress.set(done);
        }
        let max_wait = units::duration(max_wait);
        Error::new(Kind::Timeout, format!("nothing came for {max_wait}, after {done} of {total}"))
            .hint("--timeout allows longer")
    }
}
