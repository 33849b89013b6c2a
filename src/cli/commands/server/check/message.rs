use std::time::Duration;

use regex::bytes::Regex;

use super::Check;
use crate::cli::app::App;
use crate::cli::flags::values;
use crate::error::{Error, Result};
use crate::jobs::diagnose::measures::between;
use crate::jobs::diagnose::probe::{Figure, Probe, Status, Thresholds};
use crate::output::units::{self, parse_duration};
use crate::protocol::api::{SECOND, Time};

/// Check the age and the body of the newest message on a subject
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy server check message --stream BEATS --subject beats.billing --age-critical 5m")]
pub struct Args {
    /// The stream's name
    #[arg(long, value_parser = values::name)]
    stream: String,
    /// The subject, which may have wildcards
    #[arg(long, default_value = ">", value_parser = values::filter)]
    subject: String,
    /// Warn if the message is older
    #[arg(long, value_name = "DURATION", value_parser = parse_duration)]
    age_warn: Option<Duration>,
    /// Critical if the message is older
    #[arg(long, value_name = "DURATION", value_parser = parse_duration)]
    age_critical: Option<Duration>,
    /// Critical unless the body matches this regular expression
    #[arg(long, value_name = "REGEX", default_value = "(?-u).")]
    content: Regex,
    /// Take the message's time from its body, as seconds since 1970
    #[arg(long)]
    body_timestamp: bool,
}

impl Check for Args {
    fn probe(&self) -> Probe {
        Probe::new("message", "Stream Message")
    }

    async fn run(&self, app: &App, probe: &mut Probe) -> Result<()> {
        let Self { stream, subject, content, .. } = self;
        let found = app.with_messages().run(async |it| it.last_message(stream, subject).await);
        let message = found.await?.ok_or(Error::failed("no message found"))?;
        let time = match self.body_timestamp {
            false => message.stored.as_ref().map(|stored| stored.time),
            true => (String::from_utf8_lossy(&message.data).trim().parse().ok())
                .map(|seconds: i64| Time(seconds.saturating_mul(SECOND))),
        };
        let time = time.ok_or(Error::failed("the body is not a number of seconds since 1970"))?;
        let (age, thresholds) =
            (between(time, Time::now()), Thresholds::times(self.age_warn, self.age_critical));
        probe.record(Figure("age", "s", "The message's age"), age.as_secs_f64(), thresholds);
        probe.record(
            Figure("size", "B", "The size of its body"),
            message.data.len() as f64,
            Thresholds::NONE,
        );
        probe.complain(thresholds.above(age.as_secs_f64()), format!("it came {}", units::ago(age)));
        let status = Status::critical_if(!content.is_match(&message.data));
        probe.complain(status, format!("does not match regex: {content}"));
        probe.approve(format!("Valid message on {stream} > {subject}"));
        Ok(())
    }
}
