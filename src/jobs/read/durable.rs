//! Reads from a named consumer, which remembers what was acknowledged.

use std::collections::VecDeque;
use std::time::Duration;

use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::acks::{self, AckKind, Acks};
use super::deliveries::{Deliveries, LONGEST_PULL, Outcome};
use super::{Reader, Received};
use crate::client::Connection;
use crate::error::{Error, Result};
use crate::output::units;
use crate::protocol::api::{AckPolicy, ConsumerInfo};
use crate::protocol::message::Delivery;

/// Whatever is pulled is this reader's to hold, and another worker's to wait for.
const MAX_BATCH: u64 = 500;
/// How long a silence lasts before asking whether it is the end.
const END_CHECK_DELAY: Duration = Duration::from_millis(25);
const RETRY_PAUSE: Duration = Duration::from_millis(100);

pub struct Durable {
    connection: Connection,
    consumer: ConsumerInfo,
    /// What to say of a handled message; `None` leaves it to come again.
    ack_kind: Option<AckKind>,
    stop_at_end: bool,
    /// The most messages in one pull.
    max_batch: u64,
    deliveries: Deliveries,
    acks: Acks,
    ready: VecDeque<Received>,
    /// When the messages held here must next be reported as in progress.
    progress_due: Instant,
    /// A failure that came while stdout was blocked or an ack was queued, for `fill` to mend.
    pending_error: Option<Error>,
    /// The deliveries that came on earlier connections.
    received_earlier: u64,
    /// A connection or a leader went away, and deliveries may have gone with it.
    was_interrupted: bool,
    /// Since when the consumer has counted more deliveries than have come.
    short_since: Option<Instant>,
}

impl Durable {
    pub async fn open(
        connection: Connection,
        consumer: ConsumerInfo,
        ack_kind: Option<AckKind>,
        stop_at_end: bool,
    ) -> Result<Self> {
        let deliveries = Deliveries::open(&connection, &consumer).await?;
        let acks = Acks::new(&connection).await?;
        let (ready, progress_due) = (VecDeque::new(), Instant::now());
        Ok(Self {
            connection,
            consumer,
            ack_kind,
            stop_at_end,
            max_batch: MAX_BATCH,
            deliveries,
            acks,
            ready,
            progress_due,
            pending_error: None,
            received_earlier: 0,
            was_interrupted: false,
            short_since: None,
        })
    }

    /// For a reader that handles this many messages at once.
    pub fn allow_batches_of(&mut self, size: u64) {
        self.max_batch = size.max(MAX_BATCH);
    }

    fn progress_period(&self) -> Duration {
        let config = &self.consumer.config;
        let shortest = config.backoff.iter().copied().fold(config.ack_wait, i64::min);
        Duration::from_nanos(shortest.unsigned_abs() / 3).max(Duration::from_millis(10))
    }

    /// One wait for messages. Gives `None` if nothing came of it.
    async fn try_fill(&mut self, wanted: u64) -> Result<Option<bool>> {
        self.pending_error.take().map_or(Ok(()), Err)?;
        self.acks.send(&self.connection).await?;
        let max_wait = if self.stop_at_end { END_CHECK_DELAY } else { LONGEST_PULL };
        let wanted = wanted.min(self.max_batch);
        match self.deliveries.wait(&self.connection, &mut self.ready, wanted, max_wait).await? {
            Outcome::Ready => return Ok(Some(true)),
            Outcome::Quiet | Outcome::Busy
                if !self.stop_at_end && !self.consumer.config.is_push() =>
            {
                return Ok(None);
            }
            Outcome::Quiet | Outcome::Busy => {}
            Outcome::Interrupted => {
                self.was_interrupted = true;
                sleep(RETRY_PAUSE).await;
            }
        }
        self.acks.confirm(&self.connection).await?;
        let now = self.connection.consumer(&self.consumer.stream_name, &self.consumer.name).await?;
        self.deliveries.gather(&mut self.ready);
        if self.stop_at_end && self.may_have_redeliveries(&now) {
            // On a busy server, a short pull can expire before it is served. This one cannot.
            self.deliveries.wait(&self.connection, &mut self.ready, wanted, Duration::ZERO).await?;
        }
        let is_at_end = self.stop_at_end
            && self.ready.is_empty()
            && !self.awaits_deliveries(&now)?
            && self.is_at_end(&now);
        Ok(is_at_end.then_some(false))
    }

