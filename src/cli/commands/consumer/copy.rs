use serde_json::Value;

use super::add;
use super::flags::CompoundFlags;
use crate::cli::app::App;
use crate::cli::flags::settings::{NEW_CONSUMER, SettingFlags};
use crate::cli::flags::values;
use crate::error::Result;
use crate::jobs::settings;
use crate::jobs::settings::consumer::{edited, named};
use crate::output::Report;

/// Create a consumer with another's settings, but not its position
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy consumer copy ORDERS worker audit
  natsy consumer copy ORDERS worker eu-worker --filter 'orders.eu.>' --deliver new")]
pub struct Args {
    /// The stream's name
    #[arg(value_parser = values::name)]
    stream: String,
    /// The consumer to take the settings of
    #[arg(value_parser = values::name)]
    source: String,
    /// The new consumer's name
    #[arg(value_parser = values::name)]
    destination: String,
    /// Let the new consumer go away soon after its last reader
    #[arg(long)]
    ephemeral: bool,
    #[command(flatten)]
    compound: CompoundFlags,
    #[command(flatten)]
    settings: SettingFlags<NEW_CONSUMER>,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let (stream, name) = (&self.stream, &self.destination);
        let patch = self.compound.patch()?.then(&self.settings.0);
        let source = app.bounded(async |it| it.consumer(stream, &self.source).await).await?;
        // These belong to the kind of consumer that the flags turn the copy away from.
        let mut unwanted = match patch.get("deliver_subject") {
            Some(Value::Null) => vec!["flow_control", "idle_heartbeat", "rate_limit_bps"],
            Some(_) => vec!["max_waiting", "max_batch", "max_expires", "max_bytes"],
            None => Vec::new(),
        };
        if patch.get("ack_policy").is_some_and(|policy| policy == "none") {
            unwanted.extend(["max_ack_pending", "ack_wait", "backoff"]);
        }
        if !source.config.is_durable() && !self.ephemeral {
            unwanted.push("inactive_threshold");
        }
        let mut base = source.json["config"].clone();
        unwanted.into_iter().for_each(|key| settings::set(&mut base, key, Value::Null));
        let config = named(edited(&base, &patch)?, name, !self.ephemeral);
        if source.config.is_push() && patch.get("deliver_subject").is_none() {
            app.ui.note("Both push to the same subject; --target gives the copy its own");
        }
        add::ensure_and_show(app, stream, name, config, &self.compound).await
    }
}
