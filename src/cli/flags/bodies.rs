//! The flags that say how bodies are decoded, encoded and printed.

use std::path::PathBuf;
use std::sync::Arc;

use bytes::Bytes;
use clap::ArgGroup;

use super::values;
use crate::error::{Error, Result};
use crate::jobs::body::{Decoder, Encoder, Format, Notify, Schema, Steps};
use crate::output::Ui;
use crate::output::message::MessageFormat;

const HEADING: &str = "Bodies";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Word {
    Auto,
    Json,
    Text,
    Hex,
    Gzip,
    MessagePack,
    Cbor,
}

const DECODINGS: &[(&str, Word)] = &[
    ("auto", Word::Auto),
    ("text", Word::Text),
    ("json", Word::Json),
    ("hex", Word::Hex),
    ("gzip", Word::Gzip),
    ("msgpack", Word::MessagePack),
    ("cbor", Word::Cbor),
];
const ENCODINGS: &[(&str, Word)] = DECODINGS.split_at(2).1;

/// The one format among the words of `flag`, if there is any.
fn format_among(words: &[Word], flag: &str) -> Result<Option<Format>> {
    let mut formats = words.iter().filter_map(|word| match word {
        Word::Auto | Word::Gzip => None,
        Word::Json => Some(Format::Json),
        Word::Text => Some(Format::Text),
        Word::Hex => Some(Format::Hex),
        Word::MessagePack => Some(Format::MessagePack),
        Word::Cbor => Some(Format::Cbor),
    });
    let gzips = words.iter().filter(|word| **word == Word::Gzip).count();
    match (formats.next(), formats.next()) {
        _ if words.len() > 1 && words.contains(&Word::Auto) => {
            Err(Error::usage(format!("{flag} auto goes with no other format")))
        }
        (format, None) if gzips < 2 => Ok(format),
        _ => Err(Error::usage(format!("{flag} takes one format, with or without gzip"))),
    }
}

fn two_formats(flag: &str) -> Error {
    Error::usage(format!("--proto and {flag} name two formats for one body"))
        .hint(format!("of {flag}'s formats, gzip goes with --proto"))
}

#[derive(clap::Args)]
pub struct ProtoFlags {
    /// The bodies are protobuf, by this .proto file or descriptor set
    #[arg(long, value_name = "FILE", help_heading = HEADING)]
    proto: Option<PathBuf>,
    /// Their message type, such as shop.Order
    #[arg(long, value_name = "NAME", requires = "proto", value_parser = values::not_empty, help_heading = HEADING)]
    proto_type: Option<String>,
    /// Look for imports here, before the file's folder and those above it [repeatable]
    #[arg(long, value_name = "DIR", requires = "proto", hide_short_help = true, help_heading = HEADING)]
    proto_path: Vec<PathBuf>,
}

impl ProtoFlags {
    fn load(&self, name: Option<&str>) -> Result<Option<Format>> {
        let schema = self.proto.as_ref().map(|file| Schema::load(file, &self.proto_path, name));
        Ok(schema.transpose()?.map(Format::Protobuf))
    }

    /// The format that `words` name, or else protobuf.
    fn or_named(&self, words: &[Word], flag: &str) -> Result<Option<Format>> {
        match format_among(words, flag)? {
            Some(_) if self.proto.is_some() => Err(two_formats(flag)),
            Some(format) => Ok(Some(format)),
            None => self.load(self.proto_type.as_deref()),
        }
    }
}

/// Other flags can name the group `decoding`, to conflict with these.
#[derive(clap::Args)]
#[command(group = ArgGroup::new("decoder").multiple(true).args(["decode", "proto", "jq"]))]
#[command(group = ArgGroup::new("decoding").multiple(true)
    .args(["decode", "proto", "proto_type", "proto_path", "jq", "skip_undecodable"]))]
pub struct DecodeFlags {
    /// Decode each body; auto goes by Content-Encoding and Content-Type, and gzip,cbor does both
    #[arg(long, value_name = "FORMAT", value_delimiter = ',', value_parser = values::one_of(DECODINGS), help_heading = HEADING)]
    decode: Vec<Word>,
    #[command(flatten)]
    proto: ProtoFlags,
    /// Filter and reshape each body, with $subject, $headers and $seq; no result passes over it
    #[arg(long, value_name = "EXPR", value_parser = values::not_empty, help_heading = HEADING)]
    jq: Option<String>,
    /// Pass over and count the messages that do not decode, or that --jq fails on
    #[arg(long, requires = "decoder", help_heading = HEADING)]
    skip_undecodable: bool,
}

impl DecodeFlags {
    /// Whether a body may become something else before any filter sees it.
    pub fn converts(&self) -> bool {
        !self.decode.is_empty() || self.proto.proto.is_some()
    }

    pub fn is_given(&self) -> bool {
        self.converts() || self.jq.is_some()
    }

