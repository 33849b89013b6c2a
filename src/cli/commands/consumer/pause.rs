use serde_json::json;

use super::{ConsumerRef, flags};
use crate::cli::app::App;
use crate::error::{Error, Result};
use crate::output::{Report, units};
use crate::protocol::api::Time;

/// Stop a consumer's deliveries until a time
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy consumer pause ORDERS worker 30m
  natsy consumer pause ORDERS worker 2030-01-01T06:00:00Z")]
pub struct Args {
    #[command(flatten)]
    named: ConsumerRef,
    /// For this long, or until this time in UTC
    #[arg(value_parser = flags::future)]
    until: Time,
    /// Do not ask (the default)
    #[arg(short, long, hide_short_help = true)]
    force: bool,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let until = units::time(self.until);
        if self.until <= Time::now() {
            return Err(Error::usage(format!("{until} has passed"))
                .hint("times are in UTC; `consumer resume` ends a pause"));
        }
        let report = set(app, &self.named, Some(self.until)).await?;
        app.note_done(format!("Consumer {} is paused until {until}", self.named.consumer))?;
        Ok(report)
    }
}

/// Pauses, or without a time resumes.
pub async fn set(app: &App, named: &ConsumerRef, until: Option<Time>) -> Result<Report> {
    let ConsumerRef { stream, consumer: name } = named;
    app.bounded(async |connection| {
        connection.require(11, "pausing a consumer")?;
        connection.consumer(stream, name).await?;
        let request = until.map_or(json!({}), |until| json!({ "pause_until": until }));
        let answer = connection.consumer_api("PAUSE", stream, name, &request).await?;
        if answer["paused"].as_bool().unwrap_or(false) != until.is_some() {
            return Err(Error::failed("by the server's clock, that time has passed"));
        }
        Ok(Report::new(json!({"paused": until.is_some(), "pause_until": until})))
    })
    .await
}
