//! Choosing who gets a message, and queueing it for them.

use rand::RngExt;

use super::subscriptions::{GroupKey, SubscriptionKey};
use super::{Client, Router};
use crate::broker::keys::{Caller, ClientId, Privilege};
use crate::protocol::wire::{self, Message};

/// What became of a message.
#[derive(Debug, Clone, Copy, Default)]
pub struct Routed {
    pub receivers: usize,
    /// A receiver that now has much queued.
    pub congested: Option<ClientId>,
}

/// Who is to get the message in hand. It is reused by every send, to spare it allocating.
#[derive(Default)]
pub(super) struct Matches {
    queues: Vec<GroupKey>,
    receivers: Vec<SubscriptionKey>,
}

impl Router {
    pub fn send(&mut self, to: &str, message: &Message) -> Routed {
        self.send_where(to, message, |_| true)
    }

    /// Like [`Self::send`], for a consumer that sends many messages to one inbox. Gives how many got it.
    #[inline]
    pub fn send_to_reader(&mut self, inbox: &str, message: &Message) -> usize {
        match self.subscriptions.only_match(inbox) {
            Some(key)
                if self
                    .client(self.subscriptions[key].client)
                    .is_some_and(|client| !self.is_denied(client, key, message.subject)) =>
            {
                self.deliver(key, message);
                1
            }
            _ => self.send(inbox, message).receivers,
        }
    }

    /// Sends to the subscribers of `to` that `admits`, and to one member of each queue group. A
    /// consumer's delivery shows a subject other than `to`.
    pub fn send_where(
        &mut self,
        to: &str,
        message: &Message,
        admits: impl Fn(Caller) -> bool,
    ) -> Routed {
        self.send_among(Privilege::Application, to, message, admits)
    }

    /// Sends in the account of a client with this privilege. For the owner, nobody else gets it.
    pub fn send_in(&mut self, privilege: Privilege, to: &str, message: &Message) -> Routed {
        let admits = |to: Caller| privilege != Privilege::Owner || to.privilege == privilege;
        self.send_among(privilege, to, message, admits)
    }

    /// Like [`Self::send_where`], in the account of a client with this privilege.
    #[inline(always)]
    pub fn send_among(
        &mut self,
        privilege: Privilege,
        to: &str,
        message: &Message,
        admits: impl Fn(Caller) -> bool,
    ) -> Routed {
        self.find_receivers(privilege == Privilege::System, to, message.subject, &admits);
        let mut routed = Routed::default();
        for at in 0..self.matches.receivers.len() {
            let key = self.matches.receivers[at];
            let id = self.subscriptions[key].client;
            if self.client(id).is_some_and(|client| {
                admits(client.caller) && !self.is_denied(client, key, message.subject)
            }) {
                routed.receivers += 1;
                routed.congested = self.deliver(key, message).then_some(id).or(routed.congested);
            }
        }
        routed
    }

    /// Whether the client's permissions keep a message that shows `subject` from its subscription.
    #[inline]
    pub(super) fn is_denied(&self, client: &Client, key: SubscriptionKey, subject: &str) -> bool {
        let queue = || &self.subscriptions.group_of(key).queue;
        client.access.as_ref().is_some_and(|access| access.denies_delivery(subject, queue()))
    }

    /// Gives the plain subscriptions to `to`, and from each queue group a member that `admits`, and
    /// that may see the subject `shown`.
    #[inline]
    pub(super) fn find_receivers(
        &mut self,
        in_system: bool,
        to: &str,
        shown: &str,
        admits: impl Fn(Caller) -> bool,
    ) -> &[SubscriptionKey] {
        let (subscriptions, Matches { queues, receivers }) =
            (&self.subscriptions, &mut self.matches);
        receivers.clear();
        subscriptions.visit_groups_in(in_system, to, |key| match &subscriptions[key] {
            plain if plain.queue.is_empty() => {
                plain.members.iter().for_each(|key| receivers.push(*key))
            }
            _ => queues.push(key),
        });
        if !queues.is_empty() {
            self.choose_members(shown, admits);
        }
        &self.matches.receivers
    }

    /// Sends to one plain subscription of one client, which is how "no responders" is told.
    pub fn send_once(&mut self, to: ClientId, message: &Message) {
        let mut found = None;
        let in_system = self.client(to).is_some_and(|it| it.caller.privilege == Privilege::System);
        self.subscriptions.visit_groups_in(in_system, message.subject, |key| {
            let group = &self.subscriptions[key];
            if found.is_none() && group.queue.is_empty() {
                found =
                    group.members.iter().copied().find(|key| self.subscriptions[*key].client == to);
            }
        });
        if let Some(key) = found.filter(|_| self.client(to).is_some()) {
            self.deliver(key, message);
        }
    }

    /// Picks a member for each queue name, at random, but passing over congested ones if it can.
    fn choose_members(&mut self, shown: &str, admits: impl Fn(Caller) -> bool) {
        let Matches { queues: mut groups, receivers: mut chosen } =
            std::mem::take(&mut self.matches);
        let subscriptions = &self.subscriptions;
        groups.sort_by_key(|key| &subscriptions[*key].queue);
        for queue in groups.chunk_by(|a, b| subscriptions[*a].queue == subscriptions[*b].queue) {
            let members = || queue.iter().flat_map(|key| &subscriptions[*key].members);
            let count: usize = queue.iter().map(|key| subscriptions[*key].members.len()).sum();
            let start = self.rng.random_range(..count);
            let mut candidates =
                members().skip(start).chain(members().take(start)).filter_map(|key| {
                    let client = self.client(subscriptions[*key].client)?;
                    let is_eligible = admits(client.caller) && !self.is_denied(client, *key, shown);
                    is_eligible.then(|| (*key, client.outbox.is_congested()))
                });
            let first = candidates.next();
            let better = first
                .filter(|(_, is_congested)| *is_congested)
                .and_then(|_| candidates.find(|(_, is_congested)| !is_congested));
            chosen.extend(better.or(first).map(|(key, _)| key));
        }
        groups.clear();
        self.matches = Matches { queues: groups, receivers: chosen };
    }

    /// True if the receiver is now congested.
    pub(super) fn deliver(&mut self, key: SubscriptionKey, message: &Message) -> bool {
        let subscription = &mut self.subscriptions[key];
        let client = &mut self.clients[subscription.client.slot];
        let outbox = &mut client.outbox;
        if outbox.is_overfull(1) {
            outbox.cut_off();
            self.woken_clients.push(subscription.client);
        }
        if outbox.is_cut_off() {
            return false;
        }
        if outbox.unsent().is_empty() {
            self.woken_clients.push(subscription.client);
        }
        let headers = if client.options.headers == Some(true) { message.headers } else { &[] };
        let size = headers.len() + message.body.len();
        wire::write_message(&mut outbox.bytes, &subscription.sid, &Message { headers, ..*message });
        outbox.largest = outbox.largest.max(size);
        if let Some(access) = &mut client.access {
            access.expect_response(message.reply, self.now);
        }
        subscription.delivered += 1;
        client.transfer.out_msgs += 1;
        client.transfer.out_bytes += size as u64;
        let is_congested = outbox.is_congested();
        self.remove_if_done(key);
        is_congested
    }
}
