//! Creating, changing, listing and deleting consumers.

use serde_json::{Value, json};

use super::{Request, add_server_metadata, page};
use crate::broker::Broker;
use crate::broker::bus::{Bus, Event};
use crate::broker::consumer::{Consumer, config};
use crate::broker::limits::{INFOS_PER_PAGE, NAMES_PER_PAGE};
use crate::broker::refusal::*;
use crate::broker::stream::Stream;
use crate::protocol::api::{
    AckPolicy, ApiError, ConsumerAction, ConsumerConfig, CreateConsumerRequest, DeliverPolicy,
    ListRequest, PauseRequest, PriorityPolicy, ResetRequest, Retention, UnpinRequest,
};
use crate::protocol::subject;
use crate::store::Log;

impl Broker {
    pub(super) fn named_stream(&mut self, request: Request) -> Refusable<(&mut Stream, &mut Bus)> {
        self.stream(self.catalogue.key(request.stream)?)
    }

    pub(super) fn consumer(
        &mut self,
        request: Request,
    ) -> Refusable<(&mut Consumer, &mut Log, &mut Bus)> {
        let (stream, bus) = self.named_stream(request)?;
        Ok((
            stream.consumers.get_mut(request.consumer).ok_or_else(consumer_not_found)?,
            &mut stream.log,
            bus,
        ))
    }
}

pub fn create_durable(broker: &mut Broker, request: Request) -> Refusable<Value> {
    let is_unnamed = request.parse::<CreateConsumerRequest>()?.config.durable_name.is_empty();
    refuse_if(is_unnamed, 10018, "consumer expected to be durable but a durable name was not set")?;
    create(broker, request)
}

/// Creates or updates. The subject may name the consumer, and its filter.
pub fn create(broker: &mut Broker, request: Request) -> Refusable<Value> {
    let CreateConsumerRequest { stream_name, mut config, action, pedantic } = request.parse()?;
    refuse_if(
        stream_name != request.stream,
        10056,
        "stream name in subject does not match request",
    )?;
    take_name(request, &mut config)?;
    let (stream, bus) = broker.named_stream(request)?;
    config::complete(&mut config, &stream.config, pedantic)?;
    let name = config.name.clone();
    if let Some(existing) = stream.consumers.get(&name) {
        // Only a pause request changes a pause.
        config.pause_until = existing.config.pause_until;
        refuse_if(
            action == ConsumerAction::Create && config != existing.config,
            ApiError::CONSUMER_EXISTS,
            "consumer already exists",
        )?;
        check_partition(stream, &config)?;
        let is_bound = bus.router.probe(&existing.config.deliver_subject).delivered;
        config::check_update(&existing.config, &config, is_bound)?;
        let narrows = existing.config.filters() != config.filters();
        stream.consumers.entry(name.clone()).and_modify(|existing| existing.configure(config, bus));
        if narrows {
            stream.drop_uninteresting(bus);
        }
    } else {
        refuse_if(
            action == ConsumerAction::Update,
            ApiError::CONSUMER_DOES_NOT_EXIST,
            "consumer does not exist",
        )?;
        let is_full = usize::try_from(stream.config.max_consumers)
            .is_ok_and(|most| stream.consumers.len() >= most);
        refuse_if(is_full, 10026, "maximum consumers limit reached")?;
        check_queue_rules(stream, &config)?;
        let consumer =
            Consumer::create(config, (stream.id, &stream.config.name), &mut stream.log, bus.now);
        consumer.announce(Event::CONSUMER_CREATED, json!({"action": "create"}), bus);
        stream.consumers.insert(name.clone(), consumer);
    }
    if let Some(paused) =
        stream.consumers.get_mut(&name).filter(|consumer| consumer.pause_remaining(bus.now) > 0)
    {
        paused.announce_pause(bus);
    }
    info(broker, Request { consumer: &name, ..request })
}

fn take_name(request: Request, config: &mut ConsumerConfig) -> Refusable<()> {
    let name = if request.consumer.is_empty() { &config.name } else { request.consumer };
    refuse_if(name.contains(['/', '\\']), 10127, "Consumer name can not contain path separators")?;
    if config.is_durable() {
        refuse_if(
            request.consumer.is_empty(),
            10020,
            "consumer expected to be ephemeral but a durable name was set in request",
        )?;
        refuse_if(
            name != config.durable_name,
            10017,
            "consumer name in subject does not match durable name in request",
        )?;
    }
    config.name = if name.is_empty() { subject::random_token(8) } else { name.into() };
    if !request.rest.is_empty() {
        refuse_if(
            !config.filter_subjects.is_empty(),
            10137,
            "consumer with multiple subject filters cannot use subject based API",
        )?;
        let why = "Consumer create request did not match filtered subject from create subject";
        refuse_if(config.filter_subject != request.rest, 10131, why)?;
    }
    Ok(())
}

