//! A message that the worker has taken, and what the consumer is to be told of it.

use std::cell::{Cell, OnceCell};

use bytes::Bytes;

use crate::jobs::read::Received;
use crate::protocol::message::{Message, Subject};

pub(super) struct Held {
    pub message: Message,
    ack: Option<Subject>,
    verdict: OnceCell<Bytes>,
    is_answered: Cell<bool>,
}

impl Held {
    /// The number of this delivery, from 1.
    pub fn attempt(&self) -> u64 {
        let stored = self.message.stored.as_ref();
        stored.and_then(|it| it.delivery.as_ref()).map_or(1, |it| it.deliveries)
    }

    /// Whether the consumer had nothing newer when it first delivered this one.
    pub fn is_newest(&self) -> bool {
        let delivery = self.message.stored.as_ref().and_then(|it| it.delivery.as_ref());
        delivery.is_some_and(|it| it.pending == 0 && it.deliveries == 1)
    }

    /// Sets the body of its acknowledgement, unless it has one.
    pub fn decide(&self, verdict: impl Into<Bytes>) {
        self.verdict.get_or_init(|| verdict.into());
    }

    pub fn is_decided(&self) -> bool {
        self.verdict.get().is_some()
    }

    /// Where to send its verdict, and what. It gives that only once.
    pub fn take_verdict(&self) -> Option<(Subject, Bytes)> {
        let answer = (self.verdict.get()?, self.unanswered_ack()?);
        self.is_answered.set(true);
        Some((answer.1, answer.0.clone()))
    }

    pub fn unanswered_ack(&self) -> Option<Subject> {
        self.ack.clone().filter(|_| !self.is_answered.get())
    }
}

impl From<Received> for Held {
    fn from(Received { message, ack }: Received) -> Self {
        Self { message, ack, verdict: OnceCell::new(), is_answered: Cell::new(false) }
    }
}

impl From<Held> for Received {
    fn from(Held { message, ack, .. }: Held) -> Self {
        Self { message, ack }
    }
}
