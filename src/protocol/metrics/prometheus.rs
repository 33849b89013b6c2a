//! Prometheus's text format.

use std::collections::BTreeMap;
use std::fmt::Write;

use serde_json::{Value, json};

use crate::protocol::escape::escape_except;

pub const CONTENT_TYPE: &str = "text/plain; version=0.0.4; charset=utf-8";

pub type Labels = Vec<(&'static str, String)>;

/// Gauges, by name; one that ends in `_total` is a counter. The format wants all samples of one name together, and no two alike.
#[derive(Default)]
pub struct Gauges(BTreeMap<String, Gauge>);

struct Gauge {
    help: &'static str,
    samples: BTreeMap<Labels, f64>,
}

impl Gauges {
    /// Values with the same name and labels are summed.
    pub fn add(&mut self, name: &str, help: &'static str, labels: &Labels, value: f64) {
        let gauge = self.0.entry(name.into()).or_insert(Gauge { help, samples: BTreeMap::new() });
        *gauge.samples.entry(labels.clone()).or_default() += value;
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        for (name, Gauge { help, samples }) in &self.0 {
            let kind = if name.ends_with("_total") { "counter" } else { "gauge" };
            let _ = writeln!(text, "# HELP {name} {help}\n# TYPE {name} {kind}");
            for (labels, value) in samples {
                let pairs =
                    labels.iter().map(|(label, text)| format!("{label}=\"{}\"", quote(text)));
                let _ = match Vec::from_iter(pairs).join(",").as_str() {
                    "" => writeln!(text, "{name} {value}"),
                    pairs => writeln!(text, "{name}{{{pairs}}} {value}"),
                };
            }
        }
        text
    }

    /// An array of `{"name", "labels", "value"}`.
    pub fn json(&self) -> Value {
        let samples = self.0.iter().flat_map(|(name, gauge)| {
            gauge.samples.iter().map(move |(labels, &value)| {
                let labels = Value::from_iter(labels.iter().cloned());
                json!({"name": name, "labels": labels, "value": number(value)})
            })
        });
        samples.collect()
    }
}

/// A whole number is written without a fraction.
pub fn number(value: f64) -> Value {
    if value as i64 as f64 == value { json!(value as i64) } else { json!(value) }
}

/// The format has no way to write most control characters, so they are spelled out as on a terminal.
fn quote(text: &str) -> String {
    escape_except(text, &[]).replace('\\', r"\\").replace('"', "\\\"")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_cannot_end_its_quotes_or_its_line() {
        let mut gauges = Gauges::default();
        let labels = vec![("name", "a\"} 1\nb\\\x1b".into())];
        gauges.add("m", "Help", &labels, 1.0);
        gauges.add("m", "Help", &labels, 1.5);
        let sample = r#"m{name="a\"} 1\\nb\\\\u{1b}"} 2.5"#;
        assert_eq!(gauges.text(), format!("# HELP m Help\n# TYPE m gauge\n{sample}\n"));
    }
}
