//! JSON text to values and back, with integers of any size and decimals digit for digit.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use jaq_json::{Num, Val};
use serde_json::value::RawValue;

use super::{Fault, MAX_DEPTH, MAX_DIGITS, MAX_SIZE, MAX_VALUES, values};
use crate::jobs::publish::json_line::BYTE_ORDER_MARK;

pub fn decode(text: &[u8]) -> Result<Val, Fault> {
    let text = text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text);
    if text.is_empty() {
        return Err("it is empty".into());
    }
    // jaq's parser keeps every digit, but it also takes much that is not JSON.
    serde_json::from_slice::<&RawValue>(text).map_err(|error| error.to_string())?;
    decode_leniently(text)
}

pub fn decode_leniently(text: &[u8]) -> Result<Val, Fault> {
    check_limits(text)?;
    jaq_json::read::parse_single(text).map_err(|error| error.to_string())
}

pub fn check_limits(text: &[u8]) -> Result<(), Fault> {
    if text.len() <= MAX_DIGITS && memchr::memchr2_iter(b'[', b'{', text).count() <= MAX_DEPTH {
        return Ok(());
    }
    let (mut depth, mut values, mut digits, mut is_quoted) = (0usize, 0, 0, false);
    let mut bytes = text.iter();
    while let Some(byte) = bytes.next() {
        digits = if byte.is_ascii_digit() && !is_quoted { digits + 1 } else { 0 };
        match (byte, is_quoted) {
            (b'"', _) => is_quoted = !is_quoted,
            (b'\\', true) => _ = bytes.next(),
            (b'[' | b'{', false) => (depth, values) = (depth + 1, values + 1),
            (b']' | b'}', false) => depth = depth.saturating_sub(1),
            (b',' | b':', false) => values += 1,
            // A comment could hide a quote from this count.
            (b'#', false) => return Err("JSON has no comments".into()),
            _ => {}
        }
        if depth > MAX_DEPTH {
            return Err(super::too_deep());
        } else if values > MAX_VALUES {
            return Err(super::too_many_values());
        } else if digits > MAX_DIGITS {
            return Err(super::too_many_digits());
        }
    }
    Ok(())
}

/// On one line.
pub fn encode(value: &Val) -> Result<Vec<u8>, Fault> {
    let mut out = Vec::with_capacity(128);
    write(&mut out, value, 0).map(|()| out)
}

/// `depth` is how far inside other values it is.
pub fn write(out: &mut Vec<u8>, value: &Val, depth: usize) -> Result<(), Fault> {
    match value {
        Val::Null => out.extend(b"null"),
        Val::Bool(true) => out.extend(b"true"),
        Val::Bool(false) => out.extend(b"false"),
        Val::Num(number) => write_number(out, number)?,
        Val::TStr(text) => write_string(out, &String::from_utf8_lossy(text))?,
        Val::BStr(bytes) => write_string(out, &BASE64_STANDARD.encode(&**bytes))?,
        Val::Arr(_) | Val::Obj(_) if depth == MAX_DEPTH => return Err(super::too_deep()),
        Val::Arr(items) => {
            out.push(b'[');
            for (index, item) in items.iter().enumerate() {
                out.extend((index > 0).then_some(b','));
                write(out, item, depth + 1)?;
            }
            out.push(b']');
        }
        Val::Obj(fields) => {
            out.push(b'{');
            for (index, (key, item)) in fields.iter().enumerate() {
                if !matches!(key, Val::TStr(_)) {
                    return Err("it has an object whose key is not a string".into());
                }
                out.extend((index > 0).then_some(b','));
                write(out, key, depth + 1)?;
                out.push(b':');
                write(out, item, depth + 1)?;
            }
            out.push(b'}');
        }
    }
    if out.len() > MAX_SIZE { Err(super::too_large()) } else { Ok(()) }
}

fn write_number(out: &mut Vec<u8>, number: &Num) -> Result<(), Fault> {
    match number {
        Num::Int(small) => out.extend(itoa::Buffer::new().format(*small).as_bytes()),
        // A filter may spell a number as JSON cannot, such as 01.5.
        Num::Dec(text) if serde_json::from_str::<&RawValue>(text).is_err() => {
            return write_number(out, &Num::from_dec_str(text));
        }
        Num::Float(float) if !float.is_finite() => return write(out, &values::float(*float), 0),
        _ => out.extend(number.to_string().as_bytes()),
    }
    Ok(())
}

fn write_string(out: &mut Vec<u8>, text: &str) -> Result<(), Fault> {
    serde_json::to_writer(out, text).map_err(|error| error.to_string())
}
