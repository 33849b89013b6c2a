//! A `permissions` block.

use std::sync::Arc;

use super::section::{Field, Result};
use crate::broker::{Permissions, Responses, Rules};
use crate::protocol::api::SECOND;
use crate::protocol::subject;

pub fn read(field: Field) -> Result<Arc<Permissions>> {
    let mut section = field.section()?;
    let publish = section.read("publish pub import", |field| read_rules(field, false))?;
    let subscribe = section.read("subscribe sub export", |field| read_rules(field, true))?;
    let responses = section.read("allow_responses publish_allow_responses", read_responses)?;
    section.finish()?;
    let (publish, subscribe) = (publish.unwrap_or_default(), subscribe.unwrap_or_default());
    Ok(Arc::new(Permissions::new(publish, subscribe, responses.flatten())))
}

/// `allow` and `deny`, or only the subjects to allow.
fn read_rules(field: Field, has_queues: bool) -> Result<Rules> {
    let subjects = |field: Option<Field>| -> Result<Vec<String>> {
        let fields = field.map(Field::one_or_many).unwrap_or_default();
        fields.into_iter().map(|field| read_subject(field, has_queues)).collect()
    };
    let (mut allow, mut deny) = (Some(field), None);
    if field.is_map() {
        let mut section = field.section()?;
        (allow, deny) = (section.take("allow")?, section.take("deny")?);
        section.finish()?;
    }
    // As in nats-server, an empty list allows everything.
    Ok(Rules { allow: Some(subjects(allow)?).filter(|it| !it.is_empty()), deny: subjects(deny)? })
}

/// A subject, or a subject and a queue group with one space between them.
fn read_subject(field: Field, may_have_queue: bool) -> Result<String> {
    let text = field.text()?;
    let words: Vec<&str> = text.split_ascii_whitespace().collect();
    let words = if may_have_queue && words.len() == 2 { words } else { vec![text] };
    match words.iter().try_for_each(|word| subject::check_stored(word)) {
        Ok(()) => Ok(words.join(" ")),
        Err(why) => Err(field.item.at.error(format_args!("the subject {text:?} {why}"))),
    }
}

fn read_responses(field: Field) -> Result<Option<Responses>> {
    let mut responses = Responses { max: Some(1), ttl: Some(120 * SECOND) };
    if !field.is_map() {
        return Ok(field.flag()?.then_some(responses));
    }
    // 0 is the default, and less is no limit.
    let mut section = field.section()?;
    let max = section.read("max max_msgs max_messages max_responses", Field::integer)?;
    if let Some(max) = max.filter(|max| *max != 0) {
        responses.max = max.try_into().ok();
    }
    let ttl = section.read("expires expiration ttl", Field::duration_text)?;
    if let Some(ttl) = ttl.filter(|ttl| *ttl != 0) {
        responses.ttl = (ttl > 0).then_some(ttl);
    }
    section.finish()?;
    Ok(Some(responses))
}
