//! Messages that ask to be traced. The broker does not trace, and tells the tracer so.

use serde_json::json;

use super::context::Context;
use super::reserved::is_reserved_destination;
use crate::protocol::api::Time;
use crate::protocol::subject;
use crate::protocol::wire::{Message, headers};

pub struct Trace<'a> {
    destination: &'a [u8],
    /// The message is only a probe: nobody may receive or store it.
    pub is_probe: bool,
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

    /// Sends a trace that ends at its first step, with the reason.
    pub fn decline(&self, message: &Message, cx: &mut Context) {
        let is_usable =
            |to: &&str| subject::check_literal(to).is_ok() && !is_reserved_destination(to);
        let Some(to) = str::from_utf8(self.destination).ok().filter(is_usable) else { return };
        let ingress = json!({
            "type": "in",
            "ts": Time(cx.now),
            "kind": 0,
            "acc": "$G",
            "subj": message.subject,
            "error": "natsy's broker does not trace messages",
        });
        let trace = json!({
            "server": {"name": "natsy", "time": Time(cx.now)},
            "request": {"msgsize": message.headers.len() + message.body.len()},
            "events": [ingress],
        });
        cx.router.send(to, &Message::new(to, &[], trace.to_string().as_bytes()));
    }
}
