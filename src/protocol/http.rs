//! As much of HTTP as a monitoring page needs: one GET or HEAD, and then the connection closes.

use std::time::Duration;

/// The most that is read of a request, and the longest that it may take to come.
pub const LONGEST_REQUEST: u64 = 16 * 1024;
pub const REQUEST_TIME: Duration = Duration::from_secs(3);

/// A request's first line.
pub struct Request(pub String);

impl Request {
    /// Without its query. `None` for any method but GET and HEAD.
    pub fn path(&self) -> Option<&str> {
        let mut words = self.0.split([' ', '?']);
        words.next().filter(|method| ["GET", "HEAD"].contains(method)).and(words.next())
    }

    /// `status` is such as "200 OK".
    pub fn response(&self, status: &str, content_type: &str, body: &str) -> String {
        format!(
            "HTTP/1.1 {status}\r\nContent-Type: {content_type}\r\nContent-Length: {}\r\n\
             Connection: close\r\n\r\n{}",
            body.len(),
            if self.0.starts_with("HEAD ") { "" } else { body }
        )
    }
}
