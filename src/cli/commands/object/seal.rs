use crate::cli::app::App;
use crate::cli::flows::bucket;
use crate::client::Connection;
use crate::error::Result;
use crate::jobs::bucket::{Bucket, BucketKind, check_name};
use crate::output::Report;

/// Make a bucket read-only, for good
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy object seal releases")]
pub struct Args {
    /// The bucket's name
    #[arg(value_parser = check_name)]
    bucket: String,
    /// Do not ask
    #[arg(short, long)]
    force: bool,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let name = &self.bucket;
        let open = async |connection: &Connection| {
            Bucket::open(connection, BucketKind::Object, name).await
        };
        let assess = async |connection: &Connection| {
            Ok(bucket::loss(&open(connection).await?, format!("seal, for good, bucket {name}")))
        };
        let change = async |connection: &Connection| open(connection).await?.seal(connection).await;
        let bucket = app.destructive(self.force, assess, change).await?;
        app.note_done(format!("Bucket {name} was sealed"))?;
        Ok(Report::new(bucket::document(&bucket)))
    }
}
