//! Message tracing (ADR-41): telling a subject of the sender's choice where a message went.

use serde_json::{Map, Value, json};

use super::keys::{ClientId, Privilege, StreamKey};
use super::levels::SERVER_VERSION;
use super::pending_replies::OnFailure;
use super::reserved::is_reserved_destination;
use super::router::Egress;
use super::stream::{Forecast, Receipt};
use super::{Broker, Pressure};
use crate::protocol::api::{Time, merge};
use crate::protocol::subject;
use crate::protocol::wire::{Message, headers};

pub struct Trace<'a> {
    destination: &'a [u8],
    /// The message is only a probe: nobody may receive or store it.
    is_probe: bool,
}

impl<'a> Trace<'a> {
    /// As in nats-server, `Nats-Trace-Only` counts only beside a destination.
    pub fn read(block: &'a [u8]) -> Option<Self> {
        let destination = headers::get(block, "Nats-Trace-Dest")?.trim_ascii();
        let only = headers::get(block, "Nats-Trace-Only").unwrap_or_default().trim_ascii();
        let is_probe =
            ["1", "true", "on"].iter().any(|yes| only.eq_ignore_ascii_case(yes.as_bytes()));
        let is_enabled = !destination.is_empty() && destination != b"trace disabled";
        is_enabled.then_some(Self { destination, is_probe })
    }

    pub fn destination(&self) -> Option<&'a str> {
        str::from_utf8(self.destination).ok().filter(|to| subject::check_literal(to).is_ok())
    }
}

impl Broker {
    /// Passes a message on as usual, unless it is a probe, and sends its trace. True if anyone takes it.
    pub(super) fn publish_traced(
        &mut self,
        from: ClientId,
        before_mapping: &str,
        message: &Message,
        trace: &Trace,
        pressure: &mut Pressure,
    ) -> bool {
        let (receivers, routed) = self.context.router.send_traced(from, message, !trace.is_probe);
        pressure.congested = routed.congested.or(pressure.congested);
        self.context.turn.spend(16 * (1 + receivers.len()));
        let mut events = vec![self.ingress(from, &Message { subject: before_mapping, ..*message })];
        if before_mapping != message.subject {
            events.push(json!({"type": "sm", "ts": Time(self.context.now), "to": message.subject}));
        }
        events.extend(receivers.iter().map(|egress| self.egress(egress)));
        let stream = self.streams.capturing(message.subject);
        events.extend(stream.map(|key| self.forecast(key, from, message, trace)));
        let caller = self.context.router.client(from).map(|client| client.caller);
        let is_stored = match caller {
            Some(caller) if !trace.is_probe => {
                self.capture(message, Some(from)) | self.request(message, caller)
            }
            _ => stream.is_some() || message.subject.starts_with("$JS."),
        };
        pressure.awaits_disk = true;
        self.send_trace(message, trace, events, stream);
        routed.receivers > 0 || is_stored
    }

    /// Sends the trace of a message that was refused with a protocol error, if it asked for one.
    pub(super) fn trace_refusal(&mut self, from: ClientId, message: &Message, error: &str) {
        let sender = self.context.router.client(from).map(|client| client.caller.privilege);
        if let Some(trace) =
            Trace::read(message.headers).filter(|_| sender != Some(Privilege::System))
        {
            let mut ingress = self.ingress(from, message);
            ingress["error"] = error.into();
            self.send_trace(message, &trace, vec![ingress], None);
        }
    }

    fn client_event(&self, kind: &str, id: ClientId) -> Value {
        let mut event =
            json!({"type": kind, "ts": Time(self.context.now), "kind": 0, "cid": id.serial});
        let name = self.context.router.client(id).and_then(|client| client.options.name.as_deref());
        if let Some(name) = name.filter(|name| !name.is_empty()) {
            event["name"] = name.into();
        }
        event
    }

    fn ingress(&self, from: ClientId, message: &Message) -> Value {
        let mut event = self.client_event("in", from);
        merge(&mut event, json!({"acc": self.context.host.account.name, "subj": message.subject}));
        event
    }

    fn egress(&self, egress: &Egress) -> Value {
        let mut event = self.client_event("eg", egress.client);
        event["sub"] = egress.subject.as_ref().into();
        if !egress.queue.is_empty() {
            event["queue"] = egress.queue.as_ref().into();
        }
        if let Some(why) = egress.obstacle {
            event["error"] = why.into();
        }
        event
    }

    /// What the stream at `key` makes of the message. A probe's sender hears of a refusal as usual.
    fn forecast(
        &mut self,
        key: StreamKey,
        from: ClientId,
        message: &Message,
        trace: &Trace,
    ) -> Value {
        let mut event =
            json!({"type": "js", "ts": Time(self.context.now), "stream": self.streams.name(key)});
        let forecast = self.stream(key).and_then(|(stream, cx)| stream.forecast(message, cx));
        let answer = match forecast {
            Ok(Forecast::Stored { subject, is_kept }) => {
                event["subject"] = subject.into();
                if !is_kept {
                    event["nointerest"] = true.into();
                }
                Ok(None)
            }
            Ok(Forecast::DuplicateOf(seq)) => {
                event["error"] = "msgid is duplicate".into();
                Ok(Some(Receipt::duplicate_of(seq)))
            }
            Err(error) => {
                event["error"] = error.to_string().into();
                Err(error)
            }
        };
        if trace.is_probe {
            self.finish_storing(key, Some(from), self.ack_subject(key, message), answer);
        }
        event
    }

    /// It leaves with the next commit, and not at all if that fails for `stream`.
    fn send_trace(
        &mut self,
        message: &Message,
        trace: &Trace,
        events: Vec<Value>,
        stream: Option<StreamKey>,
    ) {
        let Some(to) = trace.destination().filter(|to| !is_reserved_destination(to)) else {
            return;
        };
        let (stream, cx) = (stream.map(|key| self.streams.id(key)), &mut self.context);
        let mut server = json!({"name": cx.host.name, "ver": SERVER_VERSION, "jetstream": true, "time": Time(cx.now)});
        if let Some(domain) = &cx.host.domain {
            server["domain"] = domain.as_str().into();
        }
        let size = message.headers.len() + message.body.len();
        let request = json!({"header": header_map(message.headers), "msgsize": size});
        let body = json!({"server": server, "request": request, "events": events}).to_string();
        cx.send_after_commit(stream, OnFailure::Nothing, &Message::new(to, &[], body.as_bytes()));
    }
}

/// Each name, with its values that are not empty.
fn header_map(block: &[u8]) -> Map<String, Value> {
    let mut map = Map::new();
    for (name, value) in headers::strict_fields(block) {
        let value = String::from_utf8_lossy(value.trim_ascii());
        if !name.is_empty()
            && !value.is_empty()
            && let Value::Array(values) =
                map.entry(String::from_utf8_lossy(name)).or_insert(json!([]))
        {
            values.push(value.into());
        }
    }
    map
}
