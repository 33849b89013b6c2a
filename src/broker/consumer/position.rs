//! Where a consumer stands in its stream, and how that follows the stream's changes.

use std::collections::BTreeSet;

use super::Consumer;
use crate::broker::bus::Bus;
use crate::broker::limits::MAX_SEQUENCE;
use crate::broker::refusal::{Refusable, bad_request_if, refuse_if};
use crate::protocol::api::{
    ApiError, ConsumerPosition, DeliverPolicy, SequenceInfo, Time, UnackedMessage,
};
use crate::protocol::subject;
use crate::store::{Log, Place, Unacked};

impl Consumer {
    /// Places a new consumer by its deliver policy.
    pub(super) fn start(&mut self, log: &mut Log) {
        let (totals, filters) = (log.totals(), self.config.filters());
        let wanted = match self.config.deliver_policy {
            DeliverPolicy::All => 0,
            DeliverPolicy::New => totals.last_seq + 1,
            DeliverPolicy::Last if filters.is_empty() => totals.last_seq,
            DeliverPolicy::Last => log.last(filters).unwrap_or(0),
            DeliverPolicy::ByStartSequence => self.config.opt_start_seq,
            DeliverPolicy::ByStartTime => {
                let start = log.seq_at_time(self.config.opt_start_time.unwrap_or_default().0);
                log.next(start, filters).filter(|first| *first < totals.last_seq).unwrap_or(start)
            }
            DeliverPolicy::LastPerSubject => {
                self.cursor.place.snapshot_seq = totals.last_seq;
                self.snapshot(log).first().copied().unwrap_or(totals.last_seq)
            }
        };
        let place = &mut self.cursor.place;
        place.next_seq = wanted.max(totals.first_seq).max(1);
        (place.delivered_stream, place.floor_stream) = (place.next_seq - 1, place.next_seq - 1);
    }

    /// Starts over from `seq`, or from the first unacknowledged message if that is 0, and gives where.
    pub fn reset(&mut self, seq: u64, log: &mut Log) -> Refusable<u64> {
        let start_time = self.config.opt_start_time.unwrap_or_default().0;
        let objection = match self.config.deliver_policy {
            _ if seq == 0 => None,
            _ if seq > MAX_SEQUENCE => Some("sequence is too large"),
            DeliverPolicy::All => None,
            DeliverPolicy::ByStartSequence => {
                (seq < self.config.opt_start_seq).then_some("below start seq")
            }
            DeliverPolicy::ByStartTime => {
                (seq < log.seq_at_time(start_time)).then_some("below start time")
            }
            _ => Some("not allowed"),
        };
        refuse_if(
            objection.is_some(),
            ApiError::INVALID_RESET,
            format_args!("invalid reset: {}", objection.unwrap_or_default()),
        )?;
        let old = self.cursor.place;
        let first_unacked = self.cursor.pending().keys().next().copied();
        let seq = match seq {
            1.. => seq,
            0 if self.cursor.exhausted().is_empty() => old.floor_stream + 1,
            // The floor rests below messages that have used up their deliveries, and those stay skipped.
            0 => first_unacked.unwrap_or(old.delivered_stream + 1),
        };
        self.forget_where(|_| true);
        let is_snapshot = self.config.deliver_policy == DeliverPolicy::LastPerSubject;
        self.cursor.place = Place {
            next_seq: seq,
            delivered_stream: seq - 1,
            floor_stream: seq - 1,
            snapshot_seq: if is_snapshot { log.totals().last_seq } else { 0 },
            idle_since: old.idle_since,
            ..Place::default()
        };
        Ok(seq)
    }

    /// How far it has delivered, and how far everything is acknowledged.
    pub(super) fn progress(&self) -> (SequenceInfo, SequenceInfo) {
        let place = self.cursor.place;
        let at = |consumer_seq, stream_seq, time| SequenceInfo {
            consumer_seq,
            stream_seq,
            last_active: Some(Time(time)).filter(|time| !time.is_never()),
        };
        (
            at(place.delivered_consumer, place.delivered_stream, place.last_delivery),
            at(place.floor_consumer, place.floor_stream, place.last_ack),
        )
    }

