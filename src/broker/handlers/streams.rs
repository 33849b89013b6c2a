//! Creating, changing, listing and deleting streams.

use serde_json::{Value, json};

use super::{Request, add_server_metadata, page};
use crate::broker::bus::Event;
use crate::broker::catalogue::settings;
use crate::broker::consumer::config::check_stream_limits;
use crate::broker::follow::NEEDS_SERVE;
use crate::broker::limits::{
    INFOS_PER_PAGE, MAX_DELETED_LISTED, NAMES_PER_PAGE, SUBJECTS_PER_PAGE,
};
use crate::broker::refusal::*;
use crate::broker::stream::config;
use crate::broker::{Broker, ClientId};
use crate::protocol::api::{
    ApiError, ListRequest, Retention, Source, Storage, StreamConfig, StreamInfo, StreamInfoRequest,
    Time, merge,
};
use crate::protocol::subject;

pub fn create(broker: &mut Broker, request: Request) -> Refusable<Value> {
    add(broker, request, None)
}

/// Creates a stream that lasts only as long as the client's connection, unless it is kept.
pub fn stage(broker: &mut Broker, request: Request) -> Refusable<Value> {
    add(broker, request, request.owner)
}

pub fn keep(broker: &mut Broker, request: Request) -> Refusable<Value> {
    let key = broker.catalogue.key(request.stream)?;
    let slot = &mut broker.catalogue.slots[key];
    if slot.staged_by.is_some() {
        broker
            .store
            .update(slot.id, settings(&slot.config, false))
            .map_err(|error| disk_failed(&error))?;
        slot.staged_by = None;
        take_effect(broker, key, Event::STREAM_CREATED, "create")?;
    }
    Ok(json!(describe(broker, key)?))
}

impl Broker {
    /// Deletes the staged streams of the clients that `has_left` picks.
    pub(in crate::broker) fn drop_staged(&mut self, has_left: impl Fn(ClientId) -> bool) {
        let staged =
            self.catalogue.slots.iter().filter(|(_, slot)| slot.staged_by.is_some_and(&has_left));
        for key in staged.map(|(key, _)| key).collect::<Vec<_>>() {
            // If this fails, the next open of the store deletes it.
            let _ = self.store.delete(self.catalogue.remove(key).id);
            self.catalogue.arrange();
        }
    }
}

fn add(broker: &mut Broker, request: Request, staged_by: Option<ClientId>) -> Refusable<Value> {
    let mut config: StreamConfig = request.parse()?;
    check_name_matches(request, &config)?;
    refuse_if(
        config.name.contains(['/', '\\']),
        10128,
        "Stream name can not contain path separators",
    )?;
    invalid_config_if(config.sealed, "stream configuration for create can not be sealed")?;
    invalid_config_if(
        config.mirror_direct && config.mirror.is_none(),
        "stream has no mirror but does have mirror direct",
    )?;
    complete(broker, &mut config, request.owner.is_some())?;
    let key = match broker.catalogue.key(&config.name) {
        Ok(key) => {
            let slot = &broker.catalogue.slots[key];
            let differs = slot.config != config || staged_by.or(slot.staged_by).is_some();
            refuse_if(
                differs,
                ApiError::STREAM_NAME_IN_USE,
                "stream name already in use with a different configuration",
            )?;
            key
        }
        Err(_) => {
            check_overlap(broker, &config)?;
            let mut id = broker.bus.now as u64;
            while broker.catalogue.slots.iter().any(|(_, slot)| slot.id == id) {
                id += 1;
            }
            broker.commits.check_room(&broker.store, broker.bus.now)?;
            let tagged =
                if config.storage == Storage::Memory { broker.tag_memory() } else { Ok(()) };
            tagged
                .and_then(|()| broker.store.create(id, settings(&config, staged_by.is_some())))
                .map_err(|error| disk_failed(&error))?;
            let key = broker.catalogue.insert(id, config);
            broker.catalogue.slots[key].staged_by = staged_by;
            take_effect(broker, key, Event::STREAM_CREATED, "create")?;
            key
        }
    };
    let mut response = json!(describe(broker, key)?);
    response["did_create"] = true.into();
    Ok(response)
}

