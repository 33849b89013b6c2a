use serde_json::{Value, json};

use super::add;
use crate::cli::app::App;
use crate::cli::flags::settings::{NEW_STREAM, SettingFlags};
use crate::cli::flags::values;
use crate::error::Result;
use crate::jobs::settings;
use crate::jobs::settings::stream::edited;
use crate::output::Report;

/// Create a stream with another's settings, but not its messages
///
/// Two streams cannot capture one subject, so the copy needs --subjects or --mirror. To copy the
/// messages too, add --source.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy stream copy ORDERS REFUNDS --subjects 'refunds.>'
  natsy stream copy ORDERS ARCHIVE --mirror ORDERS --max-age 1y")]
pub struct Args {
    /// The stream to take the settings of
    #[arg(value_name = "SOURCE", value_parser = values::name)]
    original: String,
    /// The new stream's name
    #[arg(value_parser = values::name)]
    destination: String,
    #[command(flatten)]
    settings: SettingFlags<NEW_STREAM>,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let mut base =
            app.bounded(async |it| it.stream(&self.original).await).await?.json["config"].take();
        let flags = &self.settings.0;
        // A stream cannot begin sealed, and a mirror has no other input.
        let mut unwanted = vec!["sealed"];
        if flags.get("mirror").is_some() {
            unwanted.extend(["subjects", "sources", "first_seq"]);
        } else if flags.get("subjects").or(flags.get("sources")).is_some() {
            unwanted.extend(["subjects", "mirror", "mirror_direct"]);
        }
        unwanted.into_iter().for_each(|key| settings::set(&mut base, key, Value::Null));
        let mut config = edited(&base, flags);
        config["name"] = json!(self.destination);
        add::create(app, &self.destination, &config).await
    }
}
