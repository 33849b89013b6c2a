//! The kinds of value that a setting can have: how each is read from people, and shown to them.

use serde_json::{Map, Value, json};

use crate::error::quoted;
use crate::output::units;
use crate::protocol::api::Time;
use crate::protocol::subject::{self, Invalid};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unit {
    Count,
    Sequence,
    Size,
    Duration,
}

#[derive(Clone, Copy)]
pub struct Number {
    pub unit: Unit,
    /// What the server takes for "no limit", if the field has such a value.
    pub unlimited: Option<i64>,
    pub max: i64,
}

#[derive(Clone, Copy)]
pub enum ValueKind {
    Text,
    Name,
    Subject,
    Filter,
    /// The server's words, its default first.
    Choice(&'static [&'static str]),
    Switch,
    /// A switch whose flag says the opposite of its key.
    NegatedSwitch,
    Number(Number),
    Percent,
    Time,
    Metadata,
    /// A stream to copy from: its name, or the server's whole object.
    Source,
    /// A source's `src` and `dest`.
    Transform,
    List(&'static ValueKind),
}

/// Shorter spellings of a choice.
const SYNONYMS: [(&str, &str); 6] = [
    ("f", "file"),
    ("m", "memory"),
    ("work", "workqueue"),
    ("workq", "workqueue"),
    ("mem", "memory"),
    ("subject", "last_per_subject"),
];

impl ValueKind {
    pub(super) const fn limit(unit: Unit, unlimited: i64, max: i64) -> Self {
        Self::Number(Number { unit, unlimited: Some(unlimited), max })
    }

    pub(super) const fn number(unit: Unit, max: i64) -> Self {
        Self::Number(Number { unit, unlimited: None, max })
    }

    /// Reads a flag's value or a wizard's answer. For a list it gives a list.
    pub fn parse(self, text: &str) -> Result<Value, String> {
        let checked = |what: &str, check: fn(&str) -> Result<(), Invalid>| match check(text) {
            Ok(()) => Ok(json!(text)),
            Err(why) => Err(format!("the {what} {} {why}", quoted(text))),
        };
        match self {
            Self::Text if text.is_empty() => Err("the value is empty".into()),
            Self::Text => Ok(json!(text)),
            Self::Name => checked("name", subject::check_name),
            Self::Subject => checked("subject", subject::check_literal),
            Self::Filter => checked("subject", subject::check_filter),
            Self::Choice(words) => {
                let plain = |word: &str| word.trim().to_lowercase().replace(['-', '_', ' '], "");
                let typed = plain(text);
                let synonym = SYNONYMS.iter().find(|(short, _)| *short == typed);
                let typed = synonym.map_or(typed, |(_, word)| plain(word));
                let word = words.iter().find(|word| plain(word) == typed).map(|word| json!(word));
                word.ok_or_else(|| format!("{} is not one of {}", quoted(text), words.join(", ")))
            }
            Self::Switch | Self::NegatedSwitch => match text.trim().to_lowercase().as_str() {
                "true" | "yes" | "on" => Ok(json!(true)),
                "false" | "no" | "off" => Ok(json!(false)),
                _ => Err(format!("{} is not true or false", quoted(text))),
            },
            Self::Number(number) => number.parse(text).map(Into::into),
            Self::Percent => match text.trim().trim_end_matches('%').parse::<i8>() {
                Ok(-1 | 0) => Ok(Value::Null),
                Ok(percent @ 1..=100) => Ok(json!(percent.to_string())),
                _ => Err(format!("{} is not a percentage from 0 to 100", quoted(text))),
            },
            Self::Time => units::parse_time(text).map(|time| json!(time)),
            Self::Metadata => match text.split_once('=') {
                Some((key, value)) if !key.is_empty() => Ok(json!({ key: value })),
                _ => Err(format!("{} is not KEY=VALUE", quoted(text))),
            },
            Self::Transform => Err("expected src and dest".into()),
            Self::Source if text.starts_with('{') => super::file::parse_source(text),
            Self::Source => Ok(json!({"name": Self::Name.parse(text)?})),
            Self::List(item) if text.starts_with('{') => Ok(json!([item.parse(text)?])),
            Self::List(item) => {
                // An empty item is refused, since it may be an unset shell variable.
                let words = text.split(',').flat_map(|part| part.trim().split(' '));
                words.map(|word| item.parse(word)).collect()
            }
        }
    }

    /// What the value comes to: null when it is as good as unset, and in a fixed order.
    pub(super) fn normalized(self, value: &Value) -> Value {
        let normalized = match (self, value) {
            (Self::Choice(words), _) if value == words[0] => Value::Null,
            (Self::Number(number), _) if value.as_i64() == number.unlimited => Value::Null,
            (Self::Time, Value::String(text)) => {
                json!(text.parse::<Time>().ok().filter(|it| !it.is_never()))
            }
            (Self::Percent, Value::String(text)) => json!(text.trim_end_matches('%')),
            (Self::Metadata, Value::Object(fields)) => {
                // The server keeps its own notes under this prefix.
                let own = fields.iter().filter(|(key, _)| !key.starts_with("_nats."));
                Value::Object(own.map(|(key, value)| (key.clone(), value.clone())).collect())
            }
            (Self::Source, _) => without_blanks(value),
            (Self::List(item), Value::Array(items)) => {
                let mut items: Vec<_> = items.iter().map(|value| item.normalized(value)).collect();
                if !matches!(item, Self::Number(_)) {
                    items
                        .sort_by_key(|item| item["name"].to_string() + item.as_str().unwrap_or(""));
                }
                items.into()
            }
            _ => value.clone(),
        };
        if is_blank(&normalized) { Value::Null } else { normalized }
    }

