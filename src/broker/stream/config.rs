//! What a stream's configuration may be, and how it may change. Order and texts follow nats-server.

use crate::broker::errors::*;
use crate::broker::limits::{MAX_DESCRIPTION, MAX_METADATA, MAX_SEQUENCE, MILLISECOND, SECOND};
use crate::protocol::api::{
    ApiError, Discard, Metadata, PersistMode, Placement, Retention, Storage, StreamConfig,
};
use crate::protocol::subject::{self, Invalid, Transform, Tree};

const DEFAULT_DEDUPE_WINDOW: i64 = 120 * SECOND;
const SHORTEST_AGE: i64 = 100 * MILLISECOND;

/// Fills in the defaults and checks all that does not depend on other streams.
pub fn complete(config: &mut StreamConfig) -> ApiResult<()> {
    let pedantic = config.other.remove("pedantic").is_some_and(|flag| flag == true);
    check_other_fields(&mut config.other, &[])?;
    match subject::check_name(&config.name) {
        Ok(()) => {}
        Err(Invalid::TooLong(most)) => {
            return Err(invalid_config(format_args!(
                "stream name is too long, maximum allowed is {most}"
            )));
        }
        Err(_) => {
            return Err(invalid_config(
                r"stream name is required and can not contain '.', '*', '>', '\', '/'",
            ));
        }
    }
    let too_long =
        format_args!("stream description is too long, maximum allowed is {MAX_DESCRIPTION}");
    invalid_config_if(config.description.len() > MAX_DESCRIPTION, too_long)?;
    let too_large = format_args!("stream metadata exceeds maximum size of {MAX_METADATA} bytes");
    invalid_config_if(own_metadata_size(&mut config.metadata) > MAX_METADATA, too_large)?;
    invalid_config_if(config.num_replicas > 5, "maximum replicas is 5")?;
    check_replicas(config.num_replicas)?;
    config.num_replicas = config.num_replicas.max(1);
    invalid_config_if(config.first_seq > MAX_SEQUENCE, "first sequence is too large")?;
    complete_limits(config, pedantic)?;
    complete_removal_rules(config, pedantic)?;
    check_persist_mode(config)?;
    super::origins::check(config)?;
    check_subjects(config)?;
    complete_transforms(config, pedantic)?;
    config.placement.take_if(|placement| *placement == Placement::default());
    let prefers =
        config.placement.as_ref().is_some_and(|placement| !placement.preferred.is_empty());
    invalid_config_if(prefers, "preferred server not permitted in placement")
}

/// Drops the keys that belong to the server, and gives the size of the rest.
pub fn own_metadata_size(metadata: &mut Metadata) -> usize {
    metadata.retain(|key, _| !key.starts_with("_nats."));
    metadata.iter().map(|(key, value)| key.len() + value.len()).sum()
}

fn complete_limits(config: &mut StreamConfig, pedantic: bool) -> ApiResult<()> {
    let mut max_msg_size = i64::from(config.max_msg_size);
    for (name, limit) in [
        ("max_msgs", &mut config.max_msgs),
        ("max_msgs_per_subject", &mut config.max_msgs_per_subject),
        ("max_bytes", &mut config.max_bytes),
        ("max_msg_size", &mut max_msg_size),
        ("max_consumers", &mut config.max_consumers),
    ] {
        pedantic_if(pedantic && *limit < -1, format_args!("{name} must be set to -1"))?;
        if *limit <= 0 {
            *limit = -1;
        }
    }
    config.max_msg_size = max_msg_size as i32;
    let max_age = config.max_age;
    invalid_config_if(max_age < 0, "max age can not be negative")?;
    invalid_config_if((1..SHORTEST_AGE).contains(&max_age), "max age needs to be >= 100ms")?;
    if config.duplicate_window == 0 && config.origins().next().is_none() {
        let is_short = (1..DEFAULT_DEDUPE_WINDOW).contains(&max_age);
        pedantic_if(pedantic && is_short, "duplicate window cannot be bigger than max age")?;
        config.duplicate_window = if is_short { max_age } else { DEFAULT_DEDUPE_WINDOW };
    }
    let window = config.duplicate_window;
    invalid_config_if(window < 0, "duplicates window can not be negative")?;
    invalid_config_if(
        max_age != 0 && window > max_age,
        "duplicates window can not be larger then max age",
    )?;
    invalid_config_if((1..SHORTEST_AGE).contains(&window), "duplicates window needs to be >= 100ms")
}

