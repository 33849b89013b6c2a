//! Schedules: stored messages that make their stream store another message later, once or repeatedly.
//! The log's timetable says when each is due, and all else is read from the message when it fires.

mod checks;
mod firing;
mod listing;

use crate::protocol::schedule::{self, Invalid, Timing};
use crate::protocol::subject;
use crate::protocol::wire::headers;

#[derive(Default)]
pub(super) struct Schedules {
    listing: Option<listing::Listing>,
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
}

/// The header's value, if it can be published to.
fn as_subject(value: Option<&[u8]>) -> Option<&str> {
    let subject = str::from_utf8(value?).ok()?;
    (subject::check_stored(subject).is_ok() && subject::is_literal(subject)).then_some(subject)
}
