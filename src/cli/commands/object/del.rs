use serde_json::json;

use crate::cli::app::App;
use crate::cli::flows::bucket;
use crate::client::Connection;
use crate::error::{Result, quoted};
use crate::jobs::bucket::{BucketKind, Objects, check_name, object};
use crate::output::{Report, units};

/// Delete an object, or a whole bucket
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  natsy object del backups db.tar\n  natsy object del backups --force"
)]
pub struct Args {
    /// The bucket's name
    #[arg(value_parser = check_name)]
    bucket: String,
    /// The object's name; without it, the bucket is deleted
    #[arg(value_parser = object::check_name)]
    name: Option<String>,
    /// Do not ask
    #[arg(short, long)]
    force: bool,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let Some(name) = &self.name else {
            return bucket::delete(app, BucketKind::Object, &self.bucket, self.force).await;
        };
        let assess = async |connection: &Connection| {
            let objects = Objects::open(connection, &self.bucket).await?;
            let size = units::size(objects.get(connection, name).await?.size);
            Ok(bucket::loss(&objects.bucket, format!("delete object {} ({size})", quoted(name))))
        };
        let change = async |connection: &Connection| {
            Objects::open(connection, &self.bucket).await?.delete(connection, name).await
        };
        app.lengthy_with_messages().destructive(self.force, assess, change).await?;
        app.note_done(format!("Object {} was deleted", quoted(name)))?;
        Ok(Report::new(json!({ "deleted": name })))
    }
}
