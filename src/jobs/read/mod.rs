//! Sources of messages that outlive a broker's restart: live subjects, a stream, a consumer.

mod acks;
mod cursor;
mod deliveries;
mod durable;
mod live;
mod locate;
mod paired;
mod replay;
mod scan;
mod tally;
mod target;

use std::collections::VecDeque;

use crate::error::Result;
use crate::protocol::api::AckSubject;
use crate::protocol::message::{Delivery, Message, Stored, Subject};
pub use acks::{AckKind, explain_unheard, unheard};
pub use cursor::{Cursor, Start};
pub use durable::Durable;
pub use live::Live;
pub use locate::{check_covers, find_stream};
pub use paired::Paired;
pub use replay::Replay;
pub use scan::scan;
pub use tally::Tally;
pub use target::PushTarget;

pub struct Received {
    pub message: Message,
    /// Where to acknowledge it, if its consumer wants that.
    pub ack: Option<Subject>,
}

impl Received {
    /// A consumer's delivery, and its number among them. Any other message comes back as it is.
    #[expect(clippy::result_large_err, reason = "either way it holds one message")]
    fn delivery(mut message: Message) -> Result<(Self, u64), Message> {
        let Some(ack) = message.reply.as_deref().and_then(AckSubject::parse) else {
            return Err(message);
        };
        let AckSubject {
            stream,
            consumer,
            deliveries,
            pending,
            stream_seq: seq,
            time,
            consumer_seq,
        } = ack;
        let delivery = Some(Delivery { consumer: consumer.into(), deliveries, pending });
        message.stored = Some(Stored { stream: stream.into(), seq, time, delivery });
        Ok((Self { ack: message.reply.take(), message }, consumer_seq))
    }
}

/// Where a push consumer's heartbeat or flow-control request wants its answer, if it wants one.
fn flow_control_subject(status: &Message) -> Option<Subject> {
    status.reply.clone().or(status.header("Nats-Consumer-Stalled").map(Into::into))
}

pub trait Reader {
    /// Whether a message that is fetched and then not wanted costs nothing.
    const MAY_READ_AHEAD: bool = false;

    /// Whether a message that is fetched and then given back has used up one of a few deliveries.
    fn has_delivery_limit(&self) -> bool {
        false
    }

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
