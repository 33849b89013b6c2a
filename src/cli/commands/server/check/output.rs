use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::cli::app::App;
use crate::cli::flags::values;
use crate::error::{Error, Kind, Result};
use crate::jobs::diagnose::probe::{Probe, Status};
use crate::output::Report;

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Nagios,
    Json,
    Prometheus,
    Text,
}

const FORMATS: &[(&str, Format)] = &[
    ("nagios", Format::Nagios),
    ("json", Format::Json),
    ("prometheus", Format::Prometheus),
    ("text", Format::Text),
];

const USUAL_NAMESPACE: &str = "nats_server_check";

#[derive(Clone, Default, clap::Args)]
pub struct Output {
    /// Print the result in this format [default: nagios]
    #[arg(long, value_parser = values::one_of(FORMATS))]
    format: Option<Format>,
    /// What the names of Prometheus metrics begin with [default: nats_server_check]
    #[arg(long, value_name = "PREFIX", value_parser = namespace)]
    namespace: Option<String>,
    /// Replace this file with the result, in one step, instead of printing it
    #[arg(long, value_name = "FILE")]
    outfile: Option<PathBuf>,
}

fn namespace(text: &str) -> Result<String, &'static str> {
    let is_valid = text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_' || c == ':')
        && !text.starts_with(|c: char| c.is_ascii_digit());
    is_valid.then(|| text.into()).ok_or("it takes letters, digits and _, and no digit first")
}

/// Gives an error the exit code of a check that could not be made.
pub fn unknown(error: Error) -> Error {
    Error { kind: Kind::Monitoring(Status::Unknown as u8), ..error }
}

impl Output {
    /// Fills what is unset from the flags that came before the check's name, and from `--json`.
    pub fn or(self, outer: Self, app: &App) -> Result<Self> {
        let format = self.format.or(outer.format);
        if app.ui.is_json() && format.is_some_and(|it| it != Format::Json) {
            return Err(unknown(Error::usage("--json cannot be used with another --format")));
        }
        Ok(Self {
            format: format.or(app.ui.is_json().then_some(Format::Json)),
            namespace: self.namespace.or(outer.namespace),
            outfile: self.outfile.or(outer.outfile),
        })
    }

    /// For the exporter, which has one format and writes no file.
    pub fn namespace_alone(self, outer: Self) -> Result<String> {
        let is_other = self.format.or(outer.format).is_some_and(|it| it != Format::Prometheus);
        if is_other || self.outfile.or(outer.outfile).is_some() {
            return Err(Error::usage(
                "the exporter takes no --outfile, and no --format but prometheus",
            ));
        }
        Ok(self.namespace.or(outer.namespace).unwrap_or(USUAL_NAMESPACE.into()))
    }

    pub fn conclude(&self, app: &App, probe: &Probe) -> Result<Report> {
        let report = match self.format.unwrap_or(Format::Nagios) {
            Format::Nagios => Report::only_text(probe.nagios()),
            Format::Json => Report::only_json(probe.json()),
            Format::Prometheus => Report::only_text(
                probe.prometheus(self.namespace.as_deref().unwrap_or(USUAL_NAMESPACE)),
            ),
            Format::Text => probe.tables(),
        };
        let written = match &self.outfile {
            None => app.report_before_failing(&report),
            Some(path) => replace(path, &report.text())
                .map_err(|why| Error::failed(format!("cannot write {}: {why}", path.display()))),
        };
        written.map_err(unknown)?;
        match probe.status() {
            Status::Ok => Ok(Report::nothing()),
            _ if self.format == Some(Format::Prometheus) => Ok(Report::nothing()),
            status => Err(Error::silent(Kind::Monitoring(status as u8))),
        }
    }
}

/// A collector that reads the file never sees half of it.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    if path.metadata().is_ok_and(|it| !it.is_file()) {
        return Err(io::Error::other("it is not a regular file"));
    }
    let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(Path::new(".")))?;
    file.write_all(text.as_bytes())?;
    file.persist(path).map(drop).map_err(|failure| failure.error)
}
