//! Asking a deployment's servers about themselves, mostly as a user of the system account.
//!
//! Nothing tells how many servers there are, so work begins with a ping that finds them. Later
//! requests wait for exactly those, and name the ones that did not answer.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use futures_util::StreamExt;
use nkeys::KeyPair;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::{Value, json};

use super::jetstream::decode;
use super::{Connection, Inbox, api_error};
use crate::error::{Error, Kind, Result, quoted};
use crate::protocol::api;
use crate::protocol::monitor::{
    AccountStatzRequest, MetaGroup, Request, ServerFilter, ServerId, Statsz,
};

const PING: &str = "$SYS.REQ.SERVER.PING";
/// How long after one answer another is awaited, when the number of servers is not known.
const LATE_REPLY_WAIT: Duration = Duration::from_millis(400);

#[derive(Clone)]
pub struct ServerAnswer<T> {
    pub server: ServerId,
    pub data: T,
    /// As it came: `{"server", "statsz"}` for a ping, and `{"server", "data"}` otherwise.
    pub json: Value,
    pub round_trip: Duration,
}

/// What the servers answered, and which of them did not.
#[derive(Clone)]
pub struct Answers<T> {
    pub answers: Vec<ServerAnswer<T>>,
    /// The servers that are known by name and did not answer.
    pub offline: Vec<String>,
    /// The servers that answered with an error.
    pub refusals: Vec<(ServerId, Error)>,
    /// How many should have answered. Without a meta leader, the missing ones have no names.
    pub total: usize,
    filter: ServerFilter,
}

/// The servers that a ping found.
pub type Servers = Answers<Statsz>;

impl<T> ServerAnswer<T> {
    /// Fails if this server is older than 2.`minor`, and so would ignore `feature` or never answer.
    pub fn require(&self, minor: u8, feature: &str) -> Result<()> {
        let ServerId { name, version, .. } = &self.server;
        if super::is_at_least(version, minor) {
            return Ok(());
        }
        let message =
            format!("{feature} needs nats-server 2.{minor}, and {name} is version {version}");
        Err(Error::failed(message).hint("upgrade the server, or do without it"))
    }
}

impl<T> Answers<T> {
    /// Like [`ServerAnswer::require`], for every server.
    pub fn require(&self, minor: u8, feature: &str) -> Result<()> {
        self.answers.iter().try_for_each(|it| it.require(minor, feature))
    }

    /// A sentence on what is missing, unless every server answered.
    pub fn shortfall(&self) -> Option<String> {
        let mut text = format!("Only {} of {} servers answered", self.answers.len(), self.total);
        if !self.offline.is_empty() {
            text += &format!("; offline: {}", self.offline.join(", "));
        }
        for (server, error) in &self.refusals {
            text += &format!("; {} says: {error}", server.name);
        }
        (self.answers.len() < self.total).then_some(text)
    }
}

impl Servers {
    /// The meta group as its leader sees it, or else as a member that knows of no leader does.
    pub fn meta_group(&self) -> Option<&MetaGroup> {
        let views = self.answers.iter();
        let views = views.filter_map(|it| Some((&it.server, it.data.jetstream.meta.as_ref()?)));
        let leaders = views.clone().find(|(server, view)| view.leader == server.name);
        leaders.or(views.clone().find(|(_, view)| view.leader.is_empty())).map(|(_, view)| view)
    }

    /// The server with this name or id.
    pub fn named(&self, name: &str) -> Result<&ServerAnswer<Statsz>> {
        let found = self.answers.iter().find(|it| it.server.name == name || it.server.id == name);
        found.ok_or_else(|| {
            Error::new(Kind::NotFound, format!("no server {} answered", quoted(name)))
                .hint("`natsy server ls` lists them")
                .suggest(name, self.answers.iter().map(|it| &*it.server.name))
        })
    }

    /// Leaves out the servers that are not wanted, and forgets those that did not answer.
    pub fn retain(&mut self, is_wanted: impl Fn(&ServerAnswer<Statsz>) -> bool) {
        self.answers.retain(is_wanted);
        self.offline.clear();
        self.total = self.answers.len();
    }

