//! A backup on the disk: its description, and its data as chunks or as entries.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::folder::{DESCRIPTION, Format};
use super::legacy::Converter;
use crate::error::{Error, Result};
use crate::output::Ui;
use crate::output::progress::Progress;
use crate::protocol::archive::{Decoder, Entry};
use crate::protocol::subject;

const MAX_DESCRIPTION: u64 = 64 << 20;
const READ_SIZE: usize = 256 << 10;

pub struct Backup {
    pub(super) format: Format,
    /// The file with its messages.
    data: PathBuf,
    /// `{"config", "state"}` of the stream, with a valid name in the former.
    pub description: Value,
}

impl Backup {
    pub fn open(folder: &Path) -> Result<Self> {
        let format = Format::found_in(folder).ok_or_else(|| {
            Error::usage(format!("there is no backup in {}", folder.display()))
                .hint(format!("name the folder that holds {DESCRIPTION}; an account's backup has one for each\n      stream, and `natsy backup restore account` takes it whole"))
        })?;
        let data = folder.join(format.file_name());
        let path = &if format == Format::Legacy { data.clone() } else { folder.join(DESCRIPTION) };
        let file = File::open(path).map_err(|error| unreadable(path, error))?;
        let description = match format {
            Format::Legacy => Converter::open(file, path)?.1,
            _ => read_json(file).map_err(|error| unreadable(path, error))?,
        };
        let backup = Self { format, data, description };
        subject::check_name(backup.name())
            .map_err(|why| unreadable(path, format_args!("the stream's name {why}")))?;
        Ok(backup)
    }

    pub fn name(&self) -> &str {
        self.config()["name"].as_str().unwrap_or_default()
    }

    pub fn config(&self) -> &Value {
        &self.description["config"]
    }

    pub(super) fn chunks(&self, ui: &Ui, shows_progress: bool) -> Result<Chunks<'_>> {
        let file = File::open(&self.data).map_err(|error| unreadable(&self.data, error))?;
        let size = file.metadata().map_err(|error| unreadable(&self.data, error))?.len();
        let source = match self.format {
            Format::Legacy => Source::Legacy(Converter::open(file, &self.data)?.0.into()),
            _ => Source::File { file, position: 0 },
        };
        let progress = Progress::new(ui, Some(size), shows_progress).in_bytes();
        Ok(Chunks { path: &self.data, source, size, progress })
    }

    /// Visits every entry in order, and fails unless the archive is whole.
    pub(super) async fn read(
        &self,
        ui: &Ui,
        shows_progress: bool,
        mut visit: impl FnMut(Entry) -> Result<()>,
    ) -> Result<()> {
        self.check_readable()?;
        let (mut chunks, mut decoder) = (self.chunks(ui, shows_progress)?, Decoder::default());
        loop {
            let chunk = chunks.read(READ_SIZE)?;
            if chunk.is_empty() {
                return decoder.finish().map_err(|why| unreadable(&self.data, why));
            }
            decoder.push(&chunk);
            while let Some(entry) = decoder.next_entry().map_err(|it| unreadable(&self.data, it))? {
                visit(entry)?;
            }
            // Lets a signal in.
            tokio::task::yield_now().await;
        }
    }

    /// Refuses a backup that natsy can only pass on to a nats-server.
    pub fn check_readable(&self) -> Result<()> {
        if self.format != Format::Tar {
            return Ok(());
        }
        let why = "it is from a nats-server older than 2.15, and only a nats-server can read it";
        Err(unreadable(&self.data, why).hint(
            "restore it to a server with -s URL; `natsy stream sync` then copies the stream to a local store",
        ))
    }
}

fn read_json(file: File) -> io::Result<Value> {
    let text = io::read_to_string(file.take(MAX_DESCRIPTION))?;
    Ok(serde_json::from_str(text.trim_start_matches('\u{feff}'))?)
}

fn unreadable(path: &Path, why: impl Display) -> Error {
    Error::usage(format!("cannot read {}: {why}", path.display()))
}

/// A backup's data, as a broker takes it.
pub(super) struct Chunks<'a> {
    path: &'a Path,
    source: Source,
    /// Of the file.
    pub size: u64,
    progress: Progress,
}

enum Source {
    File { file: File, position: u64 },
    Legacy(Box<Converter>),
}

impl Chunks<'_> {
    /// At most `size` bytes, and none at the end.
    pub fn read(&mut self, size: usize) -> Result<Vec<u8>> {
        let (chunk, position) = match &mut self.source {
            Source::Legacy(converter) => (converter.next_chunk(size)?, converter.position()),
            Source::File { file, position } => {
                let mut chunk = Vec::with_capacity(size);
                let read = file.take(size as u64).read_to_end(&mut chunk);
                *position += read.map_err(|error| unreadable(self.path, error))? as u64;
                (chunk, *position)
            }
        };
        self.progress.set(position);
        Ok(chunk)
    }
}
