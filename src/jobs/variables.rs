//! A message as the environment of a user's command.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;

use crate::protocol::message::Message;

const HEADER_PREFIX: &str = "NATS_HEADER_";
/// How many headers were left out for want of room. Unset if none was.
const OMITTED: &str = "NATS_OMITTED_HEADERS";
/// Linux starts no program that has a variable of 128 KiB.
pub const MAX_VARIABLE_SIZE: usize = 120 << 10;
/// All variables together must fit beside the user's own: in 1 MiB on macOS.
const MAX_HEADERS_SIZE: usize = 256 << 10;

pub type Variables = BTreeMap<String, OsString>;

pub fn of_header(name: &str) -> String {
    let name = name.to_ascii_uppercase().replace(|c: char| !c.is_ascii_alphanumeric(), "_");
    format!("{HEADER_PREFIX}{name}")
}

/// A variable holds any byte but NUL, which becomes U+FFFD.
fn value_of(bytes: &[u8]) -> OsString {
    OsString::from_vec(
        bytes.split(|byte| *byte == 0).collect::<Vec<_>>().join("\u{fffd}".as_bytes()),
    )
}

/// Its subject and its headers. Several values for one variable are joined with commas.
pub fn of_message(message: &Message) -> Variables {
    let mut variables = Variables::new();
    for (name, value) in message.headers.raw_fields() {
        let (name, value) = (of_header(&String::from_utf8_lossy(name)), value_of(value));
        variables
            .entry(name)
            .and_modify(|all| all.extend([", ".as_ref(), &*value]))
            .or_insert(value);
    }
    let (count, mut room) = (variables.len(), MAX_HEADERS_SIZE);
    variables.retain(|name, value| {
        let size = name.len() + value.len() + 2 + size_of::<usize>();
        let left = room.checked_sub(size).filter(|_| size <= MAX_VARIABLE_SIZE);
        left.inspect(|left| room = *left).is_some()
    });
    if variables.len() < count {
        variables.insert(OMITTED.into(), (count - variables.len()).to_string().into());
    }
    variables.insert("NATS_SUBJECT".into(), value_of(message.subject.as_bytes()));
    variables
}

/// Adds the `nats` CLI's names. The body is left out if no variable could hold it as it is.
pub fn of_request(request: &Message) -> Variables {
    let mut variables = of_message(request);
    variables.insert("NATS_REQUEST_SUBJECT".into(), value_of(request.subject.as_bytes()));
    if request.data.len() <= MAX_VARIABLE_SIZE && !request.data.contains(&0) {
        variables.insert("NATS_REQUEST_BODY".into(), value_of(&request.data));
    }
    variables
}

/// The variables of this process that a command would take for its message's own.
pub fn inherited_headers() -> impl Iterator<Item = OsString> {
    let names = std::env::vars_os().map(|(name, _)| name);
    names.filter(|name| {
        name.as_encoded_bytes().starts_with(HEADER_PREFIX.as_bytes())
            || name == OMITTED
            || name == "NATS_REQUEST_BODY"
    })
}
