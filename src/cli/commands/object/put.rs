use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use serde_json::json;

use super::info;
use crate::cli::app::App;
use crate::cli::flags::switches::ProgressChoice;
use crate::cli::flags::values;
use crate::cli::session::Loss;
use crate::cli::signals::Signals;
use crate::client::Connection;
use crate::error::{Error, Result, quoted};
use crate::jobs::bucket::object::{self, Object};
use crate::jobs::bucket::upload::{DEFAULT_CHUNK_SIZE, Upload};
use crate::jobs::bucket::{Objects, check_name};
use crate::output::progress::Progress;
use crate::output::{Report, units};

/// Store a file, or stdin, as an object
///
/// An object of the same name stays readable until the new one is whole.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy object put backups /var/backups/db.tar
  natsy object put backups --name notes.txt --force < notes.txt")]
pub struct Args {
    /// The bucket's name
    #[arg(value_parser = check_name)]
    bucket: String,
    /// The file; without it, or with -, stdin is read
    file: Option<PathBuf>,
    /// The object's name [default: the file's base name]
    #[arg(long, value_parser = object::check_name)]
    name: Option<String>,
    /// What the object is
    #[arg(long, value_name = "TEXT", value_parser = values::not_empty)]
    description: Option<String>,
    /// Keep a header with the object [repeatable]
    #[arg(short = 'H', long = "header", value_name = "NAME:VALUE", value_parser = values::header)]
    headers: Vec<(String, String)>,
    /// Split the data into messages of this size [default: 128KiB]
    #[arg(long, hide_short_help = true, value_name = "SIZE", value_parser = units::parse_size)]
    chunk_size: Option<i64>,
    /// Replace an object of the same name without asking
    #[arg(short, long)]
    force: bool,
    #[command(flatten)]
    progress: ProgressChoice,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let (object, (input, size)) = (self.object()?, self.input()?);
        let replaceable = self.confirm_replacing(app, &object.name).await?;
        let mut connection = app.waiting().await?;
        let objects = Objects::open(&connection, &self.bucket).await?;
        if objects.bucket.stream.config.sealed {
            return Err(Error::failed(format!("bucket {} is sealed", self.bucket)));
        }
        let chunk_size = self.chunk_size(connection.max_payload())?;
        let mut progress = Progress::new(&app.ui, size, self.progress.is_wanted()).in_bytes();
        let (mut upload, mut signals) =
            (Upload::new(&objects, object, chunk_size), Signals::listen()?);
        upload
            .send(
                &mut connection,
                input,
                move |chunks| progress.set(chunks * chunk_size as u64),
                signals.next(),
            )
            .await?;
        let may_replace = |old: &Object| self.force || replaceable == Some(old.revision);
        let object = upload.commit(&connection, may_replace).await?;
        app.note_done(format!("Stored {}", quoted(&object.name)))?;
        if self.name.is_none()
            && self.path().and_then(Path::parent).is_some_and(|it| it != "" && it != ".")
        {
            app.ui.note("The name leaves the file's folder out, unlike in `nats`; --name keeps it");
        }
        Ok(info::report(&object))
    }

    fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|path| path.as_os_str() != "-")
    }

    fn object(&self) -> Result<Object> {
        let name = self.name.as_deref().or_else(|| self.path()?.file_name()?.to_str());
        let name =
            name.ok_or_else(|| Error::usage("the object needs a name").hint("add --name NAME"))?;
        let description = self.description.clone().unwrap_or_default();
        let mut object = Object { name: name.into(), description, ..Object::default() };
        for (name, _) in &self.headers {
            let values = self.headers.iter().filter(|(other, _)| other == name);
            object.headers.insert(name.clone(), values.map(|(_, value)| json!(value)).collect());
        }
        Ok(object)
    }

    /// The data, and its size if that is known.
    fn input(&self) -> Result<(Box<dyn Read + Send>, Option<u64>)> {
        let Some(path) = self.path() else {
            if self.file.is_none() && io::stdin().is_terminal() {
                return Err(
                    Error::usage("there is no data to store").hint("name a file, or pipe one in")
                );
            }
            return Ok((Box::new(io::stdin()), None));
        };
        let unreadable =
            |error: io::Error| Error::usage(format!("cannot read {}: {error}", path.display()));
        let file = File::open(path).map_err(unreadable)?;
        match file.metadata().map_err(unreadable)? {
            metadata if metadata.is_dir() => Err(unreadable(io::ErrorKind::IsADirectory.into())),
            metadata => Ok((Box::new(file), metadata.is_file().then_some(metadata.len()))),
        }
    }

    fn chunk_size(&self, max_payload: usize) -> Result<usize> {
        let size =
            self.chunk_size.map_or(DEFAULT_CHUNK_SIZE.min(max_payload), |size| size as usize);
        if (1..=max_payload).contains(&size) {
            return Ok(size);
        }
        Err(Error::usage(format!(
            "--chunk-size must be from 1 to the broker's limit of {max_payload} bytes"
        )))
    }

    /// Gives the revision of the object that the user has agreed to replace.
    async fn confirm_replacing(&self, app: &App, name: &str) -> Result<Option<u64>> {
        if self.force {
            return Ok(None);
        }
        let seen = std::cell::Cell::new(None);
        let assess = async |connection: &Connection| {
            let old = Objects::open(connection, &self.bucket).await?.find(connection, name).await?;
            seen.set(old.as_ref().map(|old| old.revision));
            Ok(old.map(|old| Loss {
                action: format!("replace object {}", quoted(name)),
                created: old.mtime,
            }))
        };
        app.with_messages().destructive(false, assess, async |_| Ok(seen.get())).await
    }
}
