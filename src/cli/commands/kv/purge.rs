use std::time::Duration;

use serde_json::json;

use super::key_ref::lifetime;
use crate::cli::app::App;
use crate::cli::flows::bucket;
use crate::cli::flows::removal::{Removal, RemovalFlags};
use crate::client::Connection;
use crate::error::{Error, Result};
use crate::jobs::bucket::entry::{Operation, check_key, check_pattern};
use crate::jobs::bucket::{Keys, check_name};
use crate::jobs::manage::removal::Item;
use crate::output::{Report, units};

/// Delete a key and its history, or all the keys that match
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  natsy kv purge config password\n  natsy kv purge locks deploy --ttl 1m --force\n  natsy kv purge sessions --match 'guest.>' --dry-run"
)]
pub struct Args {
    /// The bucket's name
    #[arg(value_parser = check_name)]
    bucket: String,
    /// The key
    #[arg(required_unless_present = "keys", value_parser = check_key)]
    key: Option<String>,
    /// Purge the keys that match, deleted ones too; `*` is one part and `>` the rest
    #[arg(long = "match", value_name = "PATTERN", conflicts_with = "key", value_parser = check_pattern)]
    keys: Option<String>,
    /// Remove the purge's own marker after this long; the bucket needs a --marker-ttl
    #[arg(long, value_name = "DURATION", value_parser = lifetime)]
    ttl: Option<Duration>,
    #[command(flatten)]
    flags: RemovalFlags,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        match (&self.key, &self.keys, self.flags.dry_run) {
            (Some(key), _, false) => self.purge_one(app, key).await,
            (Some(pattern), ..) | (_, Some(pattern), _) => self.purge_matching(app, pattern).await,
            (None, None, _) => Err(Error::usage("name a key, or give --match")),
        }
    }

    async fn purge_matching(&self, app: &App, pattern: &str) -> Result<Report> {
        let find = async |connection: &Connection| {
            let keys = Keys::open_to_write(connection, &self.bucket).await?;
            if let Some(key) = &self.key {
                keys.history(key, false).await?;
            }
            keys.find_removable(pattern, Operation::Purge).await
        };
        let mut purged = 0;
        let remove = async |connection: &Connection, items: &[Item]| {
            let keys = Keys::open_to_write(connection, &self.bucket).await?;
            purged = keys.count_revisions(pattern, items).await?;
            keys.remove_all(items, Operation::Purge, self.ttl).await
        };
        let owner = format!(" of bucket {}", self.bucket);
        let removal = Removal { action: "purge", kind: "key", owner, flags: &self.flags };
        let Some(items) = removal.run(app, find, remove).await? else {
            return Ok(Report::nothing());
        };
        let keys: Vec<_> = items.into_iter().map(|item| item.name).collect();
        Ok(Report::new(json!({"purged": purged, "keys": keys})))
    }

    async fn purge_one(&self, app: &App, key: &str) -> Result<Report> {
        let bucket = &self.bucket;
        let assess = async |connection: &Connection| {
            let keys = Keys::open_to_write(connection, bucket).await?;
            let revisions =
                units::counted(keys.history(key, false).await?.len() as u64, "revision");
            let action =
                format!("purge the {revisions} of key {key} from bucket {}", keys.bucket.name);
            Ok(bucket::loss(&keys.bucket, action))
        };
        let change = async |connection: &Connection| {
            let keys = Keys::open_to_write(connection, bucket).await?;
            let purged = keys.history(key, false).await?.len();
            Ok((purged, keys.purge(key, self.ttl).await?))
        };
        let (purged, revision) =
            app.with_messages().destructive(self.flags.force, assess, change).await?;
        app.note_done(format!("Key {key} was purged"))?;
        Ok(Report::new(json!({"purged": purged, "revision": revision})))
    }
}
