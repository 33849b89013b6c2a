//! Reading and writing the keys of a key-value bucket.

use std::collections::BTreeMap;
use std::time::Duration;

use bytes::Bytes;
use futures_util::{StreamExt, TryStreamExt, stream};

use super::entry::{Entry, OPERATION};
use super::{Bucket, BucketKind, EXPECTED_REVISION, ROLLUP};
use crate::client::{Connection, Purge};
use crate::error::{Error, Kind, Result};
use crate::jobs::read::{Start, scan};
use crate::output::units;
use crate::protocol::message::{Headers, Message};

/// Purges under way at once, so that one disk sync covers several.
const PARALLEL_PURGES: usize = 32;

pub struct Keys<'a> {
    pub(super) connection: &'a Connection,
    pub bucket: Bucket,
}

impl<'a> Keys<'a> {
    pub async fn open(connection: &'a Connection, name: &str) -> Result<Self> {
        Ok(Self { connection, bucket: Bucket::open(connection, BucketKind::KeyValue, name).await? })
    }

    /// A mirror takes no writes, so as in other clients they go to the bucket that it copies.
    pub async fn open_to_write(connection: &'a Connection, name: &str) -> Result<Self> {
        let keys = Self::open(connection, name).await?;
        match &keys.bucket.stream.config.mirror {
            None => Ok(keys),
            Some(mirror) if mirror.external.is_none() => {
                Self::open(connection, keys.origin()).await
            }
            Some(_) => Err(Error::usage(format!("bucket {name} mirrors one in another domain"))
                .hint(format!("write to bucket {}, with --js-domain", keys.origin()))),
        }
    }

    /// The bucket whose name the stored subjects carry.
    fn origin(&self) -> &str {
        let mirror = self.bucket.stream.config.mirror.as_ref();
        let origin = mirror.filter(|mirror| mirror.subject_transforms.is_empty());
        origin
            .and_then(|it| BucketKind::KeyValue.bucket_name(&it.name))
            .unwrap_or(&self.bucket.name)
    }

    pub fn subject(&self, key: &str) -> String {
        format!("$KV.{}.{key}", self.origin())
    }

    /// The key's last entry, which may mark its removal.
    pub(super) async fn last(&self, key: &str) -> Result<Option<Entry>> {
        Ok(self.last_message(key).await?.as_ref().map(Entry::new))
    }

    async fn last_message(&self, key: &str) -> Result<Option<Message>> {
        // Not a direct get, which a replica that is behind may answer.
        self.connection.last_message(self.bucket.stream_name(), &self.subject(key)).await
    }

    fn live(&self, key: &str, entry: Option<Entry>) -> Result<Entry> {
        let not_found = |what| Err(self.bucket.not_found(self.connection, what));
        match entry {
            Some(entry) if entry.is_live() => Ok(entry),
            Some(marker) => {
                not_found(format!("key {key} (removed at revision {})", marker.revision))
            }
            None => not_found(format!("key {key}")),
        }
    }

    pub async fn get(&self, key: &str) -> Result<Entry> {
        self.live(key, self.last(key).await?)
    }

    pub async fn get_revision(&self, key: &str, revision: u64) -> Result<Entry> {
        self.message(key, Some(revision)).await.map(|message| Entry::new(&message))
    }

    /// The message that holds a key's value, at `revision` or else at its last.
    pub async fn message(&self, key: &str, revision: Option<u64>) -> Result<Message> {
        let message = match revision {
            Some(revision) => self.connection.message(self.bucket.stream_name(), revision).await?,
            None => self.last_message(key).await?,
        };
        match (message.as_ref().map(Entry::new).filter(|entry| entry.key == key), revision) {
            (None, Some(revision)) => Err(self
                .bucket
                .not_found(self.connection, format!("revision {revision} of key {key}"))
                .hint(format!("`natsy kv history {} {key}` lists them", self.bucket.name))),
            (entry, _) => self.live(key, entry).map(|_| message.unwrap_or_default()),
        }
    }

    /// The kept revisions, oldest first. There is at least one.
    pub async fn history(&self, key: &str, values: bool) -> Result<Vec<Entry>> {
        let mut entries = Vec::new();
        let keep = |message| entries.push(Entry::new(&message));
        scan(self.connection, &self.bucket.stream, &self.subject(key), Start::All, values, keep)
            .await?;
        if entries.is_empty() {
            self.live(key, None)?;
        }
        Ok(entries)
    }

    /// The last entry of each key that matches, markers included, by key.
    pub async fn latest(&self, pattern: &str, values: bool) -> Result<Vec<Entry>> {
        let mut entries = BTreeMap::new();
        let keep = |message| {
            let entry = Entry::new(&message);
            entries.insert(message.subject, entry);
        };
        let filter = self.subject(pattern);
        scan(self.connection, &self.bucket.stream, &filter, Start::LastPerSubject, values, keep)
            .await?;
        Ok(entries.into_values().collect())
    }

