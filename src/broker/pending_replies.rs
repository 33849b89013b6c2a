//! Messages that may leave only after the commit that makes them true.

use serde_json::json;

use crate::protocol::api::ApiError;
use crate::protocol::wire::Message;
use crate::protocol::wire::headers::Builder;

/// What to send instead, if the commit fails.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OnFailure {
    PublishError,
    ApiError,
    /// The same. Either way, only the store's owner may see it.
    OwnerApiError,
    /// A status in the headers, as for a direct get.
    Status,
    Nothing,
}

/// Whose commit a message waits for.
#[derive(Debug, Clone, Copy)]
pub struct Condition {
    /// The stream's id.
    pub stream: Option<u64>,
    pub on_failure: OnFailure,
}

/// A queue of messages in one buffer, since a pipelined publisher adds one for every message.
#[derive(Default)]
pub struct PendingReplies {
    subjects: String,
    payloads: Vec<u8>,
    items: Vec<Item>,
}

struct Item {
    condition: Condition,
    subject: usize,
    headers: usize,
    body: usize,
}

impl PendingReplies {
    #[inline]
    pub fn push(&mut self, condition: Condition, message: &Message) {
        self.subjects.push_str(message.subject);
        self.payloads.extend_from_slice(message.headers);
        self.payloads.extend_from_slice(message.body);
        let (subject, headers, body) =
            (message.subject.len(), message.headers.len(), message.body.len());
        self.items.push(Item { condition, subject, headers, body });
    }

    pub fn push_error(&mut self, form: OnFailure, to: &str, error: &ApiError) {
        let (headers, body) = match form {
            _ if to.is_empty() => return,
            OnFailure::PublishError => {
                (Vec::new(), json!({"error": error, "stream": "", "seq": 0}).to_string())
            }
            OnFailure::ApiError | OnFailure::OwnerApiError => {
                (Vec::new(), json!({"error": error}).to_string())
            }
            OnFailure::Status => (Builder::status(&format!("500 {error}")).finish(), String::new()),
            OnFailure::Nothing => return,
        };
        let on_failure = if form == OnFailure::OwnerApiError { form } else { OnFailure::Nothing };
        let condition = Condition { stream: None, on_failure };
        self.push(condition, &Message::new(to, &headers, body.as_bytes()));
    }

    /// The same messages, with those of the streams that have a `failure` turned into errors.
    pub fn with_failures<'a>(&self, failure: impl Fn(u64) -> Option<&'a ApiError>) -> Self {
        let mut rewritten = Self::default();
        for (condition, message) in self.iter() {
            match condition.stream.and_then(&failure) {
                Some(error) => rewritten.push_error(condition.on_failure, message.subject, error),
                None => rewritten.push(condition, &message),
            }
        }
        rewritten
    }

    /// The same messages, less the answers to publishers that `is_lost`.
    pub fn without_receipts(&self, is_lost: impl Fn(&Message) -> bool) -> Self {
        let mut kept = Self::default();
        for (condition, message) in self.iter() {
            if condition.on_failure != OnFailure::PublishError || !is_lost(&message) {
                kept.push(condition, &message);
            }
        }
        kept
    }

    /// Empties it, and keeps as much room as it just needed.
    pub fn recycled(mut self) -> Self {
        self.subjects.shrink_to(self.subjects.len() * 2);
        self.payloads.shrink_to(self.payloads.len() * 2);
        self.items.shrink_to(self.items.len() * 2);
        self.subjects.clear();
        self.payloads.clear();
        self.items.clear();
        self
    }

    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    pub fn size(&self) -> usize {
        self.subjects.len() + self.payloads.len() + self.items.len() * size_of::<Item>()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Condition, Message<'_>)> {
        let (mut subjects, mut payloads) = (&*self.subjects, &*self.payloads);
        self.items.iter().map(move |item| {
            let (subject, headers, body);
            (subject, subjects) = subjects.split_at(item.subject);
            (headers, payloads) = payloads.split_at(item.headers);
            (body, payloads) = payloads.split_at(item.body);
            (item.condition, Message::new(subject, headers, body))
        })
    }
}

/// A message kept for later.
pub struct OwnedMessage {
    subject: String,
    reply: String,
    headers: Vec<u8>,
    body: Vec<u8>,
}

impl OwnedMessage {
    pub fn new(message: &Message) -> Self {
        let Message { subject, reply, headers, body } = *message;
        Self {
            subject: subject.into(),
            reply: reply.into(),
            headers: headers.into(),
            body: body.into(),
        }
    }

    pub fn borrow(&self) -> Message<'_> {
        Message {
            subject: &self.subject,
            reply: &self.reply,
            headers: &self.headers,
            body: &self.body,
        }
    }

    pub fn size(&self) -> usize {
        size_of::<Self>()
            + self.subject.len()
            + self.reply.len()
            + self.headers.len()
            + self.body.len()
    }
}
