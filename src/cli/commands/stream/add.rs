use serde_json::Value;

use super::info;
use crate::cli::app::App;
use crate::cli::flags::settings::{NEW_STREAM, SettingFlags};
use crate::cli::flags::values;
use crate::cli::flows::add::AddFlags;
use crate::cli::prompts::wizard::{Wizard, ask_new_name};
use crate::error::{Result, shell_word};
use crate::jobs::manage::{refusal, streams};
use crate::jobs::settings::stream::{SETTINGS, has_input, new_config};
use crate::jobs::settings::{self, Patch};
use crate::output::Report;

/// Create a stream
///
/// Given a name and subjects, a mirror, a source or a config file, it asks nothing. Otherwise, on a
/// terminal, it asks a few questions. Repeating it with the same settings changes nothing. A limit
/// of -1, 0 or `unlimited` is no limit.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy stream add ORDERS --subjects 'orders.>' --max-age 30d --max-bytes 1G
  natsy stream add JOBS --subjects 'jobs.*' --retention workqueue
  natsy stream add ORDERS_COPY --mirror ORDERS
  natsy stream add --config orders.yaml")]
pub struct Args {
    /// The stream's name
    #[arg(value_parser = values::name)]
    stream: Option<String>,
    #[command(flatten)]
    add: AddFlags,
    #[command(flatten)]
    settings: SettingFlags<NEW_STREAM>,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        app.target()?;
        let file = settings::load_optional(SETTINGS, self.add.config.as_deref())?;
        let name = self.stream.clone().or_else(|| file.get("name")?.as_str().map(Into::into));
        let is_complete =
            self.add.config.is_some() || has_input(&self.settings.0.applied_to(&Value::Null));
        let (name, flags) = match name {
            Some(name) if is_complete && !self.add.interactive => (name, self.settings.0),
            name => self.ask(app, name, &file).await?,
        };
        let config = new_config(&name, &file.then(&flags));
        match self.add.validate_or_save(app, &config)? {
            Some(report) => Ok(report),
            None => create(app, &name, &config).await,
        }
    }

    async fn ask(&self, app: &App, name: Option<String>, file: &Patch) -> Result<(String, Patch)> {
        self.add.check_may_ask(
            app,
            "a stream needs a name, and --subjects, --mirror, --source or --config",
            "natsy stream add ORDERS --subjects 'orders.>'",
        )?;
        let mut wizard = Wizard::new(app, SETTINGS, file, self.settings.0.clone());
        let existing = match self.add.creates_nothing() {
            true => Vec::new(),
            false => app.bounded(async |connection| connection.streams(None).await).await?,
        };
        let taken: Vec<_> = existing.iter().map(|stream| &*stream.config.name).collect();
        let name = match name {
            Some(name) if taken.contains(&&*name) => {
                app.ui.note(format!(
                    "Stream {name} exists; `natsy stream edit {name} -i` changes it",
                    name = shell_word(&name)
                ));
                name
            }
            Some(name) => name,
            None => ask_new_name("Stream name", &taken)?,
        };
        if !wizard.knows("mirror") && !wizard.knows("sources") {
            let explanation =
                "The stream stores what is published on these. `*` is one token and `>` the rest.";
            let is_free =
                |subjects: &Value| refusal::overlap(&name, subjects, &existing).map_or(Ok(()), Err);
            wizard.ask_checked(
                "subjects",
                explanation,
                &format!("{}.>", name.to_lowercase()),
                is_free,
            )?;
        }
        let storages =
            [("file", "survives a restart"), ("memory", "faster, but lost on a restart")];
        wizard.choose("storage", "Storage", &storages)?;
        let retentions = [
            ("limits", "keep each message until a limit is reached, to be read again"),
            ("interest", "keep it until every consumer has acknowledged it"),
            ("workqueue", "keep it until one consumer has acknowledged it"),
        ];
        wizard.choose("retention", "Retention", &retentions)?;
        wizard.ask(
            "max_age",
            "Older messages are dropped. For example 12h or 30d.",
            "unlimited",
        )?;
        wizard.ask(
            "max_bytes",
            "Past this size the oldest are dropped. For example 500MB.",
            "unlimited",
        )?;
        let mut words = vec!["stream".into(), "add".into(), name.clone()];
        words.extend(self.add.as_flags());
        Ok((name, wizard.finish(words)?))
    }
}

/// Creates the stream, unless it exists with these settings.
pub async fn create(app: &App, name: &str, config: &Value) -> Result<Report> {
    let (stream, outcome) =
        app.bounded(async |connection| streams::ensure(connection, name, config).await).await?;
    app.note_done(format!("Stream {name} {}", outcome.words()))?;
    Ok(info::settings(Report::new(stream.json.clone()), &stream))
}
