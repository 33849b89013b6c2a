//! JetStream's subjects: from a request to its handler, and from the result to a reply.

mod account;
mod backup;
mod clock;
mod consumers;
mod direct;
mod import;
mod last_of_each;
mod messages;
mod pending;
mod readers;
mod routes;
mod searches;
mod store;
mod stream_info;
mod streams;

pub use account::ApiUsage;
pub use backup::Backups;
pub use consumers::info_of as describe_consumer;
use routes::{Handler, Route};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
pub use stream_info::describe as describe_stream;

use super::context::Context;
use super::errors::{ApiResult, invalid_json, refuse_if, stream_not_found};
use super::keys::{Caller, Privilege, StreamKey};
use super::pending_replies::{Condition, OnFailure};
use super::registry::Sender;
use super::reserved::{OWNER_PREFIX, is_api_request};
use super::stream::{CleanupId, Stream};
use super::tasks::Task;
use super::{Broker, JetStream, levels};
use crate::protocol::api::{self, ApiError, merge};
use crate::protocol::subject::split_first;
use crate::protocol::wire::{Message, headers};

#[derive(Clone, Copy)]
struct Request<'a> {
    caller: Caller,
    message: Message<'a>,
    /// The tokens after the verb: one, one more, and the rest. Each is empty if it is not there.
    stream: &'a str,
    consumer: &'a str,
    rest: &'a str,
    /// The stream of that name, if the caller can see one.
    found: Option<StreamKey>,
}

/// Does the next slice of a request, and gives the answer once there is one. It goes on until the
/// turn is over, unless it is waiting for a stream.
type Slices = Box<dyn FnMut(&mut Broker) -> ApiResult<Option<Value>> + Send>;

impl Request<'_> {
    fn key(&self) -> ApiResult<StreamKey> {
        self.found.ok_or_else(stream_not_found)
    }

    fn parse<T: DeserializeOwned>(&self) -> ApiResult<T> {
        api::parse_request(self.message.body).map_err(invalid_json)
    }

    /// For a body that may be left out. As in nats-server, one that is neither an object nor an
    /// array counts as left out.
    fn parse_or_default<T: DeserializeOwned + Default>(&self) -> ApiResult<T> {
        let is_given = matches!(self.message.body.trim_ascii_start(), [b'{' | b'[', ..]);
        if is_given { self.parse() } else { Ok(T::default()) }
    }

    fn is_empty(&self) -> bool {
        let body = self.message.body;
        body.is_empty() || serde_json::from_slice::<Value>(body).is_ok_and(|json| json == json!({}))
    }

    fn check_empty(&self) -> ApiResult<()> {
        refuse_if(
            !self.is_empty(),
            ApiError::NOT_EMPTY_REQUEST,
            "expected an empty request payload",
        )
    }

    fn check_stream_name(&self, in_body: &str) -> ApiResult<()> {
        refuse_if(
            self.stream != in_body,
            ApiError::STREAM_MISMATCH,
            "stream name in subject does not match request",
        )
    }

    fn check_api_level(&self) -> ApiResult<()> {
        levels::check_required(headers::get(self.message.headers, levels::REQUIRED_LEVEL_HEADER))
    }
}

impl Broker {
    /// True if the subject is one that JetStream answers.
    pub(super) fn request(&mut self, message: &Message, caller: Caller) -> bool {
        if !message.subject.starts_with('$') {
            return false;
        }
        let has_jetstream = match caller.privilege {
            Privilege::System => false,
            Privilege::Application => self.context.host.account.jetstream == JetStream::On,
            Privilege::Owner => true,
        };
        if !has_jetstream && message.subject.starts_with("$JS.") {
            return self.refuse_jetstream(message, caller);
        }
        let Some((route, request)) = self.route(message, caller) else {
            return self.system_request(message, caller);
        };
        self.search_first(route, request) || self.defer_or_handle(route, request)
    }

    /// As in nats-server, nobody answers if the whole server is without JetStream.
    fn refuse_jetstream(&mut self, message: &Message, caller: Caller) -> bool {
        let is_answered = self.context.host.account.jetstream != JetStream::Off
            && is_api_request(message.subject);
        if is_answered && !message.reply.is_empty() {
            let error = ApiError::of(
                ApiError::NOT_ENABLED_FOR_ACCOUNT,
                "JetStream not enabled for account",
            );
            let body = json!({"error": error}).to_string();
            let answer = Message::new(message.reply, &[], body.as_bytes());
            self.context.router.send_in(caller.privilege, message.reply, &answer);
        }
        is_answered
    }

    fn defer_or_handle(&mut self, route: &Route, request: Request) -> bool {
        let (message, sender) = (&request.message, Sender::Requester(request.caller));
        request.found.is_some_and(|key| self.defer_if_blocked(key, message, sender, route.wait))
            || self.handle(route, request)
    }

    /// Like [`Self::request`], for one that has had its wait.
    pub(super) fn resume_request(&mut self, message: &Message, caller: Caller) -> bool {
        self.route(message, caller).is_some_and(|(route, request)| self.handle(route, request))
    }

