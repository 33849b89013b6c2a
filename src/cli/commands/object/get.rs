use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use serde_json::json;

use super::destination::{Destination, unwritable};
use crate::cli::app::App;
use crate::cli::flags::switches::ProgressChoice;
use crate::cli::signals::Signals;
use crate::error::{Error, Result};
use crate::jobs::bucket::download::download;
use crate::jobs::bucket::{Objects, check_name, object};
use crate::output::progress::Progress;
use crate::output::{Report, units};

/// Fetch an object into a file, or to stdout
///
/// The file appears only once it is whole and matches the object's digest. It is named after the
/// last part of the object's name.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy object get backups db.tar
  natsy object get backups db.tar -O /srv/restore/
  natsy object get backups db.tar -O - | tar x")]
pub struct Args {
    /// The bucket's name
    #[arg(value_parser = check_name)]
    bucket: String,
    /// The object's name
    #[arg(value_parser = object::check_name)]
    name: String,
    /// The file or folder to write to, or - for stdout
    #[arg(short = 'O', long, value_name = "PATH")]
    output: Option<PathBuf>,
    /// Replace the file without asking
    #[arg(short, long)]
    force: bool,
    #[command(flatten)]
    progress: ProgressChoice,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let to_stdout = self.output.as_ref().is_some_and(|path| path.as_os_str() == "-");
        if to_stdout && (app.ui.is_json() || io::stdout().is_terminal()) {
            return Err(Error::usage(
                "-O - writes the object's bytes, which suit neither a terminal nor --json",
            )
            .hint("pipe them into a command, or name a file"));
        }
        let connection = app.waiting().await?;
        let objects = Objects::open(&connection, &self.bucket).await?;
        let (objects, object) = objects.resolve(&connection, &self.name).await?;
        let choose =
            || Destination::choose(&app.ui, self.output.as_deref(), &self.name, self.force);
        let (destination, mut file) = (!to_stdout).then(choose).transpose()?.unzip();
        let (ui, path) = (app.ui.clone(), destination.as_ref().map(|it| it.path.clone()));
        let write = move |chunk: &[u8]| match file.as_mut().zip(path.as_ref()) {
            Some((file, path)) => file.write_all(chunk).map_err(|error| unwritable(path, error)),
            None => ui.print(chunk),
        };
        let mut progress =
            Progress::new(&app.ui, Some(object.size), self.progress.is_wanted()).in_bytes();
        let chunk_size = object.size / object.chunks.max(1);
        let fetch = download(connection, &objects, &object, write, move |chunks| {
            progress.set(chunks * chunk_size)
        });
        Signals::listen()?.unless_signalled(fetch).await?;
        let Some(destination) = destination else { return Ok(Report::nothing()) };
        let path = destination.complete()?.display().to_string();
        app.ui.note(format!("Wrote {} to {path}", units::size(object.size)));
        let mut document = json!(object);
        document["file"] = json!(path);
        Ok(Report::new(document))
    }
}
