use crate::cli::app::App;
use crate::cli::flows::bucket;
use crate::error::Result;
use crate::jobs::bucket::{BucketKind, check_name};
use crate::output::Report;

/// Show a bucket's settings and what it holds
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy kv info config")]
pub struct Args {
    /// The bucket's name
    #[arg(value_parser = check_name)]
    bucket: String,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        bucket::info(app, BucketKind::KeyValue, &self.bucket).await
    }
}
