//! The broker's time, which a test can move forward on a throw-away broker.
//!
//! Messages and consumers live by `Context::now`, which jumps. What keeps a client's connection going
//! (pull expiries, heartbeats, pins, open batches, backups) lives by [`Clock::real_now`], which does not.
//! A jump goes from one deadline to the next, and lets the work of each finish first.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use serde_json::json;

use super::Broker;
use super::consumer::Consumer;
use super::context::Context;
use super::errors::{ApiResult, refuse_if};
use super::keys::ConsumerAddress;
use super::limits::{MAX_CLOCK_LEAD, MILLISECOND, SECOND};
use super::pending_replies::OnFailure;
use super::schedule::earliest;
use crate::protocol::api::{ApiError, ClockReading, Time};
use crate::protocol::wire::Message;

/// How often a long jump has consumers look at their readers' heartbeats and pulls.
const READER_CHECK: i64 = 50 * MILLISECOND;
/// Readers that are fed for ever must not hold up a jump for ever. They are left behind once they
/// have taken this many reader waits, and sent this many frames for each message that they had.
const MOST_READER_WAITS: i64 = 50;
const FRAMES_PER_MESSAGE: u64 = 4;
/// After this many commits a step's own work is on disk, and what still waits is other clients'.
const MOST_COMMITS: u32 = 4;

/// A request to move the clock.
pub struct Advance {
    pub by: i64,
    pub reader_wait: i64,
    pub reply: String,
}

#[derive(Default)]
pub struct Clock {
    pub real_now: i64,
    pub is_movable: bool,
    /// How far the broker's time is ahead of the real one.
    skipped: i64,
    /// How far it will be, once the jump under way has ended.
    lead: i64,
    jump: Option<Jump>,
    queued: VecDeque<Advance>,
}

struct Jump {
    request: Advance,
    /// Consumers whose readers would have answered or pulled, if the time had really passed. Each has
    /// the number of messages that are ahead of it.
    awaited: BTreeMap<ConsumerAddress, u64>,
    /// When the wait for them began, and when it ends.
    wait: Option<(i64, i64)>,
    /// Acks and pulls that the messages ahead at the start of the wait may yet take.
    frames_left: u64,
    commits_since_step: u32,
    next_reader_check: i64,
}

impl Clock {
    /// Gives the broker's time.
    #[inline]
    pub(super) fn set(&mut self, real_now: i64) -> i64 {
        self.real_now = real_now;
        real_now + self.skipped
    }

    /// The deadline for something that is due at a real time. No jump reaches it early.
    pub fn deadline_for(&self, real_time: i64) -> i64 {
        real_time.saturating_add(self.lead)
    }

    /// The broker's time, with what is left of the jump under way.
    pub fn after_jump(&self) -> i64 {
        self.real_now + self.lead
    }

    /// The real time at which to poll, for the broker's `deadline` and for the jump under way.
    pub(super) fn next_poll(&self, deadline: Option<i64>) -> Option<i64> {
        let own = match &self.jump {
            Some(jump) => jump.wait.map(|(_, end)| end.min(jump.next_reader_check)),
            None => self.queued.front().map(|_| self.real_now),
        };
        earliest([deadline.map(|deadline| deadline.saturating_sub(self.skipped)), own])
    }

    pub fn is_jumping(&self) -> bool {
        self.jump.is_some() || !self.queued.is_empty()
    }

    pub(super) fn enqueue(&mut self, request: Advance) -> ApiResult<()> {
        let lead = self.queued.iter().fold(self.lead, |lead, queued| lead + queued.by);
        let why = "the clock cannot be more than 100 years ahead";
        refuse_if(request.by > MAX_CLOCK_LEAD - lead, ApiError::BAD_REQUEST, why)?;
        self.queued.push_back(request);
        Ok(())
    }

    /// Drops every jump, for a broker that is ending.
    pub(super) fn stop(&mut self) {
        (self.jump, self.queued) = Default::default();
    }

    pub(super) fn note_commit(&mut self) {
        self.jump.iter_mut().for_each(|jump| jump.commits_since_step += 1);
    }

    /// How long the jump under way waits for a reader.
    pub fn reader_wait(&self) -> Option<i64> {
        self.jump.as_ref().map(|jump| jump.request.reader_wait)
    }

    /// `backlog` is nothing if the consumer's readers are not to be waited for.
    pub fn set_awaited(&mut self, consumer: ConsumerAddress, backlog: Option<u64>) {
        match (&mut self.jump, backlog) {
            (Some(jump), Some(backlog)) => _ = jump.awaited.insert(consumer, backlog),
            (Some(jump), None) => _ = jump.awaited.remove(&consumer),
            (None, _) => {}
        }
    }

