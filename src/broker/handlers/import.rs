//! Messages that the store's owner brings in from another server.
//!
//! The broker never dials out. `natsy serve` reads other servers as a client, and hands over here.

use serde_json::{Value, json};

use super::Request;
use crate::broker::Broker;
use crate::broker::errors::*;
use crate::broker::limits::MAX_SEQUENCE;
use crate::broker::stream::{Receipt, RemoteOrigin, Stream};
use crate::protocol::api::{ApiError, Envelope, Link, LinkReport, Source, Time};
use crate::protocol::subject;
use crate::store::{SourcePosition, StoredMessage};

const ORIGIN_REPLACED: &str =
    "the origin was deleted and made again, and a mirror cannot reuse its sequences";
/// Times stay below this, so that adding an age to one cannot overflow.
pub const LATEST_TIME: i64 = i64::MAX / 4 * 3;

/// Takes `COPY.STREAM.N`.
pub fn copy_message(broker: &mut Broker, request: Request) -> bool {
    let Some(key) = request.found else { return false };
    let (from, reply) = (Some(request.caller.client), request.message.reply);
    let is_stored = broker.store_with(key, from, reply, |stream, cx| {
        let Envelope { seq, time: Time(time), subject, headers, body } =
            Envelope::decode(request.message.body)
                .ok_or_else(|| invalid("the message's envelope is malformed"))?;
        check_stored(seq, time, subject)?;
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
    });
    if !is_stored && let Ok((stream, _)) = broker.stream(key) {
        stream.remote_origins.values_mut().for_each(|remote| remote.has_gap = true);
    }
    true
}

fn invalid(why: impl std::fmt::Display) -> ApiError {
    ApiError::of(ApiError::BAD_REQUEST, why)
}

/// Checks what a message that was stored elsewhere brings with it.
pub fn check_stored(seq: u64, time: i64, subject: &str) -> ApiResult<()> {
    if !(1..=MAX_SEQUENCE).contains(&seq) || !(1..LATEST_TIME).contains(&time) {
        return Err(invalid("the message's sequence or time is out of range"));
    }
    if subject::is_plain(subject) {
        return Ok(());
    }
    subject::check_stored(subject).map_err(|why| invalid(format_args!("the subject {why}")))
}

fn remote_source(stream: &Stream, number: &str) -> ApiResult<Source> {
    let source = number.parse().ok().and_then(|number| stream.config().origins().nth(number));
    let source = source.filter(|source| source.external.is_some()).cloned();
    source.ok_or_else(|| invalid("the stream has no such origin on another server"))
}

/// Lists the origins on other servers, of the stream that is named or of all.
pub fn links(broker: &mut Broker, request: Request) -> ApiResult<Value> {
    let mut keys = match request.stream {
        "" => broker.streams.listed().collect(),
        _ => Vec::from_iter(request.found),
    };
    keys.retain(|key| broker.streams.has_external_origin(*key));
    let mut links = Vec::new();
    for key in keys {
        // One stream that cannot be opened must not stop the others.
        let Ok((stream, _)) = broker.stream(key) else { continue };
        let (config, created) = (stream.config(), Time(stream.id() as i64));
        links.extend(config.origins().enumerate().filter_map(|(number, source)| {
            let (url, stream) = (source.url()?.to_owned(), config.name.clone());
            Some(Link { stream, created, number, url, source: source.clone() })
        }));
    }
    Ok(json!({ "links": links }))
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
        // After a restore, a mirror has no position yet, and a source's names no origin.
        let restored = if position.origin == 0 { position.seq } else { 0 };
        let seq = if is_mirror { stream.log.totals().last_seq } else { restored };
        position = SourcePosition { origin, seq };
        stream.log.set_position(&key, position);
    }
    let earlier = stream.remote_origins.get(&key).and_then(|remote| remote.last_contact);
    let last_contact = if error.is_none() { Some(cx.now) } else { earlier };
    stream.remote_origins.insert(key, RemoteOrigin { last_contact, lag, error, has_gap: false });
    refuse_if(is_replaced, ApiError::MIRROR_SETUP_FAILED, ORIGIN_REPLACED)?;
    Ok(json!({"seq": position.seq}))
}
