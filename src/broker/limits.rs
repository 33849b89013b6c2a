//! Every bound of the broker, with its reason. `docs/serving.md` lists them for users.

pub use crate::protocol::api::SECOND;

pub const MILLISECOND: i64 = SECOND / 1000;

pub const MAX_SUBSCRIPTIONS_PER_CLIENT: usize = 100_000;
/// Requests that one client may still respond to, by `allow_responses`. Past it, the oldest lapses.
pub const MAX_AWAITED_RESPONSES: usize = 500_000;
/// Bytes queued for a client before it is cut off as a slow consumer, beyond one payload.
pub const MAX_QUEUED_PER_CLIENT: usize = 32 << 20;
/// Bytes queued for a client at which consumers pause, and publishers are slowed.
pub const CONGESTED: usize = 512 << 10;
/// Bytes waiting for a commit at which publishers are slowed.
pub const MAX_UNCOMMITTED: usize = 2 << 20;
/// Subjects, filters, sources or transforms in one list, which are compared in pairs.
pub const MAX_LIST: usize = 2048;
/// Bytes in one answer to a batched direct get, well under what a client may have queued.
pub const MAX_DIRECT_BATCH: usize = 16 << 20;
/// Lost sequences listed in a stream's info; `store verify` gives them all, as ranges.
pub const MAX_LOST_LISTED: usize = 10_000;
/// Deleted sequences listed in a stream's info.
pub const MAX_DELETED_LISTED: usize = 1_000_000;
/// Bytes in one atomic batch, which is stored in one step: the largest payload, with some to spare.
pub const MAX_ATOMIC_BATCH_BYTES: usize = 65 << 20;
/// Bytes in all the atomic batches that wait in memory for their last message.
pub const MAX_ATOMIC_BYTES: usize = 256 << 20;
/// Snapshots and restores under way at once. Each holds a few megabytes.
pub const MAX_BACKUPS: usize = 64;
/// Sequences stay below this, so that no sum of two can overflow.
pub const MAX_SEQUENCE: u64 = 1 << 62;

/// Messages removed, or items listed, by one slice of a large request: a few milliseconds of work.
pub const SLICE: usize = 512;
/// Steps of work after which other clients are served. See `Turn`.
pub const STEPS_PER_TURN: usize = 8 * SLICE;

/// How long a change that nobody waits on, such as an unconfirmed ack, may stay unsynced.
pub const LAZY_COMMIT: i64 = 20 * MILLISECOND;
/// How long after a disk error the disk is left alone.
pub const DISK_RETRY: i64 = 250 * MILLISECOND;
/// How long a snapshot or a restore waits for its client to go on.
pub const BACKUP_STALL: i64 = 30 * SECOND;

/// How far the clock can be moved in all, which keeps every time well within 64 bits.
pub const MAX_CLOCK_LEAD: i64 = 100 * 365 * 86_400 * SECOND;
/// How long a jump of the clock waits for a reader to answer a delivery.
pub const DEFAULT_READER_WAIT: i64 = 100 * MILLISECOND;
pub const MAX_READER_WAIT: i64 = 60 * SECOND;

// These are nats-server's, and clients rely on them.
pub const MAX_DESCRIPTION: usize = 4096;
pub const MAX_METADATA: usize = 128 << 10;
pub const MAX_HEADERS: usize = 65_535;
pub const NAMES_PER_PAGE: usize = 1024;
pub const INFOS_PER_PAGE: usize = 256;
pub const SUBJECTS_PER_PAGE: usize = 100_000;
pub const MAX_DIRECT_SUBJECTS: usize = 1024;
pub const MAX_BATCH_ID: usize = 64;
/// How long a batch may go without a message.
pub const BATCH_TIMEOUT: i64 = 10 * SECOND;
/// Messages in one atomic batch.
pub const MAX_ATOMIC_BATCH: u64 = 1000;
pub const MAX_ATOMIC_BATCHES_PER_STREAM: usize = 50;
pub const MAX_ATOMIC_BATCHES: usize = 1000;
pub const MAX_FAST_BATCHES_PER_STREAM: usize = 1000;
pub const MAX_FAST_BATCHES: usize = 50_000;