    /// A reader has answered or pulled, and gets time for its next message.
    pub fn extend_wait(&mut self) {
        let Some(Jump { request, wait: Some((start, end)), frames_left, .. }) = &mut self.jump
        else {
            return;
        };
        *frames_left = frames_left.saturating_sub(1);
        if *frames_left == 0 && self.real_now - *start > request.reader_wait * MOST_READER_WAITS {
            request.reader_wait = 0;
        }
        *end = self.real_now + request.reader_wait;
    }
}

impl Broker {
    /// How far ahead of the real time the broker is, once the jump under way has ended.
    pub fn clock_lead(&self) -> i64 {
        self.context.clock.lead
    }

    /// Takes as many steps of a jump as fit in the turn.
    pub(super) fn poll_clock(&mut self) {
        while let Some(jump) = self.context.clock.jump.take().or_else(|| self.start_jump()) {
            let (jump, goes_on) = self.step(jump);
            self.context.clock.jump = jump;
            if !goes_on {
                return;
            }
            self.context.turn.spend(8);
            self.streams.poll(&mut self.context);
        }
    }

    fn start_jump(&mut self) -> Option<Jump> {
        let clock = &mut self.context.clock;
        let request = clock.queued.pop_front()?;
        clock.lead += request.by;
        let next_reader_check = clock.real_now + READER_CHECK;
        self.for_each_consumer(|consumer, cx| consumer.prepare_for_jump(request.by, cx));
        let (awaited, wait, frames_left, commits_since_step) = Default::default();
        Some(Jump { request, awaited, wait, frames_left, commits_since_step, next_reader_check })
    }

    /// Moves to the next deadline if nothing is left to do at this one. Gives the jump unless it
    /// has ended, and whether the clock moved.
    fn step(&mut self, mut jump: Jump) -> (Option<Jump>, bool) {
        if !self.is_settled(&jump) {
            return (Some(jump), false);
        }
        if self.waits_for_readers(&mut jump) {
            self.check_readers(&mut jump);
            return (Some(jump), false);
        }
        let cx = &mut self.context;
        let remaining = cx.clock.lead - cx.clock.skipped;
        if remaining == 0 {
            let body = json!(ClockReading { now: Time(cx.now), ahead: cx.clock.lead }).to_string();
            let answer = Message::new(&jump.request.reply, &[], body.as_bytes());
            cx.send_after_commit(None, OnFailure::Nothing, &answer);
            return (None, false);
        }
        let next = self.streams.deadline(cx.now).map_or(remaining, |deadline| deadline - cx.now);
        cx.clock.skipped += next.min(remaining);
        cx.now += next.min(remaining);
        jump.commits_since_step = 0;
        self.check_readers(&mut jump);
        (Some(jump), true)
    }

    /// Their deadlines lie past the end of the jump, however long it really takes.
    fn check_readers(&mut self, jump: &mut Jump) {
        let real_now = self.context.clock.real_now;
        if jump.next_reader_check <= real_now {
            jump.next_reader_check = real_now + READER_CHECK;
            self.for_each_consumer(|_, _| {});
        }
    }

    /// Whether all that is due by now has happened.
    fn is_settled(&self, jump: &Jump) -> bool {
        let cx = &self.context;
        let awaits_disk = || !cx.pending_replies.is_empty() || self.streams.is_held_up_by_disk();
        !cx.turn.is_over()
            && !cx.router.has_woken_consumers()
            && !self.streams.is_committing()
            && self.streams.deadline(cx.now).is_none_or(|deadline| deadline > cx.now)
            && (jump.commits_since_step >= MOST_COMMITS || !awaits_disk())
    }

    /// Without this wait, a message would use up all its deliveries before its reader saw the first.
    fn waits_for_readers(&mut self, jump: &mut Jump) -> bool {
        let (clock, Advance { by, reader_wait, .. }) = (&self.context.clock, &jump.request);
        // What falls due at the very end is for the test to look at, once it has its answer.
        let is_at_end = clock.lead - clock.skipped <= SECOND.min(by / 10);
        if jump.awaited.is_empty() || is_at_end {
            jump.wait = None;
            return false;
        }
        let (real_now, reader_wait) = (clock.real_now, *reader_wait);
        if jump.wait.is_none() {
            jump.frames_left = jump.awaited.values().sum::<u64>() * FRAMES_PER_MESSAGE;
        }
        if real_now >= jump.wait.get_or_insert((real_now, real_now + reader_wait)).1 {
            jump.wait = None;
            let silent = BTreeSet::from_iter(std::mem::take(&mut jump.awaited).into_keys());
            self.for_each_consumer(|consumer, _| consumer.give_up_on_reader(&silent, reader_wait));
        }
        true
    }

    /// Visits every consumer, which wakes it.
    pub(super) fn for_each_consumer(&mut self, mut visit: impl FnMut(&mut Consumer, &mut Context)) {
        let cx = &mut self.context;
        self.streams.for_each_open(|stream| stream.consumers.for_each(|it| visit(it, cx)));
    }
}
