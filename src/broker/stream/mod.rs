//! An open stream: its log, its consumers and its followers, under its configuration.

mod batches;
mod checks;
mod cleanup;
pub mod config;
mod consumers;
mod consuming;
mod copier;
mod counters;
mod expiry;
mod followers;
mod following;
mod forecast;
mod ingest;
mod origins;
mod publish_headers;
mod receipt;
mod removal;
mod schedules;
mod source_consumer;

use std::collections::BTreeMap;

pub use batches::BatchQuotas;
use batches::Batches;
pub use checks::IngestKind;
pub use cleanup::CleanupId;
use cleanup::Cleanups;
use consumers::Consumers;
use followers::Followers;
pub use followers::{SKIPPED_BEFORE_SAVING, Step};
pub use following::RemoteOrigin;
pub use forecast::Forecast;
pub use ingest::describe;
pub use publish_headers::PublishHeaders;
use receipt::AckBuffer;
pub use receipt::Receipt;
pub use removal::Purge;
use schedules::Schedules;

use super::context::{Context, StreamLabel};
use super::keys::StreamKey;
use super::limits::{MAX_LOST_LISTED, MAX_UNCOMMITTED};
use super::schedule::earliest;
use crate::protocol::api::{Lost, PersistMode, Retention, StreamConfig, StreamState, Time};
use crate::protocol::subject::Transform;
use crate::store::{Cursor, Log};

/// A limit of the configuration, where -1 and 0 mean none.
pub fn limit(value: impl Into<i64>) -> Option<u64> {
    u64::try_from(value.into()).ok().filter(|limit| *limit > 0)
}

pub struct Stream {
    key: StreamKey,
    label: StreamLabel,
    config: StreamConfig,
    transform: Option<Transform>,
    republish: Option<Transform>,
    pub log: Log,
    pub consumers: Consumers,
    pub followers: Followers,
    /// Its origins on other servers, by [`crate::protocol::api::Source::key`].
    pub remote_origins: BTreeMap<String, RemoteOrigin>,
    cleanups: Cleanups,
    schedules: Schedules,
    batches: Batches,
    ack: AckBuffer,
    /// Messages that a consumer is done with, which retention has yet to look at.
    acknowledged: Vec<u64>,
    /// The messages before this sequence are exempt from the age limit.
    aging_from: u64,
    phase: Phase,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    /// It has been read from disk, and not polled yet.
    Loaded,
    /// It is removing and firing what fell due while it was closed. Requests wait for that.
    CatchingUp,
    Open,
}

impl Stream {
    pub fn new(
        key: StreamKey,
        id: u64,
        config: StreamConfig,
        log: Log,
        cursors: Vec<Cursor>,
        cx: &mut Context,
    ) -> Self {
        let mut stream = Self {
            key,
            label: StreamLabel { id, name: config.name.as_str().into() },
            config: StreamConfig { retention: config.retention, ..StreamConfig::default() },
            transform: None,
            republish: None,
            log,
            consumers: Consumers::default(),
            followers: Followers::default(),
            remote_origins: BTreeMap::new(),
            cleanups: Cleanups::default(),
            schedules: Schedules::default(),
            batches: Batches::default(),
            ack: AckBuffer::new(&config.name, cx.host.domain.as_deref()),
            acknowledged: Vec::new(),
            aging_from: 0,
            phase: Phase::Loaded,
        };
        if config.first_seq > 1 && stream.log.totals().last_seq == 0 {
            stream.log.skip_to(config.first_seq - 1, 0, &[]);
        }
        // The limits are applied again, since a crash can come between saving them and removing messages.
        stream.configure(config);
        stream.restore_consumers(cursors, cx);
        stream.resume_interrupted_release();
        stream
    }

    /// Also the time of its creation.
    pub fn id(&self) -> u64 {
        self.label.id
    }

    pub fn label(&self) -> &StreamLabel {
        &self.label
    }

    pub fn config(&self) -> &StreamConfig {
        &self.config
    }

