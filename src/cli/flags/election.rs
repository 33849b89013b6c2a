//! What the `step-down` commands share.

use serde_json::json;

use super::values;
use crate::cli::app::App;
use crate::error::Result;
use crate::jobs::cluster::Group;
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
        let (group, preferred) = (Group { stream, consumer }, self.preferred.as_deref());
        let elect = app.bounded(async |it| group.elect(it, preferred, self.force).await);
        Ok(report(group, elect.await?))
    }
}

pub fn report(group: impl std::fmt::Display, [old, new]: [String; 2]) -> Report {
    Report::new(json!({"previous_leader": old, "leader": new}))
        .line(format!("{new} leads {group} in place of {old}"))
}
