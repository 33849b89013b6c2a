use serde_json::Value;

use super::backoff::Backoff;
use super::{Named, add};
use crate::cli::app::App;
use crate::cli::flags::settings::{EDITED_CONSUMER, SettingFlags};
use crate::cli::flows::edit::{self, Revision};
use crate::client::Connection;
use crate::error::Result;
use crate::jobs::settings::consumer::{SETTINGS, edited};
use crate::jobs::settings::{self, Patch};
use crate::output::Report;

/// Change a consumer's settings, and keep its position
///
/// Only the settings named are changed, and a list is replaced whole.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy consumer edit ORDERS worker --max-deliver 10 --ack-wait 1m
  natsy consumer edit ORDERS worker --filter 'orders.eu.>' --dry-run
  natsy consumer edit ORDERS worker -i")]
pub struct Args {
    #[command(flatten)]
    named: Named,
    #[command(flatten)]
    revision: Revision,
    /// Do not ask (the default)
    #[arg(short, long, hide_short_help = true)]
    force: bool,
    #[command(flatten)]
    backoff: Backoff,
    #[command(flatten)]
    settings: SettingFlags<EDITED_CONSUMER>,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let Named { stream, consumer: name } = &self.named;
        let current = async |connection: &mut Connection| {
            Ok(connection.consumer(stream, name).await?.json["config"].take())
        };
        let flags = self.backoff.patch()?.then(&self.settings.0);
        let patch = self.revision.patch(app, SETTINGS, &flags, current).await?;
        if self.revision.dry_run {
            let old = app.bounded(current).await?;
            let wanted = renamed_back(&old, &patch)?;
            return edit::foreseen(app, SETTINGS, ("consumer", name), &old, &wanted);
        }
        app.bounded(async |connection| apply(connection, stream, name, &patch).await).await
    }
}

/// As in `add`, the name on the command line overrides a file's.
fn renamed_back(old: &Value, patch: &Patch) -> Result<Value> {
    let mut config = edited(old, patch)?;
    for key in ["name", "durable_name"] {
        settings::set(&mut config, key, old[key].clone());
    }
    Ok(config)
}

async fn apply(connection: &Connection, stream: &str, name: &str, patch: &Patch) -> Result<Report> {
    let before = connection.consumer(stream, name).await?;
    let (old, within) = (&before.json["config"], connection.target.within());
    let wanted = renamed_back(old, patch)?;
    if settings::changes(SETTINGS, old, &wanted).is_empty() {
        connection.note(format!("Consumer {name} is unchanged {within}"));
        return Ok(Report::new(before.json));
    }
    connection.require_settings(&settings::keys_set(SETTINGS, &wanted))?;
    let after = connection.update_consumer(stream, name, &wanted).await.map_err(add::explain)?;
    let dropped = settings::dropped(SETTINGS, &wanted, &after.json["config"]);
    if !dropped.is_empty() {
        // Having dropped a list of filters, say, it would deliver everything.
        connection.update_consumer(stream, name, old).await?;
        return Err(connection.did_not_take(&dropped));
    }
    edit::check_made(connection, SETTINGS, [old, &wanted, &after.json["config"]])?;
    connection.note(format!("Consumer {name} was changed {within}"));
    Ok(edit::made(SETTINGS, old, &after.json))
}
