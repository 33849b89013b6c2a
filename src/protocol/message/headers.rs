//! A message's headers, kept as the block of bytes that its publisher sent.
//!
//! Servers do not check a block, so it may hold anything. A change touches only the lines that it
//! is about, and every other byte stays.

use std::borrow::Cow;
use std::collections::HashMap;

use bytes::Bytes;

use crate::protocol::wire::headers::fields;

const VERSION: &[u8] = b"NATS/1.0";
const FIRST_LINE: &[u8] = b"NATS/1.0\r\n";
const NO_FIELDS: &[u8] = b"NATS/1.0\r\n\r\n";

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Headers(Bytes);

/// Why a name and a value cannot be a header line.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum InvalidHeader {
    #[error("is not a header name, which is not empty and has no colon or line break")]
    Name,
    #[error("has a line break in its value")]
    Value,
}

/// What a block's first line says, as in `NATS/1.0 404 No Messages`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Status<'a> {
    pub code: u16,
    pub description: &'a str,
}

impl Headers {
    pub fn from_block(block: impl Into<Bytes>) -> Self {
        Self(block.into())
    }

    /// One line for each name and value, in order.
    pub fn from_fields<N: AsRef<str>>(
        fields: impl IntoIterator<Item = (N, impl AsRef<str>)>,
    ) -> Result<Self, (N, InvalidHeader)> {
        let mut block = FIRST_LINE.to_vec();
        for (name, value) in fields {
            match check(name.as_ref(), value.as_ref()) {
                Ok(()) => write_line(&mut block, name.as_ref(), value.as_ref().as_bytes()),
                Err(why) => return Err((name, why)),
            }
        }
        block.extend_from_slice(b"\r\n");
        Ok(if block == NO_FIELDS { Self::default() } else { Self(block.into()) })
    }

    pub fn block(&self) -> &[u8] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Every name and value, in order. A line without a colon is neither.
    pub fn raw_fields(&self) -> impl Iterator<Item = (&[u8], &[u8])> {
        fields(&self.0)
    }

    /// Like [`Self::raw_fields`], with U+FFFD in place of what is not UTF-8.
    pub fn fields(&self) -> impl Iterator<Item = (Cow<'_, str>, Cow<'_, str>)> {
        let text = String::from_utf8_lossy;
        self.raw_fields().map(move |(name, value)| (text(name), text(value)))
    }

    /// For people: each field as `Name: value`, and any other line but a bare `NATS/1.0` as it is.
    pub fn lines(&self) -> impl Iterator<Item = String> {
        let lines = self.0.split(|byte| *byte == b'\n').map(<[u8]>::trim_ascii_end);
        lines.filter(|line| !line.is_empty() && *line != VERSION).map(|line| {
            let line = String::from_utf8_lossy(line);
            line.split_once(':').map_or(line.to_string(), |(name, value)| {
                format!("{name}: {}", value.trim_ascii_start())
            })
        })
    }

    /// Each name once, in the order of first appearance, with all its values.
    pub fn by_name(&self) -> Vec<(Cow<'_, str>, Vec<Cow<'_, str>>)> {
        let (mut groups, mut indexes) = (Vec::new(), HashMap::new());
        for (name, value) in self.fields() {
            let index = *indexes.entry(name.clone()).or_insert(groups.len());
            if index == groups.len() {
                groups.push((name, Vec::new()));
            }
            groups[index].1.push(value);
        }
        groups
    }

    /// The first value of `name`, if it is text.
    pub fn get(&self, name: &str) -> Option<&str> {
        let (_, value) = self.raw_fields().find(|(found, _)| *found == name.as_bytes())?;
        str::from_utf8(value).ok()
    }