    /// Whether all that is left to pull is messages that are due again, which `now` does not count.
    fn may_have_redeliveries(&self, now: &ConsumerInfo) -> bool {
        let can_pull = !now.config.is_push() && !now.paused;
        can_pull && self.ack_kind.is_some() && now.num_pending == 0 && now.num_ack_pending > 0
    }

    /// Whether the consumer has sent this reader messages that have not come, and yet may.
    fn awaits_deliveries(&mut self, now: &ConsumerInfo) -> Result<bool> {
        let config = &now.config;
        let is_only_reader = config.is_push() && config.deliver_group.is_empty();
        let sent = now.delivered.consumer_seq.saturating_sub(self.consumer.delivered.consumer_seq);
        let missing = sent.saturating_sub(self.received_earlier + self.deliveries.received);
        if missing == 0 || !(is_only_reader || self.was_interrupted) {
            self.short_since = None;
            return Ok(false);
        }
        if self.ack_kind.is_some() && config.ack_policy != AckPolicy::None {
            if now.num_ack_pending > 0 && self.short_since.is_none() && self.was_interrupted {
                self.short_since = Some(Instant::now());
                self.connection.note(
                    "Some deliveries may have been lost on the way; waiting for them to come again",
                );
            }
            return Ok(now.num_ack_pending > 0);
        }
        let since = *self.short_since.get_or_insert_with(Instant::now);
        if since.elapsed() < self.connection.target.timeout {
            return Ok(true);
        }
        Err(Error::failed(format!(
            "consumer {} made {missing} deliveries that did not arrive here",
            now.name
        ))
        .hint("with acknowledgements and --ack, what is lost on the way comes again"))
    }

    fn is_at_end(&self, now: &ConsumerInfo) -> bool {
        let limit = now.config.max_ack_pending;
        let obstacle = if now.num_pending == 0 {
            if self.ack_kind.is_some() && now.num_ack_pending > 0 {
                let (count, name) = (now.num_ack_pending, &now.name);
                self.connection.note(format!("Consumer {name} still awaits acknowledgements for {count} given to other readers; unless those come, it delivers them again after the ack wait"));
            }
            return true;
        } else if now.paused {
            "is paused".into()
        } else if self.ack_kind.is_none() && limit > 0 && now.num_ack_pending >= limit as u64 {
            format!("allows only {limit} unacknowledged messages")
        } else {
            return false;
        };
        let (name, unread) = (&now.name, now.num_pending);
        self.connection.note(format!("Stopping with {unread} unread: consumer {name} {obstacle}"));
        true
    }

    async fn recover(&mut self, mut error: Error) -> Result<()> {
        self.was_interrupted = true;
        loop {
            let cause = acks::explain_unheard(&self.connection, &self.consumer, error).await;
            let is_new = self.connection.recover(cause).await?;
            let resumed = async {
                if is_new {
                    self.deliveries.gather(&mut self.ready);
                    let fresh = Deliveries::open(&self.connection, &self.consumer).await?;
                    self.received_earlier +=
                        std::mem::replace(&mut self.deliveries, fresh).received;
                }
                self.acks.restart(&self.connection).await
            };
            match resumed.await {
                Err(next) => error = next,
                done => return done,
            }
        }
    }

    async fn report_progress(&mut self, in_hand: &[Received]) -> Result<()> {
        self.progress_due = Instant::now() + self.progress_period();
        self.deliveries.gather(&mut self.ready);
        for subject in in_hand.iter().chain(&self.ready).filter_map(|it| it.ack.as_ref()) {
            self.connection.send(subject.clone(), None, AckKind::InProgress.body()).await?;
        }
        Ok(())
    }

