use super::info;
use crate::cli::app::App;
use crate::cli::prompts::editor;
use crate::client::{Context, Contexts};
use crate::error::Result;
use crate::output::Report;

/// Change a context in $EDITOR
///
/// Without a terminal, `context add` changes the settings that it is given.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy context edit prod")]
pub struct Args {
    /// The context's name
    name: String,
}

impl Args {
    pub fn run(self, app: &App) -> Result<Report> {
        let (contexts, name) = (Contexts::locate()?, &self.name);
        let text = contexts.text(name)? + "\n";
        let context = editor::edit(app, &text, ".json", Context::read)?;
        if let Err(error) = context.check() {
            app.ui.note(format!("natsy cannot use this context: {error}"));
        }
        contexts.save(name, &context)?;
        app.ui.note(format!("Context {name} was saved"));
        info::describe(&contexts, name, None)
    }
}
