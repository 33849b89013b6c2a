//! Makes the messages to publish from the arguments and stdin.

use std::time::Duration;

use bytes::Bytes;
use tokio::sync::mpsc;

use super::json_line::{self, BYTE_ORDER_MARK};
use super::template::{Placeholders, Template};
use super::{check_subject, headers_of, input};
use crate::client::too_large;
use crate::error::{Error, Result, quoted};
use crate::jobs::body::{self, Encoder};
use crate::protocol::api::Time;
use crate::protocol::message::{Headers, MSG_ID, Message, Subject};
use crate::protocol::{schedule, subject};

/// What the arguments say of every message.
pub struct MessageTemplate {
    subject: Option<Template>,
    reply: Option<Subject>,
    headers: Vec<(String, Template)>,
    placeholders: Placeholders,
    /// Makes each message a schedule that is due this long after it is sent.
    pub delay: Option<Duration>,
    pub encoder: Option<Encoder>,
}

impl MessageTemplate {
    pub fn new(
        subject: Option<&str>,
        reply: Option<&str>,
        headers: &[(String, String)],
        placeholders: Placeholders,
        many: bool,
    ) -> Result<Self> {
        let mut draft = Self {
            subject: None,
            reply: reply.map(Into::into),
            headers: Vec::new(),
            placeholders,
            delay: None,
            encoder: None,
        };
        draft.subject = subject.map(|subject| draft.template(subject)).transpose()?;
        reply.iter().try_for_each(|reply| check_subject("reply subject", reply))?;
        for (name, value) in headers {
            // Most client libraries drop their connection at any other name.
            if !name.bytes().all(|byte| byte.is_ascii_graphic() && byte != b':') {
                return Err(Error::usage(format!(
                    "{} is not a header name: use ASCII without spaces or colons",
                    quoted(name)
                )));
            }
            let value = draft.template(value)?;
            if many && name == MSG_ID && !value.varies() {
                return Err(Error::usage("with one id for many messages, all but the first would be dropped as duplicates")
                    .hint("use a template: --id 'job-{{Count}}'"));
            }
            if many
                && name == schedule::TARGET
                && draft.subject.as_ref().is_some_and(|it| !it.varies())
            {
                return Err(Error::usage(
                    "a subject holds one schedule, so each would replace the one before",
                )
                .hint("use a template in the subject: 'later.{{ID}}'"));
            }
            draft.headers.push((name.clone(), value));
        }
        // Bad arguments are refused before anything is read or connected to.
        let subject = if subject.is_some() { "" } else { "any" };
        draft.complete(Message::new(subject, ""), 1, subject::MAX_LENGTH)?;
        Ok(draft)
    }

    pub fn template(&self, text: &str) -> Result<Template> {
        Template::parse(text, self.placeholders)
    }

    /// The headers of one message. They stop growing once they are past `limit` bytes.
    pub fn headers(&self, count: u64, request: Option<&Message>, limit: usize) -> Result<Headers> {
        let mut room = Some(limit);
        headers_of(self.headers.iter().map_while(|(name, value)| {
            let value = value.expand(count, request, room?);
            room = room?.checked_sub(value.len());
            let value = String::from_utf8_lossy(&value);
            // A line break in another program's request must not make the responder fail.
            Some((
                name,
                if request.is_some() { value.replace(['\r', '\n'], " ") } else { value.into() },
            ))
        }))
    }

    /// A header among the arguments is kept in place of the format's own.
    fn encode(&self, mut message: Message) -> Result<Message> {
        let Some(encoder) = &self.encoder else { return Ok(message) };
        encoder.encode(&mut message)?;
        for (name, value) in encoder.headers() {
            message.headers.remove(|it| it.eq_ignore_ascii_case(name));
            if !self.headers.iter().any(|(given, _)| given.eq_ignore_ascii_case(name)) {
                message.headers.push(name, value);
            }
        }
        Ok(message)
    }

