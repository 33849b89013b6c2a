//! Accounts, as one server sees them.

use serde::{Deserialize, Serialize};

use super::{Request, Volume, is_default};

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
