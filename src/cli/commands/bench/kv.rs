//! The benchmarks of a key-value bucket.

use super::Run;
use super::flags::{LoadFlags, SequentialFlags, Store};
use crate::jobs::bench::Work;

/// Measure writing and reading keys
#[derive(clap::Subcommand)]
#[command(
    defer = true,
    after_help = "Examples:\n  natsy bench kv put --subjects 1000\n  natsy bench kv get"
)]
pub enum Command {
    /// Write the keys in turn
    #[command(after_help = "Examples:\n  natsy bench kv put --subjects 1000 --clients 8")]
    Put(Args),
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
}

impl Command {
    pub(super) fn into_run(self) -> Run {
        let (title, work, Args { load, pace, store }) = match self {
            Self::Put(args) => ("kv put", Work::Put, args),
            Self::Get(args) => ("kv get", Work::Get, args),
        };
        store.holding(load.into_run(title, work, None, Some(pace.batch)))
    }
}
