//! Requests that every server answers, for a user of the system account.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use futures_util::StreamExt;
use nkeys::KeyPair;
use serde_json::{Value, json};

use super::context::is_unset;
use super::{Connection, Inbox};
use crate::error::{Error, Kind, Result};

/// How long after one answer another is awaited, when the number of servers is not known.
const LATE_REPLY_WAIT: Duration = Duration::from_millis(400);

pub struct ServerAnswer {
    /// `{"server", "statsz"}` for a ping, and `{"server", "data"}` for any other request.
    pub json: Value,
    pub round_trip: Duration,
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

/// The members of a JetStream cluster that did not answer a ping. Only its leader names them.
pub fn offline_servers(answers: &[ServerAnswer]) -> Vec<&str> {
    let members = answers
        .iter()
        .filter_map(|it| it.json["statsz"]["jetstream"]["meta"]["replicas"].as_array());
    let names = members.flatten().filter_map(|member| member["name"].as_str());
    names.filter(|name| answers.iter().all(|it| it.json["server"]["name"] != *name)).collect()
}

/// The size of the JetStream cluster, which every member knows even without a leader.
fn known_servers(answers: &[ServerAnswer]) -> u64 {
    let sizes = answers
        .iter()
        .filter_map(|it| it.json["statsz"]["jetstream"]["meta"]["cluster_size"].as_u64());
    sizes.max().unwrap_or(0)
}

impl Connection {
    /// The id of the account that is called `name`. With JWTs, an account's id is its public key.
    pub async fn account_id(&self, name: &str, servers: u64) -> Result<String> {
        let request = json!({"include_unused": true});
        let answers = self.ask_all("$SYS.REQ.ACCOUNT.PING.STATZ", &request, Some(servers)).await?;
        let lists = answers.iter().filter_map(|it| it.json["data"]["account_statz"].as_array());
        let accounts: BTreeMap<_, _> = lists
            .flatten()
            .filter_map(|it| Some((it["acc"].as_str()?, it["name"].as_str().unwrap_or_default())))
            .collect();
        let called: Vec<_> =
            accounts.iter().filter(|(_, tag)| **tag == name).map(|(id, _)| *id).collect();
        match called[..] {
            // A server knows a JWT account only once it is used, so any public key may be right.
            _ if accounts.contains_key(name) || KeyPair::from_public_key(name).is_ok() => {
                Ok(name.into())
            }
            [id] => Ok(id.into()),
            [] => {
                let known =
                    accounts.iter().map(|(id, tag)| if tag.is_empty() { *id } else { *tag });
                let error = Error::silent(Kind::NotFound).suggest(name, known);
                Err(self.target.not_found(error, format!("no account in use is called {name}")))
            }
            _ => Err(Error::usage(format!(
                "several accounts are called {name}: {}",
                called.join(", ")
            ))
            .hint("name one by its key")),
        }
    }

    /// Asks every server for `endpoint`, such as `JSZ`; an empty one is a ping. Fewer answers than
    /// `expected` are the caller's to judge.
    pub async fn ask_servers(
        &self,
        endpoint: &str,
        body: &Value,
        expected: Option<u64>,
    ) -> Result<Vec<ServerAnswer>> {
        let subject = format!("$SYS.REQ.SERVER.PING.{endpoint}");
        self.ask_all(subject.trim_end_matches('.'), body, expected).await
    }

    async fn ask_all(
        &self,
        subject: &str,
        body: &Value,
        expected: Option<u64>,
    ) -> Result<Vec<ServerAnswer>> {
        let mut inbox = Inbox::new(self).await?;
        self.trace(|| format!(">>> {subject} {body}"));
        let started = Instant::now();
        self.send(subject, Some(inbox.subject(0)), body.to_string()).await?;
        let is_for_all = body.as_object().into_iter().flatten().all(|(_, it)| is_unset(it));
        let (mut answers, mut active) = (Vec::new(), None::<u64>);
        while expected.is_none_or(|expected| (answers.len() as u64) < expected) {
            let is_expected = (answers.len() as u64) < expected.or(active).unwrap_or(1);
            let max_wait = match is_expected {
                true => self.target.timeout.saturating_sub(started.elapsed()),
                false => LATE_REPLY_WAIT,
            };
            let next = self.guard(tokio::time::timeout(max_wait, inbox.replies.next())).await?;
            let Ok(Some(reply)) = next else { break };
            if reply.status().is_some() {
                let message = format!("this user is not in the system account of {}", self.target);
                return Err(Error::new(Kind::Connection, message)
                    .hint("connect with a system user's --creds, or --user and --password"));
            }
            let mut json = super::jetstream::answer(&reply.data)?;
            drop_jwts(&mut json);
            self.trace(|| format!("<<< {json}"));
            // A server counts one that crashed and came back twice, for a while. The one that came back does not.
            let counted = json["statsz"]["active_servers"].as_u64().filter(|_| is_for_all);
            active = active.into_iter().chain(counted).min();
            answers.push(ServerAnswer { json, round_trip: started.elapsed() });
        }
        if answers.is_empty() {
            let message = format!("no server answered {subject} {}", self.target.within());
            return Err(Error::new(Kind::Timeout, message)
                .hint("is this a user of the system account, and does any server fit?"));
        }
        if is_for_all && expected.is_none() {
            let (count, offline) = (answers.len() as u64, offline_servers(&answers));
            let total =
                known_servers(&answers).max(active.unwrap_or(0)).max(count + offline.len() as u64);
            let named = if offline.is_empty() {
                String::new()
            } else {
                format!("; offline: {}", offline.join(", "))
            };
            if count < total {
                self.note(format!("Only {count} of {total} servers answered{named}"));
            }
        }
        Ok(answers)
    }
}
