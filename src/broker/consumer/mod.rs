//! A consumer: its place in a stream, and the readers that are waiting on it.

mod ack;
mod attendance;
pub mod config;
mod deliver;
mod following;
mod inactivity;
mod pacing;
mod pending;
mod position;
mod priority;
mod pull;
mod redelivery;
mod snapshot;
mod unread;

pub use ack::Removal;
use deliver::Stop;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::context::{Context, StreamLabel};
use super::events::Event;
use super::keys::ConsumerAddress;
use super::schedule::earliest;
use crate::protocol::api::{ConsumerConfig, ConsumerInfo, PriorityGroupState, Time};
use crate::store::{Cursor, Log, Unacked};

/// What the cursor keeps for a consumer, as JSON.
#[derive(Serialize, Deserialize)]
struct Settings {
    created: i64,
    config: ConsumerConfig,
    /// For a consumer in memory, the [`super::Host::lifetime`] that it belongs to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    lifetime: Option<String>,
    /// Its filters changed while it awaited acks.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    was_refiltered: bool,
}

/// When a consumer next needs a poll, even if nothing else wakes it.
pub struct NextPoll {
    pub deadline: Option<i64>,
    pub after_sync: bool,
}

pub struct Consumer {
    settings: Settings,
    cursor: Cursor,
    stream: StreamLabel,
    address: ConsumerAddress,
    /// Messages that it has yet to deliver once. Counted when first needed, then kept exact.
    unread: Option<u64>,
    snapshot: snapshot::Snapshot,
    /// It is new, and where it starts is not known until its snapshot is whole.
    is_starting: bool,
    /// A reader is waiting and has had everything, so what its filters pass over now is behind it.
    is_caught_up: bool,
    /// The first message that its filters select, and that it moved past without releasing.
    first_skipped: Option<u64>,
    redeliveries: redelivery::Redeliveries,
    bulk_ack: Option<ack::BulkAck>,
    pulls: pull::Pulls,
    pin: Option<priority::Pin>,
    pacing: pacing::Pacing,
    attendance: attendance::Attendance,
    is_bound: bool,
    /// A source or a mirror reads it.
    is_followed: bool,
    /// Whether the pause that is configured has yet to end.
    is_pausing: bool,
}

impl Consumer {
    /// Starts where its deliver policy says, or at `position` if there is one.
    pub fn create(
        config: ConsumerConfig,
        position: Option<Cursor>,
        stream: StreamLabel,
        address: ConsumerAddress,
        log: &mut Log,
        cx: &Context,
    ) -> Self {
        let is_new = position.is_none();
        let cursor = position.unwrap_or_else(|| Cursor::new(&config.name));
        let lifetime = config.mem_storage.then(|| cx.host.lifetime());
        let settings = Settings { created: cx.now, config, lifetime, was_refiltered: !is_new };
        let mut consumer = Self::new(cursor, settings, stream, address, log, cx.now);
        consumer.save_settings();
        if is_new {
            consumer.start(log)
        } else {
            consumer.recount(log)
        }
        consumer
    }

    /// Gives the cursor back if its settings cannot be read.
    pub fn restore(
        mut cursor: Cursor,
        stream: StreamLabel,
        address: ConsumerAddress,
        log: &Log,
        now: i64,
    ) -> Result<Self, Box<Cursor>> {
        let Ok(settings) = serde_json::from_slice(cursor.settings()) else {
            return Err(cursor.into());
        };
        // Times ahead of the clock mean that it was set back. Waits then count from now.
        let ahead = cursor.pending().iter().filter(|(_, unacked)| unacked.since > now);
        for (seq, unacked) in ahead.map(|(seq, unacked)| (*seq, *unacked)).collect::<Vec<_>>() {
            cursor.set_pending(seq, Unacked { since: now, ..unacked });
        }
        cursor.progress.idle_since = cursor.progress.idle_since.map(|since| since.min(now));
        Ok(Self::new(cursor, settings, stream, address, log, now))
    }

