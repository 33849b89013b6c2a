//! Makes other people's text harmless to a terminal.

use std::io::{self, IsTerminal};

use crate::protocol::escape::{escape_except, is_unsafe};

/// For text that must stay on one line.
pub fn escape(text: &str) -> String {
    escape_except(text, &[])
}

pub fn escape_lines(text: &str) -> String {
    escape_except(text, &['\n', '\t'])
}

/// JSON already escapes the ASCII controls; this does the rest, in JSON's own notation.
pub fn escape_json(json: &str) -> String {
    let mut escaped = String::with_capacity(json.len());
    for c in json.chars() {
        if is_unsafe(c) && c != '\n' {
            escaped += &format!("\\u{:04x}", u32::from(c));
        } else {
            escaped.push(c);
        }
    }
    escaped
}

pub fn stdout_has_colour() -> bool {
    io::stdout().is_terminal()
        && anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
}
