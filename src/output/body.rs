//! Bodies as they are shown: decoded, or as hex if they are binary.

use std::fmt::Write;

use bytes::Bytes;

use super::terminal::escape_lines;
use super::units;
use crate::protocol::message::Message;

pub const CONTENT_TYPE: &str = "Content-Type";
pub const CONTENT_ENCODING: &str = "Content-Encoding";
const VIEW_ROWS: usize = 4;
const ROW_BYTES: usize = 16;

/// What a body was decoded to, or one result of its filter.
pub struct Body {
    pub data: Bytes,
    pub kind: BodyKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BodyKind {
    /// At most decompressed.
    Bytes,
    Text,
    /// On one line.
    Json,
}

impl Body {
    /// A line of JSON that has this body under `key`: as a value if it is JSON, and otherwise as
    /// `write` puts it. `write` must put another key first.
    pub fn in_json(&self, key: &str, write: impl FnOnce(Bytes) -> String) -> String {
        if self.kind != BodyKind::Json {
            return write(self.data.clone());
        }
        // Spliced in as text, since serde_json's values would round a large number.
        let value = String::from_utf8_lossy(&self.data);
        write(Bytes::new()).replacen(&format!(",\"{key}\":\"\""), &format!(",\"{key}\":{value}"), 1)
    }

    /// `message` as a line of JSON with this body, and with headers that are true of it, since the
    /// line may be published again.
    pub fn in_message(&self, message: &Message, write: impl FnOnce(&Message) -> String) -> String {
        let mut headers = message.headers.clone();
        headers.remove(|name| name.eq_ignore_ascii_case(CONTENT_ENCODING));
        let is_type = |name: &str| name.eq_ignore_ascii_case(CONTENT_TYPE);
        if self.kind != BodyKind::Bytes && headers.fields().any(|(name, _)| is_type(&name)) {
            let is_json = self.kind == BodyKind::Json && !self.data.starts_with(b"\"");
            headers.remove(is_type);
            headers.push(CONTENT_TYPE, if is_json { "application/json" } else { "text/plain" });
        }
        self.in_json("data", |data| write(&Message { data, headers, ..message.clone() }))
    }
}

pub fn hex(bytes: &[u8]) -> String {
    let digits = bytes.iter().flat_map(|byte| [byte >> 4, byte & 15]);
    digits.filter_map(|digit| char::from_digit(digit.into(), 16)).collect()
}

/// Text has no control characters but those that lay it out or colour it.
pub(super) fn is_binary(data: &[u8]) -> bool {
    let is_odd = |byte: &u8| *byte < b' ' && !b"\t\n\r\x07\x0c\x1b".contains(byte);
    data.iter().any(is_odd) || str::from_utf8(data).is_err()
}

/// Text with its control characters escaped, or the start of anything else as hex.
pub(super) fn for_terminal(data: &[u8], offers_decoding: bool) -> String {
    if !is_binary(data) {
        return escape_lines(&String::from_utf8_lossy(data));
    }
    let mut view = String::new();
    for (index, row) in data.chunks(ROW_BYTES).take(VIEW_ROWS).enumerate() {
        let letter = |byte: &u8| if (b' '..=b'~').contains(byte) { char::from(*byte) } else { '.' };
        let (offset, letters) = (index * ROW_BYTES, String::from_iter(row.iter().map(letter)));
        _ = writeln!(view, "{offset:04x}  {:<47}  {letters}", spaced_hex(row));
    }
    let (shown, size) = (VIEW_ROWS * ROW_BYTES, units::size(data.len() as u64));
    let part = if data.len() > shown { format!("{shown} B of ") } else { String::new() };
    let hint =
        if offers_decoding { "; try --decode auto|hex|gzip|msgpack|cbor or --proto" } else { "" };
    view + &format!("(binary, {part}{size}{hint})")
}

/// About `length` characters for a table's cell, not yet escaped.
pub fn preview(data: &[u8], length: usize) -> String {
    match is_binary(data) {
        true => format!("(binary) {}", spaced_hex(&data[..data.len().min(length / 4)])),
        false => String::from_utf8_lossy(&data[..data.len().min(length)]).into(),
    }
}

/// The start of all that one message became, on one line.
pub fn joined(bodies: &[Body], length: usize) -> String {
    let mut line = String::new();
    for (index, body) in bodies.iter().enumerate() {
        line.extend((index > 0).then_some(' '));
        let room = length.saturating_sub(line.len());
        line += &preview(&body.data, room);
        if body.data.len() > room {
            return line + "...";
        }
    }
    line
}

fn spaced_hex(bytes: &[u8]) -> String {
    Vec::from_iter(bytes.chunks(1).map(hex)).join(" ")
}
