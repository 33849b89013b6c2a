use crate::cli::app::App;
use crate::cli::flows::bucket;
use crate::error::Result;
use crate::jobs::bucket::{BucketKind, Objects, check_name};
use crate::output::{Report, units};

/// List buckets, or a bucket's objects
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy object ls\n  natsy object ls backups --names")]
pub struct Args {
    /// List the objects of this bucket
    #[arg(value_parser = check_name)]
    bucket: Option<String>,
    /// Print only the names
    #[arg(short, long)]
    names: bool,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let Some(bucket) = &self.bucket else {
            return bucket::list(app, BucketKind::Object, self.names).await;
        };
        let read = app.lengthy_with_messages().run(async |connection| {
            Objects::open(connection, bucket).await?.list(connection).await
        });
        let objects = read.await?;
        if objects.is_empty() {
            app.note_none(format!("Bucket {bucket} has no objects"))?;
        }
        let report = Report::new(objects.iter().map(|object| object.name.as_str()).collect());
        if self.names {
            return Ok(objects.into_iter().map(|object| object.name).fold(report, Report::line));
        }
        let rows = objects
            .into_iter()
            .map(|it| vec![it.name, units::size(it.size), units::time(it.mtime)]);
        Ok(report.table(&["Name", "Size", "Written"], rows.collect()))
    }
}
