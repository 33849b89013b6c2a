//! Subjects that nats-server keeps for itself. Sending to one on a client's behalf would let that
//! client make API requests and acknowledgements in the server's name.

/// No message on a subject under this passes between the store's owner and anyone else.
pub const OWNER_PREFIX: &str = "$NATSY.";

fn is_routing_subject(subject: &str) -> bool {
    ["_R_.", "_GR_.", "$GR.", OWNER_PREFIX].iter().any(|prefix| subject.starts_with(prefix))
}

/// Whether publishing to `subject` makes a request of JetStream, in any domain.
pub fn is_api_request(subject: &str) -> bool {
    let Some(path) = subject.strip_prefix("$JS.") else { return false };
    let mut tokens = path.split('.');
    match tokens.next() {
        Some("ACK" | "FC" | "SNAPSHOT" | "EVENT") => false,
        first => first == Some("API") || tokens.next() == Some("API"),
    }
}

/// Whether a client may not ask for replies on `subject`.
pub fn is_reserved_reply(subject: &str) -> bool {
    subject.starts_with("$JS.") || is_routing_subject(subject)
}

/// Whether a consumer may not deliver, and a stream may not republish, to `subject`.
pub fn is_reserved_destination(subject: &str) -> bool {
    let Some(path) = subject.strip_prefix("$JS.") else { return is_routing_subject(subject) };
    let mut tokens = path.split('.');
    matches!(tokens.next(), Some("API" | "ACK" | "FC" | "SNAPSHOT" | "EVENT"))
        || tokens.next() == Some("API")
}
