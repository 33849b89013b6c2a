//! Header blocks: `NATS/1.0`, an optional status, `Name: value` lines, and a blank line.
//!
//! Servers pass a block on without checking it, so these functions take any bytes.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::Write;

const VERSION: &[u8] = b"NATS/1.0";

/// The lines after the first, without their endings.
fn lines(block: &[u8]) -> impl Iterator<Item = &[u8]> {
    let lines = block.split(|byte| *byte == b'\n').skip(1);
    lines.map(|line| line.strip_suffix(b"\r").unwrap_or(line)).filter(|line| !line.is_empty())
}

fn split(line: &[u8]) -> Option<(&[u8], &[u8])> {
    let colon = memchr::memchr(b':', line)?;
    Some((&line[..colon], line[colon + 1..].trim_ascii_start()))
}

/// Every name and value, in order.
pub fn fields(block: &[u8]) -> impl Iterator<Item = (&[u8], &[u8])> {
    lines(block).filter_map(split)
}

/// The lines as nats-server finds them, each with its ending: only CRLF ends one.
fn strict_lines(mut rest: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let end = memchr::memchr_iter(b'\n', rest).find(|at| rest[..*at].ends_with(b"\r"));
        rest.split_off(..end.map_or(rest.len(), |at| at + 1)).filter(|line| !line.is_empty())
    })
}

/// The names and values that nats-server acts on, in order.
pub fn strict_fields(block: &[u8]) -> impl Iterator<Item = (&[u8], &[u8])> {
    strict_lines(block).skip(1).filter_map(|line| {
        let line = line.strip_suffix(b"\r\n").unwrap_or(line);
        let (name, value) = line.split_at(memchr::memchr(b':', line)?);
        let spaces = value[1..].iter().take_while(|byte| **byte == b' ').count();
        Some((name, &value[1 + spaces..]))
    })
}

/// The first value of `name`, which is case-sensitive, as nats-server finds it.
pub fn get<'a>(block: &'a [u8], name: &str) -> Option<&'a [u8]> {
    strict_fields(block).find(|(found, _)| *found == name.as_bytes()).map(|(_, value)| value)
}

/// A block that has been edited down to no fields is no block.
fn unless_empty(block: Vec<u8>) -> Cow<'static, [u8]> {
    if block.len() > VERSION.len() + 4 { block.into() } else { Vec::new().into() }
}

/// The block less the lines that `is_dropped` picks. Every other byte stays as it is.
pub fn without(block: &[u8], is_dropped: impl Fn(&[u8]) -> bool) -> Cow<'_, [u8]> {
    let is_kept =
        |(at, line): &(usize, &[u8])| *at == 0 || !line.ends_with(b"\r\n") || !is_dropped(line);
    if strict_lines(block).enumerate().all(|line| is_kept(&line)) {
        return block.into();
    }
    unless_empty(
        strict_lines(block)
            .enumerate()
            .filter(is_kept)
            .flat_map(|(_, line)| line)
            .copied()
            .collect(),
    )
}

/// The block less the status on its first line.
pub fn without_status(block: &[u8]) -> Cow<'_, [u8]> {
    match memchr::memchr(b'\r', block) {
        Some(end) if end > VERSION.len() && block.starts_with(VERSION) => {
            unless_empty([VERSION, &block[end..]].concat())
        }
        _ => block.into(),
    }
}

/// The block with another value for `name`, in the same place.
pub fn replacing(block: &[u8], name: &str, value: &str) -> Vec<u8> {
    let (start, new) = (format!("{name}:"), format!("{name}: {value}\r\n"));
    let lines = strict_lines(block)
        .map(|line| if line.starts_with(start.as_bytes()) { new.as_bytes() } else { line });
    lines.flatten().copied().collect()
}

/// A block being written.
pub struct Builder(Vec<u8>);

impl Builder {
    pub fn new() -> Self {
        Self([VERSION, b"\r\n"].concat())
    }

    /// Starts a status message, such as "404 No Messages".
    pub fn status(status: &str) -> Self {
        Self([VERSION, b" ", status.as_bytes(), b"\r\n"].concat())
    }

    /// Goes on from `block`. As in nats-server, its last two bytes are taken for its blank line,
    /// and the rest stays as it is, well-formed or not.
    pub fn extending(block: &[u8]) -> Self {
        if block.len() > 2 { Self(block[..block.len() - 2].into()) } else { Self::new() }
    }

    /// Adds a line. The caller vouches that neither part holds a line break.
    pub fn with(mut self, name: &str, value: impl Display) -> Self {
        // Writing to a vector cannot fail.
        let _ = write!(self.0, "{name}: {value}\r\n");
        self
    }

    /// The block, or nothing if it has neither a status nor a field.
    pub fn finish(mut self) -> Vec<u8> {
        if self.0.len() == VERSION.len() + 2 {
            return Vec::new();
        }
        self.0.extend_from_slice(b"\r\n");
        self.0
    }
}
