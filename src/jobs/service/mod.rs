//! Requests, the answering of them, and the services that describe themselves under `$SRV`.

pub mod discovery;
pub mod program;
pub mod requester;
pub mod responder;

use crate::protocol::message::Message;

/// The headers with which a service says that it failed, and gives the failure a number.
const ERROR: &str = "Nats-Service-Error";
const ERROR_CODE: &str = "Nats-Service-Error-Code";

fn received(wire: async_nats::Message) -> Message {
    Message {
        reply: wire.reply.as_ref().map(ToString::to_string),
        ..crate::jobs::read::from_wire(wire)
    }
}