fn complete_removal_rules(config: &mut StreamConfig, pedantic: bool) -> ApiResult<()> {
    invalid_config_if(
        config.deny_purge && config.allow_rollup_hdrs,
        "roll-ups require the purge permission",
    )?;
    if config.allow_msg_counter {
        for (is_wrong, rule) in [
            (config.discard == Discard::New, "cannot use discard new"),
            (config.allow_msg_ttl, "cannot use message TTLs"),
            (config.allow_msg_schedules, "cannot use message schedules"),
            (config.retention != Retention::Limits, "can only use limits retention"),
        ] {
            invalid_config_if(is_wrong, format_args!("counter stream {rule}"))?;
        }
    }
    if config.discard_new_per_subject {
        let discards_old = config.discard != Discard::New;
        invalid_config_if(
            discards_old,
            "discard new per subject requires discard new policy to be set",
        )?;
        let is_unlimited = config.max_msgs_per_subject <= 0;
        invalid_config_if(
            is_unlimited,
            "discard new per subject requires max msgs per subject > 0",
        )?;
    }
    let marker_ttl = config.subject_delete_marker_ttl;
    invalid_config_if(marker_ttl < 0, "subject delete marker TTL must not be negative")?;
    if marker_ttl > 0 {
        invalid_config_if(
            marker_ttl < SECOND,
            "subject delete marker TTL must be at least 1 second",
        )?;
        let needs = |what| format!("subject delete marker cannot be set if {what} are disabled");
        invalid_config_if(pedantic && !config.allow_msg_ttl, needs("message TTLs"))?;
        invalid_config_if(pedantic && !config.allow_rollup_hdrs, needs("roll-ups"))?;
        (config.allow_msg_ttl, config.allow_rollup_hdrs, config.deny_purge) = (true, true, false);
    }
    if config.allow_msg_schedules {
        let discards_new = config.discard == Discard::New;
        invalid_config_if(discards_new, "message scheduling cannot use discard new")?;
        let why = "message scheduling cannot be set if roll-ups are disabled";
        invalid_config_if(pedantic && !config.allow_rollup_hdrs, why)?;
        (config.allow_rollup_hdrs, config.deny_purge) = (true, false);
    }
    Ok(())
}

fn check_persist_mode(config: &StreamConfig) -> ApiResult<()> {
    let is_async = config.persist_mode == PersistMode::Async;
    for (is_wrong, rule) in [
        (config.storage != Storage::File, "only supported on file storage"),
        (config.num_replicas > 1, "not supported on replicated streams"),
        (config.allow_atomic, "not supported with atomic batch publish"),
    ] {
        invalid_config_if(is_async && is_wrong, format_args!("async persist mode is {rule}"))?;
    }
    Ok(())
}

/// Whether `related` holds between two different filters, in either order. It must imply that they overlap.
pub fn any_pair(filters: &[String], related: fn(&str, &str) -> bool) -> bool {
    let mut earlier = Tree::default();
    filters.iter().enumerate().any(|(at, a)| {
        let mut overlapping =
            earlier.overlapping(a).into_iter().map(|other: usize| &filters[other]);
        earlier.insert(a, at);
        overlapping.any(|b| related(a, b) || related(b, a))
    })
}

fn check_subjects(config: &mut StreamConfig) -> ApiResult<()> {
    if config.subjects.is_empty() && config.origins().next().is_none() {
        config.subjects.push(config.name.clone());
    }
    check_list_length("subjects", config.subjects.len())?;
    let has_overlap = any_pair(&config.subjects, subject::overlap);
    for (at, own) in config.subjects.iter().enumerate() {
        invalid_config_if(subject::check_stored(own).is_err(), "invalid subject")?;
        if own == ">" {
            invalid_config_if(!config.no_ack, "capturing all subjects requires no-ack to be true")?;
            invalid_config_if(
                config.num_replicas != 1,
                "capturing all subjects requires replicas of 1",
            )?;
        }
        for (api, reserved, open) in [
            ("jetstream", "$JS.>", "$JS.EVENT.>"),
            ("jetstream", "$JSC.>", "$JS.EVENT.>"),
            ("jetstream", "$NRG.>", "$JS.EVENT.>"),
            ("system", "$SYS.>", "$SYS.ACCOUNT.>"),
        ] {
            let intrudes =
                !config.no_ack && subject::overlap(own, reserved) && !subject::covers(open, own);
            invalid_config_if(
                intrudes,
                format_args!("subjects that overlap with {api} api require no-ack to be true"),
            )?;
        }
        if has_overlap
            && let Some(other) =
                config.subjects[at + 1..].iter().find(|other| subject::overlap(own, other))
        {
            return Err(invalid_config(format_args!("subject {own:?} overlaps with {other:?}")));
        }
    }
    Ok(())
}

