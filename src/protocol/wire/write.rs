//! The frames that a server sends.

use super::Message;

/// Appends `message` as it is delivered to the subscription `sid`.
pub fn write_message(out: &mut Vec<u8>, sid: &str, message: &Message) {
    let Message { subject, reply, headers, body } = *message;
    let mut number = itoa::Buffer::new();
    if headers.is_empty() {
        out.extend_from_slice(b"MSG ");
    } else {
        out.extend_from_slice(b"HMSG ");
    }
    let mut write_word = |word: &str| {
        out.extend_from_slice(word.as_bytes());
        out.push(b' ');
    };
    write_word(subject);
    write_word(sid);
    if !reply.is_empty() {
        write_word(reply);
    }
    if !headers.is_empty() {
        write_word(number.format(headers.len()));
    }
    out.extend_from_slice(number.format(headers.len() + body.len()).as_bytes());
    out.extend_from_slice(b"\r\n");
    // One step of growth, so that a large body is not followed by a doubling for its line end.
    out.reserve(headers.len() + body.len() + 2);
    if !headers.is_empty() {
        out.extend_from_slice(headers);
    }
    out.extend_from_slice(body);
    out.extend_from_slice(b"\r\n");
}

pub fn write_error(out: &mut Vec<u8>, text: &str) {
    out.extend_from_slice(format!("-ERR '{text}'\r\n").as_bytes());
}
