//! Backups of one stream: a server's snapshot, as the `nats` CLI keeps it, or a local archive.

mod archive;
mod folder;
mod local;
mod snapshot;

use std::path::Path;

use serde_json::Value;

use crate::client::{Connection, Document};
use crate::error::{Error, Kind, Result, shell_word};
use crate::output::Ui;
use crate::output::progress::Progress;
use crate::protocol::api::StreamInfo;
use folder::{Folder, Format};

pub struct Options {
    pub with_consumers: bool,
    /// Have the broker verify every message first.
    pub check: bool,
    pub chunk_size: Option<i64>,
    pub window_size: Option<i64>,
    pub shows_progress: bool,
}

/// What a finished backup holds.
pub struct Summary {
    pub messages: u64,
    /// Of the files.
    pub bytes: u64,
}

pub async fn save(
    connection: Connection,
    ui: &Ui,
    stream: &str,
    path: &Path,
    options: &Options,
) -> Result<Summary> {
    let info = connection.stream(stream).await?;
    let format = Format::of(&connection.target);
    let folder = Folder::for_writing(path, format, stream)?;
    match format {
        Format::Local => {
            let progress = Progress::new(ui, Some(info.state.messages), options.shows_progress);
            local::save(connection, stream, &folder, options, progress).await
        }
        Format::Snapshot => {
            // The snapshot is compressed, so its size is not known.
            let progress = Progress::new(ui, None, options.shows_progress).in_bytes();
            snapshot::save(&connection, &info, &folder, options, progress).await
        }
    }
}

/// A backup on the disk.
pub struct Backup {
    folder: Folder,
    /// `{"config", "state"}` of the stream.
    pub description: Value,
}

impl Backup {
    /// Opens a backup of the kind that `target` takes.
    pub fn open(path: &Path, target: &crate::client::Target) -> Result<Self> {
        let folder = Folder::for_reading(path, Format::of(target))?;
        Ok(Self { description: folder.description()?, folder })
    }

    /// Creates the stream `name` with `config`, holding what the backup does.
    pub async fn restore(
        &self,
        connection: &Connection,
        ui: &Ui,
        (name, config): (&str, &Value),
        shows_progress: bool,
    ) -> Result<Document<StreamInfo>> {
        if connection.stream_if_exists(name).await?.is_some() {
            let message = format!("stream {name} exists {}", connection.target.within());
            return Err(Error::new(Kind::Conflict, message).hint(format!(
                "a restore replaces nothing: first `natsy stream rm {name}`",
                name = shell_word(name)
            )));
        }
        let progress = |total| Progress::new(ui, Some(total), shows_progress);
        match self.folder.format {
            Format::Local => local::restore(connection, self, name, config, progress).await,
            Format::Snapshot => snapshot::restore(connection, self, name, config, progress).await,
        }
    }
}
