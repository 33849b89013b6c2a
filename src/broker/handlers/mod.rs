//! The JetStream API: from a request's subject to its handler, and from the result to a reply.

mod consumers;
mod direct;
mod messages;
mod outside;
mod store;
mod streams;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::dispatch::Deferred;
use super::held::{OnFailure, OwnedMessage};
use super::refusal::{Refusable, invalid_json, stream_not_found, unsupported};
use super::{API_LEVEL, Broker, ClientId, SERVER_VERSION};
use crate::protocol::api::{self, ApiError, Metadata, Storage, merge};
use crate::protocol::wire::Message;
use crate::protocol::wire::headers::{self, Builder};

/// The names in a request's subject, and its body.
#[derive(Clone, Copy)]
struct Request<'a> {
    stream: &'a str,
    consumer: &'a str,
    /// The tokens after the names: a filter or a subject.
    rest: &'a str,
    body: &'a [u8],
    /// The client that sent it, if that is the store's owner.
    owner: Option<ClientId>,
}

impl Request<'_> {
    fn parse<T: DeserializeOwned>(&self) -> Refusable<T> {
        api::from_json(self.body).map_err(invalid_json)
    }

    /// For a body that may be left out. Clients send nothing, `null` or `{}`.
    fn parse_or_default<T: DeserializeOwned + Default>(&self) -> Refusable<T> {
        if self.body.trim_ascii_start().starts_with(b"{") { self.parse() } else { Ok(T::default()) }
    }

    fn is_empty(&self) -> bool {
        self.body.is_empty()
            || serde_json::from_slice::<Value>(self.body)
                .is_ok_and(|json| json.is_null() || json == json!({}))
    }
}

/// What a request must wait for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Waits {
    Never,
    /// It may remove messages, which followers must have first.
    ForFollowers,
    /// It reads the stream's files, so they must not be in the middle of a write.
    ForCommit,
}

struct Route {
    /// The subject up to the names.
    verb: &'static str,
    /// How many tokens may follow.
    tokens: std::ops::RangeInclusive<usize>,
    response: &'static str,
    waits: Waits,
    handle: fn(&mut Broker, Request) -> Refusable<Value>,
}

const fn route(
    verb: &'static str,
    tokens: std::ops::RangeInclusive<usize>,
    response: &'static str,
    waits: Waits,
    handle: fn(&mut Broker, Request) -> Refusable<Value>,
) -> Route {
    Route { verb, tokens, response, waits, handle }
}

#[rustfmt::skip]
static API: [Route; 21] = [
    route("INFO", 0..=0, "account_info", Waits::Never, account_info),
    route("STREAM.CREATE", 1..=1, "stream_create", Waits::Never, streams::create),
    route("STREAM.UPDATE", 1..=1, "stream_update", Waits::ForFollowers, streams::update),
    route("STREAM.NAMES", 0..=0, "stream_names", Waits::Never, streams::names),
    route("STREAM.LIST", 0..=0, "stream_list", Waits::Never, streams::list),
    route("STREAM.INFO", 1..=1, "stream_info", Waits::Never, streams::info),
    route("STREAM.DELETE", 1..=1, "stream_delete", Waits::ForFollowers, streams::delete),
    route("STREAM.PURGE", 1..=1, "stream_purge", Waits::ForFollowers, messages::purge),
    route("STREAM.MSG.GET", 1..=1, "stream_msg_get", Waits::Never, messages::get),
    route("STREAM.MSG.DELETE", 1..=1, "stream_msg_delete", Waits::ForFollowers, messages::delete),
    route("STREAM.SNAPSHOT", 1..=1, "stream_snapshot", Waits::Never, no_snapshots),
    route("STREAM.RESTORE", 1..=1, "stream_restore", Waits::Never, no_snapshots),
    route("CONSUMER.CREATE", 1..=usize::MAX, "consumer_create", Waits::Never, consumers::create),
    route("CONSUMER.DURABLE.CREATE", 2..=2, "consumer_create", Waits::Never, consumers::create_durable),
    route("CONSUMER.NAMES", 1..=1, "consumer_names", Waits::Never, consumers::names),
    route("CONSUMER.LIST", 1..=1, "consumer_list", Waits::Never, consumers::list),
    route("CONSUMER.INFO", 2..=2, "consumer_info", Waits::Never, consumers::info),
    route("CONSUMER.DELETE", 2..=2, "consumer_delete", Waits::Never, consumers::delete),
    route("CONSUMER.PAUSE", 2..=2, "consumer_pause", Waits::Never, consumers::pause),
    route("CONSUMER.RESET", 2..=2, "consumer_reset", Waits::Never, consumers::reset),
    route("CONSUMER.UNPIN", 2..=2, "consumer_unpin", Waits::Never, consumers::unpin),
];

