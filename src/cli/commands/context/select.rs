use serde_json::json;

use crate::cli::app::App;
use crate::cli::prompts::picker::choose;
use crate::client::Contexts;
use crate::error::Result;
use crate::output::Report;

/// Use a context from now on, here and in the `nats` CLI
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy context select prod")]
pub struct Args {
    /// The context's name; on a terminal, chosen from a list if left out
    name: Option<String>,
}

impl Args {
    pub fn run(self, app: &App) -> Result<Report> {
        let contexts = Contexts::locate()?;
        let name = match self.name {
            Some(name) => name,
            None => choose(app, "context", contexts.names()?)?,
        };
        switch(app, &contexts, &name)
    }
}

pub fn switch(app: &App, contexts: &Contexts, name: &str) -> Result<Report> {
    contexts.select(Some(name))?;
    app.ui.note(format!("Context {name} is selected"));
    let is_set = |variable: &&str| std::env::var_os(variable).is_some_and(|it| !it.is_empty());
    if let Some(variable) = ["NATSY_STORE", "NATS_URL", "NATS_CONTEXT"].into_iter().find(is_set) {
        app.ui.note(format!("{variable} is set, and comes before the selected context"));
    }
    Ok(Report::new(json!({ "selected": name })))
}
