//! Publishes messages in order, and knows exactly which of them the broker has confirmed.

pub mod atomic;
pub mod draft;
pub mod input;
pub mod json_line;
mod refusal;
mod resend;
pub mod template;

use std::collections::VecDeque;
use std::time::Duration;

use futures_util::StreamExt;

use crate::client::{Connection, Inbox, arrived};
use crate::error::{Error, Kind, Result, quoted};
use crate::protocol::api::{ApiError, PubAck};
use crate::protocol::message::{Headers, Message, Subject};
use crate::protocol::{schedule, subject};
use refusal::stream_refusal;
use resend::ResendCopy;

/// How much may await confirmation: enough for one disk sync to cover thousands of messages, and
/// below the 10,000 at which a server starts to refuse them.
const WINDOW_MESSAGES: usize = 4096;
const WINDOW_BYTES: usize = 8 << 20;
/// A subscriber hides the "no responders" of an uncaptured subject, so after this long, ask.
const FIRST_ACK_WAIT: Duration = Duration::from_millis(300);

/// The refusals of a cluster that has no leader, or is still replicating a message with that id.
const PASSING_REFUSALS: [u16; 2] = [ApiError::CLUSTER_UNAVAILABLE, ApiError::MESSAGE_ID_IN_PROCESS];

/// Drops the headers of a stored message that were between its publisher and the first server, or
/// that only a server may write.
pub fn drop_spent_headers(headers: &mut Headers) {
    let spent = [
        "Nats-Expected-",
        "Nats-Batch-",
        "Nats-Stream-Source",
        schedule::SCHEDULER,
        schedule::NEXT,
    ];
    headers.remove(|name| spent.iter().any(|spent| name.starts_with(spent)));
}

/// Checks a subject that someone typed.
fn check_subject(what: &str, text: &str) -> Result<()> {
    subject::check_literal(text)
        .map_err(|why| Error::usage(format!("the {what} {} {why}", quoted(text))))
}

fn headers_of(
    fields: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
) -> Result<Headers> {
    Headers::from_fields(fields)
        .map_err(|(name, why)| Error::usage(format!("{} {why}", quoted(name.as_ref()))))
}

/// A message that was sent, by its position in the input.
struct Sent {
    position: u64,
    subject: Subject,
    size: usize,
    answer: Option<Result<PubAck>>,
    resend_copy: Option<Box<ResendCopy>>,
}

pub struct Publisher<'a> {
    connection: &'a mut Connection,
    /// Where streams acknowledge. Without it, a round trip confirms all that went before.
    inbox: Option<Inbox>,
    window: VecDeque<Sent>,
    window_bytes: usize,
    /// The inbox number of the window's first message.
    first_number: u64,
    refused: Vec<u64>,
    /// The first refusal by a stream.
    failure: Option<Error>,
    /// Why no more answers can be expected.
    broken: Option<Error>,
    /// Why messages are waiting to be sent again.
    pending_error: Option<Error>,
    /// When to stop sending them again, unless one is confirmed first.
    give_up_at: Option<tokio::time::Instant>,
    /// The subject of the last confirmed message, which a stream is thus known to capture.
    captured: Option<Subject>,
    /// The first subject that proved to have no stream.
    uncaptured: Option<Subject>,
    /// The position of the last message that was sent.
    pub last_sent: u64,
    /// How many messages the broker has confirmed.
    pub confirmed: u64,
    /// The streams' acknowledgements in input order, for the caller to take.
    pub acks: Vec<PubAck>,
}

impl<'a> Publisher<'a> {
    pub async fn new(connection: &'a mut Connection, to_stream: bool) -> Result<Self> {
        let inbox = if to_stream { Some(Inbox::new(connection).await?) } else { None };
        let (window, refused, acks) = Default::default();
        Ok(Self {
            connection,
            inbox,
            window,
            window_bytes: 0,
            first_number: 0,
            refused,
            failure: None,
            broken: None,
            pending_error: None,
            give_up_at: None,
            captured: None,
            uncaptured: None,
            last_sent: 0,
            confirmed: 0,
            acks,
        })
    }

    pub fn max_payload(&self) -> usize {
        self.connection.max_payload()
    }

    /// Queues a message, first waiting for room. After an error it was not sent.
    pub async fn send(&mut self, position: u64, mut message: Message) -> Result<()> {
        if self.pending_error.is_some() {
            self.wait_until_at_most(0).await?;
        } else if self.window.len() >= WINDOW_MESSAGES || self.window_bytes >= WINDOW_BYTES {
            self.wait_until_at_most(self.window.len() * 3 / 4).await?;
        }
        if self.failure.is_some() {
            return self.await_answers().await;
        }
        if self.window.is_empty() && self.connection.is_lost() {
            self.connection.reconnect().await?;
            if self.inbox.is_some() {
                self.inbox = Some(Inbox::new(self.connection).await?);
            }
        }
        if let Some(inbox) = &self.inbox {
            message.reply = Some(inbox.subject(self.first_number + self.window.len() as u64));
        }
        let (subject, size) = (message.subject.clone(), message.size());
        let resend_copy = self.inbox.as_ref().and_then(|_| ResendCopy::of(&message));
        let pending_error = match self.connection.publish(message).await {
            Ok(()) => None,
            Err(error) if error.kind == Kind::Usage => return Err(error),
            Err(error) if resend_copy.is_some() => Some(error),
            Err(error) => return Err(self.broken.insert(error).clone()),
        };
        self.window.push_back(Sent { position, subject, size, answer: None, resend_copy });
        self.window_bytes += size;
        self.last_sent = position;
        if let Some(error) = pending_error {
            self.broken = self.resend(error).await.err();
        }
        self.broken.clone().map_or(Ok(()), Err)
    }