/// Under `$NATSY.`, for the store's owner alone.
#[rustfmt::skip]
static OWNER_API: [Route; 7] = [
    route("STORE.INFO", 0..=0, "store_info", Waits::Never, store::info),
    route("STORE.VERIFY", 1..=1, "store_verify", Waits::ForCommit, store::verify),
    route("STORE.STAGE", 1..=1, "stream_create", Waits::Never, streams::stage),
    route("STORE.KEEP", 1..=1, "store_keep", Waits::ForCommit, streams::keep),
    route("STORE.SKIP", 1..=1, "store_skip", Waits::ForFollowers, outside::skip),
    route("STORE.CURSOR", 2..=2, "store_cursor", Waits::Never, outside::cursor),
    route("STORE.LINK", 2..=2, "store_link", Waits::Never, outside::link),
];

/// The request, if `path` is the verb and a fitting number of tokens.
fn split<'a>(
    path: &'a str,
    verb: &str,
    tokens: &std::ops::RangeInclusive<usize>,
    body: &'a [u8],
) -> Option<Request<'a>> {
    let names = path.strip_prefix(verb)?;
    let names = if names.is_empty() { names } else { names.strip_prefix('.')? };
    let mut parts = names.splitn(3, '.');
    let [stream, consumer, rest] = [(); 3].map(|()| parts.next().unwrap_or_default());
    tokens.contains(&names.split_terminator('.').count()).then_some(Request {
        stream,
        consumer,
        rest,
        body,
        owner: None,
    })
}

fn lacks_api_level(message: &Message) -> bool {
    let required = headers::get(message.headers, "Nats-Required-Api-Level");
    required.is_some_and(|level| {
        String::from_utf8_lossy(level).parse().ok().is_none_or(|level: u64| level > API_LEVEL)
    })
}

impl Broker {
    /// True if the subject is one that the API answers. `has_waited` when it was deferred before.
    pub(super) fn request(
        &mut self,
        message: &Message,
        owner: Option<ClientId>,
        has_waited: bool,
    ) -> bool {
        let find = |routes: &'static [Route], path| {
            routes.iter().find_map(|route| {
                Some((route, split(path, route.verb, &route.tokens, message.body)?))
            })
        };
        let found = if let Some(path) = message.subject.strip_prefix("$NATSY.") {
            if self.bring_in(path, message, owner, has_waited).is_some() {
                return true;
            }
            find(&OWNER_API, path).filter(|_| owner.is_some())
        } else if let Some(path) =
            message.subject.strip_prefix("$JS.API.").or(self.path_in_domain(message.subject))
        {
            if let Some(request) = split(path, "CONSUMER.MSG.NEXT", &(2..=2), message.body) {
                return self.pull(request, message);
            }
            if let Some(names) = path.strip_prefix("DIRECT.GET.") {
                return self.direct_get(names, message);
            }
            find(&API, path)
        } else {
            None
        };
        let Some((route, request)) = found else { return false };
        match self.catalogue.key(request.stream) {
            Ok(key) if !has_waited && self.must_wait(key, route.waits) => {
                self.defer(key, Deferred::Request { message: OwnedMessage::new(message), owner });
            }
            _ => self.answer(route, Request { owner, ..request }, message),
        }
        true
    }

    fn must_wait(&mut self, key: usize, waits: Waits) -> bool {
        !self.catalogue.slots[key].deferred.is_empty() && waits != Waits::Never
            || match waits {
                Waits::Never => false,
                Waits::ForFollowers => self.stream(key).is_ok_and(|(stream, _)| stream.frozen),
                Waits::ForCommit => self.commits.is_running(),
            }
    }

    fn answer(&mut self, route: &Route, request: Request, message: &Message) {
        let mut response =
            json!({"type": format!("io.nats.jetstream.api.v1.{}_response", route.response)});
        let stager = self
            .catalogue
            .key(request.stream)
            .ok()
            .and_then(|key| self.catalogue.slots[key].staged_by);
        let is_hidden = stager.is_some() && stager != request.owner;
        let result = match lacks_api_level(message) {
            true => Err(ApiError::new(412, 10185, "JetStream minimum api level required")),
            false if is_hidden && route.response != "stream_create" => Err(stream_not_found()),
            false => (route.handle)(self, request),
        };
        self.counters.api_requests += 1;
        self.counters.api_errors += u64::from(result.is_err());
        merge(&mut response, result.unwrap_or_else(|error| json!({"error": error})));
        let stream =
            self.catalogue.key(request.stream).map_or(0, |key| self.catalogue.slots[key].id);
        self.bus.after_commit(
            stream,
            OnFailure::ApiError,
            &Message::new(message.reply, &[], response.to_string().as_bytes()),
        );
    }

    fn pull(&mut self, request: Request, message: &Message) -> bool {
        let Ok((consumer, log, bus)) = self.consumer(request) else { return false };
        if lacks_api_level(message) {
            bus.send_status(message.reply, Builder::status("412 Required Api Level"));
        } else {
            consumer.request(message, log, bus);
        }
        true
    }
}

