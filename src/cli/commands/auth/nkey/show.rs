use std::path::PathBuf;

use serde_json::json;

use super::key_file;
use crate::error::Result;
use crate::output::Report;

/// Print the public key of a seed
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy auth nkey show user.nk")]
pub struct Args {
    /// The file with the seed
    key: PathBuf,
}

impl Args {
    pub fn run(self) -> Result<Report> {
        let public = key_file::public_key(&self.key)?;
        Ok(Report::new(json!({ "public_key": public })).line(public))
    }
}
