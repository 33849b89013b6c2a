//! As much of HTTP as a monitoring page needs: one GET or HEAD, and then the connection closes.

use std::time::Duration;

/// The most that is read of a request, and the longest that it may take to come.
pub const LONGEST_REQUEST: u64 = 16 * 1024;
pub const REQUEST_TIME: Duration = Duration::from_secs(3);
/// A scraper that stops reading gives up its place after this long.
pub const RESPONSE_TIME: Duration = Duration::from_secs(30);

/// A request's first line.
pub struct Request(pub String);

impl Request {
    /// Without its query. `None` for any method but GET and HEAD.
    pub fn path(&self) -> Option<&str> {
        let mut words = self.0.split([' ', '?']);
        words.next().filter(|method| ["GET", "HEAD"].contains(method)).and(words.next())
    }

    /// What follows the path's `?`, if anything.
    pub fn query(&self) -> &str {
        let target = self.0.split(' ').nth(1).unwrap_or_default();
        target.split_once('?').map_or("", |(_, query)| query)
    }

    /// The response's head, and what to send after it.
    pub fn response<'a>(
        &self,
        status: u16,
        content_type: &str,
        body: &'a str,
    ) -> (String, &'a str) {
        let reason = match status {
            200 => "OK",
            400 => "Bad Request",
            404 => "Not Found",
            503 => "Service Unavailable",
            _ => "Error",
        };
        let head = format!(
            "HTTP/1.1 {status} {reason}\r\nContent-Type: {content_type}\r\nContent-Length: {}\r\n\
             Connection: close\r\n\r\n",
            body.len(),
        );
        (head, if self.0.starts_with("HEAD ") { "" } else { body })
    }
}
