//! Group commit: all that changed since the last one, in every stream, goes to disk behind one sync.

mod append;
mod checkpoint;
mod journal;

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub(super) use append::{Append, Mark, TailFile};
pub(super) use checkpoint::{Checkpoint, Overwrite, STATE_FILE};
use foldhash::HashMap;
use journal::Journal;

use super::background::Background;
use super::disk::Folder;
use super::log::Pace;
use super::reserve::{Reserve, is_out_of_room};
use super::sizes::Sizes;
use super::{Cursor, Log};

/// With fewer streams than this, syncing each is quicker than writing everything twice.
const STREAMS_FOR_JOURNAL: usize = 3;
/// Streams whose upkeep one commit takes on, since each keeps the broker for some milliseconds.
const UPKEEP_AT_ONCE: usize = 2;

/// What the store, its logs and its commits have in common.
pub(super) struct Shared {
    pub sizes: Sizes,
    pub reserve: Arc<Reserve>,
    pub background: Background,
    journal: Mutex<Journal>,
    /// A log may lack what the journal has. None may be opened, or have a checkpoint, until it is recovered.
    is_journal_ahead: AtomicBool,
}

impl Shared {
    pub fn new(root: &Folder, streams: &Folder, sizes: Sizes) -> Arc<Self> {
        Arc::new(Self {
            sizes,
            reserve: Arc::new(Reserve::new(root.clone(), sizes.reserve())),
            background: Background::default(),
            journal: Mutex::new(Journal::new(root.clone(), streams.clone(), sizes)),
            is_journal_ahead: true.into(),
        })
    }

    fn journal(&self) -> MutexGuard<'_, Journal> {
        self.journal.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Brings the logs level with the journal, after a crash or a failure.
    pub fn recover(&self) -> io::Result<()> {
        if self.is_journal_ahead.load(Relaxed) {
            self.recover_with(&mut self.journal())
        } else {
            Ok(())
        }
    }

    fn recover_with(&self, journal: &mut Journal) -> io::Result<()> {
        if self.is_journal_ahead.load(Relaxed) {
            journal.recover().or_else(|error| match is_out_of_room(&error) {
                true => self.reserve.spend().and_then(|()| journal.recover()),
                false => Err(error),
            })?;
            self.is_journal_ahead.store(false, Relaxed);
        }
        Ok(())
    }

    /// Passes on the outcome of work that the journal depends on.
    fn watch<T>(&self, outcome: io::Result<T>) -> io::Result<T> {
        outcome.inspect_err(|_| self.is_journal_ahead.store(true, Relaxed))
    }
}

/// After one, the log in memory no longer matches the disk and must be opened again.
#[derive(Debug)]
pub struct CommitFailure {
    /// The batch itself is safe: only what came after it failed.
    pub batch_is_durable: bool,
    pub error: io::Error,
}

/// One log's share of a commit.
pub(super) struct LogCommit {
    pub stream: u64,
    pub folder: Folder,
    pub append: Option<Append>,
    /// Files that were written since the last commit.
    pub unsynced: Vec<String>,
    pub checkpoint: Option<io::Result<Checkpoint>>,
    /// Log files that have no live message once the batch is on disk, and that a full disk cannot wait for.
    pub dead_logs: Vec<String>,
    /// The bytes that the stream's own reserve should have.
    pub reserve: Option<u64>,
    pub did_upkeep: bool,
}

struct Part {
    family: u64,
    /// Nothing once it has failed.
    work: Option<LogCommit>,
    outcome: Result<(), CommitFailure>,
}

impl Part {
    fn append(&self) -> Option<&Append> {
        self.work.as_ref()?.append.as_ref()
    }

    fn fail(&mut self, batch_is_durable: bool, error: io::Error) {
        (self.work, self.outcome) = (None, Err(CommitFailure { batch_is_durable, error }));
    }
}

/// The disk work of one commit. It borrows nothing, so that another thread can run it.
pub struct GroupCommit {
    shared: Arc<Shared>,
    closing: bool,
    upkeep_left: usize,
    parts: Vec<Part>,
}

impl GroupCommit {
    pub(super) fn new(shared: Arc<Shared>, closing: bool) -> Self {
        Self { shared, closing, upkeep_left: UPKEEP_AT_ONCE, parts: Vec::new() }
    }

