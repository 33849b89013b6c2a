use crate::cli::app::App;
use crate::cli::flags::bodies::{DecodeFlags, DelimiterFlag};
use crate::cli::flags::values;
use crate::cli::flows::bucket::Watch;
use crate::error::Result;
use crate::jobs::bucket::entry::{Entry, check_pattern};
use crate::jobs::bucket::{Keys, check_name};
use crate::jobs::read::Start;
use crate::output::body::Body;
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
    /// Print only the values, and so no deletions
    #[arg(long)]
    raw: bool,
    #[command(flatten)]
    watch: Watch,
    #[command(flatten)]
    decode: DecodeFlags,
    #[command(flatten)]
    delimiter: DelimiterFlag,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let start = match self.revision {
            Some(revision) => Start::Sequence(revision),
            None if self.history => Start::All,
            None if self.updates => Start::New,
            None => Start::LastPerSubject,
        };
        let (format, decoder) =
            (self.delimiter.format(&app.ui, self.raw)?, self.decode.decoder(&app.ui)?);
        let connection = app.waiting().await?;
        let keys = Keys::open(&connection, &self.bucket).await?;
        let (filter, bucket) = (keys.subject(&self.keys), keys.bucket);
        let append = |out: &mut Vec<u8>, message: &Message, body: Option<&Body>| {
            let (entry, name) = (Entry::new(message), &self.bucket);
            let data = body.map_or(&message.data, |body| &body.data);
            if !entry.is_live() && (self.no_deletes || self.raw && !app.ui.is_json()) {
                return false;
            } else if app.ui.is_json() {
                let document = |entry: &Entry| entry.change_json(name);
                let line = body.map_or_else(
                    || document(&entry).to_string(),
                    |body| entry.json_line(body, document),
                );
                format.append_json(out, &line);
            } else if self.raw {
                format.append_body(out, data);
            } else {
                let (time, operation) =
                    (units::time(entry.time), entry.operation.name().to_uppercase());
                let (key, revision) = (&entry.key, entry.revision);
                let colon = if entry.is_live() { ": " } else { "" };
                format.append_labelled(
                    out,
                    &format!("[#{revision}] {time} {operation} {name} > {key}{colon}"),
                    data,
                );
            }
            true
        };
        let replay = Watch::open(app, connection, &bucket, filter, start).await?;
        self.watch.run(app, replay, decoder.as_ref(), append).await
    }
}
