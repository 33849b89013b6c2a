//! Requests to the JetStream API, on the server's own JSON so that no field is lost.

use std::ops::Deref;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep};

use super::Connection;
use crate::error::{Error, Kind, Result, shell_word};
use crate::protocol::api::{self, ApiError};
use crate::protocol::message::Message;

/// A stream or a consumer whose servers are all down.
const OFFLINE: [u16; 2] = [ApiError::STREAM_OFFLINE, ApiError::CONSUMER_OFFLINE];
const NOT_ENABLED: &str = "JetStream is not enabled";

/// The operations that change nothing, and so can be sent again.
const READS: [&str; 7] = [
    "STREAM.LIST",
    "CONSUMER.LIST.",
    "STREAM.INFO.",
    "STREAM.NAMES",
    "STREAM.MSG.GET.",
    "CONSUMER.INFO.",
    "CONSUMER.NAMES.",
];
/// A cluster drops a request while it has no leader for it. Each further wait is twice as long.
const FIRST_REPEAT: Duration = Duration::from_secs(1);
/// A cluster may take four seconds over a list, and making one is dear.
const FIRST_LIST_REPEAT: Duration = Duration::from_millis(4500);
const UNAVAILABLE_PAUSE: Duration = Duration::from_millis(200);

/// An info document as the server sent it, which reads as the typed `T`.
pub struct Document<T> {
    pub json: Value,
    typed: T,
    /// It was listed, but no leader answers for it, so its counts are unknown.
    pub is_offline: bool,
}

impl<T: DeserializeOwned> Document<T> {
    pub fn new(mut json: Value) -> Result<Self> {
        if let Some(fields) = json.as_object_mut() {
            // These describe the response, not the stream or consumer.
            let envelope = ["type", "total", "offset", "limit", "did_create"];
            fields.retain(|key, _| !envelope.contains(&key.as_str()));
        }
        Ok(Self { typed: decode(&json)?, json, is_offline: false })
    }
}

impl<T> Deref for Document<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.typed
    }
}

pub(super) fn decode<T: DeserializeOwned>(json: &Value) -> Result<T> {
    api::from_value(json.clone()).map_err(unreadable)
}

fn unreadable(error: serde_json::Error) -> Error {
    Error::failed(format!("cannot understand the server's answer: {error}"))
}

pub(super) fn parse(payload: &[u8]) -> Result<Value> {
    serde_json::from_slice(payload).map_err(unreadable)
}

/// Reads a reply that is JSON, and may hold the API's kind of error.
pub fn answer(payload: &[u8]) -> Result<Value> {
    let answer = parse(payload)?;
    match &answer["error"] {
        Value::Null => Ok(answer),
        error => Err(api_error(decode(error)?)),
    }
}

/// Gives a server's refusal its kind.
pub fn api_error(error: ApiError) -> Error {
    let kind = match error.err_code {
        ApiError::STREAM_NOT_FOUND
        | ApiError::CONSUMER_NOT_FOUND
        | ApiError::CONSUMER_DOES_NOT_EXIST
        | ApiError::MESSAGE_NOT_FOUND => Kind::NotFound,
        ApiError::STREAM_NAME_IN_USE
        | ApiError::CONSUMER_NAME_IN_USE
        | ApiError::CONSUMER_EXISTS
        | ApiError::SUBJECTS_OVERLAP
        | ApiError::QUEUE_HAS_UNFILTERED_CONSUMER
        | ApiError::QUEUE_FILTERS_OVERLAP
        | ApiError::WRONG_STREAM
        | ApiError::WRONG_LAST_MESSAGE_ID
        | ApiError::WRONG_LAST_SEQUENCE => Kind::Conflict,
        ApiError::INVALID_STREAM_CONFIG => Kind::Usage,
        ApiError::CLUSTER_UNAVAILABLE => Kind::Timeout,
        _ => Kind::Failed,
    };
    Error { code: Some(error.err_code), ..Error::new(kind, error.description) }
}

/// Whether the same request may work once a server is back or a leader is elected.
pub fn is_passing(error: &Error) -> bool {
    error.kind == Kind::Timeout || error.code.is_some_and(|code| OFFLINE.contains(&code))
}

impl Connection {
    /// The subject of an operation such as `STREAM.INFO.ORDERS`.
    pub fn api_subject(&self, operation: &str) -> String {
        format!("{}.{operation}", self.target.api_prefix)
    }

    /// Calls the API. A null `body` is sent as no body, which is what some operations demand.
    pub async fn api(&self, operation: &str, body: &Value) -> Result<Value> {
        self.api_within(operation, body, self.target.timeout).await
    }

