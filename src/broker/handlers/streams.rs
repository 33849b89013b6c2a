//! Creating, changing and deleting streams.

use serde_json::{Value, json};

use super::stream_info::describe;
use super::{Request, Slices, after_cleanup};
use crate::broker::Broker;
use crate::broker::consumer::config::check_stream_limits;
use crate::broker::errors::*;
use crate::broker::keys::Privilege;
use crate::broker::stream::config;
use crate::protocol::api::{ApiError, Source, StreamConfig};

pub fn create(broker: &mut Broker, request: Request) -> ApiResult<Value> {
    let mut config: StreamConfig = request.parse()?;
    check_name(request, &config)?;
    invalid_config_if(config.sealed, "stream configuration for create can not be sealed")?;
    invalid_config_if(
        config.mirror_direct && config.mirror.is_none(),
        "stream has no mirror but does have mirror direct",
    )?;
    complete(broker, request, &mut config)?;
    let key = match broker.streams.find(&config.name) {
        Some(key) => {
            let differs =
                broker.streams.is_staged(key) || *broker.stream(key)?.0.config() != config;
            refuse_if(
                differs,
                ApiError::STREAM_NAME_IN_USE,
                "stream name already in use with a different configuration",
            )?;
            key
        }
        None => {
            check_reservation(broker, &config, None)?;
            check_overlap(broker, &config)?;
            broker.streams.create(&config, None, &mut broker.context)?
        }
    };
    let mut response = json!(describe(broker, key)?);
    response["did_create"] = true.into();
    Ok(response)
}

pub fn check_name(request: Request, config: &StreamConfig) -> ApiResult<()> {
    request.check_stream_name(&config.name)?;
    refuse_if(
        config.name.contains(['/', '\\']),
        ApiError::STREAM_NAME_CONTAINS_PATH_SEPARATORS,
        "Stream name can not contain path separators",
    )
}

pub fn update(broker: &mut Broker, request: Request) -> ApiResult<Slices> {
    let mut config: StreamConfig = request.parse()?;
    complete(broker, request, &mut config)?;
    request.check_stream_name(&config.name)?;
    let key = request.key()?;
    config::check_update(broker.stream(key)?.0.config(), &mut config)?;
    let old_max_bytes = broker.stream(key)?.0.config().max_bytes;
    check_reservation(broker, &config, Some(old_max_bytes))?;
    check_overlap(broker, &config)?;
    let consumers = broker.stream(key)?.0.consumers.iter();
    let over: Vec<_> = consumers
        .filter(|it| check_stream_limits(it.config(), &config).is_err())
        .map(|it| it.name())
        .collect();
    refuse_if(
        !over.is_empty(),
        ApiError::STREAM_UPDATE,
        format_args!("change to limits violates consumers: {}", over.join(", ")),
    )?;
    broker.streams.update(key, config, &mut broker.context)?;
    let cleanup = broker.stream(key)?.0.last_cleanup();
    after_cleanup(key, cleanup, move |broker| Ok(json!(describe(broker, key)?)))
}

/// Completes a configuration, and checks it against the streams that it copies from.
pub fn complete(broker: &mut Broker, request: Request, config: &mut StreamConfig) -> ApiResult<()> {
    let chose_window = config.duplicate_window != 0;
    config::complete(config)?;
    broker.context.host.account.limits.check_stream(config, chose_window)?;
    let old = request.found.and_then(|key| broker.streams.get(key)).map(|stream| stream.config());
    let is_known =
        |source: &Source| old.is_some_and(|old| old.origins().any(|known| known == source));
    let dials_anew = config.origins().any(|source| source.url().is_some() && !is_known(source));
    let is_owner = request.caller.privilege == Privilege::Owner;
    invalid_config_if(
        dials_anew && !is_owner,
        "only the store's owner may have it copy from another server",
    )?;
    let own_size = config.max_msg_size;
    let is_larger = |origin: &StreamConfig| own_size > 0 && origin.max_msg_size > own_size;
    if let Some(origin) = config.mirror.as_ref().and_then(|mirror| local_origin(broker, mirror)) {
        refuse_if(
            is_larger(origin),
            ApiError::MIRROR_MAX_MESSAGE_SIZE_TOO_BIG,
            "stream mirror must have max message size >= source",
        )?;
        config.mirror_direct = origin.allow_direct;
    }
    let has_larger = own_size > 0
        && config.sources.iter().any(|source| local_origin(broker, source).is_some_and(is_larger));
    refuse_if(
        has_larger,
        ApiError::SOURCE_MAX_MESSAGE_SIZE_TOO_BIG,
        "stream source must have max message size >= target",
    )?;
    broker.streams.check_chains(config)
}

fn local_origin<'a>(broker: &'a mut Broker, source: &Source) -> Option<&'a StreamConfig> {
    let key = broker.streams.find(&source.name).filter(|_| source.external.is_none())?;
    Some(broker.stream(key).ok()?.0.config())
}

/// Checks a stream against the limits that all streams share.
pub fn check_reservation(
    broker: &Broker,
    config: &StreamConfig,
    old_max_bytes: Option<i64>,
) -> ApiResult<()> {
    let others = broker.streams.reservations_beside(&config.name);
    broker.context.host.account.limits.check_reservation(config, old_max_bytes, others)
}

pub fn check_overlap(broker: &Broker, config: &StreamConfig) -> ApiResult<()> {
    let mut takers = config.subjects.iter().flat_map(|own| broker.streams.overlapping(own));
    let overlaps = takers.any(|key| broker.streams.name(key) != config.name);
    refuse_if(overlaps, ApiError::SUBJECTS_OVERLAP, "subjects overlap with an existing stream")
}

pub fn delete(broker: &mut Broker, request: Request) -> ApiResult<Value> {
    request.check_empty()?;
    let key = request.key()?;
    let id = broker.streams.id(key);
    let deferred = broker.streams.delete(key, &mut broker.context)?;
    broker.answer_for_deleted(id, deferred);
    Ok(json!({"success": true}))
}
