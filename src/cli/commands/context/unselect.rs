use serde_json::json;

use crate::cli::app::App;
use crate::client::Contexts;
use crate::error::Result;
use crate::output::Report;

/// Use no context, and so the local store
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy context unselect")]
pub struct Args {}

impl Args {
    pub fn run(self, app: &App) -> Result<Report> {
        Contexts::locate()?.select(None)?;
        app.ui.note("No context is selected: commands that name no server use the local store");
        Ok(Report::new(json!({ "selected": null })))
    }
}
