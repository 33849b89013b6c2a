use serde_json::json;

use crate::client::ErrorCode;
use crate::error::{Error, Kind, Result};
use crate::output::Report;

/// Say what an error number means
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy errors lookup 10059")]
pub struct Args {
    /// The number, as in an error's `code`
    code: u16,
}

impl Args {
    pub fn run(self) -> Result<Report> {
        let known = ErrorCode::find(self.code).ok_or_else(|| {
            Error::new(Kind::NotFound, format!("natsy knows no error {}", self.code))
                .hint("`natsy errors ls` lists those of nats-server 2.15")
        })?;
        let mut facts =
            vec![("Meaning", known.description.to_owned()), ("Status", known.status.to_string())];
        facts.extend(known.hint.map(|hint| ("Hint", hint.to_owned())));
        Ok(Report::new(json!(known)).facts(&format!("Error {}", known.code), facts))
    }
}