    /// Stops the deliveries, and has those that are ready come again to the next reader.
    pub async fn give_back(&mut self) -> Result<()> {
        self.deliveries.stop(&self.connection, &mut self.ready).await;
        if self.ack_kind.is_some() && !self.ready.is_empty() {
            self.note_last_deliveries();
            // Asking for info clears our abandoned pull, which would make nats-server move the
            // first returned message to the back of the line.
            let _ = self.connection.consumer(&self.consumer.stream_name, &self.consumer.name).await;
            // The next reader gets these at once, instead of after the ack wait.
            self.acks.add(AckKind::Nak, self.ready.drain(..).filter_map(|it| it.ack).collect());
        }
        self.confirm().await
    }

    fn note_last_deliveries(&self) {
        let limit = self.consumer.config.max_deliver;
        let stored = self.ready.iter().filter_map(|it| it.message.stored.as_ref());
        let is_last = |it: &Delivery| limit > 0 && it.deliveries >= limit as u64;
        let last = stored.filter(|it| it.delivery.as_ref().is_some_and(is_last));
        if let Some(first) = last.clone().map(|it| it.seq).min() {
            let (name, count) =
                (&self.consumer.name, units::counted(last.count() as u64, "message"));
            self.connection.note(format!("Consumer {name} has reached its delivery limit with {count} left unhandled, from sequence {first}; `natsy consumer reset --to {first}` goes back there"));
        }
    }

    /// Returns once the server has every acknowledgement so far.
    pub async fn confirm(&mut self) -> Result<()> {
        let mut confirmed = self.acks.confirm(&self.connection).await;
        let is_replicated =
            self.consumer.cluster.as_ref().is_some_and(|it| !it.replicas.is_empty());
        if confirmed.is_err() && (is_replicated || self.connection.is_lost()) {
            let target = &self.connection.target;
            let max_wait = if is_replicated { target.outage_limit() } else { target.timeout };
            let retries = async {
                while let Err(error) = confirmed.clone() {
                    self.recover(error).await?;
                    confirmed = self.acks.confirm(&self.connection).await;
                }
                Ok(())
            };
            if let Ok(Err(error)) = timeout(max_wait, retries).await {
                confirmed = Err(error);
            }
        }
        confirmed.map_err(|error| error.at("the last acknowledgements are not confirmed"))
    }
}

impl Reader for Durable {
    fn has_delivery_limit(&self) -> bool {
        self.consumer.config.max_deliver > 0
    }

    fn ready(&mut self) -> &mut VecDeque<Received> {
        &mut self.ready
    }

    async fn fill(&mut self, wanted: u64) -> Result<bool> {
        if self.connection.has_dropped() && self.consumer.config.is_push() {
            return Err(Error::failed("the consumer pushed messages faster than stdout was read")
                .hint("use a pull consumer, or one with --max-pending or --flow-control"));
        }
        while self.ready.is_empty() {
            // Messages that came during the last write have already waited.
            self.deliveries.gather(&mut self.ready);
            if !self.ready.is_empty() {
                break;
            }
            match self.try_fill(wanted).await {
                Ok(Some(false)) => return Ok(false),
                Ok(_) => self.progress_due = Instant::now() + self.progress_period(),
                Err(error) => self.recover(error).await?,
            }
        }
        Ok(true)
    }

    async fn hold(&mut self, in_hand: &[Received]) -> Error {
        while self.ack_kind.is_some() && self.pending_error.is_none() {
            sleep_until(self.progress_due).await;
            self.pending_error = self.report_progress(in_hand).await.err();
        }
        std::future::pending().await
    }

    async fn handled(&mut self, messages: Vec<Received>) -> Result<()> {
        if let Some(ack_kind) = self.ack_kind {
            self.acks.add(ack_kind, messages.into_iter().filter_map(|it| it.ack).collect());
            if self.pending_error.is_none() {
                self.pending_error = self.acks.send(&self.connection).await.err();
            }
        }
        Ok(())
    }

    async fn finish(mut self) -> Result<()> {
        let confirmed = self.give_back().await;
        confirmed.and(self.connection.close().await)
    }
}
