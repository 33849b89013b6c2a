//! Requests to the JetStream API, on the server's own JSON so that no field is lost.

use std::ops::Deref;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::Connection;
use crate::error::{Error, Kind, Result};
use crate::protocol::api::{self, ApiError};
use crate::protocol::message::Message;

/// A cluster that is electing a leader.
const TEMPORARILY_UNAVAILABLE: u16 = 10008;
const NOT_ENABLED_FOR_ACCOUNT: u16 = 10039;
const NOT_ENABLED: &str = "JetStream is not enabled";

/// An info document as the server sent it, which reads as the typed `T`.
pub struct Document<T> {
    pub json: Value,
    typed: T,
}

impl<T: DeserializeOwned> Document<T> {
    pub fn new(mut json: Value) -> Result<Self> {
        if let Some(fields) = json.as_object_mut() {
            // These describe the response, not the stream or consumer.
            let envelope = ["type", "total", "offset", "limit", "did_create"];
            fields.retain(|key, _| !envelope.contains(&key.as_str()));
        }
        Ok(Self { typed: decode(&json)?, json })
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

/// Reads a reply that is JSON, and may hold the API's kind of error.
pub fn answer(payload: &[u8]) -> Result<Value> {
    let answer: Value = serde_json::from_slice(payload).map_err(unreadable)?;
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
        TEMPORARILY_UNAVAILABLE => Kind::Timeout,
        _ => Kind::Failed,
    };
    Error { code: Some(error.err_code), ..Error::new(kind, error.description) }
}

impl Connection {
    /// The subject of an operation such as `STREAM.INFO.ORDERS`.
    pub fn api_subject(&self, operation: &str) -> String {
        format!("{}.{operation}", self.target.api_prefix)
    }

    /// Calls the API. A null `body` is sent as no body, which is what some operations demand.
    pub async fn api(&self, operation: &str, body: &Value) -> Result<Value> {
        self.call(self.api_subject(operation), body).await
    }

    /// Sends a request whose answer is JSON, with the API's kind of error.
    pub async fn call(&self, subject: String, body: &Value) -> Result<Value> {
        let body = if body.is_null() { String::new() } else { body.to_string() };
        self.trace(|| format!(">>> {subject} {body}"));
        let reply = self.request(Message::new(&*subject, body)).await?;
        if reply.is_no_responders() {
            return Err(self.unanswered(&subject));
        }
        self.trace(|| format!("<<< {}", String::from_utf8_lossy(&reply.data)));
        answer(&reply.data).map_err(|error| match error.code {
            Some(NOT_ENABLED_FOR_ACCOUNT) => error
                .reworded(format!("{NOT_ENABLED} for this account {}", self.target.within()))
                .hint("connect as a user of an account that has it; the system account never does"),
            _ => error,
        })
    }

    /// Whether `error`, from a call to the API, says that there is no JetStream for this user.
    pub fn means_no_jetstream(&self, error: &Error) -> bool {
        error.code == Some(NOT_ENABLED_FOR_ACCOUNT) || error.message.starts_with(NOT_ENABLED)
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

    /// Every page of the list under `key`.
    pub(super) async fn api_list(
        &self,
        operation: &str,
        key: &str,
        mut body: Value,
    ) -> Result<Vec<Value>> {
        let (mut items, mut offset) = (Vec::new(), 0);
        loop {
            body["offset"] = json!(offset);
            let answer = self.api(operation, &body).await?;
            let page = answer[key].as_array().map_or(&[][..], Vec::as_slice);
            items.extend_from_slice(page);
            let missing = answer["missing"].as_array().map_or(&[][..], Vec::as_slice);
            if !missing.is_empty() {
                self.note(format!("Left out, since they did not answer: {}", json!(missing)));
            }
            let length = (page.len() + missing.len()) as u64;
            offset += length;
            // A cluster's total may count only the page, so a full page is never taken for the last.
            let is_full = answer["limit"].as_u64().is_some_and(|limit| length >= limit);
            if length == 0 || (!is_full && offset >= answer["total"].as_u64().unwrap_or(0)) {
                return Ok(items);
            }
        }
    }

    pub(super) async fn api_names(
        &self,
        operation: &str,
        key: &str,
        body: Value,
    ) -> Result<Vec<String>> {
        let mut names: Vec<String> = decode(&self.api_list(operation, key, body).await?.into())?;
        names.sort();
        Ok(names)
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
                    return self.target.lacks(error, format!("there is no stream {stream}"));
                }
                (stream, format!("there is no stream {stream}"), "stream ls".into(), known)
            }
            Some(ApiError::CONSUMER_NOT_FOUND) => {
                let operation = format!("CONSUMER.NAMES.{stream}");
                let known = self.api_names(&operation, "consumers", json!({})).await;
                let what = format!("stream {stream} has no consumer {consumer}");
                (consumer, what, format!("consumer ls {stream}"), known)
            }
            _ => return error,
        };
        let error = error.hint(format!("`natsy {list}` lists them"));
        self.target.lacks(error.suggest(typed, known.iter().flatten().map(String::as_str)), what)
    }
}
