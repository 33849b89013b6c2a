//! Priority groups: which pulls they admit, and pinning a consumer to one client.

use serde_json::json;

use super::Consumer;
use crate::broker::context::Context;
use crate::broker::events::Event;
use crate::protocol::api::{PriorityPolicy, PullRequest};

/// The one client of a priority group that gets messages.
pub(super) struct Pin {
    pub id: String,
    pub since: i64,
    pub expires: i64,
    group: String,
}

impl Consumer {
    pub(super) fn check_group(
        &mut self,
        request: &PullRequest,
        now: i64,
    ) -> Result<(), &'static str> {
        let policy = self.settings.config.priority_policy;
        if (request.min_pending != 0 || request.min_ack_pending != 0)
            && policy != PriorityPolicy::Overflow
        {
            return Err("400 Bad Request - Not a Overflow Priority consumer");
        }
        if !request.id.is_empty() && policy != PriorityPolicy::PinnedClient {
            return Err("400 Bad Request - Not a Pinned Client Priority consumer");
        }
        if !(0..=9).contains(&request.priority) {
            return Err("400 Bad Request - Priority must be between 0 and 9");
        }
        match &mut self.pin {
            _ if policy == PriorityPolicy::None => {}
            _ if request.group.is_empty() => {
                return Err("400 Bad Request - Priority Group missing");
            }
            _ if !self.settings.config.priority_groups.contains(&request.group) => {
                return Err("400 Bad Request - Invalid Priority Group");
            }
            Some(pin) if pin.id == request.id => {
                pin.expires = now.saturating_add(self.settings.config.priority_timeout)
            }
            Some(_) if !request.id.is_empty() => return Err("423 Nats-Pin-Id mismatch"),
            _ => {}
        }
        Ok(())
    }

    pub(super) fn pin_first(&mut self, cx: &mut Context) {
        if self.settings.config.priority_policy == PriorityPolicy::PinnedClient
            && self.pin.is_none()
        {
            let (id, request) = (cx.random_name(22), &mut self.pulls.queue[0].request);
            request.id.clone_from(&id);
            let (group, expires) = (
                request.group.clone(),
                cx.clock.real_now.saturating_add(self.settings.config.priority_timeout),
            );
            self.announce(
                Event::PINNED,
                json!({"account": cx.host.account.name, "group": group, "pinned_id": id}),
                cx,
            );
            self.pin = Some(Pin { id, since: cx.now, group, expires });
        }
    }

    pub fn unpin(&mut self, group: &str, reason: &str, cx: &mut Context) {
        self.pin = None;
        self.announce(
            Event::UNPINNED,
            json!({"account": cx.host.account.name, "group": group, "reason": reason}),
            cx,
        );
    }

    pub(super) fn expire_pin(&mut self, cx: &mut Context) {
        let is_pinning = self.settings.config.priority_policy == PriorityPolicy::PinnedClient;
        if let Some(pin) = self.pin.take_if(|pin| pin.expires <= cx.clock.real_now || !is_pinning) {
            self.unpin(&pin.group, "timeout", cx);
        }
    }
}
