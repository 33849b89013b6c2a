//! Sends requests one at a time, and takes the replies to each.

use std::time::Duration;

use futures_util::StreamExt;
use tokio::time::{Instant, timeout_at};

use super::{ERROR, ERROR_CODE};
use crate::client::{Connection, Inbox};
use crate::error::{Error, Kind, Result};
use crate::protocol::message::{Message, Subject};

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
    pub async fn ask(&mut self, request: Message) -> Result<Message> {
        let (connection, target) = (self.connection, &self.connection.target);
        (self.sent, self.subject) = (self.sent + 1, request.subject.clone());
        connection
            .publish(Message { reply: Some(self.inbox.subject(self.sent)), ..request })
            .await?;
        self.next(target.timeout).await?.ok_or_else(|| {
            let waited = crate::output::units::duration(target.timeout);
            Error::new(Kind::Timeout, format!("no reply to {} came within {waited}", self.subject))
                .hint("--timeout allows longer")
        })
    }

    /// Another reply to the last request, if one comes in time.
    pub async fn next(&mut self, max_wait: Duration) -> Result<Option<Message>> {
        let (connection, deadline) = (self.connection, Instant::now() + max_wait);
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
            } else if reply.is_no_responders() {
                let what = format!("no responders: nothing subscribes to {}", self.subject);
                return Err(connection.target.not_found(Error::silent(Kind::Timeout), what));
            }
            return Ok(Some(reply));
        }
        Ok(None)
    }
}

/// The failure that a reply reports, if it is a service's error.
pub fn service_error(reply: &Message) -> Option<Error> {
    let parts: Vec<_> = [ERROR_CODE, ERROR]
        .iter()
        .filter_map(|name| reply.headers.fields().find(|(found, _)| found == name))
        .map(|(_, value)| value)
        .collect();
    (!parts.is_empty())
        .then(|| Error::failed(format!("the service answered with an error: {}", parts.join(" "))))
}
