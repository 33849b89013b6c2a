//! The stream that a sync copies into: made to match its origin, or checked for fitness.

use serde_json::{Value, json};

use crate::client::{Connection, Document};
use crate::error::{Error, Kind, Result};
use crate::jobs::settings;
use crate::jobs::settings::stream::SETTINGS;
use crate::protocol::api::{ApiError, Retention, StreamInfo};

pub async fn ensure(
    connection: &Connection,
    origin: &Document<StreamInfo>,
    name: &str,
) -> Result<Document<StreamInfo>> {
    if origin.json["config"]["allow_msg_counter"] == true {
        return Err(Error::usage(
            "a stream of counters cannot be copied: each would be added again",
        ));
    }
    match connection.stream_if_exists(name).await? {
        Some(existing) => check_fit(connection, origin, existing),
        None => create(connection, origin, name).await,
    }
}

/// The origin's settings, without those that would keep a copy from taking its messages as they are.
fn settings_for(connection: &Connection, origin: &Document<StreamInfo>, name: &str) -> Value {
    let mut config = settings::without_bookkeeping(&origin.json["config"]);
    config["name"] = json!(name);
    let unsuited = [
        "mirror",
        "mirror_direct",
        "sources",
        "subject_transform",
        "republish",
        "sealed",
        "no_ack",
        "placement",
        "first_seq",
    ];
    unsuited.into_iter().for_each(|key| settings::set(&mut config, key, Value::Null));
    // With no consumers yet, it would drop every message.
    if origin.config.retention == Retention::Interest {
        config["retention"] = json!("limits");
    }
    if !connection.takes_replicas() {
        config["num_replicas"] = json!(1);
    }
    config
}

async fn create(
    connection: &Connection,
    origin: &Document<StreamInfo>,
    name: &str,
) -> Result<Document<StreamInfo>> {
    let created = connection.create_stream(name, &settings_for(connection, origin, name)).await;
    let stream = created.map_err(|error| match error.code {
        Some(ApiError::SUBJECTS_OVERLAP) => error
            .at(format!("cannot create stream {name} {}", connection.target.within()))
            .hint("another stream there has its subjects; for a copy on the same broker, add a stream with --mirror"),
        _ => error,
    })?;
    connection.note(format!("Stream {name} was created {}", connection.target.within()));
    note_differences(connection, origin, &stream);
    Ok(stream)
}

fn check_fit(
    connection: &Connection,
    origin: &Document<StreamInfo>,
    stream: Document<StreamInfo>,
) -> Result<Document<StreamInfo>> {
    let config = &stream.config;
    let objection = if (&config.name, stream.created) == (&origin.config.name, origin.created) {
        "is the origin itself"
    } else if config.origins().next().is_some() {
        "already copies other streams"
    } else if config.subject_transform.is_some() || config.no_ack {
        "rewrites subjects or acknowledges nothing"
    } else {
        note_differences(connection, origin, &stream);
        return Ok(stream);
    };
    let message = format!("stream {} {} {objection}", config.name, connection.target.within());
    Err(Error::new(Kind::Conflict, message).hint("copy it elsewhere, or with --as NAME"))
}

fn note_differences(
    connection: &Connection,
    origin: &Document<StreamInfo>,
    copy: &Document<StreamInfo>,
) {
    let changes = settings::changes(SETTINGS, &origin.json["config"], &copy.json["config"]);
    for change in changes.iter().filter(|it| !["name", "metadata"].contains(&it.key)) {
        connection.note(format!("The copy differs in {change}"));
    }
}