fn no_snapshots(_: &mut Broker, _: Request) -> Refusable<Value> {
    Err(unsupported("nats-server's snapshot format"))
}

fn account_info(broker: &mut Broker, _: Request) -> Refusable<Value> {
    let (mut used, mut reserved, mut consumers) = ([0; 2], [0_i64; 2], 0);
    for key in broker.catalogue.order.clone() {
        let (stream, _) = broker.stream(key)?;
        let kind = usize::from(stream.config.storage == Storage::File);
        used[kind] += stream.log.totals().bytes;
        reserved[kind] = reserved[kind].saturating_add(stream.config.max_bytes.max(0));
        consumers += stream.consumers.len();
    }
    let mut info = json!({
        "memory": used[0],
        "storage": used[1],
        "reserved_memory": reserved[0],
        "reserved_storage": reserved[1],
        "streams": broker.catalogue.slots.len(),
        "consumers": consumers,
        "limits": {
            "max_memory": -1,
            "max_storage": -1,
            "max_streams": -1,
            "max_consumers": -1,
            "max_ack_pending": -1,
            "memory_max_stream_bytes": -1,
            "storage_max_stream_bytes": -1,
            "max_bytes_required": false,
        },
        "api": {"level": API_LEVEL, "total": broker.counters.api_requests, "errors": broker.counters.api_errors},
    });
    if !broker.bus.domain.is_empty() {
        info["domain"] = broker.bus.domain.as_str().into();
    }
    Ok(info)
}

/// Adds the keys by which a server says what it is, and what the stream or consumer needs of it.
fn add_server_metadata(metadata: &mut Metadata, needs_level_one: bool) {
    let levels = [("_nats.level", API_LEVEL), ("_nats.req.level", needs_level_one.into())];
    metadata.extend(levels.map(|(key, level)| (key.into(), level.to_string())));
    metadata.insert("_nats.ver".into(), SERVER_VERSION.into());
}

/// One page of `items`, under `field`.
fn page<T>(
    field: &str,
    items: Vec<T>,
    offset: i64,
    limit: usize,
    render: impl FnMut(T) -> Refusable<Value>,
) -> Refusable<Value> {
    let (total, offset) = (items.len(), (offset.max(0) as usize).min(items.len()));
    let rendered: Vec<Value> =
        items.into_iter().skip(offset).take(limit).map(render).collect::<Refusable<_>>()?;
    Ok(json!({"total": total, "offset": offset, "limit": limit, field: rendered}))
}
