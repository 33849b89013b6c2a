use serde_json::json;

use crate::cli::app::App;
use crate::cli::flows::bucket;
use crate::client::Connection;
use crate::error::Result;
use crate::jobs::bucket::{Keys, check_name};
use crate::output::{Report, units};
use crate::protocol::api::Time;

/// Remove the history of deleted keys
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  natsy kv compact config\n  natsy kv compact config --keep-markers 0 --force"
)]
pub struct Args {
    /// The bucket's name
    #[arg(value_parser = check_name)]
    bucket: String,
    /// Keep the markers of deletions this recent, so that watchers still learn of them
    #[arg(long, value_name = "DURATION", default_value = "30m", value_parser = units::parse_nanos)]
    keep_markers: i64,
    /// Do not ask
    #[arg(short, long)]
    force: bool,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let (name, kept) = (&self.bucket, self.keep_markers);
        let assess = async |connection: &Connection| {
            let action = format!("remove the history of the deleted keys of bucket {name}");
            Ok(bucket::loss(&Keys::open(connection, name).await?.bucket, action))
        };
        let change = async |connection: &Connection| {
            let keys = Keys::open(connection, name).await?;
            keys.compact(|marker| kept == 0 || marker.time < Time(Time::now().0 - kept)).await
        };
        let purged = app.lengthy_with_messages().destructive(self.force, assess, change).await?;
        app.note_done(format!(
            "Removed {} from bucket {name}",
            units::counted(purged, "revision")
        ))?;
        Ok(Report::new(json!({ "purged": purged })))
    }
}
