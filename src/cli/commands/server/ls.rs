use serde_json::json;

use super::survey;
use crate::cli::app::App;
use crate::cli::flags::values;
use crate::client::ServerAnswer;
use crate::error::Result;
use crate::output::Report;
use crate::output::columns::{Cell, Columns};
use crate::protocol::monitor::Statsz;

const COLUMNS: Columns<ServerAnswer<Statsz>> = Columns(&[
    ("Name", "name", |it| Cell::text(&it.server.name)),
    ("Cluster", "cluster", |it| Cell::text(&it.server.cluster)),
    ("Version", "", |it| Cell::text(&it.server.version)),
    ("JS", "", |it| Cell::yes_or_no(it.server.jetstream)),
    ("Conns", "conns", |it| Cell::Count(it.data.connections)),
    ("Subs", "subs", |it| Cell::Count(it.data.subscriptions)),
    ("", "routes", |it| Cell::Count(it.data.routes.len() as u64)),
    ("", "gws", |it| Cell::Count(it.data.gateways.len() as u64)),
    ("Memory", "mem", |it| Cell::Size(it.data.mem)),
    ("CPU", "cpu", |it| Cell::Percent(it.data.cpu)),
    ("Slow", "slow", |it| Cell::Count(it.data.slow_consumers)),
    ("Started", "uptime", |it| Cell::Since(it.data.start)),
    ("RTT", "rtt", |it| Cell::Latency(it.round_trip)),
]);

/// List the servers
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy server ls\n  natsy server ls 3 --sort conns")]
pub struct Args {
    /// How many servers there should be; fewer is exit 4
    #[arg(value_parser = values::positive)]
    expect: Option<u64>,
    /// The order
    #[arg(long, default_value = "name", value_parser = COLUMNS.sort_words())]
    sort: String,
    /// Turn the order round
    #[arg(short = 'R', long)]
    reverse: bool,
    #[command(flatten)]
    compact: survey::CompactChoice,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let (_, mut servers) = survey::all(app, self.expect).await?;
        COLUMNS.sort(&mut servers.answers, &self.sort, self.reverse);
        self.compact.shorten(&mut servers.answers);
        let documents = servers.answers.iter().map(|answer| {
            let mut document = answer.json.clone();
            document["rtt"] = json!(answer.round_trip.as_nanos() as u64);
            document
        });
        let report = Report::new(survey::with_offline(documents, &servers.offline));
        let report = COLUMNS.table(report, &servers.answers, &servers.offline);
        survey::judge(app, report, &servers, self.expect)
    }
}
