//! The server's part in a throw-away broker: cutting connections, restarting, and telling others
//! how far the clock has been moved.

use std::cell::Cell;
use std::io;
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::timeout;

use super::{Server, Shared};
use crate::broker::{Broker, Chaos, Disruption};

#[derive(Default)]
pub(super) struct Scratch {
    on_lead: Option<Box<dyn Fn(i64) + Send>>,
    told_lead: Cell<i64>,
    must_restart: Cell<bool>,
    cut: Notify,
}

impl Server {
    /// Lets the clock be moved. `on_lead` is told how far ahead it is, before any client is.
    pub fn make_scratch(&mut self, chaos: Option<Chaos>, on_lead: impl Fn(i64) + Send + 'static) {
        self.broker.make_scratch(chaos);
        self.scratch.on_lead = Some(Box::new(on_lead));
    }
}

impl Shared {
    /// For a connection's own task. During a delay it neither reads nor writes.
    pub(super) async fn suffer(&self, disruption: Disruption) {
        match disruption {
            Disruption::Delay(delay) => self.stall(delay).await,
            Disruption::Disconnect => self.cut_connections(),
            Disruption::Restart => {
                self.scratch.must_restart.set(true);
                self.cut_connections();
            }
        }
    }

    async fn stall(&self, delay: Duration) {
        let _ = timeout(delay, self.scratch.cut.notified()).await;
    }

    /// A connection ends when it finds that it has no writer.
    fn cut_connections(&self) {
        self.writers.take().into_values().for_each(|writer| writer.waker.wake());
        self.scratch.cut.notify_waiters();
    }

    /// Goes on with a restart that is due. No commit may be running.
    pub(super) fn restart_if_due(&self) -> io::Result<()> {
        if !self.scratch.must_restart.get() {
            return Ok(());
        }
        if self.broker.borrow_mut().router().client_count() > 0 {
            self.cut_connections();
            return Ok(());
        }
        self.scratch.must_restart.set(false);
        self.take_turn(Broker::restart)
    }

    pub(super) fn tell_lead(&self) {
        let Some(on_lead) = &self.scratch.on_lead else { return };
        let lead = self.broker.borrow().clock_lead();
        if self.scratch.told_lead.replace(lead) != lead {
            on_lead(lead);
        }
    }
}