    /// Takes on a configuration that has been checked. Polling applies it to the stored messages.
    pub fn configure(&mut self, config: StreamConfig) {
        self.transform =
            config.subject_transform.as_ref().and_then(|it| Transform::new(&it.src, &it.dest).ok());
        let republish = config.republish.as_ref().filter(|republish| !republish.dest.is_empty());
        self.republish = republish.and_then(|it| Transform::new(&it.src, &it.dest).ok());
        self.batches.configure(&config);
        self.log.dedupe_window = config.duplicate_window;
        let old = std::mem::replace(&mut self.config, config);
        self.queue_trimming(old.max_msgs_per_subject != self.config.max_msgs_per_subject);
        if old.retention != Retention::Interest {
            self.queue_release((0, Vec::new()));
        }
    }

    /// Goes on for the stream that this one was read back from disk to replace, after a failed commit.
    pub fn take_over_from(&mut self, old: Self) {
        self.consumers.inherit_readers(old.consumers);
        self.phase = Phase::Open;
    }

    pub fn is_opening(&self) -> bool {
        self.phase != Phase::Open
    }

    /// Whether storing a message could remove one that a follower still has to copy.
    pub fn must_wait_to_store(&self) -> bool {
        let config = &self.config;
        let has_limits = || {
            [config.max_msgs, config.max_bytes, config.max_msgs_per_subject]
                .into_iter()
                .any(|it| limit(it).is_some())
        };
        self.followers.block_removals() && (has_limits() || config.allow_rollup_hdrs)
    }

    /// Whether a commit would have anything to do.
    pub fn is_changed(&self) -> bool {
        self.log.is_changed() || self.consumers.have_changes()
    }

    /// Whether its publishers are acknowledged before the sync.
    fn is_async(&self) -> bool {
        self.config.persist_mode == PersistMode::Async
    }

    /// Whether its changes should go to disk now, and not with the next lazy commit.
    pub fn needs_prompt_commit(&self) -> bool {
        let may_gather = self.is_async() && self.consumers.is_empty();
        self.log.batch_size() > if may_gather { MAX_UNCOMMITTED / 4 } else { 0 }
    }

    pub fn has_unsynced_records(&self) -> bool {
        self.log.batch_size() > 0 || self.consumers.have_changes()
    }

    pub fn note_committed(&mut self) {
        self.log.committed();
        self.schedules.uncommitted = 0;
        self.consumers.note_committed();
    }

    /// Does a slice of whatever is due, and gives when to call again.
    pub fn poll(&mut self, cx: &mut Context) -> Option<i64> {
        cx.turn.spend(1);
        if self.phase == Phase::Loaded {
            self.report_unreadable_consumers(cx);
            self.start_catching_up(cx);
            self.phase = Phase::CatchingUp;
        }
        let abandoning = self.poll_batches(cx);
        let cleanup = self.poll_cleanups(cx);
        let removal = earliest([cleanup, self.expire(cx)]);
        let mut firing = None;
        // A schedule that is on its way out must not fire first.
        if removal.is_none_or(|due| due > cx.now) {
            if self.config.allow_msg_schedules {
                firing = self.poll_schedules(cx);
            }
            if self.has_caught_up() {
                self.phase = Phase::Open;
            }
        }
        if self.phase == Phase::Open {
            self.poll_consumers(cx);
        }
        self.report_damage(cx);
        let consumers = self.consumers.schedule.deadline(cx.now);
        let copying = self.followers.take_was_woken().then_some(cx.now);
        earliest([removal, firing, abandoning, copying, self.cleanup_deadline(cx.now), consumers])
    }

    /// Damage removes messages behind the consumers' backs, and can bring removed ones back.
    fn report_damage(&mut self, cx: &mut Context) {
        let notices = self.log.take_notices();
        if !notices.is_empty() {
            self.recount_consumers();
            self.queue_trimming(true);
        }
        notices.iter().for_each(|notice| cx.notify(&self.label.name, notice));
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
