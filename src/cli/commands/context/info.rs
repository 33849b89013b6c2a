use serde_json::json;

use crate::cli::app::App;
use crate::client::Contexts;
use crate::error::{Error, Kind, Result};
use crate::output::Report;

/// Show a context, without its secrets
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy context info\n  natsy context info prod --connect")]
pub struct Args {
    /// The context's name [default: the one in use]
    name: Option<String>,
    /// Also try connecting
    #[arg(long)]
    connect: bool,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let contexts = Contexts::locate()?;
        let variable = std::env::var("NATS_CONTEXT").ok().filter(|name| !name.is_empty());
        let named = self.name.or(app.globals.selection()?.context).or(variable);
        let name = named.or(contexts.selected()?).ok_or_else(|| {
            Error::new(Kind::NotFound, "no context is selected")
                .hint("name one; `natsy context ls` lists them")
        })?;
        let connection = match self.connect {
            true => Some(super::try_connecting(app, &name).await?),
            false => None,
        };
        describe(&contexts, &name, connection)
    }
}

pub fn describe(contexts: &Contexts, name: &str, connection: Option<String>) -> Result<Report> {
    let mut fields = contexts.get(name)?.shown();
    fields.insert("selected".into(), json!(contexts.selected()?.as_deref() == Some(name)));
    fields.insert("path".into(), json!(contexts.path(name)?.to_string_lossy()));
    fields.extend(connection.map(|outcome| ("connection".into(), json!(outcome))));
    let facts = fields
        .iter()
        .filter(|(key, _)| *key != "name")
        .map(|(key, value)| (key.clone(), value.as_str().map_or(value.to_string(), String::from)));
    let facts = facts.collect();
    fields.insert("name".into(), json!(name));
    Ok(Report::new(fields.into()).facts(&format!("Context {name}"), facts))
}
