//! CBOR.

use ciborium_ll::{Decoder, Encoder, Header, simple, tag};
use jaq_json::{Map, Num, Val};
use jiff::Timestamp;
use num_bigint::{BigInt, Sign};

use super::values::{self, Unread, cut_short, inside};
use super::{Fault, MAX_DIGITS};

const TIME_AS_TEXT: u64 = 0;
const TIME_AS_SECONDS: u64 = 1;
/// Only says that what follows is CBOR.
const SELF_DESCRIBED: u64 = 55799;
/// Ends an item that did not begin with its length.
const BREAK: u8 = 0xff;
const LONGEST_HEADER: usize = 9;

pub fn decode(bytes: &[u8]) -> Result<Val, Fault> {
    Unread::whole(bytes, read)
}

fn header(unread: &mut Unread) -> Result<Header, Fault> {
    let first = unread.begin_value()?;
    Decoder::from(&mut unread.bytes).pull().map_err(|error| match error {
        ciborium_ll::Error::Io(error) => cut_short(error),
        ciborium_ll::Error::Syntax(_) => format!("no value begins with the byte {first:02x}"),
    })
}

fn read(unread: &mut Unread, depth: usize) -> Result<Val, Fault> {
    Ok(match header(unread)? {
        Header::Positive(number) => values::integer(number.into()),
        Header::Negative(number) => values::integer(-1 - i128::from(number)),
        Header::Float(float) => values::float(float),
        Header::Simple(simple::FALSE) => false.into(),
        Header::Simple(simple::TRUE) => true.into(),
        Header::Simple(simple::NULL | simple::UNDEFINED) => Val::Null,
        Header::Simple(other) => values::object([("simple", values::integer(other.into()))]),
        Header::Break => return Err("it has an end marker where a value should be".into()),
        start @ Header::Bytes(_) => values::binary(&string(unread, start)?),
        start @ Header::Text(_) => values::text(&string(unread, start)?)?,
        Header::Array(length) => {
            let (mut items, depth) = (Vec::new(), inside(depth)?);
            while has_more(unread, length, items.len()) {
                items.push(read(unread, depth)?);
            }
            Val::Arr(items.into())
        }
        Header::Map(length) => {
            let (mut map, depth) = (Map::default(), inside(depth)?);
            while has_more(unread, length, map.len()) {
                values::insert(&mut map, read(unread, depth)?, read(unread, depth)?)?;
            }
            Val::obj(map)
        }
        Header::Tag(tag @ (tag::BIGPOS | tag::BIGNEG)) => {
            let start @ Header::Bytes(_) = header(unread)? else {
                return Err("it has a big integer that is not made of bytes".into());
            };
            let number = BigInt::from_bytes_be(Sign::Plus, &string(unread, start)?);
            if number.bits() as f64 > MAX_DIGITS as f64 * std::f64::consts::LOG2_10 {
                return Err(super::too_many_digits());
            }
            Val::Num(Num::big_int(if tag == tag::BIGPOS { number } else { -1 - number }))
        }
        Header::Tag(tag) => tagged(tag, read(unread, inside(depth)?)?),
    })
}

fn has_more(unread: &mut Unread, length: Option<usize>, taken: usize) -> bool {
    match (length, unread.bytes) {
        (Some(length), _) => taken < length,
        (None, [BREAK, rest @ ..]) => {
            unread.bytes = rest;
            false
        }
        (None, _) => true,
    }
}

/// Text or bytes, which may come in pieces.
fn string(unread: &mut Unread, start: Header) -> Result<Vec<u8>, Fault> {
    if let Header::Bytes(Some(length)) | Header::Text(Some(length)) = start {
        return unread.take(length).map(Vec::from);
    }
    let mut whole = Vec::new();
    while has_more(unread, None, 0) {
        match (start, header(unread)?) {
            (Header::Bytes(_), Header::Bytes(Some(length)))
            | (Header::Text(_), Header::Text(Some(length))) => whole.extend(unread.take(length)?),
            _ => return Err("it has a string with a piece of another type".into()),
        }
    }
    Ok(whole)
}

fn tagged(tag: u64, value: Val) -> Val {
    let time = match (tag, &value) {
        (SELF_DESCRIBED, _) | (TIME_AS_TEXT, Val::TStr(_)) => return value,
        (TIME_AS_SECONDS, Val::Num(Num::Int(seconds))) => {
            Timestamp::from_second(*seconds as i64).ok()
        }
        // At today's dates, a float's finer digits are only its rounding.
        (TIME_AS_SECONDS, Val::Num(Num::Float(seconds))) => {
            Timestamp::from_microsecond((seconds * 1e6).round() as i64).ok()
        }
        _ => None,
    };
    match time {
        Some(time) => time.to_string().into(),
        None => values::object([("tag", values::integer(tag.into())), ("value", value)]),
    }
}

pub fn encode(out: &mut Vec<u8>, value: &Val) -> Result<(), Fault> {
    match value {
        Val::Null => write(out, Header::Simple(simple::NULL), &[]),
        Val::Bool(false) => write(out, Header::Simple(simple::FALSE), &[]),
        Val::Bool(true) => write(out, Header::Simple(simple::TRUE), &[]),
        Val::Num(Num::Int(integer)) => write_integer(out, &(*integer).into()),
        Val::Num(Num::BigInt(integer)) => write_integer(out, integer),
        Val::Num(Num::Float(float)) => write(out, Header::Float(*float), &[]),
        Val::Num(Num::Dec(text)) => write(out, Header::Float(values::parse_decimal(text)?), &[]),
        Val::TStr(text) => write(out, Header::Text(Some(text.len())), text),
        Val::BStr(bytes) => write(out, Header::Bytes(Some(bytes.len())), bytes),
        Val::Arr(items) => {
            write(out, Header::Array(Some(items.len())), &[]);
            items.iter().try_for_each(|item| encode(out, item))?;
        }
        Val::Obj(fields) => {
            write(out, Header::Map(Some(fields.len())), &[]);
            fields.iter().flat_map(<[_; 2]>::from).try_for_each(|item| encode(out, item))?;
        }
    }
    Ok(())
}

fn write_integer(out: &mut Vec<u8>, integer: &BigInt) {
    let is_negative = integer.sign() == Sign::Minus;
    let stored: BigInt = if is_negative { -1 - integer } else { integer.clone() };
    match u64::try_from(&stored) {
        Ok(small) if is_negative => write(out, Header::Negative(small), &[]),
        Ok(small) => write(out, Header::Positive(small), &[]),
        Err(_) => {
            let (_, bytes) = stored.to_bytes_be();
            write(out, Header::Tag(if is_negative { tag::BIGNEG } else { tag::BIGPOS }), &[]);
            write(out, Header::Bytes(Some(bytes.len())), &bytes);
        }
    }
}

fn write(out: &mut Vec<u8>, header: Header, contents: &[u8]) {
    let mut bytes = [0; LONGEST_HEADER];
    let mut unused = &mut bytes[..];
    Encoder::from(&mut unused).push(header).expect("any header fits");
    let length = LONGEST_HEADER - unused.len();
    out.extend(&bytes[..length]);
    out.extend(contents);
}
