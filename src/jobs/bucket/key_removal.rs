//! Deleting or purging all the keys that match a pattern.

use std::time::Duration;

use bytes::Bytes;

use super::entry::{Entry, OPERATION, Operation};
use super::{EXPECTED_REVISION, Keys, ROLLUP};
use crate::error::{Kind, Result, quoted};
use crate::jobs::manage::removal::{Item, Progress, remove_each};
use crate::protocol::subject;

/// Writes under way at once, so that one disk sync covers many.
const PARALLEL_WRITES: usize = 256;

/// Whether `operation` has nothing left to do to a key whose last entry is this.
fn is_done(operation: Operation, last: &Entry) -> bool {
    last.operation == operation || last.operation == Operation::Purge
}

impl Keys<'_> {
    /// The keys that match and that `operation` would change.
    pub async fn find_removable(&self, pattern: &str, operation: Operation) -> Result<Vec<Item>> {
        let mut entries = self.latest(pattern, false).await?;
        entries.retain(|entry| !is_done(operation, entry) && self.check_nameable(entry));
        let items = entries.into_iter().map(|entry| {
            let state = if entry.is_live() { "revision" } else { "deleted at revision" };
            let detail = format!("{state} {}", entry.revision);
            Item { name: entry.key, detail, version: entry.revision }
        });
        Ok(items.collect())
    }

    /// Another program can store a wildcard as a key, and removing that would take other keys too.
    pub(super) fn check_nameable(&self, entry: &Entry) -> bool {
        let is_nameable = subject::check_literal(&self.subject(&entry.key)).is_ok();
        if !is_nameable {
            let key = quoted(&entry.key);
            self.connection.note(format!("Key {key} is kept, since no purge can name it alone"));
        }
        is_nameable
    }

    /// Leaves a marker for each key that is still at the revision listed. A purge's lasts for `ttl`.
    pub async fn remove_all(
        &self,
        items: &[Item],
        operation: Operation,
        ttl: Option<Duration>,
    ) -> Result<Progress> {
        let mut marker = self.lifetime(ttl)?;
        if operation == Operation::Purge {
            marker.push(OPERATION, "PURGE");
            marker.push(ROLLUP, "sub");
        } else {
            marker.push(OPERATION, "DEL");
        }
        let remove = async |Item { name, version, .. }: &Item| {
            let mut headers = marker.clone();
            headers.push(EXPECTED_REVISION, version.to_string());
            match self.write(name, headers, Bytes::new()).await {
                // It may be this very marker, from a try whose answer was lost.
                Err(error) if error.kind == Kind::Conflict => {
                    Ok(self.last(name).await?.is_none_or(|last| is_done(operation, &last)))
                }
                written => written.map(|_| true),
            }
        };
        Ok(remove_each(self.connection, items, PARALLEL_WRITES, remove).await)
    }

    /// How many revisions these keys have, which all match `pattern`.
    pub async fn count_revisions(&self, pattern: &str, items: &[Item]) -> Result<u64> {
        let (stream, filter) = (self.bucket.stream_name(), self.subject(pattern));
        let counts = self.connection.subject_counts(stream, &filter).await?;
        Ok(items.iter().filter_map(|item| counts.get(&self.subject(&item.name))).sum())
    }
}
