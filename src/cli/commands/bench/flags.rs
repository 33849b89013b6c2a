//! The flags that the benchmarks share.

use std::io::Read;
use std::path::PathBuf;
use std::time::Duration;

use super::Run;
use crate::cli::flags::switches::ProgressChoice;
use crate::cli::flags::values;
use crate::error::{Error, Result};
use crate::jobs::bench::{Plan, Work};
use crate::jobs::publish::draft::MessageTemplate;
use crate::jobs::publish::template::Placeholders;
use crate::output::units;
use crate::protocol::subject::unique_id;

/// Each is a connection, and a process has only so many files.
pub const MAX_CLIENTS: u64 = 400;
/// Where a server starts to refuse the messages that wait for a stream.
pub const MAX_BATCH: u64 = 10_000;
/// Their names are made beforehand, in memory.
pub const MAX_SUBJECTS: u64 = 1_000_000;
/// More than any broker takes as one message.
const MAX_PAYLOAD: u64 = (64 << 20) + 1;

pub fn up_to<const MAX: u64>(text: &str) -> Result<u64, String> {
    Some(values::positive(text)?)
        .filter(|number| *number <= MAX)
        .ok_or_else(|| format!("it can be at most {}", units::count(MAX)))
}

#[derive(clap::Args)]
pub struct AmountFlags {
    /// How many messages [default: 100000]
    #[arg(long, value_name = "N", value_parser = values::positive)]
    pub msgs: Option<u64>,
    /// How many connections work at once
    #[arg(long, value_name = "N", default_value = "1", value_parser = up_to::<MAX_CLIENTS>)]
    clients: u64,
    /// The size of each message [default: 128]; of another program's, the size to expect
    #[arg(long, value_parser = units::parse_size)]
    pub size: Option<i64>,
    /// Also write the figures to this file, as CSV
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    #[command(flatten)]
    progress: ProgressChoice,
}

impl AmountFlags {
    pub fn into_run(self, title: &'static str, work: Work, subject: Option<String>) -> Run {
        let (name, size) =
            (format!("bench-{}", &unique_id()[..10]), self.size.map(i64::unsigned_abs));
        let plan = Plan {
            work,
            subject: subject.unwrap_or_else(|| name.clone()),
            name,
            subjects: 1,
            messages: self.msgs.unwrap_or(100_000),
            size: size.unwrap_or(128),
            expected_size: size,
            clients: self.clients,
            batch: Some(1),
            ..Plan::default()
        };
        Run { title, plan, shows_progress: self.progress.is_wanted(), csv: self.csv, force: false }
    }
}

#[derive(clap::Args)]
pub struct LoadFlags {
    #[command(flatten)]
    amount: AmountFlags,
    /// Spread the messages over this many subjects or keys
    #[arg(long, alias = "keys", value_name = "N", value_parser = up_to::<MAX_SUBJECTS>)]
    pub subjects: Option<u64>,
    /// The time from one of a client's messages to its next
    #[arg(long, value_name = "DURATION", value_parser = units::parse_duration)]
    sleep: Option<Duration>,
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
        let (subjects, gap) = (self.subjects.unwrap_or(1), self.sleep.unwrap_or_default());
        Run { plan: Plan { subjects, is_numbered: subjects > 1, batch, gap, ..run.plan }, ..run }
    }
}

#[derive(clap::Args)]
pub struct RateFlags {
    /// Send this many messages a second, over all clients
    #[arg(long, value_name = "N", value_parser = values::positive, conflicts_with = "sleep")]
    throughput: Option<u64>,
    /// Send for this long at that rate, in place of --msgs
    #[arg(long, value_parser = values::positive_duration, requires = "throughput", conflicts_with_all = ["msgs", "sleep"])]
    duration: Option<Duration>,
}

impl RateFlags {
    pub fn apply(self, plan: &mut Plan) {
        if let Some(rate) = self.throughput {
            plan.pace(rate, self.duration);
        }
    }
}

#[derive(clap::Args)]
pub struct ContentFlags {
    /// Send what this file holds
    #[arg(long, value_name = "FILE", conflicts_with = "size")]
    payload: Option<PathBuf>,
    /// Add a header [repeatable]
    #[arg(short = 'H', long = "header", value_name = "NAME:VALUE", value_parser = values::header)]
    headers: Vec<(String, String)>,
    #[command(flatten)]
    rate: RateFlags,
}

impl ContentFlags {
    pub fn apply(self, plan: &mut Plan) -> Result<()> {
        let draft = MessageTemplate::new(None, None, &self.headers, Placeholders::None, true)?;
        plan.headers = draft.headers(1, None, MAX_PAYLOAD as usize)?;
        if let Some(path) = self.payload {
            let mut body = Vec::new();
            let read = std::fs::File::open(&path)
                .and_then(|it| it.take(MAX_PAYLOAD).read_to_end(&mut body));
            read.map_err(|error| Error::usage(format!("cannot read {}: {error}", path.display())))?;
            (plan.size, plan.body) = (body.len() as u64, Some(body.into()));
        }
        self.rate.apply(plan);
        Ok(())
    }
}

#[derive(clap::Args)]
pub struct SendFlags {
    #[command(flatten)]
    content: ContentFlags,
    /// Give each message a subject of its own, SUBJECT.0 and so on
    #[arg(long, conflicts_with = "subjects")]
    multisubject: bool,
    /// Begin again after this many subjects; 0 never does [default: 100000]
    #[arg(long, value_name = "N", requires = "multisubject", conflicts_with = "subjects")]
    multisubjectmax: Option<u64>,
    /// Take the subjects at random
    #[arg(long, requires = "multisubject", conflicts_with = "subjects")]
    multisubjectrandomize: bool,
}

impl SendFlags {
    pub fn apply(self, plan: &mut Plan) -> Result<()> {
        self.content.apply(plan)?;
        if self.multisubject {
            let subjects = match self.multisubjectmax.unwrap_or(100_000) {
                0 => plan.messages,
                most if self.multisubjectrandomize => most,
                most => most.min(plan.messages),
            };
            number_subjects(plan, subjects)?;
            plan.is_random = self.multisubjectrandomize;
        }
        Ok(())
    }
}

pub fn number_subjects(plan: &mut Plan, count: u64) -> Result<()> {
    if count > MAX_SUBJECTS {
        return Err(Error::usage(format!(
            "a benchmark has at most {} subjects or keys",
            units::count(MAX_SUBJECTS)
        )));
    }
    (plan.subjects, plan.is_numbered) = (count, true);
    Ok(())
}

#[derive(clap::Args)]
pub struct Store {
    /// Where the messages are kept [default: file]
    #[arg(long, value_parser = ["file", "memory"])]
    storage: Option<String>,
    /// Copies to keep in a cluster [default: 1]
    #[arg(long, value_name = "N", value_parser = up_to::<5>)]
    replicas: Option<u64>,
    /// The most that the stream or bucket may hold
    #[arg(long, value_name = "SIZE", value_parser = units::parse_size)]
    maxbytes: Option<i64>,
    /// Empty the stream or bucket first, which then stays after the run
    #[arg(long)]
    pub purge: bool,
    /// Do not ask before emptying one that is not the benchmarks' own
    #[arg(short, long)]
    force: bool,
}

impl Store {
    pub fn apply(self, run: &mut Run) {
        run.force = self.force;
        let settings = &mut run.plan.settings;
        self.storage.into_iter().for_each(|it| settings.push("storage", it.into()));
        self.replicas.into_iter().for_each(|it| settings.push("num_replicas", it.into()));
        self.maxbytes.into_iter().for_each(|it| settings.push("max_bytes", it.into()));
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
