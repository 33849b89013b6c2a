use std::path::PathBuf;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use serde_json::json;

use super::key_file;
use crate::error::{Error, Kind, Result};
use crate::output::Report;

/// Check a file's signature; exit 7 if it is wrong
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy auth nkey verify release.tar release.sig user.pub")]
pub struct Args {
    /// What was signed
    file: PathBuf,
    /// The file with the signature
    signature: PathBuf,
    /// The file with the public key or the seed
    key: PathBuf,
}

impl Args {
    pub fn run(self) -> Result<Report> {
        let signature = key_file::read_up_to("the signature", &self.signature, 1024)?;
        let signature = BASE64_URL_SAFE_NO_PAD.decode(signature.trim_ascii()).ok();
        let signature = signature
            .filter(|bytes| bytes.len() == 64)
            .ok_or_else(|| Error::usage("the signature file holds no signature"))?;
        match key_file::verifier(&self.key)?.verify(&key_file::read(&self.file)?, &signature) {
            Ok(()) => Ok(Report::new(json!({"ok": true})).line("Verified OK")),
            Err(_) => Err(Error::new(Kind::Check, "the signature is not that key's for that file")),
        }
    }
}
