//! When a checkpoint is due, and how much room it will need.

use super::Log;

/// Offsets are 32 bits, which leaves room for the batch that crosses this size.
const LARGEST_SEGMENT: u64 = 1 << 30;
/// What replaying one removal costs, in bytes of replayed log.
const REMOVAL_COST: u64 = 32;
/// The same for a subject that a command has to find on disk.
const COLD_SUBJECT_COST: u64 = 1024;
/// A record's bytes past this many count a quarter, so that large messages, which replay quickly,
/// do not spend the disk's time on checkpoints.
const BULK_FROM: usize = 1024;
/// Bytes of a checkpoint for a message that waits for its acknowledgement.
const PENDING_SIZE: u64 = 8;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Urgency {
    #[default]
    None,
    Soon,
    /// A reply says that it has happened, so it is part of the very next commit.
    Awaited,
}

/// What has piled up since the last checkpoint.
#[derive(Default)]
pub(super) struct Schedule {
    pub urgency: Urgency,
    /// Bytes of the last checkpoint.
    pub last_size: u64,
    /// Block files with lower numbers are those that it refers to.
    pub first_new_file: u64,
    pub has_new_files: bool,
    /// Commits that have done part of the next checkpoint's work ahead of it.
    pub early_steps: u32,
    pub removals: u64,
    /// Bytes of the tail that are in large messages.
    bulk: u64,
    /// Bytes of sealed segments that have no live message.
    pub dead_bytes: u64,
    /// How many more messages wait for an acknowledgement.
    pub new_pending: i64,
    /// After one that had no room, the replay cost at which to try again.
    retry_at: u64,
    /// Bytes that the stream's own reserve was last asked to hold, and how often the store's had
    /// been spent by then.
    reserved: Option<(u64, u64)>,
}

impl Schedule {
    pub fn after(last_size: usize, first_new_file: u64) -> Self {
        Self { last_size: last_size as u64, first_new_file, ..Self::default() }
    }

    pub fn ask(&mut self, urgency: Urgency) {
        self.urgency = self.urgency.max(urgency);
    }

    pub fn note_record(&mut self, length: usize) {
        self.bulk += length.saturating_sub(BULK_FROM) as u64;
    }
}

impl Log {
    /// Whether a consumer with so many pending messages may be given another. On a full disk,
    /// deliveries must leave the room that their acknowledgements need.
    pub fn has_room_for_pending(&self, pending: usize) -> bool {
        pending < self.files.sizes.pending_on_a_full_disk() || !self.files.reserve.is_disk_full()
    }

    /// What replaying the tail would take, in bytes of small messages.
    fn replay_cost(&self) -> u64 {
        u64::from(self.tail().length).saturating_sub(self.schedule.bulk / 4 * 3)
            + self.schedule.removals * REMOVAL_COST
    }

    fn is_due_at(&self, most: u64) -> bool {
        let (cost, schedule) = (self.replay_cost(), &self.schedule);
        let is_emptied =
            schedule.removals > 0 && self.totals.messages == 0 && self.segments.len() > 1;
        let has_grown = cost >= most
            || self.subjects.newly_changed() >= self.files.sizes.changed_subjects()
            || u64::from(self.tail().length) >= LARGEST_SEGMENT;
        schedule.urgency > Urgency::None
            || schedule.dead_bytes >= (most / 2).max(1)
            || cost >= schedule.retry_at && (has_grown || is_emptied)
    }

    /// Checkpoints are spaced by their own size, so that a stream with many consumers or pending
    /// messages does not spend its time on them.
    pub(super) fn is_checkpoint_due(&self) -> bool {
        self.is_due_at(u64::from(self.files.sizes.segment).max(self.schedule.last_size * 4))
    }

    /// Whether the next open would be slow without one.
    pub(super) fn is_due_at_closing(&self) -> bool {
        let most = u64::from(self.files.sizes.segment) / 64 + self.schedule.last_size / 4;
        let cold = if self.subjects.has_runs() { self.subjects.newly_changed() as u64 } else { 0 };
        let is_untidy = !self.files.retired.is_empty() && self.schedule.retry_at == 0;
        is_untidy || self.is_due_at(most.saturating_sub(cold * COLD_SUBJECT_COST))
    }

    /// On a full disk they come often, because each frees the acknowledgements written since the last.
    pub(super) fn is_due_on_a_full_disk(&self) -> bool {
        self.is_due_at(self.full_disk_interval())
    }

    fn full_disk_interval(&self) -> u64 {
        u64::from(self.files.sizes.segment) / 128 + self.schedule.last_size
    }

    /// Puts off a checkpoint that has no room. If files are being freed, the next commit tries again.
    pub(super) fn postpone_checkpoint(&mut self, frees_files: bool) {
        self.schedule.retry_at = self.replay_cost() + self.full_disk_interval();
        self.schedule.urgency = if frees_files { Urgency::Soon } else { Urgency::None };
        self.schedule.dead_bytes = 0;
    }

    /// Whether the disk has room again for the store's reserve, and for this stream's.
    pub(super) fn reclaim_reserves(&mut self) -> bool {
        if self.files.reserve.claim().is_ok()
            && let Some(size) = self.resize_reserve()
        {
            self.files.reserve.hold_for_stream(&self.files.folder, size);
        }
        self.files.reserve.is_held()
    }

    /// The size that the stream's own reserve should change to, if it should. It has to last for
    /// two copies of a checkpoint, the log up to the next, and a bit for each message removed.
    pub(super) fn resize_reserve(&mut self) -> Option<u64> {
        let schedule = &mut self.schedule;
        let state = schedule.last_size + schedule.new_pending.max(0) as u64 * PENDING_SIZE;
        let needed = state * 4 + self.totals.messages + self.ids.unsaved_size() as u64;
        // A small stream makes do with the store's.
        let needed = if needed < self.files.sizes.reserve() as u64 / 4 { 0 } else { needed };
        let times_spent = self.files.reserve.times_spent();
        let is_settled = match schedule.reserved {
            Some((reserved, times)) => needed <= reserved && times == times_spent,
            None => needed == 0 && schedule.last_size == 0,
        };
        if is_settled || !self.files.reserve.is_held() {
            return None;
        }
        let size = needed + needed / 2;
        schedule.reserved = Some((size, times_spent));
        Some(size)
    }
}
