//! The store on a simulated disk, without a broker.

mod costs;
mod full_disk;
mod many_streams;
mod migration;
mod parsers;
mod searches;
mod space;

use std::path::Path;
use std::sync::Arc;

use super::simulated::SimulatedDisk;
use super::*;

/// A store with one stream.
struct Fixture {
    disk: Arc<SimulatedDisk>,
    segment_size: u32,
    store: Store,
    log: Log,
    cursors: Vec<Cursor>,
}

fn open_store(disk: &Arc<SimulatedDisk>, segment_size: u32) -> io::Result<Store> {
    Ok(Store::open(disk.clone(), Path::new("/"))?.with_segment_size(segment_size))
}

fn append(log: &mut Log, message: StoredMessage) -> u64 {
    let seq = log.totals().last_seq + 1;
    log.append(&StoredMessage { seq, time: seq as i64 * 10, ..message });
    seq
}

/// Removes the oldest messages before `end` that `filters` select, `most` at most, and counts them.
fn purge(log: &mut Log, filters: &[String], end: u64, most: u64) -> u64 {
    let (mut from, mut count) = (0, 0);
    while let Some(seq) = log.next(from, filters).filter(|seq| *seq < end && count < most) {
        assert!(log.remove(seq));
        (from, count) = (seq + 1, count + 1);
    }
    count
}

/// Commits logs that have no consumers.
fn commit_all(store: &Store, logs: &mut [Log], closing: bool) -> Result<(), CommitFailure> {
    let mut commit = store.begin_commit(closing);
    for log in logs.iter_mut() {
        commit.add(0, log, [].into_iter(), 0);
    }
    commit.run().into_iter().collect::<Result<(), _>>()?;
    logs.iter_mut().for_each(Log::committed);
    Ok(())
}

/// Whether any file has these bytes.
fn is_on_disk(disk: &SimulatedDisk, text: &str) -> bool {
    disk.files().iter().any(|(file, size)| {
        let mut bytes = Vec::new();
        disk.read_at(file, 0, *size, &mut bytes).unwrap();
        memchr::memmem::find(&bytes, text.as_bytes()).is_some()
    })
}

impl Fixture {
    fn new(segment_size: u32) -> Self {
        let disk = Arc::new(SimulatedDisk::new());
        let store = open_store(&disk, segment_size).unwrap();
        store.create(1, b"settings".into()).unwrap();
        store.claim_reserve().unwrap();
        Self::open(disk, segment_size)
    }

    fn open(disk: Arc<SimulatedDisk>, segment_size: u32) -> Self {
        let store = open_store(&disk, segment_size).unwrap();
        let (log, cursors) = store.open_log(1, true, 0).unwrap();
        Self { disk, segment_size, store, log, cursors }
    }

    /// Opens the store again, as after a kill.
    fn reopen(&mut self) {
        *self = Self::open(self.disk.clone(), self.segment_size);
    }

    fn try_commit(&mut self, closing: bool) -> Result<(), CommitFailure> {
        self.cursors.iter_mut().for_each(|cursor| self.log.save_cursor(cursor));
        let mut commit = self.store.begin_commit(closing);
        commit.add(0, &mut self.log, self.cursors.iter(), 0);
        commit.run().into_iter().collect::<Result<(), _>>()?;
        self.log.committed();
        Ok(())
    }

    /// Commits until no upkeep is left.
    fn commit(&mut self) {
        let rests = |_| {
            self.try_commit(false).unwrap();
            !self.log.is_changed()
        };
        assert!((0..1000).any(rests), "the log never comes to rest");
    }

    fn close(&mut self) {
        self.try_commit(true).unwrap();
        self.commit();
    }

    fn publish(&mut self, subject: &str) -> u64 {
        append(&mut self.log, StoredMessage { subject, body: b"payload!", ..Default::default() })
    }

    /// Publishes on `subject(0)`, `subject(1)` and so on, with a commit now and then.
    fn fill(&mut self, count: u64, subject: impl Fn(u64) -> String) {
        for number in 0..count {
            self.publish(&subject(number));
            if number % 50 == 49 {
                self.commit();
            }
        }
        self.commit();
    }
}
