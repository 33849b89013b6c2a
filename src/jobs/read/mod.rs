//! Sources of messages that outlive a broker's restart: live subjects, a stream, a consumer.

mod acks;
mod deliveries;
mod durable;
mod live;
mod locate;
mod replay;

use std::collections::VecDeque;

use async_nats::Subject;

use crate::error::Result;
use crate::protocol::message::Message;
pub use acks::Verdict;
pub use durable::Durable;
pub use live::Live;
pub use locate::{check_covers, find_stream};
pub use replay::{Replay, Start};

pub struct Received {
    pub message: Message,
    /// Where to acknowledge it, if its consumer wants that.
    pub ack: Option<Subject>,
}

pub trait Reader {
    /// Messages that have come and are not yet taken, oldest first.
    fn ready(&mut self) -> &mut VecDeque<Received>;

    /// Waits until some are ready, asking a consumer for no more than `wanted`. Gives false if the
    /// reader is to stop at the end, and has reached it. Cancelling it loses nothing.
    async fn fill(&mut self, wanted: u64) -> Result<bool>;

    /// Minds the source while `in_hand` is being handled. It only ever ends in an error.
    async fn hold(&mut self, _in_hand: &[Received]) -> crate::error::Error {
        std::future::pending().await
    }

    /// Takes the news that these messages were handled.
    async fn handled(&mut self, _messages: Vec<Received>) -> Result<()> {
        Ok(())
    }

    /// Confirms what was acknowledged, gives back what was not taken, and disconnects.
    async fn finish(self) -> Result<()>;
}

/// Leaves out the reply subject, which means different things to different readers.
pub fn from_wire(message: async_nats::Message) -> Message {
    let mut headers = Vec::new();
    for (name, values) in message.headers.iter().flat_map(|headers| headers.iter()) {
        headers.extend(values.iter().map(|value| (name.to_string(), value.to_string())));
    }
    // async-nats keeps headers in a hash map, so their order would differ from run to run.
    headers.sort_by(|a, b| a.0.cmp(&b.0));
    let subject = message.subject.as_str().into();
    Message { subject, data: message.payload, headers, reply: None, stored: None }
}
