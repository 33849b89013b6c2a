//! Requests, the answering of them, and the services that describe themselves under `$SRV`.

pub mod discovery;
pub mod program;
pub mod requester;
pub mod responder;

use crate::message::Message;

/// The headers with which a service says that it failed, and gives the failure a number.
const ERROR: &str = "Nats-Service-Error";
const ERROR_CODE: &str = "Nats-Service-Error-Code";

fn received(wire: async_nats::Message) -> Message {
    let fields = wire.headers.iter().flat_map(|headers| headers.iter());
    let mut headers: Vec<_> = fields
        .flat_map(|(name, values)| {
            values.iter().map(move |value| (name.to_string(), value.to_string()))
        })
        .collect();
    // They come out of a hash map.
    headers.sort_by(|a, b| a.0.cmp(&b.0));
    let (subject, reply) = (wire.subject.to_string(), wire.reply.map(|reply| reply.to_string()));
    Message { subject, data: wire.payload, headers, reply, stored: None }
}
