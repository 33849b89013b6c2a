//! Telling a subject that no stream captures from one whose stream is slow or down.

use std::time::Duration;

use futures_util::StreamExt;
use serde_json::Value;
use tokio::time::timeout;

use super::{Connection, is_passing};
use crate::error::{Error, Kind, Result};
use crate::protocol::api::StreamConfig;
use crate::protocol::message::Message;
use crate::protocol::subject;

/// How long each server on a traced message's way has to report.
const TRACE_TIMEOUT: Duration = Duration::from_secs(1);

const ADD_STREAM: &str = "natsy stream add NAME";

fn needs_stream(subject: &str) -> Error {
    let hint = format!("create one: {ADD_STREAM} --subjects '{}'", subject.replace('\'', r"'\''"));
    Error::silent(Kind::NotFound).hint(hint)
}

/// Adds the setting that a stream must have to the command that an error suggests for making one.
pub fn suggest_stream_with(flag: &str, error: Error) -> Error {
    let with_flag = |hint: &String| hint.replacen(ADD_STREAM, &format!("{ADD_STREAM} {flag}"), 1);
    Error { hint: error.hint.as_ref().map(with_flag), ..error }
}

/// For someone who has typed a stream's name where a subject belongs.
pub fn name_is_no_subject(StreamConfig { name, subjects, .. }: &StreamConfig) -> String {
    let captured = if subjects.is_empty() { "nothing".into() } else { subjects.join(", ") };
    format!(
        "{name} is a stream, not a subject: it captures {captured}, and `sub --stream {name}` reads it"
    )
}

impl Connection {
    /// The error for a subject that no stream captures.
    pub fn uncaptured(&self, subject: &str) -> Error {
        self.target.not_found(needs_stream(subject), format!("no stream captures {subject}"))
    }

    /// Like [`Self::uncaptured`], with a look at the streams for what may have been meant.
    pub async fn explain_uncaptured(&self, subject: &str) -> Error {
        let streams = self.streams(None).await.unwrap_or_default();
        let configs = streams.iter().map(|stream| &stream.config);
        let error = match configs.clone().find(|config| config.name.eq_ignore_ascii_case(subject)) {
            Some(config) => Error::silent(Kind::NotFound).hint(name_is_no_subject(config)),
            None => {
                let captured = configs.flat_map(|config| &config.subjects);
                let near: Vec<_> =
                    captured.map(|filter| subject::fitted(subject, filter)).collect();
                needs_stream(subject).suggest(subject, near.iter().map(String::as_str))
            }
        };
        self.target.not_found(error, format!("no stream captures {subject}"))
    }

    /// The error for a message that nothing was subscribed to. A stream without a leader is not.
    pub async fn explain_no_responders(&self, subject: &str) -> Error {
        let silent = |what: String| {
            Error::new(Kind::Timeout, format!("{what} {}", self.target.within())).hint(
                "it may be offline or electing a leader; with --id, natsy waits and sends again",
            )
        };
        match self.stream_names(Some(subject)).await {
            Ok(names) if !names.is_empty() => {
                silent(format!("stream {} captures {subject} and is not answering", names[0]))
            }
            Err(error)
                if self.may_be_cluster() && (error.kind == Kind::Denied || is_passing(&error)) =>
            {
                silent(format!("no stream is answering on {subject}"))
            }
            _ => self.explain_uncaptured(subject).await,
        }
    }

    /// Whether it is certain that no stream gets what is published on `subject`. The list of
    /// streams cannot show that: a message may go on to another domain or account. A server too old
    /// to trace a message is taken at its list's word, but only `after_timeout`.
    pub async fn is_uncaptured(&self, subject: &str, after_timeout: bool) -> bool {
        if !self.stream_names(Some(subject)).await.is_ok_and(|names| names.is_empty()) {
            false
        } else if self.is_bundled() {
            true
        } else if self.is_at_least(11) {
            self.reaches_only_clients(subject).await.unwrap_or(false)
        } else {
            after_timeout && self.server().domain.is_none() && self.target.has_own_api()
        }
    }

    /// Sends a message that servers report on and deliver to nobody.
    async fn reaches_only_clients(&self, subject: &str) -> Result<bool> {
        let (inbox, mut probe) = (self.new_inbox(), Message::new(subject, ""));
        let mut reports = self.subscribe(&inbox, None).await?;
        probe.headers.push("Nats-Trace-Dest", &inbox);
        probe.headers.push("Nats-Trace-Only", "true");
        self.overlook_denial(&inbox);
        self.publish(probe).await?;
        let mut awaited = 1;
        while awaited > 0 {
            let Ok(Some(report)) = timeout(TRACE_TIMEOUT, reports.next()).await else {
                return Ok(false);
            };
            let report: Value = serde_json::from_slice(&report.data).unwrap_or_default();
            // Anything but arriving, leaving and being mapped is a stream, an import or an export.
            let is_plain = |event: &Value| {
                event["error"].is_null() && ["in", "eg", "sm"].iter().any(|it| event["type"] == *it)
            };
            if !report["events"].as_array().is_some_and(|events| events.iter().all(is_plain)) {
                return Ok(false);
            }
            awaited = awaited - 1 + report["hops"].as_u64().unwrap_or(0);
        }
        Ok(true)
    }
}
