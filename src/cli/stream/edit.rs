use std::path::PathBuf;

use serde_json::Value;

use super::refusal;
use crate::api::{Retention, StreamInfo, Time};
use crate::cli::app::{App, Loss};
use crate::cli::setting_flags::{EDITED_STREAM, SettingFlags};
use crate::cli::values;
use crate::client::Connection;
use crate::error::{Error, Result};
use crate::output::Report;
use crate::settings::stream::{SETTINGS, edited};
use crate::settings::{self, Patch};

/// Change a stream's settings
///
/// Only the settings named are changed, and a list is replaced whole. It asks first if stored
/// messages would be discarded.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy stream edit ORDERS --max-age 7d --dedupe-window 5m
  natsy stream edit ORDERS --subjects 'orders.>' --subjects 'refunds.>'
  natsy stream edit ORDERS --max-msgs unlimited")]
pub struct Args {
    /// The stream's name
    #[arg(value_parser = values::name)]
    stream: String,
    /// Read settings from a YAML or JSON file; flags override it
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Do not ask before discarding messages
    #[arg(short, long)]
    force: bool,
    /// Stop mirroring, and keep the messages
    #[arg(long, hide_short_help = true, conflicts_with = "mirror")]
    no_mirror: bool,
    /// Stop rewriting subjects
    #[arg(long, hide_short_help = true, conflicts_with_all = ["subject_transform.src", "subject_transform.dest"])]
    no_transform: bool,
    /// Stop publishing stored messages again
    #[arg(long, hide_short_help = true, conflicts_with_all = ["republish.src", "republish.dest", "republish.headers_only"])]
    no_republish: bool,
    #[command(flatten)]
    settings: SettingFlags<EDITED_STREAM>,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let (name, patch) = (&self.stream, self.patch()?);
        let assess = async |connection: &Connection| {
            let stream = connection.stream(name).await?;
            let cause =
                lossy_setting(connection, &stream, &edited(&stream.json["config"], &patch)).await?;
            let action = cause.map(|cause| format!("{cause} stream {name}"));
            Ok(action.map(|action| Loss { action, created: stream.created }))
        };
        let change = async |connection: &Connection| apply(connection, name, &patch).await;
        app.destructive(self.force, assess, change).await
    }

    fn patch(&self) -> Result<Patch> {
        let file = self.config.as_deref().map(|path| settings::load(SETTINGS, path)).transpose()?;
        let mut patch = file.unwrap_or_default().then(&self.settings.0);
        let removals = [
            (self.no_mirror, "mirror"),
            (self.no_transform, "subject_transform"),
            (self.no_republish, "republish"),
        ];
        for (_, key) in removals.into_iter().filter(|(given, _)| *given) {
            patch.push(key, Value::Null);
        }
        if patch.is_empty() {
            return Err(Error::usage("no setting is named").hint("for example: --max-age 7d"));
        }
        // As in `add`, the name on the command line overrides the file's.
        patch.push("name", self.stream.as_str().into());
        Ok(patch)
    }
}

async fn apply(connection: &Connection, name: &str, patch: &Patch) -> Result<Report> {
    let before = connection.stream(name).await?;
    let (old, target) = (&before.json["config"], connection.target.within());
    let wanted = edited(old, patch);
    refusal::check_origins(connection, &wanted)?;
    let asked = settings::changes(SETTINGS, old, &wanted);
    if asked.is_empty() {
        connection.note(format!("Stream {name} is unchanged {target}"));
        return Ok(Report::new(before.json));
    }
    let after = match connection.update_stream(name, &wanted).await {
        Ok(after) => after,
        Err(error) => return Err(refusal::explain(connection, error, &wanted).await),
    };
    let made = settings::changes(SETTINGS, old, &after.json["config"]);
    let ignored: Vec<_> =
        asked.iter().map(|it| it.key).filter(|key| made.iter().all(|it| it.key != *key)).collect();
    if !ignored.is_empty() {
        made.iter().for_each(|change| connection.note(format!("Changed {change}")));
        return Err(connection.did_not_take(&ignored));
    }
    connection.note(format!("Stream {name} was changed {target}"));
    refusal::note_local_limits(connection, &after.config);
    let rows = made.into_iter().map(|change| vec![change.label.into(), change.from, change.to]);
    Ok(Report::new(after.json).table(&["Setting", "Was", "Now"], rows.collect()))
}

/// What `config` would cost the stream's messages, in words that its name completes.
async fn lossy_setting(
    connection: &Connection,
    stream: &StreamInfo,
    config: &Value,
) -> Result<Option<String>> {
    let (old, state) = (&stream.config, &stream.state);
    if config["sealed"] == true && !old.sealed {
        return Ok(Some("seal, for good,".into()));
    }
    let limit = |key: &str| config[key].as_u64().filter(|limit| *limit > 0).unwrap_or(u64::MAX);
    let oldest_age = (Time::now().0 - state.first_ts.0).max(0).unsigned_abs();
    let per_subject = limit("max_msgs_per_subject");
    let excess = if state.messages == 0 {
        None
    } else if state.messages > limit("max_msgs") {
        Some("over max_msgs")
    } else if state.bytes > limit("max_bytes") {
        Some("over max_bytes")
    } else if oldest_age > limit("max_age") && config["max_age"] != old.max_age {
        Some("older than max_age")
    } else if config["retention"] == "interest" && old.retention == Retention::Limits {
        Some("that no consumer awaits")
    } else if per_subject < state.messages
        && config["max_msgs_per_subject"] != old.max_msgs_per_subject
    {
        let counts = connection.subject_counts(&old.name, ">").await?;
        counts.values().any(|count| *count > per_subject).then_some("over max_msgs_per_subject")
    } else {
        None
    };
    Ok(excess.map(|which| format!("discard the messages {which} from")))
}
