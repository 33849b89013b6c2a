use super::key_ref::KeyRef;
use crate::cli::app::App;
use crate::cli::flags::values;
use crate::cli::flows::bucket;
use crate::client::Connection;
use crate::error::Result;
use crate::jobs::bucket::Keys;
use crate::output::Report;

/// Store an earlier value of a key again, and print its new revision
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy kv revert config log.level 3")]
pub struct Args {
    #[command(flatten)]
    key_ref: KeyRef,
    /// The revision to bring back
    #[arg(value_parser = values::positive)]
    revision: u64,
    /// Do not ask
    #[arg(short, long)]
    force: bool,
    #[arg(long, hide = true, conflicts_with = "force")]
    no_force: bool,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let (KeyRef { bucket, key }, revision) = (&self.key_ref, self.revision);
        let assess = async |connection: &Connection| {
            let keys = Keys::open(connection, bucket).await?;
            keys.get_revision(key, revision).await?;
            Ok(bucket::loss(
                &keys.bucket,
                format!("overwrite key {key} with its revision {revision}"),
            ))
        };
        let change = async |connection: &Connection| {
            let entry = Keys::open(connection, bucket).await?.get_revision(key, revision).await?;
            Keys::open_to_write(connection, bucket)
                .await?
                .put(key, entry.value.unwrap_or_default())
                .await
        };
        self.key_ref
            .written(app, app.with_messages().destructive(self.force, assess, change).await?)
    }
}
