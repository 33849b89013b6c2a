//! Every subject that JetStream or the store's own API answers, and who may use it.

use std::ops::RangeInclusive;

use serde_json::Value;

use super::backup::{restore, snapshot};
use super::{
    Request, Slices, account, clock, consumers, direct, import, messages, pending, readers,
    searches, store, streams,
};
use crate::broker::Broker;
use crate::broker::errors::ApiResult;
use crate::broker::keys::Privilege;
use crate::broker::registry::Wait;
use crate::protocol::api::ApiError;
use crate::protocol::subject;

pub enum Handler {
    /// Answers with a document of the type that is named.
    Json(&'static str, fn(&mut Broker, Request) -> ApiResult<Value>),
    /// The same, for a request that may take more than one turn.
    Sliced(&'static str, fn(&mut Broker, Request) -> ApiResult<Slices>),
    /// Answers in its own way. False means "no responders".
    Raw(fn(&mut Broker, Request) -> bool),
}

pub struct Route {
    /// The subject up to the names.
    pub verb: &'static str,
    /// How many tokens may follow. The first names a stream.
    pub tokens: RangeInclusive<usize>,
    pub wait: Wait,
    pub handler: Handler,
    /// What it searches for, if that can take long.
    pub search: Option<searches::Search>,
}

impl Route {
    const fn after(self, search: searches::Search) -> Self {
        Self { search: Some(search), ..self }
    }
}

/// The subjects under one prefix.
pub struct Namespace {
    pub prefix: &'static str,
    pub privilege: Privilege,
    pub routes: &'static [Route],
}

const fn route(
    verb: &'static str,
    tokens: RangeInclusive<usize>,
    wait: Wait,
    handler: Handler,
) -> Route {
    Route { verb, tokens, wait, handler, search: None }
}

const MANY: usize = usize::MAX;

use Handler::{Json, Raw, Sliced};
use Wait::{Nothing, ToDelete, ToReadFiles, ToRemove, ToStore};

/// The busiest come first.
#[rustfmt::skip]
pub static JETSTREAM: Namespace = Namespace { prefix: "$JS.", privilege: Privilege::Application, routes: &[
    route("ACK", 1..=MANY, Nothing, Raw(readers::acknowledge)),
    route("API.CONSUMER.MSG.NEXT", 2..=2, Nothing, Raw(readers::pull)).after(searches::count_unread),
    route("API.DIRECT.GET", 1..=MANY, Nothing, Raw(direct::get)).after(searches::get),
    route("FC", 2..=MANY, Nothing, Raw(readers::answer_flow_request)),
    route("API.INFO", 0..=0, Nothing, Sliced("account_info", account::info)),
    route("API.STREAM.CREATE", 1..=1, Nothing, Json("stream_create", streams::create)),
    route("API.STREAM.UPDATE", 1..=1, ToRemove, Sliced("stream_update", streams::update)),
    route("API.STREAM.NAMES", 0..=0, Nothing, Sliced("stream_names", account::stream_names)),
    route("API.STREAM.LIST", 0..=0, Nothing, Sliced("stream_list", account::stream_list)),
    route("API.STREAM.INFO", 1..=1, Nothing, Sliced("stream_info", super::stream_info::info)),
    route("API.STREAM.DELETE", 1..=1, ToDelete, Json("stream_delete", streams::delete)),
    route("API.STREAM.PURGE", 1..=1, ToRemove, Sliced("stream_purge", messages::purge)).after(searches::purge),
    route("API.STREAM.MSG.GET", 1..=1, Nothing, Json("stream_msg_get", messages::get)).after(searches::get),
    route("API.STREAM.MSG.DELETE", 1..=1, ToRemove, Json("stream_msg_delete", messages::delete)),
    route("API.CONSUMER.CREATE", 1..=MANY, Nothing, Sliced("consumer_create", consumers::create)).after(searches::create_consumer),
    route("API.CONSUMER.DURABLE.CREATE", 2..=2, Nothing, Sliced("consumer_create", consumers::create_durable)).after(searches::create_consumer),
    route("API.CONSUMER.NAMES", 1..=1, Nothing, Sliced("consumer_names", consumers::names)),
    route("API.CONSUMER.LIST", 1..=1, Nothing, Sliced("consumer_list", consumers::list)),
    route("API.CONSUMER.INFO", 2..=2, Nothing, Json("consumer_info", consumers::info)).after(searches::count_unread),
    route("API.CONSUMER.DELETE", 2..=2, Nothing, Sliced("consumer_delete", consumers::delete)),
    route("API.CONSUMER.PAUSE", 2..=2, Nothing, Json("consumer_pause", consumers::pause)),
    route("API.CONSUMER.RESET", 2..=2, Nothing, Sliced("consumer_reset", consumers::reset)),
    route("API.CONSUMER.UNPIN", 2..=2, Nothing, Json("consumer_unpin", consumers::unpin)),
    route("API.CONSUMER.PENDING", 2..=2, Nothing, Json("consumer_pending", pending::list)),
    route("API.STREAM.SNAPSHOT", 1..=1, Nothing, Json("stream_snapshot", snapshot::start)),
    route("API.STREAM.RESTORE", 1..=1, Nothing, Json("stream_restore", restore::start)),
    route("SNAPSHOT.ACK", 2..=MANY, Nothing, Raw(snapshot::take_answer)),
    route("SNAPSHOT.RESTORE", 2..=2, Nothing, Raw(restore::take_chunk)),
    route("API.STREAM.LEADER.STEPDOWN", 1..=1, Nothing, Json("stream_leader_stepdown", no_cluster)),
    route("API.STREAM.PEER.REMOVE", 1..=1, Nothing, Json("stream_remove_peer", no_cluster)),
    route("API.STREAM.PEER.EVACUATE", 1..=1, Nothing, Json("stream_evacuate_peer", no_cluster)),
    route("API.STREAM.CANCEL_MOVE", 1..=1, Nothing, Json("stream_cancel_move", no_cluster)),
    route("API.CONSUMER.LEADER.STEPDOWN", 2..=2, Nothing, Json("consumer_leader_stepdown", no_cluster)),
    route("API.CONSUMER.PEER.REMOVE", 2..=2, Nothing, Json("consumer_remove_peer", no_cluster)),
    route("API.CONSUMER.PEER.EVACUATE", 2..=2, Nothing, Json("consumer_evacuate_peer", no_cluster)),
] };

#[rustfmt::skip]
pub static OWNER: Namespace = Namespace { prefix: "$NATSY.", privilege: Privilege::Owner, routes: &[
    route("COPY", 2..=2, ToStore, Raw(import::copy_message)),
    route("STORE.INFO", 0..=0, Nothing, Json("store_info", store::info)),
    route("STORE.VERIFY", 1..=1, ToReadFiles, Json("store_verify", store::verify)),
    route("STORE.LINK", 2..=2, Nothing, Json("store_link", import::link)),
    route("STORE.LINKS", 0..=1, Nothing, Json("store_links", import::links)),
] };

#[rustfmt::skip]
pub static CLOCK: Namespace = Namespace { prefix: "$NATSY.CLOCK.", privilege: Privilege::Application, routes: &[
    route("ADVANCE", 0..=0, Nothing, Raw(clock::advance)),
] };

impl Namespace {
    /// The route for what follows the prefix, and the tokens that follow the route's verb.
    pub fn find<'a>(&self, path: &'a str) -> Option<(&'static Route, &'a str)> {
        self.routes.iter().find_map(|route| {
            let names = path.strip_prefix(route.verb)?;
            let names = if names.is_empty() { names } else { names.strip_prefix('.')? };
            let count = if names.is_empty() { 0 } else { subject::split(names).take(3).count() };
            route.tokens.contains(&count).then_some((route, names))
        })
    }
}

fn no_cluster(_: &mut Broker, _: Request) -> ApiResult<Value> {
    Err(ApiError::of(ApiError::CLUSTER_REQUIRED, "JetStream clustering support required"))
}
