//! What a jump of the clock must know of a consumer's clients: whether they are still there, and
//! whether to wait for them.

use std::collections::BTreeSet;

use super::Consumer;
use crate::broker::context::Context;
use crate::broker::keys::{ClientId, ConsumerAddress};
use crate::store::Log;

/// Kept only where the clock can move.
#[derive(Default)]
pub(super) struct Attendance {
    /// Those that have created it or read from it.
    clients: Vec<ClientId>,
    /// How long a jump has waited in vain for its readers.
    silent_for: i64,
}

impl Consumer {
    /// Notes that a client has created it, pulled from it or acknowledged.
    #[inline]
    pub fn note_client(&mut self, client: ClientId, cx: &mut Context) {
        if !cx.clock.is_movable {
            return;
        }
        let Attendance { clients, silent_for } = &mut self.attendance;
        if !clients.contains(&client) {
            clients.retain(|known| cx.router.client(*known).is_some());
            clients.push(client);
        }
        if cx.clock.is_jumping() {
            *silent_for = 0;
            cx.clock.extend_wait();
        }
    }

    fn is_attended(&self, cx: &Context) -> bool {
        self.is_bound || self.attendance.clients.iter().any(|it| cx.router.client(*it).is_some())
    }

    /// The time that is skipped counts as inactivity only if its clients have all left.
    pub fn prepare_for_jump(&mut self, by: i64, cx: &Context) {
        self.pulls.drop_first_if_unheard(cx);
        if self.has_readers() {
            self.attendance.silent_for = 0;
        } else if self.config().inactive_threshold > 0 {
            let spared = if self.is_attended(cx) { by } else { 0 };
            let idle_since = &mut self.cursor.progress.idle_since;
            *idle_since = Some(idle_since.unwrap_or(cx.now) + spared);
        }
    }

    /// Tells a jump whether a reader has yet to answer a delivery, or to come for the next.
    pub(super) fn report_to_jump(&mut self, reader_wait: i64, log: &mut Log, cx: &mut Context) {
        let is_read = self.cursor.progress.delivered_consumer > 0 && !self.is_followed;
        let may_wait = is_read && self.attendance.silent_for < reader_wait && self.is_attended(cx);
        let is_awaited = may_wait && (self.has_unanswered() || self.lacks_pull(log, cx));
        let backlog = is_awaited.then(|| self.cursor.pending().len() as u64 + self.unread(log));
        cx.clock.set_awaited(self.address, backlog);
    }

    fn has_unanswered(&self) -> bool {
        let mut pending = self.cursor.pending().iter();
        pending.any(|(seq, unacked)| unacked.delay.is_none() && !self.redeliveries.contains(*seq))
    }

    fn lacks_pull(&mut self, log: &mut Log, cx: &Context) -> bool {
        !self.config().is_push()
            && !self.has_readers()
            && self.paused_until(cx.now).is_none()
            && (self.redeliveries.len() > 0 || self.unread(log) > 0)
    }

    /// If it is among the `silent`, jumps wait for its readers no more until they show life.
    pub fn give_up_on_reader(&mut self, silent: &BTreeSet<ConsumerAddress>, waited: i64) {
        if silent.contains(&self.address) {
            self.attendance.silent_for = waited;
        }
    }
}
