//! The NATS client protocol: frames and headers, as bytes. It does no I/O.

pub mod client_side;
pub mod headers;
mod parse;
#[cfg(test)]
mod tests;
mod write;

pub use parse::{ClientOp, Connect, MAX_CONTROL_LINE, parse};
pub use write::{write_error, write_message};

/// A published message, borrowed from wherever it was read.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Message<'a> {
    pub subject: &'a str,
    /// Empty when no reply is wanted.
    pub reply: &'a str,
    /// The whole header block, or nothing.
    pub headers: &'a [u8],
    pub body: &'a [u8],
}

impl<'a> Message<'a> {
    pub fn new(subject: &'a str, headers: &'a [u8], body: &'a [u8]) -> Self {
        Self { subject, reply: "", headers, body }
    }
}
