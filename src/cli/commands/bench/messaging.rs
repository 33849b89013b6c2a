//! The benchmarks that store nothing.

use std::time::Duration;

use super::Run;
use super::flags::{
    AmountFlags, ContentFlags, LoadFlags, MAX_CLIENTS, PipelinedFlags, SendFlags, SequentialFlags,
    up_to,
};
use crate::cli::flags::values;
use crate::error::Result;
use crate::jobs::bench::Work;
use crate::output::units;

/// Publish core messages, alone or to subscribers that count them
///
/// With subscribers, the run ends when each has every message, and the latency is from publisher
/// to subscriber (for a size of 8 or more).
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy bench pub --subscribers 4 --msgs 1,000,000
  natsy bench pub load.test --clients 2 --size 1K")]
pub struct Pub {
    /// Where to publish; with --subjects, on SUBJECT.0 and so on [default: a new subject]
    #[arg(value_parser = values::literal_subject)]
    subject: Option<String>,
    /// Also run this many subscribers
    #[arg(long, alias = "subs", value_name = "N", value_parser = up_to::<MAX_CLIENTS>, conflicts_with = "payload")]
    subscribers: Option<u64>,
    #[command(flatten)]
    load: LoadFlags,
    #[command(flatten)]
    pace: PipelinedFlags,
    #[command(flatten)]
    sending: SendFlags,
}

impl Pub {
    pub(super) fn into_run(self) -> Result<Run> {
        let work = Work::Publish { subscribers: self.subscribers.unwrap_or(0) };
        let mut run = self.load.into_run("pub", work, self.subject, self.pace.batch);
        self.sending.apply(&mut run.plan).map(|()| run)
    }
}

/// Count what another process publishes
///
/// Each client waits for --msgs messages. The clock starts with the first.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy bench sub load.test --msgs 1,000,000 --clients 2")]
pub struct Sub {
    /// What to subscribe to
    #[arg(value_parser = values::filter)]
    subject: String,
    #[command(flatten)]
    amount: AmountFlags,
    /// Subscribe to SUBJECT.*, where `bench pub --multisubject` publishes
    #[arg(long)]
    multisubject: bool,
}

impl Sub {
    pub(super) fn into_run(self) -> Result<Run> {
        let mut run = self.amount.into_run("sub", Work::Subscribe, Some(self.subject));
        run.plan.is_numbered = self.multisubject;
        Ok(run)
    }
}

#[derive(clap::Args)]
pub struct Request {
    /// Where a service answers [default: a responder that the benchmark runs]
    #[arg(value_parser = values::literal_subject)]
    subject: Option<String>,
    #[command(flatten)]
    load: LoadFlags,
    #[command(flatten)]
    pace: SequentialFlags,
    #[command(flatten)]
    content: ContentFlags,
}

impl Request {
    pub(super) fn into_run(self) -> Result<Run> {
        let work = Work::Request { answer_them: self.subject.is_none() };
        let mut run = self.load.into_run("request", work, self.subject, Some(self.pace.batch));
        self.content.apply(&mut run.plan).map(|()| run)
    }
}

/// Measure requests and replies, with the two sides in different processes
#[derive(clap::Subcommand)]
#[command(
    defer = true,
    after_help = "Examples:\n  natsy bench service serve echo &\n  natsy bench service request echo"
)]
pub enum Service {
    /// Send requests and wait for their replies
    #[command(after_help = "Examples:\n  natsy bench service request echo --clients 4")]
    Request(Request),
    /// Answer requests, until --msgs have come or it is stopped
    ///
    /// The replies are empty unless --size is given.
    #[command(after_help = "Examples:\n  natsy bench service serve echo --clients 4 --sleep 50us")]
    Serve {
        /// Where to answer
        #[arg(value_parser = values::filter)]
        subject: String,
        #[command(flatten)]
        amount: AmountFlags,
        /// Delay each reply by this long
        #[arg(long, value_name = "DURATION", default_value = "0s", value_parser = units::parse_duration)]
        sleep: Duration,
    },
}

impl Service {
    pub(super) fn into_run(self) -> Result<Run> {
        let (subject, amount, delay) = match self {
            Self::Request(request) => return request.into_run(),
            Self::Serve { subject, amount, sleep } => (subject, amount, sleep),
        };
        let messages = amount.msgs.unwrap_or(u64::MAX);
        let mut run = amount.into_run("service serve", Work::Serve { delay }, Some(subject));
        (run.plan.messages, run.plan.size) = (messages, run.plan.expected_size.take().unwrap_or(0));
        Ok(run)
    }
}
