//! Turns what the user typed into the body to send, with the headers that name its format.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;

use super::{Fault, Format, cbor, json, msgpack};
use crate::error::{Error, Result};
use crate::output::body::{CONTENT_ENCODING, CONTENT_TYPE};
use crate::protocol::message::Message;

pub struct Encoder {
    pub format: Option<Format>,
    pub gzips: bool,
}

impl Encoder {
    pub fn encode(&self, message: &mut Message) -> Result<()> {
        if let Some(format) = &self.format {
            let data = encode(format, &message.data);
            let refusal =
                |why| Error::usage(format!("cannot send the body as {}: {why}", format.name()));
            message.data = data.map_err(refusal)?.into();
        }
        if self.gzips {
            let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
            let data = gzip.write_all(&message.data).and_then(|()| gzip.finish());
            message.data = data.map_err(|error| Error::failed(error.to_string()))?.into();
        }
        Ok(())
    }

    /// What `--decode auto` goes by.
    pub fn headers(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let content_type = self.format.as_ref().and_then(|format| match format {
            Format::Text | Format::Hex => None,
            Format::Json => Some("application/json"),
            Format::MessagePack => Some("application/msgpack"),
            Format::Cbor => Some("application/cbor"),
            Format::Protobuf(_) => Some("application/protobuf"),
        });
        let encoding = self.gzips.then_some((CONTENT_ENCODING, "gzip"));
        content_type.map(|it| (CONTENT_TYPE, it)).into_iter().chain(encoding)
    }
}

fn encode(format: &Format, typed: &[u8]) -> Result<Vec<u8>, Fault> {
    let value = || json::decode(typed).map_err(|why| format!("it is not valid JSON: {why}"));
    let mut out = Vec::new();
    match format {
        Format::Text => Ok(typed.into()),
        Format::Hex => from_hex(typed),
        Format::Json => json::encode(&json::decode(typed)?),
        Format::MessagePack => msgpack::encode(&mut out, &value()?).map(|()| out),
        Format::Cbor => cbor::encode(&mut out, &value()?).map(|()| out),
        Format::Protobuf(schema) => schema.encode(&value()?),
    }
}

fn from_hex(typed: &[u8]) -> Result<Vec<u8>, Fault> {
    let digits = typed.iter().filter(|byte| !byte.is_ascii_whitespace());
    let digits: Option<Vec<u8>> =
        digits.map(|byte| Some(char::from(*byte).to_digit(16)? as u8)).collect();
    match digits.ok_or("it has something other than hex digits and spaces")?.as_chunks() {
        (pairs, []) => Ok(pairs.iter().map(|[high, low]| high << 4 | low).collect()),
        _ => Err("it has an odd number of digits".into()),
    }
}
