//! What consumers need to know of their readers, and waking them when that changes.
//!
//! A consumer keeps to the pace of its own reader. Anyone else who happens to subscribe to the same
//! subject, such as to `>`, must keep up or be cut off.

use super::Router;
use crate::broker::keys::{ClientId, ConsumerAddress};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reader {
    Absent,
    /// The consumer will be woken when there is room.
    Congested,
    Ready,
}

impl Router {
    pub fn has_interest(&self, subject: &str) -> bool {
        self.best_subscriber(subject) != Reader::Absent
    }

    /// Whether someone subscribes to exactly `subject`, in `queue`. That is what binds a push consumer.
    pub fn is_bound(&self, subject: &str, queue: &str) -> bool {
        let group = self.subscriptions.find_group(subject, queue);
        group.is_some_and(|group| {
            self.best_of(self.subscriptions.clients_in(group)) != Reader::Absent
        })
    }

    /// The state of a push consumer's readers. One that has room is enough.
    pub fn check_push_readers(
        &mut self,
        subject: &str,
        queue: &str,
        consumer: ConsumerAddress,
    ) -> Reader {
        let Some(group) = self.subscriptions.find_group(subject, queue) else {
            return Reader::Absent;
        };
        let state = self.best_of(self.subscriptions.clients_in(group));
        if state == Reader::Congested {
            self.pause(consumer, self.subscriptions.clients_in(group).collect());
        }
        state
    }

    /// The state of the reader of a pull, which `puller` sent with `inbox` as its reply subject.
    pub fn check_pull_reader(
        &mut self,
        inbox: &str,
        puller: ClientId,
        consumer: ConsumerAddress,
    ) -> Reader {
        let only_reader =
            self.subscriptions.only_match(inbox).map(|key| self.subscriptions[key].client);
        if only_reader == Some(puller) && self.best_of([puller]) == Reader::Ready {
            return Reader::Ready;
        }
        let mut congested = Vec::new();
        match self.best_subscriber(inbox) {
            Reader::Ready if self.best_of([puller]) == Reader::Congested => congested.push(puller),
            Reader::Congested => self.subscriptions.visit_groups(inbox, |group| {
                congested.extend(self.subscriptions.clients_in(group));
            }),
            state => return state,
        }
        self.pause(consumer, congested);
        Reader::Congested
    }

    /// Has a push consumer woken whenever a subscription to its deliver subject comes or goes.
    pub fn add_push_consumer(&mut self, deliver_subject: &str, consumer: ConsumerAddress) {
        self.push_consumers.insert(deliver_subject, consumer);
    }

    pub fn remove_push_consumer(&mut self, deliver_subject: &str, consumer: ConsumerAddress) {
        self.push_consumers.remove(deliver_subject, consumer);
    }

    pub fn take_woken_consumers(&mut self) -> impl Iterator<Item = ConsumerAddress> {
        self.woken_consumers.drain(..)
    }

    pub fn has_woken_consumers(&self) -> bool {
        !self.woken_consumers.is_empty()
    }

    fn pause(&mut self, consumer: ConsumerAddress, congested: Vec<ClientId>) {
        for id in congested {
            if let Some(client) = self.client_mut(id) {
                client.paused_consumers.insert(consumer);
            }
        }
    }

    fn best_subscriber(&self, subject: &str) -> Reader {
        let mut best = Reader::Absent;
        self.subscriptions.visit_groups(subject, |group| {
            best = best.max(self.best_of(self.subscriptions.clients_in(group)));
        });
        best
    }

    fn best_of(&self, clients: impl IntoIterator<Item = ClientId>) -> Reader {
        let mut best = Reader::Absent;
        for outbox in clients.into_iter().filter_map(|id| self.outbox(id)) {
            if !outbox.is_congested() {
                return Reader::Ready;
            }
            best = Reader::Congested;
        }
        best
    }
}
