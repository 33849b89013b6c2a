//! The benchmarks that publish to a stream.

use serde_json::json;

use super::Run;
use super::flags::{LoadFlags, MAX_BATCH, PipelinedFlags, SendFlags, Store, up_to};
use crate::cli::flags::values;
use crate::error::{Error, Result};
use crate::jobs::bench::{Kept, Work};
use crate::output::units;

/// Publish to a stream, which acknowledges the messages
#[derive(clap::Subcommand)]
#[command(
    defer = true,
    after_help = "Examples:\n  natsy bench js pub sync\n  natsy bench js pub async"
)]
pub enum Command {
    /// Wait for each acknowledgement before the next message
    #[command(after_help = "Examples:\n  natsy bench js pub sync --msgs 10000 --clients 4")]
    Sync(Args),
    /// Keep a batch of messages under way
    #[command(after_help = "\
Examples:
  natsy bench js pub async --subjects 1000 --batch 500
  natsy bench js pub async load --create --purge")]
    Async {
        #[command(flatten)]
        args: Args,
        #[command(flatten)]
        pace: PipelinedFlags,
    },
    /// Send batches that are each stored whole or not at all
    ///
    /// A latency is that of a whole batch.
    #[command(alias = "batch", after_help = "Examples:\n  natsy bench js pub atomic --batch 100")]
    Atomic {
        #[command(flatten)]
        args: Args,
        /// Messages in each batch
        #[arg(long, value_name = "N", default_value = "500", value_parser = up_to::<MAX_BATCH>)]
        batch: u64,
    },
    /// Send one long batch, which the stream acknowledges now and then
    ///
    /// A latency is that of a wait for an acknowledgement.
    #[command(after_help = "Examples:\n  natsy bench js pub fast --max-outstanding-acks 2")]
    Fast {
        #[command(flatten)]
        args: Args,
        /// The most messages between acknowledgements
        #[arg(long, value_name = "N", default_value = "500", value_parser = up_to::<MAX_BATCH>)]
        batch: u64,
        /// How many acknowledgements a client may be ahead
        #[arg(long, value_name = "N", default_value = "1", value_parser = up_to::<100>)]
        max_outstanding_acks: u64,
    },
}

#[derive(clap::Args)]
pub struct Args {
    /// The subject of the benchmark's stream, which no other may capture [default: a new subject]
    #[arg(value_parser = values::literal_subject)]
    subject: Option<String>,
    #[command(flatten)]
    load: LoadFlags,
    #[command(flatten)]
    sending: SendFlags,
    /// Publish to this stream, which stays after the run [default with --create or --purge: benchstream]
    #[arg(long, value_name = "NAME", value_parser = values::name)]
    stream: Option<String>,
    /// Make the stream if need be, and keep it
    #[arg(long)]
    create: bool,
    #[command(flatten)]
    store: Store,
    /// Give each message an id, which the stream must check
    #[arg(long)]
    dedup: bool,
    /// How long the stream remembers ids
    #[arg(long, value_name = "DURATION", value_parser = units::parse_nanos)]
    dedupwindow: Option<i64>,
    /// Have the stream acknowledge before it writes
    #[arg(long)]
    persistasync: bool,
}

impl Command {
    pub(super) fn into_run(self) -> Result<Run> {
        let (title, work, args, batch, needed) = match self {
            Self::Sync(args) => ("js pub sync", Work::StreamPublish, args, Some(1), None),
            Self::Async { args, pace } => {
                ("js pub async", Work::StreamPublish, args, pace.batch, None)
            }
            Self::Atomic { args, batch } => {
                ("js pub atomic", Work::Atomic, args, Some(batch), Some("allow_atomic"))
            }
            Self::Fast { args, batch, max_outstanding_acks: outstanding_acks } => (
                "js pub fast",
                Work::Fast { outstanding_acks },
                args,
                Some(batch),
                Some("allow_batched"),
            ),
        };
        let (create, purge) = (args.create, args.store.purge);
        let name = args.stream.or((create || purge).then(|| Kept::STREAM.into()));
        if name.is_some() && args.subject.is_none() {
            return Err(Error::usage("a stream that stays needs the SUBJECT to publish on"));
        }
        let mut run = args.load.into_run(title, work, args.subject, batch);
        args.store.apply(&mut run);
        let plan = &mut run.plan;
        args.sending.apply(plan)?;
        (plan.has_ids, plan.kept) = (args.dedup, name.map(|name| Kept { name, create, purge }));
        needed.into_iter().for_each(|key| plan.settings.push(key, json!(true)));
        args.dedupwindow
            .into_iter()
            .for_each(|it| plan.settings.push("duplicate_window", json!(it)));
        if args.persistasync {
            plan.settings.push("persist_mode", json!("async"));
        }
        Ok(run)
    }
}
