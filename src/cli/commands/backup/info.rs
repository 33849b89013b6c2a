use std::path::PathBuf;

use serde_json::{Value, json};

use crate::cli::app::App;
use crate::cli::flags::switches::ProgressChoice;
use crate::error::Result;
use crate::jobs::backup::Backup;
use crate::jobs::backup::survey::{Subjects, Survey};
use crate::jobs::settings;
use crate::jobs::settings::stream::SETTINGS;
use crate::output::{Report, units};
use crate::protocol::api::merge;

/// Show what a stream's backup holds
///
/// It reads every message and needs no broker.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy backup info backups/orders
  natsy backup info backups/orders --subjects --json")]
pub struct Args {
    /// The backup's folder
    source: PathBuf,
    /// List each subject with its number of messages
    #[arg(long)]
    subjects: bool,
    #[command(flatten)]
    progress: ProgressChoice,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let backup = Backup::open(&self.source)?;
        let wanted = if self.subjects { Subjects::Listed } else { Subjects::Counted };
        let Survey { declared, consumers, totals, subject_count, subjects } =
            Survey::of(&backup, wanted, &app.ui, self.progress.is_wanted()).await?;
        let mut json = json!({
            "config": backup.config(), "declared": declared, "consumers": consumers,
            "declared_counts_advisory": totals.messages > 0 && declared.messages.min(declared.bytes) == 0,
            "num_subjects": subject_count,
        });
        merge(&mut json, json!(totals));
        let mut contents = vec![
            ("Messages", units::count(totals.messages)),
            ("Size", units::size(totals.bytes)),
            ("Subjects", units::count(subject_count)),
        ];
        if totals.messages > 0 {
            let at = |seq, time| format!("{seq} at {}", units::time(time));
            contents.push(("First", at(totals.first_seq, totals.first_time)));
            contents.push(("Last", at(totals.last_seq, totals.last_time)));
        }
        let names = if consumers.is_empty() { "none".into() } else { consumers.join(", ") };
        contents.push(("Consumers", names));
        if let Some(edit) = backup.description.get("edit") {
            let options =
                edit["options"].as_array().into_iter().flatten().filter_map(Value::as_str);
            contents.push(("Edited with", Vec::from_iter(options).join(" ")));
            json["edit"] = edit.clone();
        }
        if self.subjects {
            json["subjects"] = json!(subjects);
        }
        let rows = subjects.into_iter().map(|(subject, count)| vec![subject, units::count(count)]);
        Ok(Report::new(json)
            .facts(&format!("Backup of stream {}", backup.name()), contents)
            .facts("Settings", settings::describe(SETTINGS, backup.config()))
            .table(&["Subject", "Messages"], rows.collect()))
    }
}
