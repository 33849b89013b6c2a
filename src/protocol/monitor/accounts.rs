//! Accounts, as one server sees them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Request, Volume, is_default};
use crate::protocol::api::Time;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct AccountStatzRequest {
    #[serde(skip_serializing_if = "is_default")]
    pub accounts: Vec<String>,
    /// Adds the accounts that have no connection.
    #[serde(skip_serializing_if = "is_default")]
    pub include_unused: bool,
}

impl Request for AccountStatzRequest {
    const ENDPOINT: &str = "STATZ";
    type Answer = AccountStatz;

    fn subject_for_all() -> String {
        "$SYS.REQ.ACCOUNT.PING.STATZ".into()
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct AccountStatz {
    #[serde(rename = "account_statz")]
    pub accounts: Vec<AccountStats>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct AccountStats {
    /// With JWTs, the account's public key.
    #[serde(rename = "acc")]
    pub id: String,
    pub name: String,
    pub conns: u64,
    pub leafnodes: u64,
    pub total_conns: u64,
    pub num_subscriptions: u64,
    pub sent: Volume,
    pub received: Volume,
    pub slow_consumers: u64,
}

impl AccountStats {
    /// The account's name, or its id on a server too old to give one.
    pub fn label(&self) -> &str {
        if self.name.is_empty() { &self.id } else { &self.name }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct AccountzRequest {
    /// Asks for this account in detail, instead of the list.
    #[serde(skip_serializing_if = "is_default")]
    pub account: String,
}

impl Request for AccountzRequest {
    const ENDPOINT: &str = "ACCOUNTZ";
    type Answer = Accountz;
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Accountz {
    #[serde(skip_serializing_if = "is_default")]
    pub system_account: String,
    #[serde(skip_serializing_if = "is_default")]
    pub accounts: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub account_detail: Option<AccountSettings>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct AccountSettings {
    pub account_name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub name_tag: String,
    pub update_time: Time,
    #[serde(skip_serializing_if = "is_default")]
    pub is_system: bool,
    pub expired: bool,
    pub jetstream_enabled: bool,
    pub client_connections: u64,
    pub leafnode_connections: u64,
    pub subscriptions: u64,
    #[serde(skip_serializing_if = "is_default")]
    pub issuer_key: String,
    #[serde(skip_serializing_if = "is_default")]
    pub mappings: BTreeMap<String, Vec<MappingDestination>>,
    #[serde(skip_serializing_if = "is_default")]
    pub exports: Vec<SharedSubject>,
    #[serde(skip_serializing_if = "is_default")]
    pub imports: Vec<SharedSubject>,
    #[serde(skip_serializing_if = "is_default")]
    pub revoked_user: BTreeMap<String, Time>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MappingDestination {
    pub subject: String,
    /// Percent.
    pub weight: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub cluster: String,
}

/// An import or an export.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SharedSubject {
    pub subject: String,
    /// `stream` or `service`.
    #[serde(rename = "type")]
    pub kind: String,
    /// The account that an import comes from, and its subject here.
    #[serde(skip_serializing_if = "is_default")]
    pub account: String,
    #[serde(skip_serializing_if = "is_default")]
    pub local_subject: String,
    #[serde(skip_serializing_if = "is_default")]
    pub invalid: bool,
    /// The accounts that may import an export. Empty for all.
    #[serde(skip_serializing_if = "is_default")]
    pub approved_accounts: Vec<String>,
}
