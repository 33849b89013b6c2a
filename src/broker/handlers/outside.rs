//! Messages and positions that the store's owner brings in: from a backup, or from another server.
//!
//! The broker never dials out. `natsy serve` reads other servers as a client, and hands over here.

use serde_json::{Value, json};

use super::Request;
use crate::broker::dispatch::Deferred;
use crate::broker::follow::{Contact, Copier};
use crate::broker::held::OwnedMessage;
use crate::broker::limits::MAX_SEQUENCE;
use crate::broker::refusal::*;
use crate::broker::stream::{Arrival, Outcome, Stream};
use crate::broker::{Broker, ClientId};
use crate::protocol::api::{ApiError, Envelope, LinkReport, SkipRequest, Source, Time};
use crate::protocol::subject;
use crate::protocol::wire::Message;
use crate::store::{Position, Stored};

const SEVERED: &str =
    "the origin was deleted and made again, and a mirror cannot reuse its sequences";

impl Broker {
    /// Takes `IMPORT.STREAM` and `COPY.STREAM.N`. `None` for any other path.
    pub(super) fn bring_in(
        &mut self,
        path: &str,
        message: &Message,
        owner: Option<ClientId>,
        has_waited: bool,
    ) -> Option<()> {
        fn first_token(path: &str) -> (&str, &str) {
            path.split_once('.').unwrap_or((path, ""))
        }
        let (verb, rest) = owner.and(path.split_once('.'))?;
        let (name, rest) = first_token(rest);
        let (origin, rest) = match verb {
            "IMPORT" => (None, rest),
            "COPY" => (Some(first_token(rest).0), first_token(rest).1),
            _ => return None,
        };
        let key = self.catalogue.key(name).ok()?;
        if !has_waited && self.publish_must_wait(key) {
            self.defer(key, Deferred::Request { message: OwnedMessage::new(message), owner });
            return Some(());
        }
        let is_stored = self.store_with(key, message.reply, |stream, bus| {
            let Envelope { seq, time: Time(time), subject, headers, body } = unpack(rest, message)?;
            let stored = Stored { seq, time, subject, headers, body, ..Stored::default() };
            match origin {
                Some(origin) => {
                    let source = outside_origin(stream, origin)?;
                    let copier = Copier::new(&source, stream);
                    let position = stream.log.positions().get(&copier.key).copied();
                    let is_in_step =
                        stream.contacts.get(&copier.key).is_some_and(|contact| !contact.has_gap);
                    let position = position
                        .filter(|_| is_in_step)
                        .ok_or_else(|| store_failed("the origin must be reported anew"))?;
                    if seq <= position.seq {
                        return Ok(Outcome { seq: stream.log.totals().last_seq, duplicate: true });
                    }
                    let outcome = copier.copy(&stored, position.origin, stream, bus)?;
                    stream.log.set_position(&copier.key, Position { seq, ..position });
                    Ok(outcome)
                }
                None => stream.ingest(
                    &Message::new(stored.subject, stored.headers, stored.body),
                    Arrival::Restored { seq, time },
                    bus,
                ),
            }
        });
        if !is_stored && let Some(stream) = &mut self.catalogue.slots[key].stream {
            stream.contacts.values_mut().for_each(|contact| contact.has_gap = true);
        }
        Some(())
    }
}

/// `rest` is empty, except from release 0.1.0, which sends the message as it is, with
/// `SEQ.TIME.SUBJECT` at the end of the subject.
fn unpack<'a>(rest: &'a str, message: &Message<'a>) -> Refusable<Envelope<'a>> {
    let Message { headers, body, .. } = *message;
    let from_subject = || {
        let mut tokens = rest.splitn(3, '.');
        let (seq, time) = (tokens.next()?.parse().ok()?, Time(tokens.next()?.parse().ok()?));
        Some(Envelope { seq, time, subject: tokens.next()?, headers, body })
    };
    let invalid = |why: String| ApiError::new(400, ApiError::BAD_REQUEST, why);
    let envelope = if rest.is_empty() { Envelope::decode(body) } else { from_subject() };
    let envelope = envelope
        .filter(|_| body.len() <= Envelope::MAX_SIZE)
        .ok_or_else(|| invalid("the message's envelope is malformed or too large".into()))?;
    if !(1..=MAX_SEQUENCE).contains(&envelope.seq)
        || !(1..i64::MAX / 4 * 3).contains(&envelope.time.0)
    {
        return Err(invalid("the message's sequence or time is out of range".into()));
    }
    subject::check_stored(envelope.subject).map_err(|why| invalid(format!("the subject {why}")))?;
    Ok(envelope)
}

fn outside_origin(stream: &Stream, number: &str) -> Refusable<Source> {
    let source = number.parse().ok().and_then(|number| stream.config.origins().nth(number));
    let source = source.filter(|source| source.external.is_some()).cloned();
    source.ok_or_else(|| {
        ApiError::new(400, ApiError::BAD_REQUEST, "the stream has no such origin on another server")
    })
}

pub fn link(broker: &mut Broker, request: Request) -> Refusable<Value> {
    let LinkReport { origin_created, lag, mut error } = request.parse()?;
    let (stream, bus) = broker.named_stream(request)?;
    let key = outside_origin(stream, request.consumer)?.key();
    let mut position = stream.log.positions().get(&key).copied().unwrap_or_default();
    let origin = origin_created.map_or(position.origin, |created| created.0 as u64);
    let is_severed = origin != position.origin
        && position.origin != 0
        && stream.config.mirror.is_some()
        && position.seq > 0;
    if is_severed {
        error = Some(SEVERED.into());
    } else if origin != position.origin {
        // A restored mirror has its messages, and no position yet.
        position = Position {
            origin,
            seq: if stream.config.mirror.is_some() { stream.log.totals().last_seq } else { 0 },
        };
        stream.log.set_position(&key, position);
    }
    let earlier = stream.contacts.get(&key).and_then(|contact| contact.last);
    let last = if error.is_none() { Some(bus.now) } else { earlier };
    stream.contacts.insert(key, Contact { last, lag, error, has_gap: false });
    if is_severed {
        Err(ApiError::new(500, 10029, SEVERED))
    } else {
        Ok(json!({"seq": position.seq}))
    }
}

pub fn skip(broker: &mut Broker, request: Request) -> Refusable<Value> {
    let SkipRequest { seq, time } = request.parse()?;
    bad_request_if(seq > MAX_SEQUENCE || time.0 > i64::MAX / 4 * 3)?;
    let (stream, _) = broker.named_stream(request)?;
    if seq > stream.log.totals().last_seq {
        stream.log.skip_to(seq, time.0, &[]);
    }
    Ok(json!({"success": true}))
}

pub fn cursor(broker: &mut Broker, request: Request) -> Refusable<Value> {
    let (consumer, log, bus) = broker.consumer(request)?;
    if !request.is_empty() {
        consumer.set_position(request.parse()?, log, bus.now)?;
    }
    Ok(json!(consumer.position()))
}
