use std::path::PathBuf;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::key_file;
use super::seal::SealedForm;
use crate::cli::app::App;
use crate::error::{Error, Result};
use crate::output::Report;

/// Decrypt a file that was sealed for your curve key
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy auth nkey unseal notes.sealed curve.nk XCURVEPUBLICKEY")]
pub struct Args {
    /// What to decrypt
    file: PathBuf,
    /// The file with your curve seed
    key: PathBuf,
    /// The sender's public curve key
    sender: String,
    #[command(flatten)]
    form: SealedForm,
}

impl Args {
    pub fn run(self, app: &App) -> Result<Report> {
        let (sender, mut sealed) =
            (key_file::public_curve(&self.sender)?, key_file::read(&self.file)?);
        if !self.form.no_b64 {
            let decoded = BASE64_STANDARD.decode(sealed.trim_ascii());
            sealed = decoded.map_err(|_| {
                Error::usage("the file is not base64").hint("--no-b64 reads bare bytes")
            })?;
        }
        let opened = key_file::curve(&self.key)?.open(&sealed, &sender);
        self.form.deliver(
            app,
            opened.map_err(|_| {
                Error::failed("the file was not sealed by that sender for that key")
            })?,
        )
    }
}
