//! Sends requests one at a time, and takes the replies to each.

use std::time::Duration;

use async_nats::client::traits::Publisher;
use async_nats::message::OutboundMessage;
use async_nats::{PublishErrorKind, StatusCode, Subject};
use futures_util::StreamExt;
use tokio::time::{Instant, timeout_at};

use super::{ERROR, ERROR_CODE, received};
use crate::client::{Connection, Inbox};
use crate::error::{Error, Kind, Result};
use crate::protocol::message::Message;

/// How long to wait for another reply when nobody knows how many will come.
pub const STRAGGLER_PATIENCE: Duration = Duration::from_millis(300);

pub struct Requester<'a> {
    connection: &'a Connection,
    inbox: Inbox,
    sent: u64,
    subject: Subject,
}

impl<'a> Requester<'a> {
    pub async fn new(connection: &'a Connection) -> Result<Self> {
        Ok(Self { connection, inbox: Inbox::new(connection).await?, sent: 0, subject: "".into() })
    }

    /// Sends a request, and gives its first reply.
    pub async fn ask(&mut self, request: OutboundMessage) -> Result<Message> {
        let (connection, target) = (self.connection, &self.connection.target);
        (self.sent, self.subject) = (self.sent + 1, request.subject.clone());
        let request =
            OutboundMessage { reply: Some(self.inbox.subject(self.sent).into()), ..request };
        match connection.guard_briefly(connection.client.publish_message(request)).await? {
            Err(error) if error.kind() == PublishErrorKind::MaxPayloadExceeded => {
                let limit = connection.client.max_payload();
                return Err(Error::usage(format!(
                    "the request is over the broker's limit of {limit} bytes"
                )));
            }
            sent => sent.map_err(|_| connection.lost())?,
        }
        self.next(target.timeout).await?.ok_or_else(|| {
            let waited = crate::output::units::duration(target.timeout);
            Error::new(Kind::Timeout, format!("no reply to {} came within {waited}", self.subject))
                .hint("--timeout allows longer")
        })
    }

    /// Another reply to the last request, if one comes in time.
    pub async fn next(&mut self, patience: Duration) -> Result<Option<Message>> {
        let (connection, deadline) = (self.connection, Instant::now() + patience);
        while let Ok(reply) =
            connection.guard(timeout_at(deadline, self.inbox.replies.next())).await?
        {
            let reply = reply.ok_or_else(|| connection.lost())?;
            if connection.has_dropped() {
                return Err(Error::failed(
                    "replies were dropped: they came faster than stdout was read",
                ));
            } else if self.inbox.number(&reply) != Some(self.sent) {
                continue;
            } else if reply.status == Some(StatusCode::NO_RESPONDERS) {
                let what = format!("no responders: nothing subscribes to {}", self.subject);
                return Err(connection.target.lacks(Error::silent(Kind::Timeout), what));
            }
            return Ok(Some(received(reply)));
        }
        Ok(None)
    }
}

/// The failure that a reply reports, if it is a service's error.
pub fn service_error(reply: &Message) -> Option<Error> {
    let parts: Vec<_> = [ERROR_CODE, ERROR].iter().filter_map(|name| reply.header(name)).collect();
    (!parts.is_empty())
        .then(|| Error::failed(format!("the service answered with an error: {}", parts.join(" "))))
}
