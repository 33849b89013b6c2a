//! A server's inner workings, whose form changes from version to version.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::{Request, is_default};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct IpqueueszRequest {
    /// Adds the empty queues.
    #[serde(skip_serializing_if = "is_default")]
    pub all: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub filter: String,
}

impl Request for IpqueueszRequest {
    const ENDPOINT: &str = "IPQUEUESZ";
    type Answer = IgnoredAny;
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RaftzRequest {
    #[serde(skip_serializing_if = "is_default")]
    pub account: String,
    #[serde(skip_serializing_if = "is_default")]
    pub group: String,
}

impl Request for RaftzRequest {
    const ENDPOINT: &str = "RAFTZ";
    type Answer = IgnoredAny;
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ProfilezRequest {
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub debug: u8,
    /// How long a CPU profile runs.
    #[serde(skip_serializing_if = "is_default")]
    pub duration: u64,
}

impl Request for ProfilezRequest {
    const ENDPOINT: &str = "PROFILEZ";
    type Answer = Profilez;
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profilez {
    /// Base64.
    pub profile: String,
    pub error: String,
}
