use serde_json::json;

use crate::cli::app::App;
use crate::cli::flags::values;
use crate::client::ErrorCode;
use crate::output::Report;

/// List the error numbers
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy errors ls\n  natsy errors ls 'work queue'")]
pub struct Args {
    /// Only those whose meaning has this text, or matches it as a regular expression
    #[arg(default_value = "", hide_default_value = true)]
    text: String,
    /// The order
    #[arg(default_value = "code", value_parser = ["code", "description"])]
    sort: String,
    /// Turn the order round
    #[arg(short = 'R', long)]
    reverse: bool,
}

impl Args {
    pub fn run(self, app: &App) -> Report {
        let text = self.text.to_lowercase();
        let pattern = values::pattern(&self.text).ok();
        let found = ErrorCode::all().filter(|it| {
            it.description.to_lowercase().contains(&text)
                || pattern.as_ref().is_some_and(|pattern| pattern.is_match(it.description))
        });
        let mut found: Vec<_> = found.collect();
        if self.sort == "description" {
            found.sort_by_key(|it| it.description);
        }
        if self.reverse {
            found.reverse();
        }
        if found.is_empty() {
            app.ui.note("No error's meaning has that text");
        }
        let rows = found.iter().map(|it| vec![it.code.to_string(), it.description.into()]);
        Report::new(json!(found)).table(&["Code", "Meaning"], rows.collect())
    }
}
