use serde_json::json;

use super::figures::text;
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
        let answers = super::ask(app, "", &json!({}), self.expect).await?;
        let (mut documents, mut rows) = (Vec::new(), Vec::new());
        for answer in &answers {
            let (server, rtt) = (&answer.json["server"], answer.round_trip);
            documents.push(
                json!({"name": server["name"], "id": server["id"], "rtt": rtt.as_nanos() as u64}),
            );
            let mut row = vec![text(&server["name"]), units::milliseconds(rtt)];
            row.extend(self.id.then(|| text(&server["id"])));
            rows.push(row);
        }
        let header = &["Name", "RTT", "Id"][..2 + usize::from(self.id)];
        super::judge(
            app,
            Report::new(json!(documents)).table(header, rows),
            answers.len(),
            self.expect,
        )
    }
}
