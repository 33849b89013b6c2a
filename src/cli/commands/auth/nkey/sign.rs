use std::path::PathBuf;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use serde_json::json;

use super::key_file;
use crate::error::{Error, Result};
use crate::output::Report;

/// Print a file's signature
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy auth nkey sign release.tar user.nk > release.sig")]
pub struct Args {
    /// What to sign
    file: PathBuf,
    /// The file with the seed
    key: PathBuf,
}

impl Args {
    pub fn run(self) -> Result<Report> {
        let signature = key_file::signer(&self.key)?.sign(&key_file::read(&self.file)?);
        let signature =
            signature.map_err(|error| Error::failed(format!("cannot sign: {error}")))?;
        let signature = BASE64_URL_SAFE_NO_PAD.encode(signature);
        Ok(Report::new(json!({ "signature": signature })).line(signature))
    }
}
