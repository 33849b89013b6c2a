//! Every way a message leaves a stream: limits, age, interest, purge and delete.

use super::{Arrival, Stream};
use crate::broker::bus::Bus;
use crate::broker::go_duration;
use crate::broker::limits::SECOND;
use crate::protocol::api::{Discard, Retention};
use crate::protocol::subject;
use crate::protocol::wire::Message;
use crate::protocol::wire::headers::{self, Builder};
use crate::store::{NEVER_EXPIRES, Totals};

/// Messages expired before other clients get a turn.
const EXPIRED_AT_ONCE: usize = 100_000;
const MARKER_HEADER: &str = "Nats-Marker-Reason";

impl Stream {
    /// False if there is no such message.
    pub fn remove(&mut self, seq: u64, bus: &mut Bus) -> bool {
        if !self.consumers.is_empty() {
            let Some(message) = self.log.summary(seq) else { return false };
            self.consumers
                .values_mut()
                .for_each(|consumer| consumer.count_removal(seq, &message.subject, bus));
            self.stirred = true;
        }
        self.log.remove(seq)
    }

    /// Removes what `filter` selects before sequence `end` (0 for no bound), but for the last `keep`.
    pub fn purge(&mut self, filter: &str, end: u64, keep: u64) -> u64 {
        let filters =
            if filter.is_empty() || filter == ">" { Vec::new() } else { vec![filter.to_owned()] };
        let most = self.log.count_from(0, &filters).saturating_sub(keep);
        let purged = self.log.purge(&filters, if end == 0 { u64::MAX } else { end }, most);
        let Totals { first_seq, last_seq, .. } = self.log.totals();
        if filters.is_empty() && (end > last_seq + 1 || (first_seq, end, keep) == (0, 0, 0)) {
            self.log.skip_to(end.saturating_sub(1), 0, &[]);
        }
        for consumer in self.consumers.values_mut() {
            consumer.follow_purge(&mut self.log, &filters);
        }
        self.stirred = true;
        purged
    }

    /// Applies the configuration to messages that were stored under another. It runs on opening
    /// too, since a crash can come between saving a configuration and removing the messages.
    pub(super) fn enforce(&mut self, bus: &mut Bus) {
        self.trim(bus);
        if let Ok(most) = u64::try_from(self.config.max_msgs_per_subject) {
            let crowded = self.log.subjects(&[]).filter(|tally| tally.messages > most);
            for subject in crowded.map(|tally| tally.name.clone()).collect::<Vec<_>>() {
                self.trim_subject(&subject, bus);
            }
        }
    }

    pub(super) fn trim_subject(&mut self, subject: &str, bus: &mut Bus) {
        let Ok(most) = u64::try_from(self.config.max_msgs_per_subject) else { return };
        while self.log.subject(subject).is_some_and(|tally| tally.messages > most)
            && self.log.first_on(subject).is_some_and(|seq| self.remove(seq, bus))
        {}
    }

    pub(super) fn trim(&mut self, bus: &mut Bus) {
        // As in nats-server, "discard new" keeps what is there, even over a limit that was lowered.
        if self.config.discard == Discard::New {
            return;
        }
        let limit = |limit: i64| u64::try_from(limit).unwrap_or(u64::MAX);
        let (messages, bytes) = (limit(self.config.max_msgs), limit(self.config.max_bytes));
        while (self.log.totals().messages > messages || self.log.totals().bytes > bytes)
            && self.remove(self.log.totals().first_seq, bus)
        {}
    }

    /// Whether the filter of any consumer or follower selects the subject, wherever they stand.
    pub(super) fn has_interest_in(&self, subject: &str) -> bool {
        self.consumers.values().any(|consumer| subject::selects(consumer.config.filters(), subject))
            || self.followers.iter().any(|link| link.needs(u64::MAX, subject))
    }

    /// Whether a consumer or a follower still has to get the message.
    fn is_needed(&self, seq: u64, subject: &str) -> bool {
        self.consumers.values().any(|consumer| consumer.needs(seq, subject))
            || self.followers.iter().any(|link| link.needs(seq, subject))
    }

    /// Someone is done with a message. Unless limits decide, it goes once everyone is.
    pub fn release(&mut self, seq: u64, bus: &mut Bus) {
        if self.config.retention != Retention::Limits
            && let Some(message) = self.log.summary(seq)
            && !self.is_needed(seq, &message.subject)
        {
            self.remove(seq, bus);
        }
    }

    /// Releases the messages from `from` through `last` that `filters` select.
    pub fn release_range(&mut self, mut from: u64, last: u64, filters: &[String], bus: &mut Bus) {
        while self.config.retention != Retention::Limits
            && let Some(seq) = self.log.next(from, filters).filter(|seq| *seq <= last)
        {
            self.release(seq, bus);
            from = seq + 1;
        }
    }

    /// After interest has shrunk, removes what an interest stream no longer holds for anyone.
    pub fn drop_uninteresting(&mut self, bus: &mut Bus) {
        match self.config.retention {
            Retention::Interest if self.consumers.is_empty() && self.followers.is_empty() => {
                self.purge("", 0, 0);
            }
            Retention::Interest => self.release_range(0, u64::MAX, &[], bus),
            Retention::Limits | Retention::WorkQueue => {}
        }
    }

    /// Removes what is past its time, and gives when the next message will be.
    pub fn expire(&mut self, bus: &mut Bus) -> i64 {
        if self.frozen || self.config.sealed {
            return i64::MAX;
        }
        for _ in 0..EXPIRED_AT_ONCE {
            match self.next_to_age().into_iter().chain(self.log.first_expiry()).min() {
                Some((time, seq)) if time <= bus.now => {
                    if !self.leave_marker(seq, bus) && !self.remove(seq, bus) {
                        break;
                    }
                }
                next => return next.map_or(i64::MAX, |(time, _)| time),
            }
        }
        bus.now
    }

    /// The time and sequence of the next message to reach the age limit.
    fn next_to_age(&mut self) -> Option<(i64, u64)> {
        let totals = self.log.totals();
        if self.config.max_age == 0 || totals.messages == 0 {
            return None;
        }
        let mut seq = totals.first_seq;
        while seq < self.aging_from || self.log.expiry_of(seq) == Some(NEVER_EXPIRES) {
            self.aging_from = self.aging_from.max(seq + 1);
            seq = self.log.next(self.aging_from, &[])?;
            self.aging_from = seq;
        }
        let time =
            if seq == totals.first_seq { totals.first_time } else { self.log.summary(seq)?.time };
        Some((time.saturating_add(self.config.max_age), seq))
    }

    /// Replaces the last message of a subject by a marker that says why it went, if the stream asks.
    fn leave_marker(&mut self, seq: u64, bus: &mut Bus) -> bool {
        let ttl = self.config.subject_delete_marker_ttl / SECOND * SECOND;
        let Some(message) = (ttl > 0).then(|| self.log.read(seq)).flatten() else { return false };
        let is_marker = headers::get(message.headers, MARKER_HEADER).is_some()
            || headers::get(message.headers, "KV-Operation") == Some(b"PURGE");
        let subject = message.subject.to_owned();
        if is_marker || self.log.subject(&subject).is_some_and(|tally| tally.messages > 1) {
            return false;
        }
        let marker =
            Builder::new().with(MARKER_HEADER, "MaxAge").with("Nats-TTL", go_duration::format(ttl));
        let marker = marker.with("Nats-Rollup", "sub").finish();
        self.ingest(&Message::new(&subject, &marker, &[]), Arrival::Copied, bus).is_ok()
            && !self.log.contains(seq)
    }
}
