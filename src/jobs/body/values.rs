//! What the binary formats share: their limits, and a JSON form for each thing that JSON lacks.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use jaq_json::{Map, Num, Val};

use super::{Fault, MAX_DEPTH, MAX_VALUES, json};
use crate::error::quoted;
use crate::output::units;

/// A key inside a key is escaped again, which doubles its size at each level.
const MAX_CONVERTED_KEY: usize = 1024;

/// What is left of a body.
pub struct Unread<'a> {
    pub bytes: &'a [u8],
    values: usize,
}

impl<'a> Unread<'a> {
    /// Reads the one value that `bytes` must be.
    pub fn whole(
        bytes: &'a [u8],
        read: impl FnOnce(&mut Self, usize) -> Result<Val, Fault>,
    ) -> Result<Val, Fault> {
        let mut unread = Self { bytes, values: 0 };
        let value = read(&mut unread, 0)?;
        match unread.bytes.len() as u64 {
            0 => Ok(value),
            left => Err(format!("it has {} after its value", units::counted(left, "byte"))),
        }
    }

    /// Counts a value, and gives its first byte.
    pub fn begin_value(&mut self) -> Result<u8, Fault> {
        self.values += 1;
        if self.values > MAX_VALUES {
            return Err(super::too_many_values());
        }
        self.bytes.first().copied().ok_or_else(|| cut_short(()))
    }

    pub fn take(&mut self, length: usize) -> Result<&'a [u8], Fault> {
        self.bytes.split_off(..length).ok_or_else(|| cut_short(()))
    }
}

pub fn cut_short<E>(_: E) -> Fault {
    "it ends too soon".into()
}

/// The depth of what is inside a container.
pub fn inside(depth: usize) -> Result<usize, Fault> {
    if depth < MAX_DEPTH { Ok(depth + 1) } else { Err(super::too_deep()) }
}

pub fn integer(integer: i128) -> Val {
    Val::Num(Num::from_integral(integer))
}

/// The three special values have the names that protobuf's JSON gives them.
pub fn float(float: f64) -> Val {
    match float {
        f64::INFINITY => Val::utf8_str("Infinity"),
        f64::NEG_INFINITY => Val::utf8_str("-Infinity"),
        _ if float.is_nan() => Val::utf8_str("NaN"),
        _ => float.into(),
    }
}

pub fn text(bytes: &[u8]) -> Result<Val, Fault> {
    str::from_utf8(bytes).map_err(|_| "it has text that is not UTF-8")?;
    Ok(Val::utf8_str(bytes.to_vec()))
}

pub fn binary(bytes: &[u8]) -> Val {
    BASE64_STANDARD.encode(bytes).into()
}

pub fn object<const N: usize>(fields: [(&'static str, Val); N]) -> Val {
    Val::obj(fields.into_iter().map(|(name, value)| (Val::utf8_str(name), value)).collect())
}

/// A key that is not a string becomes its JSON text. Two keys that then agree would hide a value.
pub fn insert(map: &mut Map, key: Val, value: Val) -> Result<(), Fault> {
    let key = match key {
        Val::TStr(text) => *text,
        other => match json::encode(&other)? {
            text if text.len() <= MAX_CONVERTED_KEY => text.into(),
            _ => return Err("it has a key of more than 1 KiB that is not a string".into()),
        },
    };
    match map.insert(Val::utf8_str(key.clone()), value) {
        None => Ok(()),
        Some(_) => Err(format!("it has the key {} twice", quoted(&String::from_utf8_lossy(&key)))),
    }
}

/// The nearest float to a number with a fraction or an exponent.
pub fn parse_decimal(text: &str) -> Result<f64, Fault> {
    let float = text.parse().ok().filter(|float: &f64| float.is_finite());
    float.ok_or_else(|| format!("{} is too large for a float", quoted(text)))
}
