//! Core NATS: clients, their subscriptions, and the bytes queued for each.

use foldhash::HashMap;
use slab::Slab;

use super::limits::{CONGESTED, MAX_QUEUED_PER_CLIENT, MAX_SUBSCRIPTIONS_PER_CLIENT};
use crate::protocol::subject::{self, Tree};
use crate::protocol::wire::{self, Connect, Message};

pub type ClientId = usize;

/// The bytes waiting to be written to a client.
#[derive(Default)]
pub struct Outbox {
    bytes: Vec<u8>,
    sent: usize,
    /// The largest message that it has been given.
    largest: usize,
    /// It fell too far behind, and must be disconnected.
    pub is_cut_off: bool,
}

impl Outbox {
    pub fn unsent(&self) -> &[u8] {
        &self.bytes[self.sent..]
    }

    /// Whether it holds more than its limit, with `messages` of its largest to spare.
    pub fn is_overfull(&self, messages: usize) -> bool {
        self.unsent().len() > MAX_QUEUED_PER_CLIENT + self.largest * messages
    }

    pub fn is_congested(&self) -> bool {
        self.unsent().len() >= CONGESTED
    }
}

pub struct Client {
    pub options: Connect,
    /// It came in with the store's token, so it may manage the store itself.
    pub is_owner: bool,
    /// The parts of an envelope that it has sent so far.
    pub envelope: Vec<u8>,
    outbox: Outbox,
    subscriptions: HashMap<Box<str>, usize>,
}

struct Subscription {
    client: ClientId,
    sid: Box<str>,
    subject: Box<str>,
    queue: Box<str>,
    delivered: u64,
    limit: u64,
}

/// What became of a message.
#[derive(Debug, Clone, Copy, Default)]
pub struct Routed {
    pub delivered: bool,
    /// A receiver that now has much queued.
    pub congested: Option<ClientId>,
}

#[derive(Default)]
pub struct Router {
    clients: Slab<Client>,
    subscriptions: Slab<Subscription>,
    tree: Tree<usize>,
    /// Clients that have been given something to write since the server last asked.
    pub woken: Vec<ClientId>,
    /// A subscription came or went, or a client caught up: consumers should look again.
    pub changed: bool,
    pub max_payload: usize,
    pub sent_messages: u64,
    pub sent_bytes: u64,
    pub slow_consumers: u64,
    matched: Vec<usize>,
}

impl Router {
    pub fn connect(&mut self, options: Connect, is_owner: bool) -> ClientId {
        self.clients.insert(Client {
            options,
            is_owner,
            envelope: Vec::new(),
            outbox: Outbox::default(),
            subscriptions: HashMap::default(),
        })
    }

    /// Gives the bytes that were still queued for the client.
    pub fn disconnect(&mut self, id: ClientId) -> Vec<u8> {
        let Client { mut outbox, subscriptions, .. } = self.clients.remove(id);
        for key in subscriptions.into_values() {
            self.tree.remove(&self.subscriptions.remove(key).subject, key);
        }
        self.woken.retain(|woken| *woken != id);
        self.changed = true;
        outbox.bytes.drain(..outbox.sent);
        outbox.bytes
    }

    pub fn unsubscribe_all(&mut self) {
        self.clients.iter_mut().for_each(|(_, client)| client.subscriptions.clear());
        (self.subscriptions, self.tree, self.changed) = (Slab::new(), Tree::default(), true);
    }

    pub fn client(&self, id: ClientId) -> &Client {
        &self.clients[id]
    }

    pub fn client_mut(&mut self, id: ClientId) -> &mut Client {
        &mut self.clients[id]
    }

    pub fn client_count(&self) -> usize {
        self.clients.len()
    }

    pub fn subscription_count(&self) -> usize {
        self.subscriptions.len()
    }

    pub fn outbox(&self, id: ClientId) -> Option<&Outbox> {
        self.clients.get(id).map(|client| &client.outbox)
    }

    /// Drops bytes that have been written to the client. True if that ends its congestion.
    pub fn mark_sent(&mut self, id: ClientId, count: usize) -> bool {
        let outbox = &mut self.clients[id].outbox;
        let was_congested = outbox.is_congested();
        outbox.sent += count;
        if outbox.sent >= outbox.bytes.len() / 2 {
            outbox.bytes.drain(..std::mem::take(&mut outbox.sent));
        }
        if outbox.bytes.is_empty() {
            outbox.bytes.shrink_to(if was_congested { CONGESTED * 2 } else { count.max(1024) * 2 });
        }
        let has_caught_up = was_congested && !outbox.is_congested();
        self.changed |= has_caught_up;
        has_caught_up
    }

    /// Where to append a frame for a client.
    pub fn output(&mut self, id: ClientId) -> &mut Vec<u8> {
        let outbox = &mut self.clients[id].outbox;
        if outbox.unsent().is_empty() {
            self.woken.push(id);
        }
        &mut outbox.bytes
    }

