//! What is done to one body: it is decompressed, decoded, matched and filtered, in that order.

use std::io::Read;
use std::sync::atomic::AtomicBool;

use bytes::Bytes;
use flate2::bufread::{MultiGzDecoder, ZlibDecoder};
use jaq_json::Val;

use super::jq::{Filter, PlainFilter};
use super::protobuf::UnknownFields;
use super::{Fault, Format, MAX_SIZE, Notify, cbor, json, msgpack, values};
use crate::error::quoted;
use crate::output::body::{Body, BodyKind, CONTENT_ENCODING, CONTENT_TYPE, hex};
use crate::protocol::message::{Headers, Subject};

/// Garbage has a new unknown field in each message.
const MAX_NOTED_FIELDS: usize = 20;
/// Each layer costs as much as a whole body.
const MAX_ENCODINGS: usize = 4;

#[derive(Default)]
pub struct Steps {
    /// Whether each message's headers say how it is compressed and what its format is.
    pub follows_headers: bool,
    pub gunzips: bool,
    /// With `follows_headers`, for a message that names no other. Without any, a filter reads JSON.
    pub format: Option<Format>,
    /// What the decoded body must match.
    pub pattern: Option<regex::bytes::Regex>,
    pub filter: Option<String>,
}

impl Steps {
    /// All that there is to do, if that is a plain filter on JSON.
    pub(super) fn as_plain_filter(&self) -> Option<PlainFilter> {
        let is_json = matches!(self.format, None | Some(Format::Json));
        let has_more = self.follows_headers || self.gunzips || self.pattern.is_some();
        PlainFilter::compile(self.filter.as_ref().filter(|_| is_json && !has_more)?)
    }
}

/// As much of a message as decoding needs.
pub(super) struct Input {
    pub subject: Subject,
    pub headers: Headers,
    pub data: Bytes,
    pub seq: Option<u64>,
}

/// The steps with their filter compiled.
pub(super) struct Compiled {
    steps: Steps,
    filter: Option<Filter>,
    notify: Notify,
    noted_fields: UnknownFields,
}

impl Compiled {
    pub fn new(steps: Steps, notify: Notify) -> Result<Self, Fault> {
        let filter = steps.filter.as_deref().map(Filter::compile).transpose()?;
        Ok(Self { steps, filter, notify, noted_fields: UnknownFields::new() })
    }

    /// No bodies means that the message is passed over. A fault completes "the message ...".
    pub fn run(&mut self, input: &Input, is_abandoned: &AtomicBool) -> Result<Vec<Body>, Fault> {
        let (data, format) = self.unwrap(input)?;
        let Some(format) = format.or(self.filter.as_ref().map(|_| Format::Json)) else {
            let is_match = self.steps.pattern.as_ref().is_none_or(|it| it.is_match(&data));
            return Ok(Vec::from_iter(is_match.then_some(Body { data, kind: BodyKind::Bytes })));
        };
        let invalid = |why| format!("does not decode as {}: {why}", format.name());
        let value = self.decode(&format, &data).map_err(invalid)?;
        let shown = || match (&format, &value) {
            (Format::Text | Format::Hex, Val::TStr(text)) => {
                Ok(Body { data: (**text).clone(), kind: BodyKind::Text })
            }
            _ => json::encode(&value)
                .map(|it| Body { data: it.into(), kind: BodyKind::Json })
                .map_err(invalid),
        };
        match (&self.steps.pattern, &self.filter) {
            (Some(pattern), _) if !pattern.is_match(&shown()?.data) => Ok(Vec::new()),
            (_, None) => Ok(vec![shown()?]),
            (_, Some(filter)) => filter
                .run(value, input, is_abandoned, &self.notify)
                .map_err(|why| format!("failed in --jq: {why}")),
        }
    }

    /// The body without its compression, and its format if that is known.
    fn unwrap(&self, input: &Input) -> Result<(Bytes, Option<Format>), Fault> {
        let (mut data, given) = (input.data.clone(), self.steps.format.clone());
        if !self.steps.follows_headers {
            return Ok((if self.steps.gunzips { decompress("gzip", data)? } else { data }, given));
        }
        let values = |wanted: &str| {
            let named =
                input.headers.fields().filter(|(name, _)| name.eq_ignore_ascii_case(wanted));
            Vec::from_iter(named.map(|(_, value)| value.to_ascii_lowercase()))
        };
        let encodings = values(CONTENT_ENCODING).join(",");
        if encodings.split(',').count() > MAX_ENCODINGS {
            return Err(format!("has more than {MAX_ENCODINGS} encodings"));
        }
        for encoding in encodings.rsplit(',') {
            data = decompress(encoding.trim(), data)?;
        }
        let content_type = values(CONTENT_TYPE).into_iter().next().unwrap_or_default();
        let media_type = content_type.split(';').next().unwrap_or_default().trim();
        let subtype = media_type.rsplit(['/', '+']).next().unwrap_or_default();
        let format = match subtype.trim_start_matches("x-") {
            "json" => Some(Format::Json),
            "cbor" => Some(Format::Cbor),
            "msgpack" | "vnd.msgpack" => Some(Format::MessagePack),
            "protobuf" | "proto" | "vnd.google.protobuf" => {
                Some(given.ok_or("is protobuf, which needs --proto and --proto-type")?)
            }
            "gzip" => return Ok((decompress("gzip", data)?, given)),
            _ if media_type.starts_with("text/") => self.filter.as_ref().map(|_| Format::Text),
            _ => given,
        };
        Ok((data, format))
    }

    fn decode(&mut self, format: &Format, data: &[u8]) -> Result<Val, Fault> {
        match format {
            Format::Text => values::text(data),
            Format::Hex => Ok(hex(data).into()),
            Format::Json => json::decode(data),
            Format::MessagePack => msgpack::decode(data),
            Format::Cbor => cbor::decode(data),
            Format::Protobuf(schema) => {
                let mut unknown = UnknownFields::new();
                let value = schema.decode(data, &mut unknown)?;
                for (kind, number) in unknown {
                    if self.noted_fields.len() < MAX_NOTED_FIELDS
                        && self.noted_fields.insert((kind.clone(), number))
                    {
                        (self.notify)(format!(
                            "Leaving out field {number}, which {kind} does not have; the type may be wrong or old"
                        ));
                    }
                }
                Ok(value)
            }
        }
    }
}

fn decompress(encoding: &str, data: Bytes) -> Result<Bytes, Fault> {
    let (mut rest, mut plain, limit) = (&data[..], Vec::new(), MAX_SIZE as u64 + 1);
    let read = match encoding {
        "" | "identity" => return Ok(data),
        "gzip" | "x-gzip" => MultiGzDecoder::new(&mut rest).take(limit).read_to_end(&mut plain),
        "deflate" => ZlibDecoder::new(&mut rest).take(limit).read_to_end(&mut plain),
        _ => {
            return Err(format!(
                "has the {CONTENT_ENCODING} {}, and natsy knows only gzip and deflate",
                quoted(encoding)
            ));
        }
    };
    let why = match read {
        Err(error) => error.to_string(),
        Ok(size) if size > MAX_SIZE => super::too_large(),
        Ok(_) if !rest.is_empty() => "it has more after its end".into(),
        Ok(_) => return Ok(plain.into()),
    };
    Err(format!("does not decode as {encoding}: {why}"))
}