fn complete_transforms(config: &mut StreamConfig, pedantic: bool) -> ApiResult<()> {
    if let Some(transform) = &config.subject_transform {
        let is_bad = !transform.src.is_empty() && subject::check_stored(&transform.src).is_err();
        refuse_if(
            is_bad,
            ApiError::STREAM_TRANSFORM_INVALID_SOURCE,
            format_args!("stream transform source: invalid subject {}", transform.src),
        )?;
        let refusal = |why| {
            ApiError::of(
                ApiError::STREAM_TRANSFORM_INVALID_DESTINATION,
                format!("stream transform: {why}"),
            )
        };
        Transform::new(&transform.src, &transform.dest).map_err(refusal)?;
    }
    let Some(republish) = &mut config.republish else { return Ok(()) };
    if republish.src.is_empty() {
        pedantic_if(pedantic, "republish source can not be empty")?;
        republish.src = ">".into();
    }
    if let (Some(transform), [only]) = (&config.subject_transform, &config.subjects[..])
        && (republish.src == ">" && republish.dest == ">" && transform.src == *only)
    {
        pedantic_if(pedantic, "implicit republish based on subject transform")?;
        (republish.src, republish.dest) = (transform.dest.clone(), transform.dest.clone());
    }
    let (from, to) = (&republish.src, &republish.dest);
    let loops = config.subjects.iter().any(|own| subject::overlap(to, own));
    invalid_config_if(loops, "stream configuration for republish destination forms a cycle")?;
    let why = format_args!(
        "stream configuration for republish with transform from '{from}' to '{to}' not valid"
    );
    invalid_config_if(Transform::new(from, to).is_err(), why)
}

/// Checks a completed configuration against the one that it replaces.
pub fn check_update(old: &StreamConfig, new: &mut StreamConfig) -> ApiResult<()> {
    // Delete markers turn TTLs on, which nats-server notices only in an update.
    let has_both = new.allow_msg_counter && new.allow_msg_ttl;
    invalid_config_if(has_both, "counter stream cannot use message TTLs")?;
    let is_queue = |config: &StreamConfig| config.retention == Retention::WorkQueue;
    for (changed, what) in [
        (new.storage != old.storage, "change storage type"),
        (is_queue(new) != is_queue(old), "change retention policy to/from workqueue"),
        (old.sealed && !new.sealed, "unseal a sealed stream"),
        (old.deny_delete && !new.deny_delete, "cancel deny message deletes"),
        (old.deny_purge && !new.deny_purge, "cancel deny purge"),
    ] {
        invalid_config_if(changed, format_args!("stream configuration update can not {what}"))?;
    }
    let mirror_changed = new.mirror.is_some() && new.mirror != old.mirror;
    refuse_if(
        mirror_changed,
        ApiError::STREAM_MIRROR_NOT_UPDATABLE,
        "stream mirror configuration can not be updated",
    )?;
    invalid_config_if(
        old.allow_msg_ttl && !new.allow_msg_ttl,
        "message TTL status can not be disabled",
    )?;
    for (changed, what) in [
        (new.allow_msg_counter != old.allow_msg_counter, "message counter setting"),
        (new.persist_mode != old.persist_mode, "persist mode"),
    ] {
        let why = format_args!("stream configuration update can not change {what}");
        invalid_config_if(changed, why)?;
    }
    invalid_config_if(
        old.allow_msg_schedules && !new.allow_msg_schedules,
        "message schedules can not be disabled",
    )?;
    if new.sealed {
        (new.max_age, new.discard) = (0, Discard::New);
        (new.deny_delete, new.deny_purge, new.allow_rollup_hdrs) = (true, true, false);
    }
    Ok(())
}
