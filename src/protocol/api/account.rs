//! An account's use of JetStream, and its limits.

use std::collections::BTreeMap;

use serde::Deserialize;

/// The answer to `INFO`.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct AccountInfo {
    #[serde(flatten)]
    pub whole: AccountTier,
    /// Limits by the number of replicas, such as `R3`. With any, `whole` has no limits.
    pub tiers: BTreeMap<String, AccountTier>,
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct AccountTier {
    /// These two count every replica's bytes.
    pub memory: u64,
    pub storage: u64,
    pub streams: u64,
    pub consumers: u64,
    pub limits: AccountLimits,
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct AccountLimits {
    pub max_memory: i64,
    pub max_storage: i64,
    pub max_streams: i64,
    /// For each stream.
    pub max_consumers: i64,
}
