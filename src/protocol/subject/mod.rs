//! Subjects and names: what is valid, and what matches what.

mod transform;
mod tree;

use rand::distr::{Alphanumeric, SampleString};
pub use transform::Transform;
pub use tree::Tree;

use super::scan;

/// Longest subject that natsy sends, in bytes. It leaves room for a reply subject in one 4 KiB control line.
pub const MAX_LENGTH: usize = 3072;
/// Longest subject that a nats-server can store, whatever its `max_control_line`.
pub const MAX_STORED_LENGTH: usize = 65_535;
/// Most tokens in a subject that natsy sends.
pub const MAX_TOKENS: usize = 256;
/// Longest stream or consumer name, as in nats-server.
pub const MAX_NAME_LENGTH: usize = 255;

/// Why a subject or a name is refused. Reads as the end of "the subject ...".
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Invalid {
    #[error("is empty")]
    Empty,
    #[error("is longer than {0} bytes")]
    TooLong(usize),
    #[error("has more than {MAX_TOKENS} tokens")]
    TooDeep,
    #[error("contains {0:?}")]
    Character(char),
    #[error("has an empty token (a dot at either end, or two in a row)")]
    EmptyToken,
    #[error("has `>` before its last token")]
    TailNotLast,
    #[error("has a wildcard, which only subscriptions and filters may use")]
    Wildcard,
}

/// Checks a subject that may hold the wildcards `*` and `>`.
pub fn check_filter(filter: &str) -> Result<(), Invalid> {
    check_within(filter, MAX_LENGTH, MAX_TOKENS, |byte| byte.is_ascii_whitespace() || byte == 0)
}

/// Checks a subject or a filter that a server takes. It can be longer and deeper than one that
/// natsy would send, and can hold wildcards.
pub fn check_stored(subject: &str) -> Result<(), Invalid> {
    check_within(subject, MAX_STORED_LENGTH, usize::MAX, |byte| {
        matches!(byte, b' ' | b'\t' | b'\r' | b'\n')
    })
}

fn check_within(
    filter: &str,
    max_length: usize,
    max_tokens: usize,
    is_forbidden: impl Fn(u8) -> bool,
) -> Result<(), Invalid> {
    if filter.is_empty() {
        return Err(Invalid::Empty);
    }
    if filter.len() > max_length {
        return Err(Invalid::TooLong(max_length));
    }
    if let Some(byte) = filter.bytes().find(|byte| is_forbidden(*byte)) {
        return Err(Invalid::Character(byte.into()));
    }
    let mut after_tail = false;
    for (depth, token) in tokens(filter).enumerate() {
        match token {
            b"" => return Err(Invalid::EmptyToken),
            _ if after_tail => return Err(Invalid::TailNotLast),
            _ if depth == max_tokens => return Err(Invalid::TooDeep),
            _ => after_tail = token == b">",
        }
    }
    Ok(())
}

/// Checks a subject that a message can be published on.
pub fn check_literal(subject: &str) -> Result<(), Invalid> {
    check_filter(subject)?;
    if is_literal(subject) { Ok(()) } else { Err(Invalid::Wildcard) }
}

/// Checks a stream or consumer name, which travels as one token of an API subject.
pub fn check_name(name: &str) -> Result<(), Invalid> {
    if name.is_empty() {
        return Err(Invalid::Empty);
    }
    if name.len() > MAX_NAME_LENGTH {
        return Err(Invalid::TooLong(MAX_NAME_LENGTH));
    }
    let forbidden = |c: &char| c.is_control() || matches!(c, ' ' | '.' | '*' | '>' | '/' | '\\');
    name.chars().find(forbidden).map_or(Ok(()), |c| Err(Invalid::Character(c)))
}

/// Letters and digits, which suit any name or subject.
pub fn random_token(length: usize) -> String {
    Alphanumeric.sample_string(&mut rand::rng(), length)
}

/// A name that no other process will pick.
pub fn unique_id() -> String {
    random_token(22)
}

fn tokens(subject: &str) -> impl Iterator<Item = &[u8]> {
    subject.as_bytes().split(|byte| *byte == b'.')
}

/// The first token, and what follows its dot.
#[inline]
pub fn split_first(subject: &str) -> (&str, Option<&str>) {
    match scan::positions(subject.as_bytes(), b'.').next() {
        Some(dot) => (&subject[..dot], Some(&subject[dot + 1..])),
        None => (subject, None),
    }
}

