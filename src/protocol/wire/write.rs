//! The frames that a server sends.

use super::Message;

/// Appends `message` as it is delivered to the subscription `sid`.
pub fn write_message(out: &mut Vec<u8>, sid: &str, message: &Message) {
    let Message { subject, reply, headers, body } = *message;
    let mut number = itoa::Buffer::new();
    out.reserve(subject.len() + sid.len() + reply.len() + headers.len() + body.len() + 32);
    out.extend_from_slice(if headers.is_empty() { b"MSG " } else { b"HMSG " });
    for field in [subject, sid, reply] {
        if !field.is_empty() {
            out.extend_from_slice(field.as_bytes());
            out.push(b' ');
        }
    }
    if !headers.is_empty() {
        out.extend_from_slice(number.format(headers.len()).as_bytes());
        out.push(b' ');
    }
    out.extend_from_slice(number.format(headers.len() + body.len()).as_bytes());
    out.extend_from_slice(b"\r\n");
    out.extend_from_slice(headers);
    out.extend_from_slice(body);
    out.extend_from_slice(b"\r\n");
}

pub fn write_error(out: &mut Vec<u8>, text: &str) {
    out.extend_from_slice(format!("-ERR '{text}'\r\n").as_bytes());
}
