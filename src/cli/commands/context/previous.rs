use crate::cli::app::App;
use crate::client::Contexts;
use crate::error::{Error, Kind, Result};
use crate::output::Report;

/// Go back to the context that was selected before
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy context previous")]
pub struct Args {}

impl Args {
    pub fn run(self, app: &App) -> Result<Report> {
        let contexts = Contexts::locate()?;
        let name = contexts.previous()?.ok_or_else(|| {
            Error::new(Kind::NotFound, "no context was selected before")
                .hint("`natsy context select NAME` selects one")
        })?;
        super::select::switch(app, &contexts, &name)
    }
}
