//! The one application account, as a server's configuration sets it up.

use std::sync::Arc;

use super::keys::Privilege;
use super::limits::MAX_SUBSCRIPTIONS_PER_CLIENT;
use super::mappings::Mappings;
use super::quotas::JetStreamLimits;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum JetStream {
    On,
    /// The server has it, and the account does not.
    OffForAccount,
    Off,
}

#[derive(Clone)]
pub struct Account {
    pub name: String,
    /// The system account's name, if the configuration has one.
    pub system_name: Option<String>,
    /// For applications. The store's owner always has JetStream.
    pub jetstream: JetStream,
    pub limits: JetStreamLimits,
    pub mappings: Option<Arc<Mappings>>,
    /// For each client.
    pub max_subscriptions: usize,
    pub max_subscription_tokens: Option<usize>,
}

impl Account {
    /// The name of the applications' account, unless a configuration gives another.
    pub const GLOBAL: &str = "$G";

    /// The name of the account that a client with this privilege is in.
    pub fn name_for(&self, privilege: Privilege) -> &str {
        match privilege {
            Privilege::System => self.system_name.as_deref().unwrap_or("$SYS"),
            Privilege::Application | Privilege::Owner => &self.name,
        }
    }
}

impl Default for Account {
    fn default() -> Self {
        Self {
            name: Self::GLOBAL.into(),
            system_name: None,
            jetstream: JetStream::On,
            limits: JetStreamLimits::default(),
            mappings: None,
            max_subscriptions: MAX_SUBSCRIPTIONS_PER_CLIENT,
            max_subscription_tokens: None,
        }
    }
}
