//! What has gone wrong on a connection.

use std::collections::HashMap;

use async_nats::ServerAddr;

use super::library_round_trip::PROBE_TOKEN;

#[derive(Default)]
pub struct Health {
    pub lost: bool,
    /// A subscription has overflowed, here or in the server.
    pub dropped: bool,
    /// The server's words for the first thing that it refused, other than a request.
    pub refusal: Option<String>,
    /// The cluster's other servers, as known when the connection was lost.
    pub peers: Vec<ServerAddr>,
    /// How many requests on each subject await their answer.
    requests: HashMap<String, usize>,
    /// The refusals of requests, by subject. Each fails its own request and nothing else.
    denied: HashMap<String, String>,
}

impl Health {
    /// Takes the text of a `-ERR`.
    pub(super) fn record_error(&mut self, text: String) {
        let lower = text.to_lowercase();
        let denied = text.strip_prefix("Permissions Violation for Publish to \"");
        let denied = denied.and_then(|rest| rest.strip_suffix('"'));
        if let Some(subject) = denied.filter(|subject| self.requests.contains_key(*subject)) {
            self.denied.insert(subject.into(), text.clone());
        } else if text.contains(PROBE_TOKEN) || lower.starts_with("stale connection") {
            // The probe is ours. A stale connection closes next, and a new one may well work.
        } else if lower.starts_with("slow consumer") {
            self.dropped = true;
        } else {
            self.refusal.get_or_insert(text);
        }
    }

    pub fn await_answer(&mut self, subject: &str) {
        *self.requests.entry(subject.into()).or_default() += 1;
    }

    pub fn take_answer(&mut self, subject: &str) {
        match self.requests.get_mut(subject) {
            Some(count @ 2..) => *count -= 1,
            _ => drop(self.requests.remove(subject)),
        }
    }

    pub fn denial(&self, subject: &str) -> Option<&str> {
        self.denied.get(subject).map(String::as_str)
    }
}
