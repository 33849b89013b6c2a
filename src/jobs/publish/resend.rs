//! Sends unanswered messages again after an election or a restart, but only those that the stream
//! will recognise by their id. Any other might be stored twice.

use std::time::Duration;

use tokio::time::{Instant, sleep, timeout_at};

use super::Publisher;
use crate::client::{self, Inbox, arrived};
use crate::error::{Error, Kind, Result};
use crate::jobs::counter::INCREMENT_HEADER;
use crate::protocol::api::StreamConfig;
use crate::protocol::message::{MSG_ID, Message};
use crate::protocol::subject;

const PAUSE: Duration = Duration::from_millis(250);

/// A message that can be sent again.
pub(super) struct ResendCopy {
    message: Message,
    first_sent: Instant,
    /// The stream has said that it cannot take it just now.
    pub was_refused: bool,
}

impl ResendCopy {
    pub fn of(message: &Message) -> Option<Box<Self>> {
        let id = message.header(MSG_ID)?;
        // A restarted server knows only the ids of the messages that it still has, and a counter's
        // stream often keeps just the latest total.
        if message.header(INCREMENT_HEADER).is_some() {
            return None;
        }
        let resend_copy =
            || Self { message: message.clone(), first_sent: Instant::now(), was_refused: false };
        (!id.is_empty()).then(|| Box::new(resend_copy()))
    }
}

impl Publisher<'_> {
    /// Mends `cause`, or gives it back.
    pub(super) async fn resend(&mut self, cause: Error) -> Result<()> {
        let is_passing = client::is_passing(&cause) || self.connection.is_lost();
        let mut unanswered = self.window.iter().filter(|sent| sent.answer.is_none());
        if !is_passing || !unanswered.all(|sent| sent.resend_copy.is_some()) {
            return Err(cause);
        }
        let max_wait = self.connection.target.outage_limit();
        let deadline = *self.give_up_at.get_or_insert_with(|| Instant::now() + max_wait);
        self.pending_error = Some(cause.clone());
        while Instant::now() < deadline {
            match timeout_at(deadline, self.try_resend(&cause)).await {
                Ok(Err(error)) if client::is_passing(&error) || self.connection.is_lost() => {
                    sleep(PAUSE).await;
                }
                Ok(Err(error)) if error.kind == Kind::Denied => break,
                Ok(outcome) => return outcome,
                Err(_) => break,
            }
        }
        Err(cause)
    }

    async fn try_resend(&mut self, cause: &Error) -> Result<()> {
        if self.connection.is_lost() {
            self.connection.reconnect().await?;
        }
        // A server that was only slow has now answered what it had.
        self.connection.confirm_published().await?;
        while let Some(reply) = self.inbox.as_mut().and_then(|inbox| arrived(&mut inbox.replies)) {
            self.handle_reply(&reply);
        }
        self.check_streams(cause).await?;
        self.advance();
        let count = self.window.iter().filter(|sent| sent.answer.is_none()).count();
        if count > 0 {
            sleep(PAUSE).await;
            self.connection.note(format!("{cause}; sending {count} again, with the same ids"));
        }
        // A new inbox, so that late refusals of the last attempt are not taken for this one's.
        let inbox = self.inbox.insert(Inbox::new(self.connection).await?);
        for (sent, number) in self.window.iter_mut().zip(self.first_number..) {
            let Some(resend_copy) = sent.resend_copy.as_mut().filter(|_| sent.answer.is_none())
            else {
                continue;
            };
            resend_copy.was_refused = false;
            let reply = Some(inbox.subject(number));
            self.connection.publish(Message { reply, ..resend_copy.message.clone() }).await?;
        }
        self.pending_error = None;
        Ok(())
    }

    /// Makes sure that each unanswered message's stream is back and still remembers its id.
    async fn check_streams(&mut self, cause: &Error) -> Result<()> {
        let connection = &*self.connection;
        let mut streams: Vec<StreamConfig> = Vec::new();
        for sent in self.window.iter_mut().filter(|sent| sent.answer.is_none()) {
            let captures = |it: &&StreamConfig| {
                it.subjects.iter().any(|it| subject::matches(it, &sent.subject))
            };
            if !streams.iter().any(|it| captures(&it))
                && let Some(name) = connection.stream_names(Some(&sent.subject)).await?.first()
            {
                let stream = connection.stream(name).await?;
                if stream
                    .cluster
                    .as_ref()
                    .is_some_and(|it| it.leader.is_empty() && !it.name.is_empty())
                {
                    return Err(Error::new(Kind::Timeout, format!("stream {name} has no leader")));
                }
                streams.push(stream.config.clone());
            }
            let Some((stream, resend_copy)) =
                streams.iter().find(captures).zip(sent.resend_copy.as_ref())
            else {
                // After silence, the stream may be in another domain and have the message.
                let is_unheard =
                    sent.resend_copy.as_ref().is_some_and(|resend_copy| resend_copy.was_refused);
                sent.answer = Some(Err(if is_unheard {
                    connection.uncaptured(&sent.subject)
                } else {
                    cause.clone()
                }));
                continue;
            };
            let window = Duration::from_nanos(stream.duplicate_window.max(0).unsigned_abs());
            let obstacle = if stream.no_ack {
                "acknowledges nothing"
            } else if resend_copy.first_sent.elapsed() + PAUSE * 4 >= window {
                "may have forgotten the id, so nothing was sent again"
            } else {
                continue;
            };
            let message = format!("{cause}, and stream {} {obstacle}", stream.name);
            sent.answer = Some(Err(cause.clone().reworded(message)));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_increment_is_never_sent_again() {
        let mut message = Message::new("s", "");
        message.headers.push(MSG_ID, "1");
        assert!(ResendCopy::of(&message).is_some());
        message.headers.push(INCREMENT_HEADER, "+1");
        assert!(ResendCopy::of(&message).is_none());
    }
}
