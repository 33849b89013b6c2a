//! The limits that a server's configuration puts on JetStream. Errors and texts are nats-server's.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::errors::{ApiResult, invalid_config_if, refuse_if};
use crate::protocol::api::{ApiError, ConsumerConfig, Storage, StreamConfig};
use crate::protocol::go_duration;

/// A limit in bytes for each kind of storage.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Space {
    pub memory: Option<u64>,
    pub file: Option<u64>,
}

impl Space {
    fn of(self, storage: Storage) -> Option<u64> {
        if storage == Storage::Memory { self.memory } else { self.file }
    }
}

/// The server's and the account's. Where both have one, the lower holds.
#[derive(Debug, Clone, Default)]
pub struct JetStreamLimits {
    pub server: Space,
    pub account: Space,
    /// On the `max_bytes` of a stream.
    pub each_stream: Space,
    pub requires_max_bytes: bool,
    pub max_streams: Option<u64>,
    /// For each stream.
    pub max_consumers: Option<u64>,
    /// For each stream, where neither it nor the account has a limit.
    pub default_max_consumers: Option<u64>,
    pub server_max_ack_pending: Option<u64>,
    pub account_max_ack_pending: Option<u64>,
    pub max_request_batch: Option<u64>,
    pub duplicate_window: Option<i64>,
}

fn lower(first: Option<u64>, second: Option<u64>) -> Option<u64> {
    first.into_iter().chain(second).min()
}

fn is_over(value: i64, limit: Option<u64>) -> bool {
    limit.is_some_and(|limit| value > 0 && value as u64 > limit)
}

impl JetStreamLimits {
    /// The account's, as its info shows them.
    pub fn describe(&self) -> Value {
        let shown = |limit: Option<u64>| limit.map_or(-1, |limit| limit as i64);
        json!({
            "max_memory": shown(self.account.memory),
            "max_storage": shown(self.account.file),
            "max_streams": shown(self.max_streams),
            "max_consumers": shown(self.max_consumers),
            "max_ack_pending": shown(self.account_max_ack_pending),
            "memory_max_stream_bytes": shown(self.each_stream.memory),
            "storage_max_stream_bytes": shown(self.each_stream.file),
            "max_bytes_required": self.requires_max_bytes,
        })
    }

    /// Checks a stream's completed settings. A dedupe window that it did not ask for is shortened.
    pub(super) fn check_stream(
        &self,
        config: &mut StreamConfig,
        chose_window: bool,
    ) -> ApiResult<()> {
        if let Some(longest) = self.duplicate_window.filter(|it| config.duplicate_window > *it) {
            let limit = go_duration::format(longest);
            let why =
                format_args!("duplicates window can not be larger then server limit of {limit}");
            invalid_config_if(chose_window, why)?;
            config.duplicate_window = longest;
        }
        refuse_if(
            self.requires_max_bytes && config.max_bytes <= 0,
            ApiError::STREAM_MAX_BYTES_REQUIRED,
            "account requires a stream config to have max bytes set",
        )?;
        refuse_if(
            is_over(config.max_bytes, self.each_stream.of(config.storage)),
            ApiError::STREAM_MAX_BYTES_EXCEEDED,
            "stream max bytes exceeds account limit max stream bytes",
        )
    }

    /// Checks that there is room for a stream beside the `others`, which are given as their storage
    /// and `max_bytes`. `old_max_bytes` is the stream's own, if it exists.
    pub(super) fn check_reservation(
        &self,
        config: &StreamConfig,
        old_max_bytes: Option<i64>,
        others: impl Iterator<Item = (Storage, i64)> + Clone,
    ) -> ApiResult<()> {
        let is_full = self.max_streams.is_some_and(|most| others.clone().count() as u64 >= most);
        let why = "maximum number of streams reached";
        refuse_if(is_full && old_max_bytes.is_none(), ApiError::MAXIMUM_STREAMS_LIMIT, why)?;
        let has_too_many = is_over(config.max_consumers, self.max_consumers);
        refuse_if(
            has_too_many,
            ApiError::MAXIMUM_CONSUMERS_LIMIT,
            "maximum consumers limit reached",
        )?;
        let room = lower(self.server.of(config.storage), self.account.of(config.storage));
        if room.is_none() || old_max_bytes.is_some_and(|old| config.max_bytes <= old) {
            return Ok(());
        }
        let alike = others.filter(|(storage, _)| *storage == config.storage);
        let reserved =
            alike.fold(config.max_bytes.max(1), |sum, it| sum.saturating_add(it.1.max(0)));
        let (err_code, kind) = match config.storage {
            Storage::Memory => (ApiError::MEMORY_RESOURCES_EXCEEDED, "memory"),
            _ => (ApiError::STORAGE_RESOURCES_EXCEEDED, "storage"),
        };
        refuse_if(
            is_over(reserved, room),
            err_code,
            format_args!("insufficient {kind} resources available"),
        )
    }

