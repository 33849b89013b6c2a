//! Checking a message of a batch, as if the batch's earlier messages had been stored.
//!
//! The order and the errors are nats-server's, which are not quite those for a single message.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use crate::broker::context::Context;
use crate::broker::errors::*;
use crate::broker::levels::REQUIRED_LEVEL_HEADER;
use crate::broker::stream::checks::{Accepted, Checked, IngestKind, expect_sequence};
use crate::broker::stream::publish_headers::{PublishHeaders, Rollup};
use crate::broker::stream::{Stream, limit};
use crate::protocol::api::{ApiError, Discard};
use crate::protocol::wire::{Message, headers};

/// The messages of an atomic batch that have passed their checks. A fast batch has none, since it
/// stores each at once.
#[derive(Default)]
pub(super) struct Earlier<'a> {
    pub messages: Vec<Accepted<'a>>,
    bytes: u64,
    ids: BTreeSet<&'a [u8]>,
    /// How many are on each subject, and the place of the last.
    subjects: BTreeMap<Cow<'a, str>, (u64, usize)>,
}

impl<'a> Earlier<'a> {
    /// `size` is what the message counts for against the stream's limits.
    pub fn push(&mut self, message: Accepted<'a>, size: u32) {
        self.bytes += u64::from(size);
        self.ids.extend(Some(message.id).filter(|id| !id.is_empty()));
        let (count, last) = self.subjects.entry(message.subject.clone()).or_default();
        (*count, *last) = (*count + 1, self.messages.len());
        self.messages.push(message);
    }

    pub fn last_on(&self, subject: &str) -> Option<&Accepted<'a>> {
        self.subjects.get(subject).map(|(_, last)| &self.messages[*last])
    }

    pub fn subjects(&self) -> impl Iterator<Item = &str> {
        self.subjects.keys().map(|subject| &**subject)
    }
}

impl Stream {
    /// A duplicate of an earlier message of the batch has no sequence yet, and is given as 0.
    pub(super) fn check_in_batch<'a>(
        &mut self,
        message: &Message<'a>,
        found: &PublishHeaders<'a>,
        earlier: &Earlier,
        cx: &mut Context,
    ) -> ApiResult<Checked<'a>> {
        cx.turn.spend_on_message(message.body.len());
        let mut accepted = Accepted::new(message, found, IngestKind::Published);
        if found.required_level.is_some() {
            let is_level = |line: &[u8]| line.starts_with(REQUIRED_LEVEL_HEADER.as_bytes());
            accepted.headers = headers::without(&accepted.headers, is_level).into_owned().into();
        }
        self.check_size(&accepted)?;
        self.transform_subject(&mut accepted, cx)?;
        if !message.headers.is_empty() {
            self.check_increment(found, message.body)?;
            self.check_target(found, found.ttl() != Ok(None))?;
            found.ttl()?;
            let original = found.id.and_then(|id| match earlier.ids.contains(id) {
                true => Some(0),
                false => self.log.find_id(id, cx.now),
            });
            if let Some(seq) = original {
                return Ok(Checked::DuplicateOf(seq));
            }
            found.refuse_source()?;
        }
        if self.config.allow_msg_counter {
            let last = earlier.last_on(&accepted.subject);
            self.add_increment(&mut accepted, found, last, cx)?;
        }
        if !message.headers.is_empty() {
            self.check_sequences_after(earlier, &accepted.subject, found)?;
            if found.scheduling.is_some() {
                let staged = |subject: &str| earlier.last_on(subject).map(|last| &*last.headers);
                self.check_schedule(&mut accepted, found, staged, cx.now)?;
            }
            self.check_instructions(&mut accepted, found)?;
            check_rollup_after(earlier, &accepted)?;
        }
        accepted.is_kept = self.would_keep(&accepted.subject);
        if cx.usage.is_some() {
            self.check_usage(earlier.bytes + u64::from(self.log.size_of(&accepted.at(0, 0))), cx)?;
        }
        if self.config.discard == Discard::New {
            self.check_room_after(earlier, &accepted)?;
        }
        Ok(Checked::Accepted(accepted))
    }

    /// A publisher may expect only what the batch itself has not changed.
    fn check_sequences_after(
        &mut self,
        earlier: &Earlier,
        subject: &str,
        found: &PublishHeaders,
    ) -> ApiResult<()> {
        let refuse_if_changed =
            |is_changed| refuse_if(is_changed, ApiError::WRITE_UNDER_WAY, "wrong last sequence");
        if let Some(expected) = found.expected_last_seq {
            expect_sequence(expected, self.log.totals().last_seq + earlier.messages.len() as u64)?;
            refuse_if_changed(!earlier.messages.is_empty())?;
        }
        if found.expected_last_subject_seq.is_some() {
            refuse_if_changed(earlier.last_on(&found.expected_filter(subject)).is_some())?;
        }
        self.check_subject_sequence(subject, found)
    }

    /// Unlike a single message, one in a batch gets no credit for the message that it would replace.
    fn check_room_after(&mut self, earlier: &Earlier, message: &Accepted) -> ApiResult<()> {
        let (config, totals) = (&self.config, self.log.totals());
        let exceeds = |most: i64, total: u64| limit(most).is_some_and(|most| total > most);
        if exceeds(config.max_msgs, totals.messages + earlier.messages.len() as u64 + 1) {
            return Err(store_failed("maximum messages exceeded"));
        }
        let size = u64::from(self.log.size_of(&message.at(0, 0)));
        if exceeds(config.max_bytes, totals.bytes + earlier.bytes + size) {
            return Err(store_failed("maximum bytes exceeded"));
        }
        if config.discard_new_per_subject && message.rollup.is_none() {
            let stored = self.log.subject_state(&message.subject).map_or(0, |state| state.messages);
            let staged = earlier.subjects.get(&*message.subject).map_or(0, |(count, _)| *count);
            if exceeds(config.max_msgs_per_subject, stored + staged + 1) {
                return Err(store_failed("maximum messages per subject exceeded"));
            }
        }
        Ok(())
    }
}

/// A rollup may not remove messages of its own batch.
fn check_rollup_after(earlier: &Earlier, message: &Accepted) -> ApiResult<()> {
    let (removes_own, kind) = match message.rollup {
        None => return Ok(()),
        Some(Rollup::Subject) => (earlier.last_on(&message.subject).is_some(), "sub"),
        Some(Rollup::All) => (!earlier.messages.is_empty(), "all"),
    };
    let why = format_args!("batch rollup {kind} invalid");
    refuse_if(removes_own, ApiError::STREAM_ROLLUP_FAILED, why)
}
