use serde_json::json;

use super::survey;
use crate::cli::app::App;
use crate::cli::flags::values;
use crate::error::Result;
use crate::output::{Report, units};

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
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let (_, servers) = survey::all(app, self.expect).await?;
        let (mut documents, mut rows) = (Vec::new(), Vec::new());
        for answer in &servers.answers {
            let (server, rtt) = (&answer.server, answer.round_trip);
            documents
                .push(json!({"name": server.name, "id": server.id, "rtt": rtt.as_nanos() as u64}));
            let mut row = vec![server.name.clone(), units::milliseconds(rtt)];
            row.extend(self.id.then(|| server.id.clone()));
            rows.push(row);
        }
        let header = &["Name", "RTT", "Id"][..2 + usize::from(self.id)];
        survey::judge(app, Report::new(json!(documents)).table(header, rows), &servers, self.expect)
    }
}
