//! What `add` and `edit` say about settings that the target cannot take as they stand.

use serde_json::Value;

use crate::client::{Connection, Document, blame_settings};
use crate::error::{Error, Result};
use crate::protocol::api::{ApiError, StreamInfo};
use crate::protocol::subject;

pub fn check_origins(connection: &Connection, config: &Value) -> Result<()> {
    let mut origins = config["sources"].as_array().into_iter().flatten().chain([&config["mirror"]]);
    let has_url = origins
        .any(|origin| origin["external"]["api"].as_str().is_some_and(|api| api.contains("://")));
    if has_url && !connection.takes_origin_urls() {
        return Err(Error::usage("to nats-server, external.api is a subject prefix, not a URL")
            .hint(
                "join the servers with a leaf node and give the other's domain, as in $JS.hub.API",
            ));
    }
    Ok(())
}

/// A server takes a missing destination for `>`, and then a stream republishes into itself for ever.
pub fn check_destinations(old: &Value, new: &Value) -> Result<()> {
    for (key, flag) in
        [("republish", "--republish-destination"), ("subject_transform", "--transform-destination")]
    {
        let has_none = new[key]["dest"].as_str().is_none_or(str::is_empty);
        if has_none && !new[key].is_null() && new[key] != old[key] {
            return Err(
                Error::usage(format!("{key} needs a destination")).hint(format!("add {flag}"))
            );
        }
    }
    Ok(())
}

/// Adds what the server's refusal leaves out.
pub async fn explain(connection: &Connection, error: Error, config: &Value) -> Error {
    match error.code {
        Some(ApiError::REPLICAS_NEED_CLUSTER) => error
            .reworded(format!(
                "{} replicas need a cluster, and {} is a lone server",
                config["num_replicas"], connection.target
            ))
            .hint("use --replicas 1, or name a server in a JetStream cluster"),
        Some(ApiError::SUBJECTS_OVERLAP) => match find_overlap(connection, config).await {
            Some(overlap) => error
                .reworded(overlap)
                .hint("a subject belongs to one stream; --source STREAM copies another's messages"),
            None => error,
        },
        _ => blame_settings(error),
    }
}

async fn find_overlap(connection: &Connection, config: &Value) -> Option<String> {
    overlap(config["name"].as_str()?, &config["subjects"], &connection.streams(None).await.ok()?)
}

/// Says which of the stream `name`'s `subjects` another of `streams` has, if one does.
pub fn overlap(name: &str, subjects: &Value, streams: &[Document<StreamInfo>]) -> Option<String> {
    let wanted = subjects.as_array()?.iter().filter_map(Value::as_str);
    let wanted: Vec<_> = wanted.map(String::from).collect();
    let mut others = streams.iter().map(|stream| &stream.config).filter(|other| other.name != name);
    others.find_map(|other| {
        let (taken, wanted) = subject::first_overlap(&other.subjects, &wanted)?;
        Some(format!("the subject {wanted} overlaps {taken} of stream {}", other.name))
    })
}
