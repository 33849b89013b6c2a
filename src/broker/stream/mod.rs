//! An open stream: its log and its consumers, under its configuration.

pub mod config;
mod ingest;
mod orders;
mod removal;

use std::collections::BTreeMap;

pub use ingest::{Arrival, Outcome, describe};

use super::bus::Bus;
use super::consumer::Consumer;
use super::follow::{Contact, Link};
use super::limits::MAX_LOST_LISTED;
use crate::protocol::api::{
    AckPolicy, AckSubject, Lost, Retention, StreamConfig, StreamState, Time,
};
use crate::protocol::subject::Transform;
use crate::protocol::wire::Message;
use crate::store::{Cursor, Log};

pub struct Stream {
    /// Also the time of its creation.
    pub id: u64,
    pub config: StreamConfig,
    pub log: Log,
    pub consumers: BTreeMap<String, Consumer>,
    /// To the streams that copy from this one.
    pub followers: Vec<Link>,
    /// The last news of its origins on other servers, by [`crate::protocol::api::Source::key`].
    pub contacts: BTreeMap<String, Contact>,
    /// A follower has yet to copy what is here, so nothing may be removed.
    pub frozen: bool,
    /// The configuration has yet to be applied to the stored messages.
    unenforced: bool,
    /// Something happened that may let a consumer deliver.
    pub stirred: bool,
    /// When it next needs attention, even if nothing happens.
    pub deadline: i64,
    transform: Option<Transform>,
    republish: Option<Transform>,
    /// The messages before this sequence are exempt from the age limit.
    aging_from: u64,
}

impl Stream {
    pub fn new(id: u64, config: StreamConfig, log: Log, cursors: Vec<Cursor>, now: i64) -> Self {
        let last_seq = log.totals().last_seq;
        let restore = |cursor| Consumer::restore(cursor, (id, &config.name), last_seq, now);
        let consumers = cursors
            .into_iter()
            .filter_map(restore)
            .map(|consumer| (consumer.name().into(), consumer))
            .collect();
        let mut stream = Self {
            id,
            config: StreamConfig::default(),
            log,
            consumers,
            followers: Vec::new(),
            contacts: BTreeMap::new(),
            frozen: false,
            unenforced: true,
            stirred: true,
            deadline: i64::MAX,
            transform: None,
            republish: None,
            aging_from: 0,
        };
        if config.first_seq > 1 && last_seq == 0 {
            stream.log.skip_to(config.first_seq - 1, 0, &[]);
        }
        stream.configure(config);
        stream
    }

    /// Takes on a configuration that has been checked. The next [`Self::serve`] applies it to the messages.
    pub fn configure(&mut self, config: StreamConfig) {
        self.transform =
            config.subject_transform.as_ref().and_then(|t| Transform::new(&t.src, &t.dest).ok());
        let republish = config.republish.as_ref().filter(|republish| !republish.dest.is_empty());
        self.republish =
            republish.and_then(|republish| Transform::new(&republish.src, &republish.dest).ok());
        self.log.dedupe_window = config.duplicate_window;
        (self.config, self.stirred, self.unenforced) = (config, true, true);
    }

    /// Whether storing a message can remove another.
    pub fn has_limits(&self) -> bool {
        let config = &self.config;
        config.max_msgs > 0
            || config.max_bytes > 0
            || config.max_msgs_per_subject > 0
            || config.allow_rollup_hdrs
    }

    pub fn is_changed(&self) -> bool {
        self.log.is_changed()
            || self.consumers.values().any(|consumer| consumer.cursor.is_changed())
    }

    /// Does whatever is due, and lets every consumer deliver.
    pub fn serve(&mut self, bus: &mut Bus) {
        self.stirred = false;
        if !self.frozen && std::mem::take(&mut self.unenforced) {
            self.enforce(bus);
        }
        let mut deadline = self.expire(bus);
        let (mut settled, mut abandoned) = (Vec::new(), Vec::new());
        let releases = self.config.retention != Retention::Limits;
        for consumer in self.consumers.values_mut() {
            deadline = deadline.min(
                consumer
                    .serve(&mut self.log, bus, &mut |seq| settled.extend(releases.then_some(seq))),
            );
            if consumer.is_abandoned(bus.now) {
                abandoned.push(consumer.name().to_owned());
            }
        }
        settled.into_iter().for_each(|seq| self.release(seq, bus));
        for name in abandoned.iter() {
            self.delete_consumer(name, bus);
        }
        self.deadline = deadline;
    }

    /// False if no such consumer takes acknowledgements.
    pub fn acknowledge(&mut self, ack: &AckSubject, message: &Message, bus: &mut Bus) -> bool {
        let consumer = self.consumers.get_mut(ack.consumer);
        let Some(consumer) =
            consumer.filter(|consumer| consumer.config.ack_policy != AckPolicy::None)
        else {
            return false;
        };
        let (mut settled, releases) = (Vec::new(), self.config.retention != Retention::Limits);
        consumer.acknowledge(ack, message, &mut self.log, bus, &mut |seq| {
            settled.extend(releases.then_some(seq))
        });
        settled.into_iter().for_each(|seq| self.release(seq, bus));
        true
    }

    /// False if there is no such consumer.
    pub fn delete_consumer(&mut self, name: &str, bus: &mut Bus) -> bool {
        let Some(mut consumer) = self.consumers.remove(name) else { return false };
        self.log.forget_cursor(name);
        consumer.say_goodbye(bus);
        self.drop_uninteresting(bus);
        true
    }

    pub fn state(&self) -> StreamState {
        let totals = self.log.totals();
        let span = if totals.messages > 0 { totals.last_seq + 1 - totals.first_seq } else { 0 };
        let damage = self.log.damage();
        let lost =
            damage.iter().flat_map(|damage| &damage.lost).flat_map(|(first, last)| *first..=*last);
        StreamState {
            messages: totals.messages,
            bytes: totals.bytes,
            first_seq: totals.first_seq,
            first_ts: Time(totals.first_time),
            last_seq: totals.last_seq,
            last_ts: Time(totals.last_time),
            num_subjects: self.log.subject_count() as u64,
            num_deleted: span - totals.messages,
            lost: (!damage.is_empty()).then(|| Lost {
                msgs: lost.take(MAX_LOST_LISTED).collect(),
                bytes: damage.iter().map(|damage| damage.bytes).sum(),
            }),
            consumer_count: self.consumers.len() as u64,
            ..StreamState::default()
        }
    }
}
