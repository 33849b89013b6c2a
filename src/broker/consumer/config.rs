//! What a consumer's configuration may be, and how it may change. Order and texts follow nats-server.

use crate::broker::errors::*;
use crate::broker::limits::{MAX_DESCRIPTION, MAX_METADATA, MAX_SEQUENCE, MILLISECOND, SECOND};
use crate::broker::reserved::is_reserved_destination;
use crate::broker::stream::config::{any_pair, own_metadata_size};
use crate::protocol::api::{
    AckPolicy, ApiError, ConsumerConfig, DeliverPolicy, PriorityPolicy, Retention, StreamConfig,
};
use crate::protocol::subject::{self, Invalid};

/// Fills in the defaults, and checks all that does not depend on other consumers.
pub fn complete(
    config: &mut ConsumerConfig,
    stream: &StreamConfig,
    pedantic: bool,
) -> ApiResult<()> {
    check_other_fields(&mut config.other, &["direct", "sourcing"])?;
    fill_defaults(config, stream, pedantic)?;
    for (name, what) in [(&config.name, "name"), (&config.durable_name, "durable name")] {
        match subject::check_name(name) {
            Ok(()) | Err(Invalid::Empty) => {}
            Err(Invalid::TooLong(most)) => refuse_if(
                true,
                ApiError::CONSUMER_NAME_TOO_LONG,
                format_args!("consumer name is too long, maximum allowed is {most}"),
            )?,
            Err(_) => {
                return Err(invalid_config(format_args!(
                    r"consumer {what} can not contain '.', '*', '>', '\', '/'"
                )));
            }
        }
    }
    let replicas = config.num_replicas;
    refuse_if(
        replicas > stream.num_replicas,
        ApiError::CONSUMER_REPLICAS_EXCEEDS_STREAM,
        "consumer config replica count exceeds parent stream",
    )?;
    check_replicas(replicas)?;
    let must_match =
        stream.retention != Retention::Limits && replicas != 0 && replicas != stream.num_replicas;
    refuse_if(
        must_match,
        ApiError::CONSUMER_REPLICAS_SHOULD_MATCH_STREAM,
        "consumer config replicas must match interest retention stream's replicas",
    )?;
    refuse_if(
        config.backoff.iter().any(|step| *step < 0),
        ApiError::CONSUMER_BACK_OFF_NEGATIVE,
        "consumer backoff needs to be positive",
    )?;
    refuse_if(
        config.ack_wait < 0,
        ApiError::CONSUMER_ACK_WAIT_NEGATIVE,
        "consumer ack wait needs to be positive",
    )?;
    if config.ack_policy == AckPolicy::FlowControl {
        check_flow_acks(config)?;
    }
    let too_many_steps =
        config.max_deliver != -1 && config.backoff.len() as i64 > config.max_deliver;
    refuse_if(
        too_many_steps,
        ApiError::CONSUMER_MAX_DELIVER_BACKOFF,
        "max deliver is required to be > length of backoff values",
    )?;
    let too_long =
        format_args!("consumer description is too long, maximum allowed is {MAX_DESCRIPTION}");
    refuse_if(
        config.description.len() > MAX_DESCRIPTION,
        ApiError::CONSUMER_DESCRIPTION_TOO_LONG,
        too_long,
    )?;
    if config.is_push() { check_push(config, stream) } else { check_pull(config, stream) }?;
    check_stream_limits(config, stream)?;
    check_filters(config)?;
    check_start(config)?;
    let why = format_args!(
        "failed to parse consumer sampling configuration: {:?} is not a percentage",
        config.sample_freq
    );
    refuse_if(sample_percent(config).is_none(), ApiError::CONSUMER_INVALID_SAMPLING, why)?;
    refuse_if(
        config.flow_control && config.idle_heartbeat == 0,
        ApiError::CONSUMER_WITH_FLOW_CONTROL_NEEDS_HEARTBEATS,
        "consumer with flow control also needs heartbeats",
    )?;
    let too_large = own_metadata_size(&mut config.metadata) > MAX_METADATA;
    refuse_if(
        too_large,
        ApiError::CONSUMER_METADATA_LENGTH,
        "consumer metadata exceeds maximum size of 128KB",
    )?;
    check_priority(config)?;
    if !config.is_durable() && config.inactive_threshold == 0 {
        config.inactive_threshold = 5 * SECOND;
    }
    config.pause_until.take_if(|until| until.is_never());
    Ok(())
}

