//! nats-server's snapshot and restore API, in which a stream travels as chunks of an archive.

pub mod restore;
pub mod snapshot;

use std::collections::{BTreeMap, VecDeque};

use restore::Restore;
use snapshot::Snapshot;

use crate::broker::Broker;
use crate::broker::errors::{ApiResult, refuse_if};
use crate::broker::limits::MAX_BACKUPS;
use crate::broker::schedule::earliest;
use crate::protocol::api::ApiError;

/// Letters in the part of a subject that tells one snapshot or restore from another.
const ID_LENGTH: usize = 22;
/// Reading and compressing this many bytes, or the reverse, is one step of a turn.
const BYTES_PER_STEP: usize = 512;
const STEPS_PER_CONSUMER: usize = 64;

/// The snapshots and restores that are under way.
#[derive(Default)]
pub struct Backups {
    snapshots: VecDeque<Snapshot>,
    restores: BTreeMap<String, Restore>,
}

impl Backups {
    /// When the first of them has waited too long for its client.
    pub fn deadline(&self) -> Option<i64> {
        let snapshots = self.snapshots.iter().map(|snapshot| Some(snapshot.deadline));
        earliest(snapshots.chain(self.restores.values().map(|restore| Some(restore.deadline))))
    }

    fn check_room(&self, err_code: u16) -> ApiResult<()> {
        let restores = self.restores.values().filter(|restore| !restore.has_failed());
        let why = format_args!("{MAX_BACKUPS} snapshots and restores are under way already");
        refuse_if(self.snapshots.len() + restores.count() >= MAX_BACKUPS, err_code, why)
    }
}

impl Broker {
    pub(in crate::broker) fn poll_backups(&mut self) {
        snapshot::poll(self);
        restore::end_stalled(self);
    }

    /// Ends the snapshots and the restore of a stream that has been deleted, or has failed.
    pub(in crate::broker) fn fail_backups(&mut self, stream: u64, error: &ApiError) {
        snapshot::fail_all_of(self, stream, error);
        restore::fail_one_of(self, stream, error);
    }
}
