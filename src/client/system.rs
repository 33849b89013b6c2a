//! Requests that every server answers, for a user of the system account.

use std::time::{Duration, Instant};

use futures_util::StreamExt;
use serde_json::Value;

use super::context::is_unset;
use super::{Connection, Inbox};
use crate::error::{Error, Kind, Result};

/// How long after one answer another is awaited, when the number of servers is not known.
const STRAGGLER_PATIENCE: Duration = Duration::from_millis(400);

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

impl Connection {
    /// Asks every server for `endpoint`, such as `JSZ`; an empty one is a ping. Fewer answers than
    /// `expected` are the caller's to judge.
    pub async fn ask_servers(
        &self,
        endpoint: &str,
        body: &Value,
        expected: Option<u64>,
    ) -> Result<Vec<ServerAnswer>> {
        let subject = format!("$SYS.REQ.SERVER.PING.{endpoint}");
        let subject = subject.trim_end_matches('.');
        let mut inbox = Inbox::new(self).await?;
        self.trace(|| format!(">>> {subject} {body}"));
        let started = Instant::now();
        self.send(subject, Some(inbox.subject(0)), body.to_string()).await?;
        let is_for_all = body.as_object().into_iter().flatten().all(|(_, it)| is_unset(it));
        let (mut answers, mut active) = (Vec::new(), 1);
        while expected.is_none_or(|expected| (answers.len() as u64) < expected) {
            let is_owed = (answers.len() as u64) < expected.unwrap_or(active);
            let patience = match is_owed {
                true => self.target.timeout.saturating_sub(started.elapsed()),
                false => STRAGGLER_PATIENCE,
            };
            let next = self.guard(tokio::time::timeout(patience, inbox.replies.next())).await?;
            let Ok(Some(reply)) = next else { break };
            if reply.status().is_some() {
                let message = format!("this user is not in the system account of {}", self.target);
                return Err(Error::new(Kind::Connection, message)
                    .hint("connect with a system user's --creds, or --user and --password"));
            }
            let mut json = super::jetstream::answer(&reply.data)?;
            drop_jwts(&mut json);
            self.trace(|| format!("<<< {json}"));
            if is_for_all {
                active = active.max(json["statsz"]["active_servers"].as_u64().unwrap_or(0));
            }
            answers.push(ServerAnswer { json, round_trip: started.elapsed() });
        }
        if answers.is_empty() {
            let message = format!("no server answered {subject} {}", self.target.within());
            return Err(Error::new(Kind::Timeout, message)
                .hint("is this a user of the system account, and does any server fit?"));
        }
        if (answers.len() as u64) < active && expected.is_none() {
            self.note(format!("Only {} of {active} servers answered", answers.len()));
        }
        Ok(answers)
    }
}
