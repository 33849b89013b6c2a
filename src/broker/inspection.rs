//! What monitoring may see of streams and consumers. Each call is short, so that the caller can let
//! clients in between.

use super::errors::ApiResult;
use super::handlers::{describe_consumer, describe_stream};
use super::{API_LEVEL, Broker};
use crate::protocol::api::{ConsumerInfo, Storage, StreamInfo};
use crate::protocol::monitor::ApiUsage;

pub struct StreamFigures {
    pub storage: Storage,
    pub messages: u64,
    pub bytes: u64,
    /// Its limit on bytes, or zero.
    pub reserved: u64,
    pub consumers: u64,
    /// Why its last commit failed, if it did.
    pub write_error: Option<String>,
}

impl Broker {
    pub fn store_folder(&self) -> String {
        self.streams.store().path().display().to_string()
    }

    /// Of applications, and not of the store's owner.
    pub fn api_usage(&self) -> ApiUsage {
        ApiUsage { level: API_LEVEL, ..self.api_usage.of_applications() }
    }

    /// Fails while the disk is too full for new messages.
    pub fn check_room(&mut self) -> ApiResult<()> {
        self.streams.check_room(self.context.now)
    }

    pub fn stream_names(&self) -> Vec<String> {
        self.streams.listed().map(|key| self.streams.name(key).into()).collect()
    }

    /// `None` if there is no such stream. One that is open is not woken.
    pub fn stream_figures(&mut self, name: &str) -> Option<ApiResult<StreamFigures>> {
        let key = self.streams.find_listed(name)?;
        if self.streams.get(key).is_none()
            && let Err(error) = self.stream(key)
        {
            return Some(Err(error));
        }
        let stream = self.streams.get(key)?;
        let (config, totals) = (stream.config(), stream.log.totals());
        Some(Ok(StreamFigures {
            storage: config.storage,
            messages: totals.messages,
            bytes: totals.bytes,
            reserved: config.max_bytes.max(0).unsigned_abs(),
            consumers: stream.consumers.len() as u64,
            write_error: self.streams.write_error(key).map(ToString::to_string),
        }))
    }

    pub fn stream_info(&mut self, name: &str) -> Option<ApiResult<StreamInfo>> {
        Some(describe_stream(self, self.streams.find_listed(name)?))
    }

    /// Of a stream that is open.
    pub fn consumer_names(&self, stream: &str) -> Vec<String> {
        let stream = self.streams.find_listed(stream).and_then(|key| self.streams.get(key));
        stream.iter().flat_map(|stream| stream.consumers.names().cloned()).collect()
    }

    /// `None` if its unread messages are not counted yet. Each call counts some more.
    pub fn consumer_info(&mut self, stream: &str, name: &str) -> ApiResult<Option<ConsumerInfo>> {
        let key = self.streams.find_listed(stream).ok_or_else(super::stream_not_found)?;
        let (consumer, log) = self.stream(key)?.0.consumer(name)?;
        let is_counted = !log.has_many_subjects() || consumer.count_slice(log);
        is_counted.then(|| describe_consumer(self, key, name)).transpose()
    }
}
