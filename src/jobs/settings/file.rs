//! Reads settings from YAML or JSON, in human units or the server's own.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use serde_json::{Map, Value, json};

use super::stream::SOURCE;
use super::{Patch, Table, Unit, ValueKind, yaml};
use crate::error::{Error, Result, quoted};

/// The default limit on the request that carries the settings.
const MAX_FILE_SIZE: usize = 1 << 20;
const MAX_DEPTH: usize = 16;
/// No duration setting is this short, so a smaller number was meant as seconds.
const LEAST_NANOSECONDS: i64 = 1_000_000;

/// Reads a file of settings, or an info document that holds them under `config`.
pub fn load(table: Table, path: &Path) -> Result<Patch> {
    let read = |file: File| io::read_to_string(file.take(MAX_FILE_SIZE as u64 + 1));
    let text = File::open(path)
        .and_then(read)
        .map_err(|error| Error::usage(format!("cannot read {}: {error}", path.display())))?;
    let parsed = parse_document(&text).and_then(|document| {
        let is_info = document["config"].is_object() && document.get("created").is_some();
        Reader { text: &text, trail: Vec::new() }
            .patch(table, if is_info { &document["config"] } else { &document })
    });
    parsed.map_err(|error| error.at(path.display()))
}

/// For a `--config` that may have been left out.
pub fn load_optional(table: Table, path: Option<&Path>) -> Result<Patch> {
    path.map_or(Ok(Patch::default()), |path| load(table, path))
}

/// Reads settings that are part of a larger document. An error begins with the quoted key.
pub fn read(table: Table, fields: &Value) -> Result<Patch> {
    Reader { text: "", trail: Vec::new() }.patch(table, fields)
}

/// Reads a mirror or a source that a flag gives as JSON.
pub(super) fn parse_source(text: &str) -> Result<Value, String> {
    let mut reader = Reader { text: "", trail: Vec::new() };
    let source = parse_document(text).and_then(|source| reader.value(ValueKind::Source, &source));
    source.map_err(|error| error.message)
}

fn parse_document(text: &str) -> Result<Value> {
    if text.len() > MAX_FILE_SIZE {
        return Err(Error::usage("the file is larger than the limit of 1 MiB"));
    }
    yaml::parse_as_typed(text, MAX_DEPTH)
}

struct Reader<'a> {
    text: &'a str,
    /// The keys that lead to the value being read.
    trail: Vec<String>,
}

