use super::{Watching, survey};
use crate::cli::app::App;
use crate::client::ServerAnswer;
use crate::error::Result;
use crate::output::Report;
use crate::output::columns::{Cell, Columns};
use crate::protocol::monitor::Statsz;

const COLUMNS: Columns<ServerAnswer<Statsz>> = Columns(&[
    ("Server", "name", |it| Cell::text(&it.server.name)),
    ("Replicated", "assets", |it| Cell::Count(it.data.jetstream.stats.ha_assets)),
    ("Memory", "mem", |it| Cell::Size(it.data.jetstream.stats.memory)),
    ("File", "file", |it| Cell::Size(it.data.jetstream.stats.storage)),
    ("API calls", "api", |it| Cell::Count(it.data.jetstream.stats.api.total)),
    ("API errors", "err", |it| Cell::Count(it.data.jetstream.stats.api.errors)),
    ("Waiting", "", |it| Cell::Count(it.data.jetstream.meta.as_ref().map_or(0, |it| it.pending))),
]);

/// Watch each server's JetStream storage and requests
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy server watch jetstream --sort file")]
pub struct Args {
    /// The order
    #[arg(long, default_value = "assets", value_parser = COLUMNS.sort_words())]
    sort: String,
    #[command(flatten)]
    watching: Watching,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let report = self.watching.run(app, async |_, mut servers| {
            survey::note_missing(app, &servers);
            servers.answers.retain(|it| it.server.jetstream);
            Ok(self.watching.table(&COLUMNS, &self.sort, servers))
        });
        report.await
    }
}
