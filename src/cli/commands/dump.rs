use std::io::IsTerminal;

use crate::cli::app::App;
use crate::error::{Error, Result};
use crate::jobs::apply;
use crate::output::Report;

/// Print the streams, consumers and buckets as a file for `apply`
///
/// It holds settings, not messages, and leaves out those at their defaults.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy dump > nats.yaml
  natsy --context prod dump | natsy --local apply -")]
pub struct Args {}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let document = app.lengthy().run(async |connection| apply::dump(connection).await).await?;
        let yaml = serde_saphyr::to_string(&document)
            .map_err(|error| Error::failed(format!("cannot write YAML: {error}")))?;
        // A line is escaped, which a terminal needs and a file must not get.
        Ok(match std::io::stdout().is_terminal() {
            true => yaml.lines().fold(Report::new(document), Report::line),
            false => Report::new(document).verbatim(yaml),
        })
    }
}
