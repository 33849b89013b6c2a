use serde_json::json;

use crate::cli::app::App;
use crate::cli::flows::bucket;
use crate::cli::flows::removal::{Removal, RemovalFlags, deleted};
use crate::client::Connection;
use crate::error::Result;
use crate::jobs::bucket::entry::{Operation, check_key, check_pattern};
use crate::jobs::bucket::{BucketKind, Keys, check_name};
use crate::jobs::manage::removal::Item;
use crate::output::{Report, units};

/// Delete a key, the keys that match, or a whole bucket
///
/// The key's earlier values stay, as far as the bucket's history reaches.
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  natsy kv del config log.level\n  natsy kv del sessions --match 'guest.>' --dry-run\n  natsy kv del config --force"
)]
pub struct Args {
    /// The bucket's name
    #[arg(value_parser = check_name)]
    bucket: String,
    /// The key; without it or --match, the bucket is deleted
    #[arg(value_parser = check_key)]
    key: Option<String>,
    /// Delete the keys that match; `*` is one part and `>` the rest
    #[arg(long = "match", value_name = "PATTERN", conflicts_with = "key", value_parser = check_pattern)]
    keys: Option<String>,
    #[command(flatten)]
    flags: RemovalFlags,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        match (&self.key, &self.keys, self.flags.dry_run) {
            (None, None, false) => {
                bucket::delete(app, BucketKind::KeyValue, &self.bucket, self.flags.force).await
            }
            (None, None, true) => self.preview_bucket(app).await,
            (Some(key), _, false) => self.delete_one(app, key).await,
            (Some(pattern), ..) | (_, Some(pattern), _) => self.delete_matching(app, pattern).await,
        }
    }

    async fn preview_bucket(&self, app: &App) -> Result<Report> {
        let open = async |connection: &mut Connection| {
            Ok(Keys::open(connection, &self.bucket).await?.bucket)
        };
        let bucket = app.bounded(open).await?;
        let item =
            Item { detail: units::size(bucket.stream.state.bytes), name: bucket.name, version: 0 };
        let removal =
            Removal { action: "delete", kind: "kv", owner: String::new(), flags: &self.flags };
        removal.preview(app, &[item]).map(|()| Report::nothing())
    }

    async fn delete_matching(&self, app: &App, pattern: &str) -> Result<Report> {
        let find = async |connection: &Connection| {
            let keys = Keys::open_to_write(connection, &self.bucket).await?;
            if let Some(key) = &self.key {
                keys.get(key).await?;
            }
            keys.find_removable(pattern, Operation::Delete).await
        };
        let remove = async |connection: &Connection, items: &[Item]| {
            let keys = Keys::open_to_write(connection, &self.bucket).await?;
            keys.remove_all(items, Operation::Delete, None).await
        };
        let owner = format!(" of bucket {}", self.bucket);
        let removal = Removal { action: "delete", kind: "key", owner, flags: &self.flags };
        removal.run(app, find, remove).await.map(deleted)
    }

    async fn delete_one(&self, app: &App, key: &str) -> Result<Report> {
        let name = &self.bucket;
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
        let revision = app.with_messages().destructive(self.flags.force, assess, change).await?;
        app.note_done(format!("Key {key} was deleted"))?;
        Ok(Report::new(json!({"deleted": key, "revision": revision})))
    }
}