    /// Takes a log's changes, and says whether it had any. Streams that copy from each other share
    /// a `family`, and origins come first. `cursors` are all the stream's consumers, whose changes
    /// must have been saved; they are read only for a checkpoint.
    pub fn add<'a>(
        &mut self,
        family: u64,
        log: &mut Log,
        cursors: impl Iterator<Item = &'a Cursor>,
        now: i64,
    ) -> bool {
        let pace = match self.upkeep_left {
            _ if self.closing => Pace::Closing,
            0 => Pace::RecordsOnly,
            _ => Pace::Usual,
        };
        let (work, outcome) = match log.prepare(cursors, now, pace) {
            Ok(work) if work.append.is_none() && work.unsynced.is_empty() && !work.did_upkeep => {
                return false;
            }
            Ok(work) => {
                self.upkeep_left = self.upkeep_left.saturating_sub(work.did_upkeep.into());
                (Some(work), Ok(()))
            }
            Err(error) => (None, Err(CommitFailure { batch_is_durable: false, error })),
        };
        self.parts.push(Part { family, work, outcome });
        true
    }

    pub fn is_empty(&self) -> bool {
        self.parts.is_empty() && (!self.closing || self.shared.journal().is_empty())
    }

    /// Whether it takes no longer than one short sync.
    pub fn is_small(&self) -> bool {
        let [Part { work: Some(work), .. }] = &self.parts[..] else { return false };
        let is_short = work.append.as_ref().is_none_or(|append| append.bytes.len() < 4096);
        is_short && !work.did_upkeep && work.unsynced.is_empty() && !self.closing
    }

    /// Gives an outcome for each log that had changes, in the order that they were added.
    pub fn run(mut self) -> Vec<Result<(), CommitFailure>> {
        let shared = self.shared.clone();
        let journal = &mut *shared.journal();
        match shared.recover_with(journal) {
            Ok(()) => self.write_batches(journal),
            Err(error) => self.fail_all(false, &error),
        }
        if let Err(error) = shared.recover_with(journal) {
            self.fail_all(true, &error);
        }
        for part in &mut self.parts {
            if let Some(Err(error)) = part.work.take().map(|work| work.finish(&shared, journal)) {
                part.fail(true, error);
            }
        }
        // A failure here loses nothing: the journal stays, and is recovered.
        if self.closing {
            let _ = shared.recover_with(journal).and_then(|()| shared.watch(journal.settle()));
            shared.background.wait();
        }
        self.parts.into_iter().map(|part| part.outcome).collect()
    }

    fn fail_all(&mut self, batch_is_durable: bool, error: &io::Error) {
        for part in self.parts.iter_mut().filter(|part| part.outcome.is_ok()) {
            part.fail(batch_is_durable, io::Error::new(error.kind(), error.to_string()));
        }
    }

    fn write_batches(&mut self, journal: &mut Journal) {
        let shared = self.shared.clone();
        let journaled = match self.write_to_journal(journal) {
            Ok(size) => size,
            Err(error) => return self.fail_all(false, &error),
        };
        let mut failed = HashMap::<u64, io::ErrorKind>::default();
        for part in &mut self.parts {
            let is_recorded =
                journaled.is_some() && part.append().is_some_and(|it| it.file.folder.durable);
            let written = match (part.append(), failed.get(&part.family)) {
                (Some(append), _) if is_recorded => shared.watch(append.write()),
                // A follower must not keep a copy of what its origin has lost.
                (_, Some(kind)) => Err((*kind).into()),
                (Some(append), None) => write_directly(append, &shared, journal),
                (None, None) => Ok(()),
            };
            if let Err(error) = written {
                part.fail(is_recorded, error);
            }
            if let Err(CommitFailure { batch_is_durable: false, error }) = &part.outcome {
                failed.insert(part.family, error.kind());
            }
        }
        if let Some(size) = journaled.filter(|_| !shared.is_journal_ahead.load(Relaxed)) {
            let _ = shared.watch(journal.keep_up(size));
        }
    }

    /// Gives the bytes that it wrote, or nothing if each log is to be synced instead.
    fn write_to_journal(&self, journal: &mut Journal) -> io::Result<Option<usize>> {
        let (shared, appends) = (&self.shared, || self.parts.iter().filter_map(Part::append));
        let durable: Vec<_> = appends().filter(|append| append.file.folder.durable).collect();
        let bytes: usize = durable.iter().map(|append| append.bytes.len()).sum();
        let pays = durable.len() >= STREAMS_FOR_JOURNAL
            && bytes / durable.len() < shared.sizes.journaled_batch()
            && self.parts.iter().all(|part| part.outcome.is_ok());
        if shared.reserve.is_held() {
            if !pays {
                return Ok(None);
            }
            // Once a batch is in the journal it cannot be refused, so its log must have the room.
            let ahead = shared.sizes.segment / 256;
            if appends().try_for_each(|append| append.file.extend(append.end(), ahead)).is_ok() {
                match journal.record(&durable) {
                    Ok(size) => return Ok(Some(size)),
                    Err(_) => shared.watch(journal.take_back())?,
                }
            }
        }
        // The disk is full or failing, and has a better use for the journal's space.
        shared.watch(journal.settle()).map(|()| None)
    }
}

fn write_directly(append: &Append, shared: &Shared, journal: &mut Journal) -> io::Result<()> {
    let (stream, reserve) = (append.file.stream, &shared.reserve);
    let write = || match journal.covers(stream) {
        true => shared.watch(append.write_and_sync()),
        false => append.write_and_sync(),
    };
    if append.needs_reserve {
        reserve.claim()?;
    }
    // The reserve is for acknowledgements and deletes. Spending it stops further messages.
    match append.has_messages {
        true => {
            write().inspect_err(|error| drop(is_out_of_room(error).then(|| reserve.spend())))?
        }
        false => reserve.spend_on(&append.file.folder, write)?,
    }
    journal.forget(stream);
    Ok(())
}

impl LogCommit {
    /// Does what has to wait for the batch.
    fn finish(self, shared: &Shared, journal: &mut Journal) -> io::Result<()> {
        self.unsynced.iter().try_for_each(|name| self.folder.sync(name))?;
        if let Some(checkpoint) = self.checkpoint.transpose()? {
            shared.recover_with(journal)?;
            // The journal may have a copy of a message that is to be erased.
            let synced = if checkpoint.is_awaited {
                journal.settle()
            } else {
                journal.sync_log(self.stream)
            };
            shared.watch(synced)?;
            checkpoint.write(shared)?;
        }
        self.dead_logs.iter().try_for_each(|name| self.folder.remove(name))?;
        if let Some(size) = self.reserve.filter(|_| shared.reserve.is_held()) {
            shared.reserve.hold_for_stream(&self.folder, size);
        }
        Ok(())
    }
}