    /// On a cluster, it asks again while there is time, in case a leader is being elected.
    pub(super) async fn api_within(
        &self,
        operation: &str,
        body: &Value,
        timeout: Duration,
    ) -> Result<Value> {
        let subject = self.api_subject(operation);
        if !self.may_be_cluster() {
            return self.call(subject, body, timeout).await;
        }
        let (started, is_read) = (Instant::now(), READS.iter().any(|it| operation.starts_with(it)));
        let subject = &subject;
        let ask = |delay: Duration| async move {
            if !delay.is_zero() {
                sleep(delay).await;
            }
            self.call(subject.clone(), body, timeout.saturating_sub(started.elapsed())).await
        };
        let first = if operation.split('.').nth(1) == Some("LIST") {
            FIRST_LIST_REPEAT
        } else {
            FIRST_REPEAT
        };
        let delays = std::iter::successors(Some(first), |delay: &Duration| delay.checked_mul(2));
        let repeats = delays.take_while(|delay| is_read && *delay < timeout);
        let mut asked: FuturesUnordered<_> =
            [Duration::ZERO].into_iter().chain(repeats).map(ask).collect();
        loop {
            match asked.next().await.unwrap_or_else(|| Err(self.silence())) {
                // The request was refused, so even a change can be sent again.
                Err(error)
                    if error.code == Some(ApiError::CLUSTER_UNAVAILABLE)
                        && started.elapsed() + UNAVAILABLE_PAUSE + UNAVAILABLE_PAUSE < timeout =>
                {
                    asked.push(ask(UNAVAILABLE_PAUSE))
                }
                Err(error)
                    if error.kind == Kind::Timeout
                        && error.code.is_none()
                        && started.elapsed() >= timeout =>
                {
                    let unknown = if is_read { "" } else { "; the change may still be made" };
                    return Err(error.hint(format!("--timeout allows longer, and a cluster is silent while it elects a leader{unknown}")));
                }
                outcome => return outcome,
            }
        }
    }

    /// Sends a request whose answer is JSON, with the API's kind of error.
    pub async fn call(&self, subject: String, body: &Value, max_wait: Duration) -> Result<Value> {
        let body = if body.is_null() { String::new() } else { body.to_string() };
        self.trace(|| format!(">>> {subject} {body}"));
        let reply = self.request_within(max_wait, Message::new(&*subject, body)).await?;
        if reply.is_no_responders() {
            return Err(self.unanswered(&subject));
        }
        self.trace(|| format!("<<< {}", String::from_utf8_lossy(&reply.data)));
        answer(&reply.data).map_err(|error| match error.code {
            Some(ApiError::NOT_ENABLED_FOR_ACCOUNT) => error
                .reworded(format!("{NOT_ENABLED} for this account {}", self.target.within()))
                .hint("connect as a user of an account that has it; the system account never does"),
            Some(code) if OFFLINE.contains(&code) => {
                error.hint("every server that holds it is down; `natsy stream report` names them")
            }
            _ => error,
        })
    }

    /// Whether `error`, from a call to the API, says that there is no JetStream for this user.
    pub fn means_no_jetstream(&self, error: &Error) -> bool {
        error.code == Some(ApiError::NOT_ENABLED_FOR_ACCOUNT)
            || error.message.starts_with(NOT_ENABLED)
    }

    fn unanswered(&self, subject: &str) -> Error {
        let within = self.target.within();
        if subject.starts_with("$JS.API.") && !self.server().jetstream {
            return Error::new(Kind::Timeout, format!("{NOT_ENABLED} {within}"))
                .hint("start nats-server with -js, or reach another server's with --js-domain");
        }
        Error::new(Kind::Timeout, format!("nothing answers {subject} {within}"))
            .hint("is JetStream enabled (nats-server -js), and is --js-domain right?")
    }

    /// Calls an operation on `stream`, and explains a missing stream.
    pub async fn stream_api(&self, operation: &str, stream: &str, body: &Value) -> Result<Value> {
        match self.api(&format!("{operation}.{stream}"), body).await {
            Err(error) => Err(self.explain_missing(error, stream, "").await),
            answer => answer,
        }
    }

    /// Turns "not found" into an error with the name, the target and a suggestion.
    pub(super) async fn explain_missing(
        &self,
        error: Error,
        stream: &str,
        consumer: &str,
    ) -> Error {
        let (typed, what, list, known) = match error.code {
            Some(ApiError::STREAM_NOT_FOUND) => {
                let known = self.stream_names(None).await;
                if known.iter().flatten().any(|name| name == consumer) {
                    let error = error.hint(format!("the stream comes first: {consumer} {stream}"));
                    return self.target.not_found(error, format!("there is no stream {stream}"));
                }
                (stream, format!("there is no stream {stream}"), "stream ls".into(), known)
            }
            Some(ApiError::CONSUMER_NOT_FOUND) => {
                let known = self
                    .api_names(&format!("CONSUMER.NAMES.{stream}"), "consumers", json!({}))
                    .await;
                let what = format!("stream {stream} has no consumer {consumer}");
                (consumer, what, format!("consumer ls {}", shell_word(stream)), known)
            }
            _ => return error,
        };
        let error = error.hint(format!("`natsy {list}` lists them"));
        self.target
            .not_found(error.suggest(typed, known.iter().flatten().map(String::as_str)), what)
    }
}
