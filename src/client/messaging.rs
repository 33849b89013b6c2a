//! Publishing, subscribing and requesting, whichever transport a connection has.

use std::time::Duration;

use bytes::Bytes;
use tokio::time::{Instant, sleep};

use super::transport::Closed;
use super::{Connection, Subscription, Traffic};
use crate::error::{Error, Result, quoted};
use crate::protocol::message::{Message, Subject};
use crate::protocol::subject::unique_id;
use crate::protocol::wire::client_side::is_sendable;

const UNHEARD_PAUSE: Duration = Duration::from_millis(100);

impl Connection {
    /// The most bytes of headers and body that one message may have.
    pub fn max_payload(&self) -> usize {
        self.transport.max_payload()
    }

    /// A number that grows whenever bytes arrive, which tells a slow link from a silent one.
    pub fn activity(&self) -> u64 {
        self.transport.activity()
    }

    /// A subject for replies that nobody else uses.
    pub fn new_inbox(&self) -> String {
        format!("{}.{}", self.target.inbox_prefix, unique_id())
    }

    /// The subjects for replies of every client that has this one's inbox prefix.
    pub fn any_inbox(&self) -> String {
        format!("{}.>", self.target.inbox_prefix)
    }

    /// A refusal tells more than that the connection then closed.
    fn ended(&self, _: Closed) -> Error {
        self.take_refusal().unwrap_or_else(|| self.lost())
    }

    pub async fn subscribe(&self, subject: &str, queue: Option<&str>) -> Result<Subscription> {
        [subject].into_iter().chain(queue).try_for_each(|it| self.check_subject(&it.into()))?;
        self.guard(self.transport.subscribe(subject, queue)).await?.map_err(|it| self.ended(it))
    }

    /// Refuses, as bad usage, a message that the broker would close the connection for.
    pub fn check_message(&self, message: &Message) -> Result<()> {
        let limit = self.max_payload();
        if message.size() > limit {
            return Err(too_large(limit));
        }
        if self.traffic == Traffic::Api && !message.headers.is_empty() {
            return Err(Error::failed("this connection cannot send headers"));
        }
        [&message.subject]
            .into_iter()
            .chain(&message.reply)
            .try_for_each(|it| self.check_subject(it))
    }

    pub(super) fn check_subject(&self, subject: &Subject) -> Result<()> {
        let why = if !is_sendable(subject) {
            "is empty, or has a space, a tab or a line break"
        } else if self.is_bundled() && !subject.is_utf8() {
            "is not UTF-8, which the bundled broker demands"
        } else {
            return Ok(());
        };
        Err(Error::usage(format!("the subject {} {why}", quoted(subject))))
    }

    /// Queues a message, waiting for room for no longer than `--timeout`.
    pub async fn publish(&self, message: Message) -> Result<()> {
        self.check_message(&message)?;
        self.guard_briefly(self.publish_unchecked(message)).await?
    }

    /// Queues a message that the caller vouches for. It waits for room without a limit.
    pub async fn publish_unchecked(&self, message: Message) -> Result<()> {
        self.transport.publish(message).await.map_err(|it| self.ended(it))
    }

    /// Queues a message of the protocol's own, such as a pull or an acknowledgement.
    pub async fn send(
        &self,
        subject: impl Into<Subject>,
        reply: Option<Subject>,
        body: impl Into<Bytes>,
    ) -> Result<()> {
        let message = Message { reply, ..Message::new(subject, body) };
        self.check_subject(&message.subject)?;
        self.guard(self.publish_unchecked(message)).await?
    }

    /// The first reply, which may be the server's "no responders".
    pub async fn request(&self, message: Message) -> Result<Message> {
        self.request_within(self.target.timeout, message).await
    }

    /// If the user may not publish to the subject, only this request fails.
    pub async fn request_within(&self, max_wait: Duration, message: Message) -> Result<Message> {
        self.check_message(&message)?;
        let (subject, mut health) = (message.subject.clone(), self.health.subscribe());
        self.change_health(|health| health.await_answer(&subject));
        let denial = async {
            let health = health.wait_for(|health| health.denial(&subject).is_some()).await.ok()?;
            health.denial(&subject).map(|words| self.explain_refusal(words))
        };
        let reply = tokio::select! {
            biased;
            reply = self.guard(self.transport.request(message)) => reply?,
            Some(error) = denial => return Err(error),
            () = sleep(max_wait) => return Err(self.silence()),
        };
        self.change_health(|health| health.take_answer(&subject));
        reply.map_err(|it| self.ended(it))
    }

    /// For a subject that JetStream is known to serve. A cluster says "no responders" during an
    /// election, and until this server has heard of a new subject. Nobody got such a request, so it
    /// is sent again until `--timeout` runs out.
    pub async fn request_until_heard(
        &self,
        max_wait: Duration,
        message: Message,
    ) -> Result<Message> {
        let started = Instant::now();
        loop {
            let reply = self.request_within(max_wait, message.clone()).await?;
            let has_time = started.elapsed() + UNHEARD_PAUSE < self.target.timeout;
            if !(reply.is_no_responders() && self.may_be_cluster() && has_time) {
                return Ok(reply);
            }
            sleep(UNHEARD_PAUSE).await;
        }
    }

    /// Keeps a refusal to publish on `subject` from failing anything.
    pub(super) fn overlook_denial(&self, subject: &str) {
        self.change_health(|health| health.await_answer(subject));
    }

    /// For a change that nobody waits for.
    fn change_health(&self, change: impl FnOnce(&mut super::transport::Health)) {
        self.health.send_if_modified(|health| {
            change(health);
            false
        });
    }

    /// Returns once the server has read everything published so far, with any refusal of it.
    pub async fn confirm_published(&self) -> Result<()> {
        self.round_trip(false).await
    }

    /// Returns once the server has the subscriptions just made, with any refusal of them.
    pub async fn confirm_subscribed(&self) -> Result<()> {
        self.round_trip(true).await
    }

    async fn round_trip(&self, message_is_proof: bool) -> Result<()> {
        let answered = self.guard_briefly(self.transport.round_trip(message_is_proof)).await?;
        answered.map_err(|it| self.ended(it))?;
        self.take_refusal().map_or(Ok(()), Err)
    }
}

pub fn too_large(limit: usize) -> Error {
    Error::usage(format!("the message is larger than the broker's limit of {limit} bytes"))
}
