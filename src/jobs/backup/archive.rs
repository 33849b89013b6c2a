//! The file that a local stream is backed up to.
//!
//! Each line is eight hex digits of CRC-32, a space, and the JSON that they cover. The first
//! describes the stream and its consumers, one follows for each message, and the last counts them.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::error::{Error, Result};
use crate::protocol::api::Time;
use crate::protocol::message::{Headers, Message, Stored};
use crate::protocol::wire::headers::Builder;

/// Version 2 adds `headers_base64`, which a reader of version 1 would drop without a word.
const VERSION: u64 = 2;
/// Room for the largest message that a broker can be set to allow, with each byte escaped.
const MAX_LINE: u64 = 7 * (64 << 20);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Line {
    Stream(Value),
    Message {
        seq: u64,
        time: Time,
        subject: String,
        headers: Vec<(String, String)>,
        /// The whole block, when `headers` does not give it byte for byte.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        headers_base64: Option<String>,
        data: String,
    },
    End {
        messages: u64,
    },
}

fn write(out: &mut impl Write, line: &Line) -> io::Result<()> {
    let json = serde_json::to_string(line)?;
    writeln!(out, "{:08x} {json}", crc32fast::hash(json.as_bytes()))
}

pub fn write_start(out: &mut impl Write, mut description: Value) -> io::Result<()> {
    description["version"] = VERSION.into();
    write(out, &Line::Stream(description))
}

pub fn write_message(out: &mut impl Write, message: Message, stored: &Stored) -> io::Result<()> {
    let (Message { subject, headers, data, .. }, Stored { seq, time, .. }) = (message, stored);
    let fields: Vec<(String, String)> =
        headers.fields().map(|(name, value)| (name.into(), value.into())).collect();
    let is_exact = Headers::from_fields(fields.iter().cloned()).is_ok_and(|it| it == headers);
    let line = Line::Message {
        seq: *seq,
        time: *time,
        subject: subject.to_string(),
        headers: if is_exact { fields } else { Vec::new() },
        headers_base64: (!is_exact).then(|| BASE64_STANDARD.encode(headers.block())),
        data: BASE64_STANDARD.encode(data),
    };
    write(out, &line)
}

pub fn write_end(out: &mut impl Write, messages: u64) -> io::Result<()> {
    write(out, &Line::End { messages }).and_then(|()| out.flush())
}

pub struct Archive {
    file: BufReader<File>,
    path: PathBuf,
    lines: u64,
    last_seq: u64,
}

impl Archive {
    /// Gives the stream's description too.
    pub fn open(path: &Path) -> Result<(Self, Value)> {
        let file = File::open(path)
            .map_err(|error| Error::usage(format!("cannot read {}: {error}", path.display())))?;
        let mut archive =
            Self { file: BufReader::new(file), path: path.into(), lines: 0, last_seq: 0 };
        match archive.line()? {
            Line::Stream(description) if (1..=VERSION).any(|it| description["version"] == it) => {
                Ok((archive, description))
            }
            Line::Stream(_) => {
                Err(Error::usage(format!("{} was written by a newer natsy", path.display())))
            }
            _ => Err(archive.damage("it does not describe a stream")),
        }
    }

    /// The next message with its sequence and time, or `None` once all are accounted for.
    pub fn next_message(&mut self) -> Result<Option<Message>> {
        match self.line()? {
            Line::Message { seq, time, subject, headers, headers_base64, data }
                if seq > self.last_seq =>
            {
                let decode =
                    |text| BASE64_STANDARD.decode(text).map_err(|error| self.damage(error));
                let headers = match headers_base64 {
                    Some(block) => Headers::from_block(decode(block)?),
                    None => {
                        // Not `from_fields`: version 1 listed fields that no check would pass.
                        let lines = headers
                            .iter()
                            .fold(Builder::new(), |it, (name, value)| it.with(name, value));
                        Headers::from_block(lines.finish())
                    }
                };
                let stored = Some(Stored { stream: String::new(), seq, time, delivery: None });
                let message = Message { headers, stored, ..Message::new(subject, decode(data)?) };
                self.last_seq = seq;
                Ok(Some(message))
            }
            Line::End { messages } if messages == self.lines - 2 => Ok(None),
            _ => Err(self.damage("lines are missing or out of order")),
        }
    }

    fn line(&mut self) -> Result<Line> {
        let mut line = Vec::new();
        self.lines += 1;
        let read = (&mut self.file).take(MAX_LINE).read_until(b'\n', &mut line);
        read.map_err(|error| self.damage(error))?;
        let (sum, json) = line
            .trim_ascii_end()
            .split_at_checked(9)
            .ok_or_else(|| self.damage("it is cut short"))?;
        if sum != format!("{:08x} ", crc32fast::hash(json)).as_bytes() {
            return Err(self.damage("the checksum does not match"));
        }
        serde_json::from_slice(json).map_err(|error| self.damage(error))
    }

    fn damage(&self, why: impl std::fmt::Display) -> Error {
        Error::usage(format!("{} is damaged at line {}: {why}", self.path.display(), self.lines))
    }
}
