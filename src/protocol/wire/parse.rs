//! The frames that a client sends.

use std::ops::Range;

use serde::Deserialize;

use super::Message;
use crate::protocol::{api, scan};

/// Longest control line, as in nats-server.
pub const MAX_CONTROL_LINE: usize = 4096;

#[derive(Debug, PartialEq, Eq)]
pub enum ClientOp<'a> {
    Connect(Box<Connect>),
    Publish(Message<'a>),
    Subscribe {
        subject: &'a str,
        queue: &'a str,
        sid: &'a str,
    },
    Unsubscribe {
        sid: &'a str,
        after: Option<u64>,
    },
    Ping,
    Pong,
    /// A frame that only a server should send, and that nats-server lets pass.
    Ignored,
}

/// A client's options. One that it leaves out has nats-server's default.
#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize)]
pub struct Connect {
    pub verbose: Option<bool>,
    pub pedantic: Option<bool>,
    pub echo: Option<bool>,
    pub headers: Option<bool>,
    pub no_responders: Option<bool>,
    pub name: Option<String>,
    pub lang: Option<String>,
    pub version: Option<String>,
    pub auth_token: Option<String>,
    pub user: Option<String>,
    pub pass: Option<String>,
    pub nkey: Option<String>,
    /// Of the nonce in INFO, by the nkey.
    pub sig: Option<String>,
}

/// Why a connection cannot go on. The texts are nats-server's, which clients compare.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Malformed {
    #[error("Unknown Protocol Operation")]
    Operation,
    #[error("Parser Error")]
    Arguments,
    #[error("Invalid Subject: a control line must be UTF-8")]
    Encoding,
    #[error("maximum control line exceeded")]
    ControlLine,
    #[error("Maximum Payload Violation")]
    Payload,
}

/// Reads the frame at the start of `input` and gives its length, or `None` if more must come first.
/// `max_payload` gives the limit for a message on a subject.
#[inline]
pub fn parse(
    input: &[u8],
    max_control_line: usize,
    max_payload: impl Fn(&str) -> usize,
) -> Result<Option<(ClientOp<'_>, usize)>, Malformed> {
    let start = &input[..input.len().min(max_control_line + 16)];
    let mut words = Words::default();
    let Some(end) = words.split(start) else {
        return if start.len() < max_control_line + 16 {
            Ok(None)
        } else {
            Err(Malformed::ControlLine)
        };
    };
    let line = str::from_utf8(&input[..end]).map_err(|_| Malformed::Encoding)?;
    let (word, count) = (|at: usize| &line[words.places[at].clone()], words.count);
    let is = |name: &str| input[words.places[0].clone()].eq_ignore_ascii_case(name.as_bytes());
    if is("PUB") || is("HPUB") {
        let has_headers = !is("PUB");
        let reply = match count - usize::from(has_headers) {
            3 => "",
            4 => word(2),
            _ => return Err(Malformed::Arguments),
        };
        let size = |at| word(at).parse::<usize>().map_err(|_| Malformed::Arguments);
        let (header_size, total) =
            (if has_headers { size(count - 2)? } else { 0 }, size(count - 1)?);
        let (subject, rest) = (word(1), &input[end + 1..]);
        return match rest.get(total..).and_then(|after| after.first_chunk()) {
            _ if header_size > total => Err(Malformed::Arguments),
            _ if total > max_payload(subject) => Err(Malformed::Payload),
            None => Ok(None),
            Some(b"\r\n") => {
                let (headers, body) = rest[..total].split_at(header_size);
                let message = Message { subject, reply, headers, body };
                Ok(Some((ClientOp::Publish(message), end + 1 + total + 2)))
            }
            Some(_) => Err(Malformed::Operation),
        };
    }
    let op = if is("SUB") {
        match count {
            3 => ClientOp::Subscribe { subject: word(1), queue: "", sid: word(2) },
            4 => ClientOp::Subscribe { subject: word(1), queue: word(2), sid: word(3) },
            _ => return Err(Malformed::Arguments),
        }
    } else if is("UNSUB") {
        match count {
            2 | 3 => ClientOp::Unsubscribe { sid: word(1), after: word(2).parse().ok() },
            _ => return Err(Malformed::Arguments),
        }
    } else if is("PING") {
        ClientOp::Ping
    } else if is("PONG") {
        ClientOp::Pong
    } else if is("+OK") || is("INFO") {
        ClientOp::Ignored
    } else if let Some((_, json)) =
        line.split_at_checked(7).filter(|(verb, _)| verb.eq_ignore_ascii_case("CONNECT"))
    {
        ClientOp::Connect(api::parse_request(json.as_bytes()).map_err(|_| Malformed::Arguments)?)
    } else {
        return Err(Malformed::Operation);
    };
    Ok(Some((op, end + 1)))
}

/// Where the words of a control line are.
#[derive(Default)]
struct Words {
    /// No frame has more. A place past `count` is empty.
    places: [Range<usize>; 5],
    count: usize,
}

impl Words {
    /// Takes in the first line of `input`, and gives where its line feed is. Only a space, a tab or
    /// a carriage return separates. A subject may hold any other blank.
    #[inline]
    fn split(&mut self, input: &[u8]) -> Option<usize> {
        let mut start = 0;
        for at in scan::blanks_and_controls(input) {
            if matches!(input[at], b' ' | b'\t' | b'\r' | b'\n') {
                if at > start {
                    self.places
                        .get_mut(self.count)
                        .into_iter()
                        .for_each(|place| *place = start..at);
                    self.count += 1;
                }
                start = at + 1;
            }
            if input[at] == b'\n' {
                return Some(at);
            }
        }
        None
    }
}
