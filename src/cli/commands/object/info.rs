use serde_json::json;

use crate::cli::app::App;
use crate::cli::flows::bucket;
use crate::error::Result;
use crate::jobs::bucket::object::{self, Object};
use crate::jobs::bucket::{BucketKind, Objects, check_name};
use crate::output::{Report, units};

/// Describe a bucket, or one of its objects
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  natsy object info backups\n  natsy object info backups db.tar --json"
)]
pub struct Args {
    /// The bucket's name
    #[arg(value_parser = check_name)]
    bucket: String,
    /// The object's name
    #[arg(value_parser = object::check_name)]
    name: Option<String>,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let Some(name) = &self.name else {
            return bucket::info(app, BucketKind::Object, &self.bucket).await;
        };
        let read = app.bounded(async |connection| {
            Objects::open(connection, &self.bucket).await?.get(connection, name).await
        });
        Ok(report(&read.await?))
    }
}

pub fn report(object: &Object) -> Report {
    let link = Some(&object.options["link"]).filter(|link| !link.is_null());
    let mut facts = vec![
        ("Description", object.description.clone()),
        ("Link to", link.map(ToString::to_string).unwrap_or_default()),
        ("Size", units::size(object.size)),
        ("Written", units::time(object.mtime)),
        ("Chunks", units::count(object.chunks)),
        ("Digest", object.digest.clone()),
    ];
    facts.retain(|(_, value)| !value.is_empty());
    let headers = object.headers.iter().flat_map(|(name, values)| {
        let values = values.as_array().map_or(std::slice::from_ref(values), Vec::as_slice);
        values.iter().map(move |value| (name, value.as_str().unwrap_or_default().into()))
    });
    Report::new(json!(object))
        .facts(&format!("Object {} > {}", object.bucket, object.name), facts)
        .facts("Headers", headers.collect())
}
