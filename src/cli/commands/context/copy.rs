use super::add::SaveFlags;
use crate::cli::app::App;
use crate::client::Contexts;
use crate::error::{Error, Kind, Result};
use crate::output::Report;

/// Copy a context, with any connection options changed
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy context copy prod prod-edge --js-domain edge")]
pub struct Args {
    /// The context to copy
    source: String,
    /// The copy's name
    name: String,
    #[command(flatten)]
    saving: SaveFlags,
}

impl Args {
    pub fn run(self, app: &App) -> Result<Report> {
        let (contexts, name) = (Contexts::locate()?, &self.name);
        let source = contexts.get(&self.source)?;
        if contexts.has(name)? {
            return Err(Error::new(Kind::Conflict, format!("context {name} exists"))
                .hint(format!("use another name, or first `natsy context rm {name}`")));
        }
        self.saving.save(app, &contexts, name, source)
    }
}
