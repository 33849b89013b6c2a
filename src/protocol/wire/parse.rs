//! The frames that a client sends.

use serde::Deserialize;

use super::Message;
use crate::protocol::api;

/// Longest control line, as in nats-server.
const MAX_CONTROL_LINE: usize = 4096;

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
    pub auth_token: Option<String>,
    pub user: Option<String>,
    pub pass: Option<String>,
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
    max_payload: impl Fn(&str) -> usize,
) -> Result<Option<(ClientOp<'_>, usize)>, Malformed> {
    let Some(end) = memchr::memchr(b'\n', &input[..input.len().min(MAX_CONTROL_LINE + 16)]) else {
        return if input.len() < MAX_CONTROL_LINE + 16 {
            Ok(None)
        } else {
            Err(Malformed::ControlLine)
        };
    };
    let line = str::from_utf8(&input[..end]).map_err(|_| Malformed::Encoding)?;
    let mut words = words(line);
    let verb = words.next().unwrap_or_default();
    let is = |name: &str| verb.eq_ignore_ascii_case(name);
    if is("PUB") || is("HPUB") {
        let publish = parse_publish(words, is("HPUB"), &input[end + 1..], max_payload)?;
        return Ok(publish.map(|(message, length)| (ClientOp::Publish(message), end + 1 + length)));
    }
    let op = if is("SUB") {
        match [(); 4].map(|()| words.next()) {
            [Some(subject), Some(sid), None, _] => ClientOp::Subscribe { subject, queue: "", sid },
            [Some(subject), Some(queue), Some(sid), None] => {
                ClientOp::Subscribe { subject, queue, sid }
            }
            _ => return Err(Malformed::Arguments),
        }
    } else if is("UNSUB") {
        match [(); 3].map(|()| words.next()) {
            [Some(sid), after, None] => {
                ClientOp::Unsubscribe { sid, after: after.and_then(|n| n.parse().ok()) }
            }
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

/// Only a space, a tab or a carriage return separates. A subject may hold any other blank.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let is_blank = |byte: &u8| matches!(byte, b' ' | b'\t' | b'\r');
    let (bytes, mut at) = (line.as_bytes(), 0);
    std::iter::from_fn(move || {
        while is_blank(bytes.get(at)?) {
            at += 1;
        }
        let start = at;
        while bytes.get(at).is_some_and(|byte| !is_blank(byte)) {
            at += 1;
        }
        line.get(start..at)
    })
}

fn parse_publish<'a>(
    mut words: impl Iterator<Item = &'a str>,
    has_headers: bool,
    rest: &'a [u8],
    max_payload: impl Fn(&str) -> usize,
) -> Result<Option<(Message<'a>, usize)>, Malformed> {
    let arguments = [words.next(), words.next(), words.next(), words.next(), words.next()];
    let (subject, reply, header_size, total) = match (has_headers, arguments) {
        (false, [Some(subject), Some(total), None, ..]) => (subject, "", "0", total),
        (false, [Some(subject), Some(reply), Some(total), None, _]) => (subject, reply, "0", total),
        (true, [Some(subject), Some(headers), Some(total), None, _]) => {
            (subject, "", headers, total)
        }
        (true, [Some(subject), Some(reply), Some(headers), Some(total), None]) => {
            (subject, reply, headers, total)
        }
        _ => return Err(Malformed::Arguments),
    };
    let (Ok(header_size), Ok(total)) = (header_size.parse::<usize>(), total.parse::<usize>())
    else {
        return Err(Malformed::Arguments);
    };
    if header_size > total {
        return Err(Malformed::Arguments);
    }
    if total > max_payload(subject) {
        return Err(Malformed::Payload);
    }
    match rest.get(total..total + 2) {
        None => Ok(None),
        Some(b"\r\n") => {
            let (headers, body) = rest[..total].split_at(header_size);
            Ok(Some((Message { subject, reply, headers, body }, total + 2)))
        }
        Some(_) => Err(Malformed::Operation),
    }
}
