//! Takes requests one at a time and sends their replies, across restarts of the broker.

use bytes::Bytes;
use futures_util::StreamExt;
use futures_util::stream::SelectAll;

use super::program::Program;
use super::{ERROR, ERROR_CODE};
use crate::client::{Connection, Subscription};
use crate::error::{Error, Kind, Result};
use crate::jobs::publish::template::Template;
use crate::protocol::message::{Headers, Message, Subject};

pub struct Reply {
    pub body: Bytes,
    pub headers: Headers,
}

impl Reply {
    /// Takes the request's body, and those of its headers that the reply does not set itself.
    pub fn echo(&mut self, request: &Message) {
        self.body = request.data.clone();
        let own = std::mem::replace(&mut self.headers, request.headers.clone());
        self.headers.overlay(&own);
    }

    /// Marks it as a service's error, which a requester tells from an answer.
    pub fn fail(&mut self, why: &str) {
        self.headers.remove(|name| name == ERROR || name == ERROR_CODE);
        self.headers.push(ERROR, why);
        self.headers.push(ERROR_CODE, "500");
    }
}

/// What a responder answers with.
pub enum Answer {
    Body(Template),
    Echo,
    Command(Program),
}

pub struct Responder {
    pub connection: Connection,
    subject: String,
    queue: String,
    /// How many more requests are wanted, if not all.
    left: Option<u64>,
    /// Subjects on which every responder answers, outside the queue group.
    broadcasts: Vec<String>,
    requests: SelectAll<Subscription>,
}

impl Responder {
    pub async fn open(
        connection: Connection,
        (subject, queue): (&str, &str),
        broadcasts: Vec<String>,
        limit: Option<u64>,
    ) -> Result<Self> {
        let (subject, queue, requests) = (subject.into(), queue.into(), SelectAll::new());
        let mut responder = Self { connection, subject, queue, left: limit, broadcasts, requests };
        responder.listen().await.map(|()| responder)
    }

    async fn listen(&mut self) -> Result<()> {
        let connection = &self.connection;
        self.requests.clear();
        let mut shared = connection.subscribe(&self.subject, Some(&self.queue)).await?;
        if let Some(limit) = self.left {
            // So that the rest go to others in the group, and not to a process that is ending.
            connection.guard(shared.limit_to(limit)).await?.map_err(|_| connection.lost())?;
        }
        self.requests.push(shared);
        for subject in &self.broadcasts {
            self.requests.push(connection.subscribe(subject, None).await?);
        }
        connection.confirm_subscribed().await
    }

    /// The next request, or `None` once all that were wanted have come.
    pub async fn next(&mut self) -> Result<Option<Message>> {
        while self.left != Some(0) {
            if self.connection.has_dropped() {
                return Err(Error::failed(
                    "requests were dropped: they came faster than they were answered",
                )
                .hint("more responders with the same --queue share them"));
            }
            let request = self.connection.guard(self.requests.next()).await;
            match request.and_then(|request| request.ok_or_else(|| self.connection.lost())) {
                Ok(request) => {
                    self.left = self.left.map(|left| left - 1);
                    return Ok(Some(request));
                }
                Err(error) => self.listen_again(error).await?,
            }
        }
        Ok(None)
    }

    async fn listen_again(&mut self, mut error: Error) -> Result<()> {
        loop {
            self.connection.recover(error).await?;
            match self.listen().await {
                Ok(()) => break,
                Err(again) => error = again,
            }
        }
        self.connection.note("Listening again; requests in the gap are missed");
        Ok(())
    }

    /// A reply that is too large is replaced by an error that says so.
    pub async fn send(&self, to: &Subject, reply: Reply) {
        let publish = async |Reply { body, headers }| {
            self.connection.publish(Message { headers, ..Message::new(to.clone(), body) }).await
        };
        let why = match publish(reply).await {
            Ok(()) => return,
            Err(error) if error.kind == Kind::Usage => {
                let why = format!(
                    "the reply is over the limit of {} bytes",
                    self.connection.max_payload()
                );
                let mut refusal = Reply { body: Bytes::new(), headers: Headers::default() };
                refusal.fail(&why);
                // A lost connection shows at the next request.
                let _ = publish(refusal).await;
                why
            }
            Err(error) => error.message,
        };
        self.connection.note(format!("Cannot reply: {why}"));
    }
}
