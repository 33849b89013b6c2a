//! Another program's connection, which sends bytes that no client library would.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;

use super::PATIENCE;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct RawMessage {
    pub subject: Vec<u8>,
    pub headers: Vec<u8>,
    pub body: Vec<u8>,
}

impl RawMessage {
    pub fn new(
        subject: impl AsRef<[u8]>,
        headers: impl AsRef<[u8]>,
        body: impl AsRef<[u8]>,
    ) -> Self {
        let [subject, headers, body] =
            [subject.as_ref(), headers.as_ref(), body.as_ref()].map(Vec::from);
        Self { subject, headers, body }
    }
}

pub struct BareClient(BufReader<TcpStream>);

impl BareClient {
    pub fn connect(address: &str) -> Self {
        let socket = TcpStream::connect(address).unwrap();
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        let mut client = Self(BufReader::new(socket));
        client.send(b"CONNECT {\"headers\":true,\"verbose\":false,\"pedantic\":false}\r\n");
        client
    }

    /// Returns once the server has read it.
    pub fn send(&mut self, bytes: &[u8]) {
        self.0.get_mut().write_all(&[bytes, b"PING\r\n"].concat()).unwrap();
        self.line_starting("PONG");
    }

    pub fn publish(&mut self, RawMessage { subject, headers, body }: &RawMessage) {
        let (verb, sizes) = match headers.len() {
            0 => ("PUB ", format!(" {}\r\n", body.len())),
            size => ("HPUB ", format!(" {size} {}\r\n", size + body.len())),
        };
        self.send(&[verb.as_bytes(), subject, sizes.as_bytes(), headers, body, b"\r\n"].concat());
    }

    pub fn line_starting(&mut self, start: &str) -> String {
        loop {
            let mut line = Vec::new();
            assert_ne!(self.0.read_until(b'\n', &mut line).unwrap(), 0, "the server hung up");
            let line = String::from_utf8_lossy(&line);
            assert!(!line.starts_with("-ERR"), "{line}");
            if line.starts_with(start) {
                return line.trim_end().into();
            }
        }
    }
}
