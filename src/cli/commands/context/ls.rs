use serde_json::{Value, json};

use crate::cli::app::App;
use crate::client::Contexts;
use crate::error::Result;
use crate::output::Report;

/// List contexts
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy context ls\n  natsy context ls --names")]
pub struct Args {
    /// Print only the names
    #[arg(long, alias = "completion")]
    names: bool,
}

impl Args {
    pub fn run(self, app: &App) -> Result<Report> {
        let contexts = Contexts::locate()?;
        let (names, selected) = (contexts.names()?, contexts.selected()?);
        if names.is_empty() {
            app.ui.note("No contexts; `natsy context add NAME -s URL` saves one");
        }
        if self.names {
            return Ok(names.iter().fold(Report::new(json!(names)), Report::line));
        }
        let described = names.iter().map(|name| {
            let mut fields: Value = match contexts.get(name) {
                Ok(context) => context.shown().into(),
                Err(error) => json!({"error": error.message}),
            };
            fields["name"] = json!(name);
            fields["selected"] = json!(selected.as_ref() == Some(name));
            fields
        });
        let described: Vec<_> = described.collect();
        let rows = described.iter().map(|fields| {
            let text = |key: &str| fields[key].as_str().unwrap_or_default().to_owned();
            let mark = if fields["selected"] == true { "*" } else { "" };
            vec![text("name") + mark, text("url"), text("description") + &text("error")]
        });
        Ok(Report::new(json!(described)).table(&["Name", "Servers", "Description"], rows.collect()))
    }
}
