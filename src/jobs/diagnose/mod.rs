//! Findings about a broker: why a consumer gets nothing, and whether thresholds hold. Each is a pure
//! function of facts that were fetched beforehand.

mod explain;
mod facts;
pub mod thresholds;

use serde::Serialize;
use serde_json::json;

use crate::output::{Report, TargetFlags};
pub use explain::{explain, warnings};
pub use facts::{Facts, consumer};

#[derive(Debug, Clone, Serialize)]
pub struct Finding {
    pub id: &'static str,
    pub ok: bool,
    pub message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
}

impl Finding {
    pub fn new(id: &'static str, ok: bool, message: impl Into<String>) -> Self {
        Self { id, ok, message: message.into(), hint: None }
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    /// With the commands that it suggests aimed at the same broker.
    pub fn aimed(&self, flags: &TargetFlags) -> Self {
        Self { hint: self.hint.as_deref().map(|hint| flags.add_to(hint)), ..self.clone() }
    }
}

pub fn all_ok(findings: &[Finding]) -> bool {
    findings.iter().all(|finding| finding.ok)
}

/// A line for each finding, and under it what to do.
pub fn report(findings: &[Finding]) -> Report {
    let report = Report::new(json!({"ok": all_ok(findings), "findings": findings}));
    findings.iter().fold(report, |report, Finding { ok, message, hint, .. }| {
        let report = report.line(format!("{} {message}", if *ok { "ok  " } else { "FAIL" }));
        let hints = hint.iter().flat_map(|hint| hint.lines());
        hints.fold(report, |report, hint| report.line(format!("     {}", hint.trim())))
    })
}