    fn new(
        cursor: Cursor,
        settings: Settings,
        stream: StreamLabel,
        address: ConsumerAddress,
        log: &Log,
        now: i64,
    ) -> Self {
        Self {
            is_pausing: settings.config.pause_until.is_some_and(|until| until.0 > now),
            redeliveries: redelivery::Redeliveries::of(&cursor),
            settings,
            cursor,
            stream,
            address,
            unread: None,
            snapshot: snapshot::Snapshot::default(),
            is_starting: false,
            is_caught_up: false,
            first_skipped: None,
            pulls: pull::Pulls::default(),
            bulk_ack: None,
            pin: None,
            pacing: pacing::Pacing::new(log.totals().last_seq),
            attendance: attendance::Attendance::default(),
            is_bound: false,
            is_followed: false,
        }
    }

    /// Whether it was kept in memory, by a `natsy serve` or a boot of the machine that has ended.
    pub fn outlived_its_memory(&self, cx: &Context) -> bool {
        self.settings.lifetime.as_ref().is_some_and(|lifetime| !cx.host.is_current(lifetime))
    }

    /// Takes over the waiting readers of the consumer that this one was read back from disk for.
    pub fn inherit_readers(&mut self, old: Self) {
        (self.pulls, self.pin) = (old.pulls, old.pin);
    }

    /// Has the router wake it when a subscriber to its deliver subject comes or goes.
    pub fn attach(&self, cx: &mut Context) {
        if self.config().is_push() {
            cx.router.add_push_consumer(&self.config().deliver_subject, self.address);
        }
    }

    pub fn detach(&self, cx: &mut Context) {
        if self.config().is_push() {
            cx.router.remove_push_consumer(&self.config().deliver_subject, self.address);
        }
    }

    pub fn name(&self) -> &str {
        &self.cursor.name
    }

    pub fn config(&self) -> &ConsumerConfig {
        &self.settings.config
    }

    pub fn cursor(&self) -> &Cursor {
        &self.cursor
    }

    pub fn is_starting(&self) -> bool {
        self.is_starting
    }

    pub fn has_readers(&self) -> bool {
        self.is_bound || !self.pulls.queue.is_empty()
    }

    /// Adds its changes to the log's next commit.
    pub fn save(&mut self, log: &mut Log) {
        log.save_cursor(&mut self.cursor);
    }

    fn save_settings(&mut self) {
        self.cursor.set_settings(serde_json::to_vec(&self.settings).unwrap_or_default());
    }

    /// Ties a consumer in memory to this broker, which may end sooner than the one that made it.
    pub fn adopt(&mut self, cx: &Context) {
        let lifetime = self.config().mem_storage.then(|| cx.host.lifetime());
        if std::mem::replace(&mut self.settings.lifetime, lifetime) != self.settings.lifetime {
            self.save_settings();
        }
    }

    /// Takes on a configuration that has been checked.
    pub fn configure(&mut self, config: ConsumerConfig, log: &Log, cx: &mut Context) {
        if config == *self.config() {
            return;
        }
        self.skip_what_was_passed_over(log);
        let old = std::mem::replace(&mut self.settings.config, config);
        if old.filters() != self.config().filters() {
            (self.unread, self.snapshot) = Default::default();

            self.settings.was_refiltered = self.first_unacknowledged().is_some();
        }
        if old.inactive_threshold != self.config().inactive_threshold {
            self.cursor.progress.idle_since = None;
        }
        if old.pause_until != self.config().pause_until {
            self.announce_pause(cx);
        }
        if (old.ack_wait, &old.backoff) != (self.config().ack_wait, &self.config().backoff) {
            self.redeliveries.forget_deadlines();
        }
        self.save_settings();
    }

    /// Whether it may be waiting on a message that its filters no longer select.
    pub fn may_await_unselected(&self) -> bool {
        self.settings.was_refiltered && self.first_unacknowledged().is_some()
    }

    pub fn announce(&self, event: Event, details: Value, cx: &mut Context) {
        cx.announce(event, &self.stream, Some(self.name()), details);
    }

    /// When its pause ends, if it is paused.
    pub fn paused_until(&self, now: i64) -> Option<i64> {
        self.config().pause_until.map(|until| until.0).filter(|until| *until > now)
    }

