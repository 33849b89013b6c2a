//! How two configurations differ, in human units.

use std::fmt;

use serde_json::Value;

use super::{Table, get};

/// The parts of a mirror or a source that an older server drops while keeping the rest.
const NEWER_ORIGIN_KEYS: [&str; 4] = [
    "mirror.subject_transforms",
    "sources.subject_transforms",
    "mirror.consumer",
    "sources.consumer",
];

pub struct Change {
    pub key: &'static str,
    pub label: &'static str,
    pub from: String,
    pub to: String,
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {} -> {}", self.key, self.from, self.to)
    }
}

pub fn changes(table: Table, from: &Value, to: &Value) -> Vec<Change> {
    let changed = table.iter().filter_map(|setting| {
        let (kind, from, to) = (setting.kind, get(from, setting.key), get(to, setting.key));
        let shown = (kind.show(from), kind.show(to));
        // Sizes are rounded, which must not hide a difference.
        let (from_text, to_text) =
            if shown.0 == shown.1 { (from.to_string(), to.to_string()) } else { shown };
        let change =
            Change { key: setting.key, label: setting.label, from: from_text, to: to_text };
        (kind.normalized(from) != kind.normalized(to)).then_some(change)
    });
    changed.collect()
}

/// The settings that were asked for and are missing from the server's echo. Older servers drop what
/// they do not know without a word.
pub fn dropped(table: Table, asked: &Value, echoed: &Value) -> Vec<&'static str> {
    let is_set = |config, setting: &super::Setting| {
        !setting.kind.normalized(get(config, setting.key)).is_null()
    };
    let own = table.iter().filter(|it| is_set(asked, it) && !is_set(echoed, it)).map(|it| it.key);
    let has = |config: &Value, key: &str| {
        let (setting, inner) = key.split_once('.').unwrap_or_default();
        let origins = config[setting].as_array().into_iter().flatten().chain([&config[setting]]);
        origins
            .map(|origin| &origin[inner])
            .any(|it| !it.is_null() && *it != Value::Array(Vec::new()))
    };
    own.chain(NEWER_ORIGIN_KEYS.into_iter().filter(|key| has(asked, key) && !has(echoed, key)))
        .collect()
}

/// The settings that `config` has other than the default for.
pub fn keys_set(table: Table, config: &Value) -> Vec<&'static str> {
    dropped(table, config, &Value::Null)
}
