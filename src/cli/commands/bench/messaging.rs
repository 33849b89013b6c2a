//! The benchmarks that store nothing.

use super::Run;
use super::flags::{AmountFlags, LoadFlags, MAX_CLIENTS, PipelinedFlags, SequentialFlags, up_to};
use crate::cli::flags::values;
use crate::jobs::bench::Work;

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
    #[arg(long, alias = "subs", value_name = "N", value_parser = up_to::<MAX_CLIENTS>)]
    subscribers: Option<u64>,
    #[command(flatten)]
    load: LoadFlags,
    #[command(flatten)]
    pace: PipelinedFlags,
}

impl Pub {
    pub(super) fn into_run(self) -> Run {
        let work = Work::Publish { subscribers: self.subscribers.unwrap_or(0) };
        self.load.into_run("pub", work, self.subject, self.pace.batch)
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
}

impl Sub {
    pub(super) fn into_run(self) -> Run {
        self.amount.into_run("sub", Work::Subscribe, Some(self.subject))
    }
}

/// Send requests and wait for their replies
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy bench request --clients 8
  natsy bench request prices.lookup --msgs 10000")]
pub struct Request {
    /// Where a service answers [default: a responder that the benchmark runs]
    #[arg(value_parser = values::literal_subject)]
    subject: Option<String>,
    #[command(flatten)]
    load: LoadFlags,
    #[command(flatten)]
    pace: SequentialFlags,
}

impl Request {
    pub(super) fn into_run(self) -> Run {
        let work = Work::Request { answer_them: self.subject.is_none() };
        self.load.into_run("request", work, self.subject, Some(self.pace.batch))
    }
}
