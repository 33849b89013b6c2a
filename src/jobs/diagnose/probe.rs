//! The result of a `server check`, in the forms that monitoring systems read from `nats`.

use std::time::Duration;

use serde_json::{Value, json};

use crate::output::{Report, escape};
use crate::protocol::metrics::{Gauges, number};

/// Each is its exit code. The worst is the greatest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Ok,
    Warning,
    Critical,
    /// The check itself is wrong, so it says nothing of the broker.
    Unknown,
}

impl Status {
    fn name(self) -> &'static str {
        ["OK", "WARNING", "CRITICAL", "UNKNOWN"][self as usize]
    }

    pub fn critical_if(is_so: bool) -> Self {
        if is_so { Self::Critical } else { Self::Ok }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Thresholds {
    pub warn: Option<f64>,
    pub critical: Option<f64>,
}

impl Thresholds {
    pub const NONE: Self = Self { warn: None, critical: None };

    /// Only a number above zero is a threshold.
    pub fn counts(warn: Option<i64>, critical: Option<i64>) -> Self {
        let [warn, critical] =
            [warn, critical].map(|it| it.filter(|it| *it > 0).map(|it| it as f64));
        Self { warn, critical }
    }

    /// Zero is a threshold too.
    pub fn counts_from_zero(warn: i64, critical: i64) -> Self {
        let [warn, critical] = [warn, critical].map(|it| (it >= 0).then_some(it as f64));
        Self { warn, critical }
    }

    /// In seconds. Zero is no threshold.
    pub fn times(warn: Option<Duration>, critical: Option<Duration>) -> Self {
        let seconds =
            |time: Option<Duration>| time.filter(|it| !it.is_zero()).map(|it| it.as_secs_f64());
        Self { warn: seconds(warn), critical: seconds(critical) }
    }

    pub fn is_set(self) -> bool {
        self.warn.or(self.critical).is_some()
    }

    fn judge(self, has_reached: impl Fn(f64) -> bool) -> Status {
        match (self.critical.is_some_and(&has_reached), self.warn.is_some_and(&has_reached)) {
            (true, _) => Status::Critical,
            (_, true) => Status::Warning,
            _ => Status::Ok,
        }
    }

    /// A value that is this high or higher is bad.
    pub fn at_or_above(self, value: f64) -> Status {
        self.judge(|threshold| value >= threshold)
    }

    /// A value that is higher is bad.
    pub fn above(self, value: f64) -> Status {
        self.judge(|threshold| value > threshold)
    }

    /// A value that is this low or lower is bad.
    pub fn at_or_below(self, value: f64) -> Status {
        self.judge(|threshold| value <= threshold)
    }

    /// Low is bad if the critical threshold is the lower one, or as in `nats` if it is left out.
    pub fn either_way(self, value: f64) -> Status {
        if self.critical < self.warn { self.at_or_below(value) } else { self.at_or_above(value) }
    }
}

/// A figure's name, its unit (`s`, `B`, `%` or none) and what it means.
pub struct Figure(pub &'static str, pub &'static str, pub &'static str);

pub struct Probe {
    /// The kind of check, and what it checks.
    suite: &'static str,
    name: String,
    remarks: Vec<(Status, String)>,
    figures: Vec<(Figure, f64, Thresholds)>,
}

impl Probe {
    pub fn new(suite: &'static str, name: impl Into<String>) -> Self {
        Self { suite, name: name.into(), remarks: Vec::new(), figures: Vec::new() }
    }

    pub fn renamed(self, suite: &'static str, name: &str) -> Self {
        Self { suite, name: name.into(), ..self }
    }

    pub fn say(&mut self, status: Status, remark: impl Into<String>) {
        self.remarks.push((status, remark.into()));
    }

    /// A remark that is made only if it is bad news.
    pub fn complain(&mut self, status: Status, remark: impl Into<String>) {
        if status != Status::Ok {
            self.say(status, remark);
        }
    }

    /// A remark that is made only if there was no bad news.
    pub fn approve(&mut self, remark: impl Into<String>) {
        if self.status() == Status::Ok {
            self.say(Status::Ok, remark);
        }
    }

    pub fn record(&mut self, figure: Figure, value: f64, thresholds: Thresholds) {
        self.figures.push((figure, value, thresholds));
    }

    pub fn status(&self) -> Status {
        self.remarks.iter().map(|(status, _)| *status).max().unwrap_or(Status::Ok)
    }

    fn remarks(&self, status: Status) -> impl Iterator<Item = &str> {
        self.remarks.iter().filter(move |(it, _)| *it == status).map(|(_, remark)| &**remark)
    }

    /// One line: the status, the remarks, and after a bar the figures.
    pub fn nagios(&self) -> String {
        let mut line = format!("{} {}", self.status().name(), self.name);
        let tags = [
            (Status::Unknown, "Unknown"),
            (Status::Critical, "Crit"),
            (Status::Warning, "Warn"),
            (Status::Ok, "OK"),
        ];
        for (status, tag) in tags {
            line.extend(self.remarks(status).map(|remark| format!(" {tag}:{remark}")));
        }
        let mut line = escape(&line).replace('|', r"\u{7c}");
        for (place, (Figure(name, unit, _), value, thresholds)) in self.figures.iter().enumerate() {
            let [value, warn, critical] = shown(unit, *value, *thresholds);
            let bar = if place == 0 { " |" } else { "" };
            line += format!("{bar} {name}={value}{unit};{warn};{critical}").trim_end_matches(';');
        }
        line + "\n"
    }

    pub fn json(&self) -> Value {
        let mut json = json!({"status": self.status().name(), "check_suite": self.suite, "check_name": self.name});
        let keys = [
            (Status::Unknown, "unknown"),
            (Status::Warning, "warning"),
            (Status::Critical, "critical"),
            (Status::Ok, "ok"),
        ];
        for (status, key) in keys.into_iter().filter(|(it, _)| self.remarks(*it).next().is_some()) {
            json[key] = self.remarks(status).collect();
        }
        let figures = self.figures.iter().map(|(Figure(name, unit, _), value, thresholds)| {
            let [warning, critical] = [thresholds.warn, thresholds.critical].map(|it| number(it.unwrap_or(0.0)));
            let mut figure = json!({"name": name, "value": number(*value), "warning": warning, "critical": critical});
            if !unit.is_empty() {
                figure["unit"] = json!(unit);
            }
            figure
        });
        json["perf_data"] = figures.collect();
        json
    }

    pub fn prometheus(&self, namespace: &str) -> String {
        let mut gauges = Gauges::default();
        self.add_to(&mut gauges, namespace);
        gauges.text()
    }

    pub fn add_to(&self, gauges: &mut Gauges, namespace: &str) {
        let full = |name| {
            format!(
                "{namespace}{}{}_{name}",
                if namespace.is_empty() { "" } else { "_" },
                self.suite
            )
        };
        let mut labels = vec![("item", self.name.clone())];
        for (Figure(name, _, help), value, _) in &self.figures {
            gauges.add(&full(name), help, &labels, *value);
        }
        labels.push(("status", self.status().name().into()));
        let help = "0 is ok, 1 a warning, 2 critical and 3 unknown";
        gauges.add(&full(&"status_code"), help, &labels, f64::from(self.status() as u8));
    }

    pub fn tables(&self) -> Report {
        let remarks =
            self.remarks.iter().map(|(status, remark)| vec![status.name().into(), remark.clone()]);
        let figures = self.figures.iter().map(|(Figure(name, unit, _), value, thresholds)| {
            let [value, warn, critical] = shown(unit, *value, *thresholds);
            vec![name.to_string(), value, unit.to_string(), warn, critical]
        });
        Report::new(self.json())
            .line(format!("{}: {}", self.name, self.status().name()))
            .table(&["Status", "Message"], remarks.collect())
            .table(&["Metric", "Value", "Unit", "Warning", "Critical"], figures.collect())
    }
}

/// A value and its two thresholds, which are empty if they are not set.
fn shown(unit: &str, value: f64, Thresholds { warn, critical }: Thresholds) -> [String; 3] {
    let decimals = if unit == "s" { 4 } else { 0 };
    [Some(value), warn, critical]
        .map(|it| it.map(|it| format!("{it:.decimals$}")).unwrap_or_default())
}