/// The same as `split('.')`, in a third of the time.
#[inline]
pub fn split(subject: &str) -> impl Iterator<Item = &str> {
    let (mut dots, mut start) = (scan::positions(subject.as_bytes(), b'.'), 0);
    std::iter::from_fn(
        #[inline(always)]
        move || {
            let end = dots.next().unwrap_or(subject.len());
            subject.get(std::mem::replace(&mut start, end + 1)..end)
        },
    )
}

/// True only of a valid subject without wildcards, and of nearly all such. It never stops early,
/// which lets the compiler check many bytes at once.
pub fn is_plain(subject: &str) -> bool {
    let bytes = subject.as_bytes();
    let is_odd = |byte: u8, next: u8| {
        (byte <= b' ') | (byte == b'*') | (byte == b'>') | ((byte == b'.') & (next == b'.'))
    };
    let [first, later @ ..] = bytes else { return false };
    let has_odd =
        bytes.iter().zip(later).fold(false, |any, (byte, next)| any | is_odd(*byte, *next));
    !has_odd
        && !is_odd(b'.', *first)
        && !is_odd(bytes[later.len()], b'.')
        && bytes.len() <= MAX_STORED_LENGTH
}

pub fn is_literal(subject: &str) -> bool {
    tokens(subject).all(|token| token != b"*" && token != b">")
}

/// A warning, if `filter` has what is a wildcard in other tools and plain text here.
pub fn false_wildcard(filter: &str) -> Option<String> {
    let is_false = |token: &&str| *token == "#" || (token.len() > 1 && token.contains(['*', '>']));
    let token = filter.split('.').find(is_false)?;
    Some(format!(
        "In {filter}, {token} is plain text: a wildcard is a whole token, as in a.* or a.>"
    ))
}

/// Whether `filter` selects a message published on `subject`.
pub fn matches(filter: &str, subject: &str) -> bool {
    compare(filter, subject, |wanted, token| wanted == b"*" || wanted == token)
}

/// What comes before a filter's first wildcard, with its dot. A literal filter is all prefix.
pub fn literal_prefix(filter: &str) -> &str {
    let literal = filter.split('.').take_while(|token| !matches!(*token, "*" | ">"));
    &filter[..literal.map(|token| token.len() + 1).sum::<usize>().min(filter.len())]
}

/// Whether any of `filters` selects `subject`. No filter at all selects everything.
pub fn selects(filters: &[String], subject: &str) -> bool {
    filters.is_empty() || filters.iter().any(|filter| matches(filter, subject))
}

/// `filters`, with `>` in place of none.
pub fn spelled_out(filters: &[String]) -> Vec<String> {
    if filters.is_empty() { vec![">".into()] } else { filters.to_vec() }
}

/// The first of `left` that overlaps one of `right`, and that one.
pub fn first_overlap<'a>(left: &'a [String], right: &'a [String]) -> Option<(&'a str, &'a str)> {
    let mut pairs = left.iter().flat_map(|left| right.iter().map(move |right| (&**left, &**right)));
    pairs.find(|(left, right)| overlap(left, right))
}

/// Whether `wide` selects everything that `narrow` does.
pub fn covers(wide: &str, narrow: &str) -> bool {
    compare(wide, narrow, |wanted, token| token != b">" && (wanted == b"*" || wanted == token))
}

/// What `filter` selects that is most like `subject`: its wildcards take the subject's tokens.
pub fn fitted(subject: &str, filter: &str) -> String {
    let mut own = subject.split('.');
    let tokens = filter.split('.').map(|wanted| match (wanted, own.next()) {
        ("*", Some(token)) => token.into(),
        (">", Some(token)) => [token].into_iter().chain(&mut own).collect::<Vec<_>>().join("."),
        _ => wanted.to_owned(),
    });
    tokens.collect::<Vec<_>>().join(".")
}

fn compare(filter: &str, subject: &str, accepts: impl Fn(&[u8], &[u8]) -> bool) -> bool {
    let mut rest = tokens(subject);
    for wanted in tokens(filter) {
        match rest.next() {
            Some(_) if wanted == b">" => return true,
            Some(token) if accepts(wanted, token) => {}
            _ => return false,
        }
    }
    rest.next().is_none()
}

/// Whether some subject matches both filters.
pub fn overlap(left: &str, right: &str) -> bool {
    let (mut left, mut right) = (tokens(left), tokens(right));
    loop {
        match (left.next(), right.next()) {
            (None, None) | (Some(b">"), Some(_)) | (Some(_), Some(b">")) => return true,
            (Some(a), Some(b)) if a == b || a == b"*" || b == b"*" => {}
            _ => return false,
        }
    }
}

#[cfg(test)]
mod tests;
