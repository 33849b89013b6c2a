use std::ffi::OsString;
use std::time::Duration;

use serde_json::json;

use crate::cli::app::App;
use crate::cli::flags::bodies::DecodeFlags;
use crate::cli::flags::values;
use crate::cli::signals::Signals;
use crate::error::{Error, Result};
use crate::jobs::work::{Grouping, Handler, JobCounts, Pool, Program, Request, Task};
use crate::output::{Report, units};

/// Run a command or a filter for each message, with retries
///
/// The consumer is created if need be. The body is on the command's stdin, and NATS_SUBJECT,
/// NATS_STREAM, NATS_SEQUENCE, NATS_DELIVERIES, NATS_HEADER_* and the target are in its
/// environment. Exit 0 acknowledges the message; anything else has it tried again. The first Ctrl-C
/// lets running jobs finish.
///
/// With --publish, a message is acknowledged only once its results are stored, and a worker that is
/// killed stores none of them twice within the stream's dedupe window.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy work JOBS resize --jobs 4 -- ./resize.sh
  natsy work JOBS mail --attempts 5 --backoff 1s,30s --dead-letter dead.mail -- ./send.py
  natsy work ORDERS large --jq 'select(.total > 100)' --publish large.orders
  natsy work ORDERS load --batch 500 --batch-wait 5s -- ./insert.py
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
    #[arg(long, value_name = "N", default_value_t = 1, requires = "command", value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: u16,
    /// Most runs for one message [default: the consumer's limit, else 3 with --dead-letter, else no limit]
    #[arg(long, value_name = "N", value_parser = values::positive)]
    attempts: Option<u64>,
    /// The waits before each retry; the last one repeats
    #[arg(long, value_name = "WAITS", default_value = "1s,10s,1m", value_delimiter = ',', value_parser = units::parse_duration)]
    backoff: Vec<Duration>,
    /// Stop a job that runs longer than this, and count it as failed
    #[arg(long, value_name = "DURATION", requires = "command", value_parser = values::positive_duration)]
    job_timeout: Option<Duration>,
    /// After the last attempt, store the message on this subject
    #[arg(long, value_name = "SUBJECT", value_parser = values::literal_subject)]
    dead_letter: Option<String>,
    /// Store the command's output on this subject, or without a command, each result of --jq
    #[arg(long, value_name = "SUBJECT", value_parser = values::literal_subject)]
    publish: Option<String>,
    /// Run the command once for up to N messages, as JSON Lines; N is up to 100000
    #[arg(long, value_name = "N", requires = "command", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    batch: Option<u32>,
    /// How long the first message of a batch waits for the rest
    #[arg(long, value_name = "DURATION", default_value = "1s", requires = "batch", value_parser = units::parse_duration)]
    batch_wait: Duration,
    /// End after taking this many messages; each retry counts
    #[arg(long, value_name = "N", value_parser = values::positive)]
    count: Option<u64>,
    /// End when nothing is unread or awaiting a retry
    #[arg(short = 'T', long)]
    terminate_at_end: bool,
    /// The command and its arguments; no shell is involved
    #[arg(required_unless_present = "publish", last = true)]
    command: Vec<OsString>,
    #[command(flatten)]
    decode: DecodeFlags,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let (stream, name) = (&self.stream, &self.consumer);
        let (task, grouping) = self.task(app)?;
        let (fetching, reporting) = (app.waiting().await?, app.waiting().await?);
        let request = Request {
            stream,
            consumer: name,
            filters: &self.filter,
            attempts: self.attempts,
            backoff: &self.backoff,
            dead_letter: self.dead_letter.as_deref(),
            publish: self.publish.as_deref(),
            has_command: !self.command.is_empty(),
            held: grouping.most_held(),
        };
        let policy = request.into_policy(&reporting).await?;
        if self.dead_letter.is_some() && policy.consumer.config.max_deliver > 0 {
            app.ui.note(format!("Consumer {name} limits deliveries, so a job that is killed in its last one leaves no dead letter; `natsy dlq collect` catches those"));
        }
        if let Some(results) = &policy.results {
            results.connect(app.waiting().await?, &policy.consumer);
        }
        let grouping = match usize::try_from(policy.consumer.config.max_ack_pending) {
            Ok(allowed @ 1..) if self.batch.is_some() && allowed < grouping.size => {
                app.ui.note(format!("Consumer {name} allows only {allowed} unacknowledged messages, so no batch is larger"));
                Grouping { size: allowed, ..grouping }
            }
            _ if self.command.is_empty() => grouping.within_ack_wait(&policy),
            _ => grouping,
        };
        let handler = Handler::new(&app.ui, task, policy, reporting, self.count.is_some());
        let pool = Pool {
            handler: &handler,
            grouping,
            count: self.count,
            stop_at_end: self.terminate_at_end,
        };
        let mut signals = Signals::listen()?;
        app.note_done(format!("Working as consumer {name} of stream {stream}"))?;
        let outcome = pool.run(fetching, async || signals.next().await).await;
        let outcome = outcome.and_then(|()| match handler.awaiting_retry() {
            0 => Ok(()),
            left => Err(Error::failed(format!(
                "--count ran out with {} failed and not yet retried",
                units::counted(left, "message")
            ))),
        });
        summarise(app, handler.into_counts(), outcome)
    }

    fn task(&self, app: &App) -> Result<(Task, Grouping)> {
        let (target, decoder) = (app.target()?, self.decode.decoder(&app.ui)?);
        if self.command.is_empty() {
            let decoder = decoder.ok_or_else(|| {
                Error::usage("--publish needs --jq or a command, to make what it stores")
                    .hint("to copy messages as they are, give a stream a --source")
            })?;
            return Ok((Task::Filter(decoder), Grouping::FOR_FILTER));
        }
        let program =
            Program::new(&self.command, target, app.ui.is_json() || self.publish.is_some())?;
        for flag in target.flags_without_variables() {
            app.ui
                .note(format!("A natsy inside a job needs its own {flag}; a context passes it on"));
        }
        let size = self.batch.unwrap_or(1) as usize;
        let task = Task::Command {
            program,
            decoder,
            timeout: self.job_timeout,
            takes_batches: self.batch.is_some(),
        };
        Ok((task, Grouping::for_command(self.jobs.into(), size, self.batch_wait)))
    }
}

fn summarise(app: &App, counts: JobCounts, outcome: Result<()>) -> Result<Report> {
    let JobCounts { done, retried, dead_lettered, given_up, published, duplicates, .. } = counts;
    let [done, retried, dead, dropped] = [done, retried, dead_lettered, given_up].map(units::count);
    let mut summary =
        format!("{done} done, {retried} retried, {dead} dead-lettered, {dropped} given up");
    summary.extend(published.map(|it| format!("; {} stored", units::counted(it, "result"))));
    summary.extend(
        duplicates
            .filter(|it| *it > 0)
            .map(|it| format!(", and {} dropped as already stored", units::count(it))),
    );
    // As text it is a note, since stdout belongs to the jobs.
    app.ui.note(summary);
    app.report_before_failing(&Report::new(json!(counts)))?;
    outcome?;
    if given_up > 0 {
        let failed = units::counted(given_up, "message");
        return Err(Error::failed(format!("{failed} failed every attempt"))
            .hint("--dead-letter SUBJECT keeps such messages"));
    }
    Ok(Report::nothing())
}