    /// Counts the servers that these know of, and names those that did not answer.
    fn find_missing(&mut self, active: usize) {
        let views = self.answers.iter().filter_map(|it| it.data.jetstream.meta.as_ref());
        let members = views.clone().flat_map(|view| &view.replicas).map(|it| &it.replica.name);
        let absent = members.filter(|name| self.answers.iter().all(|it| it.server.name != **name));
        self.offline = absent.cloned().collect();
        self.offline.sort();
        self.offline.dedup();
        let size = views.map(|view| view.cluster_size as usize).max().unwrap_or(0);
        // `active` counts a server that crashed and came back twice, so the meta group comes first.
        let members_up = self.answers.iter().filter(|it| it.data.jetstream.meta.is_some()).count();
        self.total = match size.saturating_sub(members_up).max(self.offline.len()) {
            0 => active.max(self.answers.len()),
            members_down => self.answers.len() + members_down,
        };
    }
}

/// Removes clients' JWTs from what a server tells of them, since a bearer's is all its login.
pub fn drop_jwts(document: &mut Value) {
    match document {
        Value::Object(fields) => {
            fields.shift_remove("jwt");
            fields.values_mut().for_each(drop_jwts);
        }
        Value::Array(items) => items.iter_mut().for_each(drop_jwts),
        _ => {}
    }
}

/// The fewest servers that any of these has heard from. A server counts one that crashed and came
/// back twice, for a while, but the one that came back does not.
fn active_servers(servers: &Servers) -> usize {
    servers.answers.iter().map(|it| it.data.active_servers as usize).min().unwrap_or(0)
}

impl Connection {
    /// Finds the servers that fit `filter`, or the first `limit` of them. For a user outside the
    /// system account, the error is of [`Kind::Denied`].
    pub async fn ping_servers(&self, filter: &ServerFilter, limit: Option<u64>) -> Result<Servers> {
        let mut servers = match limit {
            Some(limit) => {
                let is_done = |so_far: &Servers| Some(so_far.answers.len() as u64 >= limit);
                self.gather(PING, &json!(filter), is_done).await?
            }
            // All are asked, since one that is down cannot say whether it fits.
            None => {
                let is_done =
                    |so_far: &Servers| (so_far.total < active_servers(so_far)).then_some(false);
                self.gather(PING, &json!({}), is_done).await?
            }
        };
        let is_for_all = *filter == ServerFilter::default();
        if limit.is_none_or(|limit| is_for_all && limit > servers.total as u64) {
            servers.find_missing(active_servers(&servers));
        }
        let found = servers.answers.len();
        servers.answers.retain(|it| filter.matches(&it.server));
        let named = servers.offline.len();
        servers.offline.retain(|name| name.contains(&filter.server_name));
        servers.total -= found - servers.answers.len() + named - servers.offline.len();
        servers.filter = filter.clone();
        if servers.answers.is_empty() {
            return Err(self.nobody_answered(PING));
        }
        Ok(servers)
    }

    /// Asks the servers that a ping found. It fails only if none of them gives an answer.
    pub async fn ask_servers<R: Request>(
        &self,
        servers: &Servers,
        request: &R,
    ) -> Result<Answers<R::Answer>> {
        let mut body = json!(request);
        api::merge(&mut body, json!(servers.filter));
        let silent = |so_far: &Answers<R::Answer>| {
            let heard = so_far.answers.iter().map(|it| &it.server);
            let heard = heard.chain(so_far.refusals.iter().map(|(server, _)| server));
            let asked = servers.answers.iter().map(|it| &it.server);
            Vec::from_iter(asked.filter(|it| heard.clone().all(|heard| heard.id != it.id)))
        };
        let is_done = |so_far: &Answers<_>| {
            Some(so_far.total >= servers.answers.len() && silent(so_far).is_empty())
        };
        let mut all = self.gather(&R::subject_for_all(), &body, is_done).await?;
        let late = silent(&all).into_iter().map(|server| server.name.clone());
        all.offline = servers.offline.iter().cloned().chain(late).collect();
        all.answers
            .retain(|it| servers.answers.iter().any(|asked| asked.server.id == it.server.id));
        all.answers.sort_by(|a, b| a.server.name.cmp(&b.server.name));
        all.total = servers.total;
        Ok(all)
    }

    /// Asks the one server with this id.
    pub async fn ask_server<R: Request>(
        &self,
        id: &str,
        request: &R,
    ) -> Result<ServerAnswer<R::Answer>> {
        let subject = format!("$SYS.REQ.SERVER.{id}.{}", R::ENDPOINT);
        let mut all = self.gather(&subject, &json!(request), |_| Some(true)).await?;
        Ok(all.answers.swap_remove(0))
    }

