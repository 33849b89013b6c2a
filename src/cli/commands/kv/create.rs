use std::time::Duration;

use super::key_ref::{KeyRef, lifetime};
use crate::cli::app::App;
use crate::error::Result;
use crate::output::Report;

/// Store a value only if the key has none, and print its revision
///
/// If the key has a value, it exits 6.
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  natsy kv create config owner ada\n  natsy kv create locks deploy host-1 --ttl 5m"
)]
pub struct Args {
    #[command(flatten)]
    key_ref: KeyRef,
    /// The value; without it, stdin is
    #[arg(allow_negative_numbers = true)]
    value: Option<String>,
    /// Remove the key after this long; the bucket needs a --marker-ttl
    #[arg(long, value_name = "DURATION", value_parser = lifetime)]
    ttl: Option<Duration>,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let (key, ttl) = (&self.key_ref.key, self.ttl);
        self.key_ref
            .write(app, self.value, async |keys, value| keys.create(key, value, ttl).await)
            .await
    }
}
