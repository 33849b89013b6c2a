//! Settings written out for an editor, and what the user then changed.

use serde_json::Value;

use super::{Patch, Table, ValueKind, get};

/// YAML in human units that `load` reads back, with what is unset as comments.
pub fn as_yaml(table: Table, config: &Value) -> String {
    let mut text =
        String::from("# Save and close to apply. Deleting a line removes that setting.\n");
    for setting in table.iter().filter(|it| it.editable && !it.label.is_empty()) {
        let (key, value) = (setting.key, get(config, setting.key));
        let is_unset = setting.kind.normalized(value).is_null();
        text += &match written(setting.kind, value) {
            _ if is_unset && !setting.everyday || value.is_null() => format!("# {key}:\n"),
            written => format!("{key}: {written}\n"),
        };
    }
    text
}

fn written(kind: ValueKind, value: &Value) -> String {
    match (kind, value) {
        (ValueKind::Number(_), _) => kind.exact_number(value),
        (ValueKind::List(item), Value::Array(items)) => {
            let items: Vec<_> = items.iter().map(|value| written(*item, value)).collect();
            format!("[{}]", items.join(", "))
        }
        (ValueKind::Metadata | ValueKind::Source, _) => kind.normalized(value).to_string(),
        _ => value.to_string(),
    }
}

/// The patch that turns `shown` into `edited`, which was loaded from its changed YAML.
pub fn difference(table: Table, shown: &Value, edited: &Patch) -> Patch {
    let mut patch = Patch::default();
    for setting in table.iter().filter(|it| !it.label.is_empty()) {
        let removed = Some(&Value::Null).filter(|_| setting.editable);
        let Some(value) = edited.get(setting.key).or(removed) else { continue };
        if setting.kind.normalized(value) != setting.kind.normalized(get(shown, setting.key)) {
            patch.push(setting.key, value.clone());
        }
    }
    patch
}
