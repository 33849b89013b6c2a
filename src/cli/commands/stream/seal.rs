use serde_json::json;

use super::edit;
use crate::cli::app::App;
use crate::cli::flags::values;
use crate::error::Result;
use crate::jobs::settings::Patch;
use crate::output::Report;

/// Make a stream read-only, for good
///
/// Nothing can then be added to it or removed from it, and its messages no longer expire.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy stream seal ORDERS_2025")]
pub struct Args {
    /// The stream's name
    #[arg(value_parser = values::name)]
    stream: String,
    /// Do not ask
    #[arg(short, long)]
    force: bool,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let mut patch = Patch::default();
        patch.push("sealed", json!(true));
        edit::change(app, &self.stream, &patch, self.force).await
    }
}
