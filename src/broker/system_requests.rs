//! Requests under `$SYS.REQ.`: who may make which. The server answers them, since most are about
//! its sockets and its process.

use super::Broker;
use super::keys::{Caller, ClientId, Privilege};
use crate::protocol::subject;
use crate::protocol::wire::Message;

#[derive(Default)]
pub(super) struct SystemRequests {
    /// Until a server gives its id, nobody would answer.
    server_id: Option<String>,
    waiting: Vec<SystemRequest>,
}

pub struct SystemRequest {
    pub client: ClientId,
    pub scope: Scope,
    /// Such as `VARZ`.
    pub endpoint: String,
    pub body: Vec<u8>,
    privilege: Privilege,
    reply: String,
}

/// What a request is about.
pub enum Scope {
    Server,
    Account(String),
    /// The client that asks.
    User,
}

impl Broker {
    pub fn take_system_requests_for(&mut self, server_id: &str) {
        self.system_requests.server_id = Some(server_id.into());
    }

    /// True if the message is such a request. The client's later frames wait for its answer, so it
    /// has at most one at a time.
    pub(super) fn system_request(&mut self, message: &Message, caller: Caller) -> bool {
        let path = message.subject.strip_prefix("$SYS.REQ.").filter(|_| !message.reply.is_empty());
        let Some((scope, endpoint)) = path.and_then(|path| self.route_in_system(path, caller))
        else {
            return false;
        };
        let (client, body, reply) = (caller.client, message.body.into(), message.reply.into());
        let (privilege, endpoint) = (caller.privilege, endpoint.into());
        let request = SystemRequest { client, scope, endpoint, body, privilege, reply };
        self.system_requests.waiting.push(request);
        self.count_unfinished(Some(client), 1);
        true
    }

    fn route_in_system<'a>(&self, path: &'a str, caller: Caller) -> Option<(Scope, &'a str)> {
        let id = self.system_requests.server_id.as_deref()?;
        let own_account =
            || Scope::Account(self.context.host.account.name_for(caller.privilege).into());
        let may_monitor = self.may_monitor(caller);
        Some(match subject::split(path).take(4).collect::<Vec<_>>()[..] {
            ["USER", "INFO"] => (Scope::User, "INFO"),
            ["ACCOUNT", "PING", "CONNZ"] => (own_account(), "CONNZ"),
            ["SERVER", "PING", "CONNZ"] if !may_monitor => (own_account(), "CONNZ"),
            ["ACCOUNT", "PING", "STATZ"] if !may_monitor => (own_account(), "STATZ"),
            _ if !may_monitor => return None,
            ["SERVER", "PING"] => (Scope::Server, "STATSZ"),
            ["SERVER", server, endpoint] if ["PING", id].contains(&server) => {
                (Scope::Server, endpoint)
            }
            ["ACCOUNT", "PING", "STATZ"] => (Scope::Server, "STATZ"),
            ["ACCOUNT", account, endpoint] => (Scope::Account(account.into()), endpoint),
            _ => return None,
        })
    }

    /// Where there is no system account, anyone without a `permissions` block may.
    fn may_monitor(&self, caller: Caller) -> bool {
        caller.privilege != Privilege::Application
            || (self.context.host.account.system_name.is_none()
                && self.client(caller.client).is_some_and(|it| it.login.permissions.is_none()))
    }

    pub fn has_system_requests(&self) -> bool {
        !self.system_requests.waiting.is_empty()
    }

    /// Each must come back to [`Self::answer_system_request`].
    pub fn take_system_requests(&mut self) -> Vec<SystemRequest> {
        std::mem::take(&mut self.system_requests.waiting)
    }

    /// Only the client that asked gets the answer, since others may not be allowed to see it.
    pub fn answer_system_request(&mut self, request: &SystemRequest, answer: Option<&[u8]>) {
        self.count_unfinished(Some(request.client), -1);
        if let Some(answer) = answer {
            let message = Message::new(&request.reply, &[], answer);
            self.context.router.send_among(request.privilege, &request.reply, &message, |to| {
                to.client == request.client
            });
        }
    }
}
