//! Removing many things at once: list them, ask, remove, and say what is left.

use serde_json::json;

use crate::cli::app::App;
use crate::client::Connection;
use crate::error::{Error, Kind, Result};
use crate::jobs::manage::removal::{Item, Progress};
use crate::output::{Report, units};

/// How many names an error spells out.
const MOST_NAMED: usize = 10;

#[derive(clap::Args)]
pub struct RemovalFlags {
    /// Only list what would go; exit 7 if anything would
    #[arg(long)]
    pub dry_run: bool,
    /// Do not ask
    #[arg(short, long)]
    pub force: bool,
}

pub struct Removal<'a> {
    /// delete or purge.
    pub action: &'a str,
    /// stream, consumer or key.
    pub kind: &'a str,
    /// Such as " of stream ORDERS", or nothing.
    pub owner: String,
    pub flags: &'a RemovalFlags,
}

impl Removal<'_> {
    /// Gives what was removed, or `None` after a dry run that found nothing.
    pub async fn run(
        &self,
        app: &App,
        find: impl AsyncFnOnce(&Connection) -> Result<Vec<Item>>,
        remove: impl AsyncFnOnce(&Connection, &[Item]) -> Result<Progress>,
    ) -> Result<Option<Vec<Item>>> {
        let Self { action, kind, owner, flags } = self;
        let session = app.lengthy_with_messages();
        let items = session.run(async |connection| find(connection).await).await?;
        if items.is_empty() {
            app.note_none(format!("No {kind}{owner} matches"))?;
        }
        if flags.dry_run {
            return self.preview(app, &items).map(|()| None);
        } else if items.is_empty() {
            return Ok(Some(items));
        } else if !app.ui.is_json() {
            app.report_before_failing(&self.list(&items))?;
        }
        let all = format!("{}{owner}", units::counted(items.len() as u64, kind));
        if !flags.force {
            app.confirm(&format!("{action} {all} {}", app.target()?.within()))?;
        }
        let progress = session.run(async |connection| remove(connection, &items).await).await?;
        self.check(&items, progress)?;
        let verb = if items.len() == 1 { "was" } else { "were" };
        app.note_done(format!("{all} {verb} {action}d"))?;
        Ok(Some(items))
    }

    /// Prints the list of a dry run, which then fails unless it is empty.
    pub fn preview(&self, app: &App, items: &[Item]) -> Result<()> {
        app.report_before_failing(&self.list(items))?;
        if items.is_empty() { Ok(()) } else { Err(Error::silent(Kind::Check)) }
    }

    fn list(&self, items: &[Item]) -> Report {
        let Self { action, kind, .. } = self;
        let change =
            |it: &Item| json!({"action": action, "kind": kind, "name": it.name, "fields": []});
        let report = Report::new(json!({"changes": Vec::from_iter(items.iter().map(change))}));
        let lines = items.iter().map(|it| format!("{action} {kind} {} ({})", it.name, it.detail));
        lines.fold(report, Report::line)
    }

    fn check(&self, items: &[Item], progress: Progress) -> Result<()> {
        let Progress { removed, changed, failure } = progress;
        let error = match failure {
            Some(failure) => failure,
            None if changed.is_empty() => return Ok(()),
            None => {
                let count = units::counted(changed.len() as u64, self.kind);
                Error::new(Kind::Conflict, format!("{count} changed after being listed"))
                    .hint("run it again to list them as they are now")
            }
        };
        let left = (0..items.len()).filter(|index| removed.binary_search(index).is_err());
        let mut names: Vec<_> = left.take(MOST_NAMED).map(|it| items[it].name.clone()).collect();
        let unnamed = items.len() - removed.len() - names.len();
        names.extend((unnamed > 0).then(|| format!("and {} more", units::count(unnamed as u64))));
        let [done, all] = [removed.len(), items.len()].map(|count| units::count(count as u64));
        let action = self.action;
        Err(error
            .with_outcome(format!("{done} of {all} were {action}d, but not {}", names.join(", "))))
    }
}

/// The result of deleting `removed`, which a dry run has none of.
pub fn deleted(removed: Option<Vec<Item>>) -> Report {
    removed.map_or_else(Report::nothing, |items| {
        Report::new(json!({"deleted": Vec::from_iter(items.into_iter().map(|it| it.name))}))
    })
}
