//! The key that a command names, and what the commands that write it share.

use std::io::{self, IsTerminal};
use std::time::Duration;

use bytes::Bytes;
use serde_json::json;

use crate::cli::app::App;
use crate::cli::flags::values;
use crate::error::{Error, Result};
use crate::jobs::bucket::entry::check_key;
use crate::jobs::bucket::{Keys, check_name};
use crate::output::Report;

#[derive(clap::Args)]
pub struct KeyRef {
    /// The bucket's name
    #[arg(value_parser = check_name)]
    pub bucket: String,
    /// The key: letters, digits and - _ / = with dots between its parts
    #[arg(value_parser = check_key)]
    pub key: String,
}

impl KeyRef {
    /// Writes the value given, or else stdin, and reports the new revision.
    pub async fn write(
        &self,
        app: &App,
        value: Option<String>,
        write: impl AsyncFnOnce(&Keys, Bytes) -> Result<u64>,
    ) -> Result<Report> {
        app.target()?;
        let value = match value {
            Some(value) => value.into(),
            None if io::stdin().is_terminal() => {
                return Err(Error::usage("there is no value to store")
                    .hint("give one ('' for an empty one), or pipe one in"));
            }
            None => app
                .body_from_stdin()
                .map_err(|error| error.hint("`natsy object put` stores data of any size"))?,
        };
        let revision = app.with_messages().run(async |connection| {
            write(&Keys::open_to_write(connection, &self.bucket).await?, value).await
        });
        self.written(app, revision.await?)
    }

    pub fn written(&self, app: &App, revision: u64) -> Result<Report> {
        if app.target()?.localhost_hint().is_some() {
            app.note_done(format!("Stored {}", self.key))?;
        }
        let document = json!({"bucket": self.bucket, "key": self.key, "revision": revision});
        Ok(Report::new(document).line(revision.to_string()))
    }
}

/// A key's lifetime, which servers count in seconds.
pub fn lifetime(text: &str) -> Result<Duration, String> {
    Some(values::positive_duration(text)?)
        .filter(|ttl| ttl.subsec_nanos() == 0)
        .ok_or_else(|| "it must be a whole number of seconds".into())
}