    pub fn position(&self) -> ConsumerPosition {
        let (place, (delivered, ack_floor)) = (self.cursor.place, self.progress());
        let pending = self.cursor.pending().iter().map(
            |(&seq, &Unacked { consumer_seq, deliveries, since, delay })| UnackedMessage {
                seq,
                consumer_seq,
                deliveries,
                since: Time(since),
                delay,
                exhausted: false,
            },
        );
        let exhausted = self.cursor.exhausted().iter();
        let exhausted = exhausted.map(|(&seq, &deliveries)| UnackedMessage {
            seq,
            deliveries,
            exhausted: true,
            ..Default::default()
        });
        ConsumerPosition {
            next_seq: place.next_seq,
            snapshot_seq: place.snapshot_seq,
            delivered,
            ack_floor,
            unacked: pending.chain(exhausted).collect(),
        }
    }

    pub fn set_position(
        &mut self,
        position: ConsumerPosition,
        log: &mut Log,
        now: i64,
    ) -> Refusable<()> {
        let ConsumerPosition { next_seq, snapshot_seq, delivered, ack_floor, unacked } = position;
        let counts = unacked.iter().flat_map(|message| [message.deliveries, message.consumer_seq]);
        let mut numbers =
            counts.chain([next_seq, snapshot_seq, delivered.stream_seq, delivered.consumer_seq]);
        bad_request_if(next_seq == 0 || numbers.any(|number| number > MAX_SEQUENCE))?;
        self.forget_where(|_| true);
        self.cursor.place = Place {
            next_seq,
            snapshot_seq,
            delivered_stream: delivered.stream_seq,
            delivered_consumer: delivered.consumer_seq,
            floor_stream: ack_floor.stream_seq,
            floor_consumer: ack_floor.consumer_seq,
            last_delivery: delivered.last_active.unwrap_or_default().0,
            last_ack: ack_floor.last_active.unwrap_or_default().0,
            idle_since: 0,
        };
        for message in
            unacked.iter().filter(|message| message.seq < next_seq && log.contains(message.seq))
        {
            let (consumer_seq, deliveries) =
                (message.consumer_seq.max(1), message.deliveries.max(1));
            let delay = message.delay.map(|delay| delay.max(0));
            self.await_ack(
                message.seq,
                Unacked { consumer_seq, deliveries, since: message.since.0.min(now), delay },
            );
            if message.exhausted {
                self.cursor.exhaust(message.seq);
            }
        }
        Ok(())
    }

    fn snapshot(&mut self, log: &mut Log) -> &BTreeSet<u64> {
        let Place { next_seq, snapshot_seq, .. } = self.cursor.place;
        self.snapshot.get_or_insert_with(|| match snapshot_seq >= next_seq.max(1) {
            true => log
                .last_per_subject(self.config.filters(), snapshot_seq)
                .into_iter()
                .filter(|seq| *seq >= next_seq)
                .collect(),
            false => BTreeSet::new(),
        })
    }

    fn after_snapshot(&self) -> u64 {
        self.cursor.place.next_seq.max(self.cursor.place.snapshot_seq + 1)
    }

    pub(super) fn unread(&mut self, log: &mut Log) -> u64 {
        if self.unread.is_none() {
            let in_snapshot = self.snapshot(log).len() as u64;
            self.unread =
                Some(in_snapshot + log.count_from(self.after_snapshot(), self.config.filters()));
        }
        self.unread.unwrap_or_default()
    }

    /// The next message that it has not delivered yet, if that is on disk.
    pub(super) fn next_new(&mut self, log: &mut Log) -> Option<u64> {
        if self.unread(log) == 0 {
            self.cursor.place.next_seq = self.cursor.place.next_seq.max(log.totals().last_seq + 1);
            return None;
        }
        let seq = match self.snapshot(log).first() {
            Some(seq) => *seq,
            None => log.next(self.after_snapshot(), self.config.filters())?,
        };
        // Resting here saves searching again, if the message cannot go out yet.
        self.cursor.place.next_seq = seq;
        (seq <= log.synced_seq()).then_some(seq)
    }

