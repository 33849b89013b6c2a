//! Creating, changing, listing and deleting consumers.

use serde_json::{Value, json};

use super::{Listed, Request, Slices, after_cleanup, page};
use crate::broker::Broker;
use crate::broker::consumer::config;
use crate::broker::context::Context;
use crate::broker::errors::*;
use crate::broker::keys::StreamKey;
use crate::broker::levels;
use crate::broker::limits::{INFOS_PER_PAGE, NAMES_PER_PAGE};
use crate::broker::stream::{Stream, limit};
use crate::protocol::api::{
    ApiError, ConsumerAction, ConsumerConfig, ConsumerInfo, CreateConsumerRequest, DeliverPolicy,
    ListRequest, PauseRequest, ResetRequest, Retention, UnpinRequest,
};

pub fn create_durable(broker: &mut Broker, request: Request) -> ApiResult<Slices> {
    let is_unnamed = request.parse::<CreateConsumerRequest>()?.config.durable_name.is_empty();
    refuse_if(
        is_unnamed,
        ApiError::CONSUMER_DURABLE_NAME_NOT_SET,
        "consumer expected to be durable but a durable name was not set",
    )?;
    create(broker, request)
}

/// Creates or updates. The subject may name the consumer, and its filter.
pub fn create(broker: &mut Broker, request: Request) -> ApiResult<Slices> {
    let CreateConsumerRequest { stream_name, mut config, action, pedantic } = request.parse()?;
    request.check_stream_name(&stream_name)?;
    take_name(request, &mut config, &mut broker.context)?;
    let key = request.key()?;
    let (stream, cx) = broker.stream(key)?;
    let chose_pending =
        config.max_ack_pending != 0 || stream.config().consumer_limits.max_ack_pending > 0;
    config::complete(&mut config, stream.config(), pedantic)?;
    cx.host.account.limits.check_consumer(&mut config, chose_pending)?;
    let (name, mut cleanup) = (config.name.clone(), None);
    let existing = stream
        .consumers
        .find(&name)
        .and_then(|key| Some((key, stream.consumers.get(key)?.config())));
    if let Some((consumer, old)) = existing {
        // Only a pause request changes a pause.
        config.pause_until = old.pause_until;
        refuse_if(
            action == ConsumerAction::Create && config != *old,
            ApiError::CONSUMER_EXISTS,
            "consumer already exists",
        )?;
        check_partition(stream, &config)?;
        config::check_update(old, &config, cx.router.has_interest(&old.deliver_subject))?;
        cleanup = stream.configure_consumer(consumer, config, cx);
    } else {
        refuse_if(
            action == ConsumerAction::Update,
            ApiError::CONSUMER_DOES_NOT_EXIST,
            "consumer does not exist",
        )?;
        let others =
            stream.consumers.len() - usize::from(stream.consumers.unreadable.contains_key(&name));
        let allowed =
            cx.host.account.limits.consumers_allowed(limit(stream.config().max_consumers));
        let is_full = allowed.is_some_and(|most| others as u64 >= most);
        refuse_if(is_full, ApiError::MAXIMUM_CONSUMERS_LIMIT, "maximum consumers limit reached")?;
        check_queue_rules(stream, &config, others)?;
        stream.add_consumer(config, cx);
    }
    let (consumer, _) = stream.consumer(&name)?;
    consumer.note_client(request.caller.client, cx);
    if consumer.paused_until(cx.now).is_some() {
        consumer.announce_pause(cx);
    }
    let starting = name.clone();
    let mut answer = after_cleanup(key, cleanup, move |broker| describe(broker, key, &name))?;
    Ok(Box::new(move |broker| match broker.stream(key)?.0.consumer(&starting)?.0.is_starting() {
        true => Ok(None),
        false => answer(broker),
    }))
}

fn take_name(request: Request, config: &mut ConsumerConfig, cx: &mut Context) -> ApiResult<()> {
    let name = if request.consumer.is_empty() { &config.name } else { request.consumer };
    refuse_if(
        name.contains(['/', '\\']),
        ApiError::CONSUMER_NAME_CONTAINS_PATH_SEPARATORS,
        "Consumer name can not contain path separators",
    )?;
    if config.is_durable() {
        refuse_if(
            request.consumer.is_empty(),
            ApiError::CONSUMER_EPHEMERAL_WITH_DURABLE_NAME,
            "consumer expected to be ephemeral but a durable name was set in request",
        )?;
        refuse_if(
            name != config.durable_name,
            ApiError::CONSUMER_DURABLE_NAME_NOT_MATCH_SUBJECT,
            "consumer name in subject does not match durable name in request",
        )?;
    }
    config.name = if name.is_empty() { cx.random_name(8) } else { name.into() };
    if !request.rest.is_empty() {
        refuse_if(
            !config.filter_subjects.is_empty(),
            ApiError::CONSUMER_MULTIPLE_FILTERS_NOT_ALLOWED,
            "consumer with multiple subject filters cannot use subject based API",
        )?;
        let why = "Consumer create request did not match filtered subject from create subject";
        refuse_if(
            config.filter_subject != request.rest,
            ApiError::CONSUMER_CREATE_FILTER_SUBJECT_MISMATCH,
            why,
        )?;
    }
    Ok(())
}

