//! Schedules: stored messages that make their stream store another message later, once or repeatedly.
//! The log's timetable says when each is due, and all else is read from the message when it fires.

mod checks;
mod firing;

use super::Stream;
use crate::broker::context::Context;
use crate::protocol::api::Time;
use crate::protocol::schedule::{self, Invalid, Timing};
use crate::protocol::subject;
use crate::protocol::wire::headers;
use crate::store::StoredMessage;

#[derive(Default)]
pub(super) struct Schedules {
    /// The first message that has yet to be looked at, while the timetable is made from the log.
    unlisted: Option<u64>,
    /// Requests wait until all that was due by this time has fired.
    catch_up_to: Option<i64>,
    /// After the disk had no room, when to ask again.
    retry_at: i64,
    /// Bytes that have been fired since the last commit ended.
    pub uncommitted: usize,
}

/// The first value of each, unless that is empty.
#[derive(Default)]
pub(super) struct ScheduleHeaders<'a> {
    pattern: Option<&'a [u8]>,
    /// Even an empty one counts, and is refused.
    zone: Option<&'a [u8]>,
    target: Option<&'a [u8]>,
    source: Option<&'a [u8]>,
    ttl: Option<&'a [u8]>,
    rollup: Option<&'a [u8]>,
    scheduler: Option<&'a [u8]>,
    next: Option<&'a [u8]>,
}

impl<'a> ScheduleHeaders<'a> {
    pub fn read(block: &'a [u8]) -> Self {
        const NAMES: [&str; 8] = [
            schedule::TIME_ZONE,
            schedule::PATTERN,
            schedule::TARGET,
            schedule::SOURCE,
            schedule::TTL,
            schedule::ROLLUP,
            schedule::SCHEDULER,
            schedule::NEXT,
        ];
        let mut values = [None; NAMES.len()];
        for (name, value) in headers::strict_fields(block) {
            if let Some(at) = NAMES.iter().position(|known| known.as_bytes() == name) {
                values[at].get_or_insert(value);
            }
        }
        let [zone, others @ ..] = values;
        let [pattern, target, source, ttl, rollup, scheduler, next] =
            others.map(|value| value.filter(|value| !value.is_empty()));
        Self { pattern, zone, target, source, ttl, rollup, scheduler, next }
    }

    /// `None` for a message that is no schedule.
    fn timing(&self) -> Result<Option<Timing>, Invalid> {
        let zone = self.zone.map(String::from_utf8_lossy);
        match self.pattern.map(String::from_utf8_lossy) {
            Some(pattern) => Timing::parse(&pattern, zone.as_deref()).map(Some),
            None => zone.map(|zone| schedule::time_zone(&zone)).transpose().map(|_| None),
        }
    }

    /// The subject that storing this message empties.
    pub fn cancelled(&self) -> Option<&'a str> {
        as_subject(self.scheduler.filter(|_| self.next == Some(schedule::PURGE.as_bytes())))
    }

    /// When a schedule that was stored at `time` is first due.
    fn first_due(&self, time: i64, now: i64) -> Option<i64> {
        let first = self.timing().ok()??.next(Time(time), Time(now))?;
        (!first.is_never()).then_some(first.0)
    }
}

/// The header's value, if it can be published to.
fn as_subject(value: Option<&[u8]>) -> Option<&str> {
    let subject = str::from_utf8(value?).ok()?;
    (subject::check_stored(subject).is_ok() && subject::is_literal(subject)).then_some(subject)
}

/// What a stored message means for its subject's schedule.
#[derive(Clone, Copy)]
enum Effect {
    DueAt(i64),
    /// It was fired, and so leaves a schedule on its own subject alone.
    None,
    Ends,
}

impl Effect {
    fn of(message: &StoredMessage, now: i64) -> Self {
        let given = ScheduleHeaders::read(message.headers);
        match given.first_due(message.time, now) {
            Some(due) => Self::DueAt(due),
            None if given.scheduler.is_some() => Self::None,
            None => Self::Ends,
        }
    }
}

impl Stream {
    /// Brings the timetable up to date with a message that has just been stored.
    pub(super) fn note_in_timetable(&mut self, message: &StoredMessage, now: i64) {
        // A timetable that is yet to be made will get to it in order.
        if self.log.has_timetable() {
            self.take_effect(Effect::of(message, now), message.seq, message.subject);
        }
    }

    fn take_effect(&mut self, effect: Effect, seq: u64, subject: &str) {
        // A schedule removes what came before it, so it is the first message of its subject.
        if !matches!(effect, Effect::None)
            && self.log.may_have_due(subject)
            && let Some(first) = self.log.first_on(subject).filter(|first| *first < seq)
            && let Some(older) = self.log.read(first)
            && ScheduleHeaders::read(older.headers).pattern.is_some()
        {
            self.log.cancel_due(first);
        }
        if let Effect::DueAt(due) = effect {
            self.log.add_due((due, seq));
        }
    }

    /// Makes the timetable from the stored messages, a turn at a time. True once it is whole.
    fn make_timetable(&mut self, cx: &mut Context) -> bool {
        let mut from = self.schedules.unlisted.take().unwrap_or_else(|| {
            self.log.reset_timetable();
            0
        });
        while let Some(seq) = self.log.next(from, &[]) {
            from = seq + 1;
            if let Some(message) = self.log.read(seq) {
                cx.turn.spend(3);
                cx.turn.spend_on_message(message.body.len());
                let (effect, subject) = (Effect::of(&message, cx.now), message.subject.to_owned());
                self.take_effect(effect, seq, &subject);
            }
            if cx.turn.is_over() {
                self.schedules.unlisted = Some(from);
                return false;
            }
        }
        self.log.complete_timetable();
        true
    }

    fn last_message_on(&mut self, subject: &str) -> Option<StoredMessage<'_>> {
        let last = self.log.subject_state(subject)?.last;
        self.log.read(last)
    }
}
