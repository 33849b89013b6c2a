//! A benchmark's figures, as text and as JSON.

use std::path::Path;

use serde_json::{Map, Value, json};

use crate::cli::app::App;
use crate::client::Target;
use crate::error::{Error, Result};
use crate::jobs::bench::{Measurement, Plan};
use crate::output::{Report, units};

const PERCENTILES: [(&str, f64); 6] =
    [("min", 0.0), ("p50", 0.5), ("p90", 0.9), ("p99", 0.99), ("p999", 0.999), ("max", 1.0)];
const BAR_WIDTH: u64 = 30;

pub fn report(
    title: &str,
    plan: &Plan,
    target: &Target,
    measured: &Measurement,
) -> (Value, Report) {
    let Measurement { messages, bytes, elapsed, latencies, received } = measured;
    let per_second = |amount: u64| (amount as f64 / elapsed.as_secs_f64()).round() as u64;
    let nanos = elapsed.as_nanos() as u64;
    let mut document = json!({
        "benchmark": title, "target": target.to_string(), "clients": plan.clients,
        "messages": messages, "bytes": bytes, "duration": nanos,
        "messages_per_second": per_second(*messages), "bytes_per_second": per_second(*bytes),
    });
    let mut facts = vec![
        ("Messages", format!("{} in {}", units::count(*messages), rounded(nanos))),
        (
            "Throughput",
            format!(
                "{}/s, {}/s",
                units::count(per_second(*messages)),
                units::size(per_second(*bytes))
            ),
        ),
        ("Clients", plan.clients.to_string()),
    ];
    if !plan.reads_what_others_wrote() {
        let (size, subjects, batch) = (plan.size, plan.subjects, plan.batch());
        crate::protocol::api::merge(
            &mut document,
            json!({"size": size, "subjects": subjects, "batch": batch}),
        );
        let (size, subjects) = (units::size(size), units::counted(subjects, "subject"));
        facts.push((
            "Load",
            format!("{size} each, on {subjects}, {} at a time", units::count(batch)),
        ));
    }
    if !received.is_empty() {
        document["received"] = json!(received);
        let (total, subscribers) = (received.iter().sum(), received.len() as u64);
        let (rate, subscribers) = (per_second(total), units::counted(subscribers, "subscriber"));
        facts.push((
            "Received",
            format!("{} by {subscribers}, {}/s", units::count(total), units::count(rate)),
        ));
    }
    let histogram = latencies.histogram();
    if latencies.samples > 0 {
        let points = PERCENTILES.map(|(name, fraction)| (name, latencies.percentile(fraction)));
        let fields = points.iter().map(|(name, nanos)| (name.to_string(), json!(nanos)));
        document["latency"] = Value::Object(fields.collect::<Map<_, _>>());
        let rows = histogram.iter().map(|(bound, count)| json!({"up_to": bound, "count": count}));
        document["histogram"] = rows.collect();
        let points = points.map(|(name, nanos)| format!("{name} {}", rounded(nanos)));
        facts.push(("Latency", points.join(", ")));
    }
    let tallest = histogram.iter().map(|(_, count)| *count).max().unwrap_or(1);
    let rows = histogram.iter().map(|(bound, count)| {
        let bar = "#".repeat((count * BAR_WIDTH).div_ceil(tallest) as usize);
        vec![rounded(*bound), units::count(*count), bar]
    });
    let report = Report::new(document.clone())
        .facts(&format!("Benchmark {title} {}", target.within()), facts)
        .table(&["Latency up to", "Count", ""], rows.collect());
    (document, report)
}

/// A line of names and a line of figures, in the JSON's units.
pub fn csv(document: &Value) -> String {
    let figures = [
        "benchmark",
        "clients",
        "messages",
        "bytes",
        "duration",
        "messages_per_second",
        "bytes_per_second",
    ];
    let figures = figures.map(|name| (name, &document[name]));
    let latencies = PERCENTILES.map(|(name, _)| (name, &document["latency"][name]));
    let cell = |value: &Value| if value.is_null() { String::new() } else { value.to_string() };
    let (names, cells): (Vec<_>, Vec<_>) =
        figures.into_iter().chain(latencies).map(|(name, value)| (name, cell(value))).unzip();
    format!("{}\n{}\n", names.join(","), cells.join(","))
}

/// Writes a file beside the report. If that fails, the run's figures are still shown.
pub fn save(app: &App, path: &Path, text: &str, report: Report) -> Result<Report> {
    let Err(error) = std::fs::write(path, text) else { return Ok(report) };
    app.report_before_failing(&report)?;
    Err(Error::failed(format!("cannot write {}: {error}", path.display())))
}

fn rounded(nanos: u64) -> String {
    format!("{:.1?}", std::time::Duration::from_nanos(nanos)).replace(".0", "")
}
