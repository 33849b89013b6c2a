//! `add --validate` and `add --output`, which make a configuration and create nothing.

use std::path::PathBuf;

use serde_json::Value;

use super::app::App;
use crate::error::{Error, Result};
use crate::output::Report;

#[derive(clap::Args)]
pub struct Rehearsal {
    /// Only check the form of each setting and print them all; no broker is asked
    #[arg(long, hide_short_help = true)]
    validate: bool,
    /// Only write the settings to this file, for --config
    #[arg(long, hide_short_help = true, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Rehearsal {
    /// The command's result, if it is to create nothing.
    pub fn report(&self, app: &App, config: &Value) -> Result<Option<Report>> {
        let (text, report) = (format!("{config:#}\n"), Report::new(config.clone()));
        if let Some(path) = &self.output {
            std::fs::write(path, text).map_err(|error| {
                Error::failed(format!("cannot write {}: {error}", path.display()))
            })?;
            app.ui.note(format!("Wrote {}; nothing was created", path.display()));
            return Ok(Some(report));
        }
        if self.validate {
            app.ui.note("Each setting is well formed; nothing was created");
        }
        Ok(self.validate.then(|| text.lines().fold(report, Report::line)))
    }
}
