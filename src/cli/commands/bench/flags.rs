//! The flags that the benchmarks share.

use super::Run;
use crate::cli::flags::switches::ProgressChoice;
use crate::cli::flags::values;
use crate::jobs::bench::{Plan, Work};
use crate::output::units;
use crate::protocol::subject::unique_id;

/// Each is a connection, and a process has only so many files.
pub const MAX_CLIENTS: u64 = 400;
/// Where a server starts to refuse the messages that wait for a stream.
const MAX_BATCH: u64 = 10_000;
/// Their names are made beforehand, in memory.
const MAX_SUBJECTS: u64 = 1_000_000;

pub fn up_to<const MAX: u64>(text: &str) -> Result<u64, String> {
    Some(values::positive(text)?)
        .filter(|number| *number <= MAX)
        .ok_or_else(|| format!("it can be at most {}", units::count(MAX)))
}

#[derive(clap::Args)]
pub struct AmountFlags {
    /// How many messages
    #[arg(long, value_name = "N", default_value = "100000", value_parser = values::positive)]
    msgs: u64,
    /// How many connections work at once
    #[arg(long, value_name = "N", default_value = "1", value_parser = up_to::<MAX_CLIENTS>)]
    clients: u64,
    #[command(flatten)]
    progress: ProgressChoice,
}

impl AmountFlags {
    pub fn into_run(self, title: &'static str, work: Work, subject: Option<String>) -> Run {
        let name = format!("bench-{}", &unique_id()[..10]);
        let plan = Plan {
            work,
            subject: subject.unwrap_or_else(|| name.clone()),
            name,
            subjects: 1,
            messages: self.msgs,
            size: 0,
            clients: self.clients,
            batch: Some(1),
            storage: String::new(),
            replicas: 1,
        };
        Run { title, plan, shows_progress: self.progress.is_wanted() }
    }
}

#[derive(clap::Args)]
pub struct LoadFlags {
    #[command(flatten)]
    amount: AmountFlags,
    /// The size of each message
    #[arg(long, default_value = "128", value_parser = units::parse_size)]
    size: i64,
    /// Spread the messages over this many subjects or keys
    #[arg(long, alias = "keys", value_name = "N", default_value = "1", value_parser = up_to::<MAX_SUBJECTS>)]
    subjects: u64,
}

impl LoadFlags {
    /// No `batch` means as many as suit the size.
    pub fn into_run(
        self,
        title: &'static str,
        work: Work,
        subject: Option<String>,
        batch: Option<u64>,
    ) -> Run {
        let run = self.amount.into_run(title, work, subject);
        let (size, subjects) = (self.size.unsigned_abs(), self.subjects);
        Run { plan: Plan { size, subjects, batch, ..run.plan }, ..run }
    }
}

#[derive(clap::Args)]
pub struct Store {
    /// Where the messages are kept
    #[arg(long, default_value = "file", value_parser = ["file", "memory"])]
    storage: String,
    /// Copies to keep in a cluster
    #[arg(long, value_name = "N", default_value = "1", value_parser = up_to::<5>)]
    replicas: u64,
}

impl Store {
    pub fn holding(self, run: Run) -> Run {
        Run { plan: Plan { storage: self.storage, replicas: self.replicas, ..run.plan }, ..run }
    }
}

#[derive(clap::Args)]
pub struct PipelinedFlags {
    /// Messages that a client sends or pulls at once [default: 4000 or 4 MiB, over all clients]
    #[arg(long, value_name = "N", value_parser = up_to::<MAX_BATCH>)]
    pub batch: Option<u64>,
}

#[derive(clap::Args)]
pub struct SequentialFlags {
    /// Messages that a client sends without waiting for their answers
    #[arg(long, value_name = "N", default_value = "1", value_parser = up_to::<MAX_BATCH>)]
    pub batch: u64,
}
