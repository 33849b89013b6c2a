//! `stream.natsy`, the file that natsy 0.1.0 backed a local stream up to. It is read as an archive.
//!
//! Each line is eight hex digits of CRC-32, a space, and the JSON that they cover. The first
//! describes the stream and its consumers, one follows for each message, and the last counts them.

use std::fmt::Display;
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::error::{Error, Result};
use crate::protocol::api::{self, ConsumerPosition, OtherFields, StreamState, Time};
use crate::protocol::archive::{Encoder, SavedConsumer, SavedMessage};
use crate::protocol::wire::headers::Builder;

/// Version 2 has `headers_base64`.
const LAST_VERSION: u64 = 2;
/// Room for the largest message that a broker can be set to allow, with each byte escaped.
const MAX_LINE: u64 = 7 * (64 << 20);

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Line {
    Stream(Value),
    Message {
        seq: u64,
        time: Time,
        subject: String,
        headers: Vec<(String, String)>,
        /// The whole block, when `headers` does not give it byte for byte.
        headers_base64: Option<String>,
        data: String,
    },
    End {
        messages: u64,
    },
}

#[derive(Deserialize)]
struct Start {
    state: StreamState,
    consumers: Vec<Consumer>,
}

#[derive(Deserialize)]
struct Consumer {
    config: OtherFields,
    position: ConsumerPosition,
}

pub struct Converter {
    lines: Lines,
    encoder: Encoder,
}

struct Lines {
    file: BufReader<File>,
    path: PathBuf,
    count: u64,
    bytes: u64,
}

impl Converter {
    /// Gives `{"config", "state"}` of the stream too.
    pub fn open(file: File, path: &Path) -> Result<(Self, Value)> {
        let mut lines = Lines { file: BufReader::new(file), path: path.into(), count: 0, bytes: 0 };
        let Line::Stream(start) = lines.read()? else {
            return Err(lines.damage("it does not describe a stream"));
        };
        if !(1..=LAST_VERSION).any(|version| start["version"] == version) {
            return Err(lines.damage("its version is not known"));
        }
        let description = json!({"config": start["config"], "state": start["state"]});
        let Start { state, consumers } = api::from_value(start).map_err(|it| lines.damage(it))?;
        let mut encoder =
            Encoder::new(&StreamState { consumer_count: consumers.len() as u64, ..state });
        for Consumer { config, position } in consumers {
            let name = config.get("durable_name").and_then(Value::as_str).unwrap_or_default();
            encoder.add_consumer(&SavedConsumer::new(name.into(), config.clone(), position));
        }
        Ok((Self { lines, encoder }, description))
    }

    /// How much of the file has been read.
    pub fn position(&self) -> u64 {
        self.lines.bytes
    }

    /// The next bytes of the archive, or none at its end.
    pub fn next_chunk(&mut self, size: usize) -> Result<Vec<u8>> {
        loop {
            if let Some(chunk) = self.encoder.next_chunk(size) {
                return Ok(chunk.into());
            } else if self.encoder.is_finished() {
                return Ok(Vec::new());
            }
            self.convert_line()?;
        }
    }

    fn convert_line(&mut self) -> Result<()> {
        match self.lines.read()? {
            Line::Message { seq, time: Time(time), subject, headers, headers_base64, data } => {
                let decode =
                    |text| BASE64_STANDARD.decode(text).map_err(|error| self.lines.damage(error));
                let headers = &match headers_base64 {
                    Some(block) => decode(block)?,
                    None => (headers.iter())
                        .fold(Builder::new(), |block, (name, value)| block.with(name, value))
                        .finish(),
                };
                let (subject, body) = (subject.as_bytes(), &decode(data)?);
                self.encoder.add_message(&SavedMessage { seq, time, subject, headers, body });
            }
            Line::End { messages } if messages == self.lines.count - 2 => self.encoder.finish(),
            _ => return Err(self.lines.damage("lines are missing or out of order")),
        }
        Ok(())
    }
}

impl Lines {
    fn read(&mut self) -> Result<Line> {
        let mut line = Vec::new();
        self.count += 1;
        let read = (&mut self.file).take(MAX_LINE).read_until(b'\n', &mut line);
        self.bytes += read.map_err(|error| self.damage(error))? as u64;
        let (sum, json) = line
            .trim_ascii_end()
            .split_at_checked(9)
            .ok_or_else(|| self.damage("it is cut short"))?;
        if sum != format!("{:08x} ", crc32fast::hash(json)).as_bytes() {
            return Err(self.damage("the checksum does not match"));
        }
        serde_json::from_slice(json).map_err(|error| self.damage(error))
    }

    fn damage(&self, why: impl Display) -> Error {
        Error::usage(format!("{} is damaged at line {}: {why}", self.path.display(), self.count))
    }
}
