use serde_json::json;

use crate::cli::app::App;
use crate::cli::flags::values;
use crate::cli::session::Loss;
use crate::client::Connection;
use crate::error::{Error, Kind, Result, shell_word};
use crate::jobs::schedule;
use crate::output::{Report, units};

/// Cancel schedules
///
/// What they have already published stays, and so does every message that is not a schedule.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy schedule rm JOBS jobs.later.42
  natsy schedule rm JOBS '>' --force")]
pub struct Args {
    /// The stream's name
    #[arg(value_parser = values::name)]
    stream: String,
    /// The schedule's subject; with wildcards, all that it selects
    #[arg(value_parser = values::filter)]
    subject: String,
    /// Do not ask
    #[arg(short, long)]
    force: bool,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let (name, filter) = (&self.stream, &self.subject);
        let missing = |connection: &Connection| {
            let hint =
                format!("`natsy schedule ls {}` lists those that are pending", shell_word(name));
            let error = Error::silent(Kind::NotFound).hint(hint);
            connection.target.not_found(error, format!("stream {name} has no schedule on {filter}"))
        };
        let find = async |connection: &Connection| {
            let stream = connection.stream(name).await?;
            let found = schedule::list(connection, &stream, filter).await?;
            if found.is_empty() { Err(missing(connection)) } else { Ok((found, stream.created)) }
        };
        let assess = async |connection: &Connection| {
            let (found, created) = find(connection).await?;
            let schedules = units::counted(found.len() as u64, "schedule");
            Ok(Some(Loss { action: format!("cancel {schedules} of stream {name}"), created }))
        };
        let change = async |connection: &Connection| match schedule::cancel(
            connection,
            name,
            &find(connection).await?.0,
        )
        .await?
        {
            0 => Err(missing(connection)),
            cancelled => Ok(cancelled),
        };
        let cancelled = app.lengthy_with_messages().destructive(self.force, assess, change).await?;
        let schedules = units::counted(cancelled, "schedule");
        app.note_done(format!("Cancelled {schedules} of stream {name}"))?;
        Ok(Report::new(json!({"deleted": filter, "stream": name, "cancelled": cancelled})))
    }
}
