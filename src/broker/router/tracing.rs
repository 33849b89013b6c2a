//! Sending a message that is being traced, and saying who gets it.

use super::Router;
use super::sending::Routed;
use crate::broker::keys::{Caller, ClientId};
use crate::protocol::wire::Message;

/// A subscription that a traced message reached.
pub struct Egress {
    pub client: ClientId,
    pub subject: Box<str>,
    pub queue: Box<str>,
    /// Why it was not given the message.
    pub obstacle: Option<&'static str>,
}

impl Router {
    /// Unless it `delivers`, this only finds the receivers.
    pub fn send_traced(
        &mut self,
        from: ClientId,
        message: &Message,
        delivers: bool,
    ) -> (Vec<Egress>, Routed) {
        let echoes = self.client(from).is_some_and(|client| client.options.echo != Some(false));
        let admits = |to: Caller| echoes || to.client != from;
        let mut receivers =
            self.find_receivers(false, message.subject, message.subject, admits).to_vec();
        receivers.retain(|key| self.client(self.subscriptions[*key].client).is_some());
        let (mut reached, mut routed) = (Vec::new(), Routed::default());
        for key in receivers {
            let (client, group) =
                (self.subscriptions[key].client, self.subscriptions.group_of(key));
            let (subject, queue) = (group.subject.clone(), group.queue.clone());
            let obstacle = if client == from && !echoes {
                Some("Not delivered because of no echo")
            } else if self.client(client).is_some_and(|it| self.is_denied(it, key, message.subject))
            {
                Some("Not delivered because subscription denies this subject")
            } else {
                None
            };
            reached.push(Egress { client, subject, queue, obstacle });
            routed.receivers += usize::from(obstacle.is_none());
            if delivers && obstacle.is_none() && self.deliver(key, message) {
                routed.congested = Some(client);
            }
        }
        (reached, routed)
    }
}
