//! Reads YAML or JSON, and keeps every scalar as it was typed.
//!
//! Whether `0x1F` is a number depends on the setting: as a limit it is 31, and as a label it is text.

use std::fmt;

use serde::Deserialize;
use serde::de::{
    DeserializeOwned, DeserializeSeed, Deserializer, Error as _, MapAccess, SeqAccess, Visitor,
};
use serde_json::{Map, Value};

use crate::error::{Error, Result, comment_line};

fn options(text: &str, max_depth: usize) -> serde_saphyr::Options {
    serde_saphyr::options! {
        // So that a stream can be called `no` or `007`.
        strict_booleans: true,
        leading_zero_numbers_as_strings: true,
        with_snippet: false,
        budget: serde_saphyr::budget! { max_depth: max_depth, max_buffered_comment_events: text.len().max(1) },
    }
}

/// Reads YAML or JSON that is nested no deeper than `max_depth`.
pub fn parse<T: DeserializeOwned>(text: &str, max_depth: usize) -> Result<T> {
    let parsed = serde_saphyr::from_str_with_options(text, options(text, max_depth));
    // Within braces, YAML would take such a comment for part of the next key.
    let is_json = text.trim_start_matches('\u{feff}').trim_start().starts_with('{');
    if (is_json || parsed.is_err())
        && let Some(line) = comment_line(text, &["//", "/*"])
    {
        return Err(Error::usage(format!("line {line}: a comment must begin with #")));
    }
    parsed.map_err(|error| {
        let cause = error.render_with_formatter(&serde_saphyr::UserMessageFormatter);
        Error::usage(format!("not valid YAML or JSON: {cause}"))
    })
}

/// Like [`parse`], but a number or a truth value is a string unless JSON would spell it the same.
pub fn parse_as_typed(text: &str, max_depth: usize) -> Result<Value> {
    let shape: Value = parse(text, max_depth)?;
    if !shape.is_object() {
        return Ok(shape);
    }
    let options = options(text, max_depth);
    serde_saphyr::with_deserializer_from_str_with_options(text, options, |yaml| {
        AsTyped(&shape).deserialize(yaml)
    })
    .map_err(|error| Error::usage(format!("not valid YAML or JSON: {error}")))
}

/// The whole number that `text` is to YAML, as `1_000`, `0x10` and `1e3` are.
pub fn whole_number(text: &str) -> Option<i64> {
    let value: Value =
        text.trim().parse::<i64>().ok().map(Into::into).or_else(|| parse(text, 1).ok())?;
    value
        .as_i64()
        .or(value.as_f64().filter(|it| it.fract() == 0.0 && it.abs() < 9e15).map(|it| it as i64))
}

/// Reads a document a second time. Knowing its shape, it can ask for each scalar as a string.
struct AsTyped<'a>(&'a Value);

impl<'de> DeserializeSeed<'de> for AsTyped<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, yaml: D) -> Result<Value, D::Error> {
        match self.0 {
            Value::Object(_) => yaml.deserialize_map(self),
            Value::Array(_) => yaml.deserialize_seq(self),
            Value::Number(_) | Value::Bool(_) => {
                let (typed, spelled) = (String::deserialize(yaml)?, self.0.to_string());
                Ok(if typed == spelled && !self.0.is_f64() { self.0.clone() } else { typed.into() })
            }
            Value::Null | Value::String(_) => Value::deserialize(yaml),
        }
    }
}

impl<'de> Visitor<'de> for AsTyped<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("what the first reading found")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut yaml: A) -> Result<Value, A::Error> {
        let mut fields = Map::new();
        while let Some(key) = yaml.next_key::<String>()? {
            let shape = self
                .0
                .get(&key)
                .ok_or_else(|| A::Error::custom(format!("put the key {key} in quotes")))?;
            fields.insert(key, yaml.next_value_seed(AsTyped(shape))?);
        }
        Ok(fields.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut yaml: A) -> Result<Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = yaml.next_element_seed(AsTyped(&self.0[items.len()]))? {
            items.push(item);
        }
        Ok(items.into())
    }
}