    pub fn is_all_answered(&self) -> bool {
        self.window.is_empty()
    }

    /// Waits for an answer to everything sent, and gives the first refusal. It can be cancelled.
    pub async fn await_answers(&mut self) -> Result<()> {
        let waited = self.wait_until_at_most(0).await;
        if let Some(subject) = self
            .uncaptured
            .clone()
            .filter(|_| self.failure.as_ref().is_some_and(|it| it.kind == Kind::NotFound))
        {
            self.failure = Some(self.connection.explain_no_responders(&subject).await);
            self.uncaptured = None;
        }
        self.failure.clone().map_or(waited, Err)
    }

    /// The positions of the messages that were sent and then refused or never answered.
    pub fn unconfirmed(&self) -> Vec<u64> {
        let waiting = self.window.iter().filter(|sent| !matches!(sent.answer, Some(Ok(_))));
        self.refused.iter().copied().chain(waiting.map(|sent| sent.position)).collect()
    }

    async fn wait_until_at_most(&mut self, messages: usize) -> Result<()> {
        // Waiting again would take a refused message for confirmed at the next round trip.
        while self.broken.is_none() {
            let Err(error) = self.take_answers(messages).await else { break };
            self.broken = self.resend(error).await.err();
        }
        self.broken.clone().map_or(Ok(()), Err)
    }

    async fn take_answers(&mut self, messages: usize) -> Result<()> {
        while self.window.len() > messages {
            let is_awaited = |sent: &Sent| {
                sent.answer.is_none()
                    && !sent.resend_copy.as_ref().is_some_and(|resend_copy| resend_copy.was_refused)
            };
            if let Some(pending_error) = &self.pending_error
                && !self.window.iter().any(is_awaited)
            {
                return Err(pending_error.clone());
            }
            let Some(inbox) = &mut self.inbox else {
                self.connection.confirm_published().await?;
                self.confirmed += self.window.drain(..).count() as u64;
                self.window_bytes = 0;
                break;
            };
            let reply = tokio::select! {
                biased;
                reply = self.connection.guard_briefly(inbox.replies.next()) => reply,
                error = uncaptured(self.connection, &self.window[0].subject), if self.confirmed == 0 => Err(error),
            };
            if reply.as_ref().is_err_and(|it| it.kind == Kind::Timeout)
                && self.confirmed == 0
                && !self.connection.is_at_least(11)
                && self.connection.is_uncaptured(&self.window[0].subject, true).await
            {
                return Err(self.connection.explain_uncaptured(&self.window[0].subject).await);
            }
            let mut reply = Some(reply?.ok_or_else(|| self.connection.lost())?);
            while let Some(answer) = reply {
                self.handle_reply(&answer);
                reply = self.inbox.as_mut().and_then(|inbox| arrived(&mut inbox.replies));
            }
        }
        Ok(())
    }

    fn handle_reply(&mut self, reply: &Message) {
        let number = self.inbox.as_ref().and_then(|inbox| inbox.number(reply));
        let index = number.and_then(|number| number.checked_sub(self.first_number));
        let Some(sent) = index.and_then(|index| self.window.get_mut(index as usize)) else {
            return;
        };
        let is_unheard = reply.is_no_responders();
        let answer = match serde_json::from_slice::<PubAck>(&reply.data) {
            _ if is_unheard
                && (sent.resend_copy.is_some()
                    || self.captured.as_ref() == Some(&sent.subject)) =>
            {
                Err(Error::new(
                    Kind::Timeout,
                    format!("the stream of {} is not answering", sent.subject),
                )
                .hint("it may be electing a leader; with --id, natsy waits and sends again"))
            }
            _ if is_unheard => {
                self.uncaptured.get_or_insert_with(|| sent.subject.clone());
                Err(self.connection.uncaptured(&sent.subject))
            }
            Ok(PubAck { error: Some(error), stream, .. }) => Err(stream_refusal(error, &stream)),
            Ok(ack) if !ack.stream.is_empty() => Ok(ack),
            // Some subscriber answered; the stream's own answer may yet come.
            _ => return,
        };
        match (answer, &mut sent.resend_copy) {
            (Err(error), Some(resend_copy))
                if is_unheard
                    || error.code.is_some_and(|code| PASSING_REFUSALS.contains(&code)) =>
            {
                resend_copy.was_refused = true;
                self.pending_error.get_or_insert(Error {
                    kind: Kind::Timeout,
                    hint: None,
                    ..error
                });
            }
            (answer, _) => drop(sent.answer.get_or_insert(answer)),
        }
        self.advance();
    }

    /// Takes the answered messages off the front of the window.
    fn advance(&mut self) {
        while let Some(answer) = self.window.front_mut().and_then(|sent| sent.answer.take()) {
            let Some(sent) = self.window.pop_front() else { break };
            self.first_number += 1;
            self.window_bytes -= sent.size;
            match answer {
                Ok(ack) => {
                    self.confirmed += 1;
                    (self.give_up_at, self.captured) = (None, Some(sent.subject));
                    self.acks.push(ack);
                }
                Err(error) => {
                    self.refused.push(sent.position);
                    self.failure.get_or_insert(error);
                }
            }
        }
    }
}

/// Ends only if the first acknowledgement is late because no stream captures `subject`.
async fn uncaptured(connection: &Connection, subject: &str) -> Error {
    tokio::time::sleep(FIRST_ACK_WAIT).await;
    if !connection.is_uncaptured(subject, false).await {
        std::future::pending::<()>().await;
    }
    connection.explain_uncaptured(subject).await
}
