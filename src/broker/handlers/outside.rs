//! Messages and positions that the store's owner brings in: from a backup, or from another server.
//!
//! The broker never dials out. `natsy serve` reads other servers as a client, and hands over here.

use serde_json::{Value, json};

use super::Request;
use crate::broker::Broker;
use crate::broker::dispatch::Deferred;
use crate::broker::follow::{Contact, Copier};
use crate::broker::held::OwnedMessage;
use crate::broker::limits::MAX_SEQUENCE;
use crate::broker::refusal::*;
use crate::broker::stream::{Arrival, Outcome, Stream};
use crate::protocol::api::{ApiError, LinkReport, SkipRequest, Source};
use crate::protocol::wire::Message;
use crate::store::{Position, Stored};

const SEVERED: &str =
    "the origin was deleted and made again, and a mirror cannot reuse its sequences";

impl Broker {
    /// Takes `IMPORT.STREAM.SEQ.TIME.SUBJECT` and `COPY.STREAM.N.SEQ.TIME.SUBJECT`. `None` for any other path.
    pub(super) fn bring_in(
        &mut self,
        path: &str,
        message: &Message,
        has_waited: bool,
    ) -> Option<()> {
        let (verb, rest) = path.split_once('.')?;
        let (name, rest) = rest.split_once('.')?;
        let (origin, rest) = match verb {
            "IMPORT" => (None, rest),
            "COPY" => rest.split_once('.').map(|(origin, rest)| (Some(origin), rest))?,
            _ => return None,
        };
        let mut tokens = rest.splitn(3, '.');
        let seq = tokens.next()?.parse().ok().filter(|seq| (1..=MAX_SEQUENCE).contains(seq))?;
        let time =
            tokens.next()?.parse().ok().filter(|time| (1..i64::MAX / 4 * 3).contains(time))?;
        let stored = Stored {
            seq,
            time,
            subject: tokens.next()?,
            headers: message.headers,
            body: message.body,
            ..Stored::default()
        };
        let key = self.catalogue.key(name).ok()?;
        if !has_waited && self.publish_must_wait(key) {
            self.defer(
                key,
                Deferred::Request { message: OwnedMessage::new(message), is_owner: true },
            );
            return Some(());
        }
        let is_stored = self.store_with(key, message.reply, |stream, bus| match origin {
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
        });
        if !is_stored && let Some(stream) = &mut self.catalogue.slots[key].stream {
            stream.contacts.values_mut().for_each(|contact| contact.has_gap = true);
        }
        Some(())
    }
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