    pub fn decoder(&self, ui: &Ui) -> Result<Option<Decoder>> {
        self.start(self.steps()?, notes_to(ui))
    }

    pub fn steps(&self) -> Result<Steps> {
        Ok(self.steps_for(self.proto.or_named(&self.decode, "--decode")?))
    }

    fn steps_for(&self, format: Option<Format>) -> Steps {
        Steps {
            follows_headers: self.decode.contains(&Word::Auto),
            gunzips: self.decode.contains(&Word::Gzip),
            format,
            pattern: None,
            filter: self.jq.clone(),
        }
    }

    /// Nothing, if bodies stay as they are.
    pub fn start(&self, steps: Steps, notify: Notify) -> Result<Option<Decoder>> {
        self.is_given().then(|| Decoder::start(steps, self.skip_undecodable, notify)).transpose()
    }
}

pub fn notes_to(ui: &Ui) -> Notify {
    let ui = ui.clone();
    Arc::new(move |note| ui.relay(note))
}

#[derive(clap::Args)]
pub struct EncodeFlags {
    /// Send JSON as this format, hex digits as bytes, or anything compressed; cbor,gzip does both
    #[arg(long, value_name = "FORMAT", value_delimiter = ',', value_parser = values::one_of(ENCODINGS), help_heading = HEADING)]
    encode: Vec<Word>,
}

impl EncodeFlags {
    pub fn encoder(&self, proto: &ProtoFlags) -> Result<Option<Encoder>> {
        Ok(self.encoder_for(proto.or_named(&self.encode, "--encode")?))
    }

    fn encoder_for(&self, format: Option<Format>) -> Option<Encoder> {
        let gzips = self.encode.contains(&Word::Gzip);
        (gzips || format.is_some()).then_some(Encoder { format, gzips })
    }
}

/// For a request and its replies. `--proto-type` is for whichever of them has no other format.
#[derive(clap::Args)]
pub struct ExchangeFlags {
    #[command(flatten)]
    encode: EncodeFlags,
    #[command(flatten)]
    decode: DecodeFlags,
    /// The replies' message type [default: --proto-type]
    #[arg(long, value_name = "NAME", requires = "proto", value_parser = values::not_empty, help_heading = HEADING)]
    reply_proto_type: Option<String>,
}

impl ExchangeFlags {
    pub fn open(&self, ui: &Ui) -> Result<(Option<Encoder>, Option<Decoder>)> {
        let (proto, reply_type) = (&self.decode.proto, self.reply_proto_type.as_deref());
        let sent = format_among(&self.encode.encode, "--encode")?;
        let received = match (format_among(&self.decode.decode, "--decode")?, reply_type) {
            (Some(_), Some(_)) => return Err(two_formats("--decode")),
            (named, None) => named,
            (None, reply_type) => proto.load(reply_type)?,
        };
        let shared = match (proto.proto_type.as_deref(), reply_type) {
            (None, Some(_)) => None,
            (name, _) => proto.load(name)?,
        };
        if shared.is_some() && sent.is_some() && received.is_some() {
            return Err(Error::usage(
                "--proto-type has no use: the request and the reply both have other formats",
            ));
        }
        let steps = self.decode.steps_for(received.or(shared.clone()));
        Ok((self.encode.encoder_for(sent.or(shared)), self.decode.start(steps, notes_to(ui))?))
    }
}

/// For a command that also has `--raw`.
#[derive(clap::Args)]
pub struct DelimiterFlag {
    /// What follows each --raw body: '' for nothing, or text with \0, \n, \r, \t and \\
    #[arg(long, value_name = "TEXT", requires = "raw", allow_hyphen_values = true, value_parser = delimiter, help_heading = HEADING)]
    delimiter: Option<Bytes>,
}

impl DelimiterFlag {
    pub fn format(&self, ui: &Ui, raw: bool) -> Result<MessageFormat> {
        self.format_or(ui, raw, "\n")
    }

    pub fn format_or(&self, ui: &Ui, raw: bool, default: &'static str) -> Result<MessageFormat> {
        if self.delimiter.is_some() && ui.is_json() {
            return Err(Error::usage("--delimiter does not go with --json, which prints lines"));
        }
        Ok(MessageFormat::new(ui, raw).for_bodies(self.delimiter.clone().unwrap_or(default.into())))
    }
}

fn delimiter(text: &str) -> Result<Bytes, &'static str> {
    let (mut bytes, mut typed) = (Vec::new(), text.bytes());
    while let Some(byte) = typed.next() {
        bytes.push(match (byte == b'\\').then(|| typed.next()) {
            None => byte,
            Some(Some(b'0')) => 0,
            Some(Some(b'n')) => b'\n',
            Some(Some(b'r')) => b'\r',
            Some(Some(b't')) => b'\t',
            Some(Some(b'\\')) => b'\\',
            Some(_) => return Err(r"a backslash must begin \0, \n, \r, \t or \\"),
        });
    }
    Ok(bytes.into())
}
