//! The values that a server gives to settings that are left out.
//!
//! Limits of the server or the account can change some of these, and no ordinary user can read the
//! limits. So where a value is not the usual one, the server is asked: creating what exists again
//! changes nothing, and succeeds only if the settings come out the same.

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::client::{Connection, Document, is_passing};
use crate::error::{Kind, Result};
use crate::jobs::settings::{self, consumer, stream};
use crate::protocol::api::{ConsumerInfo, Retention, StreamConfig, StreamInfo};
use crate::protocol::subject::unique_id;

/// The consumer settings whose defaults follow a server's limits.
const LIMITED: [&str; 2] = ["max_ack_pending", "max_batch"];

fn without(config: &Value, key: &str) -> Value {
    let mut config = config.clone();
    settings::set(&mut config, key, Value::Null);
    config
}

/// `None` for a refusal. Silence is no answer, and so an error.
fn if_accepted<T>(outcome: Result<T>) -> Result<Option<T>> {
    match outcome {
        Err(error) if is_passing(&error) || error.kind == Kind::Connection => Err(error),
        outcome => Ok(outcome.ok()),
    }
}

/// `config` with the duplicate window that the server would give it, to compare with `existing`.
pub async fn complete_stream(
    connection: &Connection,
    config: &Value,
    existing: &Document<StreamInfo>,
) -> Result<Value> {
    const KEY: &str = "duplicate_window";
    let (mut completed, old) = (stream::with_usual_defaults(config), &existing.json["config"]);
    // Servers and tools differ on the window of a stream that copies others.
    if completed[KEY].is_null() {
        completed[KEY] = old[KEY].clone();
    }
    let may_be_limit = config[KEY].is_null()
        && old[KEY].as_i64() < completed[KEY].as_i64()
        && old[KEY] != stream::with_usual_defaults(&without(old, KEY))[KEY];
    if may_be_limit && !connection.is_bundled() {
        let again = connection.create_stream(&existing.config.name, &without(old, KEY)).await;
        if if_accepted(again)?.is_some() {
            completed[KEY] = old[KEY].clone();
        }
    }
    Ok(completed)
}

/// The defaults of one stream's consumers, as far as they have been found out.
pub struct ConsumerDefaults<'a> {
    connection: &'a Connection,
    stream: &'a StreamConfig,
    is_default: HashMap<(&'static str, i64), bool>,
}

impl<'a> ConsumerDefaults<'a> {
    pub fn new(connection: &'a Connection, stream: &'a StreamConfig) -> Self {
        Self { connection, stream, is_default: HashMap::new() }
    }

    /// The existing consumer's settings and the `wanted` ones, each with its defaults.
    pub async fn complete(
        &mut self,
        existing: &Document<ConsumerInfo>,
        wanted: &Value,
    ) -> Result<[Value; 2]> {
        let [old, mut new] = [&existing.json["config"], wanted]
            .map(|it| consumer::with_usual_defaults(it, self.stream));
        for key in LIMITED.into_iter().filter(|key| wanted[key].is_null()) {
            let Some(value) = old[key].as_i64().filter(|_| old[key] != new[key]) else { continue };
            let is_default = match self.is_default.get(&(key, value)) {
                Some(known) => *known,
                None => self.ask(existing, key).await?,
            };
            self.is_default.insert((key, value), is_default);
            if is_default {
                new[key] = json!(value);
            }
        }
        Ok([old, new])
    }

    /// Whether the consumer's value for `key` is the one that it would get unasked.
    async fn ask(&self, existing: &Document<ConsumerInfo>, key: &str) -> Result<bool> {
        let (connection, stream, old) =
            (self.connection, &existing.stream_name, &existing.json["config"]);
        if connection.is_bundled() {
            return Ok(false);
        }
        if connection.is_known_at_least(10, old) {
            let again =
                connection.create_consumer(stream, &existing.name, &without(old, key)).await;
            return Ok(if_accepted(again)?.is_some());
        }
        // Before 2.10 that would be an update, so a throw-away consumer shows the defaults.
        if self.stream.retention != Retention::Limits {
            return Ok(false);
        }
        let name = unique_id();
        let bare = json!({"name": name, "ack_policy": "explicit", "deliver_policy": "new"});
        let Some(sample) = if_accepted(connection.create_consumer(stream, &name, &bare).await)?
        else {
            return Ok(false);
        };
        // Failing that, it goes away by itself.
        let _ = connection.delete_consumer(stream, &name).await;
        Ok(sample.json["config"][key] == old[key])
    }
}
