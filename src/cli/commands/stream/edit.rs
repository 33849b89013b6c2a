use serde_json::Value;

use crate::cli::app::App;
use crate::cli::flags::settings::{EDITED_STREAM, SettingFlags};
use crate::cli::flags::values;
use crate::cli::flows::edit::{self, EditFlags};
use crate::cli::session::Loss;
use crate::client::Connection;
use crate::error::Result;
use crate::jobs::manage::streams;
use crate::jobs::settings::stream::{SETTINGS, edited};
use crate::jobs::settings::{self, Patch};
use crate::output::{Report, units};
use crate::protocol::api::StreamInfo;

/// Change a stream's settings
///
/// Only the settings named are changed, and a list is replaced whole. It asks first if stored
/// messages would be discarded.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy stream edit ORDERS --max-age 7d --dedupe-window 5m
  natsy stream edit ORDERS --subjects 'orders.>' --subjects 'refunds.>'
  natsy stream edit ORDERS --max-msgs unlimited --dry-run
  natsy stream edit ORDERS -i")]
pub struct Args {
    /// The stream's name
    #[arg(value_parser = values::name)]
    stream: String,
    #[command(flatten)]
    edit: EditFlags,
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
        let name = &self.stream;
        let current = async |connection: &mut Connection| {
            Ok(connection.stream(name).await?.json["config"].take())
        };
        let mut patch = self.edit.patch(app, SETTINGS, &self.flags(), current).await?;
        // As in `add`, the name on the command line overrides the file's.
        patch.push("name", name.as_str().into());
        if !self.edit.dry_run {
            return change(app, name, &patch, self.force).await;
        }
        let dry_run = app.lengthy().run(async |connection| {
            let stream = connection.stream(name).await?;
            let wanted = edited(&stream.json["config"], &patch);
            streams::check(connection, &wanted)?;
            if let Some(cause) = loss(connection, &stream, &wanted).await? {
                connection.note(format!("This would {cause} stream {name}"));
            }
            Ok((stream, wanted))
        });
        let (stream, wanted) = dry_run.await?;
        edit::dry_run(app, SETTINGS, ("stream", name), &stream.json["config"], &wanted)
    }

    fn flags(&self) -> Patch {
        let mut patch = self.settings.0.clone();
        let removals = [
            (self.no_mirror, "mirror"),
            (self.no_transform, "subject_transform"),
            (self.no_republish, "republish"),
        ];
        for (_, key) in removals.into_iter().filter(|(given, _)| *given) {
            patch.push(key, Value::Null);
        }
        patch
    }
}

/// Applies `patch`, once the user has agreed to any loss.
pub async fn change(app: &App, name: &str, patch: &Patch, force: bool) -> Result<Report> {
    let assess = async |connection: &Connection| {
        let stream = connection.stream(name).await?;
        let cause = loss(connection, &stream, &edited(&stream.json["config"], patch)).await?;
        let action = cause.map(|cause| format!("{cause} stream {name}"));
        Ok(action.map(|action| Loss { action, created: stream.created }))
    };
    app.lengthy()
        .destructive(force, assess, async |connection| apply(connection, name, patch).await)
        .await
}

async fn apply(connection: &Connection, name: &str, patch: &Patch) -> Result<Report> {
    let before = connection.stream(name).await?;
    let after = streams::edit(connection, &before, patch).await?;
    Ok(edit::made(connection, SETTINGS, &format!("Stream {name}"), before, after))
}

/// What `config` would cost the stream's messages, in words that its name completes.
async fn loss(
    connection: &Connection,
    stream: &StreamInfo,
    config: &Value,
) -> Result<Option<String>> {
    if config["sealed"] == true && !stream.config.sealed {
        return Ok(Some("seal, for good,".into()));
    }
    let lossy = settings::lossy_setting(connection, stream, config).await?;
    let held = units::count(stream.state.messages);
    Ok(lossy.map(|key| match key {
        "retention" => format!("discard the messages that no consumer awaits, of the {held} in"),
        limit => format!("discard the messages past {limit}, of the {held} in"),
    }))
}
