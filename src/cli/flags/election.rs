//! What `stream cluster step-down` and `consumer cluster step-down` share.

use serde_json::json;

use super::values;
use crate::cli::app::App;
use crate::error::Result;
use crate::jobs::manage::election::Election;
use crate::output::Report;

#[derive(clap::Args)]
pub struct ElectionFlags {
    /// Hand over to this server
    #[arg(long, value_name = "SERVER", value_parser = values::not_empty)]
    preferred: Option<String>,
    /// Go ahead even if no leader or no replica is known
    #[arg(short, long)]
    force: bool,
}

impl ElectionFlags {
    /// Gives the stream, or its `consumer`, another leader.
    pub async fn run(self, app: &App, stream: &str, consumer: Option<&str>) -> Result<Report> {
        let election =
            Election { stream, consumer, preferred: self.preferred.as_deref(), force: self.force };
        let [old, new] = app.bounded(async |connection| election.run(connection).await).await?;
        let report = Report::new(json!({"previous_leader": old, "leader": new}));
        Ok(report.line(format!("{new} leads {election} in place of {old}")))
    }
}
