//! Sources of messages that outlive a broker's restart: live subjects, a stream, a consumer.

mod acks;
mod cursor;
mod deliveries;
mod durable;
mod live;
mod locate;
mod replay;

use std::collections::VecDeque;

use crate::error::Result;
use crate::protocol::message::{Message, Subject};
pub use acks::{Verdict, explain_unheard, unheard};
pub use cursor::{Cursor, Start};
pub use durable::Durable;
pub use live::Live;
pub use locate::{check_covers, find_stream};
pub use replay::Replay;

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
