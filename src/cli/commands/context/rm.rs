use serde_json::json;

use crate::cli::app::App;
use crate::client::Contexts;
use crate::error::Result;
use crate::output::Report;

/// Delete a context
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy context rm staging --force")]
pub struct Args {
    /// The context's name
    name: String,
    /// Do not ask
    #[arg(short, long)]
    force: bool,
}

impl Args {
    pub fn run(self, app: &App) -> Result<Report> {
        let (contexts, name) = (Contexts::locate()?, &self.name);
        contexts.text(name)?;
        let was_selected = contexts.selected()?.as_ref() == Some(name);
        if !self.force {
            app.confirm(&format!("delete context {name}"))?;
        }
        contexts.remove(name)?;
        app.ui.note(format!("Context {name} was deleted"));
        if was_selected {
            app.ui.note("It was selected, so commands that name no server now use the local store");
        }
        Ok(Report::new(json!({ "deleted": name })))
    }
}
