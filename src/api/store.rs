//! The bundled broker's own API, under `$NATSY.`, which only the store's owner can reach.

use serde::{Deserialize, Serialize};

/// Where the broker tells, in a line of text, of damage that it found.
pub const NOTICE_SUBJECT: &str = "$NATSY.NOTICE";
/// Asks a shared broker to make way for `natsy serve`.
pub const RETIRE_SUBJECT: &str = "$NATSY.RETIRE";

/// For `STORE.VERIFY.STREAM`.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct VerifyRequest {
    /// 0, and then each step's `next`.
    pub from: u64,
    pub repair: bool,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct VerifyStep {
    /// `None` in the last step, which carries the other fields.
    pub next: Option<u64>,
    pub messages: u64,
    pub damage: Vec<DamageReport>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct DamageReport {
    pub file: String,
    /// First and last sequence of each run of lost messages.
    pub lost: Vec<(u64, u64)>,
    pub message: String,
}
