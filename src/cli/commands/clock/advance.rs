use std::time::Duration;

use serde_json::json;

use crate::cli::app::App;
use crate::client::Connection;
use crate::error::{Error, Result};
use crate::output::{Report, units};
use crate::protocol::api::{ApiError, CLOCK_SUBJECT, ClockReading};
use crate::protocol::go_duration;

/// A jump takes as long as its work does, and a broker that goes away ends the wait.
const LONGEST_WAIT: Duration = Duration::from_secs(365 * 86_400);

/// Move the clock forward, and wait for all that falls due
///
/// Ack waits, backoff, age limits, TTLs, dedupe windows, pauses and schedules come due in order.
/// Connected clients keep their connections and their consumers. It works only inside `natsy run`.
/// A program does the same with a request to $NATSY.CLOCK.ADVANCE, whose body is the duration.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy clock advance 1h
  natsy clock advance 7d --reader-wait 2s")]
pub struct Args {
    /// How far; 0s only shows the time
    #[arg(value_parser = units::parse_nanos)]
    duration: i64,
    /// On the way, give a reader this long to answer each delivery [default: 100ms]
    #[arg(long, value_name = "DURATION", value_parser = units::parse_nanos)]
    reader_wait: Option<i64>,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let answer = app.bounded(async |connection| self.ask(connection).await).await?;
        let (now, ahead) = (units::time(answer.now), units::nanos(answer.ahead));
        let line = format!("The broker's time is {now}, {ahead} ahead");
        Ok(Report::new(json!(answer)).line(line))
    }

    async fn ask(&self, connection: &Connection) -> Result<ClockReading> {
        let fixed = Error::usage(format!("the clock of {} cannot be moved", connection.target))
            .hint("only that of `natsy run -- COMMAND` can, without --cluster");
        if !connection.is_bundled() {
            return Err(fixed);
        }
        let (by, reader_wait) =
            (go_duration::format(self.duration), self.reader_wait.map(go_duration::format));
        let request = json!({"by": by, "reader_wait": reader_wait});
        match connection.call(CLOCK_SUBJECT.into(), &request, LONGEST_WAIT).await {
            Ok(answer) => serde_json::from_value(answer)
                .map_err(|error| Error::failed(format!("cannot understand the answer: {error}"))),
            Err(error) if error.code == Some(ApiError::NO_MOVABLE_CLOCK) => Err(fixed),
            Err(error) if error.code.is_some() => Err(Error::usage(error.message)),
            // A natsy from before it had this request.
            Err(error) if crate::client::is_passing(&error) => Err(fixed),
            Err(error) => Err(error),
        }
    }
}
