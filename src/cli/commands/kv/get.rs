use std::io::{self, IsTerminal};

use super::key_ref::KeyRef;
use crate::cli::app::App;
use crate::cli::flags::bodies::{DecodeFlags, DelimiterFlag};
use crate::cli::flags::values;
use crate::error::Result;
use crate::jobs::bucket::Keys;
use crate::jobs::bucket::entry::Entry;
use crate::output::body::{Body, BodyKind};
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
    #[command(flatten)]
    decode: DecodeFlags,
    #[command(flatten)]
    delimiter: DelimiterFlag,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let KeyRef { bucket, key } = &self.key_ref;
        let decoder = self.decode.decoder(&app.ui)?;
        // A filter's results need something between them.
        let is_exact = self.raw
            && !io::stdout().is_terminal()
            && !decoder.as_ref().is_some_and(|it| it.has_filter);
        let format =
            self.delimiter.format_or(&app.ui, self.raw, if is_exact { "" } else { "\n" })?;
        let read = app.with_messages().run(async |connection| {
            Keys::open(connection, bucket).await?.message(key, self.revision).await
        });
        let message = read.await?;
        let (entry, mut out) = (Entry::new(&message), Vec::new());
        let bodies = match &decoder {
            Some(decoder) => decoder.decode(&message).await?,
            None if app.ui.is_json() => return Ok(Report::new(entry.json(bucket))),
            None => vec![Body { data: message.data, kind: BodyKind::Bytes }],
        };
        if !self.raw && !app.ui.is_json() && !bodies.is_empty() {
            let (revision, time) = (entry.revision, units::time(entry.time));
            out.extend(format!("{bucket} > {key} revision: {revision} written: {time}\n").bytes());
        }
        for body in &bodies {
            match app.ui.is_json() {
                true => format.append_json(&mut out, &entry.json_line(body, |it| it.json(bucket))),
                false => format.append_body(&mut out, &body.data),
            }
        }
        app.ui.print(&out).map(|()| Report::nothing())
    }
}
