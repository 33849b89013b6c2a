//! Which messages an edit keeps, judging each by itself.

use regex::bytes::Regex;

use crate::protocol::api::Time;
use crate::protocol::archive::SavedMessage;
use crate::protocol::subject;
use crate::protocol::wire::headers;

/// A message must pass every kind of filter. Within a list of what to keep, one match is enough.
#[derive(Default)]
pub struct Filters {
    pub subjects: Vec<String>,
    pub excluded_subjects: Vec<String>,
    pub after: Option<Time>,
    pub before: Option<Time>,
    pub first_seq: Option<u64>,
    pub last_seq: Option<u64>,
    /// A name, and the value that it must have, if any.
    pub headers: Vec<(String, Option<String>)>,
    pub excluded_headers: Vec<String>,
    pub bodies: Vec<Regex>,
    pub excluded_bodies: Vec<Regex>,
}

impl Filters {
    /// Whether it passes the filters on sequence, time and subject.
    pub(super) fn is_in_range(&self, message: &SavedMessage) -> bool {
        let SavedMessage { seq, time, .. } = *message;
        let name = String::from_utf8_lossy(message.subject);
        (self.first_seq.unwrap_or(0)..=self.last_seq.unwrap_or(u64::MAX)).contains(&seq)
            && self.after.is_none_or(|after| time >= after.0)
            && self.before.is_none_or(|before| time < before.0)
            && subject::selects(&self.subjects, &name)
            && !self.excluded_subjects.iter().any(|filter| subject::matches(filter, &name))
    }

    /// Whether it passes the filters on headers and body.
    pub(super) fn has_content(&self, message: &SavedMessage) -> bool {
        let has_header = |name: &String, wanted: Option<&String>| {
            headers::fields(message.headers).any(|(found, value)| {
                found.eq_ignore_ascii_case(name.as_bytes())
                    && wanted.is_none_or(|wanted| value == wanted.as_bytes())
            })
        };
        let matches = |patterns: &[Regex]| patterns.iter().any(|it| it.is_match(message.body));
        (self.headers.is_empty()
            || self.headers.iter().any(|(name, value)| has_header(name, value.as_ref())))
            && !self.excluded_headers.iter().any(|name| has_header(name, None))
            && (self.bodies.is_empty() || matches(&self.bodies))
            && !matches(&self.excluded_bodies)
    }

    /// Each as `flag=value`, the way that `nats` records an edit.
    pub(super) fn describe(&self) -> Vec<String> {
        fn each(flag: &str, values: impl IntoIterator<Item: std::fmt::Display>) -> Vec<String> {
            values.into_iter().map(|value| format!("{flag}={value}")).collect()
        }
        let headers = self.headers.iter().map(|(name, value)| match value {
            Some(value) => format!("{name}:{value}"),
            None => name.clone(),
        });
        [
            each("subject", &self.subjects),
            each("exclude-subject", &self.excluded_subjects),
            each("after", self.after),
            each("before", self.before),
            each("first-seq", self.first_seq),
            each("last-seq", self.last_seq),
            each("header", headers),
            each("no-header", &self.excluded_headers),
            each("payload-match", &self.bodies),
            each("exclude-payload-match", &self.excluded_bodies),
        ]
        .concat()
    }
}