    pub fn status(&self) -> Option<Status<'_>> {
        let line = self.0.strip_prefix(VERSION)?.split(|byte| *byte == b'\n').next()?;
        let line = str::from_utf8(line).ok()?.trim();
        let (code, description) = line.split_once(' ').unwrap_or((line, ""));
        Some(Status { code: code.parse().ok()?, description: description.trim_start() })
    }

    /// Adds a line after the others. A line break in `value` becomes a space.
    pub fn push(&mut self, name: &str, value: impl AsRef<[u8]>) {
        let mut line = [name.as_bytes(), b": ", value.as_ref(), b"\r\n"].concat();
        for byte in &mut line[name.len() + 2..][..value.as_ref().len()] {
            *byte = if matches!(byte, b'\r' | b'\n') { b' ' } else { *byte };
        }
        self.push_lines(&line);
    }

    /// Adds the fields of `other`, in place of any that have the same names.
    pub fn overlay(&mut self, other: &Self) {
        if self.is_empty() {
            return self.clone_from(other);
        }
        let mut lines = Vec::new();
        for (name, value) in other.raw_fields() {
            lines.extend([name, b": ", value, b"\r\n"].concat());
        }
        if !lines.is_empty() {
            self.remove(|name| other.raw_fields().any(|(given, _)| given == name.as_bytes()));
            self.push_lines(&lines);
        }
    }

    fn push_lines(&mut self, lines: &[u8]) {
        // A server finds a header only after a CRLF, which a malformed block may not end in.
        let (start, joint): (&[u8], &[u8]) = match self.block() {
            [] => (FIRST_LINE, b""),
            block if block.ends_with(b"\r\n\r\n") => (&block[..block.len() - 2], b""),
            block if block.ends_with(b"\r\n") => (block, b""),
            block => (block, b"\r\n"),
        };
        // A stream drops all between the version and the first CR, so the version gets its own line.
        let is_run_on = start.starts_with(VERSION) && !start.starts_with(FIRST_LINE);
        let first: &[u8] = if is_run_on { FIRST_LINE } else { b"" };
        self.0 = [first, start, joint, lines, b"\r\n"].concat().into();
    }

    pub fn remove(&mut self, is_unwanted: impl Fn(&str) -> bool) {
        self.rewrite(is_unwanted, |_, _| {});
    }

    /// Puts `prefix` before each name that `is_chosen`.
    pub fn prefix_names(&mut self, prefix: &str, is_chosen: impl Fn(&str) -> bool) {
        self.rewrite(is_chosen, |block, line| block.extend([prefix.as_bytes(), line].concat()));
    }

    fn rewrite(&mut self, is_chosen: impl Fn(&str) -> bool, write: impl Fn(&mut Vec<u8>, &[u8])) {
        let is_chosen = |name: &[u8]| is_chosen(&String::from_utf8_lossy(name));
        if !self.raw_fields().any(|(name, _)| is_chosen(name)) {
            return;
        }
        let mut block = Vec::with_capacity(self.0.len());
        for (number, line) in self.0.split_inclusive(|byte| *byte == b'\n').enumerate() {
            match memchr::memchr(b':', line) {
                Some(colon) if number > 0 && is_chosen(&line[..colon]) => write(&mut block, line),
                _ => block.extend_from_slice(line),
            }
        }
        self.0 = if block == NO_FIELDS { Bytes::new() } else { block.into() };
    }
}

fn check(name: &str, value: &str) -> Result<(), InvalidHeader> {
    if name.is_empty() || name.contains([':', '\r', '\n']) {
        Err(InvalidHeader::Name)
    } else if value.contains(['\r', '\n']) {
        Err(InvalidHeader::Value)
    } else {
        Ok(())
    }
}

fn write_line(block: &mut Vec<u8>, name: &str, value: &[u8]) {
    for part in [name.as_bytes(), b": ", value, b"\r\n"] {
        block.extend_from_slice(part);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_change_leaves_the_other_bytes_alone() {
        let block = b"HTTP/1.1\r\nA:b\r\nno colon\r\nNats-X: 1\r\nName: Jos\xe9\r\n\r\n";
        let mut headers = Headers::from_block(&block[..]);
        headers.prefix_names("Old-", |name| name == "Nats-X");
        headers.remove(|name| name == "A");
        headers.push("Z", "two\nlines");
        let changed =
            b"HTTP/1.1\r\nno colon\r\nOld-Nats-X: 1\r\nName: Jos\xe9\r\nZ: two lines\r\n\r\n";
        assert_eq!(headers.block(), changed);
    }

    proptest! {
        #[test]
        fn a_pushed_header_is_found_in_any_block(block: Vec<u8>) {
            let mut headers = Headers::from_block(block.clone());
            headers.push("Natsy-Test", "v");
            prop_assert_eq!(headers.get("Natsy-Test"), Some("v"));
            prop_assert!(headers.block().starts_with(block.strip_suffix(b"\r\n").unwrap_or(&block)));
        }
    }
}
