//! Copying from origins to their sources and mirrors, within the store.
//!
//! A follower copies each message as it is stored, and both are in one commit, origin first. While
//! a follower works through a backlog, whatever could remove a message from its origin waits.

use super::Registry;
use crate::broker::context::Context;
use crate::broker::errors::{store_failed, stream_not_found};
use crate::broker::host::Role;
use crate::broker::keys::StreamKey;
use crate::broker::limits::{SECOND, SLICE, STEPS_PER_TURN};
use crate::broker::stream::{SKIPPED_BEFORE_SAVING, Step};
use crate::protocol::api::{ApiError, Source, SourceInfo};
use crate::store::SourcePosition;

/// Why this broker cannot copy from an origin on another server, if it cannot.
pub(super) fn obstacle(origin: &Source, role: Role) -> Option<&'static str> {
    origin.external.as_ref()?;
    match origin.url() {
        None => Some(
            "an origin in another domain or account is recorded for a deployment, and nothing is \
             copied from it here; to follow a server, give its nats:// URL as external.api",
        ),
        Some(_) if role == Role::Serve => None,
        Some(_) => Some("it copies from another server only while `natsy serve` runs"),
    }
}

impl Registry {
    /// Copies to the followers that are behind, as much as fits in this turn and this commit.
    pub fn copy_to_followers(&mut self, key: StreamKey, cx: &mut Context) {
        let next_behind = |registry: &Self, from| registry.get(key)?.followers.next_behind(from);
        let (mut from, mut is_postponed) = (0, false);
        while let Some(link) = next_behind(self, from) {
            self.copying.insert(key);
            is_postponed |= !self.catch_up(key, link, cx);
            from = link + 1;
        }
        if let Some(origin) = self.slots.stream(key) {
            origin.followers.is_postponed = is_postponed;
        }
    }

    /// False if some of the copying had to be put off.
    fn catch_up(&mut self, key: StreamKey, link: usize, cx: &mut Context) -> bool {
        let mut copies = 0;
        loop {
            match self.copy_next(key, link, cx) {
                Step::Copied(follower) => {
                    self.touch(follower);
                    self.copy_to_followers(follower, cx);
                }
                Step::Again if cx.turn.is_over() => copies = SLICE,
                Step::Again => {}
                Step::CaughtUp => return true,
                Step::Refused => {
                    self.schedule.wake_by(key, Some(cx.now + SECOND));
                    return true;
                }
                Step::Postponed => return false,
            }
            copies += 1;
            cx.turn.spend(3);
            if copies >= SLICE / 4 && cx.turn.is_over() {
                self.schedule.wake(key);
                return false;
            }
        }
    }

    fn copy_next(&mut self, key: StreamKey, at: usize, cx: &mut Context) -> Step {
        let room = self.check_room(cx.now);
        let follower_key = self.get(key).map_or(key, |origin| origin.followers.link(at).follower);
        let Some((origin, follower)) = self.slots.pair(key, follower_key) else {
            return Step::Refused;
        };
        if origin.followers.link(at).consumer.is_some() {
            return origin.copy_through_consumer(at, follower, room, cx);
        }
        let (origin_id, link, log) = (origin.id(), origin.followers.link(at), &mut origin.log);
        let position = |seq| SourcePosition { origin: origin_id, seq };
        let last_seq = log.totals().last_seq;
        let Some(next) = log.in_slice(|log| log.next(link.scanned + 1, &link.filters)) else {
            cx.turn.spend(STEPS_PER_TURN);
            self.schedule.wake(key);
            return Step::Postponed;
        };
        let Some(seq) = next else {
            let saved = follower.log.positions().get(&link.copier.key).map_or(0, |saved| saved.seq);
            let is_worth_saving = last_seq > saved + SKIPPED_BEFORE_SAVING;
            if is_worth_saving {
                follower.log.set_position(&link.copier.key, position(last_seq));
            }
            origin.followers.note_caught_up(at, last_seq);
            if is_worth_saving {
                self.touch(follower_key);
            }
            return Step::CaughtUp;
        };
        if follower.must_postpone_copies() {
            return Step::Postponed;
        }
        let is_backlog = seq <= log.synced_seq();
        let copied = room.and_then(|()| {
            let stored =
                log.read(seq).ok_or_else(|| store_failed("the origin's message cannot be read"))?;
            follower.store_copy(&link.copier, &stored, position(seq), cx)
        });
        match copied {
            Ok(_) => {
                origin.followers.note_copied(at, seq, is_backlog);
                Step::Copied(follower_key)
            }
            Err(error) => {
                origin.followers.note_refused(at, error);
                Step::Refused
            }
        }
    }

    /// How the stream at `key` is doing with one of its origins.
    pub fn source_info(&mut self, key: StreamKey, source: &Source, cx: &Context) -> SourceInfo {
        let mut info = SourceInfo {
            name: source.name.clone(),
            external: source.external.clone(),
            filter_subject: source.filter_subject.clone(),
            subject_transforms: source.subject_transforms.clone(),
            active: -1,
            error: Some(stream_not_found()),
            ..SourceInfo::default()
        };
        let source_key = source.key();
        if source.external.is_some() {
            let remote = self.get(key).and_then(|stream| stream.remote_origins.get(&source_key));
            let unheard = obstacle(source, cx.host.role).unwrap_or("not reached yet");
            let error = remote.map_or(Some(unheard), |remote| remote.error.as_deref());
            info.error = error.map(|why| ApiError::of(ApiError::MIRROR_SETUP_FAILED, why));
            info.lag = remote.map_or(0, |remote| remote.lag);
            info.active =
                remote.and_then(|remote| remote.last_contact).map_or(-1, |last| cx.now - last);
        } else if let Some(origin) =
            self.find(&source.name).and_then(|origin| self.slots.stream(origin))
            && let Some((lag, error)) = origin.follower_state(key, &source_key)
        {
            (info.active, info.lag, info.error) = (0, lag, error);
        }
        info
    }
}
