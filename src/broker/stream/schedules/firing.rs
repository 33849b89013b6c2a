//! Firing the schedules that are due. The fired message, and its schedule's removal or next time, go
//! into one batch of the log, so a crash keeps both or neither.

use super::ScheduleHeaders;
use crate::broker::Role;
use crate::broker::context::Context;
use crate::broker::limits::{DISK_RETRY, MAX_UNCOMMITTED, SECOND, STEPS_PER_TURN};
use crate::broker::stream::{IngestKind, Stream};
use crate::protocol::api::Time;
use crate::protocol::schedule;
use crate::protocol::wire::Message;
use crate::protocol::wire::headers::{self, Builder};
use crate::store::Due;

/// What a firing costs beyond storing its message, in steps of a turn.
const FIRING_STEPS: usize = 8;
/// Firing pauses after this much until a commit ends, which every other client's reply waits for too.
const MOST_UNCOMMITTED: usize = MAX_UNCOMMITTED / 8;
/// How long requests wait for what fell due. A command must still get its answer in time, and must
/// not keep others out of the store.
const LONGEST_CATCH_UP: i64 = 2 * SECOND;
/// When a schedule is tried again whose one message the stream refused.
const REFUSAL_RETRY: i64 = 60 * SECOND;
/// The starts of the header lines that a fired message does not inherit.
const NOT_INHERITED: [&str; 5] =
    [schedule::PATTERN, "Nats-Expected-", "Nats-Msg-Id:", "Nats-TTL:", "Nats-Rollup:"];

struct Firing {
    scheduler: String,
    target: String,
    headers: Vec<u8>,
    body: Vec<u8>,
    /// When the schedule is due again.
    next: Option<Time>,
}

impl Stream {
    /// A command must see what fell due while nothing ran. `serve` answers meanwhile, as a server does.
    pub(in crate::broker::stream) fn start_catching_up(&mut self, cx: &Context) {
        let waits = self.config.allow_msg_schedules && cx.host.role != Role::Serve;
        self.schedules.catch_up_to = waits.then_some(cx.now);
    }

    pub(in crate::broker::stream) fn has_caught_up(&self) -> bool {
        self.schedules.catch_up_to.is_none()
    }

    /// Fires a turn's worth of what is due, and gives when to go on.
    pub(in crate::broker::stream) fn poll_schedules(&mut self, cx: &mut Context) -> Option<i64> {
        if self.schedules.catch_up_to.take_if(|time| cx.now > *time + LONGEST_CATCH_UP).is_some() {
            let text = "more schedules are due than have fired yet; the rest fire while any command or `natsy serve` uses it";
            cx.notify(&self.label.name, text);
        }
        // A share of its own, so that firing and a busy consumer cannot starve each other.
        let mut steps = STEPS_PER_TURN / 2;
        loop {
            if !self.log.has_timetable() && !self.make_timetable(cx) {
                return Some(cx.now);
            }
            let first = self.log.first_due().filter(|_| !self.config.sealed);
            self.schedules.catch_up_to.take_if(|time| first.is_none_or(|(due, _)| due > *time));
            let first = first?;
            if first.0 > cx.now || steps == 0 {
                return Some(first.0);
            }
            cx.turn.spend(1);
            steps -= 1;
            if self.log.drop_if_stale(first) {
                continue;
            }
            // The end of a commit, and a follower that has caught up, both wake the stream.
            if self.schedules.uncommitted > MOST_UNCOMMITTED || self.followers.block_removals() {
                return None;
            }
            if self.schedules.retry_at <= cx.now && !self.log.has_room() {
                self.schedules.retry_at = cx.now + DISK_RETRY;
            }
            if self.schedules.retry_at > cx.now {
                self.schedules.catch_up_to = None;
                return Some(self.schedules.retry_at);
            }
            let before = self.log.batch_size();
            self.fire(first, cx);
            self.schedules.uncommitted += self.log.batch_size() - before;
            // Followers must copy a message before the next one can replace it.
            steps = if self.followers.is_empty() { steps.saturating_sub(FIRING_STEPS) } else { 0 };
        }
    }

    fn fire(&mut self, due: Due, cx: &mut Context) {
        cx.turn.spend(FIRING_STEPS);
        let Some(firing) = self.prepare_firing(due, cx.now) else {
            return self.log.cancel_due(due.1);
        };
        let message = Message::new(&firing.target, &firing.headers, &firing.body);
        let refusal = self.ingest(&message, IngestKind::Fired, cx).err();
        // Storing the last message of a schedule removes the schedule.
        let retry = refusal.as_ref().map(|_| cx.now + REFUSAL_RETRY);
        match firing.next.map(|next| next.0).or(retry) {
            Some(next) => self.log.postpone_due(due, next),
            None if self.log.drop_if_stale(due) => {}
            None => self.log.cancel_due(due.1),
        }
        if let Some(refusal) = refusal {
            let scheduler = firing.scheduler;
            cx.notify(
                &self.label.name,
                format_args!("the schedule {scheduler} did not fire: {refusal}"),
            );
        }
    }

    /// `None` if the schedule cannot be read, or has run out of times.
    fn prepare_firing(&mut self, (due, seq): Due, now: i64) -> Option<Firing> {
        let stored = self.log.read(seq)?;
        let (scheduler, own_headers) = (stored.subject.to_owned(), stored.headers.to_vec());
        let given = ScheduleHeaders::read(&own_headers);
        let (timing, target) = (given.timing().ok()??, str::from_utf8(given.target?).ok()?);
        let next = if timing.repeats() { Some(timing.next(Time(due), Time(now))?) } else { None };

        let source = given.source.and_then(|source| str::from_utf8(source).ok());
        let sample = source.and_then(|source| self.log.subject_state(source));
        let content = self.log.read(sample.map_or(seq, |state| state.last))?;
        let inherited = headers::without(content.headers, |line| {
            NOT_INHERITED.iter().any(|start| line.starts_with(start.as_bytes()))
        });
        let mut headers = Builder::extending(&inherited)
            .with(schedule::SCHEDULER, &scheduler)
            .with(schedule::NEXT, next.map_or(schedule::PURGE.into(), |next| timing.spell(next)));
        for (name, value) in [("Nats-TTL", given.ttl), ("Nats-Rollup", given.rollup)] {
            if let Some(value) = value {
                headers = headers.with(name, String::from_utf8_lossy(value));
            }
        }
        let (headers, body) = (headers.finish(), content.body.to_vec());
        Some(Firing { scheduler, target: target.into(), headers, body, next })
    }
}
