//! What the store remembers of a consumer.

use std::collections::BTreeMap;

use super::codec::{Put, Reader};

/// Where a consumer stands. Times are nanoseconds since 1970, and 0 for never.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Progress {
    /// Where the search for the next new message begins.
    pub next_seq: u64,
    pub delivered_stream: u64,
    pub delivered_consumer: u64,
    pub floor_stream: u64,
    pub floor_consumer: u64,
    /// Up to this sequence, only the last message of each subject is wanted.
    pub snapshot_seq: u64,
    pub last_delivery: i64,
    pub last_ack: i64,
    /// Since when nobody has been reading; 0 while somebody is.
    pub idle_since: i64,
}

/// A message that was delivered and is not acknowledged.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Unacked {
    /// Of its first delivery.
    pub consumer_seq: u64,
    pub deliveries: u64,
    /// When it was last delivered, kept in progress or refused.
    pub since: i64,
    /// How long after `since` it is offered again, if a nak said; otherwise the ack wait applies.
    pub delay: Option<i64>,
}

#[derive(Debug, Default)]
pub struct Cursor {
    pub name: String,
    pub place: Progress,
    /// The consumer's configuration, which the store does not look into.
    settings: Vec<u8>,
    pending: BTreeMap<u64, Unacked>,
    /// Messages that have used up their deliveries, with how many those were.
    exhausted: BTreeMap<u64, u64>,
    saved_place: Progress,
    settings_changed: bool,
    changed: Vec<u64>,
}

impl Cursor {
    pub fn new(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    pub fn settings(&self) -> &[u8] {
        &self.settings
    }

    pub fn set_settings(&mut self, settings: Vec<u8>) {
        (self.settings, self.settings_changed) = (settings, true);
    }

    pub fn pending(&self) -> &BTreeMap<u64, Unacked> {
        &self.pending
    }

    pub fn exhausted(&self) -> &BTreeMap<u64, u64> {
        &self.exhausted
    }

    pub fn set_pending(&mut self, seq: u64, unacked: Unacked) {
        self.pending.insert(seq, unacked);
        self.changed.push(seq);
    }

    pub fn exhaust(&mut self, seq: u64) {
        if let Some(unacked) = self.pending.remove(&seq) {
            self.exhausted.insert(seq, unacked.deliveries);
            self.changed.push(seq);
        }
    }

    /// Forgets a message, and gives it back if it was pending.
    pub fn settle(&mut self, seq: u64) -> Option<Unacked> {
        let unacked = self.pending.remove(&seq);
        if unacked.is_some() || self.exhausted.remove(&seq).is_some() {
            self.changed.push(seq);
        }
        unacked
    }

    pub fn is_changed(&self) -> bool {
        self.settings_changed || !self.changed.is_empty() || self.place != self.saved_place
    }

    /// Encodes what has changed since the last call.
    pub(super) fn take_change(&mut self) -> Vec<u8> {
        self.changed.sort_unstable();
        self.changed.dedup();
        let change = self.encode(self.settings_changed, &self.changed);
        self.changed.clear();
        (self.saved_place, self.settings_changed) = (self.place, false);
        change
    }

    /// Encodes the change from nothing to now.
    pub(super) fn snapshot(&self) -> Vec<u8> {
        let seqs: Vec<u64> = self.pending.keys().chain(self.exhausted.keys()).copied().collect();
        self.encode(true, &seqs)
    }

    fn encode(&self, with_settings: bool, seqs: &[u64]) -> Vec<u8> {
        let mut out = Vec::with_capacity(96 + seqs.len() * 8);
        out.put_bytes(if with_settings { &self.settings } else { &[] });
        let place = &self.place;
        for number in [place.next_seq, place.delivered_stream, place.delivered_consumer] {
            out.put(number);
        }
        for number in [place.floor_stream, place.floor_consumer, place.snapshot_seq] {
            out.put(number);
        }
        for time in [place.last_delivery, place.last_ack, place.idle_since] {
            out.put(time as u64);
        }
        out.put(seqs.len() as u64);
        let [mut last_seq, mut last_consumer_seq, mut last_since] = [0; 3];
        for seq in seqs {
            out.put_step(&mut last_seq, *seq);
            if let Some(unacked) = self.pending.get(seq) {
                out.push(1);
                out.put_step(&mut last_consumer_seq, unacked.consumer_seq);
                out.put(unacked.deliveries);
                out.put_step(&mut last_since, unacked.since as u64);
                out.put(unacked.delay.map_or(0, |delay| delay as u64 + 1));
            } else if let Some(deliveries) = self.exhausted.get(seq) {
                out.push(2);
                out.put(*deliveries);
            } else {
                out.push(0);
            }
        }
        out
    }

    pub(super) fn apply(&mut self, change: &[u8]) -> Option<()> {
        let mut reader = Reader(change);
        let settings = reader.bytes()?;
        if !settings.is_empty() {
            self.settings = settings.into();
        }
        self.place = Progress {
            next_seq: reader.number()?,
            delivered_stream: reader.number()?,
            delivered_consumer: reader.number()?,
            floor_stream: reader.number()?,
            floor_consumer: reader.number()?,
            snapshot_seq: reader.number()?,
            last_delivery: reader.time()?,
            last_ack: reader.time()?,
            idle_since: reader.time()?,
        };
        self.saved_place = self.place;
        let [mut last_seq, mut last_consumer_seq, mut last_since] = [0; 3];
        for _ in 0..reader.number()? {
            let seq = reader.step(&mut last_seq)?;
            self.pending.remove(&seq);
            self.exhausted.remove(&seq);
            match reader.number()? {
                1 => {
                    let unacked = Unacked {
                        consumer_seq: reader.step(&mut last_consumer_seq)?,
                        deliveries: reader.number()?,
                        since: reader.step(&mut last_since)? as i64,
                        delay: reader.number()?.checked_sub(1).map(|delay| delay as i64),
                    };
                    self.pending.insert(seq, unacked);
                }
                2 => drop(self.exhausted.insert(seq, reader.number()?)),
                _ => {}
            }
        }
        Some(())
    }
}