/// The share of acknowledgements that are announced as metrics.
pub fn sample_percent(config: &ConsumerConfig) -> Option<u32> {
    let text = &config.sample_freq;
    if text.is_empty() { Some(0) } else { text.strip_suffix('%').unwrap_or(text).parse().ok() }
}

fn fill_defaults(
    config: &mut ConsumerConfig,
    stream: &StreamConfig,
    pedantic: bool,
) -> ApiResult<()> {
    for (name, value, least) in [
        ("max_deliver", &mut config.max_deliver, -1),
        ("max_waiting", &mut config.max_waiting, 0),
        ("max_ack_pending", &mut config.max_ack_pending, -1),
        ("max_batch", &mut config.max_batch, 0),
        ("max_expires", &mut config.max_expires, 0),
        ("max_bytes", &mut config.max_bytes, 0),
        ("idle_heartbeat", &mut config.idle_heartbeat, 0),
        ("inactive_threshold", &mut config.inactive_threshold, 0),
        ("priority_timeout", &mut config.priority_timeout, 0),
    ] {
        let rule = if least < 0 { "be set to -1" } else { "not be negative" };
        pedantic_if(pedantic && *value < least, format_args!("{name} must {rule}"))?;
        *value = least.max(*value);
    }
    let (acks, pulls) = (config.ack_policy != AckPolicy::None, !config.is_push());
    let default = |value: &mut i64, applies: bool, default: i64| {
        if *value == 0 && applies {
            *value = default;
        }
    };
    default(&mut config.max_deliver, true, -1);
    default(&mut config.max_waiting, pulls, 512);
    let acks_by_flow = config.ack_policy == AckPolicy::FlowControl;
    default(&mut config.ack_wait, acks && !acks_by_flow, 30 * SECOND);
    if let Some(first) = config.backoff.first() {
        pedantic_if(
            pedantic && config.ack_wait != *first,
            "first backoff value has to equal batch AckWait",
        )?;
        config.ack_wait = *first;
    }
    for (name, value, limit) in [
        ("max_ack_pending", &mut config.max_ack_pending, stream.consumer_limits.max_ack_pending),
        (
            "inactive_threshold",
            &mut config.inactive_threshold,
            stream.consumer_limits.inactive_threshold,
        ),
    ] {
        pedantic_if(
            pedantic && *value == 0 && limit > 0,
            format_args!("{name} must be set if it's configured in stream limits"),
        )?;
        default(value, true, limit);
    }
    default(&mut config.max_ack_pending, acks, 1000);
    default(
        &mut config.priority_timeout,
        config.priority_policy == PriorityPolicy::PinnedClient,
        120 * SECOND,
    );
    if acks_by_flow && !pedantic {
        (config.flow_control, config.idle_heartbeat) = (true, SECOND);
    }
    Ok(())
}

fn check_flow_acks(config: &ConsumerConfig) -> ApiResult<()> {
    let waits = config.ack_wait != 0 || !config.backoff.is_empty();
    for (is_wrong, err_code, rule) in [
        (!config.is_push(), ApiError::FLOW_ACKS_NEED_PUSH, "requires a push based consumer"),
        (!config.flow_control, ApiError::FLOW_ACKS_NEED_FLOW_CONTROL, "requires flow control"),
        (
            config.idle_heartbeat != SECOND,
            ApiError::INVALID_STREAM_CONFIG,
            "heartbeat needs to be 1s",
        ),
        (
            config.max_ack_pending <= 0,
            ApiError::FLOW_ACKS_NEED_MAX_ACK_PENDING,
            "requires max ack pending",
        ),
        (waits, ApiError::FLOW_ACKS_WITH_ACK_WAIT, "requires unset ack wait"),
        (
            config.max_deliver > 0,
            ApiError::FLOW_ACKS_WITH_MAX_DELIVER,
            "requires unset max deliver",
        ),
    ] {
        refuse_if(is_wrong, err_code, format_args!("flow control ack policy {rule}"))?;
    }
    Ok(())
}

