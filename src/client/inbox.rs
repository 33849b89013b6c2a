//! Replies to many requests at once, told apart by number.

use futures_util::{FutureExt, Stream, StreamExt};

use super::{Connection, Subscription};
use crate::error::Result;
use crate::protocol::message::{Message, Subject};

pub struct Inbox {
    prefix: String,
    pub replies: Subscription,
}

impl Inbox {
    pub async fn new(connection: &Connection) -> Result<Self> {
        let prefix = connection.new_inbox() + ".";
        let replies = connection.subscribe(&format!("{prefix}*"), None).await?;
        Ok(Self { prefix, replies })
    }

    /// The reply subject for request `number`.
    pub fn subject(&self, number: u64) -> Subject {
        [&self.prefix, itoa::Buffer::new().format(number)].concat().into()
    }

    /// The number of the request that `reply` answers.
    pub fn number(&self, reply: &Message) -> Option<u64> {
        reply.subject.strip_prefix(&self.prefix)?.parse().ok()
    }
}

/// The next item of a subscription, if it has already arrived.
pub fn arrived<S: Stream + Unpin>(stream: &mut S) -> Option<S::Item> {
    // Without this, tokio's fairness would end every batch after 128 messages.
    tokio::task::unconstrained(stream.next()).now_or_never().flatten()
}
