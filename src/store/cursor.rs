//! What the store remembers of a consumer.

use std::collections::BTreeMap;

use super::codec::{Put, Reader};

/// Where a consumer stands. Times are nanoseconds since 1970.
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
    pub last_delivery: Option<i64>,
    pub last_ack: Option<i64>,
    /// Since when nobody has been reading.
    pub idle_since: Option<i64>,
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
    pub progress: Progress,
    /// The consumer's configuration, which the store does not look into.
    settings: Vec<u8>,
    pending: BTreeMap<u64, Unacked>,
    /// Messages that have used up their deliveries, with how many those were.
    exhausted: BTreeMap<u64, u64>,
    saved_progress: Progress,
    settings_changed: bool,
    changed: Vec<u64>,
    /// How many messages were pending or exhausted when it was last saved.
    saved_count: usize,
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
        self.settings_changed || !self.changed.is_empty() || self.progress != self.saved_progress
    }

    /// Encodes what has changed since the last call, and gives how many more messages it tracks.
    pub(super) fn take_change(&mut self) -> (Vec<u8>, i64) {
        self.changed.sort_unstable();
        self.changed.dedup();
        let entries = self.changed.iter().map(|seq| (*seq, self.pending.get(seq)));
        let change = self.encode(self.settings_changed, self.changed.len(), entries);
        self.changed.clear();
        (self.saved_progress, self.settings_changed) = (self.progress, false);
        let count = self.pending.len() + self.exhausted.len();
        (change, count as i64 - std::mem::replace(&mut self.saved_count, count) as i64)
    }

    /// Encodes the change from nothing to now.
    pub(super) fn snapshot(&self) -> Vec<u8> {
        let pending = self.pending.iter().map(|(seq, unacked)| (*seq, Some(unacked)));
        let entries = pending.chain(self.exhausted.keys().map(|seq| (*seq, None)));
        self.encode(true, self.pending.len() + self.exhausted.len(), entries)
    }

    fn encode<'a>(
        &self,
        with_settings: bool,
        count: usize,
        entries: impl Iterator<Item = (u64, Option<&'a Unacked>)>,
    ) -> Vec<u8> {
        super::work::count(1 + count);
        let mut out = Vec::with_capacity(96 + count * 8);
        out.put_bytes(if with_settings { &self.settings } else { &[] });
        let progress = &self.progress;
        for number in [progress.next_seq, progress.delivered_stream, progress.delivered_consumer] {
            out.put(number);
        }
        for number in [progress.floor_stream, progress.floor_consumer, progress.snapshot_seq] {
            out.put(number);
        }
        for time in [progress.last_delivery, progress.last_ack, progress.idle_since] {
            out.put_optional_time(time);
        }
        out.put(count as u64);
        let [mut last_seq, mut last_consumer_seq, mut last_since] = [0; 3];
        for (seq, unacked) in entries {
            out.put_step(&mut last_seq, seq);
            if let Some(unacked) = unacked {
                out.push(1);
                out.put_step(&mut last_consumer_seq, unacked.consumer_seq);
                out.put(unacked.deliveries);
                out.put_step(&mut last_since, unacked.since as u64);
                out.put(unacked.delay.map_or(0, |delay| delay as u64 + 1));
            } else if let Some(deliveries) = self.exhausted.get(&seq) {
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
        self.progress = Progress {
            next_seq: reader.number()?,
            delivered_stream: reader.number()?,
            delivered_consumer: reader.number()?,
            floor_stream: reader.number()?,
            floor_consumer: reader.number()?,
            snapshot_seq: reader.number()?,
            last_delivery: reader.optional_time()?,
            last_ack: reader.optional_time()?,
            idle_since: reader.optional_time()?,
        };
        self.saved_progress = self.progress;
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
        self.saved_count = self.pending.len() + self.exhausted.len();
        Some(())
    }
}
