use super::key_ref::KeyRef;
use crate::cli::app::App;
use crate::error::{Error, Result};
use crate::output::{Report, units};

/// Store a value only if the key is still at a revision, and print the new one
///
/// If the key has changed since, it exits 6 and names the current revision.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy kv update config log.level info 7
  natsy kv update config logo 8 < logo.png")]
pub struct Args {
    #[command(flatten)]
    key_ref: KeyRef,
    /// The value; or the revision, if the value is on stdin
    #[arg(allow_negative_numbers = true)]
    value: String,
    /// The revision that the key must be at
    revision: Option<String>,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let (value, revision) = match self.revision {
            Some(revision) => (Some(self.value), revision),
            None => (None, self.value),
        };
        let revision =
            units::parse_count(&revision).map_err(|why| Error::usage(why).at("the revision"))?;
        let (key, revision) = (&self.key_ref.key, revision.unsigned_abs());
        self.key_ref
            .write(app, value, async |keys, value| keys.update(key, value, revision).await)
            .await
    }
}
