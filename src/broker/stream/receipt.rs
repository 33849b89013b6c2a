//! What a publisher is told about a message that has been stored.

use serde_json::json;

use super::Stream;
use super::cleanup::CleanupId;
use crate::broker::context::Context;
use crate::broker::pending_replies::OnFailure;
use crate::protocol::wire::Message;

#[derive(Debug, Clone, Default)]
pub struct Receipt {
    pub seq: u64,
    pub is_duplicate: bool,
    /// Its rollup, if that is still removing messages.
    pub rollup: Option<CleanupId>,
    /// Further fields of the acknowledgement, as JSON, each after a comma.
    more: Vec<u8>,
}

impl Receipt {
    pub(super) fn of(seq: u64, rollup: Option<CleanupId>) -> Self {
        Self { seq, rollup, ..Self::default() }
    }

    pub fn duplicate_of(seq: u64) -> Self {
        Self { seq, is_duplicate: true, ..Self::default() }
    }

    /// Adds a counter's value, from its message's body.
    pub(super) fn with_total(mut self, mut body: Vec<u8>) -> Self {
        // `{"val":"7"}` becomes `,"val":"7"`.
        body.pop();
        body[0] = b',';
        self.more = body;
        self
    }

    /// Makes it the receipt for a whole batch of `count` messages.
    pub(super) fn for_batch(self, id: &[u8], count: u64) -> Self {
        let id = json!(String::from_utf8_lossy(id));
        Self { more: format!(r#","batch":{id},"count":{count}"#).into_bytes(), ..self }
    }
}

/// Where a stream's acknowledgements are put together. Their opening is written only once.
pub(super) struct AckBuffer {
    bytes: Vec<u8>,
    opening: usize,
}

impl AckBuffer {
    pub fn new(stream: &str, domain: Option<&str>) -> Self {
        let domain = domain.map(|domain| format!(r#","domain":{}"#, json!(domain)));
        let opening =
            format!(r#"{{"stream":{}{},"seq":"#, json!(stream), domain.unwrap_or_default());
        Self { opening: opening.len(), bytes: opening.into_bytes() }
    }

    #[inline]
    fn write(&mut self, receipt: &Receipt) {
        let out = &mut self.bytes;
        out.truncate(self.opening);
        out.extend_from_slice(itoa::Buffer::new().format(receipt.seq).as_bytes());
        if receipt.is_duplicate {
            out.extend_from_slice(b",\"duplicate\":true");
        }
        if !receipt.more.is_empty() {
            out.extend_from_slice(&receipt.more);
        }
        out.push(b'}');
    }
}

impl Stream {
    /// Where a message's publisher is answered. It is empty if it is not.
    pub fn ack_subject<'a>(&self, message: &Message<'a>) -> &'a str {
        if self.config.no_ack { "" } else { message.reply }
    }

    #[inline]
    pub fn send_receipt(&mut self, to: &str, receipt: &Receipt, cx: &mut Context) {
        if !to.is_empty() {
            self.ack.write(receipt);
            self.tell_publisher(&Message::new(to, &[], &self.ack.bytes), cx);
        }
    }

    /// Sends once the messages so far are synced, or at once if the stream persists asynchronously.
    #[inline]
    pub fn tell_publisher(&self, message: &Message, cx: &mut Context) {
        if self.is_async() {
            if !cx.chaos.as_ref().is_some_and(|chaos| chaos.loses(message)) {
                cx.router.send(message.subject, message);
            }
        } else {
            cx.send_after_commit(Some(self.id()), OnFailure::PublishError, message);
        }
    }
}
