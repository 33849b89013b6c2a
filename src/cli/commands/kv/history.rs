use super::key_ref::KeyRef;
use crate::cli::app::App;
use crate::error::Result;
use crate::jobs::bucket::Keys;
use crate::output::{Report, units};

/// Show the revisions that are kept of a key, oldest first
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy kv history config log.level")]
pub struct Args {
    #[command(flatten)]
    key_ref: KeyRef,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let KeyRef { bucket, key } = &self.key_ref;
        let read = app
            .with_messages()
            .run(async |connection| Keys::open(connection, bucket).await?.history(key, true).await);
        let entries = read.await?;
        let rows = entries.iter().map(|entry| {
            let (revision, operation) = (entry.revision.to_string(), entry.operation.name());
            vec![
                revision,
                operation.into(),
                units::time(entry.time),
                units::size(entry.size),
                entry.preview(),
            ]
        });
        Ok(Report::new(entries.iter().map(|entry| entry.change_json(bucket)).collect())
            .table(&["Revision", "Operation", "Written", "Size", "Value"], rows.collect()))
    }
}
