//! The one application account, as a server's configuration sets it up.

use std::sync::Arc;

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
    pub has_system_users: bool,
    /// For applications. The store's owner always has JetStream.
    pub jetstream: JetStream,
    pub limits: JetStreamLimits,
    pub mappings: Option<Arc<Mappings>>,
    /// For each client.
    pub max_subscriptions: usize,
    pub max_subscription_tokens: Option<usize>,
}

impl Default for Account {
    fn default() -> Self {
        Self {
            name: "$G".into(),
            system_name: None,
            has_system_users: false,
            jetstream: JetStream::On,
            limits: JetStreamLimits::default(),
            mappings: None,
            max_subscriptions: MAX_SUBSCRIPTIONS_PER_CLIENT,
            max_subscription_tokens: None,
        }
    }
}
