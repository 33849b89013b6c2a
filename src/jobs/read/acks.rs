//! Acknowledgements, kept until the server has confirmed them.

use std::collections::BTreeMap;

use bytes::Bytes;
use futures_util::StreamExt;

use crate::client::{Connection, Inbox, arrived};
use crate::error::{Error, Kind, Result};
use crate::protocol::api::ConsumerInfo;
use crate::protocol::message::{Message, Subject};

/// Bounds what is kept for a server that reads acknowledgements but does not answer them.
const MAX_UNCONFIRMED_BATCHES: usize = 256;

/// What a reader tells its consumer about a message.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AckKind {
    Ack,
    /// Deliver it again.
    Nak,
    /// Never deliver it again.
    Term,
    /// Restart its ack wait.
    InProgress,
}

impl AckKind {
    pub fn body(self) -> Bytes {
        Bytes::from_static(match self {
            Self::Ack => b"+ACK",
            Self::Nak => b"-NAK",
            Self::Term => b"+TERM",
            Self::InProgress => b"+WPI",
        })
    }
}

/// The error for an acknowledgement that nothing listened for.
pub fn unheard() -> Error {
    Error::new(Kind::NotFound, "the consumer is no longer there")
}

/// Nothing hears an acknowledgement either when the consumer is gone or when it has no leader. This
/// asks which it was, and gives any other `error` back.
pub async fn explain_unheard(
    connection: &Connection,
    consumer: &ConsumerInfo,
    error: Error,
) -> Error {
    if error.kind != Kind::NotFound || error.code.is_some() {
        return error;
    }
    let name = &consumer.name;
    let found = connection.consumer(&consumer.stream_name, name).await;
    if found.is_ok()
        && connection.target.has_imported_api()
        && consumer.cluster.as_ref().is_none_or(|it| it.replicas.is_empty())
    {
        return Error::failed(format!("acknowledgements do not reach consumer {name}"))
            .hint("an account that imports the API must import $JS.ACK.> too");
    }
    found.err().unwrap_or(Error::new(Kind::Timeout, format!("consumer {name} had no leader")))
}

/// Only the last of each batch asks for a reply, since a consumer handles them in order.
pub(super) struct Acks {
    inbox: Inbox,
    unconfirmed: BTreeMap<u64, (AckKind, Vec<Subject>)>,
    added: u64,
    sent: u64,
}

impl Acks {
    pub async fn new(connection: &Connection) -> Result<Self> {
        Ok(Self {
            inbox: Inbox::new(connection).await?,
            unconfirmed: BTreeMap::new(),
            added: 0,
            sent: 0,
        })
    }

    pub fn add(&mut self, ack_kind: AckKind, subjects: Vec<Subject>) {
        if !subjects.is_empty() {
            self.unconfirmed.insert(self.added, (ack_kind, subjects));
            self.added += 1;
        }
    }

    /// For a consumer that turns out to take no acknowledgements.
    pub fn forget(&mut self) {
        self.unconfirmed.clear();
    }

    /// Arranges for whatever is unconfirmed to be sent again, on a connection that may be new.
    pub async fn restart(&mut self, connection: &Connection) -> Result<()> {
        (self.inbox, self.sent) = (Inbox::new(connection).await?, 0);
        Ok(())
    }

    pub async fn send(&mut self, connection: &Connection) -> Result<()> {
        for (number, (ack_kind, subjects)) in self.unconfirmed.range(self.sent..) {
            for (index, subject) in subjects.iter().enumerate() {
                let reply = (index + 1 == subjects.len()).then(|| self.inbox.subject(*number));
                connection.send(subject.clone(), reply, ack_kind.body()).await?;
            }
            self.sent = number + 1;
        }
        while let Some(reply) = arrived(&mut self.inbox.replies) {
            self.handle_reply(&reply)?;
        }
        self.wait_until_at_most(connection, MAX_UNCONFIRMED_BATCHES).await
    }

    pub async fn confirm(&mut self, connection: &Connection) -> Result<()> {
        self.send(connection).await?;
        self.wait_until_at_most(connection, 0).await
    }

    async fn wait_until_at_most(&mut self, connection: &Connection, batches: usize) -> Result<()> {
        while self.unconfirmed.len() > batches {
            let reply = connection.guard_briefly(self.inbox.replies.next()).await?;
            self.handle_reply(&reply.ok_or_else(|| connection.lost())?)?;
        }
        Ok(())
    }

    fn handle_reply(&mut self, reply: &Message) -> Result<()> {
        if reply.status().is_some() {
            return Err(unheard());
        }
        self.inbox.number(reply).and_then(|number| self.unconfirmed.remove(&number));
        Ok(())
    }
}