    pub(super) async fn write(&self, key: &str, headers: Headers, value: Bytes) -> Result<u64> {
        // Servers keep `$KV` within its domain, and take it from outside under the API's prefix.
        let routed = self.connection.api_subject(&self.subject(key));
        let subject = routed.strip_prefix("$JS.API.").unwrap_or(&routed).into();
        self.bucket.store(self.connection, subject, headers, value).await
    }

    pub(super) fn lifetime(&self, ttl: Option<Duration>) -> Result<Headers> {
        let (mut headers, name) = (Headers::default(), &self.bucket.name);
        match ttl {
            Some(_) if !self.bucket.stream.config.allow_msg_ttl => {
                return Err(Error::usage(format!(
                    "bucket {name} does not allow a TTL for each key"
                ))
                .hint(format!("allow it: natsy kv edit {name} --marker-ttl 1m")));
            }
            Some(ttl) => {
                let config = &self.bucket.stream.config;
                let shortest = config.subject_delete_marker_ttl;
                if config.max_msgs_per_subject != 1 && (ttl.as_nanos() as i128) < shortest.into() {
                    let shortest = units::nanos(shortest);
                    self.connection.note(format!("It will last {shortest}: in a bucket with history, nothing expires sooner than the marker TTL"));
                }
                headers.push("Nats-TTL", format!("{}s", ttl.as_secs()));
            }
            None => {}
        }
        Ok(headers)
    }

    /// Gives the new revision, as do the other writes.
    pub async fn put(&self, key: &str, value: Bytes) -> Result<u64> {
        self.write(key, Headers::default(), value).await
    }

    /// Writes only if the key has no value.
    pub async fn create(&self, key: &str, value: Bytes, ttl: Option<Duration>) -> Result<u64> {
        let lifetime = self.lifetime(ttl)?;
        let mut last = self.last(key).await?;
        loop {
            let revision = last.as_ref().map_or(0, |entry| entry.revision);
            if last.is_some_and(|entry| entry.is_live()) {
                let message = format!("key {key} exists, at revision {revision}");
                return Err(
                    Error::new(Kind::Conflict, message).hint("`natsy kv put` overwrites it")
                );
            }
            let mut headers = lifetime.clone();
            headers.push(EXPECTED_REVISION, revision.to_string());
            let lost = match self.write(key, headers, value.clone()).await {
                Err(error) if error.kind == Kind::Conflict => error,
                written => return written,
            };
            last = self.last(key).await?;
            if last.as_ref().map_or(0, |entry| entry.revision) == revision {
                return Err(lost);
            }
        }
    }

    /// Writes only if the key is still at `revision`.
    pub async fn update(&self, key: &str, value: Bytes, revision: u64) -> Result<u64> {
        let mut headers = Headers::default();
        headers.push(EXPECTED_REVISION, revision.to_string());
        match self.write(key, headers, value).await {
            Err(error) if error.kind == Kind::Conflict => {
                let current = self.get(key).await?.revision;
                Err(error
                    .reworded(format!("key {key} is at revision {current}, not {revision}"))
                    .hint("read it again with `natsy kv get`, and retry"))
            }
            written => written,
        }
    }

    /// Marks the key as deleted, and keeps its history.
    pub async fn delete(&self, key: &str) -> Result<u64> {
        let mut headers = Headers::default();
        headers.push(OPERATION, "DEL");
        self.write(key, headers, Bytes::new()).await
    }

    /// Replaces the key's history with a marker, which lasts for `ttl`.
    pub async fn purge(&self, key: &str, ttl: Option<Duration>) -> Result<u64> {
        let mut headers = self.lifetime(ttl)?;
        headers.push(OPERATION, "PURGE");
        headers.push(ROLLUP, "sub");
        self.write(key, headers, Bytes::new()).await
    }

    /// Removes the history of deleted keys, and the markers that `is_spent`. Gives how many entries
    /// went. A key that is written meanwhile keeps its new value.
    pub async fn compact(&self, is_spent: impl Fn(&Entry) -> bool) -> Result<u64> {
        let mut markers = self.latest(">", false).await?;
        markers.retain(|entry| !entry.is_live() && self.check_nameable(entry));
        let purges = stream::iter(markers).map(async |marker| {
            let (subject, end) =
                (self.subject(&marker.key), marker.revision + u64::from(is_spent(&marker)));
            // To a server, "before sequence 1" means everything.
            if end == 1 {
                return Ok(0);
            }
            let purge = Purge { filter: Some(&subject), seq: Some(end), keep: None };
            self.connection.purge_stream(self.bucket.stream_name(), &purge).await
        });
        purges
            .buffer_unordered(PARALLEL_PURGES)
            .try_fold(0, async |sum, purged| Ok(sum + purged))
            .await
    }
}
