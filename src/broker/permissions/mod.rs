//! Holding a client to its permissions. The errors' texts are nats-server's, which clients parse.

mod access;
mod filter_set;
mod rules;

use std::sync::Arc;

pub use access::Access;
pub use rules::{Permissions, Responses, Rules};

use super::Broker;
use super::keys::{ClientId, Privilege};
use super::limits::MAX_SUBSCRIPTIONS_PER_CLIENT;
use super::trace::Trace;
use crate::protocol::subject;
use crate::protocol::wire::{self, Message};

/// The queue group that nats-server keeps for itself.
const SYSTEM_QUEUE: &str = "_sys_";

/// What a client has been let in as.
#[derive(Clone)]
pub struct Login {
    pub privilege: Privilege,
    /// A user's name, or an nkey's public key.
    pub user: Option<Arc<str>>,
    pub permissions: Option<Arc<Permissions>>,
}

impl From<Privilege> for Login {
    fn from(privilege: Privilege) -> Self {
        Self { privilege, user: None, permissions: None }
    }
}

/// Checks a message whose subject has been mapped. On failure, gives the subject that is denied.
#[inline]
pub fn check_publish(
    access: &mut Access,
    message: &Message,
    domain: Option<&str>,
    now: i64,
) -> Result<(), String> {
    if !message.headers.is_empty()
        && let Some(to) = Trace::read(message.headers).and_then(|trace| trace.destination())
        && !access.permissions.allow_publish(to)
    {
        return Err(to.into());
    }
    // A domain's prefix is another spelling of the same request, and must meet the same rules.
    if let Some(path) = domain.and_then(|it| super::dispatch::path_in_domain(message.subject, it)) {
        let subject = format!("$JS.{path}");
        return if access.take_publish(&subject, now) { Ok(()) } else { Err(subject) };
    }
    if access.take_publish(message.subject, now) { Ok(()) } else { Err(message.subject.into()) }
}

impl Broker {
    pub(super) fn subscribe(&mut self, id: ClientId, subject: &str, queue: &str, sid: &str) {
        let cx = &mut self.context;
        let Some(client) = cx.router.client_mut(id) else { return };
        let account = &cx.host.account;
        let (most, most_tokens) = match client.caller.privilege {
            Privilege::Owner => (MAX_SUBSCRIPTIONS_PER_CLIENT, None),
            _ => (account.max_subscriptions, account.max_subscription_tokens),
        };
        let is_allowed = queue != SYSTEM_QUEUE
            && client.access.as_mut().is_none_or(|it| it.take_subscription(subject, queue));
        let detail = match is_allowed {
            false if queue.is_empty() => String::new(),
            false => format!(" using queue {queue:?}"),
            true if most_tokens.is_some_and(|most| subject::split(subject).count() > most) => {
                ", too many tokens".into()
            }
            true => {
                return match cx.router.subscribe(id, subject, queue, sid, most) {
                    Ok(()) => self.confirm(id),
                    Err(text) => wire::write_error(cx.router.output(id), text),
                };
            }
        };
        let text = format!("Permissions Violation for Subscription to {subject:?}{detail}");
        self.refuse_permission(id, &text);
    }

    #[cold]
    pub(super) fn refuse_publish(&mut self, from: ClientId, message: &Message, denied: &str) {
        let text = format!("Permissions Violation for Publish to {denied:?}");
        self.refuse_permission(from, &text);
        let access = self.context.router.client(from).and_then(|client| client.access.as_ref());
        let to = Trace::read(message.headers).and_then(|trace| trace.destination());
        if access.zip(to).is_some_and(|(access, to)| access.permissions.allow_publish(to)) {
            self.trace_refusal(from, message, &text);
        }
    }

    fn refuse_permission(&mut self, client: ClientId, text: &str) {
        wire::write_error(self.context.router.output(client), text);
        self.context.log_denied(client, text);
    }
}
