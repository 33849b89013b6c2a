use crate::cli::app::App;
use crate::cli::flows::bucket::{self, flags};
use crate::error::Result;
use crate::jobs::bucket::{BucketKind, check_name};
use crate::output::Report;

/// Change a bucket's settings
///
/// Only the settings named are changed. It asks first if stored objects would be discarded.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy object edit backups --ttl 90d")]
pub struct Args {
    /// The bucket's name
    #[arg(value_parser = check_name)]
    bucket: String,
    /// Do not ask before discarding objects
    #[arg(short, long)]
    force: bool,
    #[command(flatten)]
    settings: flags::BucketFlags,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        bucket::edit(app, BucketKind::Object, &self.bucket, &self.settings.patch(), self.force)
            .await
    }
}
