//! Findings about a broker: why a consumer gets nothing, whether thresholds hold, and what is wrong
//! anywhere. Each is a pure function of facts that were fetched beforehand.

pub mod doctor;
mod explain;
mod facts;
pub mod formats;
pub mod measures;
pub mod pending;
pub mod probe;
pub mod survey;
pub mod thresholds;
pub mod timing;

use serde::Serialize;
use serde_json::json;

use crate::error::Error;
use crate::output::{Report, TargetFlags, units};
pub use explain::{explain, warnings};
pub use facts::{Facts, consumer, oldest_unread};

#[derive(Debug, Clone, Serialize)]
pub struct Finding {
    pub id: &'static str,
    pub ok: bool,
    pub message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
    /// Only the doctor grades its findings.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub severity: Option<Severity>,
    #[serde(flatten)]
    pub about: About,
}

/// The worst comes first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// Something is down, or messages are being refused or lost.
    Critical,
    Problem,
    Advice,
    /// Something could not be examined.
    Unseen,
}

/// What a finding is about.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct About {
    /// Named only for a system user, who sees several.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub account: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stream: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub consumer: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub server: Option<String>,
}

impl Finding {
    pub fn new(id: &'static str, ok: bool, message: impl Into<String>) -> Self {
        Self {
            id,
            ok,
            message: message.into(),
            hint: None,
            severity: None,
            about: About::default(),
        }
    }

    pub fn of_error(id: &'static str, error: Error) -> Self {
        Self { hint: error.hint, ..Self::new(id, false, error.message) }
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    fn graded(self, severity: Severity) -> Self {
        Self { ok: severity > Severity::Problem, severity: Some(severity), ..self }
    }

    /// With the commands that it suggests aimed at the same broker. Those about another account's
    /// stream need a login that natsy does not have, so they get a placeholder for its context.
    pub fn aimed(&self, flags: &TargetFlags) -> Self {
        let is_foreign = self.about.account.is_some() && self.about.stream.is_some();
        let placeholder = TargetFlags("--context ACCOUNT_CONTEXT".into());
        let flags = if is_foreign { &placeholder } else { flags };
        Self { hint: self.hint.as_deref().map(|hint| flags.add_to(hint)), ..self.clone() }
    }

    /// Four columns that say how it went.
    fn mark(&self) -> &'static str {
        match self.severity {
            Some(Severity::Advice) => "note",
            _ if !self.ok => "FAIL",
            Some(Severity::Unseen) => "?   ",
            _ => "ok  ",
        }
    }
}

/// The id of the doctor's last finding, which says what it examined.
const SUMMARY: &str = "examined";

pub fn all_ok(findings: &[Finding]) -> bool {
    findings.iter().all(|finding| finding.ok)
}

/// A line for each finding, and under it what to do. The text has no more than `most_alike` of a
/// run of findings with one id.
pub fn report(findings: &[Finding], most_alike: usize) -> Report {
    let mut report = Report::new(json!({"ok": all_ok(findings), "findings": findings}));
    for alike in findings.chunk_by(|a, b| (a.id, a.severity) == (b.id, b.severity)) {
        for finding in alike.iter().take(most_alike) {
            let mark =
                if finding.id == SUMMARY && !all_ok(findings) { "FAIL" } else { finding.mark() };
            report = report.line(format!("{mark} {}", finding.message));
            let hints = finding.hint.iter().flat_map(|hint| hint.lines());
            report =
                hints.fold(report, |report, hint| report.line(format!("     {}", hint.trim())));
        }
        if let Some(rest @ [first, ..]) = alike.get(most_alike..) {
            let more = units::count(rest.len() as u64);
            report = report
                .line(format!("{} And {more} more of this kind; --all lists them", first.mark()));
        }
    }
    report
}
