use serde_json::json;

use super::survey;
use crate::cli::app::App;
use crate::cli::flags::values;
use crate::error::Result;
use crate::output::{Report, columns, units};

/// Time an answer from every server
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy server ping\n  natsy server ping 3 --id")]
pub struct Args {
    /// How many servers there should be; fewer is exit 4
    #[arg(value_parser = values::positive)]
    expect: Option<u64>,
    /// Show each server's id
    #[arg(long)]
    id: bool,
    /// Draw a bar for each round trip
    #[arg(long)]
    graph: bool,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let (_, servers) = survey::all(app, self.expect).await?;
        let (mut documents, mut rows) = (Vec::new(), Vec::new());
        let micros = |rtt: std::time::Duration| rtt.as_micros() as u64;
        let slowest = servers.answers.iter().map(|it| micros(it.round_trip)).max().unwrap_or(0);
        for answer in &servers.answers {
            let (server, rtt) = (&answer.server, answer.round_trip);
            documents
                .push(json!({"name": server.name, "id": server.id, "rtt": rtt.as_nanos() as u64}));
            let mut row = vec![server.name.clone(), units::milliseconds(rtt)];
            row.extend(self.id.then(|| server.id.clone()));
            row.extend(self.graph.then(|| columns::bar(micros(rtt), slowest, 8)));
            rows.push(row);
        }
        let header = [Some("Name"), Some("RTT"), self.id.then_some("Id"), self.graph.then_some("")];
        let header = &Vec::from_iter(header.into_iter().flatten());
        survey::judge(app, Report::new(json!(documents)).table(header, rows), &servers, self.expect)
    }
}
