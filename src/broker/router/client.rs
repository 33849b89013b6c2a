//! A connected client, and the bytes queued for it.

use std::collections::{BTreeMap, BTreeSet};

use super::subscriptions::SubscriptionKey;
use crate::broker::keys::{Caller, ConsumerAddress};
use crate::broker::limits::{CONGESTED, MAX_QUEUED_PER_CLIENT};
use crate::broker::permissions::{Access, Login};
use crate::protocol::monitor::Transfer;
use crate::protocol::wire::Connect;

pub struct Client {
    pub options: Connect,
    pub caller: Caller,
    pub login: Login,
    /// `None` if its user has no permissions to keep to.
    pub access: Option<Box<Access>>,
    /// Bytes of its messages that wait for their stream.
    pub deferred_bytes: usize,
    /// Its requests that are not answered yet. Its later frames wait, which keeps them in order.
    pub unfinished_requests: usize,
    pub transfer: Transfer,
    pub(super) outbox: Outbox,
    pub(super) subscriptions: BTreeMap<Box<str>, SubscriptionKey>,
    /// Consumers that have paused until it reads what is queued.
    pub(super) paused_consumers: BTreeSet<ConsumerAddress>,
}

impl Client {
    pub fn pending_bytes(&self) -> usize {
        self.outbox.unsent().len()
    }

    pub fn subscription_count(&self) -> usize {
        self.subscriptions.len()
    }

    pub(super) fn new(options: Connect, caller: Caller, login: Login) -> Self {
        let (outbox, subscriptions, paused_consumers) = Default::default();
        Self {
            options,
            caller,
            access: login.permissions.clone().map(|it| Box::new(Access::new(it))),
            login,
            deferred_bytes: 0,
            unfinished_requests: 0,
            transfer: Transfer::default(),
            outbox,
            subscriptions,
            paused_consumers,
        }
    }
}

/// The bytes waiting to be written to a client.
#[derive(Default)]
pub struct Outbox {
    pub(super) bytes: Vec<u8>,
    sent: usize,
    /// The largest message that it has been given.
    pub(super) largest: usize,
    is_cut_off: bool,
}

impl Outbox {
    pub fn unsent(&self) -> &[u8] {
        &self.bytes[self.sent..]
    }

    /// Whether it holds more than its limit, with `messages` of its largest to spare.
    pub fn is_overfull(&self, messages: usize) -> bool {
        self.unsent().len() > MAX_QUEUED_PER_CLIENT + self.largest * messages
    }

    /// Whether it fell too far behind, and must be disconnected.
    pub fn is_cut_off(&self) -> bool {
        self.is_cut_off
    }

    pub fn is_congested(&self) -> bool {
        self.unsent().len() >= CONGESTED || self.is_cut_off
    }

    pub(super) fn cut_off(&mut self) {
        *self = Self { is_cut_off: true, ..Self::default() };
    }

    /// Drops bytes that have been written. True if that ends its congestion.
    pub(super) fn mark_sent(&mut self, count: usize) -> bool {
        let was_congested = self.is_congested();
        self.sent += count;
        if self.sent >= self.bytes.len() / 2 {
            self.bytes.drain(..std::mem::take(&mut self.sent));
        }
        if self.bytes.is_empty() {
            self.bytes.shrink_to(if was_congested { CONGESTED * 2 } else { count.max(1024) * 2 });
        }
        was_congested && !self.is_congested()
    }

    pub(super) fn into_unsent(mut self) -> Vec<u8> {
        self.bytes.drain(..self.sent);
        self.bytes
    }
}
