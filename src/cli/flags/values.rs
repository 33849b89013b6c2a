//! Parsers for the values of arguments.

use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use regex::{Regex, RegexBuilder};

use crate::jobs::read::Start;
use crate::output::units;
use crate::protocol::subject;

/// Takes one of the words, and gives what it stands for.
pub fn one_of<T: Copy + Send + Sync>(
    words: &'static [(&str, T)],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(words.iter().map(|(word, _)| *word)).try_map(|typed| {
        words.iter().find(|(word, _)| *word == typed).map(|(_, meaning)| *meaning).ok_or("unknown")
    })
}

pub fn not_empty(text: &str) -> Result<String, &'static str> {
    if text.is_empty() { Err("the value is empty") } else { Ok(text.into()) }
}

pub fn name(text: &str) -> Result<String, String> {
    subject::check_name(text).map(|()| text.into()).map_err(|why| format!("the name {why}"))
}

pub fn filter(text: &str) -> Result<String, String> {
    subject::check_filter(text).map(|()| text.into()).map_err(|why| format!("the subject {why}"))
}

/// What one flag gives. clap would take a plain `Vec` for several values.
pub type Filters = Vec<String>;

/// Subjects between commas or spaces.
pub fn filters(text: &str) -> Result<Filters, String> {
    text.split(',').flat_map(|part| part.trim().split(' ')).map(filter).collect()
}

/// A regular expression that takes either case, as in `nats`.
pub fn pattern(text: &str) -> Result<Regex, regex::Error> {
    RegexBuilder::new(text).case_insensitive(true).build()
}

/// A count or a sequence. Servers read zero as "all" or "none given", so it is refused.
pub fn positive(text: &str) -> Result<u64, String> {
    let number = units::parse_count(text)?.unsigned_abs();
    if number == 0 { Err("it must be at least 1".into()) } else { Ok(number) }
}

pub fn positive_duration(text: &str) -> Result<Duration, String> {
    let duration = units::parse_duration(text)?;
    if duration.is_zero() { Err("it must be longer than zero".into()) } else { Ok(duration) }
}

/// A place in a stream: a word, a sequence, a time, or a duration before now.
pub fn start(text: &str) -> Result<Start, String> {
    match text.to_lowercase().as_str() {
        "all" | "start" => Ok(Start::All),
        "new" | "next" | "end" => Ok(Start::New),
        "last" => Ok(Start::Last),
        "subject" | "last_per_subject" | "last-per-subject" => Ok(Start::LastPerSubject),
        _ if !text.starts_with(|c: char| c.is_ascii_digit()) => {
            Err("expected all, new, last, subject, a sequence, a time or a duration".into())
        }
        _ if text.bytes().all(|byte| byte.is_ascii_digit()) => positive(text).map(Start::Sequence),
        _ => units::parse_past(text).map(Start::Time),
    }
}

pub fn literal_subject(text: &str) -> Result<String, String> {
    subject::check_literal(text).map(|()| text.into()).map_err(|why| format!("the subject {why}"))
}

pub fn header(text: &str) -> Result<(String, String), String> {
    match text.split_once(':').map(|(name, value)| (name.trim(), value.trim())) {
        Some((name, value)) if !name.is_empty() => Ok((name.into(), value.into())),
        _ => Err(format!("{} is not NAME:VALUE", crate::error::quoted(text))),
    }
}
