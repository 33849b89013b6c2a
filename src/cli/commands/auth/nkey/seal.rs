use std::path::PathBuf;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::json;

use super::key_file;
use crate::cli::app::App;
use crate::error::{Error, Result};
use crate::output::message::MessageFormat;
use crate::output::{Report, file};
use crate::protocol::message::Message;

/// Encrypt a file for the holder of another curve key
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy auth nkey seal notes.txt curve.nk XCURVEPUBLICKEY --output notes.sealed")]
pub struct Args {
    /// What to encrypt
    file: PathBuf,
    /// The file with your curve seed
    key: PathBuf,
    /// The recipient's public curve key
    recipient: String,
    #[command(flatten)]
    form: SealedForm,
}

impl Args {
    pub fn run(self, app: &App) -> Result<Report> {
        let recipient = key_file::public_curve(&self.recipient)?;
        let sealed = key_file::curve(&self.key)?.seal(&key_file::read(&self.file)?, &recipient);
        let mut sealed =
            sealed.map_err(|error| Error::failed(format!("cannot encrypt: {error}")))?;
        if !self.form.no_b64 {
            sealed = (BASE64_STANDARD.encode(sealed) + "\n").into();
        }
        self.form.deliver(app, sealed)
    }
}

#[derive(clap::Args)]
pub struct SealedForm {
    /// Write the result to a new file that only you can read
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The encrypted data is bare bytes, and not base64
    #[arg(long)]
    pub no_b64: bool,
    #[arg(long, hide = true, conflicts_with = "no_b64")]
    b64: bool,
}

impl SealedForm {
    pub fn deliver(&self, app: &App, data: Vec<u8>) -> Result<Report> {
        if let Some(path) = &self.output {
            return file::save_private(path, &data)
                .map(|()| Report::new(json!({"file": path.display().to_string()})));
        }
        if app.ui.is_json() {
            return Ok(Report::new(match str::from_utf8(&data) {
                Ok(text) => json!({ "data": text }),
                Err(_) => json!({"data_base64": BASE64_STANDARD.encode(&data)}),
            }));
        }
        let mut out = Vec::new();
        MessageFormat::new(&app.ui, true).append(&mut out, &Message::new("", data), 1);
        // That ends a message with a newline, which is no part of the data.
        out.pop();
        app.ui.print(&out).map(|()| Report::nothing())
    }
}
