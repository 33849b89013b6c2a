//! A stream's refusal of a message, with what to do about it.

use crate::client::api_error;
use crate::error::{Error, Kind, shell_word};
use crate::protocol::api::ApiError;

pub fn stream_refusal(error: ApiError, stream: &str) -> Error {
    let allow = |flag: &str| format!("`natsy stream edit {} {flag}` allows it", shell_word(stream));
    let hint = match error.err_code {
        ApiError::SCHEDULES_DISABLED => allow("--allow-schedules"),
        ApiError::MESSAGE_TTL_DISABLED => allow("--allow-msg-ttl"),
        ApiError::ATOMIC_BATCHES_DISABLED => allow("--allow-batch"),
        ApiError::COUNTERS_DISABLED => {
            "counters need a stream that was added with --allow-counter".into()
        }
        ApiError::COUNTER_INCREMENT_MISSING => {
            "this stream holds counters, which `natsy counter increment` changes".into()
        }
        ApiError::SCHEDULE_TARGET_INVALID => {
            format!("the destination must be another subject of stream {stream}")
        }
        ApiError::SCHEDULE_SOURCE_INVALID => {
            format!("the source must be a third subject of stream {stream}")
        }
        ApiError::SCHEDULE_TIME_ZONE_INVALID => "a zone is spelled like Europe/Paris".into(),
        ApiError::ATOMIC_BATCH_INCOMPLETE => {
            "all the messages of a batch must go to one stream".into()
        }
        _ => String::new(),
    };
    let is_duplicate = error.err_code == ApiError::ATOMIC_BATCH_HAS_DUPLICATE;
    let error = api_error(error).at("the stream refused the message");
    let kind = if is_duplicate { Kind::Conflict } else { error.kind };
    Error { kind, hint: Some(hint).filter(|hint| !hint.is_empty()), ..error }
}
