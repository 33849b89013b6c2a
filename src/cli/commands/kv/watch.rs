use crate::cli::app::App;
use crate::cli::flags::values;
use crate::cli::flows::bucket::Watch;
use crate::error::Result;
use crate::jobs::bucket::entry::{Entry, check_pattern};
use crate::jobs::bucket::{Keys, check_name};
use crate::jobs::read::Start;
use crate::output::{Report, units};
use crate::protocol::message::Message;

/// Print each key's value, and then every change
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy kv watch config
  natsy kv watch config 'log.>' --updates --json
  natsy kv watch jobs build.done --no-deletes --count 1")]
pub struct Args {
    /// The bucket's name
    #[arg(value_parser = check_name)]
    bucket: String,
    /// Only the keys that match; `*` is one part and `>` the rest
    #[arg(default_value = ">", value_parser = check_pattern)]
    keys: String,
    /// Start with all the revisions that are kept
    #[arg(long, group = "start")]
    history: bool,
    /// Start with the next change
    #[arg(long, group = "start")]
    updates: bool,
    /// Start at this revision
    #[arg(long, group = "start", value_name = "N", value_parser = values::positive)]
    revision: Option<u64>,
    /// Leave out deletions and purges
    #[arg(long)]
    no_deletes: bool,
    #[arg(long, hide = true, conflicts_with = "no_deletes")]
    deletes: bool,
    #[command(flatten)]
    watch: Watch,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let start = match self.revision {
            Some(revision) => Start::Sequence(revision),
            None if self.history => Start::All,
            None if self.updates => Start::New,
            None => Start::LastPerSubject,
        };
        let connection = app.waiting().await?;
        let keys = Keys::open(&connection, &self.bucket).await?;
        let (filter, bucket) = (keys.subject(&self.keys), keys.bucket);
        let line = |message: &Message| {
            let entry = Some(Entry::new(message)).filter(|it| it.is_live() || !self.no_deletes)?;
            if app.ui.is_json() {
                return Some(entry.change_json(&self.bucket).to_string().into());
            }
            let (time, operation) =
                (units::time(entry.time), entry.operation.name().to_uppercase());
            let (key, revision) = (&entry.key, entry.revision);
            let colon = if entry.is_live() { ": " } else { "" };
            let head = format!("[#{revision}] {time} {operation} {} > {key}{colon}", self.bucket);
            Some([head.as_bytes(), &message.data].concat().into())
        };
        self.watch.run(app, connection, &bucket, filter, start, line).await
    }
}
