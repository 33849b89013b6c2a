//! Where a published message goes: to subscribers, to the stream that captures it, or to JetStream.

use serde_json::json;

use super::context::Context;
use super::errors::ApiResult;
use super::keys::{Caller, ClientId, Privilege, StreamKey};
use super::pending_replies::{Condition, OnFailure, OwnedMessage};
use super::registry::{Deferred, Sender, Wait};
use super::reserved::{OWNER_PREFIX, is_reserved_reply};
use super::stream::{Receipt, Stream};
use super::tasks::Task;
use super::trace::Trace;
use super::{Broker, Pressure, permissions};
use crate::protocol::api::ApiError;
use crate::protocol::subject::{self, Invalid};
use crate::protocol::wire::headers::Builder;
use crate::protocol::wire::{self, Message};

impl Broker {
    pub(super) fn publish(&mut self, from: ClientId, message: &Message, pressure: &mut Pressure) {
        let (published, mapped) = (message.subject, self.map_subject(from, message.subject));
        let subject = self.without_domain(mapped.as_deref().unwrap_or(published));
        let message = &Message { subject, ..*message };
        let (cx, size) = (&mut self.context, message.headers.len() + message.body.len());
        let Some(client) = cx.router.client_mut(from) else { return };
        client.transfer.in_msgs += 1;
        client.transfer.in_bytes += size as u64;
        let (caller, echoes) = (client.caller, client.options.echo != Some(false));
        let is_verbose = client.options.verbose != Some(false);
        if let Some(access) = &mut client.access
            && let Err(denied) =
                permissions::check_publish(access, message, cx.host.domain.as_deref(), cx.now)
        {
            return self.refuse_publish(from, message, &denied);
        }
        let is_routable = match check_publish(message, client.options.pedantic != Some(false)) {
            Ok(is_routable) => is_routable,
            Err(text) => {
                wire::write_error(cx.router.output(from), &text);
                if text.starts_with("Permissions Violation") {
                    cx.log_denied(from, &text);
                }
                return self.trace_refusal(from, message, &text);
            }
        };
        if is_verbose {
            self.confirm(from);
        }
        let cx = &mut self.context;
        if is_routable
            && (caller.privilege == Privilege::System || subject.starts_with(OWNER_PREFIX))
        {
            if self.publish_apart(caller, message, echoes, pressure) {
                return;
            }
        } else if is_routable
            && !message.headers.is_empty()
            && let Some(trace) = Trace::read(message.headers)
        {
            if self.publish_traced(from, published, message, &trace, pressure) {
                return;
            }
        } else if is_routable {
            let routed =
                cx.router.send_where(message.subject, message, |to| echoes || to.client != from);
            cx.turn.spend(routed.receivers);
            let is_stored = self.capture(message, Some(from)) | self.request(message, caller);
            pressure.awaits_disk |= is_stored;
            pressure.congested = routed.congested.or(pressure.congested);
            if routed.receivers > 0 || is_stored {
                return;
            }
        }
        self.send_no_responders(from, message);
    }

    /// The subject that a mapping gives a client's message. It is empty if the message is to be lost.
    #[inline]
    fn map_subject(&mut self, from: ClientId, subject: &str) -> Option<String> {
        let cx = &mut self.context;
        let mappings = cx.host.account.mappings.as_ref()?;
        let applies = match cx.router.client(from)?.caller.privilege {
            Privilege::System => false,
            // A wide mapping must not keep the owner from managing the store.
            Privilege::Owner if subject.starts_with("$JS.") => false,
            _ => !subject.starts_with(OWNER_PREFIX),
        };
        applies.then(|| mappings.apply(subject, &mut cx.rng)).flatten()
    }

    /// For the system account's subjects and the owner's, which no stream captures and no trace
    /// follows. True if anyone takes the message.
    fn publish_apart(
        &mut self,
        caller: Caller,
        message: &Message,
        echoes: bool,
        pressure: &mut Pressure,
    ) -> bool {
        let admits =
            |to: Caller| to.privilege == caller.privilege && (echoes || to.client != caller.client);
        let routed =
            self.context.router.send_among(caller.privilege, message.subject, message, admits);
        self.context.turn.spend(routed.receivers);
        let is_request = self.request(message, caller);
        pressure.awaits_disk |= is_request;
        pressure.congested = routed.congested.or(pressure.congested);
        routed.receivers > 0 || is_request
    }