    pub fn announce_pause(&mut self, cx: &mut Context) {
        self.is_pausing = self.paused_until(cx.now).is_some();
        let until = self.config().pause_until.unwrap_or_default();
        self.announce(Event::PAUSE, json!({"paused": self.is_pausing, "pause_until": until}), cx);
    }

    /// Does whatever is due, and delivers what it can. Messages that needed no acknowledgement are
    /// added to `acknowledged`.
    pub fn poll(
        &mut self,
        log: &mut Log,
        acknowledged: &mut Vec<u64>,
        cx: &mut Context,
    ) -> NextPoll {
        cx.turn.spend(1);
        self.skip_what_was_passed_over(log);
        self.is_bound = !self.is_followed && self.has_subscriber(cx);
        let paused_until = self.paused_until(cx.now);
        if self.is_pausing && paused_until.is_none() {
            self.announce_pause(cx);
        }
        if !self.apply_bulk_ack(acknowledged, cx) {
            return NextPoll { deadline: Some(cx.now), after_sync: false };
        }
        self.queue_overdue(cx);
        self.expire_pin(cx);
        self.expire_pulls(cx);
        let is_searching = (self.is_starting || self.has_readers()) && !self.search_unread(log, cx);
        let stop = match paused_until {
            _ if is_searching => Stop::Until(cx.now),
            Some(_) => Stop::Empty,
            None if self.is_followed => Stop::Blocked,
            None => self.deliver(log, acknowledged, cx),
        };
        let has_waiting_no_wait = matches!(stop, Stop::Empty | Stop::Unsynced)
            && self.end_no_wait_pulls(log.synced_seq(), cx);
        let heartbeat = self.send_heartbeats(cx);
        let inactivity = self.track_inactivity(cx);
        self.is_caught_up &= self.has_readers();
        let resumes = if let Stop::Until(time) = stop { Some(time) } else { paused_until };
        let pin = self.pin.as_ref().map(|pin| pin.expires);
        let for_readers =
            earliest([self.pulls.deadline, pin, heartbeat]).map(|due| cx.clock.deadline_for(due));
        let deadline = earliest([self.redeliveries.deadline(), for_readers, resumes, inactivity]);
        if let Some(reader_wait) = cx.clock.reader_wait() {
            self.report_to_jump(reader_wait, log, cx);
        }
        NextPoll { deadline, after_sync: stop == Stop::Unsynced || has_waiting_no_wait }
    }

    fn has_subscriber(&self, cx: &Context) -> bool {
        let ConsumerConfig { deliver_subject, deliver_group, .. } = self.config();
        self.config().is_push() && cx.router.is_bound(deliver_subject, deliver_group)
    }

    pub fn info(&mut self, log: &mut Log, cx: &Context) -> ConsumerInfo {
        let (num_pending, (delivered, ack_floor)) = (self.unread(log), self.progress());
        let repeats = self.redeliveries.repeated + self.cursor.exhausted().len() as u64;
        let group = self.config().priority_groups.first().map(|group| PriorityGroupState {
            group: group.clone(),
            pinned_client_id: self.pin.as_ref().map(|pin| pin.id.clone()).unwrap_or_default(),
            pinned_ts: Time(self.pin.as_ref().map_or(0, |pin| pin.since)),
        });
        let paused_until = self.paused_until(cx.now);
        let waiting = self.pulls.queue.iter().filter(|pull| cx.router.has_interest(&pull.reply));
        ConsumerInfo {
            stream_name: self.stream.name.to_string(),
            name: self.name().into(),
            created: Time(self.settings.created),
            config: self.config().clone(),
            delivered,
            ack_floor,
            num_ack_pending: self.cursor.pending().len() as u64,
            num_redelivered: if self.config().max_deliver == 1 { 0 } else { repeats },
            num_waiting: waiting.count() as u64,
            num_pending,
            cluster: None,
            push_bound: self.is_followed || self.has_subscriber(cx),
            paused: paused_until.is_some(),
            pause_remaining: paused_until.map_or(0, |until| until - cx.now),
            ts: Time(cx.now),
            priority_groups: group.into_iter().collect(),
        }
    }
}
