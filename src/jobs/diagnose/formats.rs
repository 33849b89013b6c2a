//! Findings for dashboards and CI systems.

use super::{About, Finding, Severity, all_ok};
use crate::output::escape;
use crate::protocol::metrics::{Gauges, Labels};

impl About {
    pub fn labels(&self) -> Labels {
        let Self { account, stream, consumer, server } = self;
        let all =
            [("account", account), ("stream", stream), ("consumer", consumer), ("server", server)];
        all.into_iter().filter_map(|(label, name)| Some((label, name.clone()?))).collect()
    }
}

/// `check` has the labels that tell this check from others.
pub fn prometheus(check: &Labels, findings: &[Finding]) -> String {
    let mut gauges = Gauges::default();
    gauges.add("natsy_check_ok", "1 if every finding holds", check, f64::from(all_ok(findings)));
    for finding in findings {
        let labels =
            [check.clone(), vec![("id", finding.id.into())], finding.about.labels()].concat();
        let help = "The findings with this id that do not hold";
        gauges.add("natsy_check_failures", help, &labels, f64::from(!finding.ok));
    }
    gauges.text()
}

/// JUnit's XML, with a test case for each finding. Its names stay the same from run to run.
pub fn junit(check: &Labels, findings: &[Finding]) -> String {
    let words = |first: &str, labels: &Labels| {
        xml(&labels.iter().fold(first.to_owned(), |text, (_, word)| text + " " + word))
    };
    let suite = words("natsy", check);
    let is_skipped = |finding: &Finding| finding.severity == Some(Severity::Unseen);
    let cases = findings.iter().map(|finding| {
        let (message, hint) = (xml(&finding.message), finding.hint.as_deref().unwrap_or_default());
        let hint = Vec::from_iter(hint.lines().map(|line| xml(line.trim()))).join("\n");
        let outcome = match finding.ok {
            false => format!("<failure message=\"{message}\">{hint}</failure>"),
            true if is_skipped(finding) => format!("<skipped message=\"{message}\"/>"),
            true => format!("<system-out>{message}</system-out>"),
        };
        let name = words(finding.id, &finding.about.labels());
        format!("    <testcase classname=\"{suite}\" name=\"{name}\">{outcome}</testcase>\n")
    });
    let counts = format!(
        "tests=\"{}\" failures=\"{}\" errors=\"0\" skipped=\"{}\"",
        findings.len(),
        findings.iter().filter(|it| !it.ok).count(),
        findings.iter().filter(|it| is_skipped(it)).count()
    );
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n  \
         <testsuite name=\"{suite}\" {counts}>\n{}  </testsuite>\n</testsuites>\n",
        String::from_iter(cases)
    )
}

/// XML cannot hold most control characters, nor the last two of the basic plane, in any form.
fn xml(text: &str) -> String {
    let entities = [
        ('&', "&amp;"),
        ('<', "&lt;"),
        ('>', "&gt;"),
        ('"', "&quot;"),
        ('\u{fffe}', r"\u{fffe}"),
        ('\u{ffff}', r"\u{ffff}"),
    ];
    entities.iter().fold(escape(text), |text, (plain, entity)| text.replace(*plain, entity))
}
