//! The benchmarks of a key-value bucket.

use super::Run;
use super::flags::{LoadFlags, MAX_SUBJECTS, RateFlags, SequentialFlags, Store, number_subjects};
use crate::cli::flags::values;
use crate::error::Result;
use crate::jobs::bench::{Kept, Work};

/// Measure writing and reading keys
#[derive(clap::Subcommand)]
#[command(
    defer = true,
    after_help = "Examples:\n  natsy bench kv put --subjects 1000\n  natsy bench kv get"
)]
pub enum Command {
    /// Write the keys in turn
    #[command(after_help = "Examples:\n  natsy bench kv put --subjects 1000 --clients 8")]
    Put {
        #[command(flatten)]
        args: Args,
        /// How many values of each key the bucket keeps [default: 1]
        #[arg(long, value_name = "N", value_parser = values::positive)]
        history: Option<u64>,
        #[command(flatten)]
        rate: RateFlags,
    },
    /// Read the keys in turn
    #[command(after_help = "Examples:\n  natsy bench kv get --subjects 1000 --batch 100")]
    Get(Args),
}

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    load: LoadFlags,
    #[command(flatten)]
    pace: SequentialFlags,
    #[command(flatten)]
    store: Store,
    /// Use this bucket, which `put` makes if need be, and keep it; it has a key for each message
    #[arg(long, value_name = "NAME", value_parser = values::name)]
    bucket: Option<String>,
    /// Take the keys at random, from this many; 0 takes them in turn
    #[arg(long, value_name = "N", default_value_t = 0, conflicts_with = "subjects")]
    randomize: u64,
}

impl Command {
    pub(super) fn into_run(self) -> Result<Run> {
        let (title, work, args, history, rate) = match self {
            Self::Put { args, history, rate } => ("kv put", Work::Put, args, history, Some(rate)),
            Self::Get(args) => ("kv get", Work::Get, args, None, None),
        };
        let Args { load, pace, store, bucket, randomize } = args;
        let (create, purge) = (matches!(work, Work::Put), store.purge);
        let keys = load.subjects.or(Some(randomize).filter(|it| *it > 0));
        let mut run = load.into_run(title, work, None, Some(pace.batch));
        store.apply(&mut run);
        let plan = &mut run.plan;
        history.into_iter().for_each(|it| plan.settings.push("history", it.into()));
        rate.into_iter().for_each(|it| it.apply(plan));
        plan.kept =
            bucket.or(purge.then(|| Kept::BUCKET.into())).map(|name| Kept { name, create, purge });
        plan.is_random = randomize > 0;
        if plan.kept.is_some() || plan.is_random {
            number_subjects(plan, keys.unwrap_or(plan.messages.min(MAX_SUBJECTS)))?;
        }
        Ok(run)
    }
}
