//! Checks a subject that a worker is to publish on.

use std::collections::BTreeSet;

use crate::client::Connection;
use crate::error::{Error, Kind, Result};
use crate::protocol::api::{ConsumerConfig, Retention, StreamConfig};
use crate::protocol::subject::{self, Transform};

/// Transforms in a circle of streams could make new subjects for ever.
const MAX_HOPS: usize = 256;

/// Gives the stream that captures `subject`. It refuses one on which `what` would be lost, or would
/// come back to `consumer` of `stream`.
pub async fn check(
    connection: &Connection,
    what: &str,
    subject: &str,
    stream: &str,
    consumer: &ConsumerConfig,
) -> Result<StreamConfig> {
    let holder = connection.stream_names(Some(subject)).await?.into_iter().next();
    let Some(holder) = holder else { return Err(connection.explain_uncaptured(subject).await) };
    let holder = connection.stream(&holder).await?.config.clone();
    let (name, own) = (&holder.name, connection.stream(stream).await?.config.clone());
    let refusal =
        |message: String, hint: String| Err(Error::new(Kind::Conflict, message).hint(hint));
    let arrivals = arrivals(connection, own, &holder, subject).await;
    if arrivals.iter().any(|arrival| subject::selects(consumer.filters(), arrival)) {
        return refusal(
            format!("the consumer would receive its own {what} on {subject}"),
            "use a subject of another stream, or one outside the consumer's --filter".into(),
        );
    }
    if holder.no_ack {
        return refusal(
            format!("stream {name} acknowledges nothing, so {what} could be lost unnoticed"),
            "use a subject of another stream".into(),
        );
    }
    if holder.retention == Retention::Interest {
        let (readers, stored) = (connection.consumers(name).await?, stored_as(&holder, subject));
        if !readers.iter().any(|it| subject::selects(it.config.filters(), &stored)) {
            return refusal(
                format!("stream {name} would drop them: no consumer wants {stored}"),
                format!("keep {what} in a stream with limits retention"),
            );
        }
    }
    Ok(holder)
}

/// The subjects on which `own` would get a message that `holder` captures on `subject`, through any
/// sources, mirrors and republishing. A stream that the user may not look at is left out.
async fn arrivals(
    connection: &Connection,
    own: StreamConfig,
    holder: &StreamConfig,
    subject: &str,
) -> Vec<String> {
    let upstream = with_origins(connection, own).await;
    let (mut pending, mut seen) = (vec![(holder.clone(), subject.to_owned())], BTreeSet::new());
    while let Some((stream, subject)) = pending.pop() {
        let subject = stored_as(&stream, &subject);
        if seen.len() == MAX_HOPS || !seen.insert((stream.name.clone(), subject.clone())) {
            continue;
        }
        for follower in &upstream {
            let origins = follower.local_origins().filter(|origin| origin.name == stream.name);
            for origin in origins.filter(|origin| subject::selects(&origin.filters(), &subject)) {
                let renamed = origin
                    .subject_transforms
                    .iter()
                    .find_map(|it| transformed(&it.src, &it.dest, &subject));
                pending.push((follower.clone(), renamed.unwrap_or(subject.clone())));
            }
        }
        if let Some(again) =
            stream.republish.and_then(|it| transformed(&it.src, &it.dest, &subject))
            && let Some(name) =
                connection.stream_names(Some(&again)).await.unwrap_or_default().first()
            && let Ok(next) = connection.stream(name).await
        {
            pending.push((next.config.clone(), again));
        }
    }
    seen.into_iter()
        .filter(|(name, _)| *name == upstream[0].name)
        .map(|(_, subject)| subject)
        .collect()
}

/// `own`, and then every stream that it copies from, at any remove.
async fn with_origins(connection: &Connection, own: StreamConfig) -> Vec<StreamConfig> {
    let (mut named, mut found, mut next) = (BTreeSet::from([own.name.clone()]), vec![own], 0);
    while let Some(stream) = found.get(next) {
        let names = stream.local_origins().map(|origin| origin.name.clone());
        for name in Vec::from_iter(names.filter(|name| named.insert(name.clone()))) {
            found.extend(connection.stream(&name).await.ok().map(|it| it.config.clone()));
        }
        next += 1;
    }
    found
}

fn stored_as(stream: &StreamConfig, subject: &str) -> String {
    let transform = stream.subject_transform.as_ref();
    transform.and_then(|it| transformed(&it.src, &it.dest, subject)).unwrap_or(subject.into())
}

fn transformed(source: &str, destination: &str, subject: &str) -> Option<String> {
    Transform::new(source, destination).ok()?.apply(subject, &mut rand::rng())
}
