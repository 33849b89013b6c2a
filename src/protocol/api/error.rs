//! The errors of the JetStream API.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(default)]
#[error("{description}")]
pub struct ApiError {
    /// An HTTP-like class.
    pub code: u16,
    /// The number that programs tell errors apart by.
    pub err_code: u16,
    pub description: String,
}

impl ApiError {
    pub const BAD_REQUEST: u16 = 10003;
    pub const CONSUMER_CREATE: u16 = 10012;
    pub const CONSUMER_NAME_IN_USE: u16 = 10013;
    pub const CONSUMER_NOT_FOUND: u16 = 10014;
    pub const INVALID_JSON: u16 = 10025;
    pub const MESSAGE_NOT_FOUND: u16 = 10037;
    pub const INVALID_STREAM_CONFIG: u16 = 10052;
    pub const STREAM_NAME_IN_USE: u16 = 10058;
    pub const STREAM_NOT_FOUND: u16 = 10059;
    pub const WRONG_STREAM: u16 = 10060;
    pub const SUBJECTS_OVERLAP: u16 = 10065;
    pub const WRONG_LAST_MESSAGE_ID: u16 = 10070;
    pub const WRONG_LAST_SEQUENCE: u16 = 10071;
    pub const STORE_FAILED: u16 = 10077;
    pub const QUEUE_HAS_UNFILTERED_CONSUMER: u16 = 10099;
    pub const QUEUE_FILTERS_OVERLAP: u16 = 10100;
    pub const CONSUMER_EXISTS: u16 = 10148;
    pub const CONSUMER_DOES_NOT_EXIST: u16 = 10149;
    pub const INVALID_RESET: u16 = 10204;

    pub fn new(code: u16, err_code: u16, description: impl Into<String>) -> Self {
        Self { code, err_code, description: description.into() }
    }
}
