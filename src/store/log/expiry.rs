//! Messages with a time to live of their own. Each index lists its messages in order of expiry, so
//! the queue in memory has only an entry for each segment.

use std::collections::BTreeSet;

use super::Log;
use crate::store::record::FileId;
use crate::store::search::Found;
use crate::store::segment::Segment;

/// The segments, by their `next_expiry`.
#[derive(Default)]
pub(super) struct Queue(BTreeSet<(i64, FileId)>);

impl Queue {
    pub fn of(segments: &[Segment]) -> Self {
        Self(segments.iter().filter_map(|it| Some((it.next_expiry?, it.file))).collect())
    }
}

impl Log {
    /// When the message's own time to live ends.
    pub fn expiry_of(&mut self, seq: u64) -> Option<i64> {
        let found = self.mending(|log| log.locate(seq))??;
        Some(found.row.expires).filter(|expires| *expires != 0)
    }

    /// The time and sequence of the message whose time to live ends first.
    pub fn first_expiry(&mut self) -> Option<(i64, u64)> {
        self.mending(Self::find_first_expiry)?
    }

    fn find_first_expiry(&mut self) -> Found<Option<(i64, u64)>> {
        while let Some(&(time, file)) = self.expiring.0.first() {
            let Some(at) = self.segment_in(file) else {
                self.expiring.0.pop_first();
                continue;
            };
            let first = self.segments[at].first_to_expire(&mut self.files)?;
            if let Some(row) = first.filter(|row| row.expires == time) {
                return Ok(Some((time, row.seq)));
            }
            self.segments[at].next_expiry = first.map(|row| row.expires);
            self.requeue(at, Some(time));
        }
        Ok(None)
    }

    /// Moves a segment whose `next_expiry` was `before`.
    pub(super) fn requeue(&mut self, at: usize, before: Option<i64>) {
        let Segment { next_expiry, file, .. } = self.segments[at];
        if next_expiry != before {
            before.map(|time| self.expiring.0.remove(&(time, file)));
            self.expiring.0.extend(next_expiry.map(|time| (time, file)));
        }
    }
}
