//! What `stream edit` and `consumer edit` share: where changes come from, and how they are shown.

use std::path::PathBuf;

use serde_json::{Value, json};

use crate::cli::app::App;
use crate::cli::prompts::editor;
use crate::client::{Connection, Document};
use crate::error::{Error, Kind, Result};
use crate::jobs::settings::{self, Patch, Table};
use crate::output::Report;

#[derive(clap::Args)]
pub struct EditFlags {
    /// Read settings from a YAML or JSON file; flags override it
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Change the settings in $EDITOR
    #[arg(short, long)]
    interactive: bool,
    #[arg(long, hide = true, conflicts_with = "interactive")]
    no_interactive: bool,
    /// Show what would change, and exit 7 if anything would
    #[arg(long)]
    pub dry_run: bool,
}

impl EditFlags {
    /// The file's settings, then the flags, then what the user makes of both in an editor.
    pub async fn patch(
        &self,
        app: &App,
        table: Table,
        flags: &Patch,
        current: impl AsyncFnOnce(&mut Connection) -> Result<Value>,
    ) -> Result<Patch> {
        let patch = settings::load_optional(table, self.config.as_deref())?.then(flags);
        if self.interactive {
            let shown = patch.applied_to(&app.bounded(current).await?);
            let text = settings::as_yaml(table, &shown);
            let edited = editor::edit(app, &text, ".yaml", |path| settings::load(table, path))?;
            return Ok(patch.then(&settings::difference(table, &shown, &edited)));
        }
        if patch.is_empty() {
            return Err(Error::usage("no setting is named")
                .hint("--help lists them, and -i opens them in an editor"));
        }
        Ok(patch)
    }
}

fn with_changes(
    report: Report,
    table: Table,
    labels: [&str; 2],
    from: &Value,
    to: &Value,
) -> Report {
    let changes = settings::changes(table, from, to).into_iter();
    let rows = changes.map(|change| vec![change.label.into(), change.from, change.to]);
    report.table(&["Setting", labels[0], labels[1]], rows.collect())
}

/// The result of an edit of `what`, such as "Stream ORDERS". No `after` means no change.
pub fn made<T>(
    connection: &Connection,
    table: Table,
    what: &str,
    before: Document<T>,
    after: Option<Document<T>>,
) -> Report {
    let place = connection.target.within();
    let Some(after) = after else {
        connection.note(format!("{what} is unchanged {place}"));
        return Report::new(before.json);
    };
    connection.note(format!("{what} was changed {place}"));
    let [old, new] = [&before.json["config"], &after.json["config"]];
    with_changes(Report::new(after.json.clone()), table, ["Was", "Now"], old, new)
}

/// The result of a dry run.
pub fn dry_run(
    app: &App,
    table: Table,
    (kind, name): (&str, &str),
    from: &Value,
    to: &Value,
) -> Result<Report> {
    let fields = settings::changes(table, from, to).into_iter().map(|change| {
        let [from, to] = [from, to].map(|config| settings::get(config, change.key));
        json!({"field": change.key, "from": from, "to": to})
    });
    let fields: Vec<_> = fields.collect();
    if fields.is_empty() {
        app.note_done(format!("Nothing would change in {kind} {name}"))?;
        return Ok(Report::new(json!({"changes": []})));
    }
    let change = json!({"action": "update", "kind": kind, "name": name, "fields": fields});
    let report = Report::new(json!({ "changes": [change] }));
    fail_dry_run(app, &with_changes(report, table, ["Is", "Would be"], from, to))
}

/// Ends a dry run that found changes.
pub fn fail_dry_run(app: &App, report: &Report) -> Result<Report> {
    app.report_before_failing(report)?;
    app.note_done("This was a dry run: nothing was changed")?;
    Err(Error::silent(Kind::Check))
}
