use super::ConsumerRef;
use super::backoff::{Backoff, without_overruled_wait};
use crate::cli::app::App;
use crate::cli::flags::settings::{EDITED_CONSUMER, SettingFlags};
use crate::cli::flows::edit::{self, EditFlags};
use crate::client::Connection;
use crate::error::Result;
use crate::jobs::manage::consumers;
use crate::jobs::settings::Patch;
use crate::jobs::settings::consumer::SETTINGS;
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
    named: ConsumerRef,
    #[command(flatten)]
    edit: EditFlags,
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
        let ConsumerRef { stream, consumer: name } = &self.named;
        let current = async |connection: &mut Connection| {
            Ok(connection.consumer(stream, name).await?.json["config"].take())
        };
        let flags = self.backoff.patch()?.then(&self.settings.0);
        let patch = self.edit.patch(app, SETTINGS, &flags, current).await?;
        let patch = without_overruled_wait(app, patch);
        if self.edit.dry_run {
            let old = app.bounded(current).await?;
            let wanted = consumers::patched(&old, &patch)?;
            return edit::dry_run(app, SETTINGS, ("consumer", name), &old, &wanted);
        }
        app.bounded(async |connection| apply(connection, stream, name, &patch).await).await
    }
}

async fn apply(connection: &Connection, stream: &str, name: &str, patch: &Patch) -> Result<Report> {
    let before = connection.consumer(stream, name).await?;
    let after = consumers::edit(connection, &before, patch).await?;
    Ok(edit::made(connection, SETTINGS, &format!("Consumer {name}"), before, after))
}
