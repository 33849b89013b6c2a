use std::path::Path;

use serde_json::{Value, json};

use crate::cli::app::App;
use crate::error::Result;
use crate::output::{Report, units};
use crate::protocol::api;

/// Show where the store is, its format and size, and who is serving it
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy store info\n  natsy store info --store ./data --json")]
pub struct Args {}

impl Args {
    pub async fn run(self, app: &App, store: &Path) -> Result<Report> {
        let answer = app
            .bounded(async |connection| connection.store_api("INFO", &Value::Null).await)
            .await?;
        let broker = Some(&answer["broker"]).filter(|broker| broker["role"] != "command");
        let served_by = match broker.map(|broker| (&broker["pid"], broker["url"].as_str())) {
            None => "nobody".into(),
            Some((pid, None)) => format!("process {pid}, for the commands that are waiting on it"),
            Some((pid, Some(url))) => format!("process {pid}, at {url}"),
        };
        let number = |field: &str| answer[field].as_u64().unwrap_or_default();
        let mut document = json!({"path": store.to_string_lossy(), "format": number("format")});
        api::merge(
            &mut document,
            json!({"bytes": number("bytes"), "streams": number("streams"), "served_by": broker}),
        );
        let facts = vec![
            ("Path", store.display().to_string()),
            ("Format", number("format").to_string()),
            ("Size", units::size(number("bytes"))),
            ("Streams", units::count(number("streams"))),
            ("Served by", served_by),
        ];
        Ok(Report::new(document).facts("Local store", facts))
    }
}
