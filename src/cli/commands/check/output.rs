use crate::cli::app::App;
use crate::cli::flags::values;
use crate::error::{Error, Kind, Result};
use crate::jobs::diagnose::{self, Finding, all_ok, formats};
use crate::output::Report;
use crate::protocol::metrics::Labels;

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Text,
    Prometheus,
    Junit,
}

const FORMATS: &[(&str, Format)] =
    &[("text", Format::Text), ("prometheus", Format::Prometheus), ("junit", Format::Junit)];

#[derive(clap::Args, Default)]
pub struct Output {
    /// Print the findings in this format [default: text]
    #[arg(long, value_parser = values::one_of(FORMATS))]
    format: Option<Format>,
}

impl Output {
    /// clap sees no conflict with a `--json` that comes before the subcommand.
    pub fn check(&self, app: &App) -> Result<()> {
        match self.format.is_some() && app.ui.is_json() {
            true => Err(Error::usage("--format cannot be used with --json")),
            false => Ok(()),
        }
    }

    /// Prints the findings, and fails if one of them did. `check` says which check made them, and
    /// the text has no more than `most_alike` of one kind.
    pub fn conclude(
        &self,
        app: &App,
        check: &Labels,
        findings: &[Finding],
        most_alike: usize,
    ) -> Result<Report> {
        let aimed: Vec<_> = findings.iter().map(|it| it.aimed(&app.ui.target_flags)).collect();
        app.report_before_failing(&match self.format.unwrap_or(Format::Text) {
            Format::Text => diagnose::report(&aimed, most_alike),
            Format::Prometheus => Report::only_text(formats::prometheus(check, &aimed)),
            Format::Junit => Report::only_text(formats::junit(check, &aimed)),
        })?;
        if all_ok(findings) { Ok(Report::nothing()) } else { Err(Error::silent(Kind::Check)) }
    }
}
