//! JetStream's API levels (ADR-44): what the broker offers, and what a request or a configuration needs.

use super::errors::{ApiResult, refuse_if};
use crate::protocol::api::{
    AckPolicy, ApiError, ConsumerConfig, Metadata, PersistMode, PriorityPolicy, StreamConfig,
};

/// The nats-server whose behaviour the broker matches. Clients choose features by it.
pub const SERVER_VERSION: &str = "2.15.0";
pub const API_LEVEL: u64 = 5;
pub const REQUIRED_LEVEL_HEADER: &str = "Nats-Required-Api-Level";

/// Refuses a request whose [`REQUIRED_LEVEL_HEADER`] asks for more than the broker has.
pub fn check_required(header: Option<&[u8]>) -> ApiResult<()> {
    let is_met = header.filter(|level| !level.is_empty()).is_none_or(|level| {
        String::from_utf8_lossy(level).parse().is_ok_and(|level: i64| level <= API_LEVEL as i64)
    });
    refuse_if(!is_met, ApiError::REQUIRED_API_LEVEL, "JetStream minimum api level required")
}

/// The level that brought the newest of a stream's settings.
pub fn of_stream(config: &StreamConfig) -> u64 {
    let is_async = config.persist_mode == PersistMode::Async;
    if config.allow_batched {
        4
    } else if config.allow_msg_counter
        || config.allow_atomic
        || config.allow_msg_schedules
        || is_async
    {
        2
    } else {
        config.allow_msg_ttl.into()
    }
}

/// The level that brought the newest of a consumer's settings.
pub fn of_consumer(config: &ConsumerConfig) -> u64 {
    if config.ack_policy == AckPolicy::FlowControl {
        4
    } else {
        (config.pause_until.is_some() || config.priority_policy != PriorityPolicy::None).into()
    }
}

/// Adds the keys by which a server says what it is, and what a stream or consumer needs of it.
pub fn add_server_metadata(metadata: &mut Metadata, required: u64) {
    let levels = [("_nats.level", API_LEVEL), ("_nats.req.level", required)];
    metadata.extend(levels.map(|(key, level)| (key.into(), level.to_string())));
    metadata.insert("_nats.ver".into(), SERVER_VERSION.into());
}
