//! How `serve` writes its log.

use super::values;
use crate::error::{Error, Result};
use crate::output::Ui;
use crate::output::log::Format;
use crate::protocol::log::Level;

const FORMATS: &[(&str, Format)] = &[("text", Format::Text), ("json", Format::Json)];
const LEVELS: &[(&str, Level)] = &[
    ("debug", Level::Debug),
    ("info", Level::Info),
    ("warn", Level::Warn),
    ("error", Level::Error),
];

#[derive(clap::Args)]
pub struct LogFlags {
    /// How the log on stderr is written [default: text, or json with --json]
    #[arg(long, value_name = "FORMAT", value_parser = values::one_of(FORMATS))]
    log_format: Option<Format>,
    /// The least that is logged; debug adds each connection
    #[arg(long, value_name = "LEVEL", default_value = "info", value_parser = values::one_of(LEVELS))]
    log_level: Level,
}

impl LogFlags {
    pub fn start(&self, ui: &Ui) -> Result<()> {
        if ui.is_json() && self.log_format == Some(Format::Text) {
            return Err(Error::usage("--log-format text does not go with --json"));
        }
        ui.start_log(self.log_format.unwrap_or(Format::Text), self.log_level)
    }
}
