//! Where a consumer stands in its stream: at its start, after a reset, and in a backup.

use super::Consumer;
use super::redelivery::Redeliveries;
use super::snapshot::end_of_snapshot;
use crate::broker::errors::{ApiResult, bad_request_if};
use crate::broker::limits::MAX_SEQUENCE;
use crate::protocol::api::{
    ApiError, ConsumerPosition, DeliverPolicy, SequenceInfo, Time, UnackedMessage,
};
use crate::store::{Cursor, Log, Progress, Unacked};

impl Consumer {
    /// Places a new consumer by its deliver policy.
    pub(super) fn start(&mut self, log: &mut Log) {
        let (totals, filters) = (log.totals(), self.settings.config.filters());
        let wanted = match self.config().deliver_policy {
            DeliverPolicy::All => 0,
            DeliverPolicy::New => totals.last_seq + 1,
            DeliverPolicy::Last if filters.is_empty() => totals.last_seq,
            DeliverPolicy::Last => log.last_matching(filters).unwrap_or(0),
            DeliverPolicy::ByStartSequence => self.config().opt_start_seq,
            DeliverPolicy::ByStartTime => {
                let start = log.seq_at_time(self.config().opt_start_time.unwrap_or_default().0);
                log.next(start, filters).filter(|first| *first < totals.last_seq).unwrap_or(start)
            }
            DeliverPolicy::LastPerSubject if end_of_snapshot(log) == 0 => {
                log.next(0, filters).unwrap_or(totals.last_seq)
            }
            DeliverPolicy::LastPerSubject => {
                self.cursor.progress.snapshot_seq = totals.last_seq;
                self.is_starting = true;
                0
            }
        };
        self.start_at(wanted, log);
        self.search_snapshot_slice(log);
    }

    pub(super) fn start_at(&mut self, seq: u64, log: &Log) {
        let progress = &mut self.cursor.progress;
        progress.next_seq = progress.next_seq.max(seq).max(log.totals().first_seq).max(1);
        (progress.delivered_stream, progress.floor_stream) =
            (progress.next_seq - 1, progress.next_seq - 1);
    }

    /// Starts over from `seq`, or from the first unacknowledged message, and gives where.
    pub fn reset(&mut self, seq: Option<u64>, log: &mut Log) -> ApiResult<u64> {
        let start_time = self.config().opt_start_time.unwrap_or_default().0;
        let objection = seq.and_then(|seq| match self.config().deliver_policy {
            _ if seq > MAX_SEQUENCE => Some("sequence is too large"),
            DeliverPolicy::All => None,
            DeliverPolicy::ByStartSequence => {
                (seq < self.config().opt_start_seq).then_some("below start seq")
            }
            DeliverPolicy::ByStartTime => {
                (seq < log.seq_at_time(start_time)).then_some("below start time")
            }
            _ => Some("not allowed"),
        });
        if let Some(objection) = objection {
            return Err(ApiError::of(
                ApiError::INVALID_RESET,
                format_args!("invalid reset: {objection}"),
            ));
        }
        let old = self.cursor.progress;
        let seq = seq.unwrap_or_else(|| match self.cursor.exhausted().is_empty() {
            true => old.floor_stream + 1,
            // The floor rests below messages that have used up their deliveries, and those stay skipped.
            false => {
                self.cursor.pending().keys().next().copied().unwrap_or(old.delivered_stream + 1)
            }
        });
        self.first_skipped = (seq > log.totals().last_seq + 1).then(|| self.wanted().0);
        self.start_over(log);
        let is_snapshot = self.config().deliver_policy == DeliverPolicy::LastPerSubject;
        self.cursor.progress = Progress {
            next_seq: seq,
            delivered_stream: seq - 1,
            floor_stream: seq - 1,
            snapshot_seq: if is_snapshot { end_of_snapshot(log) } else { 0 },
            idle_since: old.idle_since,
            ..Progress::default()
        };
        Ok(seq)
    }

    /// Replaces its cursor, which costs far less than forgetting each unacknowledged message.
    fn start_over(&mut self, log: &mut Log) {
        log.forget_cursor(self.name());
        self.cursor = Cursor::new(self.name());
        self.redeliveries = Redeliveries::of(&self.cursor);
        self.save_settings();
        (self.unread, self.snapshot, self.is_caught_up, self.is_starting) = Default::default();
    }

    /// How far it has delivered, and how far everything is acknowledged.
    pub(super) fn progress(&self) -> (SequenceInfo, SequenceInfo) {
        let progress = self.cursor.progress;
        let at = |consumer_seq, stream_seq, time: Option<i64>| SequenceInfo {
            consumer_seq,
            stream_seq,
            last_active: time.map(Time),
        };
        (
            at(progress.delivered_consumer, progress.delivered_stream, progress.last_delivery),
            at(progress.floor_consumer, progress.floor_stream, progress.last_ack),
        )
    }

    pub fn position(&self) -> ConsumerPosition {
        let (progress, (delivered, ack_floor)) = (self.cursor.progress, self.progress());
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
            next_seq: progress.next_seq,
            snapshot_seq: progress.snapshot_seq,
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
    ) -> ApiResult<()> {
        let ConsumerPosition { next_seq, snapshot_seq, delivered, ack_floor, unacked } = position;
        let counts = unacked.iter().flat_map(|message| [message.deliveries, message.consumer_seq]);
        let mut numbers =
            counts.chain([next_seq, snapshot_seq, delivered.stream_seq, delivered.consumer_seq]);
        bad_request_if(next_seq == 0 || numbers.any(|number| number > MAX_SEQUENCE))?;
        self.start_over(log);
        self.cursor.progress = Progress {
            next_seq,
            snapshot_seq,
            delivered_stream: delivered.stream_seq,
            delivered_consumer: delivered.consumer_seq,
            floor_stream: ack_floor.stream_seq,
            floor_consumer: ack_floor.consumer_seq,
            last_delivery: delivered.last_active.map(|time| time.0),
            last_ack: ack_floor.last_active.map(|time| time.0),
            idle_since: None,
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
        self.redeliveries = Redeliveries::of(&self.cursor);
        Ok(())
    }
}
