//! Messages and requests that must wait for their stream. Each stream keeps them in order.

use super::Registry;
use crate::broker::context::Context;
use crate::broker::keys::{Caller, ClientId, StreamKey};
use crate::broker::pending_replies::OwnedMessage;
use crate::broker::stream::Stream;

/// What a request needs of its stream. Every one also waits until a stream that was closed has
/// removed what expired meanwhile.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wait {
    Nothing,
    /// It stores a message, which under limits may remove one that followers must have first.
    ToStore,
    /// It may remove messages, which followers must have first.
    ToRemove,
    /// It reads the stream's files, so they must not be in the middle of a write.
    ToReadFiles,
    /// It removes the stream's messages and its files.
    ToDelete,
}

#[derive(Clone, Copy)]
pub enum Sender {
    /// Of a message for the stream to store. `None` if the broker itself published it.
    Publisher(Option<ClientId>),
    Requester(Caller),
}

pub struct Deferred {
    pub message: OwnedMessage,
    pub sender: Sender,
    pub wait: Wait,
}

impl Registry {
    /// Opens the stream, and says whether a new message must be deferred.
    #[inline]
    pub fn must_wait(&mut self, key: StreamKey, wait: Wait, cx: &mut Context) -> bool {
        // If it cannot be opened, the request's handler reports why.
        let _ = self.open(key, cx);
        self.is_blocked(key, wait)
            || (wait != Wait::Nothing && !self.slots[key].deferred.is_empty())
    }

    /// The stream, in the usual case that it is open and a message need not wait for anything.
    #[inline]
    pub fn ready_to_store(&mut self, key: StreamKey) -> Option<&mut Stream> {
        self.touch(key);
        let slot = &mut self.slots[key];
        let is_free = slot.deferred.is_empty() && self.store.has_reserve();
        slot.stream
            .as_deref_mut()
            .filter(|it| is_free && !it.is_opening() && !it.must_wait_to_store())
    }

    fn is_blocked(&self, key: StreamKey, wait: Wait) -> bool {
        let Some(stream) = self.get(key) else { return false };
        stream.is_opening()
            || match wait {
                Wait::Nothing => false,
                Wait::ToStore => stream.must_wait_to_store(),
                Wait::ToRemove => stream.followers.block_removals(),
                Wait::ToReadFiles => self.is_committing(),
                Wait::ToDelete => self.is_committing() || stream.followers.block_removals(),
            }
    }

    pub fn defer(&mut self, key: StreamKey, deferred: Deferred, now: i64) {
        self.slots[key].deferred.push_back(deferred);
        self.deferring.insert(key);
        self.commits.request(true, now);
    }

    /// The next deferred message whose wait is over.
    pub fn next_resumed(&mut self) -> Option<(StreamKey, Deferred)> {
        let is_free = |key: &StreamKey| {
            self.slots[*key]
                .deferred
                .front()
                .is_some_and(|first| !self.is_blocked(*key, first.wait))
        };
        let key = self.deferring.iter().copied().find(is_free)?;
        let deferred = &mut self.slots[key].deferred;
        if deferred.len() == 1 {
            self.deferring.remove(&key);
        }
        Some((key, deferred.pop_front()?))
    }
}
