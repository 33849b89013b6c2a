use std::path::PathBuf;

use regex::bytes::Regex;
use serde_json::json;

use crate::cli::app::App;
use crate::cli::flags::switches::ProgressChoice;
use crate::cli::flags::values;
use crate::cli::signals::Signals;
use crate::error::{Error, Result};
use crate::jobs::backup::Backup;
use crate::jobs::backup::edit::{Edit, Filters, Newest};
use crate::output::{Report, units};
use crate::protocol::api::Time;

/// Copy a stream's backup, keeping only some of its messages
///
/// A message must pass every kind of filter. If a flag that keeps messages is repeated, one match is
/// enough. The first backup stays as it is, and no broker is needed.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy backup edit backups/orders backups/eu --subject 'orders.eu.>' --after 7d
  natsy backup edit backups/orders backups/clean --exclude-header Test --dry-run
  natsy backup edit backups/KV_settings backups/small --kv-compact --renumber")]
pub struct Args {
    /// The backup's folder
    source: PathBuf,
    /// The folder for the copy, which must not hold a backup
    target: PathBuf,
    /// Keep the messages on these subjects [repeatable]
    #[arg(long, value_parser = values::filter)]
    subject: Vec<String>,
    /// Leave out those on these subjects [repeatable]
    #[arg(long, value_name = "SUBJECT", value_parser = values::filter)]
    exclude_subject: Vec<String>,
    /// Keep those stored at or after a time, or a duration ago
    #[arg(long, value_name = "WHEN", value_parser = units::parse_past)]
    after: Option<Time>,
    /// Keep those stored before a time, or a duration ago
    #[arg(long, value_name = "WHEN", value_parser = units::parse_past)]
    before: Option<Time>,
    /// Keep those with this sequence or a higher one
    #[arg(long, value_name = "N", value_parser = values::positive)]
    first_seq: Option<u64>,
    /// Keep those with this sequence or a lower one
    #[arg(long, value_name = "N", value_parser = values::positive)]
    last_seq: Option<u64>,
    /// Keep those that have the header, with exactly this value if one is given [repeatable]
    #[arg(long, value_name = "NAME[:VALUE]", value_parser = header)]
    header: Vec<(String, Option<String>)>,
    /// Leave out those that have the header [repeatable]
    #[arg(long, value_name = "NAME", value_parser = header_name)]
    exclude_header: Vec<String>,
    /// Keep those whose body matches a regular expression [repeatable]
    #[arg(long, value_name = "REGEX", value_parser = pattern)]
    payload_match: Vec<Regex>,
    /// Leave out those whose body matches [repeatable]
    #[arg(long, value_name = "REGEX", value_parser = pattern)]
    exclude_payload_match: Vec<Regex>,
    /// Of what the filters keep, keep the newest N of each subject
    #[arg(long, value_name = "N", value_parser = values::positive)]
    last_per_subject: Option<u64>,
    /// For a key-value bucket: keep each key's last value, and no deleted key
    #[arg(long, conflicts_with = "last_per_subject")]
    kv_compact: bool,
    /// Number the messages from 1, and leave the consumers out
    #[arg(long)]
    renumber: bool,
    /// Count what would be kept, and write nothing
    #[arg(long)]
    dry_run: bool,
    #[arg(long, hide = true)]
    obfuscate: bool,
    #[arg(long, hide = true)]
    obfuscation_key: Option<PathBuf>,
    #[command(flatten)]
    progress: ProgressChoice,
}

fn header(text: &str) -> Result<(String, Option<String>), String> {
    match text.contains(':') {
        true => values::header(text).map(|(name, value)| (name, Some(value))),
        false => Ok((header_name(text)?, None)),
    }
}

fn header_name(text: &str) -> Result<String, &'static str> {
    if text.contains(':') {
        Err("give only the header's name")
    } else {
        values::not_empty(text.trim())
    }
}

fn pattern(text: &str) -> Result<Regex, String> {
    Regex::new(&values::not_empty(text)?).map_err(|error| error.to_string())
}

pub fn no_obfuscation(what: &str) -> Error {
    Error::usage(format!("natsy does not obfuscate backups, so it has no {what}"))
        .hint("the `nats` CLI has it, and reads natsy's backups")
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let (source, path, is_dry) = (self.source.clone(), self.target.clone(), self.dry_run);
        let (edit, backup) = (self.into_edit()?, Backup::open(&source)?);
        let copy = edit.run(&backup, (!is_dry).then_some(&path), &app.ui);
        // A signal then removes the unfinished files.
        let outcome = Signals::listen()?.unless_signalled(copy).await?;
        let (kept, folder) = (&outcome.kept, path.display().to_string());
        let report = json!({
            "stream": backup.name(), "path": folder, "dry_run": is_dry,
            "messages": kept.messages, "messages_dropped": outcome.source_messages - kept.messages,
            "consumers": outcome.consumers_kept,
            "consumers_dropped": outcome.source.consumer_count - outcome.consumers_kept,
        });
        Ok(Report::new(report).line(format!(
            "{} {} of {} and {} of {} in {folder}",
            if is_dry { "Would keep" } else { "Kept" },
            units::count(kept.messages),
            units::counted(outcome.source_messages, "message"),
            units::count(outcome.consumers_kept),
            units::counted(outcome.source.consumer_count, "consumer"),
        )))
    }

    fn into_edit(self) -> Result<Edit> {
        if self.obfuscate || self.obfuscation_key.is_some() {
            return Err(no_obfuscation(if self.obfuscate {
                "--obfuscate"
            } else {
                "--obfuscation-key"
            }));
        }
        if self.after.zip(self.before).is_some_and(|(after, before)| after >= before) {
            return Err(Error::usage("--after must be earlier than --before"));
        }
        if self.first_seq.zip(self.last_seq).is_some_and(|(first, last)| first > last) {
            return Err(Error::usage("--first-seq must not be above --last-seq"));
        }
        let filters = Filters {
            subjects: self.subject,
            excluded_subjects: self.exclude_subject,
            after: self.after,
            before: self.before,
            first_seq: self.first_seq,
            last_seq: self.last_seq,
            headers: self.header,
            excluded_headers: self.exclude_header,
            bodies: self.payload_match,
            excluded_bodies: self.exclude_payload_match,
        };
        let newest = self.last_per_subject.map(Newest::Messages);
        let newest = newest.or(self.kv_compact.then_some(Newest::Value));
        Ok(Edit {
            filters,
            newest,
            renumber: self.renumber,
            shows_progress: self.progress.is_wanted(),
        })
    }
}
