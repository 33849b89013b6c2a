use std::io::{self, IsTerminal};

use super::key_ref::KeyRef;
use crate::cli::app::App;
use crate::cli::flags::values;
use crate::error::Result;
use crate::jobs::bucket::Keys;
use crate::output::message::append_line;
use crate::output::{Report, units};

/// Show a key's value and revision
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy kv get config log.level
  natsy kv get config logo --raw > logo.png
  natsy kv get config log.level --revision 3 --json")]
pub struct Args {
    #[command(flatten)]
    key_ref: KeyRef,
    /// Read this revision instead of the last
    #[arg(long, value_name = "N", value_parser = values::positive)]
    revision: Option<u64>,
    /// Print the value alone, exactly, with no newline added
    #[arg(long)]
    raw: bool,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let KeyRef { bucket, key } = &self.key_ref;
        let read = app.with_messages().run(async |connection| {
            let keys = Keys::open(connection, bucket).await?;
            match self.revision {
                Some(revision) => keys.get_revision(key, revision).await,
                None => keys.get(key).await,
            }
        });
        let entry = read.await?;
        if app.ui.is_json() {
            return Ok(Report::new(entry.json(bucket)));
        }
        let (value, mut out) = (entry.value.unwrap_or_default(), Vec::new());
        if !self.raw {
            let (revision, time) = (entry.revision, units::time(entry.time));
            out.extend(format!("{bucket} > {key} revision: {revision} written: {time}\n").bytes());
        }
        if self.raw && !io::stdout().is_terminal() {
            out.extend(value);
        } else {
            append_line(&mut out, &value);
        }
        app.ui.print(&out).map(|()| Report::nothing())
    }
}