    /// The value in human units.
    pub fn show(self, value: &Value) -> String {
        let normalized = self.normalized(value);
        match (self, &normalized) {
            (Self::Choice(words), Value::Null) => words[0].into(),
            (Self::Switch, _) => if normalized.is_null() { "no" } else { "yes" }.into(),
            (Self::NegatedSwitch, _) => if normalized.is_null() { "yes" } else { "no" }.into(),
            (Self::Number(Number { unlimited: Some(_), .. }), Value::Null) => "unlimited".into(),
            (_, Value::Null) => "none".into(),
            (Self::Number(number), Value::Number(_)) => {
                number.show(value.as_i64().unwrap_or(i64::MAX))
            }
            (Self::Percent, Value::String(text)) => format!("{text}%"),
            (Self::Metadata, Value::Object(fields)) => {
                let pairs =
                    fields.iter().map(|(key, value)| format!("{key}={}", Self::Text.show(value)));
                pairs.collect::<Vec<_>>().join(", ")
            }
            (Self::Source, Value::Object(fields)) if fields.len() == 1 => {
                Self::Text.show(&value["name"])
            }
            (Self::List(item), _) => {
                let items = value.as_array().into_iter().flatten();
                items.map(|value| item.show(value)).collect::<Vec<_>>().join(", ")
            }
            (_, Value::String(text)) => text.clone(),
            _ => normalized.to_string(),
        }
    }

    /// A number in human units if they lose nothing, and else in the server's.
    pub(super) fn exact_number(self, value: &Value) -> String {
        Some(self.show(value).replace([' ', ','], ""))
            .filter(|short| self.parse(short).as_ref() == Ok(value))
            .unwrap_or_else(|| value.to_string())
    }

    /// The arguments that give `value` to `flag`, exactly.
    pub(super) fn as_flags(self, flag: &str, value: &Value) -> Vec<String> {
        let text = match (self, value) {
            (_, Value::Null) => return Vec::new(),
            (Self::Switch | Self::NegatedSwitch, Value::Bool(on)) => {
                let negation = if *on == matches!(self, Self::Switch) { "" } else { "no-" };
                return vec![format!("--{negation}{flag}")];
            }
            (Self::List(item), Value::Array(items)) => {
                return items.iter().flat_map(|value| item.as_flags(flag, value)).collect();
            }
            (Self::Metadata, Value::Object(fields)) => {
                let pairs = fields
                    .iter()
                    .map(|(key, value)| format!("{key}={}", value.as_str().unwrap_or("")));
                return pairs.flat_map(|pair| [format!("--{flag}"), pair]).collect();
            }
            (Self::Number(_), _) => self.exact_number(value),
            _ => self.show(value),
        };
        if text.starts_with('-') {
            vec![format!("--{flag}={text}")]
        } else {
            vec![format!("--{flag}"), text]
        }
    }
}

impl Number {
    fn parse(self, text: &str) -> Result<i64, String> {
        let number = match (text.trim().to_lowercase().as_str(), self.unit) {
            ("-1" | "-1s" | "unlimited", _) => 0,
            (_, Unit::Count | Unit::Sequence) => units::parse_count(text)?,
            (_, Unit::Size) => units::parse_size(text)?,
            (_, Unit::Duration) => units::parse_nanos(text)?,
        };
        self.check(number)
    }

    /// Checks a number in the server's own unit.
    pub(super) fn check(self, number: i64) -> Result<i64, String> {
        match number {
            -1 | 0 => self.unlimited.ok_or_else(|| "it cannot be unlimited or zero".into()),
            ..-1 => Err(format!("{number} is negative")),
            _ if number > self.max => Err(format!("it can be at most {}", self.max)),
            _ => Ok(number),
        }
    }

    fn show(self, number: i64) -> String {
        match self.unit {
            _ if number < 0 => "unlimited".into(),
            Unit::Count => units::count(number.unsigned_abs()),
            Unit::Sequence => number.to_string(),
            Unit::Size => units::size(number.unsigned_abs()),
            Unit::Duration => units::nanos(number),
        }
    }
}

/// Whether Go would leave the value out.
fn is_blank(value: &Value) -> bool {
    [json!(null), json!(false), json!(0), json!(""), json!([]), json!({})].contains(value)
}

fn without_blanks(value: &Value) -> Value {
    match value {
        Value::Object(fields) => {
            let fields = fields.iter().map(|(key, value)| (key.clone(), without_blanks(value)));
            Value::Object(fields.filter(|(_, value)| !is_blank(value)).collect::<Map<_, _>>())
        }
        Value::Array(items) => items.iter().map(without_blanks).collect(),
        _ => value.clone(),
    }
}