pub fn update(broker: &mut Broker, request: Request) -> Refusable<Value> {
    let mut config: StreamConfig = request.parse()?;
    complete(broker, &mut config, request.owner.is_some())?;
    check_name_matches(request, &config)?;
    let key = broker.catalogue.key(request.stream)?;
    config::check_update(&broker.catalogue.slots[key].config, &mut config)?;
    check_overlap(broker, &config)?;
    let (stream, _) = broker.stream(key)?;
    let over: Vec<_> = stream
        .consumers
        .values()
        .filter(|c| check_stream_limits(&c.config, &config).is_err())
        .map(|c| c.name())
        .collect();
    if !over.is_empty() {
        return Err(ApiError::new(
            500,
            10069,
            format!("change to limits violates consumers: {}", over.join(", ")),
        ));
    }
    let (id, gains_interest) = (stream.id, stream.config.retention != Retention::Interest);
    broker
        .store
        .update(id, settings(&config, broker.catalogue.slots[key].staged_by.is_some()))
        .map_err(|error| disk_failed(&error))?;
    broker.catalogue.reconfigure(key, config);
    take_effect(broker, key, Event::STREAM_UPDATED, "modify")?;
    if gains_interest {
        let (stream, bus) = broker.stream(key)?;
        stream.drop_uninteresting(bus);
    }
    Ok(json!(describe(broker, key)?))
}

fn check_name_matches(request: Request, config: &StreamConfig) -> Refusable<()> {
    refuse_if(request.stream != config.name, 10056, "stream name in subject does not match request")
}

/// Completes a configuration, and checks it against the streams that it copies from.
fn complete(broker: &Broker, config: &mut StreamConfig, is_owner: bool) -> Refusable<()> {
    config::complete(config)?;
    let catalogue = &broker.catalogue;
    let origin = |name: &str| catalogue.key(name).ok().map(|key| &catalogue.slots[key].config);
    let is_known = |source: &Source| {
        origin(&config.name).is_some_and(|old| old.origins().any(|known| known == source))
    };
    let dials_anew = config.origins().any(|source| source.external.is_some() && !is_known(source));
    invalid_config_if(
        dials_anew && !is_owner,
        "only the store's owner may have it copy from another server",
    )?;
    let own_size = config.max_msg_size;
    let local = |source: &Source| origin(&source.name).filter(|_| source.external.is_none());
    let is_larger = |source: &Source| {
        own_size > 0 && local(source).is_some_and(|origin| origin.max_msg_size > own_size)
    };
    if let Some(mirror) = &config.mirror {
        refuse_if(is_larger(mirror), 10030, "stream mirror must have max message size >= source")?;
        config.mirror_direct =
            local(mirror).map_or(config.mirror_direct, |origin| origin.allow_direct);
    }
    let has_larger = config.sources.iter().any(is_larger);
    refuse_if(has_larger, 10046, "stream source must have max message size >= target")?;
    catalogue.check_chains(config)
}

fn check_overlap(broker: &Broker, config: &StreamConfig) -> Refusable<()> {
    let others = broker
        .catalogue
        .slots
        .iter()
        .map(|(_, slot)| &slot.config)
        .filter(|other| other.name != config.name);
    let mut taken = others.flat_map(|other| &other.subjects);
    let overlaps =
        taken.any(|taken| config.subjects.iter().any(|own| subject::overlap(own, taken)));
    refuse_if(overlaps, ApiError::SUBJECTS_OVERLAP, "subjects overlap with an existing stream")
}

fn take_effect(broker: &mut Broker, key: usize, event: Event, action: &str) -> Refusable<()> {
    broker.catalogue.arrange();
    if broker.catalogue.slots[key].staged_by.is_some() {
        return Ok(());
    }
    let (id, config) = (broker.catalogue.slots[key].id, &broker.catalogue.slots[key].config);
    broker.bus.announce(event, (id, &config.name), "", json!({"action": action}));
    if config.is_for_deployment() {
        let line = format!(
            "stream {}: replicas, placement and compression are recorded, but one plain copy is kept",
            config.name
        );
        broker.bus.log.push(line);
    }
    if config.origins().any(|origin| origin.external.is_some()) && !broker.options.is_serving {
        broker.notify(format!("stream {}: {NEEDS_SERVE}", config.name));
    }
    broker.open_family(key).map_err(|error| disk_failed(&error))
}

