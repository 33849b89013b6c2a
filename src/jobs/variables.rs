//! A message as the environment of a user's command.

use std::collections::BTreeMap;
use std::ffi::OsString;

use crate::protocol::message::Message;

const HEADER_PREFIX: &str = "NATS_HEADER_";

pub fn of_header(name: &str) -> String {
    let name = name.to_ascii_uppercase().replace(|c: char| !c.is_ascii_alphanumeric(), "_");
    format!("{HEADER_PREFIX}{name}")
}

/// Its subject and its headers. Several values for one variable are joined with commas.
pub fn of_message(message: &Message) -> BTreeMap<String, String> {
    let mut variables = BTreeMap::from([("NATS_SUBJECT".to_owned(), message.subject.clone())]);
    for (name, value) in &message.headers {
        // A variable cannot hold a NUL.
        let value = value.replace('\0', "\u{fffd}");
        let entry = variables.entry(of_header(name));
        entry.and_modify(|all| *all += &format!(", {value}")).or_insert(value);
    }
    variables
}

/// The variables of this process that a command would take for its message's headers.
pub fn inherited_headers() -> impl Iterator<Item = OsString> {
    let names = std::env::vars_os().map(|(name, _)| name);
    names.filter(|name| name.as_encoded_bytes().starts_with(HEADER_PREFIX.as_bytes()))
}
