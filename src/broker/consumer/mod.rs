//! A consumer: its place in a stream, and the readers that are waiting on it.

mod ack;
pub mod config;
mod deliver;
mod position;
mod pull;

use std::collections::{BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::bus::{Bus, Event};
use super::limits::MILLISECOND;
use crate::protocol::api::{ConsumerConfig, ConsumerInfo, PriorityGroupState, Time};
use crate::store::{Cursor, Log, Unacked};

/// Added to a pull consumer's inactivity threshold, so that a reader that pulls exactly that often
/// keeps it. nats-server adds between 100 ms and a second.
const PULL_GRACE: i64 = 500 * MILLISECOND;

/// What the cursor keeps for a consumer, as JSON.
#[derive(Serialize, Deserialize)]
struct Settings {
    created: i64,
    config: ConsumerConfig,
}

pub struct Consumer {
    pub config: ConsumerConfig,
    pub cursor: Cursor,
    created: i64,
    stream: (u64, String),
    /// Messages that it has yet to deliver once. Counted when first needed, then kept exact.
    unread: Option<u64>,
    /// What is left of the last message of each subject, once looked up.
    snapshot: Option<BTreeSet<u64>>,
    redeliveries: ack::Redeliveries,
    /// No pending message is due again before this.
    next_due: i64,
    pulls: VecDeque<pull::Pull>,
    pin: Option<pull::Pin>,
    pace: deliver::Pace,
    is_bound: bool,
    /// Whether the pause that is configured has yet to end.
    is_pausing: bool,
}

impl Consumer {
    pub fn create(config: ConsumerConfig, stream: (u64, &str), log: &mut Log, now: i64) -> Self {
        let mut consumer = Self::new(
            Cursor::new(&config.name),
            Settings { created: now, config },
            stream,
            log.totals().last_seq,
            now,
        );
        consumer.save_settings();
        consumer.start(log);
        consumer
    }

    pub fn restore(cursor: Cursor, stream: (u64, &str), last_seq: u64, now: i64) -> Option<Self> {
        let settings = serde_json::from_slice(cursor.settings()).ok()?;
        let mut consumer = Self::new(cursor, settings, stream, last_seq, now);
        // Times ahead of the clock mean that it was set back. Waits then count from now.
        let ahead = consumer.cursor.pending().iter().filter(|(_, unacked)| unacked.since > now);
        for (seq, unacked) in ahead.map(|(seq, unacked)| (*seq, *unacked)).collect::<Vec<_>>() {
            consumer.cursor.set_pending(seq, Unacked { since: now, ..unacked });
        }
        let place = &mut consumer.cursor.place;
        place.idle_since = place.idle_since.min(now);
        Some(consumer)
    }

    fn new(
        cursor: Cursor,
        Settings { created, config }: Settings,
        stream: (u64, &str),
        last_seq: u64,
        now: i64,
    ) -> Self {
        Self {
            is_pausing: config.pause_until.is_some_and(|until| until.0 > now),
            config,
            cursor,
            created,
            stream: (stream.0, stream.1.into()),
            unread: None,
            snapshot: None,
            redeliveries: ack::Redeliveries::default(),
            next_due: 0,
            pulls: VecDeque::new(),
            pin: None,
            pace: deliver::Pace::new(last_seq),
            is_bound: false,
        }
    }

    /// Takes over the waiting readers of the consumer that this one was read back from disk for.
    pub fn inherit_readers(&mut self, old: Self) {
        (self.pulls, self.pin) = (old.pulls, old.pin);
    }

    pub fn name(&self) -> &str {
        &self.cursor.name
    }

    fn save_settings(&mut self) {
        let settings = Settings { created: self.created, config: self.config.clone() };
        self.cursor.set_settings(json!(settings).to_string().into());
    }

    /// Takes on a configuration that has been checked.
    pub fn configure(&mut self, config: ConsumerConfig, bus: &mut Bus) {
        if config == self.config {
            return;
        }
        let old = std::mem::replace(&mut self.config, config);
        if old.filters() != self.config.filters() {
            (self.unread, self.snapshot) = (None, None);
        }
        if old.inactive_threshold != self.config.inactive_threshold {
            self.cursor.place.idle_since = 0;
        }
        if old.pause_until != self.config.pause_until {
            self.announce_pause(bus);
        }
        self.next_due = 0;
        self.save_settings();
    }

    pub fn announce(&self, event: Event, details: Value, bus: &mut Bus) {
        bus.announce(event, (self.stream.0, &self.stream.1), self.name(), details);
    }

    /// How much longer it is paused.
    pub fn pause_remaining(&self, now: i64) -> i64 {
        self.config.pause_until.map_or(0, |until| until.0.saturating_sub(now).max(0))
    }

    pub fn announce_pause(&mut self, bus: &mut Bus) {
        self.is_pausing = self.pause_remaining(bus.now) > 0;
        let until = self.config.pause_until.unwrap_or_default();
        self.announce(Event::PAUSE, json!({"paused": self.is_pausing, "pause_until": until}), bus);
    }

    /// Does whatever is due and delivers what it can, and gives when to call again. `settled` is
    /// told of messages that needed no acknowledgement.
    pub fn serve(&mut self, log: &mut Log, bus: &mut Bus, settled: &mut impl FnMut(u64)) -> i64 {
        self.is_bound = self.has_subscriber(bus);
        let paused_for = self.pause_remaining(bus.now);
        if self.is_pausing && paused_for == 0 {
            self.announce_pause(bus);
        }
        self.queue_overdue(bus);
        self.expire_pin(bus);
        self.expire_pulls(bus);
        let stop =
            if paused_for > 0 { deliver::Stop::Empty } else { self.deliver(log, bus, settled) };
        if stop == deliver::Stop::Empty {
            self.end_impatient_pulls(log.synced_seq(), bus);
        }
        let heartbeat = self.send_heartbeats(bus);

        let has_readers = self.is_bound || !self.pulls.is_empty();
        let idle_since = &mut self.cursor.place.idle_since;
        if has_readers || self.config.inactive_threshold == 0 {
            *idle_since = 0;
        } else if *idle_since == 0 {
            *idle_since = bus.now;
        }
        let resumes = if paused_for > 0 { bus.now.saturating_add(paused_for) } else { i64::MAX };
        let paced = if let deliver::Stop::Until(time) = stop { time } else { i64::MAX };
        let deadlines = [
            self.next_due,
            self.pull_deadline(),
            heartbeat,
            resumes,
            paced,
            self.abandoned_at(bus.now),
        ];
        deadlines.into_iter().fold(i64::MAX, i64::min)
    }

    fn has_subscriber(&self, bus: &Bus) -> bool {
        let ConsumerConfig { deliver_subject, deliver_group, .. } = &self.config;
        self.config.is_push() && bus.router.is_bound(deliver_subject, deliver_group)
    }

    /// Notes a pull or an acknowledgement, which keeps a pull consumer alive.
    fn touch(&mut self, now: i64) {
        if self.cursor.place.idle_since != 0 && !self.config.is_push() {
            self.cursor.place.idle_since = now;
        }
    }

    fn abandoned_at(&self, now: i64) -> i64 {
        let (idle_since, threshold) =
            (self.cursor.place.idle_since, self.config.inactive_threshold);
        if idle_since == 0 {
            return i64::MAX;
        }
        if self.config.is_push() {
            return idle_since.saturating_add(threshold);
        }
        let after = |time: i64| time.saturating_add(threshold).saturating_add(PULL_GRACE);
        if after(idle_since) > now {
            return after(idle_since);
        }
        // A reader may still be working on what it was given.
        after(
            self.cursor
                .pending()
                .values()
                .map(|unacked| self.due(unacked))
                .fold(idle_since, i64::max),
        )
    }

    pub fn is_abandoned(&self, now: i64) -> bool {
        self.abandoned_at(now) <= now
    }

    pub fn info(&mut self, log: &mut Log, bus: &Bus) -> ConsumerInfo {
        let (pending, (delivered, ack_floor)) = (self.cursor.pending(), self.progress());
        let repeats = pending.values().filter(|unacked| unacked.deliveries > 1).count()
            + self.cursor.exhausted().len();
        let group = self.config.priority_groups.first().map(|group| PriorityGroupState {
            group: group.clone(),
            pinned_client_id: self.pin.as_ref().map(|pin| pin.id.clone()).unwrap_or_default(),
            pinned_ts: Time(self.pin.as_ref().map_or(0, |pin| pin.since)),
        });
        let pause_remaining = self.pause_remaining(bus.now);
        ConsumerInfo {
            stream_name: self.stream.1.clone(),
            name: self.name().into(),
            created: Time(self.created),
            config: self.config.clone(),
            delivered,
            ack_floor,
            num_ack_pending: pending.len() as u64,
            num_redelivered: if self.config.max_deliver == 1 { 0 } else { repeats as u64 },
            num_waiting: self
                .pulls
                .iter()
                .filter(|pull| bus.router.probe(&pull.reply).delivered)
                .count() as u64,
            num_pending: self.unread(log),
            cluster: None,
            push_bound: self.has_subscriber(bus),
            paused: pause_remaining > 0,
            pause_remaining,
            ts: Time(bus.now),
            priority_groups: group.into_iter().collect(),
        }
    }
}