fn check_push(config: &ConsumerConfig, stream: &StreamConfig) -> ApiResult<()> {
    let target = &config.deliver_subject;
    refuse_if(
        !subject::is_literal(target),
        ApiError::CONSUMER_DELIVER_TO_WILDCARDS,
        "consumer deliver subject has wildcards",
    )?;
    refuse_if(
        subject::check_stored(target).is_err() || is_reserved_destination(target),
        ApiError::CONSUMER_INVALID_DELIVER_SUBJECT,
        "invalid push consumer deliver subject",
    )?;
    let loops = stream.subjects.iter().any(|own| subject::matches(own, target));
    refuse_if(loops, ApiError::CONSUMER_DELIVER_CYCLE, "consumer deliver subject forms a cycle")?;
    refuse_if(
        config.max_waiting != 0,
        ApiError::CONSUMER_PUSH_MAX_WAITING,
        "consumer in push mode can not set max waiting",
    )?;
    let needs_acks = config.max_ack_pending > 0 && config.ack_policy == AckPolicy::None;
    refuse_if(
        needs_acks,
        ApiError::CONSUMER_MAX_PENDING_ACK_POLICY_REQUIRED,
        "consumer requires ack policy for max ack pending",
    )?;
    refuse_if(
        (1..100 * MILLISECOND).contains(&config.idle_heartbeat),
        ApiError::CONSUMER_SMALL_HEARTBEAT,
        "consumer idle heartbeat needs to be >= 100ms",
    )
}

fn check_pull(config: &ConsumerConfig, stream: &StreamConfig) -> ApiResult<()> {
    let needs_acks =
        config.ack_policy == AckPolicy::None && stream.retention == Retention::WorkQueue;
    refuse_if(
        needs_acks,
        ApiError::CONSUMER_PULL_REQUIRES_ACK,
        "consumer in pull mode requires explicit ack policy on workqueue stream",
    )?;
    refuse_if(
        config.rate_limit_bps > 0,
        ApiError::CONSUMER_PULL_WITH_RATE_LIMIT,
        "consumer in pull mode can not have rate limit set",
    )?;
    refuse_if(
        config.idle_heartbeat > 0,
        ApiError::CONSUMER_HEARTBEAT_REQUIRES_PUSH,
        "consumer idle heartbeat requires a push based consumer",
    )?;
    refuse_if(
        config.flow_control,
        ApiError::CONSUMER_FLOW_CONTROL_REQUIRES_PUSH,
        "consumer flow control requires a push based consumer",
    )?;
    refuse_if(
        (1..MILLISECOND).contains(&config.max_expires),
        ApiError::CONSUMER_MAX_REQUEST_EXPIRES_TOO_SMALL,
        "consumer max request expires needs to be >= 1ms",
    )
}

pub fn check_stream_limits(config: &ConsumerConfig, stream: &StreamConfig) -> ApiResult<()> {
    let most = stream.consumer_limits.max_ack_pending;
    let why = format_args!("consumer max ack pending exceeds system limit of {most}");
    refuse_if(
        most > 0 && config.max_ack_pending > most,
        ApiError::CONSUMER_MAX_PENDING_ACK_EXCESS,
        why,
    )?;
    let most = stream.consumer_limits.inactive_threshold;
    let why = format!(
        "consumer inactive threshold exceeds system limit of {}",
        crate::broker::go_duration::format(most)
    );
    refuse_if(
        most > 0 && config.inactive_threshold > most,
        ApiError::CONSUMER_INACTIVE_THRESHOLD_EXCESS,
        why,
    )
}

fn check_filters(config: &ConsumerConfig) -> ApiResult<()> {
    let has_both = !config.filter_subject.is_empty() && !config.filter_subjects.is_empty();
    refuse_if(
        has_both,
        ApiError::CONSUMER_DUPLICATE_FILTER_SUBJECTS,
        "consumer cannot have both FilterSubject and FilterSubjects specified",
    )?;
    let filters = config.filters();
    check_list_length("filters", filters.len())?;
    refuse_if(
        filters.iter().any(String::is_empty),
        ApiError::CONSUMER_EMPTY_FILTER,
        "consumer filter in FilterSubjects cannot be empty",
    )?;
    invalid_config_if(
        filters.iter().any(|filter| subject::check_stored(filter).is_err()),
        "invalid subject",
    )?;
    refuse_if(
        any_pair(filters, subject::covers),
        ApiError::CONSUMER_OVERLAPPING_SUBJECT_FILTERS,
        "consumer subject filters cannot overlap",
    )
}