    /// On failure, gives the text of the protocol error.
    pub fn subscribe(
        &mut self,
        id: ClientId,
        subject: &str,
        queue: &str,
        sid: &str,
    ) -> Result<(), &'static str> {
        subject::check_filter(subject).map_err(|_| "Invalid Subject")?;
        let own = &mut self.clients[id].subscriptions;
        if own.len() >= MAX_SUBSCRIPTIONS_PER_CLIENT {
            return Err("maximum subscriptions exceeded");
        }
        if !own.contains_key(sid) {
            let (subject, queue) = (Box::<str>::from(subject), queue.into());
            let slot = self.subscriptions.vacant_entry();
            self.tree.insert(&subject, slot.key());
            own.insert(sid.into(), slot.key());
            slot.insert(Subscription {
                client: id,
                sid: sid.into(),
                subject,
                queue,
                delivered: 0,
                limit: u64::MAX,
            });
            self.changed = true;
        }
        Ok(())
    }

    /// Ends a subscription now, or once it has had `after` messages in all.
    pub fn unsubscribe(&mut self, id: ClientId, sid: &str, after: Option<u64>) {
        if let Some(&key) = self.clients[id].subscriptions.get(sid) {
            self.subscriptions[key].limit = after.unwrap_or(0);
            self.remove_if_done(key);
        }
    }

    fn remove_if_done(&mut self, key: usize) {
        if self.subscriptions[key].delivered >= self.subscriptions[key].limit {
            let subscription = self.subscriptions.remove(key);
            self.tree.remove(&subscription.subject, key);
            self.clients[subscription.client].subscriptions.remove(&subscription.sid);
            self.changed = true;
        }
    }

    /// Whether anyone would get a message on `subject`, and whether one of them is congested.
    pub fn probe(&self, subject: &str) -> Routed {
        let mut routed = Routed::default();
        self.tree.visit(subject, &mut |key| {
            let client = self.subscriptions[key].client;
            routed.delivered = true;
            if self.clients[client].outbox.is_congested() {
                routed.congested = Some(client);
            }
        });
        routed
    }

    /// Whether someone subscribes to exactly `subject`, in `queue`. That is what binds a push consumer.
    pub fn is_bound(&self, subject: &str, queue: &str) -> bool {
        let mut bound = false;
        self.tree.visit(subject, &mut |key| {
            let subscription = &self.subscriptions[key];
            bound |= *subscription.subject == *subject && *subscription.queue == *queue;
        });
        bound
    }

    pub fn send(&mut self, to: &str, message: &Message) -> Routed {
        self.send_where(to, message, |_, _| true)
    }

    /// Sends to the subscribers of `to` that `admits`, and to one member of each queue group. A
    /// consumer's delivery shows a subject other than `to`.
    pub fn send_where(
        &mut self,
        to: &str,
        message: &Message,
        admits: impl Fn(ClientId, &Client) -> bool,
    ) -> Routed {
        let mut matched = std::mem::take(&mut self.matched);
        self.tree.visit(to, &mut |key| {
            let id = self.subscriptions[key].client;
            if admits(id, &self.clients[id]) {
                matched.push(key);
            }
        });
        if matched.len() > 1 {
            self.choose_from_queues(&mut matched);
        }
        let mut routed = Routed { delivered: !matched.is_empty(), congested: None };
        for key in matched.drain(..) {
            routed.congested = self.deliver(key, message).or(routed.congested);
        }
        self.matched = matched;
        routed
    }

    fn choose_from_queues(&self, matched: &mut Vec<usize>) {
        let queue = |key: &usize| &*self.subscriptions[*key].queue;
        let mut queued: Vec<usize> = matched.extract_if(.., |key| !queue(key).is_empty()).collect();
        queued.sort_unstable_by_key(queue);
        let groups = queued.chunk_by(|a, b| queue(a) == queue(b));
        matched.extend(groups.map(|members| members[rand::random_range(..members.len())]));
    }

    /// Gives the receiver if it is congested.
    fn deliver(&mut self, key: usize, message: &Message) -> Option<ClientId> {
        let subscription = &mut self.subscriptions[key];
        let id = subscription.client;
        let Client { options, outbox, .. } = &mut self.clients[id];
        if outbox.is_cut_off {
            return None;
        }
        if outbox.is_overfull(1) {
            *outbox = Outbox { is_cut_off: true, ..Outbox::default() };
            self.slow_consumers += 1;
            self.woken.push(id);
            return None;
        }
        if outbox.unsent().is_empty() {
            self.woken.push(id);
        }
        let headers = if options.headers == Some(true) { message.headers } else { &[] };
        wire::write_message(&mut outbox.bytes, &subscription.sid, &Message { headers, ..*message });
        outbox.largest = outbox.largest.max(headers.len() + message.body.len());
        subscription.delivered += 1;
        self.sent_messages += 1;
        self.sent_bytes += (headers.len() + message.body.len()) as u64;
        let congested = outbox.is_congested().then_some(id);
        self.remove_if_done(key);
        congested
    }
}
