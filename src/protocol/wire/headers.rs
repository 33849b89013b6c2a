//! Header blocks: `NATS/1.0`, an optional status, `Name: value` lines, and a blank line.
//!
//! Servers pass a block on without checking it, so these functions take any bytes.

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

/// The first value of `name`, which is case-sensitive.
pub fn get<'a>(block: &'a [u8], name: &str) -> Option<&'a [u8]> {
    fields(block).find(|(found, _)| *found == name.as_bytes()).map(|(_, value)| value)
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

    /// Starts from the lines of `block` whose names pass `keep`.
    pub fn from_block(block: &[u8], keep: impl Fn(&[u8]) -> bool) -> Self {
        let mut builder = Self::new();
        for line in lines(block).filter(|line| split(line).is_none_or(|(name, _)| keep(name))) {
            builder.0.extend_from_slice(line);
            builder.0.extend_from_slice(b"\r\n");
        }
        builder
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