impl Reader<'_> {
    fn patch(&mut self, table: Table, document: &Value) -> Result<Patch> {
        let mut patch = Patch::default();
        self.object(table, "", document, &mut patch)?;
        Ok(patch)
    }

    fn object(
        &mut self,
        table: Table,
        prefix: &str,
        object: &Value,
        patch: &mut Patch,
    ) -> Result<()> {
        let fields =
            object.as_object().ok_or_else(|| self.fault("expected `key: value` settings"))?;
        for (name, value) in fields {
            self.trail.push(name.clone());
            let key = format!("{prefix}{name}");
            let nested = format!("{key}.");
            if let Some(setting) = table.iter().find(|setting| setting.key == key) {
                let value = self.value(setting.kind, value)?;
                if !value.is_null() {
                    patch.push(setting.key, value);
                }
            } else if !table.iter().any(|setting| setting.key.starts_with(&nested)) {
                return Err(self.unknown(table, prefix, name));
            } else if !value.is_null() {
                self.object(table, &nested, value, patch)?;
            }
            self.trail.pop();
        }
        Ok(())
    }

    fn unknown(&self, table: Table, prefix: &str, name: &str) -> Error {
        let error = self.fault("there is no such setting");
        let as_flag = name.replace('_', "-");
        if let Some(setting) =
            table.iter().find(|setting| setting.flags.contains(&as_flag.as_str()))
        {
            return error.hint(format!("did you mean {}?", setting.key));
        }
        let keys =
            table.iter().filter_map(|setting| setting.key.strip_prefix(prefix)?.split('.').next());
        error.hint("the keys are the server's, as `info --json` shows them").suggest(name, keys)
    }

    /// Null leaves the setting to its default.
    fn value(&mut self, kind: ValueKind, value: &Value) -> Result<Value> {
        let whole = match value {
            Value::String(text) if matches!(kind, ValueKind::Number(_)) => yaml::whole_number(text),
            _ => value.as_i64(),
        };
        let parsed = match (kind, value, whole) {
            (_, Value::Null, _) => Ok(Value::Null),
            (ValueKind::Text, _, _) if value == "" => Ok(json!("")),
            (
                ValueKind::Name | ValueKind::Subject | ValueKind::Filter | ValueKind::Percent,
                _,
                _,
            ) if value == "" => Ok(Value::Null),
            (ValueKind::Number(number), _, Some(0)) if number.unlimited.is_none() => {
                Ok(Value::Null)
            }
            (ValueKind::Number(number), _, Some(bare @ 1..LEAST_NANOSECONDS))
                if number.unit == Unit::Duration =>
            {
                Err(format!("{bare} would be nanoseconds: write {bare}s for seconds"))
            }
            (ValueKind::Number(number), _, Some(whole)) => number.check(whole).map(Into::into),
            (ValueKind::List(item), Value::Array(items), _) => {
                let items: Vec<_> =
                    items.iter().map(|value| self.value(*item, value)).collect::<Result<_>>()?;
                if items.contains(&Value::Null) {
                    Err("an item is empty".into())
                } else {
                    Ok(items.into())
                }
            }
            (ValueKind::List(item), Value::Object(_), _) => Ok(json!([self.value(*item, value)?])),
            (ValueKind::Source, Value::Object(_), _) => {
                complete_source(self.patch(SOURCE, value)?.applied_to(&Value::Null))
            }
            (ValueKind::Transform, _, _) => {
                Ok(self.patch(super::stream::TRANSFORM, value)?.applied_to(&Value::Null))
            }
            (ValueKind::Metadata, Value::Object(fields), _) => {
                let own = fields.iter().filter(|(key, _)| !key.starts_with("_nats."));
                let texts = own.map(|(key, value)| Ok((key.clone(), json!(scalar(value)?))));
                texts.collect::<Result<Map<_, _>, String>>().map(Value::Object)
            }
            (ValueKind::Number(_), Value::Number(number), _) => kind.parse(&number.to_string()),
            _ => scalar(value).and_then(|text| kind.parse(&text)),
        };
        parsed.map_err(|why| self.fault(&why))
    }

    fn fault(&self, why: &str) -> Error {
        if self.trail.is_empty() {
            return Error::usage(why);
        }
        let error = Error::usage(format!("{}: {why}", quoted(&self.trail.join("."))));
        self.line().map_or(error.clone(), |line| error.at(format!("line {line}")))
    }

    /// The line on which the trail's last key is written.
    fn line(&self) -> Option<usize> {
        let mut lines = self.text.lines().enumerate().peekable();
        for key in &self.trail {
            while lines.next_if(|(_, line)| !declares(line, key)).is_some() {}
        }
        lines.next().map(|(index, _)| index + 1)
    }
}

/// Servers know no `domain`: it is short for that domain's API prefix.
fn complete_source(mut source: Value) -> Result<Value, String> {
    if source["name"].is_null() {
        return Err("it needs a name".into());
    }
    if let Some(domain) = source["domain"].as_str() {
        if !source["external"]["api"].is_null() {
            return Err("give a domain or external.api, not both".into());
        }
        source["external"]["api"] = json!(format!("$JS.{domain}.API"));
        super::set(&mut source, "domain", Value::Null);
    }
    Ok(source)
}

fn declares(line: &str, key: &str) -> bool {
    line.match_indices(key).any(|(at, _)| {
        let (before, after) = (&line[..at], &line[at + key.len()..]);
        !before.trim_start().starts_with('#')
            && !before.ends_with(|c: char| c.is_alphanumeric() || c == '_')
            && after.trim_start_matches(['"', '\'', ' ']).starts_with(':')
    })
}

fn scalar(value: &Value) -> Result<String, String> {
    match value {
        Value::String(text) => Ok(text.clone()),
        Value::Number(_) | Value::Bool(_) => Ok(value.to_string()),
        _ => Err("expected a single value".into()),
    }
}
