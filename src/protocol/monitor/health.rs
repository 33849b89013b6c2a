//! A server's verdict on itself.

use serde::{Deserialize, Serialize};

use super::{Request, is_default};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct HealthzRequest {
    /// Asks only whether JetStream is running, if it is configured.
    #[serde(rename = "js-enabled-only", skip_serializing_if = "is_default")]
    pub js_enabled_only: bool,
    /// Its older name.
    #[serde(rename = "js-enabled", skip_serializing_if = "is_default")]
    pub js_enabled: bool,
    /// Leaves out the streams and consumers.
    #[serde(rename = "js-server-only", skip_serializing_if = "is_default")]
    pub js_server_only: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub account: String,
    #[serde(skip_serializing_if = "is_default")]
    pub stream: String,
    #[serde(skip_serializing_if = "is_default")]
    pub consumer: String,
    /// Lists every fault in `errors`, instead of the first in `error`.
    #[serde(skip_serializing_if = "is_default")]
    pub details: bool,
}

impl HealthzRequest {
    /// Whether it leaves the streams out.
    pub fn is_shallow(&self) -> bool {
        self.js_enabled_only || self.js_enabled || self.js_server_only
    }
}

impl Request for HealthzRequest {
    const ENDPOINT: &str = "HEALTHZ";
    type Answer = Healthz;
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Healthz {
    pub status: String,
    #[serde(skip_serializing_if = "is_default")]
    pub status_code: u16,
    #[serde(skip_serializing_if = "is_default")]
    pub error: String,
    #[serde(skip_serializing_if = "is_default")]
    pub errors: Vec<HealthFault>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct HealthFault {
    /// Such as `JETSTREAM`, `ACCOUNT`, `STREAM` or `CONSUMER`.
    #[serde(rename = "type")]
    pub kind: String,
    #[serde(skip_serializing_if = "is_default")]
    pub account: String,
    #[serde(skip_serializing_if = "is_default")]
    pub stream: String,
    #[serde(skip_serializing_if = "is_default")]
    pub consumer: String,
    #[serde(skip_serializing_if = "is_default")]
    pub error: String,
}

impl Healthz {
    pub fn is_ok(&self) -> bool {
        self.status == "ok"
    }

    /// What is wrong, in whichever form the server said it.
    pub fn faults(&self) -> Vec<&str> {
        let listed = self.errors.iter().map(|fault| &*fault.error);
        listed.chain([&*self.error]).filter(|text| !text.is_empty()).collect()
    }
}
