use super::{Watching, survey};
use crate::cli::app::App;
use crate::client::ServerAnswer;
use crate::error::Result;
use crate::output::Report;
use crate::output::columns::{Cell, Columns};
use crate::protocol::monitor::Statsz;

const COLUMNS: Columns<ServerAnswer<Statsz>> = Columns(&[
    ("Server", "name", |it| Cell::text(&it.server.name)),
    ("Conns", "conns", |it| Cell::Count(it.data.connections)),
    ("Subs", "subs", |it| Cell::Count(it.data.subscriptions)),
    ("Slow", "slow", |it| Cell::Count(it.data.slow_consumers)),
    ("Memory", "mem", |it| Cell::Size(it.data.mem)),
    ("CPU", "cpu", |it| Cell::Percent(it.data.cpu)),
    ("Routes", "route", |it| Cell::Count(it.data.routes.len() as u64)),
    ("GWs", "gway", |it| Cell::Count(it.data.gateways.len() as u64)),
    ("In", "recvb", |it| Cell::Traffic(it.data.received)),
    ("Out", "sentb", |it| Cell::Traffic(it.data.sent)),
    ("", "recvm", |it| Cell::Count(it.data.received.msgs)),
    ("", "sentm", |it| Cell::Count(it.data.sent.msgs)),
]);

/// Watch each server's clients, traffic and load
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy server watch servers --sort cpu -n 10")]
pub struct Args {
    /// The order
    #[arg(long, default_value = "conns", value_parser = COLUMNS.sort_words())]
    sort: String,
    #[command(flatten)]
    watching: Watching,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let report = self.watching.run(app, async |_, servers| {
            survey::note_missing(app, &servers);
            Ok(self.watching.table(&COLUMNS, &self.sort, servers))
        });
        report.await
    }
}
