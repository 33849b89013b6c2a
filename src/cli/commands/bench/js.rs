//! The benchmarks of a stream.

use serde_json::json;

use super::flags::{LoadFlags, PipelinedFlags, Store};
use super::{Run, js_pub};
use crate::cli::flags::values;
use crate::error::{Error, Result};
use crate::jobs::bench::{Consuming, Kept, Work};
use crate::protocol::api::AckPolicy;

const ACK_POLICIES: &[(&str, AckPolicy)] =
    &[("explicit", AckPolicy::Explicit), ("all", AckPolicy::All), ("none", AckPolicy::None)];

/// Measure publishing to a stream, and reading it
#[derive(clap::Subcommand)]
#[command(
    defer = true,
    after_help = "Examples:\n  natsy bench js pub async\n  natsy bench js ordered"
)]
pub enum Command {
    #[command(subcommand)]
    Pub(js_pub::Command),
    /// Pull from a durable consumer, which the clients share, and acknowledge each message
    ///
    /// A latency is that of a whole pull.
    #[command(after_help = "Examples:\n  natsy bench js consume --workqueue --batch 500")]
    Consume(ConsumeFlags),
    /// Like consume, but a client ends each pull before it begins the next
    #[command(after_help = "Examples:\n  natsy bench js fetch --acks none --batch 1000")]
    Fetch(ConsumeFlags),
    /// Replay a stream without acknowledgements; each client reads all of it
    ///
    /// A latency is that of a whole pull.
    #[command(after_help = "\
Examples:
  natsy bench js ordered --msgs 1,000,000
  natsy bench js ordered --msgs 1,000,000 --subjects 100,000 --one-subject")]
    Ordered {
        /// Read only the first of the subjects
        #[arg(long, conflicts_with_all = ["stream", "filter", "purge"])]
        one_subject: bool,
        #[command(flatten)]
        reading: ReadFlags,
        #[command(flatten)]
        pace: PipelinedFlags,
    },
    #[command(subcommand)]
    Get(Get),
}

/// Read a stream by direct gets, with no consumer
#[derive(clap::Subcommand)]
#[command(defer = true, after_help = "Examples:\n  natsy bench js get sync")]
pub enum Get {
    /// Get one message at a time
    #[command(after_help = "Examples:\n  natsy bench js get sync --msgs 10000")]
    Sync(ReadFlags),
    /// Get a batch of messages at a time
    #[command(after_help = "Examples:\n  natsy bench js get batch --batch 500")]
    Batch {
        #[command(flatten)]
        reading: ReadFlags,
        #[command(flatten)]
        pace: PipelinedFlags,
    },
}

#[derive(clap::Args)]
pub struct ReadFlags {
    #[command(flatten)]
    load: LoadFlags,
    /// Read this stream as it is [default with --filter, --consumer or --purge: benchstream]
    #[arg(long, value_name = "NAME", value_parser = values::name)]
    stream: Option<String>,
    /// Read only this subject [repeatable]
    #[arg(long, value_name = "SUBJECT", value_parser = values::filter)]
    filter: Vec<String>,
    #[command(flatten)]
    store: Store,
}

#[derive(clap::Args)]
pub struct ConsumeFlags {
    /// Use a work queue, where each acknowledgement removes its message
    #[arg(long, alias = "work-queue")]
    workqueue: bool,
    /// Use up the messages of this consumer, in place of making one
    #[arg(long, value_name = "NAME", value_parser = values::name)]
    consumer: Option<String>,
    /// Acknowledge each message, the last of each pull, or none [default: explicit]
    #[arg(long, value_name = "POLICY", value_parser = values::one_of(ACK_POLICIES))]
    acks: Option<AckPolicy>,
    /// Wait until the broker confirms each acknowledgement
    #[arg(long)]
    doubleack: bool,
    #[arg(long, hide = true, conflicts_with = "doubleack")]
    no_doubleack: bool,
    #[command(flatten)]
    reading: ReadFlags,
    #[command(flatten)]
    pace: PipelinedFlags,
}

impl ReadFlags {
    fn into_run(self, title: &'static str, work: Work, batch: Option<u64>) -> Result<Run> {
        let names_consumer = matches!(&work, Work::Consume(it) if it.consumer.is_some());
        let purge = self.store.purge;
        let is_kept = purge || names_consumer || !self.filter.is_empty();
        let name = self.stream.or(is_kept.then(|| Kept::STREAM.into()));
        if name.is_some() && self.load.subjects.is_some() {
            return Err(Error::usage("--subjects is for a stream that the benchmark fills itself"));
        }
        if matches!(work, Work::DirectGet) && self.filter.len() > 1 {
            return Err(Error::usage("a direct get takes only one --filter"));
        }
        let mut run = self.load.into_run(title, work, None, batch);
        self.store.apply(&mut run);
        run.plan.kept = name.map(|name| Kept { name, create: false, purge });
        run.plan.filters = self.filter;
        Ok(run)
    }
}

impl ConsumeFlags {
    fn into_run(self, title: &'static str, pulls_ahead: bool) -> Result<Run> {
        let Self { consumer, acks, doubleack: confirms_each, .. } = self;
        let work = Work::Consume(Consuming { consumer, acks, confirms_each, pulls_ahead });
        let mut run = self.reading.into_run(title, work, self.pace.batch)?;
        if self.workqueue {
            run.plan.settings.push("retention", json!("workqueue"));
        }
        Ok(run)
    }
}

impl Command {
    pub(super) fn into_run(self) -> Result<Run> {
        match self {
            Self::Pub(command) => command.into_run(),
            Self::Consume(flags) => flags.into_run("js consume", true),
            Self::Fetch(flags) => flags.into_run("js fetch", false),
            Self::Ordered { one_subject, reading, pace } => {
                reading.into_run("js ordered", Work::Ordered { one_subject }, pace.batch)
            }
            Self::Get(Get::Sync(reading)) => {
                reading.into_run("js get sync", Work::DirectGet, Some(1))
            }
            Self::Get(Get::Batch { reading, pace }) => {
                reading.into_run("js get batch", Work::DirectGet, pace.batch)
            }
        }
    }
}
