//! Figures from a server's monitoring documents, which leave out whatever is zero.

use std::cmp::Ordering;

use serde_json::Value;

use crate::output::units;

pub fn number(value: &Value) -> u64 {
    value.as_u64().or(value.as_array().map(|items| items.len() as u64)).unwrap_or(0)
}

pub fn count(value: &Value) -> String {
    units::count(number(value))
}

pub fn size(value: &Value) -> String {
    units::size(number(value))
}

pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().into()
}

/// How long it has been since a time.
pub fn age(value: &Value) -> String {
    units::since(text(value).parse().unwrap_or_default())
}

/// Sorts by the field at `pointer`: texts in order, and figures largest first.
pub fn sort(documents: &mut [Value], pointer: &str, reverse: bool) {
    documents.sort_by(|a, b| {
        let [a, b] = [a, b].map(|it| it.pointer(pointer).unwrap_or(&Value::Null));
        let figure = |value: &Value| value.as_f64().unwrap_or(number(value) as f64);
        let order: Ordering = figure(b).total_cmp(&figure(a)).then(text(a).cmp(&text(b)));
        if reverse { order.reverse() } else { order }
    });
}