    /// How many consumers a stream with the limit `own` may have.
    pub(super) fn consumers_allowed(&self, own: Option<u64>) -> Option<u64> {
        lower(own, self.max_consumers).or(self.default_max_consumers)
    }

    /// Checks a consumer's completed settings. What it left to a default is brought within the limits.
    pub(super) fn check_consumer(
        &self,
        config: &mut ConsumerConfig,
        chose_pending: bool,
    ) -> ApiResult<()> {
        if let Some(most) = self.max_request_batch.filter(|_| !config.is_push()) {
            let why = format_args!("consumer max request batch exceeds server limit of {most}");
            refuse_if(
                is_over(config.max_batch, Some(most)),
                ApiError::CONSUMER_MAX_REQUEST_BATCH_EXCEEDED,
                why,
            )?;
            if config.max_batch == 0 {
                config.max_batch = most as i64;
            }
        }
        for most in
            [self.server_max_ack_pending, self.account_max_ack_pending].into_iter().flatten()
        {
            if is_over(config.max_ack_pending, Some(most)) {
                let why = format_args!("consumer max ack pending exceeds system limit of {most}");
                refuse_if(chose_pending, ApiError::CONSUMER_MAX_PENDING_ACK_EXCESS, why)?;
                config.max_ack_pending = most as i64;
            }
        }
        Ok(())
    }
}

/// The bytes that the streams hold. It is kept only where there is a limit on them.
pub struct Usage {
    server: Space,
    account: Space,
    by_stream: BTreeMap<u64, (Storage, u64)>,
    in_memory: u64,
    in_files: u64,
}

impl Usage {
    pub fn for_limits(limits: &JetStreamLimits) -> Option<Box<Self>> {
        let (server, account, by_stream) = (limits.server, limits.account, BTreeMap::new());
        let is_limited = server != Space::default() || account != Space::default();
        is_limited.then(|| Box::new(Self { server, account, by_stream, in_memory: 0, in_files: 0 }))
    }

    fn total(&mut self, storage: Storage) -> &mut u64 {
        if storage == Storage::Memory { &mut self.in_memory } else { &mut self.in_files }
    }

    /// Notes what the stream with this id holds now.
    pub fn record(&mut self, stream: u64, storage: Storage, bytes: u64) {
        let old = self.by_stream.insert(stream, (storage, bytes));
        old.inspect(|(storage, bytes)| *self.total(*storage) -= bytes);
        *self.total(storage) += bytes;
    }

    pub fn forget(&mut self, stream: u64) {
        self.by_stream.remove(&stream).inspect(|(storage, bytes)| *self.total(*storage) -= bytes);
    }

    /// As in nats-server, one message may go past the server's limit, and none past the account's.
    pub fn check_room(&mut self, storage: Storage, size: u64) -> ApiResult<()> {
        let used = *self.total(storage);
        let is_full = self.server.of(storage).is_some_and(|most| used > most);
        refuse_if(is_full, ApiError::INSUFFICIENT_RESOURCES, "insufficient resources")?;
        let is_full = self.account.of(storage).is_some_and(|most| used + size > most);
        refuse_if(
            is_full,
            ApiError::ACCOUNT_RESOURCES_EXCEEDED,
            "resource limits exceeded for account",
        )
    }
}