    fn route<'a>(
        &self,
        message: &Message<'a>,
        caller: Caller,
    ) -> Option<(&'static Route, Request<'a>)> {
        let namespaces = [&routes::JETSTREAM, &routes::OWNER, &routes::CLOCK].into_iter();
        let (route, names) =
            namespaces.filter(|it| caller.privilege >= it.privilege).find_map(|namespace| {
                let path = message.subject.strip_prefix(namespace.prefix)?;
                namespace
                    .find(path)
                    .or_else(|| namespace.find(self.path_in_domain(message.subject)?))
            })?;
        let (stream, rest) = split_first(names);
        let (consumer, rest) = split_first(rest.unwrap_or_default());
        let rest = rest.unwrap_or_default();
        let found = self.streams.find_listed(stream);
        Some((route, Request { caller, message: *message, stream, consumer, rest, found }))
    }

    fn handle(&mut self, route: &Route, request: Request) -> bool {
        let Request { caller, message: Message { reply, .. }, .. } = request;
        let stream = request.found.map(|key| self.streams.id(key));
        let is_private = caller.privilege == Privilege::Owner
            && request.message.subject.starts_with(OWNER_PREFIX);
        let on_failure = if is_private { OnFailure::OwnerApiError } else { OnFailure::ApiError };
        match route.handler {
            Handler::Raw(handle) => return handle(self, request),
            Handler::Json(kind, handle) => {
                let result = request.check_api_level().and_then(|()| handle(self, request));
                // It may have created or deleted the stream.
                let stream = self.streams.find(request.stream).map(|key| self.streams.id(key));
                self.answer(caller, reply, Condition { stream, on_failure }, kind, result);
            }
            Handler::Sliced(kind, start) => {
                let mut slices = request.check_api_level().and_then(|()| start(self, request));
                let (to, condition) = (reply.to_owned(), Condition { stream, on_failure });
                let step = Box::new(move |broker: &mut Self| {
                    let result = slices
                        .as_mut()
                        .map_err(|error| error.clone())
                        .and_then(|next| next(broker));
                    result
                        .transpose()
                        .map(|result| broker.answer(caller, &to, condition, kind, result))
                        .is_some()
                });
                self.start_task(Task {
                    client: Some(caller.client),
                    reply: reply.into(),
                    condition,
                    step,
                });
            }
        }
        true
    }

    fn answer(
        &mut self,
        caller: Caller,
        reply: &str,
        Condition { stream, on_failure }: Condition,
        kind: &str,
        result: ApiResult<Value>,
    ) {
        self.api_usage.count(caller, result.is_err());
        let mut response = json!({"type": format!("io.nats.jetstream.api.v1.{kind}_response")});
        merge(&mut response, result.unwrap_or_else(|error| json!({"error": error})));
        let response = response.to_string();
        self.context.turn.spend(16 + response.len() / 64);
        self.context.send_after_commit(
            stream,
            on_failure,
            &Message::new(reply, &[], response.as_bytes()),
        );
    }

    fn named_stream(&mut self, request: Request) -> ApiResult<(&mut Stream, &mut Context)> {
        self.stream(request.key()?)
    }
}

/// Answers once the stream has finished a cleanup, if it had one to do.
fn after_cleanup(
    key: StreamKey,
    cleanup: Option<CleanupId>,
    mut answer: impl FnMut(&mut Broker) -> ApiResult<Value> + Send + 'static,
) -> ApiResult<Slices> {
    Ok(Box::new(move |broker| {
        let stream = broker.streams.get(key);
        let is_done =
            stream.zip(cleanup).is_none_or(|(stream, cleanup)| stream.has_finished(cleanup));
        is_done.then(|| answer(broker)).transpose()
    }))
}

/// What a list shows for one name.
enum Listed {
    Item(Value),
    /// It has been deleted since the list was begun.
    Gone,
    /// It is there, but cannot be described.
    Missing,
    /// Its stream is still opening.
    NotYet,
}

/// Lists, under `field`, the page of at most `limit` names that starts at `offset`.
fn page<'a>(
    field: &'static str,
    (names, total): (impl Iterator<Item = &'a str>, usize),
    (offset, limit): (i64, usize),
    mut describe: impl FnMut(&mut Broker, &str) -> ApiResult<Listed> + Send + 'static,
) -> ApiResult<Slices> {
    let offset = (offset.max(0) as usize).min(total);
    let mut rest: Vec<String> = names.skip(offset).take(limit).map(String::from).collect();
    rest.reverse();
    let (mut items, mut missing) = (Vec::new(), Vec::new());
    Ok(Box::new(move |broker| {
        while let Some(name) = rest.last() {
            match describe(broker, name)? {
                Listed::Item(item) => items.push(item),
                Listed::Gone => {}
                Listed::Missing => missing.push(name.clone()),
                Listed::NotYet => return Ok(None),
            }
            rest.pop();
            if !rest.is_empty() && broker.is_turn_over() {
                return Ok(None);
            }
        }
        let mut page = json!({"total": total, "offset": offset, "limit": limit});
        page[field] = std::mem::take(&mut items).into();
        if !missing.is_empty() {
            page["missing"] = std::mem::take(&mut missing).into();
        }
        Ok(Some(page))
    }))
}