    pub(super) fn send_no_responders(&mut self, to: ClientId, request: &Message) {
        let router = &mut self.context.router;
        let is_wanted =
            router.client(to).is_some_and(|client| client.options.no_responders == Some(true));
        if is_wanted && !request.reply.is_empty() {
            let status = Builder::status("503").with("Nats-Subject", request.subject).finish();
            router.send_once(to, &Message::new(request.reply, &status, &[]));
        }
    }

    /// Clients address a domain's buckets through its API prefix.
    fn without_domain<'a>(&self, subject: &'a str) -> &'a str {
        let path = self.path_in_domain(subject).and_then(|path| path.strip_prefix("API."));
        path.filter(|path| path.starts_with("$KV.") || path.starts_with("$OBJ.")).unwrap_or(subject)
    }

    /// The `API.` and the rest that follow this broker's `$JS.DOMAIN.`.
    pub(super) fn path_in_domain<'a>(&self, subject: &'a str) -> Option<&'a str> {
        path_in_domain(subject, self.context.host.domain.as_deref()?)
    }

    /// True if a stream takes the message.
    #[inline]
    pub(super) fn capture(&mut self, message: &Message, from: Option<ClientId>) -> bool {
        let publisher = from.filter(|_| !message.headers.is_empty());
        publisher.is_some_and(|from| self.search_before_storing(message, from))
            || self.capture_at_once(message, from)
    }

    pub(super) fn capture_at_once(&mut self, message: &Message, from: Option<ClientId>) -> bool {
        let Some(key) = self.streams.capturing(message.subject) else { return false };
        let cx = &mut self.context;
        let Some(stream) = self.streams.ready_to_store(key) else {
            if !self.defer_if_blocked(key, message, Sender::Publisher(from), Wait::ToStore) {
                self.store_published(key, message, from);
            }
            return true;
        };
        let reply = stream.ack_subject(message);
        match stream.publish(message, cx) {
            Ok(None) if stream.followers.is_empty() => {}
            Ok(Some(receipt)) if receipt.rollup.is_none() && stream.followers.is_empty() => {
                stream.send_receipt(reply, &receipt, cx)
            }
            outcome => self.finish_storing(key, from, reply, outcome),
        }
        true
    }

    pub(super) fn ack_subject<'a>(&self, key: StreamKey, message: &Message<'a>) -> &'a str {
        self.streams.get(key).map_or(message.reply, |stream| stream.ack_subject(message))
    }

    fn store_published(&mut self, key: StreamKey, message: &Message, from: Option<ClientId>) {
        let reply = self.ack_subject(key, message);
        self.store_with(key, from, reply, |stream, cx| stream.publish(message, cx));
    }

    /// Has `ingest` store a message, and sends any receipt to `reply` once that is synced. False if it is refused.
    pub(super) fn store_with<R: Into<Option<Receipt>>>(
        &mut self,
        key: StreamKey,
        from: Option<ClientId>,
        reply: &str,
        ingest: impl FnOnce(&mut Stream, &mut Context) -> ApiResult<R>,
    ) -> bool {
        let room = self.streams.check_room(self.context.now);
        let outcome =
            room.and_then(|()| self.stream(key).and_then(|(stream, cx)| ingest(stream, cx)));
        let is_stored = outcome.is_ok();
        self.finish_storing(key, from, reply, outcome.map(Into::into));
        is_stored
    }

    /// Copies to the stream's followers, and answers the publisher.
    pub(super) fn finish_storing(
        &mut self,
        key: StreamKey,
        from: Option<ClientId>,
        reply: &str,
        outcome: ApiResult<Option<Receipt>>,
    ) {
        self.streams.copy_to_followers(key, &mut self.context);
        match outcome {
            _ if reply.is_empty() => {}
            Ok(None) => {}
            Ok(Some(receipt @ Receipt { rollup: Some(rollup), .. })) => {
                let (to, stream) = (reply.to_owned(), Some(self.streams.id(key)));
                let step = Box::new(move |broker: &mut Self| {
                    let is_done = broker.streams.get(key).is_none_or(|it| it.has_finished(rollup));
                    is_done.then(|| broker.acknowledge(key, &to, &receipt)).is_some()
                });
                let condition = Condition { stream, on_failure: OnFailure::PublishError };
                self.start_task(Task { client: from, reply: reply.into(), condition, step });
            }
            Ok(Some(receipt)) => self.acknowledge(key, reply, &receipt),
            Err(error) => self.refuse(key, reply, error),
        }
    }

    fn acknowledge(&mut self, key: StreamKey, reply: &str, receipt: &Receipt) {
        match self.stream(key) {
            Ok((stream, cx)) => stream.send_receipt(reply, receipt, cx),
            Err(error) => self.refuse(key, reply, error),
        }
    }

    fn refuse(&mut self, key: StreamKey, reply: &str, error: ApiError) {
        let body = json!({"error": error, "stream": self.streams.name(key), "seq": 0}).to_string();
        let (refusal, cx) = (&Message::new(reply, &[], body.as_bytes()), &mut self.context);
        match self.streams.get(key) {
            Some(stream) => stream.tell_publisher(refusal, cx),
            None => cx.send_after_commit(None, OnFailure::PublishError, refusal),
        }
    }

    /// True if the message must wait for its stream, and has been queued there.
    pub(super) fn defer_if_blocked(
        &mut self,
        key: StreamKey,
        message: &Message,
        sender: Sender,
        wait: Wait,
    ) -> bool {
        let must_wait = self.streams.must_wait(key, wait, &mut self.context);
        if must_wait {
            let deferred = Deferred { message: OwnedMessage::new(message), sender, wait };
            self.count_deferred(&deferred, 1);
            self.streams.defer(key, deferred, self.context.now);
        }
        must_wait
    }

    /// Only the sender of a deferred message is slowed by it. Publishes may pile up to a limit, and
    /// any other request holds back the client's later frames.
    fn count_deferred(&mut self, deferred: &Deferred, change: isize) {
        let client = match deferred.sender {
            Sender::Publisher(client) => client,
            Sender::Requester(caller) => Some(caller.client),
        };
        if deferred.wait != Wait::ToStore {
            self.count_unfinished(client, change);
        } else if let Some(client) = client.and_then(|id| self.context.router.client_mut(id)) {
            let bytes = change * deferred.message.size() as isize;
            client.deferred_bytes = client.deferred_bytes.saturating_add_signed(bytes);
        }
    }

    /// Handles a message whose wait for the stream at `key` is over, or whose stream is gone.
    pub(super) fn resume(&mut self, key: Option<StreamKey>, deferred: Deferred) {
        self.count_deferred(&deferred, -1);
        let message = &deferred.message.borrow();
        let (from, is_taken) = match (deferred.sender, key) {
            (Sender::Publisher(from), Some(key)) => {
                return self.store_published(key, message, from);
            }
            (Sender::Publisher(from), None) => (from, self.capture(message, from)),
            (Sender::Requester(caller), _) => {
                (Some(caller.client), self.resume_request(message, caller))
            }
        };
        if let Some(from) = from.filter(|_| !is_taken) {
            self.send_no_responders(from, message);
        }
    }
}

