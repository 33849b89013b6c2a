//! What `stream add` and `consumer add` share: where settings come from, and runs that create nothing.

use std::path::PathBuf;

use serde_json::Value;

use crate::cli::app::App;
use crate::error::{Error, Result};
use crate::output::Report;

#[derive(clap::Args)]
pub struct AddFlags {
    /// Read settings from a YAML or JSON file; flags override it
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// Ask about the main settings
    #[arg(short, long)]
    pub interactive: bool,
    /// Never ask
    #[arg(long, conflicts_with = "interactive")]
    defaults: bool,
    /// Only check the form of each setting and print them all; no broker is asked
    #[arg(long, hide_short_help = true)]
    validate: bool,
    /// Only write the settings to this file, for --config
    #[arg(long, hide_short_help = true, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl AddFlags {
    /// Fails if questions cannot be asked, saying what is `needed` and giving an `example`.
    pub fn check_may_ask(&self, app: &App, needed: &str, example: &str) -> Result<()> {
        if app.ui.is_interactive() && !self.defaults {
            return Ok(());
        }
        let cause = if self.interactive { "--interactive needs a terminal" } else { needed };
        Err(Error::usage(cause).hint(format!("for example: {example}")))
    }

    /// Whether it only makes a configuration, and so asks no broker.
    pub fn creates_nothing(&self) -> bool {
        self.validate || self.output.is_some()
    }

    /// The flags that say where the other settings came from.
    pub fn as_flags(&self) -> impl Iterator<Item = String> {
        self.config.iter().flat_map(|path| ["--config".into(), path.display().to_string()])
    }

    /// The command's result, if it is to create nothing.
    pub fn validate_or_save(&self, app: &App, config: &Value) -> Result<Option<Report>> {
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
