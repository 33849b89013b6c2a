use std::ffi::OsString;
use std::time::Duration;

use serde_json::json;

use crate::cli::app::App;
use crate::cli::flags::values;
use crate::cli::signals::Signals;
use crate::error::{Error, Result};
use crate::jobs::work::{JobCounts, Pool, Program, Request};
use crate::output::{Report, units};

/// Run a command for each message, with retries and dead letters
///
/// The consumer is created if need be. The body is on the command's stdin, and NATS_SUBJECT,
/// NATS_STREAM, NATS_SEQUENCE, NATS_DELIVERIES, NATS_HEADER_* and the target are in its
/// environment. Exit 0 acknowledges the message; anything else has it tried again. The first Ctrl-C
/// lets running jobs finish.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy work JOBS resize --jobs 4 -- ./resize.sh
  natsy work JOBS mail --attempts 5 --backoff 1s,30s --dead-letter dead.mail -- ./send.py
  natsy work JOBS drain -T -- sh -c 'cat > \"job-$NATS_SEQUENCE\"'")]
pub struct Args {
    /// The stream's name
    #[arg(value_parser = values::name)]
    stream: String,
    /// The consumer's name; workers with the same one share its messages
    #[arg(value_parser = values::name)]
    consumer: String,
    /// Take only these subjects
    #[arg(long, value_name = "SUBJECT", value_parser = values::filter, value_delimiter = ',')]
    filter: Vec<String>,
    /// How many jobs run at once, up to 256
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: u16,
    /// Most runs for one message [default: the consumer's limit, else 3 with --dead-letter, else no limit]
    #[arg(long, value_name = "N", value_parser = values::positive)]
    attempts: Option<u64>,
    /// The waits before each retry; the last one repeats
    #[arg(long, value_name = "WAITS", default_value = "1s,10s,1m", value_delimiter = ',', value_parser = units::parse_duration)]
    backoff: Vec<Duration>,
    /// Stop a job that runs longer than this, and count it as failed
    #[arg(long, value_name = "DURATION", value_parser = values::positive_duration)]
    job_timeout: Option<Duration>,
    /// After the last attempt, store the message on this subject
    #[arg(long, value_name = "SUBJECT", value_parser = values::literal_subject)]
    dead_letter: Option<String>,
    /// End after this many runs
    #[arg(long, value_name = "N", value_parser = values::positive)]
    count: Option<u64>,
    /// End when nothing is unread or awaiting a retry
    #[arg(short = 'T', long)]
    terminate_at_end: bool,
    /// The command and its arguments; no shell is involved
    #[arg(required = true, last = true)]
    command: Vec<OsString>,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let (target, stream, name) = (app.target()?, &self.stream, &self.consumer);
        let program = Program::new(&self.command, target, app.ui.is_json())?;
        for flag in target.flags_without_variables() {
            app.ui
                .note(format!("A natsy inside a job needs its own {flag}; a context passes it on"));
        }
        let (fetching, reporting) = (app.waiting().await?, app.waiting().await?);
        let request = Request {
            stream,
            consumer: name,
            filters: &self.filter,
            attempts: self.attempts,
            backoff: &self.backoff,
            dead_letter: self.dead_letter.as_deref(),
        };
        let policy = request.into_policy(&reporting).await?;
        if self.dead_letter.is_some() && policy.consumer.config.max_deliver > 0 {
            app.ui.note(format!("Consumer {name} limits deliveries, so a job that is killed in its last one leaves no dead letter; `natsy dlq collect` catches those"));
        }
        let pool = Pool {
            ui: &app.ui,
            program,
            policy,
            jobs: self.jobs.into(),
            job_timeout: self.job_timeout,
            count: self.count,
            stop_at_end: self.terminate_at_end,
            counts: Default::default(),
            awaiting_retry: Default::default(),
        };
        let mut signals = Signals::listen()?;
        app.note_done(format!("Working as consumer {name} of stream {stream}"))?;
        let outcome = pool.run(fetching, reporting, async || signals.next().await).await;
        let outcome = outcome.and_then(|()| match pool.awaiting_retry.borrow().len() as u64 {
            0 => Ok(()),
            left => Err(Error::failed(format!(
                "--count ran out with {} failed and not yet retried",
                units::counted(left, "message")
            ))),
        });
        summarise(app, pool.counts.get(), outcome)
    }
}

fn summarise(app: &App, counts: JobCounts, outcome: Result<()>) -> Result<Report> {
    let JobCounts { done, retried, dead_lettered, given_up } = counts;
    let [done, retried, dead, dropped] = [done, retried, dead_lettered, given_up].map(units::count);
    // As text it is a note, since stdout belongs to the jobs.
    app.ui
        .note(format!("{done} done, {retried} retried, {dead} dead-lettered, {dropped} given up"));
    app.report_before_failing(&Report::new(json!(counts)))?;
    outcome?;
    if given_up > 0 {
        let failed = units::counted(given_up, "message");
        return Err(Error::failed(format!("{failed} failed every attempt"))
            .hint("--dead-letter SUBJECT keeps such messages"));
    }
    Ok(Report::nothing())
}
