//! The benchmarks of a stream.

use super::Run;
use super::flags::{LoadFlags, PipelinedFlags, Store};
use crate::jobs::bench::Work;

/// Measure publishing to a stream, and reading it
#[derive(clap::Subcommand)]
#[command(
    defer = true,
    after_help = "Examples:\n  natsy bench js pub async\n  natsy bench js ordered"
)]
pub enum Command {
    #[command(subcommand)]
    Pub(Pub),
    /// Pull from a durable consumer, which the clients share, and acknowledge each message
    ///
    /// A latency is that of a whole pull.
    #[command(after_help = "Examples:\n  natsy bench js consume --workqueue --batch 500")]
    Consume {
        /// Use a work queue, where each acknowledgement removes its message
        #[arg(long, alias = "work-queue")]
        workqueue: bool,
        #[command(flatten)]
        reading: ReadFlags,
    },
    /// Replay a stream without acknowledgements; each client reads all of it
    ///
    /// A latency is that of a whole pull.
    #[command(after_help = "\
Examples:
  natsy bench js ordered --msgs 1,000,000
  natsy bench js ordered --msgs 1,000,000 --subjects 100,000 --one-subject")]
    Ordered {
        /// Read only the first of the subjects
        #[arg(long)]
        one_subject: bool,
        #[command(flatten)]
        reading: ReadFlags,
    },
}

/// Publish to a stream, which acknowledges each message
#[derive(clap::Subcommand)]
#[command(
    defer = true,
    after_help = "Examples:\n  natsy bench js pub sync\n  natsy bench js pub async"
)]
pub enum Pub {
    /// Wait for each acknowledgement before the next message
    #[command(after_help = "Examples:\n  natsy bench js pub sync --msgs 10000 --clients 4")]
    Sync(PublishFlags),
    /// Keep a batch of messages under way
    #[command(after_help = "Examples:\n  natsy bench js pub async --subjects 1000 --batch 500")]
    Async {
        #[command(flatten)]
        publishing: PublishFlags,
        #[command(flatten)]
        pace: PipelinedFlags,
    },
}

#[derive(clap::Args)]
pub struct PublishFlags {
    /// The subject of the benchmark's stream, which no other may capture [default: a new subject]
    #[arg(value_parser = crate::cli::flags::values::literal_subject)]
    subject: Option<String>,
    #[command(flatten)]
    load: LoadFlags,
    #[command(flatten)]
    store: Store,
}

#[derive(clap::Args)]
pub struct ReadFlags {
    #[command(flatten)]
    load: LoadFlags,
    #[command(flatten)]
    pace: PipelinedFlags,
    #[command(flatten)]
    store: Store,
}

impl Command {
    pub(super) fn into_run(self) -> Run {
        let publish = |title, PublishFlags { subject, load, store }, batch| {
            store.holding(load.into_run(title, Work::StreamPublish, subject, batch))
        };
        let read = |title, work, ReadFlags { load, pace, store }| {
            store.holding(load.into_run(title, work, None, pace.batch))
        };
        match self {
            Self::Pub(Pub::Sync(publishing)) => publish("js pub sync", publishing, Some(1)),
            Self::Pub(Pub::Async { publishing, pace }) => {
                publish("js pub async", publishing, pace.batch)
            }
            Self::Consume { workqueue, reading } => {
                read("js consume", Work::Consume { work_queue: workqueue }, reading)
            }
            Self::Ordered { one_subject, reading } => {
                read("js ordered", Work::Ordered { one_subject }, reading)
            }
        }
    }
}