    /// Asks with no ping, and takes what comes until there is a pause. Any user may ask this way
    /// for its own account's connections and statistics, but cannot tell whether a server is down.
    pub async fn ask_any_servers<R: Request>(&self, request: &R) -> Result<Answers<R::Answer>> {
        self.gather(&R::subject_for_all(), &json!(request), |_| None).await
    }

    /// The id of the account that is called `name`. With JWTs, an account's id is its public key.
    pub async fn account_id(&self, servers: &Servers, name: &str) -> Result<String> {
        let request = AccountStatzRequest { include_unused: true, ..Default::default() };
        let all = self.ask_servers(servers, &request).await?;
        let lists = all.answers.iter().flat_map(|it| &it.data.accounts);
        let accounts: BTreeMap<_, _> = lists.map(|it| (&*it.id, it.label())).collect();
        let called: Vec<_> =
            accounts.iter().filter(|(_, label)| **label == name).map(|(id, _)| *id).collect();
        match called[..] {
            // A server knows a JWT account only once it is used, so any public key may be right.
            _ if accounts.contains_key(name) || KeyPair::from_public_key(name).is_ok() => {
                Ok(name.into())
            }
            [id] => Ok(id.into()),
            [] => {
                let error = Error::silent(Kind::NotFound).suggest(name, accounts.into_values());
                Err(self.target.not_found(error, format!("no account in use is called {name}")))
            }
            _ => Err(Error::usage(format!(
                "several accounts are called {name}: {}",
                called.join(", ")
            ))
            .hint("name one by its key")),
        }
    }

    /// Has the server with this id do something, such as `RELOAD` or `KICK`.
    pub async fn order_server(&self, id: &str, order: &str, body: &Value) -> Result<()> {
        let subject = format!("$SYS.REQ.SERVER.{id}.{order}");
        self.gather::<IgnoredAny>(&subject, body, |_| Some(true)).await.map(drop)
    }

    /// Sends one request, and collects at least one good answer. After each answer, `is_done` says
    /// whether that was the last, or `None` if it cannot tell.
    async fn gather<T: DeserializeOwned>(
        &self,
        subject: &str,
        body: &Value,
        is_done: impl Fn(&Answers<T>) -> Option<bool>,
    ) -> Result<Answers<T>> {
        let mut inbox = Inbox::new(self).await?;
        self.trace(|| format!(">>> {subject} {body}"));
        let started = Instant::now();
        self.send(subject, Some(inbox.subject(0)), body.to_string()).await?;
        let (answers, offline, refusals, filter) = Default::default();
        let mut all = Answers { answers, offline, refusals, total: 0, filter };
        let mut max_wait = self.target.timeout;
        while let Ok(Some(reply)) =
            self.guard(tokio::time::timeout(max_wait, inbox.replies.next())).await?
        {
            if reply.status().is_some() {
                return Err(self.not_monitored());
            }
            let mut json = super::jetstream::parse(&reply.data)?;
            drop_jwts(&mut json);
            self.trace(|| format!("<<< {json}"));
            let (server, round_trip) = (decode(&json["server"])?, started.elapsed());
            if json["error"].is_null() {
                let data = decode(json.get("statsz").or(json.get("data")).unwrap_or(&json!({})))?;
                all.answers.push(ServerAnswer { server, data, json, round_trip });
            } else {
                all.refusals.push((server, api_error(decode(&json["error"])?)));
            }
            all.total += 1;
            // The bundled broker has no peers.
            max_wait = match self.is_bundled().then_some(true).or_else(|| is_done(&all)) {
                Some(true) => break,
                Some(false) => self.target.timeout.saturating_sub(started.elapsed()),
                None => LATE_REPLY_WAIT,
            };
        }
        match all.answers.is_empty() {
            true => Err(all.refusals.pop().map_or(self.nobody_answered(subject), |it| it.1)),
            false => Ok(all),
        }
    }

    fn not_monitored(&self) -> Error {
        let target = &self.target;
        Error::new(Kind::Denied, format!("this user is not in the system account of {target}"))
            .hint("connect with a system user's --creds, or --user and --password")
    }

    fn nobody_answered(&self, subject: &str) -> Error {
        Error::new(Kind::Timeout, format!("no server answered {subject} {}", self.target.within()))
            .hint("is this a user of the system account, and does any server fit?")
    }
}
