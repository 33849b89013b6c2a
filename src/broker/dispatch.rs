//! Where a published message goes: to subscribers, to the stream that captures it, or to JetStream.

use serde_json::json;

use super::bus::Bus;
use super::catalogue::Slot;
use super::held::{OnFailure, OwnedMessage};
use super::refusal::Refusable;
use super::router::ClientId;
use super::stream::{Arrival, Outcome, Stream};
use super::{Broker, Pressure};
use crate::protocol::api::{AckSubject, ENVELOPE_PART_SUBJECT, Envelope};
use crate::protocol::subject::{self, Invalid};
use crate::protocol::wire::Message;
use crate::protocol::wire::headers::Builder;

/// A message that a stream will get to after a commit.
pub enum Deferred {
    Publish(OwnedMessage),
    Request { message: OwnedMessage, owner: Option<ClientId> },
}

impl Broker {
    /// On failure, gives the text of the protocol error.
    pub(super) fn publish(
        &mut self,
        from: ClientId,
        message: &Message,
        pressure: &mut Pressure,
    ) -> Result<(), &'static str> {
        self.counters.received_messages += 1;
        self.counters.received_bytes += (message.headers.len() + message.body.len()) as u64;
        let message = &Message { subject: self.without_domain(message.subject), ..*message };
        let client = self.bus.router.client(from);
        let (echoes, is_owner) = (client.options.echo != Some(false), client.is_owner);
        let wants_status = client.options.no_responders == Some(true) && !message.reply.is_empty();
        let is_pedantic = client.options.pedantic != Some(false);
        let is_taken =
            match if is_pedantic { subject::check_literal } else { subject::check_filter }(
                message.subject,
            ) {
                Ok(()) => {
                    let routed = self
                        .bus
                        .router
                        .send_where(message.subject, message, |to, _| echoes || to != from);
                    let is_stored = self.capture(message)
                        | (message.subject.starts_with('$')
                            && self.control(message, is_owner.then_some(from)));
                    pressure.stored |= is_stored;
                    pressure.congested = routed.congested.or(pressure.congested);
                    routed.delivered || is_stored
                }
                // nats-server lets these pass, to nobody.
                Err(Invalid::EmptyToken | Invalid::TailNotLast) if !is_pedantic => false,
                Err(_) => return Err("Invalid Publish Subject"),
            };
        if !is_taken && wants_status {
            let status = Builder::status("503").with("Nats-Subject", message.subject).finish();
            self.bus.router.send_where(
                message.reply,
                &Message::new(message.reply, &status, &[]),
                |to, _| to == from,
            );
        }
        Ok(())
    }

    /// Clients address a domain's buckets through its API prefix.
    fn without_domain<'a>(&self, subject: &'a str) -> &'a str {
        let is_bucket = |path: &&str| path.starts_with("$KV.") || path.starts_with("$OBJ.");
        self.path_in_domain(subject).filter(is_bucket).unwrap_or(subject)
    }

    /// What follows this broker's `$JS.DOMAIN.API.`.
    pub(super) fn path_in_domain<'a>(&self, subject: &'a str) -> Option<&'a str> {
        subject.strip_prefix("$JS.")?.strip_prefix(&*self.bus.domain)?.strip_prefix(".API.")
    }

    /// True if a stream takes the message.
    pub(super) fn capture(&mut self, message: &Message) -> bool {
        let Some(key) = self.catalogue.capturing(message.subject) else { return false };
        if self.publish_must_wait(key) {
            self.defer(key, Deferred::Publish(OwnedMessage::new(message)));
        } else {
            self.store_message(key, message);
        }
        true
    }

    pub(super) fn publish_must_wait(&mut self, key: usize) -> bool {
        let may_remove =
            self.stream(key).is_ok_and(|(stream, _)| stream.frozen && stream.has_limits());
        may_remove || !self.catalogue.slots[key].deferred.is_empty()
    }

    fn store_message(&mut self, key: usize, message: &Message) {
        let reply = if self.catalogue.slots[key].config.no_ack { "" } else { message.reply };
        self.store_with(key, reply, |stream, bus| stream.ingest(message, Arrival::Published, bus));
    }

    /// Has `ingest` store a message, and acknowledges it to `reply` once that is synced. False if it is refused.
    pub(super) fn store_with(
        &mut self,
        key: usize,
        reply: &str,
        ingest: impl FnOnce(&mut Stream, &mut Bus) -> Refusable<Outcome>,
    ) -> bool {
        let outcome = self.commits.check_room(&self.store, self.bus.now).and_then(|()| {
            let (stream, bus) = self.stream(key)?;
            ingest(stream, bus)
        });
        let is_stored = outcome.is_ok();
        self.feed(key);
        let slot = &self.catalogue.slots[key];
        if !reply.is_empty() {
            write_ack(&mut self.scratch, slot, &self.bus.domain, outcome);
            self.bus.after_commit(
                slot.id,
                OnFailure::PublishError,
                &Message::new(reply, &[], &self.scratch),
            );
        }
        is_stored
    }

    /// True if the subject is one that JetStream answers.
    fn control(&mut self, message: &Message, owner: Option<ClientId>) -> bool {
        if let Some(ack) = AckSubject::parse(message.subject) {
            let Ok((stream, bus)) = self.catalogue.key(ack.stream).and_then(|key| self.stream(key))
            else {
                return false;
            };
            return stream.acknowledge(&ack, message, bus);
        }
        if let Some(rest) = message.subject.strip_prefix("$JS.FC.") {
            let mut names = rest.split('.');
            let key = self.catalogue.key(names.next().unwrap_or_default());
            let Ok((stream, bus)) = key.and_then(|key| self.stream(key)) else { return false };
            let consumer = names.next().and_then(|name| stream.consumers.get_mut(name));
            return consumer
                .map(|consumer| consumer.answer_flow_request(message.subject, bus))
                .is_some();
        }
        if let Some(owner) = owner {
            let parts = &mut self.bus.router.client_mut(owner).envelope;
            let is_part = message.subject == ENVELOPE_PART_SUBJECT;
            if is_part || (!parts.is_empty() && Envelope::travels_on(message.subject)) {
                if parts.len() <= Envelope::MAX_SIZE {
                    parts.extend_from_slice(message.body);
                }
                return is_part || {
                    let body = &std::mem::take(parts);
                    self.request(&Message { body, ..*message }, Some(owner), false)
                };
            }
        }
        self.request(message, owner, false)
    }

    pub(super) fn defer(&mut self, key: usize, deferred: Deferred) {
        let (Deferred::Publish(message) | Deferred::Request { message, .. }) = &deferred;
        self.commits.deferred_bytes += message.size();
        self.commits.note_change(true, self.bus.now);
        self.catalogue.slots[key].deferred.push_back(deferred);
    }

    pub(super) fn resume_deferred(&mut self, key: usize) {
        while let Some(slot) =
            self.catalogue.slots.get_mut(key).filter(|slot| !slot.deferred.is_empty())
        {
            if slot.stream.as_ref().is_some_and(|stream| stream.frozen) {
                return self.commits.note_change(true, self.bus.now);
            }
            let Some(deferred) = slot.deferred.pop_front() else { return };
            self.run_deferred(Some(key), deferred);
        }
    }

    /// `key` is `None` when the stream that it waited for is gone.
    pub(super) fn run_deferred(&mut self, key: Option<usize>, deferred: Deferred) {
        let (Deferred::Publish(message) | Deferred::Request { message, .. }) = &deferred;
        self.commits.deferred_bytes -= message.size();
        match (&deferred, key) {
            (Deferred::Publish(_), Some(key)) => self.store_message(key, &message.borrow()),
            (Deferred::Publish(_), None) => drop(self.capture(&message.borrow())),
            (Deferred::Request { owner, .. }, _) => {
                self.request(&message.borrow(), *owner, true);
            }
        }
    }
}

fn write_ack(out: &mut Vec<u8>, slot: &Slot, domain: &str, outcome: Refusable<Outcome>) {
    out.clear();
    let Outcome { seq, duplicate } = match outcome {
        Ok(outcome) => outcome,
        Err(error) => {
            let refusal = json!({"error": error, "stream": slot.config.name, "seq": 0});
            return out.extend(refusal.to_string().bytes());
        }
    };
    // Written piece by piece, since this is once for every message. A vector takes any write.
    out.extend_from_slice(b"{\"stream\":");
    out.extend_from_slice(slot.quoted_name.as_bytes());
    if !domain.is_empty() {
        out.extend_from_slice(b",\"domain\":");
        let _ = serde_json::to_writer(&mut *out, domain);
    }
    out.extend_from_slice(b",\"seq\":");
    out.extend_from_slice(itoa::Buffer::new().format(seq).as_bytes());
    out.extend_from_slice(if duplicate { b",\"duplicate\":true}" } else { b"}" });
}