    fn complete(&self, mut message: Message, count: u64, limit: usize) -> Result<Message> {
        if message.subject.is_empty() {
            let subject =
                self.subject.as_ref().ok_or_else(|| Error::usage("the message has no subject"))?;
            message.subject =
                Subject::from_bytes(&subject.expand(count, None, subject::MAX_LENGTH));
            check_subject("subject", &message.subject)?;
        }
        if !self.headers.is_empty() {
            message.headers.overlay(&self.headers(count, None, limit)?);
        }
        if let Some(delay) = self.delay {
            let due = Time(Time::now().0.saturating_add_unsigned(delay.as_nanos() as u64));
            message.headers.overlay(&headers_of([(schedule::PATTERN, format!("@at {due}"))])?);
        }
        message.reply = self.reply.clone().or(message.reply);
        Ok(message)
    }
}

pub enum Bodies {
    /// So many times.
    Template(Template, u64),
    Fixed(Bytes, u64),
    Lines,
    JsonLines,
}

/// Yields the messages that are at hand, each with its position in the input, counted from 1.
pub struct Outgoing {
    draft: MessageTemplate,
    bodies: Bodies,
    max_payload: usize,
    /// The largest body before it is encoded, which may shrink it.
    max_input: usize,
    position: u64,
    stdin: Option<mpsc::Receiver<Result<Vec<Bytes>>>>,
    lines: std::vec::IntoIter<Bytes>,
    unreadable: Option<Error>,
}

impl Outgoing {
    pub fn new(draft: MessageTemplate, bodies: Bodies, max_payload: usize) -> Self {
        let max_input = if draft.encoder.is_some() { body::MAX_SIZE } else { max_payload };
        let stdin = match bodies {
            Bodies::Lines => Some(input::lines(max_input)),
            Bodies::JsonLines => Some(input::lines(json_line::longest(max_payload).max(max_input))),
            _ => None,
        };
        Self {
            draft,
            bodies,
            max_payload,
            max_input,
            position: 0,
            stdin,
            lines: Default::default(),
            unreadable: None,
        }
    }

    /// Waits until more is at hand, and gives false at the end. It can be cancelled.
    pub async fn wait(&mut self) -> bool {
        if let Bodies::Template(_, count) | Bodies::Fixed(_, count) = self.bodies {
            return self.position < count;
        }
        if let Some(stdin) =
            self.stdin.as_mut().filter(|_| self.lines.len() == 0 && self.unreadable.is_none())
        {
            match stdin.recv().await {
                Some(Ok(lines)) => self.lines = lines.into_iter(),
                Some(Err(error)) => self.unreadable = Some(error),
                None => return false,
            }
        }
        true
    }

    fn next_message(&mut self) -> Option<Result<Message>> {
        let data = match &self.bodies {
            Bodies::Template(_, count) | Bodies::Fixed(_, count) if self.position == *count => {
                return None;
            }
            Bodies::Template(body, _) => {
                body.expand(self.position + 1, None, self.max_input).into()
            }
            Bodies::Fixed(body, _) => body.clone(),
            Bodies::Lines => match self.lines.next()? {
                first if self.position == 0 && first.starts_with(BYTE_ORDER_MARK) => {
                    first.slice(BYTE_ORDER_MARK.len()..)
                }
                line => line,
            },
            Bodies::JsonLines => loop {
                let line = self.lines.next()?;
                self.position += 1;
                if let Some(message) = json_line::parse(&line) {
                    return Some(message);
                }
            },
        };
        self.position += 1;
        Some(Ok(Message { data, ..Message::default() }))
    }
}

impl Iterator for Outgoing {
    type Item = Result<(u64, Message)>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Some(error) = self.unreadable.take() {
            return Some(Err(error.at(format!("line {}", self.position + 1))));
        }
        let message = self.next_message()?.and_then(|message| match message.data.len() {
            size if size > self.max_input => Err(too_large(self.max_payload)),
            _ => self.draft.encode(message),
        });
        let message = message.and_then(|message| match message.data.len() {
            size if size > self.max_payload => Err(too_large(self.max_payload)),
            _ => self.draft.complete(message, self.position, self.max_payload),
        });
        Some(match message {
            Ok(message) => Ok((self.position, message)),
            Err(error) if self.stdin.is_some() => Err(error.at(format!("line {}", self.position))),
            Err(error) => Err(error),
        })
    }
}