fn check_queue_rules(stream: &Stream, config: &ConsumerConfig) -> Refusable<()> {
    if stream.config.retention != Retention::WorkQueue {
        return Ok(());
    }
    refuse_if(
        config.ack_policy != AckPolicy::Explicit,
        10098,
        "workqueue stream requires explicit ack",
    )?;
    refuse_if(
        config.deliver_policy != DeliverPolicy::All,
        10101,
        "consumer must be deliver all on workqueue stream",
    )?;
    let why = "multiple non-filtered consumers not allowed on workqueue stream";
    refuse_if(
        config.filters().is_empty() && !stream.consumers.is_empty(),
        ApiError::QUEUE_HAS_UNFILTERED_CONSUMER,
        why,
    )?;
    check_partition(stream, config)
}

/// On a work queue, each message is for one consumer.
fn check_partition(stream: &Stream, config: &ConsumerConfig) -> Refusable<()> {
    let shares = |other: &Consumer| {
        let theirs = other.config.filters();
        config
            .filters()
            .iter()
            .any(|own| theirs.is_empty() || theirs.iter().any(|their| subject::overlap(own, their)))
    };
    let is_shared = stream.config.retention == Retention::WorkQueue
        && stream.consumers.values().any(|other| other.name() != config.name && shares(other));
    refuse_if(
        is_shared,
        ApiError::QUEUE_FILTERS_OVERLAP,
        "filtered consumer not unique on workqueue stream",
    )
}

pub fn info(broker: &mut Broker, request: Request) -> Refusable<Value> {
    let (consumer, log, bus) = broker.consumer(request)?;
    let mut info = consumer.info(log, bus);
    let is_recent =
        info.config.pause_until.is_some() || info.config.priority_policy != PriorityPolicy::None;
    add_server_metadata(&mut info.config.metadata, is_recent);
    Ok(json!(info))
}

fn all_names(broker: &mut Broker, request: Request) -> Refusable<(Vec<String>, i64)> {
    let ListRequest { offset, .. } = request.parse_or_default()?;
    Ok((broker.named_stream(request)?.0.consumers.keys().cloned().collect(), offset))
}

pub fn names(broker: &mut Broker, request: Request) -> Refusable<Value> {
    let (names, offset) = all_names(broker, request)?;
    page("consumers", names, offset, NAMES_PER_PAGE, |name| Ok(name.into()))
}

pub fn list(broker: &mut Broker, request: Request) -> Refusable<Value> {
    let (names, offset) = all_names(broker, request)?;
    page("consumers", names, offset, INFOS_PER_PAGE, |name| {
        info(broker, Request { consumer: &name, ..request })
    })
}

pub fn delete(broker: &mut Broker, request: Request) -> Refusable<Value> {
    refuse_if(!request.is_empty(), 10038, "expected an empty request payload")?;
    let (stream, bus) = broker.named_stream(request)?;
    stream
        .delete_consumer(request.consumer, bus)
        .then(|| json!({"success": true}))
        .ok_or_else(consumer_not_found)
}

pub fn pause(broker: &mut Broker, request: Request) -> Refusable<Value> {
    let PauseRequest { pause_until } = request.parse_or_default()?;
    let (consumer, _, bus) = broker.consumer(request)?;
    let until = Some(pause_until).filter(|until| !until.is_never());
    consumer.configure(ConsumerConfig { pause_until: until, ..consumer.config.clone() }, bus);
    let remaining = consumer.pause_remaining(bus.now);
    let mut response = json!({"paused": remaining > 0, "pause_until": pause_until});
    if remaining > 0 {
        response["pause_remaining"] = remaining.into();
    }
    Ok(response)
}

pub fn unpin(broker: &mut Broker, request: Request) -> Refusable<Value> {
    let UnpinRequest { group } = request.parse()?;
    if group.is_empty() {
        return Err(invalid_json("consumer group not specified"));
    }
    let (consumer, _, bus) = broker.consumer(request)?;
    let is_unknown = !consumer.config.priority_groups.contains(&group);
    refuse_if(is_unknown, 10160, "Provided priority group does not exist for this consumer")?;
    consumer.unpin(&group, "admin", bus);
    Ok(json!({}))
}

pub fn reset(broker: &mut Broker, request: Request) -> Refusable<Value> {
    let ResetRequest { seq } = request.parse_or_default()?;
    let (consumer, log, _) = broker.consumer(request)?;
    let seq = consumer.reset(seq, log)?;
    let (stream, bus) = broker.named_stream(request)?;
    // As in nats-server, a reset past the end, which is probably a slip, costs no messages.
    if seq <= stream.log.totals().last_seq + 1 {
        stream.drop_uninteresting(bus);
    }
    let mut response = info(broker, request)?;
    response["reset_seq"] = seq.into();
    Ok(response)
}