pub fn delete(broker: &mut Broker, request: Request) -> Refusable<Value> {
    refuse_if(!request.is_empty(), 10038, "expected an empty request payload")?;
    let key = broker.catalogue.key(request.stream)?;
    // Its consumers are only needed for saying goodbye, so a stream that cannot be opened still goes.
    let _ = broker.stream(key);
    broker.store.delete(broker.catalogue.slots[key].id).map_err(|error| disk_failed(&error))?;
    let slot = broker.catalogue.remove(key);
    for mut consumer in slot.stream.into_iter().flat_map(|stream| stream.consumers.into_values()) {
        consumer.say_goodbye(&mut broker.bus);
    }
    broker.catalogue.arrange();
    broker.relink();
    broker.bus.announce(
        Event::STREAM_DELETED,
        (0, request.stream),
        "",
        json!({"action": "delete"}),
    );
    slot.deferred.into_iter().for_each(|deferred| broker.run_deferred(None, deferred));
    Ok(json!({"success": true}))
}

fn describe(broker: &mut Broker, key: usize) -> Refusable<StreamInfo> {
    let (stream, bus) = broker.stream(key)?;
    let (id, mut config, state) = (stream.id, stream.config.clone(), stream.state());
    let (domain, ts) = (bus.domain.clone(), Time(bus.now));
    add_server_metadata(&mut config.metadata, config.allow_msg_ttl);
    let mirror = config.mirror.as_ref().map(|mirror| broker.source_info(key, mirror));
    let sources = config.sources.iter().map(|source| broker.source_info(key, source)).collect();
    Ok(StreamInfo {
        config,
        created: Time(id as i64),
        state,
        domain,
        cluster: None,
        mirror,
        sources,
        ts,
    })
}

pub fn info(broker: &mut Broker, request: Request) -> Refusable<Value> {
    let options: StreamInfoRequest = request.parse_or_default()?;
    let key = broker.catalogue.key(request.stream)?;
    let mut info = describe(broker, key)?;
    let (stream, _) = broker.stream(key)?;
    if options.deleted_details {
        let why = format_args!("more than {MAX_DELETED_LISTED} deleted messages cannot be listed");
        refuse_if(info.state.num_deleted > MAX_DELETED_LISTED as u64, ApiError::BAD_REQUEST, why)?;
        let mut from = info.state.first_seq;
        while (info.state.deleted.len() as u64) < info.state.num_deleted
            && from <= info.state.last_seq
        {
            let next = stream.log.next(from, &[]).unwrap_or(info.state.last_seq + 1);
            info.state.deleted.extend(from..next);
            from = next + 1;
        }
    }
    let mut response = json!({"total": 0, "offset": 0, "limit": 0});
    let filter = [options.subjects_filter];
    let mut tallies: Vec<_> = stream.log.subjects(&filter).collect();
    if !tallies.is_empty() {
        tallies.sort_unstable_by_key(|tally| &tally.name);
        let shown = tallies.iter().skip(options.offset.max(0) as usize).take(SUBJECTS_PER_PAGE);
        info.state.subjects = shown.map(|tally| (tally.name.to_string(), tally.messages)).collect();
        response = json!({"total": tallies.len(), "offset": options.offset.max(0), "limit": SUBJECTS_PER_PAGE});
    }
    merge(&mut response, json!(info));
    Ok(response)
}

/// The streams, by name, that the request's subject overlaps.
fn selected(broker: &Broker, request: Request) -> Refusable<(Vec<usize>, i64)> {
    let ListRequest { offset, subject } = request.parse_or_default()?;
    let overlaps = |key: &usize| {
        broker.catalogue.slots[*key]
            .config
            .subjects
            .iter()
            .any(|own| subject::overlap(own, &subject))
    };
    Ok((
        broker
            .catalogue
            .by_name
            .values()
            .copied()
            .filter(|key| broker.catalogue.slots[*key].staged_by.is_none())
            .filter(|key| subject.is_empty() || overlaps(key))
            .collect(),
        offset,
    ))
}

pub fn names(broker: &mut Broker, request: Request) -> Refusable<Value> {
    let (keys, offset) = selected(broker, request)?;
    page("streams", keys, offset, NAMES_PER_PAGE, |key| {
        Ok(json!(broker.catalogue.slots[key].config.name))
    })
}

pub fn list(broker: &mut Broker, request: Request) -> Refusable<Value> {
    let (keys, offset) = selected(broker, request)?;
    page("streams", keys, offset, INFOS_PER_PAGE, |key| Ok(json!(describe(broker, key)?)))
}
