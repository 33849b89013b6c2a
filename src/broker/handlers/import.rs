//! Messages and positions that the store's owner brings in: from a backup, or from another server.
//!
//! The broker never dials out. `natsy serve` reads other servers as a client, and hands over here.

use serde_json::{Value, json};

use super::Request;
use crate::broker::Broker;
use crate::broker::context::Context;
use crate::broker::errors::*;
use crate::broker::limits::MAX_SEQUENCE;
use crate::broker::stream::{IngestKind, Receipt, RemoteOrigin, Stream};
use crate::protocol::api::{
    ApiError, ConsumerPosition, Envelope, LinkReport, SkipRequest, Source, Time,
};
use crate::protocol::subject;
use crate::protocol::wire::Message;
use crate::store::{SourcePosition, StoredMessage};

const ORIGIN_REPLACED: &str =
    "the origin was deleted and made again, and a mirror cannot reuse its sequences";
/// Times stay below this, so that adding an age to one cannot overflow.
const LATEST_TIME: i64 = i64::MAX / 4 * 3;

/// Takes `IMPORT.STREAM`.
pub fn restore_message(broker: &mut Broker, request: Request) -> bool {
    let after_names = request.message.subject.splitn(4, '.').nth(3);
    store(broker, request, |stream, cx| {
        let Envelope { seq, time: Time(time), subject, headers, body } =
            unpack(after_names, &request.message)?;
        stream.ingest(&Message::new(subject, headers, body), IngestKind::Restored { seq, time }, cx)
    })
}

/// Takes `COPY.STREAM.N`.
pub fn copy_message(broker: &mut Broker, request: Request) -> bool {
    let after_names = Some(request.rest).filter(|rest| !rest.is_empty());
    store(broker, request, |stream, cx| {
        let Envelope { seq, time: Time(time), subject, headers, body } =
            unpack(after_names, &request.message)?;
        let copier = stream.copier_for(&remote_source(stream, request.consumer)?);
        let is_in_step =
            stream.remote_origins.get(&copier.key).is_some_and(|remote| !remote.has_gap);
        let position = stream.log.positions().get(&copier.key).copied().filter(|_| is_in_step);
        let position = position.ok_or_else(|| store_failed("the origin must be reported anew"))?;
        if seq <= position.seq {
            return Ok(Receipt::duplicate_of(stream.log.totals().last_seq));
        }
        let original =
            StoredMessage { seq, time, subject, headers, body, ..StoredMessage::default() };
        stream.store_copy(&copier, &original, SourcePosition { seq, ..position }, cx)
    })
}

fn store(
    broker: &mut Broker,
    request: Request,
    ingest: impl FnOnce(&mut Stream, &mut Context) -> ApiResult<Receipt>,
) -> bool {
    let Some(key) = request.found else { return false };
    if !broker.store_with(key, Some(request.caller.client), request.message.reply, ingest)
        && let Ok((stream, _)) = broker.stream(key)
    {
        stream.remote_origins.values_mut().for_each(|remote| remote.has_gap = true);
    }
    true
}

/// Release 0.1.0 sends no envelope, but the message as it is, with `SEQ.TIME.SUBJECT` `after_names`.
fn unpack<'a>(after_names: Option<&'a str>, message: &Message<'a>) -> ApiResult<Envelope<'a>> {
    let Message { headers, body, .. } = *message;
    let from_subject = |tokens: &'a str| {
        let mut tokens = tokens.splitn(3, '.');
        let (seq, time) = (tokens.next()?.parse().ok()?, Time(tokens.next()?.parse().ok()?));
        Some(Envelope { seq, time, subject: tokens.next()?, headers, body })
    };
    let invalid = |why: &str| ApiError::of(ApiError::BAD_REQUEST, why);
    let envelope = after_names.map_or_else(|| Envelope::decode(body), from_subject);
    let envelope = envelope.ok_or_else(|| invalid("the message's envelope is malformed"))?;
    if !(1..=MAX_SEQUENCE).contains(&envelope.seq) || !(1..LATEST_TIME).contains(&envelope.time.0) {
        return Err(invalid("the message's sequence or time is out of range"));
    }
    subject::check_stored(envelope.subject)
        .map_err(|why| invalid(&format!("the subject {why}")))?;
    Ok(envelope)
}

fn remote_source(stream: &Stream, number: &str) -> ApiResult<Source> {
    let source = number.parse().ok().and_then(|number| stream.config().origins().nth(number));
    let source = source.filter(|source| source.external.is_some()).cloned();
    source.ok_or_else(|| {
        ApiError::of(ApiError::BAD_REQUEST, "the stream has no such origin on another server")
    })
}

pub fn link(broker: &mut Broker, request: Request) -> ApiResult<Value> {
    let LinkReport { origin_created, lag, mut error } = request.parse()?;
    let (stream, cx) = broker.named_stream(request)?;
    let (key, is_mirror) =
        (remote_source(stream, request.consumer)?.key(), stream.config().mirror.is_some());
    let mut position = stream.log.positions().get(&key).copied().unwrap_or_default();
    let origin = origin_created.map_or(position.origin, |created| created.0 as u64);
    let is_replaced =
        origin != position.origin && position.origin != 0 && is_mirror && position.seq > 0;
    if is_replaced {
        error = Some(ORIGIN_REPLACED.into());
    } else if origin != position.origin {
        // A restored mirror has its messages, and no position yet.
        position = SourcePosition {
            origin,
            seq: if is_mirror { stream.log.totals().last_seq } else { 0 },
        };
        stream.log.set_position(&key, position);
    }
    let earlier = stream.remote_origins.get(&key).and_then(|remote| remote.last_contact);
    let last_contact = if error.is_none() { Some(cx.now) } else { earlier };
    stream.remote_origins.insert(key, RemoteOrigin { last_contact, lag, error, has_gap: false });
    refuse_if(is_replaced, ApiError::MIRROR_SETUP_FAILED, ORIGIN_REPLACED)?;
    Ok(json!({"seq": position.seq}))
}

pub fn skip(broker: &mut Broker, request: Request) -> ApiResult<Value> {
    let SkipRequest { seq, time } = request.parse()?;
    bad_request_if(seq > MAX_SEQUENCE || time.0 > LATEST_TIME)?;
    let (stream, _) = broker.named_stream(request)?;
    if seq > stream.log.totals().last_seq {
        stream.log.skip_to(seq, time.0, &[]);
    }
    Ok(json!({"success": true}))
}

/// Gives a consumer's position, after setting it if the request has one.
pub fn cursor(broker: &mut Broker, request: Request) -> ApiResult<Value> {
    let (stream, cx) = broker.named_stream(request)?;
    let (consumer, log) = stream.consumer(request.consumer)?;
    if !request.is_empty() && request.message.body != b"null" {
        consumer.set_position(request.parse::<ConsumerPosition>()?, log, cx.now)?;
    }
    Ok(json!(consumer.position()))
}
