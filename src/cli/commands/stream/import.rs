use std::io::IsTerminal;
use std::path::PathBuf;

use serde_json::json;
use tokio::io::AsyncRead;

use crate::cli::app::App;
use crate::cli::flags::values;
use crate::cli::signals::Signals;
use crate::error::{Error, Result};
use crate::jobs::transfer::{self, Imported};
use crate::output::progress::Progress;
use crate::output::{Report, units};

/// Add messages to a stream from JSON Lines, as `stream export` writes them
///
/// Subjects, headers and bodies are kept; sequences and times are the stream's own. It stops at the
/// first line that is bad or refused, and says which lines were stored.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy stream import ORDERS orders.jsonl
  natsy -s nats.example.com stream export ORDERS | natsy --local stream import ORDERS")]
pub struct Args {
    /// The stream's name
    #[arg(value_parser = values::name)]
    stream: String,
    /// The file to read [default: stdin]
    file: Option<PathBuf>,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let input = self.input().await?;
        let (mut connection, mut signals) = (app.waiting().await?, Signals::listen()?);
        let progress = Progress::new(&app.ui, None, true);
        let tally =
            transfer::import(&mut connection, &self.stream, input, progress, signals.next());
        let tally @ Imported { imported, duplicates } = tally.await?;
        connection.close().await?;
        let mut line =
            format!("Imported {} into {}", units::counted(imported, "message"), self.stream);
        if duplicates > 0 {
            line += &format!(", and left out {}", units::counted(duplicates, "duplicate"));
        }
        Ok(Report::new(json!(tally)).line(line))
    }

    async fn input(&self) -> Result<Box<dyn AsyncRead + Unpin>> {
        match self.file.as_ref().filter(|path| path.as_os_str() != "-") {
            Some(path) => match tokio::fs::File::open(path).await {
                Ok(file) => Ok(Box::new(file)),
                Err(error) => Err(Error::usage(format!("cannot read {}: {error}", path.display()))),
            },
            None if std::io::stdin().is_terminal() => {
                Err(Error::usage("there is nothing to import").hint("name a file, or pipe one in"))
            }
            None => Ok(Box::new(tokio::io::stdin())),
        }
    }
}
