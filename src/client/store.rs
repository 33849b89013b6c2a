//! The requests that only the bundled broker answers, and only for the store's owner.

use futures_util::StreamExt;
use serde_json::{Value, json};

use super::jetstream::decode;
use super::{Connection, Inbox, answer};
use crate::error::{Error, Result};
use crate::protocol::api::{Envelope, Link, VerifyRequest, VerifyStep};
use crate::protocol::message::Message;

impl Connection {
    /// Calls an operation under `$NATSY.STORE`.
    pub async fn store_api(&self, operation: &str, body: &Value) -> Result<Value> {
        self.call(format!("$NATSY.STORE.{operation}"), body, self.target.timeout).await
    }

    /// The origins on other servers, of one stream or of all.
    pub async fn links(&self, stream: Option<&str>) -> Result<Vec<Link>> {
        let operation = stream.map_or("LINKS".into(), |name| format!("LINKS.{name}"));
        decode(&self.store_api(&operation, &Value::Null).await?["links"])
    }

    /// Stores messages as they are, with their sequences and times, through an operation such as
    /// `COPY.STREAM.N`. The broker's limits on a message do not apply.
    pub async fn bring_in(&self, operation: &str, messages: &[Message]) -> Result<()> {
        let (subject, mut inbox) = (format!("$NATSY.{operation}"), Inbox::new(self).await?);
        for message in messages {
            let (seq, time) =
                message.stored.as_ref().map(|it| (it.seq, it.time)).unwrap_or_default();
            self.check_subject(&message.subject).map_err(|it| it.at(format!("message {seq}")))?;
            let (headers, body) = (message.headers.block(), &message.data);
            let envelope = Envelope { seq, time, subject: &message.subject, headers, body };
            self.send(&*subject, Some(inbox.subject(seq)), envelope.encode()).await?;
        }
        for _ in messages {
            let reply =
                self.guard_briefly(inbox.replies.next()).await?.ok_or_else(|| self.lost())?;
            let stored = match reply.status() {
                Some(_) => Err(Error::failed("the store did not take it")),
                None => answer(&reply.data),
            };
            stored.map_err(|it| it.at(format!("message {}", inbox.number(&reply).unwrap_or(0))))?;
        }
        Ok(())
    }

    /// Reads all of a stream's files, and gives the last step, which has the results.
    pub async fn verify_stream(&self, name: &str, repair: bool) -> Result<VerifyStep> {
        let mut request = VerifyRequest { from: 0, repair };
        loop {
            let step: VerifyStep =
                decode(&self.store_api(&format!("VERIFY.{name}"), &json!(request)).await?)?;
            match step.next {
                Some(next) => request.from = next,
                None => return Ok(step),
            }
        }
    }
}