pub(super) fn path_in_domain<'a>(subject: &'a str, domain: &str) -> Option<&'a str> {
    let path = subject.strip_prefix("$JS.")?.strip_prefix(domain)?.strip_prefix('.');
    path.filter(|path| path.starts_with("API."))
}

/// Whether anyone can receive the message. On failure, gives the text of the protocol error.
fn check_publish(message: &Message, is_pedantic: bool) -> Result<bool, String> {
    let Message { subject, reply, .. } = *message;
    if matches!(subject.as_bytes(), [b'$' | b'_', ..])
        && ["$NRG.", "_GR_.", "$GR."].iter().any(|prefix| subject.starts_with(prefix))
    {
        return Err(format!("Permissions Violation for Publish to {subject:?}"));
    }
    if is_reserved_reply(reply) {
        return Err(format!("Permissions Violation for Publish with Reply of {reply:?}"));
    }
    if subject::is_plain(subject) {
        return Ok(true);
    }
    match subject::check_stored(subject) {
        Ok(()) if !is_pedantic || subject::is_literal(subject) => Ok(true),
        // A mapping has dropped it.
        Err(Invalid::Empty) => Ok(false),
        // nats-server lets these pass, to nobody.
        Err(Invalid::EmptyToken | Invalid::TailNotLast) if !is_pedantic => Ok(false),
        _ => Err("Invalid Publish Subject".into()),
    }
}
