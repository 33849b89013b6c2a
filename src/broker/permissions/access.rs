//! One connection's use of its user's permissions.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Permissions;
use crate::broker::limits::MAX_AWAITED_RESPONSES;
use crate::broker::reserved::is_api_request;
use crate::protocol::subject;

pub struct Access {
    pub permissions: Arc<Permissions>,
    /// It has made a subscription that could bring it denied subjects. As in nats-server, all its
    /// deliveries are checked from then on, and none before. A consumer's is checked by the subject
    /// that the message was stored under.
    checks_deliveries: bool,
    /// The reply subjects that it may publish to only as a response.
    grants: BTreeMap<Arc<str>, Grant>,
    oldest_first: BTreeMap<u64, Arc<str>>,
    next_serial: u64,
}

struct Grant {
    serial: u64,
    expires: i64,
    responses_left: u64,
}

impl Access {
    pub fn new(permissions: Arc<Permissions>) -> Self {
        let (grants, oldest_first) = Default::default();
        Self { permissions, checks_deliveries: false, grants, oldest_first, next_serial: 0 }
    }

    /// Uses up a response, if that is all that allows it.
    #[inline]
    pub(super) fn take_publish(&mut self, subject: &str, now: i64) -> bool {
        self.permissions.allow_publish(subject) || self.take_response(subject, now)
    }

    fn take_response(&mut self, subject: &str, now: i64) -> bool {
        let Some(grant) = self.grants.get_mut(subject) else { return false };
        grant.responses_left -= 1;
        let is_in_time = now <= grant.expires;
        if !is_in_time || grant.responses_left == 0 {
            self.oldest_first.remove(&grant.serial);
            self.grants.remove(subject);
        }
        is_in_time
    }

    pub(super) fn take_subscription(&mut self, subject: &str, queue: &str) -> bool {
        let is_allowed = self.permissions.allow_subscription(subject, queue);
        if is_allowed
            && !self.checks_deliveries
            && !(queue.is_empty() && subject::is_literal(subject))
        {
            self.checks_deliveries = self.permissions.deny_part_of(subject);
        }
        is_allowed
    }

    pub fn denies_delivery(&self, subject: &str, queue: &str) -> bool {
        self.checks_deliveries && self.permissions.deny_delivery(subject, queue)
    }

    /// Notes that it has been sent a message with this reply subject.
    pub fn expect_response(&mut self, reply: &str, now: i64) {
        let Some(responses) = self.permissions.responses else { return };
        // As in nats-server, a second message with the same reply subject uses up a response.
        if reply.is_empty() || is_api_request(reply) || self.take_publish(reply, now) {
            return;
        }
        while let Some(oldest) = self.oldest_first.first_entry()
            && (self.grants.len() >= MAX_AWAITED_RESPONSES
                || self.grants[oldest.get()].expires < now)
        {
            self.grants.remove(&oldest.remove());
        }
        let (reply, serial) = (Arc::<str>::from(reply), self.next_serial);
        let expires = now.saturating_add(responses.ttl.unwrap_or(i64::MAX));
        let grant = Grant { serial, expires, responses_left: responses.max.unwrap_or(u64::MAX) };
        if let Some(replaced) = self.grants.insert(reply.clone(), grant) {
            self.oldest_first.remove(&replaced.serial);
        }
        self.oldest_first.insert(serial, reply);
        self.next_serial += 1;
    }
}
