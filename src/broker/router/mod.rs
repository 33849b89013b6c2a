//! Core NATS: clients, their subscriptions, and passing messages to them.

mod client;
mod readers;
mod sending;
mod subscriptions;
mod tracing;

use std::ops::Bound;

pub use client::{Client, Outbox};
use rand::SeedableRng;
use rand::rngs::SmallRng;
pub use readers::Reader;
use slab::Slab;
use subscriptions::{SubscriptionKey, Subscriptions};
pub use tracing::Egress;

use super::keys::{Caller, ClientId, ConsumerAddress, Privilege};
use super::limits::SLICE;
use super::permissions::Login;
use crate::protocol::monitor::SubDetail;
use crate::protocol::subject::{self, Tree};
use crate::protocol::wire::Connect;

pub struct Router {
    clients: Slab<Client>,
    next_serial: u64,
    subscriptions: Subscriptions,
    /// Subscriptions of clients that have left. They get nothing, and are removed a slice at a time.
    orphans: Vec<SubscriptionKey>,
    /// Push consumers, by their deliver subject.
    push_consumers: Tree<ConsumerAddress>,
    /// Consumers whose reader came, went or caught up.
    woken_consumers: Vec<ConsumerAddress>,
    /// Clients that have been given something to write.
    woken_clients: Vec<ClientId>,
    /// The time of this turn, from which a permission to respond runs.
    pub(super) now: i64,
    rng: SmallRng,
    matches: sending::Matches,
}

impl Router {
    pub fn new(seed: u64) -> Self {
        Self {
            clients: Slab::new(),
            next_serial: 0,
            subscriptions: Subscriptions::default(),
            orphans: Vec::new(),
            push_consumers: Tree::default(),
            woken_consumers: Vec::new(),
            woken_clients: Vec::new(),
            now: 0,
            rng: SmallRng::seed_from_u64(seed),
            matches: Default::default(),
        }
    }

    pub fn connect(&mut self, options: Connect, login: Login) -> ClientId {
        self.next_serial += 1;
        let client = ClientId { slot: self.clients.vacant_key(), serial: self.next_serial };
        self.clients.insert(Client::new(
            options,
            Caller { client, privilege: login.privilege },
            login,
        ));
        client
    }

    /// Gives the bytes that were still queued for the client.
    pub(super) fn disconnect(&mut self, id: ClientId) -> Vec<u8> {
        let client = self.clients.remove(id.slot);
        self.woken_consumers.extend(client.paused_consumers);
        self.orphans.extend(client.subscriptions.into_values());
        self.remove_orphans();
        client.outbox.into_unsent()
    }

    /// Removes one slice of them. True if more are left.
    pub(super) fn remove_orphans(&mut self) -> bool {
        for key in self.orphans.split_off(self.orphans.len().saturating_sub(SLICE)) {
            self.remove_subscription(key);
        }
        !self.orphans.is_empty()
    }

    /// Ends every subscription, and wakes no consumer.
    pub(super) fn unsubscribe_all(&mut self) {
        self.clients.iter_mut().for_each(|(_, client)| client.subscriptions.clear());
        (self.subscriptions, self.orphans) = Default::default();
    }

    pub fn client_count(&self) -> usize {
        self.clients.len()
    }

    pub fn client(&self, id: ClientId) -> Option<&Client> {
        self.clients.get(id.slot).filter(|client| client.caller.client == id)
    }

    pub(super) fn client_mut(&mut self, id: ClientId) -> Option<&mut Client> {
        self.clients.get_mut(id.slot).filter(|client| client.caller.client == id)
    }

    /// A slice of the client's subscriptions, in the order of their ids as text.
    pub fn subscriptions_after(&self, id: ClientId, sid: Option<String>) -> Vec<SubDetail> {
        let after = (sid.as_deref().map_or(Bound::Unbounded, Bound::Excluded), Bound::Unbounded);
        let own =
            self.client(id).into_iter().flat_map(|it| it.subscriptions.range::<str, _>(after));
        let details = own.take(SLICE).map(|(sid, key)| {
            let (subscription, group) =
                (&self.subscriptions[*key], self.subscriptions.group_of(*key));
            SubDetail {
                subject: group.subject.to_string(),
                queue: group.queue.to_string(),
                sid: sid.to_string(),
                msgs: subscription.delivered,
                max: subscription.limit.unwrap_or(0),
                ..SubDetail::default()
            }
        });
        details.collect()
    }

    pub fn outbox(&self, id: ClientId) -> Option<&Outbox> {
        self.client(id).map(|client| &client.outbox)
    }

    /// Drops bytes that have been written to a connected client. True if that ends its congestion.
    pub fn mark_sent(&mut self, id: ClientId, count: usize) -> bool {
        let client = &mut self.clients[id.slot];
        let has_caught_up = client.outbox.mark_sent(count);
        if has_caught_up {
            self.woken_consumers.extend(std::mem::take(&mut client.paused_consumers));
        }
        has_caught_up
    }

    /// Where to append a frame for a connected client.
    pub fn output(&mut self, id: ClientId) -> &mut Vec<u8> {
        let outbox = &mut self.clients[id.slot].outbox;
        if outbox.unsent().is_empty() {
            self.woken_clients.push(id);
        }
        &mut outbox.bytes
    }

    /// The clients that have been given something to write since the last call.
    pub fn take_woken_clients(&mut self) -> impl Iterator<Item = ClientId> {
        self.woken_clients.drain(..)
    }

    /// On failure, gives the text of the protocol error.
    pub(super) fn subscribe(
        &mut self,
        id: ClientId,
        subject: &str,
        queue: &str,
        sid: &str,
        most: usize,
    ) -> Result<(), &'static str> {
        subject::check_stored(subject).map_err(|_| "Invalid Subject")?;
        let client = &mut self.clients[id.slot];
        let (own, in_system) =
            (&mut client.subscriptions, client.caller.privilege == Privilege::System);
        if own.len() >= most {
            return Err("maximum subscriptions exceeded");
        }
        if !own.contains_key(sid) {
            own.insert(sid.into(), self.subscriptions.insert(id, in_system, subject, queue, sid));
            self.woken_consumers.extend(self.push_consumers.get(subject));
        }
        Ok(())
    }

    /// Ends a subscription now, or once it has had `after` messages in all.
    pub(super) fn unsubscribe(&mut self, id: ClientId, sid: &str, after: Option<u64>) {
        if let Some(&key) = self.clients[id.slot].subscriptions.get(sid) {
            self.subscriptions[key].limit = after.or(Some(0));
            self.remove_if_done(key);
        }
    }

    fn remove_if_done(&mut self, key: SubscriptionKey) {
        let subscription = &self.subscriptions[key];
        if subscription.limit.is_some_and(|limit| subscription.delivered >= limit) {
            self.remove_subscription(key);
        }
    }

    fn remove_subscription(&mut self, key: SubscriptionKey) {
        self.woken_consumers
            .extend(self.push_consumers.get(&self.subscriptions.group_of(key).subject));
        let removed = self.subscriptions.remove(key);
        if let Some(client) = self.client_mut(removed.client) {
            client.subscriptions.remove(&removed.sid);
            let paused = std::mem::take(&mut client.paused_consumers);
            self.woken_consumers.extend(paused);
        }
    }
}
