//! A finding that may still need a second look.

use crate::jobs::diagnose::measures::Usage;
use crate::jobs::diagnose::{About, Finding, Severity};

/// The percentages of a limit at which `server check jetstream` warns and fails by default.
pub const NEAR_LIMIT: u64 = 75;
const AT_LIMIT: u64 = 90;

pub struct Symptom {
    pub finding: Finding,
    /// Set if the symptom may pass by itself.
    pub progress: Option<Progress>,
}

/// What would show that a symptom is passing.
#[derive(Clone, Copy)]
pub enum Progress {
    /// Only that it is gone.
    Gone,
    /// That this number grows.
    Position(i128),
    /// That this number shrinks by a hundredth. One that is stuck may still creep with each retry.
    Backlog(u64),
}

impl Progress {
    pub fn is_made_by(self, later: Self) -> bool {
        match (self, later) {
            (Self::Position(before), Self::Position(now)) => now > before,
            (Self::Backlog(before), Self::Backlog(now)) => now < before - before / 100,
            _ => false,
        }
    }
}

impl From<Finding> for Symptom {
    fn from(finding: Finding) -> Self {
        Self { finding, progress: None }
    }
}

impl Symptom {
    pub fn new(id: &'static str, severity: Severity, message: impl Into<String>) -> Self {
        Finding::new(id, false, message).graded(severity).into()
    }

    pub fn unseen(id: &'static str, message: impl Into<String>) -> Self {
        Self::new(id, Severity::Unseen, message)
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { finding: self.finding.hint(hint), ..self }
    }

    pub fn unless(self, progress: Progress) -> Self {
        Self { progress: Some(progress), ..self }
    }

    pub fn on_server(mut self, name: &str) -> Self {
        self.finding.about.server = Some(name.into());
        self
    }

    /// Says whose it is, in its message too.
    pub fn about(mut self, about: &About) -> Self {
        let name = match (&about.stream, &about.consumer) {
            (Some(stream), Some(consumer)) => format!("Consumer {stream} > {consumer}"),
            (Some(stream), None) => format!("Stream {stream}"),
            (None, _) => "JetStream".into(),
        };
        let account = about.account.as_ref().map(|it| format!(" in account {it}"));
        let finding = &mut self.finding;
        finding.message = format!("{name}{}: {}", account.unwrap_or_default(), finding.message);
        finding.about = About { server: finding.about.server.take(), ..about.clone() };
        self
    }
}

/// How bad it is to have used this much of a limit.
pub fn nearness(usage: Usage) -> Option<Severity> {
    match usage.percent() {
        AT_LIMIT.. => Some(Severity::Problem),
        NEAR_LIMIT.. => Some(Severity::Advice),
        _ => None,
    }
}

/// Writes an amount in its unit.
pub type Show = fn(u64) -> String;

/// Such as "9 of 10 (90%)".
pub fn share(usage: Usage, show: Show) -> String {
    format!("{} of {} ({}%)", show(usage.used), show(usage.limit.unwrap_or(0)), usage.percent())
}