fn check_queue_rules(stream: &Stream, config: &ConsumerConfig, others: usize) -> ApiResult<()> {
    if stream.config().retention != Retention::WorkQueue {
        return Ok(());
    }
    refuse_if(
        !config.ack_policy.suits_work_queue(),
        ApiError::CONSUMER_QUEUE_REQUIRES_EXPLICIT_ACK,
        "workqueue stream requires explicit ack",
    )?;
    refuse_if(
        config.deliver_policy != DeliverPolicy::All,
        ApiError::CONSUMER_QUEUE_CONSUMER_NOT_DELIVER_ALL,
        "consumer must be deliver all on workqueue stream",
    )?;
    let why = "multiple non-filtered consumers not allowed on workqueue stream";
    refuse_if(
        config.filters().is_empty() && others > 0,
        ApiError::QUEUE_HAS_UNFILTERED_CONSUMER,
        why,
    )?;
    check_partition(stream, config)
}

/// On a work queue, each message is for one consumer.
fn check_partition(stream: &Stream, config: &ConsumerConfig) -> ApiResult<()> {
    let is_shared =
        stream.config().retention == Retention::WorkQueue && !config.filters().is_empty() && {
            let own = stream.consumers.find(&config.name);
            stream
                .consumers
                .overlapping(config.filters())
                .into_iter()
                .any(|other| Some(other) != own)
        };
    refuse_if(
        is_shared,
        ApiError::QUEUE_FILTERS_OVERLAP,
        "filtered consumer not unique on workqueue stream",
    )
}

pub fn info(broker: &mut Broker, request: Request) -> ApiResult<Value> {
    request.check_empty()?;
    describe(broker, request.key()?, request.consumer)
}

fn describe(broker: &mut Broker, key: StreamKey, name: &str) -> ApiResult<Value> {
    Ok(json!(info_of(broker, key, name)?))
}

pub fn info_of(broker: &mut Broker, key: StreamKey, name: &str) -> ApiResult<ConsumerInfo> {
    let (stream, cx) = broker.stream(key)?;
    let (consumer, log) = stream.consumer(name)?;
    cx.turn.spend(64);
    let mut info = consumer.info(log, cx);
    let required = levels::of_consumer(&info.config);
    levels::add_server_metadata(&mut info.config.metadata, required);
    Ok(info)
}

fn consumer_page(
    broker: &mut Broker,
    request: Request,
    limit: usize,
    describe: impl FnMut(&mut Broker, &str) -> ApiResult<Listed> + Send + 'static,
) -> ApiResult<Slices> {
    let ListRequest { offset, .. } = request.parse_or_default()?;
    let consumers = &broker.named_stream(request)?.0.consumers;
    page(
        "consumers",
        (consumers.names().map(String::as_str), consumers.len()),
        (offset, limit),
        describe,
    )
}

pub fn names(broker: &mut Broker, request: Request) -> ApiResult<Slices> {
    consumer_page(broker, request, NAMES_PER_PAGE, |_, name| Ok(Listed::Item(name.into())))
}

pub fn list(broker: &mut Broker, request: Request) -> ApiResult<Slices> {
    let key = request.key();
    consumer_page(broker, request, INFOS_PER_PAGE, move |broker, name| {
        Ok(match describe(broker, key.clone()?, name) {
            Ok(info) => Listed::Item(info),
            Err(error) if error.err_code == ApiError::CONSUMER_NOT_FOUND => Listed::Gone,
            Err(_) => Listed::Missing,
        })
    })
}

pub fn delete(broker: &mut Broker, request: Request) -> ApiResult<Slices> {
    request.check_empty()?;
    let (stream, cx) = broker.named_stream(request)?;
    let cleanup = stream.delete_consumer(request.consumer, cx)?;
    after_cleanup(request.key()?, cleanup, |_| Ok(json!({"success": true})))
}

pub fn pause(broker: &mut Broker, request: Request) -> ApiResult<Value> {
    let PauseRequest { pause_until } = request.parse_or_default()?;
    let (stream, cx) = broker.named_stream(request)?;
    let (key, mut config) = (
        stream.consumer_key(request.consumer)?,
        stream.consumer(request.consumer)?.0.config().clone(),
    );
    config.pause_until = Some(pause_until).filter(|until| !until.is_never());
    stream.configure_consumer(key, config, cx);
    let is_paused = pause_until.0 > cx.now;
    let mut response = json!({"paused": is_paused, "pause_until": pause_until});
    if is_paused {
        response["pause_remaining"] = (pause_until.0 - cx.now).into();
    }
    Ok(response)
}

pub fn unpin(broker: &mut Broker, request: Request) -> ApiResult<Value> {
    let UnpinRequest { group } = request.parse()?;
    if group.is_empty() {
        return Err(invalid_json("consumer group not specified"));
    }
    let (stream, cx) = broker.named_stream(request)?;
    let (consumer, _) = stream.consumer(request.consumer)?;
    let is_unknown = !consumer.config().priority_groups.contains(&group);
    refuse_if(
        is_unknown,
        ApiError::CONSUMER_INVALID_PRIORITY_GROUP,
        "Provided priority group does not exist for this consumer",
    )?;
    consumer.unpin(&group, "admin", cx);
    Ok(json!({}))
}

pub fn reset(broker: &mut Broker, request: Request) -> ApiResult<Slices> {
    let ResetRequest { seq } =
        if request.message.body.is_empty() { ResetRequest::default() } else { request.parse()? };
    let (key, name) = (request.key()?, request.consumer.to_owned());
    let (stream, cx) = broker.stream(key)?;
    let (seq, cleanup) = stream.reset_consumer(&name, (seq > 0).then_some(seq), cx)?;
    after_cleanup(key, cleanup, move |broker| {
        let mut response = describe(broker, key, &name)?;
        response["reset_seq"] = seq.into();
        Ok(response)
    })
}
