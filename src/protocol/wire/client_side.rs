//! A client's side of the protocol: reading what a server sends, and writing a publish.
//!
//! A server passes on whatever bytes a publisher gave it as a subject or as headers, so nothing in
//! a message is checked here.

use bytes::{Buf, Bytes, BytesMut};

use crate::protocol::message::{Headers, Message, Subject};

/// An INFO lists every server of a cluster, and is still far shorter.
const MAX_LINE: usize = 1 << 20;

#[derive(Debug, PartialEq)]
pub enum ServerOp {
    /// Its JSON.
    Info(Bytes),
    Message {
        sid: u64,
        message: Message,
    },
    Ping,
    Pong,
    Ok,
    Error(String),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("what it sent is not the NATS protocol")]
pub struct NotNats;

/// Takes the frame at the start of `input`, or gives `None` if more must come first.
pub fn take_server_op(input: &mut BytesMut) -> Result<Option<ServerOp>, NotNats> {
    let Some(end) = memchr::memchr(b'\n', input) else {
        return if input.len() < MAX_LINE { Ok(None) } else { Err(NotNats) };
    };
    let line = input[..end].strip_suffix(b"\r").unwrap_or(&input[..end]);
    let (verb, rest) = line.split_at(line.iter().position(is_blank).unwrap_or(line.len()));
    let is = |name: &str| verb.eq_ignore_ascii_case(name.as_bytes());
    let op = if is("MSG") || is("HMSG") {
        let MessageLine { subject, sid, reply, header_size, size } =
            MessageLine::parse(rest, is("HMSG")).ok_or(NotNats)?;
        match input[end + 1..].get(size..).and_then(|after| after.first_chunk()) {
            None => return Ok(None),
            Some(b"\r\n") => {}
            Some(_) => return Err(NotNats),
        }
        let (subject, reply) = (Subject::from_bytes(subject), reply.map(Subject::from_bytes));
        input.advance(end + 1);
        let mut take = |size| if size == 0 { Bytes::new() } else { input.split_to(size).freeze() };
        let (headers, data) = (Headers::from_block(take(header_size)), take(size - header_size));
        input.advance(2);
        let message = Message { subject, data, headers, reply, stored: None };
        return Ok(Some(ServerOp::Message { sid, message }));
    } else if is("PING") {
        ServerOp::Ping
    } else if is("PONG") {
        ServerOp::Pong
    } else if is("+OK") {
        ServerOp::Ok
    } else if is("INFO") {
        ServerOp::Info(Bytes::copy_from_slice(rest))
    } else if is("-ERR") {
        ServerOp::Error(String::from_utf8_lossy(rest).trim().trim_matches('\'').into())
    } else {
        return Err(NotNats);
    };
    input.advance(end + 1);
    Ok(Some(op))
}

/// All that separates the words of a line. Any other white space can be part of a subject.
fn is_blank(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t')
}

struct MessageLine<'a> {
    subject: &'a [u8],
    sid: u64,
    reply: Option<&'a [u8]>,
    header_size: usize,
    size: usize,
}

impl<'a> MessageLine<'a> {
    fn parse(arguments: &'a [u8], has_headers: bool) -> Option<Self> {
        fn number<T: std::str::FromStr>(word: &[u8]) -> Option<T> {
            str::from_utf8(word).ok()?.parse().ok()
        }
        let mut words = arguments.split(is_blank).filter(|word| !word.is_empty());
        let size = number(words.next_back()?)?;
        let header_size = if has_headers { number(words.next_back()?)? } else { 0 };
        let (subject, sid, reply) = (words.next()?, number(words.next()?)?, words.next());
        let is_valid = header_size <= size && words.next().is_none();
        is_valid.then_some(Self { subject, sid, reply, header_size, size })
    }
}

/// Whether `subject` stays one word of one line.
pub fn is_sendable(subject: &Subject) -> bool {
    !subject.is_empty() && memchr::memchr3(b' ', b'\t', b'\n', subject.as_bytes()).is_none()
}

/// The caller vouches that the message's subjects are [sendable](is_sendable).
pub fn write_publish(out: &mut Vec<u8>, message: &Message) {
    let (headers, mut number) = (message.headers.block(), itoa::Buffer::new());
    out.extend_from_slice(if headers.is_empty() { b"PUB " } else { b"HPUB " });
    for subject in [&message.subject].into_iter().chain(&message.reply) {
        out.extend_from_slice(subject.as_bytes());
        out.push(b' ');
    }
    if !headers.is_empty() {
        out.extend_from_slice(number.format(headers.len()).as_bytes());
        out.push(b' ');
    }
    for part in [number.format(message.size()).as_bytes(), b"\r\n", headers, &message.data, b"\r\n"]
    {
        out.extend_from_slice(part);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn any_message_is_read_whole_however_it_is_cut(
            subject in prop::collection::vec(any::<u8>(), 1..20),
            headers: Vec<u8>,
            data: Vec<u8>,
            cut: prop::sample::Index,
        ) {
            let subject = Subject::from_bytes(&subject);
            prop_assume!(is_sendable(&subject));
            let sizes = format!(" 7 to {} {}\r\n", headers.len(), headers.len() + data.len());
            let frame =
                [b"HMSG ", subject.as_bytes(), sizes.as_bytes(), &headers, &data, b"\r\n"].concat();
            let (first, second) = frame.split_at(cut.index(frame.len()));
            let mut input = BytesMut::from(first);
            prop_assert_eq!(take_server_op(&mut input), Ok(None));
            input.extend_from_slice(second);
            let (headers, reply) = (Headers::from_block(headers), Some("to".into()));
            let message = Message { headers, reply, ..Message::new(subject, data) };
            prop_assert_eq!(take_server_op(&mut input), Ok(Some(ServerOp::Message { sid: 7, message })));
            prop_assert!(input.is_empty());
        }

        #[test]
        fn a_mangled_frame_is_never_half_taken(line in "(H?MSG|-ERR|INFO)( [a0-9]{0,21}){0,6}\r?\n.{0,9}") {
            let mut input = BytesMut::from(line.as_bytes());
            if !matches!(take_server_op(&mut input), Ok(Some(_))) {
                prop_assert_eq!(&input[..], line.as_bytes());
            }
        }
    }
}
