//! Takes requests one at a time and sends their replies, across restarts of the broker.

use std::sync::atomic::Ordering;

use async_nats::client::traits::Publisher;
use async_nats::message::OutboundMessage;
use async_nats::{HeaderMap, HeaderName, HeaderValue, PublishErrorKind, Subscriber};
use bytes::Bytes;
use futures_util::StreamExt;

use super::{ERROR, ERROR_CODE, received};
use crate::client::{Connection, arrived};
use crate::error::{Error, Result};
use crate::protocol::message::Message;

/// async-nats would queue 65,536 requests, whatever their size.
const MAX_WAITING_BYTES: u64 = 256 << 20;

pub struct Reply {
    pub body: Bytes,
    pub headers: HeaderMap,
}

impl Reply {
    /// Takes the request's body, and those of its headers that the reply does not set itself.
    pub fn echo(&mut self, request: &Message) {
        self.body = request.data.clone();
        let own = self.headers.clone();
        for (name, value) in &request.headers {
            if let (Ok(name), Ok(value)) =
                (name.parse::<HeaderName>(), value.parse::<HeaderValue>())
                && own.get(name.clone()).is_none()
            {
                self.headers.append(name, value);
            }
        }
    }

    /// Marks it as a service's error, which a requester tells from an answer.
    pub fn fail(&mut self, why: &str) {
        self.headers.insert(ERROR, why.replace(['\r', '\n'], " "));
        self.headers.insert(ERROR_CODE, "500");
    }
}

pub struct Responder {
    pub connection: Connection,
    subject: String,
    queue: String,
    /// How many more requests are wanted, if not all.
    left: Option<u64>,
    requests: Subscriber,
    /// How much had been read from the socket when no request was waiting, and taken since.
    taken_bytes: u64,
}

async fn listen(
    connection: &Connection,
    subject: &str,
    queue: &str,
    limit: Option<u64>,
) -> Result<Subscriber> {
    let mut requests = connection.subscribe(subject, Some(queue)).await?;
    if let Some(limit) = limit {
        // So that the rest go to others in the group, and not to a process that is ending.
        connection
            .guard(requests.unsubscribe_after(limit))
            .await?
            .map_err(|_| connection.lost())?;
    }
    connection.confirm_subscribed().await.map(|()| requests)
}

impl Responder {
    pub async fn open(
        connection: Connection,
        subject: &str,
        queue: &str,
        limit: Option<u64>,
    ) -> Result<Self> {
        let requests = listen(&connection, subject, queue, limit).await?;
        let (subject, queue) = (subject.into(), queue.into());
        Ok(Self { connection, subject, queue, left: limit, requests, taken_bytes: 0 })
    }

    fn read_bytes(&self) -> u64 {
        self.connection.client.statistics().in_bytes.load(Ordering::Relaxed)
    }

    /// The next request, or `None` once all that were wanted have come.
    pub async fn next(&mut self) -> Result<Option<Message>> {
        while self.left != Some(0) {
            if self.connection.has_dropped()
                || self.read_bytes().saturating_sub(self.taken_bytes) > MAX_WAITING_BYTES
            {
                return Err(Error::failed(
                    "requests were dropped: they came faster than they were answered",
                )
                .hint("more responders with the same --queue share them"));
            }
            let mut request = Ok(arrived(&mut self.requests));
            if matches!(request, Ok(None)) {
                self.taken_bytes = self.read_bytes();
                request = self.connection.guard(self.requests.next()).await;
            }
            match request.and_then(|request| request.ok_or_else(|| self.connection.lost())) {
                Ok(request) => {
                    self.taken_bytes += request.length as u64;
                    self.left = self.left.map(|left| left - 1);
                    return Ok(Some(received(request)));
                }
                Err(error) => self.listen_again(error).await?,
            }
        }
        Ok(None)
    }

    async fn listen_again(&mut self, mut error: Error) -> Result<()> {
        self.requests = loop {
            self.connection.recover(error).await?;
            match listen(&self.connection, &self.subject, &self.queue, self.left).await {
                Ok(requests) => break requests,
                Err(again) => error = again,
            }
        };
        self.taken_bytes = 0;
        self.connection.note("Listening again; requests in the gap are missed");
        Ok(())
    }

    /// A reply that is too large is replaced by an error that says so.
    pub async fn send(&self, to: &str, reply: Reply) {
        let publish = async |Reply { body: payload, headers }| {
            let headers = Some(headers).filter(|headers| !headers.is_empty());
            let message = OutboundMessage { subject: to.into(), reply: None, payload, headers };
            self.connection.guard_briefly(self.connection.client.publish_message(message)).await
        };
        let why = match publish(reply).await {
            Ok(Ok(())) => return,
            Ok(Err(error)) if error.kind() == PublishErrorKind::MaxPayloadExceeded => {
                let why = format!(
                    "the reply is over the limit of {} bytes",
                    self.connection.client.max_payload()
                );
                let mut refusal = Reply { body: Bytes::new(), headers: HeaderMap::new() };
                refusal.fail(&why);
                // A lost connection shows at the next request.
                let _ = publish(refusal).await;
                why
            }
            Ok(Err(error)) => error.to_string(),
            Err(error) => error.message,
        };
        self.connection.note(format!("Cannot reply: {why}"));
    }
}
