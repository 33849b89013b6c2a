//! The API errors that several handlers give. Numbers and texts are nats-server's.

use std::fmt::Display;

use serde_json::Value;

use super::limits::MAX_LIST;
use crate::protocol::api::{ApiError, OtherFields, StreamConfig};

pub type ApiResult<T> = Result<T, ApiError>;

/// Refuses a request with the error `err_code`, if `wrong`.
pub fn refuse_if(wrong: bool, err_code: u16, description: impl Display) -> ApiResult<()> {
    if wrong { Err(ApiError::of(err_code, description)) } else { Ok(()) }
}

pub fn invalid_config(description: impl Display) -> ApiError {
    ApiError::of(ApiError::INVALID_STREAM_CONFIG, description)
}

pub fn invalid_config_if(wrong: bool, description: impl Display) -> ApiResult<()> {
    if wrong { Err(invalid_config(description)) } else { Ok(()) }
}

/// In pedantic mode a server refuses where it would otherwise adjust.
pub fn pedantic_if(adjusted: bool, description: impl Display) -> ApiResult<()> {
    refuse_if(adjusted, ApiError::PEDANTIC, format_args!("pedantic mode: {description}"))
}

pub fn bad_request_if(wrong: bool) -> ApiResult<()> {
    refuse_if(wrong, ApiError::BAD_REQUEST, "bad request")
}

pub fn refuse_if_sealed(config: &StreamConfig) -> ApiResult<()> {
    refuse_if(config.sealed, ApiError::STREAM_SEALED, "invalid operation on sealed stream")
}

pub fn check_replicas(count: i64) -> ApiResult<()> {
    refuse_if(
        count < 0,
        ApiError::REPLICAS_COUNT_CANNOT_BE_NEGATIVE,
        "replicas count cannot be negative",
    )
}

pub fn invalid_json(error: impl Display) -> ApiError {
    ApiError::of(ApiError::INVALID_JSON, format!("invalid JSON: {error}"))
}

pub fn stream_not_found() -> ApiError {
    ApiError::of(ApiError::STREAM_NOT_FOUND, "stream not found")
}

pub fn consumer_not_found() -> ApiError {
    ApiError::of(ApiError::CONSUMER_NOT_FOUND, "consumer not found")
}

pub fn store_failed(reason: impl Display) -> ApiError {
    ApiError::of(ApiError::STORE_FAILED, reason)
}

pub fn disk_failed(error: &std::io::Error) -> ApiError {
    store_failed(format_args!("the store's disk failed: {error}"))
}

/// For what newer servers do and this broker does not.
pub fn unsupported(feature: impl Display) -> ApiError {
    ApiError::of(
        ApiError::REQUIRED_API_LEVEL,
        format!("{feature} is not supported by natsy's broker"),
    )
}

pub fn check_list_length(what: &str, length: usize) -> ApiResult<()> {
    invalid_config_if(
        length > MAX_LIST,
        format_args!("too many {what}, maximum allowed is {MAX_LIST}"),
    )
}

/// Refuses settings that this broker does not know, unless they are switched off, as client
/// libraries send them. `newer` are those that a later nats-server has.
pub fn check_other_fields(fields: &mut OtherFields, newer: &[&str]) -> ApiResult<()> {
    let is_off =
        |value: &Value| *value == false || *value == 0 || *value == "" || *value == "default";
    match std::mem::take(fields).into_iter().find(|(_, value)| !is_off(value)) {
        Some((name, _)) if newer.contains(&name.as_str()) => {
            Err(unsupported(format_args!("the setting {name}")))
        }
        Some((name, _)) => Err(invalid_json(format_args!("json: unknown field {name:?}"))),
        None => Ok(()),
    }
}
