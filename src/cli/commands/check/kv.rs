use super::Retry;
use super::stream::StreamThresholds;
use crate::cli::app::App;
use crate::error::{Error, Kind, Result};
use crate::jobs::bucket::{self, BucketKind};
use crate::output::Report;

/// Check that a key-value bucket exists, and is within the thresholds given
///
/// A bucket's messages are its stored revisions, deletions included.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy check kv config
  natsy check kv sessions --min-messages 1 --max-age 10m")]
pub struct Args {
    /// The bucket's name
    #[arg(value_parser = bucket::check_name)]
    bucket: String,
    #[command(flatten)]
    thresholds: StreamThresholds,
    #[command(flatten)]
    retry: Retry,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let bucket = &self.bucket;
        let labels = [("check", "kv"), ("bucket", bucket)];
        let checked = self.retry.check(app, &labels, async |connection| {
            let stream =
                connection.stream_if_exists(&BucketKind::KeyValue.stream_name(bucket)).await?;
            let stream = stream.ok_or_else(|| {
                let error = Error::silent(Kind::NotFound).hint("`natsy kv ls` lists them");
                connection.target.not_found(error, format!("there is no bucket {bucket}"))
            })?;
            Ok(self.thresholds.findings(&format!("Bucket {bucket}"), &stream))
        });
        checked.await
    }
}
