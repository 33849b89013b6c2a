use std::time::Duration;

use serde_json::json;

use super::key_ref::{KeyRef, lifetime};
use crate::cli::app::App;
use crate::cli::flows::bucket;
use crate::client::Connection;
use crate::error::Result;
use crate::jobs::bucket::Keys;
use crate::output::{Report, units};

/// Delete a key and its history
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  natsy kv purge config password\n  natsy kv purge locks deploy --ttl 1m --force"
)]
pub struct Args {
    #[command(flatten)]
    key_ref: KeyRef,
    /// Remove the purge's own marker after this long; the bucket needs a --marker-ttl
    #[arg(long, value_name = "DURATION", value_parser = lifetime)]
    ttl: Option<Duration>,
    /// Do not ask
    #[arg(short, long)]
    force: bool,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let KeyRef { bucket, key } = &self.key_ref;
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
            app.with_messages().destructive(self.force, assess, change).await?;
        app.note_done(format!("Key {key} was purged"))?;
        Ok(Report::new(json!({"purged": purged, "revision": revision})))
    }
}
