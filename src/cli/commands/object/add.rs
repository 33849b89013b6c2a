use serde_json::Value;

use crate::cli::app::App;
use crate::cli::flows::bucket::{self, flags};
use crate::error::Result;
use crate::jobs::bucket::{BucketKind, check_name};
use crate::output::Report;

/// Create a bucket for objects
///
/// Repeating it with the same settings changes nothing.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy object add backups --ttl 30d --max-bucket-size 100G")]
pub struct Args {
    /// The bucket's name
    #[arg(value_parser = check_name)]
    bucket: String,
    #[command(flatten)]
    settings: flags::BucketFlags,
    /// Where the objects are kept [file, memory]
    #[arg(long, value_name = "CHOICE", value_parser = flags::setting("storage"))]
    storage: Option<Value>,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let patch = flags::patch([("storage", self.storage)]).then(&self.settings.patch());
        bucket::add(app, BucketKind::Object, &self.bucket, &patch).await
    }
}
