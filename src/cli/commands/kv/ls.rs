use crate::cli::app::App;
use crate::cli::flows::bucket;
use crate::error::Result;
use crate::jobs::bucket::entry::{Entry, check_pattern};
use crate::jobs::bucket::{BucketKind, Keys, check_name};
use crate::output::{Report, units};

/// List buckets, or a bucket's keys
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy kv ls
  natsy kv ls config
  natsy kv ls config 'log.>' --display-value")]
pub struct Args {
    /// List the keys of this bucket, one to a line
    #[arg(value_parser = check_name)]
    bucket: Option<String>,
    /// Only the keys that match; `*` is one part and `>` the rest
    #[arg(value_parser = check_pattern)]
    keys: Option<String>,
    /// Print only the names
    #[arg(short, long, conflicts_with_all = ["verbose", "display_value"])]
    names: bool,
    /// Show each key's revision, time and size
    #[arg(short, long, requires = "bucket")]
    verbose: bool,
    /// Show the values as well
    #[arg(long, requires = "bucket")]
    display_value: bool,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let Some(bucket) = &self.bucket else {
            return bucket::list(app, BucketKind::KeyValue, self.names).await;
        };
        let pattern = self.keys.as_deref().unwrap_or(">");
        let read = app.lengthy_with_messages().run(async |connection| {
            Keys::open(connection, bucket).await?.latest(pattern, self.display_value).await
        });
        let mut entries = read.await?;
        entries.retain(Entry::is_live);
        if entries.is_empty() {
            let which =
                self.keys.as_ref().map(|keys| format!(" that match {keys}")).unwrap_or_default();
            app.note_none(format!("Bucket {bucket} has no keys{which}"))?;
        }
        if !self.verbose && !self.display_value {
            let report = Report::new(entries.iter().map(|entry| entry.key.as_str()).collect());
            return Ok(entries.into_iter().map(|entry| entry.key).fold(report, Report::line));
        }
        let header =
            &["Key", "Revision", "Written", "Size", "Value"][..4 + usize::from(self.display_value)];
        let rows = entries.iter().map(|entry| {
            let (revision, size) = (entry.revision.to_string(), units::size(entry.size));
            [entry.key.clone(), revision, units::time(entry.time), size, entry.preview()]
                [..header.len()]
                .to_vec()
        });
        let documents = entries.iter().map(|entry| entry.json(bucket));
        Ok(Report::new(documents.collect()).table(header, rows.collect()))
    }
}
