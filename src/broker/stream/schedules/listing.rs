//! Keeping the timetable in step with the stored messages, and making it from them.

use std::collections::BTreeMap;

use super::ScheduleHeaders;
use crate::broker::context::Context;
use crate::broker::stream::Stream;
use crate::protocol::api::{SECOND, Time};
use crate::protocol::schedule::Timing;
use crate::store::{Due, StoredMessage};

/// What a stored message means for the schedules.
enum Effect {
    Schedules {
        due: i64,
        repeats: bool,
    },
    /// It was fired by the schedule on this subject, and may say when that is due again.
    Fired {
        scheduler: String,
        next: Option<Time>,
    },
    /// It ends any schedule on its subject.
    Ends,
}

impl Effect {
    fn of(message: &StoredMessage, cx: &Context) -> Self {
        let given = ScheduleHeaders::read(message.headers);
        if let Ok(Some(timing)) = given.timing()
            && let Some(due) = timing.next(start_of(message, &timing, cx), Time(cx.now))
            && !due.is_never()
        {
            return Self::Schedules { due: due.0, repeats: timing.repeats() };
        }
        let Some(scheduler) = given.scheduler else { return Self::Ends };
        let next = given.next.and_then(|next| str::from_utf8(next).ok()?.parse().ok());
        Self::Fired { scheduler: String::from_utf8_lossy(scheduler).into(), next }
    }
}

/// nats-server counts an interval from the nearest second, which may lie ahead. A test that moves the
/// clock by one interval would then see a firing only half the time, so there it is rounded down.
fn start_of(message: &StoredMessage, timing: &Timing, cx: &Context) -> Time {
    let rounds_down = cx.clock.is_movable && matches!(timing, Timing::Every(_));
    Time(if rounds_down { message.time / SECOND * SECOND } else { message.time })
}

/// How far the timetable has been made from the log.
#[derive(Default)]
pub(super) struct Listing {
    next_seq: u64,
    /// The repeating schedules so far, by subject. Later messages may tell of their next times.
    repeating: BTreeMap<String, Due>,
}

impl Stream {
    /// Brings the timetable up to date with a message that has just been stored.
    pub(in crate::broker::stream) fn note_in_timetable(
        &mut self,
        message: &StoredMessage,
        cx: &Context,
    ) {
        // A timetable that is yet to be made will get to it in order.
        if !self.log.has_timetable() {
            return;
        }
        let effect = Effect::of(message, cx);
        if !matches!(effect, Effect::Fired { .. }) {
            self.cancel_schedule_before(message.seq, message.subject);
        }
        if let Effect::Schedules { due, .. } = effect {
            self.log.add_due((due, message.seq));
        }
    }

    fn cancel_schedule_before(&mut self, seq: u64, subject: &str) {
        // A schedule removes what came before it, so it is the first message of its subject.
        if self.log.may_have_due(subject)
            && let Some(first) = self.log.first_on(subject).filter(|first| *first < seq)
            && let Some(older) = self.log.read(first)
            && ScheduleHeaders::read(older.headers).pattern.is_some()
        {
            self.log.cancel_due(first);
        }
    }

    /// Makes the timetable from the stored messages, a turn at a time. True once it is whole.
    pub(super) fn make_timetable(&mut self, cx: &mut Context) -> bool {
        let mut listing = self.schedules.listing.take().unwrap_or_else(|| {
            self.log.reset_timetable();
            Listing::default()
        });
        loop {
            cx.turn.spend(4);
            if let Some(seq) = self.log.next(listing.next_seq, &[]) {
                listing.next_seq = seq + 1;
                self.list_message(seq, &mut listing, cx);
            } else if let Some((_, due)) = listing.repeating.pop_first() {
                self.log.add_due(due);
            } else {
                self.log.complete_timetable();
                return true;
            }
            if cx.turn.is_over() {
                self.schedules.listing = Some(listing);
                return false;
            }
        }
    }

    fn list_message(&mut self, seq: u64, listing: &mut Listing, cx: &mut Context) {
        let Some(message) = self.log.read(seq) else { return };
        cx.turn.spend_on_message(message.body.len());
        let (effect, subject) = (Effect::of(&message, cx), message.subject.to_owned());
        if !matches!(effect, Effect::Fired { .. }) {
            listing.repeating.remove(&subject);
            self.cancel_schedule_before(seq, &subject);
        }
        match effect {
            Effect::Schedules { due, repeats: true } => {
                listing.repeating.insert(subject, (due, seq));
            }
            Effect::Schedules { due, .. } => self.log.add_due((due, seq)),
            Effect::Fired { scheduler, next: Some(next) } => {
                listing.repeating.entry(scheduler).and_modify(|(due, _)| *due = next.0);
            }
            _ => {}
        }
    }
}
