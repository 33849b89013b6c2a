use std::time::Duration;

use serde_json::json;

use crate::cli::app::App;
use crate::cli::flags::values;
use crate::error::Result;
use crate::jobs::schedule::{self, Schedule};
use crate::output::{Report, units};
use crate::protocol::api::{SECOND, Time};

/// List a stream's schedules, soonest first: when each is next due, and where it goes
///
/// A server does not tell when an interval is next due. natsy takes that from the last message that
/// the schedule published. If that one is gone, the time is an estimate, and marked "about".
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy schedule ls JOBS
  natsy schedule ls JOBS 'jobs.later.>' --json")]
pub struct Args {
    /// The stream's name
    #[arg(value_parser = values::name)]
    stream: String,
    /// Only the schedules that this selects
    #[arg(value_parser = values::filter, default_value = ">")]
    subject: String,
    /// List at most this many
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = values::positive)]
    count: u64,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let (stream, filter) = (&self.stream, &self.subject);
        let found = app.lengthy_with_messages().run(async |connection| {
            schedule::list(connection, &*connection.stream(stream).await?, filter).await
        });
        let mut schedules = found.await?;
        if schedules.is_empty() {
            app.note_none(format!("Stream {stream} has no schedules on {filter}"))?;
        } else if schedules.len() as u64 > self.count {
            let (shown, all) = (units::count(self.count), units::count(schedules.len() as u64));
            app.ui.note(format!("These are the first {shown} of {all}; --count lists more"));
            schedules.truncate(self.count as usize);
        }
        let now = Time::now();
        let rows = schedules.iter().map(|schedule| row(schedule, now)).collect();
        let header = ["Subject", "Schedule", "Next", "Due", "Destination"];
        Ok(Report::new(json!(schedules)).table(&header, rows))
    }
}

fn row(schedule: &Schedule, now: Time) -> Vec<String> {
    let zone = schedule.time_zone.as_ref().map(|zone| format!(" in {zone}")).unwrap_or_default();
    let pattern = if schedule.pattern.starts_with("@at ") { "once" } else { &schedule.pattern };
    let due = match schedule.next.map(|next| (next.0 - now.0) / SECOND) {
        None => "unknown".into(),
        Some(..=0) => "now".into(),
        Some(seconds) => {
            let about = if schedule.estimated { "about " } else { "" };
            format!("in {about}{}", units::roughly(Duration::from_secs(seconds.unsigned_abs())))
        }
    };
    let source = schedule.source.as_ref().map(|it| format!(", from {it}")).unwrap_or_default();
    vec![
        schedule.subject.to_string(),
        format!("{pattern}{zone}"),
        schedule.next.map(units::time).unwrap_or_default(),
        due,
        format!("{}{source}", schedule.destination),
    ]
}
