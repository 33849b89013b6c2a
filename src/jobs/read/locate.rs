//! Finds the stream that subjects or a consumer's name stand for.

use crate::client::{Connection, Document};
use crate::error::{Error, Kind, Result, shell_word};
use crate::protocol::api::{ConsumerInfo, StreamConfig, StreamInfo};
use crate::protocol::subject;

/// The subjects that a stream's messages can have.
fn held_subjects(config: &StreamConfig) -> Vec<&str> {
    if config.origins().next().is_some() || config.subject_transform.is_some() {
        return vec![">"];
    }
    config.subjects.iter().map(String::as_str).collect()
}

/// The `named` stream, or the only one that captures `subjects`. Of several, the one that has the
/// consumer `durable` wins.
pub async fn find_stream(
    connection: &Connection,
    named: Option<&str>,
    subjects: &[String],
    durable: Option<&str>,
) -> Result<Document<StreamInfo>> {
    if let Some(name) = named {
        return connection.stream(name).await;
    }
    let mut names =
        if subjects.is_empty() { connection.stream_names(None).await? } else { Vec::new() };
    for subject in subjects {
        let found = connection.stream_names(Some(subject)).await?;
        if found.is_empty() {
            return Err(connection.explain_uncaptured(subject).await);
        }
        names.extend(found);
    }
    names.sort();
    names.dedup();
    if let Some(durable) = durable.filter(|_| names.len() > 1 || subjects.is_empty()) {
        let mut owners = Vec::new();
        for name in &names {
            owners
                .extend(connection.consumer_if_exists(name, durable).await?.map(|_| name.clone()));
        }
        if !owners.is_empty() {
            names = owners;
        } else if subjects.is_empty() {
            let error =
                Error::silent(Kind::NotFound).hint("to create it, add a subject or --stream");
            return Err(connection
                .target
                .not_found(error, format!("there is no consumer {durable}")));
        }
    }
    match names.as_slice() {
        [only] => connection.stream(only).await,
        _ => Err(Error::usage(format!("several streams fit: {}", names.join(", ")))
            .hint("choose one with --stream")),
    }
}

/// Refuses `subjects` that leave out something the consumer can deliver, since that would be
/// printed and acknowledged too.
pub fn check_covers(
    subjects: &[String],
    stream: &StreamConfig,
    consumer: &ConsumerInfo,
) -> Result<()> {
    let filters = subject::spelled_out(consumer.config.filters());
    let held = held_subjects(stream);
    let pairs = filters.iter().flat_map(|filter| held.iter().map(move |held| (filter, held)));
    let mut deliverable = pairs.filter_map(|(filter, held)| intersection(filter, held));
    let is_covered = |narrow: &String| subjects.iter().any(|wide| subject::covers(wide, narrow));
    match deliverable.find(|narrow| !subjects.is_empty() && !is_covered(narrow)) {
        None => Ok(()),
        Some(extra) => {
            let (name, given) = (&consumer.name, subjects.join(", "));
            let message = format!("consumer {name} delivers {extra}, which is not within {given}");
            Err(Error::new(Kind::Conflict, message).hint(format!("leave the subject out, use a new name, or `natsy consumer edit {} {name} --filter SUBJECT`",
                shell_word(&stream.name), name = shell_word(name))))
        }
    }
}

/// The filter that selects what both do.
fn intersection(left: &str, right: &str) -> Option<String> {
    if !subject::overlap(left, right) {
        return None;
    }
    let (mut left, mut right) = (left.split('.'), right.split('.'));
    let mut tokens = Vec::new();
    while let (Some(a), Some(b)) = (left.next(), right.next()) {
        match (a, b) {
            (">", _) => tokens.extend([b].into_iter().chain(&mut right)),
            (_, ">") => tokens.extend([a].into_iter().chain(&mut left)),
            ("*", _) => tokens.push(b),
            _ => tokens.push(a),
        }
    }
    Some(tokens.join("."))
}

#[cfg(test)]
mod tests {
    use super::intersection;

    #[test]
    fn an_intersection_takes_the_narrower_of_each_token() {
        assert_eq!(intersection("*.eu.>", "orders.>").as_deref(), Some("orders.eu.>"));
        assert_eq!(intersection(">", "a.*").as_deref(), Some("a.*"));
        assert_eq!(intersection("a.b", "a.c"), None);
    }
}
