//! A NATS client of a few lines, and a `natsy serve` to point it at.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use serde_json::Value;

use crate::support::{Running, World};

pub struct Served {
    pub running: Running,
    pub address: String,
}

impl Served {
    pub fn start(world: &World, flags: &str) -> Self {
        Self::ready(world.spawn(&format!("serve --port 0 {flags}")))
    }

    pub fn ready(running: Running) -> Self {
        running.wait_for_stdout("\n");
        // The line is a URL, or with `--json` an object that begins with one.
        let line = running.stdout();
        let address = line.split_once("://").unwrap().1.split(['"', '\n']).next().unwrap().into();
        Self { running, address }
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Delivery {
    pub subject: String,
    pub sid: String,
    pub reply: String,
    pub headers: String,
    pub body: String,
}

pub struct Socket {
    reader: BufReader<TcpStream>,
    pub info: Value,
    /// What came while it was waiting for something else.
    pub unclaimed: Vec<Delivery>,
}

impl Socket {
    /// Reads the greeting, and says nothing yet.
    pub fn open(address: &str) -> Self {
        let stream = TcpStream::connect(address).unwrap();
        stream.set_nodelay(true).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
        let mut socket =
            Self { reader: BufReader::new(stream), info: Value::Null, unclaimed: Vec::new() };
        socket.info = serde_json::from_str(&socket.line().unwrap()["INFO".len()..]).unwrap();
        socket
    }

    pub fn connect(address: &str) -> Self {
        Self::connect_with(address, &Value::Null)
    }

    /// Attaches to whichever broker has the store, as a natsy command does.
    pub fn as_owner(store: &std::path::Path) -> Self {
        let address: Value =
            serde_json::from_slice(&std::fs::read(store.join("address")).unwrap()).unwrap();
        Self::connect_with(
            address["endpoint"]["address"].as_str().unwrap(),
            &address["endpoint"]["token"],
        )
    }

    fn connect_with(address: &str, token: &Value) -> Self {
        let mut socket = Self::open(address);
        let options = serde_json::json!({"verbose": false, "pedantic": false, "headers": true, "no_responders": true, "auth_token": token});
        socket.write(&format!("CONNECT {options}"));
        socket.write("SUB inbox.answer answer");
        socket
    }

    /// Sends a line, if the server still listens.
    pub fn write(&mut self, line: &str) -> bool {
        self.reader.get_mut().write_all(format!("{line}\r\n").as_bytes()).is_ok()
    }

    /// `None` once the server has closed the connection.
    pub fn line(&mut self) -> Option<String> {
        let mut line = String::new();
        match self.reader.read_line(&mut line) {
            Err(error) if error.kind() == std::io::ErrorKind::WouldBlock => {
                panic!("the server is silent")
            }
            Ok(1..) if line.ends_with('\n') => Some(line.trim_end().into()),
            _ => None,
        }
    }

    pub fn publish(&mut self, subject: &str, reply: &str, fields: &str, body: &str) -> bool {
        let headers =
            if fields.is_empty() { String::new() } else { format!("NATS/1.0\r\n{fields}\r\n\r\n") };
        let sizes = match headers.len() {
            0 => format!("PUB {subject} {reply} {}", body.len()),
            size => format!("HPUB {subject} {reply} {size} {}", size + body.len()),
        };
        self.write(&format!("{sizes}\r\n{headers}{body}"))
    }

    /// The next message, or the next other line.
    fn frame(&mut self) -> Option<Result<Delivery, String>> {
        let line = self.line()?;
        let mut words: Vec<&str> = line.split_whitespace().collect();
        if !words[0].ends_with("MSG") {
            if line == "PING" {
                self.write("PONG");
            }
            return Some(Err(line));
        }
        let total: usize = words.pop()?.parse().unwrap();
        let split = if words[0] == "HMSG" { words.pop()?.parse().unwrap() } else { 0 };
        let mut bytes = vec![0; total + 2];
        self.reader.read_exact(&mut bytes).ok()?;
        let [headers, body] = [&bytes[..split], &bytes[split..total]]
            .map(|part| String::from_utf8_lossy(part).into());
        let [subject, sid, reply] =
            [1, 2, 3].map(|at| words.get(at).copied().unwrap_or_default().into());
        Some(Ok(Delivery { subject, sid, reply, headers, body }))
    }

    pub fn next(&mut self) -> Option<Delivery> {
        loop {
            if let Ok(delivery) = self.frame()? {
                return Some(delivery);
            }
        }
    }

    /// Makes a round trip, and gives the other lines that came before its end.
    pub fn flush(&mut self) -> Vec<String> {
        self.write("PING");
        let mut lines = Vec::new();
        loop {
            match self.frame().expect("a connection") {
                Ok(delivery) => self.unclaimed.push(delivery),
                Err(line) if line == "PONG" => return lines,
                Err(line) => lines.push(line),
            }
        }
    }

    pub fn request(&mut self, subject: &str, fields: &str, body: &str) -> Value {
        self.publish(subject, "inbox.answer", fields, body);
        loop {
            match self.next().expect("an answer") {
                answer if answer.sid == "answer" => {
                    return serde_json::from_str(&answer.body).unwrap_or(answer.headers.into());
                }
                other => self.unclaimed.push(other),
            }
        }
    }
}
