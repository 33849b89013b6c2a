use crate::cli::app::App;
use crate::cli::flows::bucket::{self, flags};
use crate::error::Result;
use crate::jobs::bucket::{BucketKind, check_name};
use crate::output::Report;

/// Change a bucket's settings
///
/// Only the settings named are changed. It asks first if stored values would be discarded.
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  natsy kv edit config --history 20\n  natsy kv edit sessions --ttl unlimited"
)]
pub struct Args {
    /// The bucket's name
    #[arg(value_parser = check_name)]
    bucket: String,
    /// Do not ask before discarding values
    #[arg(short, long)]
    force: bool,
    #[command(flatten)]
    settings: flags::KeyValue,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        bucket::edit(app, BucketKind::KeyValue, &self.bucket, &self.settings.patch(), self.force)
            .await
    }
}
