//! What a stream's mirror or sources may be. Order and texts follow nats-server.

use std::collections::BTreeSet;

use super::config::any_pair;
use crate::broker::errors::*;
use crate::protocol::api::{ApiError, External, Source, StreamConfig};
use crate::protocol::subject::{self, Transform};

pub(super) fn check(config: &mut StreamConfig) -> ApiResult<()> {
    check_list_length("sources", config.sources.len())?;
    if let Some(mirror) = &mut config.mirror {
        refuse_if(
            config.first_seq > 0,
            ApiError::MIRROR_WITH_FIRST_SEQ,
            "stream mirrors can not have first sequence configured",
        )?;
        refuse_if(
            !config.subjects.is_empty(),
            ApiError::MIRROR_WITH_SUBJECTS,
            "stream mirrors can not contain subjects",
        )?;
        refuse_if(
            !config.sources.is_empty(),
            ApiError::MIRROR_WITH_SOURCES,
            "stream mirrors can not also contain other sources",
        )?;
        for (is_on, err_code, feature) in [
            (config.allow_msg_counter, ApiError::MIRROR_WITH_COUNTERS, "calculate counters"),
            (config.allow_atomic, ApiError::MIRROR_WITH_ATOMIC_BATCHES, "use atomic publishing"),
            (config.allow_batched, ApiError::MIRROR_WITH_FAST_BATCHES, "use batch publishing"),
            (config.allow_msg_schedules, ApiError::MIRROR_WITH_SCHEDULES, "schedule messages"),
        ] {
            refuse_if(is_on, err_code, format_args!("stream mirrors can not also {feature}"))?;
        }
        check_consumer(mirror, "mirror", ApiError::MIRROR_CONSUMER_INVALID)?;
        check_origin(
            mirror,
            "mirror",
            [
                ApiError::MIRROR_MULTIPLE_FILTERS_NOT_ALLOWED,
                ApiError::MIRROR_INVALID_SUBJECT_FILTER,
                ApiError::MIRROR_INVALID_TRANSFORM_DESTINATION,
            ],
        )?;
        invalid_config_if(
            config.subject_delete_marker_ttl > 0,
            "subject delete markers forbidden on mirrors",
        )?;
        refuse_if(
            any_pair(&mirror.filters(), subject::overlap),
            ApiError::MIRROR_OVERLAPPING_SUBJECT_FILTERS,
            "mirror subject filters can not overlap",
        )?;
        refuse_if(
            subject::check_name(&mirror.name).is_err(),
            ApiError::MIRROR_INVALID_STREAM_NAME,
            "mirrored stream name is invalid",
        )?;
    }
    refuse_if(
        config.allow_msg_schedules && !config.sources.is_empty(),
        ApiError::SOURCE_WITH_SCHEDULES,
        "stream source can not also schedule messages",
    )?;
    let (mut keys, mut consumers) = (BTreeSet::new(), BTreeSet::new());
    for source in &mut config.sources {
        refuse_if(
            subject::check_name(&source.name).is_err(),
            ApiError::SOURCE_INVALID_STREAM_NAME,
            "sourced stream name is invalid",
        )?;
        refuse_if(
            !keys.insert(source.key()),
            ApiError::SOURCE_DUPLICATE_DETECTED,
            "duplicate source configuration detected",
        )?;
        check_origin(
            source,
            "source",
            [
                ApiError::SOURCE_MULTIPLE_FILTERS_NOT_ALLOWED,
                ApiError::SOURCE_INVALID_SUBJECT_FILTER,
                ApiError::SOURCE_INVALID_TRANSFORM_DESTINATION,
            ],
        )?;
        refuse_if(
            any_pair(&source.filters(), subject::covers),
            ApiError::SOURCE_OVERLAPPING_SUBJECT_FILTERS,
            "source filters can not overlap",
        )?;
        check_consumer(source, "source", ApiError::SOURCE_CONSUMER_INVALID)?;
        let api = source.external.as_ref().map(|external| external.api.clone());
        let name = source.consumer.as_ref().map(|consumer| consumer.name.clone());
        refuse_if(
            name.is_some_and(|name| !consumers.insert((source.name.clone(), api, name))),
            ApiError::SOURCE_CONSUMER_DUPLICATE,
            "duplicate stream source consumer detected",
        )?;
    }
    Ok(())
}

/// A consumer has its own start and filters, so the origin may give none beside it.
fn check_consumer(origin: &Source, kind: &str, err_code: u16) -> ApiResult<()> {
    let Some(consumer) = &origin.consumer else { return Ok(()) };
    let is_invalid = subject::check_name(&consumer.name).is_err()
        || subject::check_literal(&consumer.deliver_subject).is_err()
        || origin.opt_start_seq != 0
        || origin.opt_start_time.is_some()
        || !origin.filter_subject.is_empty();
    refuse_if(is_invalid, err_code, format_args!("stream {kind} consumer config is invalid"))?;
    refuse_if(
        origin.url().is_some(),
        err_code,
        "an origin that is named by a URL takes no consumer",
    )
}

/// A subject prefix is only recorded, for a deployment. A URL is followed.
fn check_external(External { api, deliver }: &External) -> ApiResult<()> {
    let Some((scheme, host)) = api.split_once("://") else {
        let is_invalid =
            |prefix: &&String| !prefix.is_empty() && subject::check_literal(prefix).is_err();
        return [api, deliver].into_iter().find(is_invalid).map_or(Ok(()), |prefix| {
            Err(invalid_config(format_args!(
                "the external prefix {prefix:?} is not a plain subject"
            )))
        });
    };
    invalid_config_if(
        !["nats", "tls"].contains(&scheme)
            || subject::check_stored(host).is_err()
            || !deliver.is_empty(),
        "a URL in external.api must be a nats:// or tls:// one, and takes no external.deliver",
    )?;
    let why = "credentials for an external origin go in a context, not in its URL";
    invalid_config_if(host.contains('@'), why)
}

fn check_origin(
    origin: &mut Source,
    kind: &str,
    [two_filters, bad_filter, bad_destination]: [u16; 3],
) -> ApiResult<()> {
    check_other_fields(&mut origin.other, &[])?;
    check_list_length("subject transforms", origin.subject_transforms.len())?;
    origin.external.iter().try_for_each(check_external)?;
    let has_both = !origin.filter_subject.is_empty() && !origin.subject_transforms.is_empty();
    let why = format_args!(
        "{kind} with multiple subject transforms cannot also have a single subject filter"
    );
    refuse_if(has_both, two_filters, why)?;
    for filter in origin.filters() {
        let why = format_args!("{kind} transform source: invalid subject {filter}");
        refuse_if(subject::check_stored(&filter).is_err(), bad_filter, why)?;
    }
    for transform in &origin.subject_transforms {
        let refusal = |why| ApiError::of(bad_destination, format!("{kind} transform: {why}"));
        Transform::new(&transform.src, &transform.dest).map_err(refusal)?;
    }
    Ok(())
}
