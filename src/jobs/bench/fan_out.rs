//! Core publishers, and subscribers that count what they get.

use std::cell::Cell;
use std::ops::Range;
use std::time::Instant;

use futures_util::StreamExt;
use tokio::sync::Notify;

use super::meter::Meter;
use super::{Load, Pacer};
use crate::client::{Connection, Subscription, arrived};
use crate::error::Result;
use crate::protocol::message::Message;

/// How many bursts the publishers may be ahead of the slowest subscriber. Core NATS drops what a
/// subscriber cannot take, so without a bound a run would measure the dropping.
const BURSTS_AHEAD: u64 = 4;

pub struct FanOut<'a> {
    load: &'a Load,
    meter: &'a Meter,
    burst: u64,
    started: Instant,
    sent: Cell<u64>,
    received: Vec<Cell<u64>>,
    caught_up: Notify,
}

impl<'a> FanOut<'a> {
    pub fn new(load: &'a Load, meter: &'a Meter, burst: u64, subscribers: usize) -> Self {
        let (sent, caught_up) = Default::default();
        let received = vec![Cell::new(0); subscribers];
        Self { load, meter, burst, started: Instant::now(), sent, received, caught_up }
    }

    pub fn received(&self) -> Vec<u64> {
        self.received.iter().map(Cell::get).collect()
    }

    fn now(&self) -> u64 {
        self.started.elapsed().as_nanos() as u64
    }

    pub async fn publish(
        &self,
        connection: &Connection,
        mut unsent: Range<u64>,
        mut pacer: Pacer,
    ) -> Result<()> {
        let is_far_behind = |got: &Cell<u64>| {
            self.sent.get().saturating_sub(got.get()) >= BURSTS_AHEAD * self.burst
        };
        while !unsent.is_empty() {
            while self.received.iter().any(is_far_behind) {
                self.caught_up.notified().await;
            }
            let burst = pacer.wait(self.burst.min(unsent.end - unsent.start)).await;
            // A body with room for it starts with the time of its burst.
            let mut body = self.load.body.to_vec();
            if let Some(stamp) = body.first_chunk_mut().filter(|_| !self.received.is_empty()) {
                *stamp = self.now().to_le_bytes();
            }
            let body = bytes::Bytes::from(body);
            self.sent.update(|sent| sent + burst);
            for number in unsent.by_ref().take(burst as usize) {
                let message = Message { data: body.clone(), ..self.load.message(number, None) };
                connection.publish_unchecked(message).await?;
            }
            self.meter.count(burst, burst * body.len() as u64);
        }
        connection.confirm_published().await
    }

    pub async fn receive(
        &self,
        subscriber: usize,
        connection: &Connection,
        mut messages: Subscription,
        total: u64,
    ) -> Result<()> {
        let got = &self.received[subscriber];
        while got.get() < total {
            let mut next = Some(messages.next().await.ok_or_else(|| connection.lost())?);
            let (now, mut latencies) = (self.now(), self.meter.latencies.borrow_mut());
            while let Some(message) = next {
                got.update(|got| got + 1);
                if let Some(stamp) = message.data.first_chunk() {
                    latencies.record(now.saturating_sub(u64::from_le_bytes(*stamp)), 1);
                }
                next = arrived(&mut messages);
            }
            self.caught_up.notify_waiters();
        }
        Ok(())
    }
}

/// Counts `total` messages from a publisher elsewhere.
pub async fn count(
    connection: &Connection,
    mut messages: impl futures_util::Stream<Item = Message> + Unpin,
    total: u64,
    meter: &Meter,
) -> Result<()> {
    for _ in 0..total {
        let message = match arrived(&mut messages) {
            Some(message) => message,
            None => messages.next().await.ok_or_else(|| connection.lost())?,
        };
        meter.count(1, message.data.len() as u64);
    }
    Ok(())
}
