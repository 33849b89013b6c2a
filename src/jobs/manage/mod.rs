//! Creating and changing streams and consumers, and making sure that the broker did as asked.

pub mod consumers;
pub mod defaults;
pub mod refusal;
pub mod removal;
pub mod streams;
pub mod warnings;

use serde_json::Value;

use crate::client::Connection;
use crate::error::{Error, Kind, Result};
use crate::jobs::settings::{self, Change, Table};

/// What `add` did.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Added {
    Created,
    Unchanged,
}

impl Added {
    /// Completes "Stream ORDERS ...".
    pub fn words(self) -> &'static str {
        match self {
            Self::Created => "was created",
            Self::Unchanged => "is unchanged",
        }
    }
}

/// An older server leaves out the settings that it does not know. If it has, this runs `undo`
/// and fails.
async fn undo_if_dropped(
    connection: &Connection,
    table: Table,
    [asked, echoed]: [&Value; 2],
    undo: impl Future<Output = Result<()>>,
) -> Result<()> {
    match settings::dropped(table, asked, echoed).as_slice() {
        [] => Ok(()),
        keys => undo.await.and(Err(connection.did_not_take(keys))),
    }
}

/// The error of an `add` that finds `what`, such as "stream ORDERS", with other settings.
pub fn exists_otherwise(connection: &Connection, what: &str, differences: &[Change]) -> Error {
    let lines: String = differences.iter().map(|change| format!("\n  {change}")).collect();
    let place = connection.target.within();
    Error::new(Kind::Conflict, format!("{what} exists {place} with other settings:{lines}"))
}

/// Fails if the server answered an edit without making all of it, saying what it did make.
pub fn check_made(
    connection: &Connection,
    table: Table,
    [old, wanted, echoed]: [&Value; 3],
) -> Result<()> {
    let made = settings::changes(table, old, echoed);
    let asked = settings::changes(table, old, wanted).into_iter().map(|change| change.key);
    let mut ignored: Vec<_> = asked.filter(|key| made.iter().all(|it| it.key != *key)).collect();
    let nested = settings::dropped(table, wanted, echoed).into_iter();
    ignored.extend(nested.filter(|key| table.iter().all(|setting| setting.key != *key)));
    if ignored.is_empty() {
        return Ok(());
    }
    made.iter().for_each(|change| connection.note(format!("Changed {change}")));
    Err(connection.did_not_take(&ignored))
}
