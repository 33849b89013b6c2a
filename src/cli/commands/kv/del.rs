use serde_json::json;

use crate::cli::app::App;
use crate::cli::flows::bucket;
use crate::client::Connection;
use crate::error::Result;
use crate::jobs::bucket::entry::check_key;
use crate::jobs::bucket::{BucketKind, Keys, check_name};
use crate::output::Report;

/// Delete a key, or a whole bucket
///
/// The key's earlier values stay, as far as the bucket's history reaches.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy kv del config log.level\n  natsy kv del config --force")]
pub struct Args {
    /// The bucket's name
    #[arg(value_parser = check_name)]
    bucket: String,
    /// The key; without it, the bucket is deleted
    #[arg(value_parser = check_key)]
    key: Option<String>,
    /// Do not ask
    #[arg(short, long)]
    force: bool,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let name = &self.bucket;
        let Some(key) = &self.key else {
            return bucket::delete(app, BucketKind::KeyValue, name, self.force).await;
        };
        let assess = async |connection: &Connection| {
            let keys = Keys::open_to_write(connection, name).await?;
            keys.get(key).await?;
            Ok(bucket::loss(
                &keys.bucket,
                format!("delete key {key} of bucket {}", keys.bucket.name),
            ))
        };
        let change = async |connection: &Connection| {
            let keys = Keys::open_to_write(connection, name).await?;
            keys.get(key).await?;
            keys.delete(key).await
        };
        let revision = app.with_messages().destructive(self.force, assess, change).await?;
        app.note_done(format!("Key {key} was deleted"))?;
        Ok(Report::new(json!({"deleted": key, "revision": revision})))
    }
}