    /// Moves past the message that [`Self::next_new`] gave.
    pub(super) fn pass(&mut self, seq: u64) {
        self.uncount(seq);
        self.cursor.place.next_seq = seq + 1;
        self.cursor.place.delivered_stream = seq;
    }

    fn uncount(&mut self, seq: u64) {
        let was_counted = seq > self.cursor.place.snapshot_seq
            || self.snapshot.as_mut().is_some_and(|rest| rest.remove(&seq));
        self.unread = self.unread.map(|unread| unread.saturating_sub(was_counted.into()));
    }

    fn is_ahead(&self, seq: u64, subject: &str) -> bool {
        seq >= self.cursor.place.next_seq && subject::selects(self.config.filters(), subject)
    }

    /// Whether the stream must keep a message for this consumer.
    pub fn needs(&self, seq: u64, subject: &str) -> bool {
        let is_unsettled = || {
            self.cursor.pending().contains_key(&seq) || self.cursor.exhausted().contains_key(&seq)
        };
        (seq >= self.cursor.place.next_seq || is_unsettled())
            && subject::selects(self.config.filters(), subject)
    }

    pub fn count_arrival(&mut self, seq: u64, subject: &str) {
        if let Some(unread) = self.unread.filter(|_| self.is_ahead(seq, subject)) {
            self.unread = Some(unread + 1);
        }
    }

    pub fn count_removal(&mut self, seq: u64, subject: &str, bus: &mut Bus) {
        if self.is_ahead(seq, subject) {
            self.uncount(seq);
        } else if let Some(unacked) = self.settle(seq) {
            self.announce_end(
                seq,
                unacked.consumer_seq,
                unacked.deliveries,
                "Unacknowledged message was deleted",
                bus,
            );
        }
    }

    /// Catches up with a purge by `purged`, or with any other removal of many messages.
    pub fn follow_purge(&mut self, log: &mut Log, purged: &[String]) {
        let (own, totals) = (self.config.filters(), log.totals());
        let relates = |relation: fn(&str, &str) -> bool| {
            own.is_empty()
                || purged.iter().all(|purged| own.iter().any(|own| relation(purged, own)))
        };
        if !relates(subject::overlap) {
            return;
        }
        // nats-server leaves a consumer where it is when the two filters merely cross.
        let is_moved = relates(|a, b| subject::covers(a, b) || subject::covers(b, a));
        // If the purge covers all that it wants, it can skip to what the purge left.
        let is_covered = !own.is_empty()
            && own.iter().all(|own| purged.iter().any(|purged| subject::covers(purged, own)));
        let start =
            log.next(0, if is_covered { purged } else { &[] }).unwrap_or(totals.last_seq + 1);
        let place = &mut self.cursor.place;
        // A memory stream can come back from a reboot shorter than it was.
        if place.delivered_consumer > 0
            && place.delivered_stream > totals.last_seq
            && totals.messages == 0
        {
            place.next_seq = totals.last_seq + 1;
        }
        if is_moved {
            place.next_seq = place.next_seq.max(start);
            place.delivered_stream = place.next_seq - 1;
        }
        // What was skipped as not the last of its subject stays skipped.
        let snapshot = self
            .snapshot
            .take()
            .map(|rest| rest.into_iter().filter(|seq| log.contains(*seq)).collect());
        self.forget_where(|seq| !log.contains(seq));
        self.snapshot = snapshot;
        if is_moved {
            let first_unacked = self.cursor.pending().keys().next().copied().unwrap_or(start);
            self.cursor.place.floor_stream =
                self.cursor.place.floor_stream.max(start.min(first_unacked) - 1);
            self.raise_floor_if_clear();
        }
    }

    fn forget_where(&mut self, mut is_gone: impl FnMut(u64) -> bool) {
        let known = self.cursor.pending().keys().chain(self.cursor.exhausted().keys());
        for seq in known.copied().filter(|seq| is_gone(*seq)).collect::<Vec<_>>() {
            self.settle(seq);
        }
        (self.unread, self.snapshot) = (None, None);
    }
}
