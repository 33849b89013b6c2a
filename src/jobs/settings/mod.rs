//! Stream and consumer settings, held as the server's own JSON.
//!
//! One table row per setting drives its flag, its key in a config file, its checks, and how it is
//! shown and compared. To support another setting, add a row to `stream.rs` or `consumer.rs`.

pub mod consumer;
mod data_loss;
mod diff;
mod file;
pub mod stream;
mod template;
mod value_kind;
mod yaml;

use serde_json::{Value, json};

pub use data_loss::lossy_setting;
pub use diff::{Change, changes, dropped, keys_set};
pub use file::{load, load_optional, read};
pub use template::{as_yaml, difference};
pub use value_kind::{Unit, ValueKind};
pub use yaml::{parse, parse_as_typed, whole_number};

/// The key in a stream's metadata where `stream sync` keeps its place.
pub const SYNC_METADATA: &str = "natsy.sync";

pub type Table = &'static [Setting];

pub struct Setting {
    /// The server's name for it. A dot leads into a nested object.
    pub key: &'static str,
    pub label: &'static str,
    pub kind: ValueKind,
    /// The long flag and its other spellings. Empty if only a file can set it.
    pub flags: &'static [&'static str],
    pub help: &'static str,
    /// Whether it can change after creation.
    pub editable: bool,
    /// Whether it is in the short help, and in `info` even when unset.
    pub everyday: bool,
}

impl Setting {
    const fn new(key: &'static str, label: &'static str, kind: ValueKind) -> Self {
        Self { key, label, kind, flags: &[], help: "", editable: true, everyday: false }
    }

    const fn flag(self, flags: &'static [&'static str], help: &'static str) -> Self {
        Self { flags, help, ..self }
    }

    const fn fixed(self) -> Self {
        Self { editable: false, ..self }
    }

    const fn everyday(self) -> Self {
        Self { everyday: true, ..self }
    }
}

/// The value at a dotted key, or null.
pub fn get<'a>(config: &'a Value, key: &str) -> &'a Value {
    key.split('.').fold(config, |value, name| &value[name])
}

/// Sets a dotted key. Null removes it.
pub fn set(config: &mut Value, key: &str, value: Value) {
    match (key.split_once('.'), config.as_object_mut()) {
        (Some((outer, _)), Some(fields)) if value.is_null() && !fields.contains_key(outer) => {}
        (Some((outer, inner)), _) => {
            set(&mut config[outer], inner, value);
            // An empty `republish`, say, would be a setting of its own.
            if config[outer] == json!({}) {
                set(config, outer, Value::Null);
            }
        }
        (None, None) if value.is_null() => {}
        (None, Some(fields)) if value.is_null() => drop(fields.shift_remove(key)),
        (None, _) => config[key] = value,
    }
}

/// The settings that the user named, in the order in which they apply.
#[derive(Clone, Default)]
pub struct Patch(Vec<(&'static str, Value)>);

impl Patch {
    pub fn push(&mut self, key: &'static str, value: Value) {
        self.0.push((key, value));
    }

    /// This patch, overridden by `stronger`.
    pub fn then(mut self, stronger: &Self) -> Self {
        self.0.extend(stronger.0.iter().cloned());
        self
    }

    pub fn get(&self, key: &str) -> Option<&Value> {
        self.0.iter().rev().find(|(name, _)| *name == key).map(|(_, value)| value)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn applied_to(&self, base: &Value) -> Value {
        let mut config = if base.is_object() { base.clone() } else { json!({}) };
        for (key, value) in &self.0 {
            set(&mut config, key, value.clone());
        }
        config
    }

    /// The flags that say the same.
    pub fn as_flags(&self, table: Table) -> Vec<String> {
        let named = table.iter().filter_map(|it| Some((it, it.flags.first()?, self.get(it.key)?)));
        named.flat_map(|(setting, flag, value)| setting.kind.as_flags(flag, value)).collect()
    }
}

/// The labels and values of the everyday settings, and of any other that is set.
pub fn describe(table: Table, config: &Value) -> Vec<(&'static str, String)> {
    let shown = table.iter().filter(|setting| !setting.label.is_empty()).filter_map(|setting| {
        let value = get(config, setting.key);
        let is_set = !setting.kind.normalized(value).is_null();
        let has_default =
            matches!(setting.kind, ValueKind::Choice(_) | ValueKind::Number(_)) && !value.is_null();
        (is_set || (setting.everyday && has_default)).then(|| match setting.kind {
            ValueKind::Choice(_) => (setting.label, setting.kind.show(value).replace('_', " ")),
            kind => (setting.label, kind.show(value)),
        })
    });
    shown.collect()
}

/// `config` without the metadata that is the server's or a sync's, and so no setting.
pub fn without_bookkeeping(config: &Value) -> Value {
    let mut config = config.clone();
    if let Some(metadata) = config.get_mut("metadata").and_then(Value::as_object_mut) {
        metadata.retain(|key, _| key != SYNC_METADATA && !key.starts_with("_nats."));
    }
    config
}
