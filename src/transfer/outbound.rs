//! Makes a message that one stream held fit to publish to another.

use async_nats::message::OutboundMessage;
use async_nats::{HeaderMap, HeaderName, HeaderValue};

use crate::error::{Error, Result, quoted};
use crate::message::Message;
use crate::subject;

/// Headers that were between a publisher and the first server, or that only a server may write.
const SPENT: [&str; 3] = ["Nats-Expected-", "Nats-Batch-", "Nats-Stream-Source"];

impl Message {
    pub(super) fn drop_spent_headers(&mut self) {
        self.headers.retain(|(name, _)| !SPENT.iter().any(|spent| name.starts_with(spent)));
    }

    /// The client's form, which would panic on a header that was not parsed first.
    pub fn into_outbound(self) -> Result<OutboundMessage> {
        let Self { subject, data: payload, headers: fields, .. } = self;
        subject::check_literal(&subject)
            .map_err(|why| Error::usage(format!("the subject {} {why}", quoted(&subject))))?;
        let mut headers: Option<HeaderMap> = None;
        for (name, value) in fields {
            match (name.parse::<HeaderName>(), value.parse::<HeaderValue>()) {
                (Ok(key), Ok(value)) if !name.is_empty() => {
                    headers.get_or_insert_default().append(key, value)
                }
                _ => {
                    return Err(Error::usage(format!("the header {} is not valid", quoted(&name))));
                }
            }
        }
        Ok(OutboundMessage { subject: subject.into(), reply: None, payload, headers })
    }
}