fn check_start(config: &ConsumerConfig) -> ApiResult<()> {
    let (has_seq, has_time) = (config.opt_start_seq > 0, config.opt_start_time.is_some());
    let (policy, stray_seq, stray_time, missing) = match config.deliver_policy {
        DeliverPolicy::All => ("all", has_seq, has_time, None),
        DeliverPolicy::Last => ("last", has_seq, has_time, None),
        DeliverPolicy::New => ("new", has_seq, has_time, None),
        DeliverPolicy::LastPerSubject => {
            let lacks_filter = config.filters().is_empty() && !has_seq && !has_time;
            ("last per subject", has_seq, has_time, lacks_filter.then_some("filter subject"))
        }
        DeliverPolicy::ByStartSequence => {
            ("by start sequence", false, has_time, (!has_seq).then_some("start sequence"))
        }
        DeliverPolicy::ByStartTime => {
            ("by start time", has_seq, false, (!has_time).then_some("start time"))
        }
    };
    let problem = match missing {
        Some(field) => format!("{field} is not set"),
        None if stray_seq && config.deliver_policy == DeliverPolicy::ByStartTime => {
            "start start sequence is also set".into()
        }
        None if stray_seq => "start sequence is also set".into(),
        None if stray_time => "start time is also set".into(),
        None if config.opt_start_seq > MAX_SEQUENCE => "start sequence is too large".into(),
        None => return Ok(()),
    };
    refuse_if(
        true,
        ApiError::CONSUMER_INVALID_POLICY,
        format_args!("consumer delivery policy is deliver {policy}, but optional {problem}"),
    )
}

fn check_priority(config: &ConsumerConfig) -> ApiResult<()> {
    let groups = &config.priority_groups;
    if config.priority_policy == PriorityPolicy::None {
        refuse_if(
            !groups.is_empty(),
            ApiError::CONSUMER_PRIORITY_GROUP_WITH_POLICY_NONE,
            "consumer can not have priority groups when policy is none",
        )?;
        return refuse_if(
            config.priority_timeout > 0,
            ApiError::CONSUMER_PINNED_TTL_WITHOUT_PRIORITY_POLICY_NONE,
            "PinnedTTL cannot be set when PriorityPolicy is none",
        );
    }
    refuse_if(
        config.is_push(),
        ApiError::CONSUMER_PUSH_WITH_PRIORITY_GROUP,
        "priority groups can not be used with push consumers",
    )?;
    refuse_if(
        groups.is_empty(),
        ApiError::CONSUMER_PRIORITY_POLICY_WITHOUT_GROUP,
        "Setting PriorityPolicy requires at least one PriorityGroup to be set",
    )?;
    refuse_if(
        groups.iter().any(String::is_empty),
        ApiError::CONSUMER_EMPTY_GROUP_NAME,
        "Group name cannot be an empty string",
    )?;
    let why = "Valid priority group name must match A-Z, a-z, 0-9, -_/=)+ and may not exceed 16 characters";
    refuse_if(
        !groups.iter().all(|group| is_group_name(group)),
        ApiError::CONSUMER_INVALID_GROUP_NAME,
        why,
    )
}

pub fn is_group_name(name: &str) -> bool {
    name.len() <= 16 && name.chars().all(|c| c.is_ascii_alphanumeric() || "-_/=".contains(c))
}

/// Checks a completed configuration against the one that it replaces.
pub fn check_update(old: &ConsumerConfig, new: &ConsumerConfig, is_bound: bool) -> ApiResult<()> {
    let fixed = |what: &str| Err(ApiError::of(ApiError::CONSUMER_CREATE, what));
    for (changed, what) in [
        (old.deliver_policy != new.deliver_policy, "deliver policy"),
        (old.mem_storage != new.mem_storage, "storage type"),
        (old.opt_start_seq != new.opt_start_seq, "start sequence"),
        (old.opt_start_time != new.opt_start_time, "start time"),
        (old.ack_policy != new.ack_policy, "ack policy"),
        (old.replay_policy != new.replay_policy, "replay policy"),
        (old.idle_heartbeat != new.idle_heartbeat, "heart beats"),
        (old.flow_control != new.flow_control, "flow control"),
    ] {
        if changed {
            return fixed(&format!("{what} can not be updated"));
        }
    }
    match (old.is_push(), new.is_push()) {
        (false, true) => fixed("can not update pull consumer to push based"),
        (true, false) => fixed("can not update push consumer to pull based"),
        _ if old.max_waiting != new.max_waiting => fixed("max waiting can not be updated"),
        _ => {
            let is_taken = is_bound && old.deliver_subject != new.deliver_subject;
            refuse_if(is_taken, ApiError::CONSUMER_NAME_IN_USE, "consumer name already in use")
        }
    }
}
